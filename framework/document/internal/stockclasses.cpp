// Every class that Popkit ships. A new one must be listed here.
#include "framework/base/internal/stock.h"
#include "framework/critters/bullet.h"
#include "framework/critters/mover.h"
#include "framework/critters/player.h"
#include "framework/critters/wall.h"
#include "framework/forces/drag.h"
#include "framework/forces/gravity.h"
#include "framework/forces/seek.h"
#include "framework/forces/springrod.h"
#include "framework/game/game.h"
#include "framework/sprites/bubble.h"
#include "framework/sprites/composite.h"
#include "framework/sprites/icon.h"
#include "framework/sprites/model.h"
#include "framework/sprites/polygon.h"
#include "framework/sprites/polypolygon.h"
#include "framework/sprites/quake.h"
#include "framework/sprites/showonechild.h"
#include "framework/sprites/solids.h"
#include "framework/sprites/texturebox.h"
#include "listeners/avatar/ground.h"
#include "listeners/avatar/pan.h"
#include "listeners/camera/firstperson.h"
#include "listeners/camera/fixed.h"
#include "listeners/camera/inspection.h"
#include "listeners/camera/spectator.h"
#include "listeners/camera/thirdperson.h"
#include "listeners/camera/topdown.h"
#include "listeners/player/arrow.h"
#include "listeners/player/arrowattitude.h"
#include "listeners/player/car.h"
#include "listeners/player/cursor.h"
#include "listeners/player/hopper.h"
#include "listeners/player/scooter.h"
#include "listeners/player/scooteryhopper.h"
#include "listeners/player/spaceship.h"
#include "listeners/viewer/fly.h"
#include "listeners/viewer/orbit.h"
#include "listeners/viewer/ortho.h"
#include "listeners/viewer/ride.h"
#include "listeners/viewer/translate.h"

namespace {

template <class... Classes> auto recordsOf() {
    return std::array{RUNTIME_CLASS(Classes)...};
}

} // namespace

std::span<CRuntimeClass* const> pop::stockClasses() {
    static const auto classes = recordsOf<
        cCritter, cCritterBullet, cCritterBulletRubber, cCritterBulletSilver,
        cCritterBulletSilverMissile, cCritterArmed, cCritterArmedRobot, cCritterArmedPlayer,
        cCritterPlayer, cCritterWall, cCritterViewer, cGame, cColorStyle, cGraphics, cGraphicsMFC,
        cGraphicsOpenGL, cSprite, cPolygon, cSpriteCircle, cSpriteRectangle, cSpriteComposite,
        cPolyPolygon, cSpriteBubble, cSpriteBubbleGrayscale, cSpriteBubblePie, cSpriteShowOneChild,
        cSpriteLoop, cSpriteDirectional, cSpriteSphere, cSprite3DBox, cSpriteIcon,
        cSpriteIconBackground, cSpriteTextureBox, pop::SpriteModel, cSpriteQuake, cSpriteQuakeAlien,
        cSpriteQuakeOgro, cSpriteQuakeRipper, cSpriteQuakeBigNose, cLightingModel, cForce,
        cForceObject, cForceClass, cForceGravity, cForceObjectGravity, cForceDrag, cForceVortex,
        cForceObjectSeek, cForceObjectSpringRod, cForceClassEvade, cForceEvadeBullet, cListener,
        cListenerArrow, cListenerArrowAttitude, cListenerScooter, cListenerCar, cListenerSpaceship,
        cListenerHopper, cListenerScooterYHopper, cListenerCursor, cListenerViewerOrtho,
        cListenerViewerFly, cListenerViewerRide, cListenerViewerTranslate, cListenerViewerOrbit,
        pop::Mover, OkAvatar, OkAvatarController, OkGroundController, OkPanController,
        pop::AvatarListener, pop::CameraListener, pop::CameraEye, OkCamera, OkThirdPersonCamera,
        OkTopDownCamera, OkFixedCamera, OkSpectatorCamera, OkInspectionCamera,
        OkFirstPersonCamera>();
    return classes;
}
