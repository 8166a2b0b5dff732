// The game that uses your listener. It is not marked. Its levels are in the folder assets.
#include "sentrylistener.h"

class cGameSentry : public cGame {
public:
    static constexpr int VAULTS = 3;

    cGameSentry() {
        auto* pthief = new cCritter(this);
        pop::SpriteSheet* psheet = dress(pthief, "hero.png", 16, 16, {0, 1}, 2);
        psheet->addClip("run", {2, 3, 4, 5}, 12);
        psheet->addClip("jump", {6});
        pthief->setBox(0.7f, 0.95f);
        pthief->setListener(new pop::ListenerPlatformer({.speed = 5, .jumpHeight = 3.4f}));
        setPlayer(pthief);
    }

    void seedCritters() override {
        _lives = 3;
        enterVault(1);
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        auto* psheet = dynamic_cast<pop::SpriteSheet*>(pplayer()->psprite());
        const Real run = pplayer()->velocity().x();
        psheet->play(!pplayer()->onGround() ? "jump" : run != 0 ? "run" : "idle");
        if (run != 0) psheet->setFlipped(run < 0);
        watchSentries();
        takeGems();
        if (_lives > 0 && _gems.empty() && _pdoor->distanceTo(pplayer()) < 0.8f) leaveVault();
        if (score() > stored("best")) setStored("best", score());
    }

    void initializeView(CPopView* pview) override {
        pview->pviewpointcritter()->setListener(new pop::ListenerViewerFollow({.height = 15}));
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        for (cCritter* pcritter : *pbiota())
            if (const cListenerSentry* pmind = mindOf(pcritter))
                drawBeam(pgraphics, pcritter->position(), *pmind);
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        const std::string goal =
            _gems.empty() ? "Go to the door" : "Gems left " + std::to_string(_gems.size());
        hud.text("Vault " + std::to_string(_level) + "     Lives " + std::to_string(_lives) +
                     "     " + goal,
                 20, 7, {.size = 24});
        hud.text("Score " + std::to_string(score()) + "     Best " + std::to_string(stored("best")),
                 hud.width() - 20, 7, {.size = 24, .align = pop::Align::right});
        hud.text(_alarm  ? "Run!"
                 : _seen ? "You have been seen"
                         : "Get out unseen for a bonus of 500",
                 hud.width() / 2, hud.height() - 32,
                 {.size = 24,
                  .color = _seen ? pop::palette::coral : pop::palette::mint,
                  .align = pop::Align::center});
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return _lives > 0 ? "You win!" : "Game over"; }
    CString gameOverMessage() override {
        return (_lives > 0 ? "You got away, with " : "You were caught, with ") +
               std::to_string(score()) + " points.";
    }

private:
    static const cListenerSentry* mindOf(cCritter* pcritter) {
        return dynamic_cast<cListenerSentry*>(pcritter->plistener());
    }

    /// Gives a critter a sprite sheet whose frames have this size in pixels, and plays some of
    /// them.
    static pop::SpriteSheet* dress(cCritter* pcritter, const char* filename, int width, int height,
                                   const std::vector<int>& frames, Real framesPerSecond = 8) {
        auto* psheet = new pop::SpriteSheet(filename, width, height);
        psheet->setPixelsPerUnit(16);
        psheet->setPixelated(TRUE);
        psheet->addClip("idle", frames, framesPerSecond);
        psheet->play("idle");
        pcritter->setSprite(psheet);
        return psheet;
    }

    void enterVault(int level) {
        _level = level;
        _seen = _alarm = false;
        _pbiota->purgeNonPlayerCritters();
        _pmap = new pop::TileMap("vault" + std::to_string(level) + ".txt", this);
        pplayer()->moveTo(_pmap->place("P"));
        for (const cVector& place : _pmap->places("S")) {
            auto* psentry = new cCritter(this);
            dress(psentry, "hedgehog.png", 20, 16, {0, 1, 2, 3});
            psentry->setAttitudeToMotionLock(FALSE);
            psentry->setBox(cListenerSentry::WIDTH, cListenerSentry::HEIGHT);
            psentry->setMaxspeed(20);
            psentry->addForce(new cForceGravity);
            psentry->setListener(new cListenerSentry(_pmap));
            psentry->moveTo(place);
        }
        _gems.clear();
        for (const cVector& place : _pmap->places("*")) {
            _gems.emplace_back(newOrnament(place));
            dress(_gems.back(), "gem.png", 24, 24, {0, 1, 2, 3, 4, 5});
        }
        _pdoor = newOrnament(_pmap->place("D"));
        dress(_pdoor, "door.png", 48, 48, {0, 1, 2, 3})->setCenter(cVector(0, 1));
        _pdoor->psprite()->setTint(RGB(70, 70, 90)); // It is dark until the last gem is taken.
    }

    cCritter* newOrnament(const cVector& place) {
        auto* pornament = new cCritter(this);
        pornament->setSolid(FALSE);
        pornament->setFixedflag(TRUE);
        pornament->moveTo(place);
        return pornament;
    }

    void watchSentries() {
        bool alarm = false;
        for (cCritter* pcritter : *pbiota()) {
            const cListenerSentry* pmind = mindOf(pcritter);
            if (!pmind) continue;
            pcritter->psprite()->setFlipped(pmind->facing() < 0);
            alarm = alarm || pmind->isChasing();
            if (pcritter->touch(pplayer())) loseLife();
        }
        if (alarm && !_alarm) playSound("Whoop");
        _alarm = alarm;
        _seen = _seen || alarm;
    }

    void loseLife() {
        pop::burst(pplayer()->position(), pop::palette::coral, 0.8f);
        playSound("Crunch");
        respawn();
        pplayer()->moveTo(_pmap->place("P"));
        _seen = true;
        if (--_lives == 0) _gameover = TRUE;
    }

    void takeGems() {
        for (cCritter* pgem : _gems) {
            if (pgem->distanceTo(pplayer()) > 0.8f) continue;
            pop::burst(pgem->position(), pop::palette::cyan, 0.3f);
            playSound("Ding");
            pplayer()->addScore(100);
            pgem->die();
        }
        std::erase_if(_gems, [](const cCritter* pgem) { return pgem->health() == 0; });
        if (_gems.empty()) _pdoor->psprite()->setTint(CN_WHITE);
    }

    void leaveVault() {
        playSound("Tada");
        if (!_seen) pplayer()->addScore(500);
        if (_level < VAULTS)
            enterVault(_level + 1);
        else
            _gameover = TRUE;
    }

    /// Shows what a sentry ought to see, as a fan of thin triangles that stop at the walls.
    void drawBeam(cGraphics* pgraphics, const cVector& eye, const cListenerSentry& mind) const {
        const int slices = 40;
        const Real spread = pop::math::acos(cListenerSentry::CONE);
        cColorStyle light(TRUE, FALSE, mind.isChasing() ? pop::palette::pink : pop::palette::paper);
        light.setAlpha(mind.isChasing() ? 0.55f : 0.25f);
        cVector last = eye;
        for (int slice = 0; slice <= slices; ++slice) {
            const cVector way =
                cVector(mind.facing(), 0).turn(spread * (2.0f * slice / slices - 1));
            cVector end = eye;
            for (int halving = 1; halving <= 8; ++halving) {
                const cVector farther = end + cListenerSentry::RANGE / (1 << halving) * way;
                if (_pmap->isClearBetween(eye, farther)) end = farther;
            }
            if (slice > 0) pgraphics->drawrectangle(eye, last, (last + end) / 2, end, &light);
            last = end;
        }
    }

    pop::Ref<pop::TileMap> _pmap;
    pop::Ref<cCritter> _pdoor;
    std::vector<pop::Ref<cCritter>> _gems;
    int _lives = 3;
    bool _alarm = false; ///< Whether any sentry is chasing now.
    bool _seen = false;  ///< Whether any sentry has done so in this vault.
    POP_FIELDS(cGameSentry, cGame, _pmap, _pdoor, _gems, _lives, _alarm, _seen)
};

int main(int argc, char** argv) {
    return pop::run<cGameSentry>(argc, argv);
}
