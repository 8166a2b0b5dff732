#include "games/samples.h"

#include "framework/course/sampleassets.h"
#include "games/airhockey/airhockey.h"
#include "games/ballworld/ballworld.h"
#include "games/caverns/caverns.h"
#include "games/dambuilder/dambuilder.h"
#include "games/defender3d/defender3d.h"
#include "games/dungeon/dungeon.h"
#include "games/flock/flock.h"
#include "games/hallway/hallway.h"
#include "games/harbor/harbor.h"
#include "games/inspect/inspect.h"
#include "games/island/island.h"
#include "games/picknpop/picknpop.h"
#include "games/racer/racer.h"
#include "games/solarsystem/solarsystem.h"
#include "games/spacewar/spacewar.h"
#include "games/stub/stub.h"
#include "games/stub3d/stub3d.h"
#include "games/worms/worms.h"

// These samples have an `assets` folder.
namespace {
const bool cavernsHasAssets = pop::useSampleAssets<cGameCaverns>("caverns");
const bool dungeonHasAssets = pop::useSampleAssets<cGameDungeon>("dungeon");
const bool islandHasAssets = pop::useSampleAssets<cGameIsland>("island");
} // namespace

std::vector<pop::GameEntry> sampleGames() {
    using pop::makeGame;
    return {
        {"spacewar", makeGame<cGameSpacewar>, "Break up waves of asteroids, while UFOs hunt you."},
        {"picknpop", makeGame<cGamePickNPop>, "Pop the packing, and drag the jewels home."},
        {"airhockey", makeGame<cGameAirhockey>, "First to seven, against a robot or a friend."},
        {"defender3d", makeGame<cGameDefender3D>, "Shoot the blocks that rush down the shaft."},
        {"ballworld", makeGame<cGameBallworld>, "Hop along a valley of bouncing balls."},
        {"dambuilder", makeGame<cGameDambuilder>, "A sandbox: move walls to hold back the rain."},
        {"worms", makeGame<cGameWorms>, "Cut the worms to pieces before they catch you."},
        {"stub", makeGame<cGameStub>, "A small flat game, to copy and make your own."},
        {"stub3d", makeGame<cGameStub3D>, "A small deep game: dive for sunken treasure."},
        {"solarsystem", makeGame<cGameSpacewarSun>, "Guard the Earth, in the sun's gravity."},
        {"hallway", makeGame<cGameHallway>, "Hop past the monsters, and through the hoop."},
        {"racer", makeGame<cGameRacer>, "Three laps, alone or on a split screen."},
        {"caverns", makeGame<cGameCaverns>, "Run and jump through three caves, alone or as two."},
        {"dungeon", makeGame<cGameDungeon>, "Find the keys, and take the crown from the crypt."},
        {"island", makeGame<cGameIsland>, "Run and jump round an island, after five stars."},
        {"harbor", makeGame<cGameHarbor>,
         "Walk, drive and ride round a town, through six cameras."},
        {"flock", makeGame<cGameFlock>, "Be a hawk among thousands of starlings."},
        {"inspect", makeGame<cGameInspect>, "A viewer for OBJ and glTF models."},
    };
}
