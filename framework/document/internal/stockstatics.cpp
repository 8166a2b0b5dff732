// Every writable static. One that is not listed here would leak from game to game, and go unsaved.
#include "framework/base/archivetypes.h"
#include "framework/base/internal/stock.h"
#include "framework/critters/bullet.h"
#include "framework/critters/player.h"
#include "framework/critters/wall.h"
#include "framework/game/game.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/bubble.h"
#include "framework/sprites/showonechild.h"
#include "listeners/player/cursor.h"
#include "listeners/viewer/ride.h"

namespace {

template <auto place> constexpr pop::StockStatic entryFor(const char* name) {
    using Value = std::remove_reference_t<decltype(place())>;
    return {name, [](std::any& value) { value = place(); },
            [](const std::any& value) { place() = std::any_cast<const Value&>(value); },
            [](CArchive& ar) { ar.transfer(place()); }};
}

template <auto& variable> auto& placeOf() {
    return variable;
}

cRandomizer& randomizer() {
    return *cRandomizer::pinstance();
}

#define ENTRY(variable) entryFor<placeOf<variable>>(#variable)

constexpr std::array staticsTable = {
    entryFor<randomizer>("cRandomizer"),
    ENTRY(cCollider::CP_MINIMUM),
    ENTRY(cCollider::CP_CRITTER),
    ENTRY(cCollider::CP_PLAYER),
    ENTRY(cCollider::CP_SILVERBULLET),
    ENTRY(cCollider::CP_BULLET),
    ENTRY(cCollider::CP_WALL),
    ENTRY(cCollider::CP_MAXIMUM),
    ENTRY(cCritter::MINSPEED),
    ENTRY(cCritter::MAXSPEED),
    ENTRY(cCritter::MINRADIUS),
    ENTRY(cCritter::MAXRADIUS),
    ENTRY(cCritter::BULLETRADIUS),
    ENTRY(cCritter::PLAYERRADIUS),
    ENTRY(cCritter::DENSITY),
    ENTRY(cCritter::LISTENERACCELERATION),
    ENTRY(cCritter::SAFEWAIT),
    ENTRY(cCritter::FIXEDLIFETIME),
    ENTRY(cCritter::MUTATIONSTRENGTH),
    ENTRY(cCritter::NEAREDGEPERCENT),
    ENTRY(cCritter::MINTWITCHTHRESHOLDSPEED),
    ENTRY(cCritter::STARTHEALTH),
    ENTRY(cCritter::STARTWRAPFLAG),
    ENTRY(cForce::INTENSITY),
    ENTRY(cListener::CRITTERTURNSPEEDSLOW),
    ENTRY(cListener::CRITTERTURNSPEEDFAST),
    ENTRY(cListener::TURNSPEEDUPWAIT),
    ENTRY(cSprite::CRITTERPRISMDZ),
    ENTRY(cSprite::PLAYERPRISMDZ),
    ENTRY(cSprite::BULLETPRISMDZ),
    ENTRY(cSprite::MAXPRISMDZ),
    ENTRY(cSprite::HIGHLIGHTRATIO),
    ENTRY(cSprite::MINANGVELOCITY),
    ENTRY(cSprite::MAXANGVELOCITY),
    ENTRY(cCritterArmed::MAXBULLETS),
    ENTRY(cCritterArmed::WAITSHOOT),
    ENTRY(cCritterArmed::GUNLENGTH),
    ENTRY(cCritterBullet::BULLETSPEED),
    ENTRY(cCritterBullet::MAXSPEED),
    ENTRY(cCritterBullet::FIXEDLIFETIME),
    ENTRY(cCritterBullet::DIEATEDGES),
    ENTRY(cCritterBulletRubber::DENSITY),
    ENTRY(cCritterBulletSilver::SCOREVALUE),
    ENTRY(cCritterBulletSilverMissile::SCOREVALUE),
    ENTRY(cCritterBulletSilverMissile::MAXSPEED),
    ENTRY(cCritterBulletSilverMissile::CHASEACCELERATION),
    ENTRY(cForceEvadeBullet::INTENSITY),
    ENTRY(cForceEvadeBullet::DARTSPEEDUP),
    ENTRY(cCritterArmedPlayer::PLAYERHEALTH),
    ENTRY(cCritterArmedPlayer::DENSITY),
    ENTRY(cCritterArmedPlayer::DAMAGESOUND),
    ENTRY(cCritterViewer::STARTFIELDOFVIEWANGLE),
    ENTRY(cCritterViewer::MINFIELDOFVIEWANGLE),
    ENTRY(cCritterViewer::MAXFIELDOFVIEWANGLE),
    ENTRY(cCritterViewer::PROPORTIONOFWORLDTOSHOW),
    ENTRY(cCritterViewer::MINPROPORTIONOFWORLDTOSHOW),
    ENTRY(cCritterViewer::MAXPROPORTIONOFWORLDTOSHOW),
    ENTRY(cCritterViewer::DEFAULTZOOMFACTOR),
    ENTRY(cCritterViewer::ORTHOZOFFSET),
    ENTRY(cCritterViewer::FOVEAPROPORTION),
    ENTRY(cCritterViewer::TURNPROPORTION),
    ENTRY(cCritterViewer::MOVEBOXTOGAMEBORDERRATIO),
    ENTRY(cCritterViewer::MINZNEAR),
    ENTRY(cCritterWall::THICKNESS),
    ENTRY(cCritterWall::WALLPRISMDZ),
    ENTRY(cCritterWall::CORNERJIGGLETURN),
    ENTRY(cCritterWall::CORNERJIGGLEKICK),
    ENTRY(cCritterWall::WALLFILLCOLOR),
    ENTRY(cForceClassEvade::COSINEIGNOREANGLE),
    ENTRY(cForceClassEvade::COSINESMALLANGLE),
    ENTRY(cGame::COUNTSTART),
    ENTRY(cGame::MAXSCORE),
    ENTRY(cGame::WORLDWIDTH),
    ENTRY(cGame::WORLDHEIGHT),
    ENTRY(cGame::DEFAULTZDEPTH),
    ENTRY(cGame::BACKGROUNDOFFSET),
    ENTRY(cGame::CRITTERMAXSPEED),
    ENTRY(cGame::CRITTERMINRADIUS),
    ENTRY(cGame::CRITTERMAXRADIUS),
    ENTRY(cGame::BULLETRADIUS),
    ENTRY(cSpriteCircle::CIRCLESLICES),
    ENTRY(cSpriteBubble::ACCENTRELIEF),
    ENTRY(cSpriteLoop::FLIPWAIT),
    ENTRY(cListenerCursor::CURSORSPEED),
    ENTRY(cListenerCursor::TOOSMALLAMOVE),
    ENTRY(cListenerViewerRide::OFFSETDIR),
    ENTRY(cListenerViewerRide::PLAYERLOOKAHEAD),
};

} // namespace

std::span<const pop::StockStatic> pop::stockStatics() {
    return staticsTable;
}
