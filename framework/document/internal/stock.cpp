// The tables of all that Popkit ships. A new stock class or writable static must be listed here.
#include "framework/base/internal/stock.h"

#include "framework/critters/bullet.h"
#include "framework/critters/player.h"
#include "framework/critters/wall.h"
#include "framework/forces/drag.h"
#include "framework/forces/gravity.h"
#include "framework/forces/seek.h"
#include "framework/forces/springrod.h"
#include "framework/game/game.h"
#include "framework/math/randomizer.h"
#include "framework/sprites/composite.h"
#include "framework/sprites/polygon.h"
#include "listeners/player/arrow.h"
#include "listeners/player/arrowattitude.h"
#include "listeners/player/car.h"
#include "listeners/player/hopper.h"
#include "listeners/player/scooter.h"
#include "listeners/player/scooteryhopper.h"
#include "listeners/player/spaceship.h"
#include "listeners/viewer/fly.h"
#include "listeners/viewer/ortho.h"
#include "listeners/viewer/ride.h"

namespace {

template <class... Classes> auto recordsOf() {
    return std::array{RUNTIME_CLASS(Classes)...};
}

template <class... Values> auto storageOf(Values&... values) {
    static_assert((std::is_trivially_copyable_v<Values> && ...), "statics are swapped as bytes");
    return std::array{std::span<std::byte>(std::as_writable_bytes(std::span(&values, 1)))...};
}

} // namespace

std::span<CRuntimeClass* const> pop::stockClasses() {
    static const auto classes =
        recordsOf<cCritter, cCritterBullet, cCritterBulletRubber, cCritterBulletSilver,
                  cCritterBulletSilverMissile, cCritterArmed, cCritterArmedRobot,
                  cCritterArmedPlayer, cCritterPlayer, cCritterWall, cCritterViewer, cGame,
                  cColorStyle, cGraphics, cGraphicsMFC, cGraphicsOpenGL, cSprite, cPolygon,
                  cSpriteCircle, cSpriteRectangle, cSpriteComposite, cForce, cForceObject,
                  cForceClass, cForceGravity, cForceObjectGravity, cForceDrag, cForceVortex,
                  cForceObjectSeek, cForceObjectSpringRod, cForceClassEvade, cForceEvadeBullet,
                  cListener, cListenerArrow, cListenerArrowAttitude, cListenerScooter, cListenerCar,
                  cListenerSpaceship, cListenerHopper, cListenerScooterYHopper,
                  cListenerViewerOrtho, cListenerViewerFly, cListenerViewerRide>();
    return classes;
}

std::span<const std::span<std::byte>> pop::stockStatics() {
    static const auto statics = storageOf(
        *cRandomizer::pinstance(), cCollider::CP_MINIMUM, cCollider::CP_CRITTER,
        cCollider::CP_PLAYER, cCollider::CP_SILVERBULLET, cCollider::CP_BULLET, cCollider::CP_WALL,
        cCollider::CP_MAXIMUM, cCritter::MINSPEED, cCritter::MAXSPEED, cCritter::MINRADIUS,
        cCritter::MAXRADIUS, cCritter::BULLETRADIUS, cCritter::PLAYERRADIUS, cCritter::DENSITY,
        cCritter::LISTENERACCELERATION, cCritter::SAFEWAIT, cCritter::FIXEDLIFETIME,
        cCritter::MUTATIONSTRENGTH, cCritter::NEAREDGEPERCENT, cCritter::MINTWITCHTHRESHOLDSPEED,
        cCritter::STARTHEALTH, cCritter::STARTWRAPFLAG, cForce::INTENSITY,
        cListener::CRITTERTURNSPEEDSLOW, cListener::CRITTERTURNSPEEDFAST,
        cListener::TURNSPEEDUPWAIT, cSprite::CRITTERPRISMDZ, cSprite::PLAYERPRISMDZ,
        cSprite::BULLETPRISMDZ, cSprite::MAXPRISMDZ, cSprite::HIGHLIGHTRATIO,
        cSprite::MINANGVELOCITY, cSprite::MAXANGVELOCITY, cCritterArmed::MAXBULLETS,
        cCritterArmed::WAITSHOOT, cCritterArmed::GUNLENGTH, cCritterBullet::BULLETSPEED,
        cCritterBullet::MAXSPEED, cCritterBullet::FIXEDLIFETIME, cCritterBullet::DIEATEDGES,
        cCritterBulletRubber::DENSITY, cCritterBulletSilver::SCOREVALUE,
        cCritterBulletSilverMissile::SCOREVALUE, cCritterBulletSilverMissile::MAXSPEED,
        cCritterBulletSilverMissile::CHASEACCELERATION, cForceEvadeBullet::INTENSITY,
        cForceEvadeBullet::DARTSPEEDUP, cCritterArmedPlayer::PLAYERHEALTH,
        cCritterArmedPlayer::DENSITY, cCritterArmedPlayer::DAMAGESOUND,
        cCritterViewer::STARTFIELDOFVIEWANGLE, cCritterViewer::MINFIELDOFVIEWANGLE,
        cCritterViewer::MAXFIELDOFVIEWANGLE, cCritterViewer::PROPORTIONOFWORLDTOSHOW,
        cCritterViewer::MINPROPORTIONOFWORLDTOSHOW, cCritterViewer::MAXPROPORTIONOFWORLDTOSHOW,
        cCritterViewer::DEFAULTZOOMFACTOR, cCritterViewer::ORTHOZOFFSET,
        cCritterViewer::FOVEAPROPORTION, cCritterViewer::TURNPROPORTION,
        cCritterViewer::MOVEBOXTOGAMEBORDERRATIO, cCritterViewer::MINZNEAR, cCritterWall::THICKNESS,
        cCritterWall::WALLPRISMDZ, cCritterWall::CORNERJIGGLETURN, cCritterWall::CORNERJIGGLEKICK,
        cCritterWall::WALLFILLCOLOR, cForceClassEvade::COSINEIGNOREANGLE,
        cForceClassEvade::COSINESMALLANGLE, cGame::COUNTSTART, cGame::MAXSCORE, cGame::WORLDWIDTH,
        cGame::WORLDHEIGHT, cGame::DEFAULTZDEPTH, cGame::BACKGROUNDOFFSET, cGame::CRITTERMAXSPEED,
        cGame::CRITTERMINRADIUS, cGame::CRITTERMAXRADIUS, cGame::BULLETRADIUS,
        cSpriteCircle::CIRCLESLICES, cListenerViewerRide::OFFSETDIR,
        cListenerViewerRide::PLAYERLOOKAHEAD);
    return statics;
}
