// Lesson 14. A tile map can find the shortest path between two points. Follow the dots to each ring
// with the arrows, and keep away from the saucer, which finds its own path to you.
#include <popkit.h>

class cGameHedges : public cGame {
public:
    void seedCritters() override {
        _pbiota->purgeNonPlayerCritters();
        _pmap = new pop::TileMap("hedges.txt", this);
        _goal = _pmap->place("G");
        pplayer()->setListener(new cListenerArrow);
        dynamic_cast<cCritterArmed*>(pplayer())->setArmed(FALSE); // It starts with a gun.
        pplayer()->setRadius(0.3f);
        pplayer()->moveTo(_pmap->place("P"));

        _psaucer = new cCritter(this);
        _psaucer->setSprite(new cSpriteIcon(IDB_UFO));
        _psaucer->setRadius(0.4f); // A chaser must be less than a tile wide.
        _psaucer->setMaxspeed(1.8f);
        _psaucer->moveTo(_pmap->place("m"));
        _psaucer->addForce(new pop::ForceChase(_pmap, pplayer(), 20));
    }

    void adjustGameParameters() override {
        if (_psaucer->distanceTo(pplayer()) < 0.8f) _gameover = TRUE;
        if (pplayer()->distanceTo(_goal) > 0.6f) return;
        playSound("Ding");
        pplayer()->addScore(1);
        const std::vector<cVector> goals = _pmap->places("G");
        _goal = goals[score() % goals.size()];
    }

    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        const cColorStyle gold = pop::neon(pop::palette::amber);
        // The path is a list of the centres of tiles, from the player's to the goal's.
        for (const cVector& point : _pmap->findPath(pplayer()->position(), _goal))
            pgraphics->drawcircle(point, 0.07f, &gold);
        pgraphics->drawcircle(_goal, 0.3f, &gold);
        cGame::drawCritters(pgraphics, drawflags);
    }

private:
    pop::Ref<pop::TileMap> _pmap;
    pop::Ref<cCritter> _psaucer;
    cVector _goal;
    POP_FIELDS(cGameHedges, cGame, _pmap, _psaucer, _goal)
};

int main(int argc, char** argv) {
    return pop::run<cGameHedges>(argc, argv);
}
