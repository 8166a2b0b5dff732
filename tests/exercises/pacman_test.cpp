// The textbook's chapter 18: a Pac-Man maze, and a ghost that gets round walls.
#include "tests/games/bots.h"

namespace {

// clang-format off
constexpr std::array<std::string_view, 11> mazePlan = {
    "###################",
    "#.................#",
    "#.###.#.###.#.###.#",
    "#.................#",
    "#.###.#######.###.#",
    "#.................#",
    "#.###.#######.###.#",
    "#.................#",
    "#.###.#.###.#.###.#",
    "#.................#",
    "###################"};
// clang-format on

cVector mazeCell(int column, int row) {
    return cVector(column - 9, 5 - row);
}

class cCritterPellet : public cCritter {
    DECLARE_SERIAL(cCritterPellet)
public:
    explicit cCritterPellet(cGame* pownergame = nullptr) : cCritter(pownergame) {
        setRadius(0.15f);
        setFixedflag(TRUE);
        setCollidePriority(cCollider::CP_PLAYER + 1);
        setCollideReach(0);
    }
    int collidesWith(cCritter* pother) override {
        return pother == pplayer() ? cCollider::COLLIDEASCALLER : cCollider::DONTCOLLIDE;
    }
    BOOL collide(cCritter* pother) override {
        if (!touch(pother)) return FALSE;
        pother->addScore(1);
        delete_me();
        return TRUE;
    }
};
IMPLEMENT_SERIAL(cCritterPellet, cCritter, 0)

class cGamePacMan : public cGame {
public:
    cGamePacMan() {
        setBorder(19, 11);
        pplayer()->setListener(new cListenerArrow);
        pplayer()->setMaxspeed(6);
        pplayer()->setWrapflag(cCritter::CLAMP);
        pplayer()->setMoveBox(_border);
        pplayer()->moveTo(mazeCell(1, 1));
    }
    void seedCritters() override {
        for (int row = 0; row < 11; ++row) {
            for (int column = 0; column < 19; ++column) {
                if (mazePlan[row][column] == '.')
                    (new cCritterPellet(this))->moveTo(mazeCell(column, row));
                else
                    (new cCritterWall(cRealBox(mazeCell(column, row), 1, 1, 1), this))
                        ->setFillColor(CN_BLUE);
            }
        }
    }
    void adjustGameParameters() override {
        _gameover = _pbiota->count(RUNTIME_CLASS(cCritterPellet)) == 0;
    }
};

/// Seeks its node, but goes sideways while the wall is in the way.
class cForceSeekRoundWall : public cForceObjectSeek {
public:
    cForceSeekRoundWall(cCritter* pnode, cCritterWall* pwall)
        : cForceObjectSeek(pnode, 20), _pwall(pwall) {}
    cVector force(cCritter* pcritter) override {
        const cVector ahead = pcritter->directionTo(_pnode);
        if (!_pwall->blocks(pcritter->position(), pcritter->position() + 2 * ahead))
            return cForceObjectSeek::force(pcritter);
        return _intensity * pcritter->mass() *
               (pcritter->maxspeed() * _pwall->attitudeTangent() - pcritter->velocity());
    }

private:
    pop::Ref<cCritterWall> _pwall;
};

} // namespace

POP_TEST(Exercise, pacManEatsEveryPelletOfAMaze) {
    pop::Play<cGamePacMan> play;
    const int pellets = play.game().pbiota()->count(RUNTIME_CLASS(cCritterPellet));
    CHECK_EQUAL(105, pellets);
    // A cell takes ten ticks. It sweeps the rows, and then the columns.
    play.script("hold Right 160\nhold Down 20\nhold Left 160\nhold Down 20\nhold Right 160\nhold "
                "Down 20\nhold Left 160\nhold Down 20\nhold Right 160\n"
                "hold Up 80\nhold Left 40\nhold Down 80\nhold Left 20\nhold Up 20\nhold Left "
                "40\nhold Down 20\nhold Left 20\nhold Up 80\n"
                "hold Right 20\nhold Down 20\nhold Right 40\nhold Up 20\nhold Left 100\nhold Down "
                "80\nwait 1");
    CHECK_EQUAL(pellets, play.game().score());
    CHECK(play.game().gameover());
}

POP_TEST(Exercise, pacMansWallsStopItAndCanBeSniffed) {
    pop::Play<cGamePacMan> play;
    play.script("hold Up 30");
    cCritter& pacman = *play.game().pplayer();
    CHECK_NEAR(4.1, pacman.position().y());
    CHECK_EQUAL(CN_BLUE, pacman.sniff(mazeCell(1, 0), &play.view()));
    CHECK(pacman.sniff(mazeCell(1, 2) + cVector(0.3f, 0), &play.view()) != CN_BLUE);
}

POP_TEST(Exercise, aGhostGetsRoundAWall) {
    pop::Play<test::Arena> play;
    cCritter* prey = play.game().ball({5, 0});
    cCritter* ghost = play.game().ball({-5, 0});
    ghost->setMaxspeed(3);
    ghost->addForce(
        new cForceSeekRoundWall(prey, new cCritterWall({0, -3}, {0, 3}, 0.4f, &play.game())));
    for (int tick = 0; tick < 600 && ghost->distanceTo(prey) > 1.2f; ++tick) play.tick();
    CHECK(ghost->distanceTo(prey) <= 1.2f);
}
