#include "games/samples.h"

#include "games/ballworld/ballworld.h"
#include "games/dambuilder/dambuilder.h"
#include "games/defender3d/defender3d.h"
#include "games/picknpop/picknpop.h"
#include "games/spacewar/spacewar.h"
#include "games/stub/stub.h"
#include "games/worms/worms.h"

std::vector<pop::GameEntry> sampleGames() {
    return {
        {"spacewar", pop::makeGame<cGameSpacewar>},
        {"picknpop", pop::makeGame<cGamePickNPop>},
        {"defender3d", pop::makeGame<cGameDefender3D>},
        {"ballworld", pop::makeGame<cGameBallworld>},
        {"dambuilder", pop::makeGame<cGameDambuilder>},
        {"worms", pop::makeGame<cGameWorms>},
        {"stub", pop::makeGame<cGameStub>},
    };
}
