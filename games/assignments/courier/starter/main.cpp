// The game that uses your controller. It is not marked.
#include "courier.h"

class cGameCourier : public cGame {
public:
    static constexpr Real STARTTIME = 40; ///< The clock starts with this many seconds.
    static constexpr Real BONUS = 4;      ///< A delivery adds this many seconds.
    static constexpr Real PECK = 3;       ///< A goose's peck costs this many seconds.

    cGameCourier() {
        _pmap = new pop::TileMap("islands.txt", this);
        _pmap->setVisible(FALSE); // drawCritters paints the islands instead.
        _trees = _pmap->places("T");
        for (const cVector& tree : _trees) _pmap->setTile(tree, '#');
        setBackgroundBitmap(IDB_WATER);

        auto* pcourier = new cCritter(this);
        pcourier->setSprite(new cSpriteIcon(IDB_FACE));
        pcourier->setRadius(0.38f);
        pcourier->setBounciness(0);
        pcourier->setAttitudeToMotionLock(FALSE);
        setPlayer(pcourier);
    }

    void seedCritters() override {
        for (cCritter* pcritter : *pbiota())
            if (pcritter != pplayer() && pcritter != _pmap) pcritter->delete_me();
        pplayer()->moveTo(_pmap->place("P"));
        if (!OkCore::getActiveAvatar()) OkCore::setActiveAvatar(new OkAvatar(pplayer()));
        OkCore::getActiveAvatar()->setController(new cCourierController(_pmap));

        // The quays are in reading order. Each pair of numbers is the two ends of one crossing.
        const std::vector<cVector> quays = _pmap->places("q");
        for (const auto& [from, to] : {std::pair(0, 1), {4, 3}, {5, 2}, {7, 6}})
            addFerry(quays.at(from), quays.at(to));
        for (const cVector& nest : _pmap->places("g")) addGoose(nest);
        _doors.clear();
        while (_doors.size() < 4) addDoor();
        _clock.start(STARTTIME);
    }

    void adjustGameParameters() override {
        if (phase() != pop::Phase::playing) return;
        if (pcontroller()->keyonsingle(VK_LBUTTON)) {
            _destination = cursorpos();
            pilot().startAutopilot(pplayer()->position(), _destination);
            playSound(pilot().isOnAutopilot() ? "Tock" : "Error");
            if (!pilot().isOnAutopilot())
                pop::burst(_destination, CN_RED); // There is no way there.
        }
        if (_wasaboard != (pplayer()->pcarrier() != nullptr)) playSound("Whoop");
        _wasaboard = pplayer()->pcarrier() != nullptr;
        deliver();
        runGeese();
        _clock.tick();
        if (_clock.running()) return;
        setStored("best", std::max(score(), stored("best")));
        _gameover = TRUE;
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        drawIslands(pgraphics);
        const cColorStyle dot(TRUE, FALSE, CN_WHITE);
        if (pilot().isOnAutopilot())
            for (const cVector& point : _pmap->findPath(pplayer()->position(), _destination))
                pgraphics->drawcircle(point, 0.1f, &dot);
        cColorStyle ring = pop::neon(pop::palette::amber);
        ring.setFilled(FALSE);
        ring.setLineWidth(4);
        for (const cVector& door : _doors)
            pgraphics->drawcircle(door, 0.8f + 0.08f * pop::math::sin(6 * age()), &ring);
        cGame::drawCritters(pgraphics, drawflags);
    }

    void drawHud(pop::Hud& hud) override {
        const Real middle = hud.width() / 2;
        const int seconds = static_cast<int>(std::ceil(_clock.secondsLeft()));
        hud.panel({middle - 170, 6, 340, 38}, pop::palette::night, 0.8f);
        hud.text("Time " + std::to_string(seconds) + "     Parcels " + std::to_string(score()) +
                     "     Best " + std::to_string(stored("best")),
                 middle, 12,
                 {.size = 26,
                  .color = seconds > 10 ? pop::palette::paper : pop::palette::coral,
                  .align = pop::Align::center});
        if (score() == 0) {
            hud.panel({middle - 290, 46, 580, 24}, pop::palette::night, 0.8f);
            hud.text("Deliver to the houses in gold rings, and keep clear of the geese.", middle,
                     47, {.align = pop::Align::center});
        }
        cGame::drawHud(hud);
    }

    CString gameOverHeading() override { return "Time is up"; }
    CString gameOverMessage() override { return "Parcels delivered: " + std::to_string(score()); }
    pop::KeyHints keyHints() override { return {{{VK_LBUTTON}, "walk there by autopilot"}}; }

private:
    static cCourierController& pilot() {
        return dynamic_cast<cCourierController&>(*OkCore::getActiveAvatar()->getController());
    }

    void addFerry(const cVector& fromQuay, const cVector& toQuay) {
        const cVector offshore = 1.2f * (toQuay - fromQuay).direction();
        auto* pferry = new pop::Mover(cRealBox(fromQuay + offshore, 1.1f, 1.1f), this);
        std::vector<cVector> hull = {{0.85f, 0},  {0.4f, 0.5f},   {-0.4f, 0.5f},
                                     {-0.85f, 0}, {-0.4f, -0.5f}, {0.4f, -0.5f}};
        for (cVector& corner : hull) corner.turn(offshore.angle());
        pferry->setSprite(new cPolygon(hull));
        pferry->psprite()->setColorStyle(cColorStyle(TRUE, TRUE, CN_WHITE, CN_DARKRED, 3));
        pferry->setMaxspeed(3.5f);
        pferry->addWaypoint(fromQuay + offshore, 1);
        pferry->addWaypoint(toQuay - offshore, 1);
    }

    void addGoose(const cVector& nest) {
        auto* pgoose = new cCritter(this);
        pgoose->setSprite(newGooseSprite());
        pgoose->setRadius(0.4f);
        pgoose->setMaxspeed(1.6f);
        pgoose->moveTo(nest);
        pgoose->addForce(new pop::ForceChase(_pmap, pplayer(), 20));
        pgoose->addForce(new cForceDrag(1));
    }

    /// A goose as it is seen from above. Each part is given by its upper half, and mirrored.
    static cSprite* newGooseSprite() {
        auto* pwhole = new cSpriteComposite;
        const auto addPart = [pwhole](const std::vector<cVector>& upperHalf, COLORREF color) {
            std::vector<cVector> corners = upperHalf;
            for (const cVector& corner : upperHalf)
                corners.insert(corners.begin(), cVector(corner.x(), -corner.y()));
            auto* ppart = new cPolygon(corners);
            ppart->setColorStyle(cColorStyle(TRUE, TRUE, color, CN_BLACK, 1));
            pwhole->add(ppart);
        };
        addPart({{0.4f, 0.5f}, {0.1f, 2}, {-1.8f, 3.1f}, {-1.5f, 0.5f}}, CN_LIGHTGRAY);
        addPart({{3.7f, 0.1f}, {2.7f, 0.4f}}, CN_ORANGE);
        addPart({{2.8f, 0.4f},
                 {2.3f, 0.55f},
                 {1.8f, 0.3f},
                 {0.9f, 0.35f},
                 {0.2f, 1},
                 {-1.5f, 1},
                 {-3, 0.2f}},
                CN_WHITE);
        return pwhole;
    }

    /// Picks a house that is not yet waiting for a parcel.
    void addDoor() {
        std::vector<cVector> houses = _pmap->places("H");
        for (const cVector& door : _doors) std::erase(houses, door);
        const int last = static_cast<int>(houses.size()) - 1;
        _doors.push_back(houses.at(cRandomizer::pinstance()->random(0, last)));
    }

    void deliver() {
        for (const cVector& door : std::vector(_doors)) {
            if (pplayer()->distanceTo(door) > 0.8f) continue;
            pop::burst(door, pop::palette::amber, 1);
            playSound("Ding");
            pplayer()->addScore(1);
            _clock.start(_clock.secondsLeft() + BONUS);
            addDoor();
            std::erase(_doors, door);
        }
    }

    void runGeese() {
        _grace.tick();
        if (_grace.running() || pplayer()->pcarrier()) return;
        for (const cCritter* pother : pbiota()->neighbors(pplayer(), 0.85f)) {
            if (pother->isWall()) continue;
            pop::burst(pplayer()->position(), pop::palette::coral);
            playSound("Bonk");
            _clock.start(_clock.secondsLeft() - PECK);
            _grace.start(2);
        }
    }

    void drawIslands(cGraphics* pgraphics) const {
        const auto square = [pgraphics](const cVector& center, Real size, COLORREF color) {
            pgraphics->drawblock(cRealBox(center, size, size), color);
        };
        std::vector<cVector> land = _trees;
        for (int row = 0; row < _pmap->rows(); ++row)
            for (int column = 0; column < _pmap->columns(); ++column)
                if (!_pmap->isSolidAt(_pmap->centerOf(column, row)))
                    land.push_back(_pmap->centerOf(column, row));
        for (const cVector& place : land) square(place, 1.35f, RGB(232, 212, 156));
        for (const cVector& place : land) square(place, 1.04f, RGB(104, 168, 92));
        for (const cVector& quay : _pmap->places("q")) square(quay, 1.2f, CN_BROWN);

        const cColorStyle leaves(TRUE, TRUE, RGB(40, 112, 64), RGB(24, 76, 48), 2);
        for (const cVector& tree : _trees) pgraphics->drawcircle(tree, 0.55f, &leaves);
        const cColorStyle roof(TRUE, FALSE, RGB(190, 64, 56));
        for (const cVector& house : _pmap->places("H")) {
            square(house - cVector(0, 0.15f), 0.65f, pop::palette::paper);
            pgraphics->drawrectangle(house + cVector(-0.5f, 0.1f), house + cVector(0.5f, 0.1f),
                                     house + cVector(0.2f, 0.5f), house + cVector(-0.2f, 0.5f),
                                     &roof);
            square(house - cVector(0, 0.35f), 0.25f, CN_DARKBROWN);
        }
    }

    pop::Ref<pop::TileMap> _pmap;
    std::vector<cVector> _trees;
    std::vector<cVector> _doors; ///< The houses that are waiting for a parcel.
    cVector _destination;        ///< Where the player last clicked.
    pop::Timer _clock;
    pop::Timer _grace; ///< No goose pecks while this runs.
    bool _wasaboard = false;
    POP_FIELDS(cGameCourier, cGame, _pmap, _trees, _doors, _destination, _clock, _grace, _wasaboard)
};

int main(int argc, char** argv) {
    return pop::run<cGameCourier>(argc, argv);
}
