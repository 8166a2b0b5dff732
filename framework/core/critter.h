// Everything that moves is a critter. The methods are defined in the folder `critter`, with one
// file for each topic.
#pragma once

#include "framework/base/cstring.h"
#include "framework/core/collider.h"
#include "framework/core/force.h"
#include "framework/core/listener.h"
#include "framework/core/riding.h"
#include "framework/core/sound.h"
#include "framework/core/sprite.h"
#include "framework/input/controls.h"
#include "framework/math/line.h"
#include "framework/math/ray.h"
#include "framework/math/upframe.h"

#include <optional>

class cBiota;
class cGame;
class CPopView;

namespace pop {
class CritterAccess;
class CritterChecks;
class Prefetch;
class QuickTurns;
class Riders;
struct Body;
struct Bounds;
struct Ride;
struct Solid;
} // namespace pop

/// An object in the game, such as the player, an enemy, a bullet or a wall. Subclass it to make
/// your own.
///
/// A critter has two sets of axes. Its *motion* axes say where it is going: the tangent points
/// forward, the normal to the left and the binormal up. Its *attitude* is its orientation: the way
/// that it faces, and is drawn. By default the attitude is locked to the motion, so the critter
/// faces the way that it is going.
class cCritter : public pop::Managed {
    DECLARE_SERIAL(cCritter)
public:
    /// The values for setWrapflag. At the edge of its movebox, a critter can BOUNCE back, WRAP
    /// round to the opposite edge, or CLAMP, which stops it there.
    static constexpr int BOUNCE = 0, WRAP = 1, CLAMP = 2;
    /// Flags for mutate and randomize, to combine with `|`. MF_NUDGE moves the critter a little,
    /// and varies its velocity. MF_POSITION and MF_VELOCITY choose a new position or velocity at
    /// random, and MF_ALL is both of those.
    static constexpr int MF_NUDGE = 1, MF_POSITION = 2, MF_VELOCITY = 4, MF_ALL = 6;
    static constexpr Real INFINITEDENSITY = 1000;
    // Defaults for new critters. Each game has its own copy of these.
    static inline Real MINSPEED = 0.5f, MAXSPEED = 3, MINRADIUS = 0.3f, MAXRADIUS = 0.8f,
                       BULLETRADIUS = 0.125f, PLAYERRADIUS = 0.4f, DENSITY = 1,
                       LISTENERACCELERATION = 10, SAFEWAIT = 0.3f, FIXEDLIFETIME = 3,
                       MUTATIONSTRENGTH = 0.6f, NEAREDGEPERCENT = 0.15f,
                       MINTWITCHTHRESHOLDSPEED = 0;
    static inline int STARTHEALTH = 1, STARTWRAPFLAG = WRAP;

    /// Makes a critter. `new cCritter(pgame)` is not a leak: the game takes ownership at once, and
    /// deletes the critter later. It starts to move and be drawn when the game next processes its
    /// requests, which is after each tick's collisions. With a null game, call cGame::add later.
    explicit cCritter(cGame* pownergame = nullptr);
    ~cCritter() override;
    cCritter(const cCritter&) = delete;
    cCritter& operator=(const cCritter&) = delete;
    /// Makes this critter a copy of `pcritter`. The sprite and forces are cloned, and the target is
    /// shared. The listener is not copied.
    virtual void copy(cCritter* pcritter);
    /// Returns a new copy of this critter, which is not yet in the game. Pass it to cGame::add, or
    /// else delete it yourself.
    cCritter* clone() { return pop::cloneOf(*this); }

    /// Saves or loads the critter. An override should call the base class's first, and then
    /// transfer its own fields, including pointers.
    void Serialize(CArchive& ar) override;
    /// Called after a saved game has been completely loaded. The base version does nothing.
    virtual void fixPointerRefs() {}
    /// Called once on a critter that a pop::TileMap has made, after the map has positioned it and
    /// set its fields. The base version does nothing.
    virtual void onPlaced() {}

    // The game calls these in each tick, in this order. An override should call the base version.
    /// Calls the listen method of the critter's listener, once a tick. `dt` is in seconds.
    virtual void feellistener(Real dt);
    /// Advances the critter's age, velocity and position by `dt` seconds. The game calls it in each
    /// tick; to place a critter yourself, use moveTo. Returns an *outcode*: the BOX_ bits, such as
    /// BOX_LOX, of the movebox edges that it hit, or BOX_INSIDE if it hit none.
    int move(Real dt);
    /// Adds `dt` times the velocity to the position, and then bounces, wraps or stops the critter
    /// at the edge of its movebox. It is called by move.
    virtual void addvelocityandcheckedges(Real dt);
    /// Called once a tick, after the critters have moved. Override it to give a critter its own
    /// rules, and call the base version, which applies its forces and checks its fixed lifetime.
    /// `dt` is in seconds.
    virtual void update(CPopView* pactiveview, Real dt);
    /// Sets the acceleration to the sum of the critter's forces, divided by its mass. It is called
    /// by update.
    virtual void feelforce();
    /// If the two critters touch, bounces them apart and returns TRUE. Of two critters, only the
    /// one with the higher collidePriority has its collide called. To react to a touch, override
    /// onTouch instead.
    virtual BOOL collide(cCritter* pother);
    /// Override this to react when the critter touches another. It is called once a tick on both
    /// critters of each pair that touched or bounced, whatever their priorities, after all the
    /// bounces. The base version does nothing.
    virtual void onTouch(cCritter* /*pother*/) {}
    /// Updates the critter's attitude (the way that it faces) and animates its sprite, once a tick.
    /// `dt` is in seconds.
    virtual void animate(Real dt);
    /// Draws the critter's sprite at its position. An override must not change the game's state.
    virtual void draw(cGraphics* pgraphics, int drawflags = 0);

    // Its game and its parts. A setter takes ownership of an object that `new` made, and deletes
    // the one that it replaces.
    /// The game that the critter belongs to, or null if it is not in a game.
    virtual cGame* pgame() const;
    /// The *biota* of the critter's game, which is the list of all its critters. It is null if the
    /// critter is not in a game.
    cBiota* pownerbiota() const;
    /// The player of the critter's game, or null if the critter is not in a game.
    cCritter* pplayer() const;
    /// A number that identifies the critter, and is never reused in its game. It is 0 until the
    /// critter is added to a game.
    int id() const { return _id; }
    /// Whether the critter's world is 3D, which means that its border has a size along z.
    virtual BOOL in3DWorld();
    /// The critter's listener, which turns input into motion. It is never null: the default
    /// listener does nothing.
    cListener* plistener() { return _plistener ? _plistener : (_plistener = new cListener); }
    /// Sets the listener that steers the critter, as in `setListener(new cListenerArrow)`, and
    /// calls its install method. The critter takes ownership of it, and deletes the old one.
    void setListener(cListener* plistener);
    /// Sets the listener that steers the critter, taking ownership from a unique_ptr.
    void setListener(std::unique_ptr<cListener> listener) { setListener(listener.release()); }
    /// Gives the critter its own set of keys, so that players can share a keyboard, as in
    /// `setControls(pop::Controls::wasd())`.
    void setControls(const pop::Controls& controls);
    /// The keys that setControls gave the critter, or null if that was never called.
    const pop::Controls* pcontrols() const { return _pcontrols.get(); }
    /// The critter's sprite, which decides how it looks and how big it is. It is never null.
    cSprite* psprite();
    /// Sets how the critter looks. The critter takes ownership of the sprite, and deletes the old
    /// one. The sprite's radius becomes the critter's, so call setRadius after this and not before.
    void setSprite(cSprite* psprite);
    /// Sets how the critter looks, taking ownership of the sprite from a unique_ptr.
    void setSprite(std::unique_ptr<cSprite> sprite) { setSprite(sprite.release()); }
    /// The critter's forces, in the order that they were added.
    pop::OwnedArray<cForce>* pforcearray() { return &_forcearray; }
    /// Adds a force, as in `addForce(new cForceGravity)`. It acts in every tick from then on, so
    /// add it only once. The critter takes ownership of it, and deletes it later.
    void addForce(cForce* pforce);
    /// Adds a force that acts in every tick from then on, taking ownership from a unique_ptr.
    void addForce(std::unique_ptr<cForce> force) { addForce(force.release()); }
    /// Removes and deletes all of the critter's forces.
    void clearForcearray() { _forcearray.RemoveAll(); }
    /// Replaces this critter's forces with copies of those of `pcritter`.
    void copyForcearray(cCritter* pcritter);
    /// Adds copies of the gravity, drag and other forces of `pcritter` for which
    /// isGlobalPhysicsForce is TRUE.
    virtual void copyPhysicsForces(cCritter* pcritter);
    /// The critter that was given to setTarget. It is null if there is none, or if that critter has
    /// been deleted.
    cCritter* ptarget() const { return _ptarget; }
    /// Sets the critter that this one is interested in, such as the one that a robot aims at.
    /// Popkit calls it with null when the target is deleted.
    virtual void setTarget(cCritter* ptarget) { _ptarget = ptarget; }
    /// Stops targeting `pother`, and deletes any of this critter's forces that depend on it. This
    /// happens automatically when `pother` is deleted.
    void removeReferencesTo(cCritter* pother);

    // Position.
    /// The position of the critter's centre, in world coordinates.
    cVector position() const { return checkedSelf()._position; }
    /// The position that the critter had before this tick's move.
    cVector oldposition() const { return _oldposition; }
    /// Puts the critter at `position`, or as its wrapflag decides if that is outside its movebox.
    /// By default it teleports. With `treatascontinuousmotion`, walls can block it, and it is drawn
    /// moving smoothly. Returns the BOX_ bits of the movebox edges that it hit.
    virtual int moveTo(const cVector& position, BOOL treatascontinuousmotion = FALSE);
    /// Teleports the critter to this z, keeping its x and y. Returns the same as moveTo.
    virtual int moveToZ(Real z) { return moveTo({_position.x(), _position.y(), z}); }
    /// Moves the critter a fraction (0 to 1) of the way to `position`. Walls can block it. Returns
    /// the same as moveTo.
    virtual int moveToProportional(const cVector& position, Real proportion);
    /// Moves the critter to `position`, but not outside its dragbox, and gives it the velocity that
    /// would make that move in `dt` seconds. The Drag cursor calls it.
    virtual int dragTo(const cVector& position, Real dt);
    /// Whether the Drag cursor can pick the critter up. The base version returns TRUE.
    virtual BOOL draggable() { return TRUE; }
    /// Moves the critter back inside its movebox, if it is outside. Returns the BOX_ bits of the
    /// sides that it hit, or BOX_INSIDE.
    virtual int clamp() { return clamp(_movebox); }
    /// Moves the critter inside `box`, if it is outside. Returns the BOX_ bits of the sides that it
    /// hit, or BOX_INSIDE.
    virtual int clamp(const cRealBox& box);
    /// The critter's *movebox*: the region in which it can move. It starts as the game's border.
    const cRealBox& moveBox() const { return _movebox; }
    /// The critter's *dragbox*: the region in which the Drag cursor can move it.
    const cRealBox& dragBox() const { return _dragbox; }
    /// Sets the region in which the critter can move, and moves the critter inside it. Returns the
    /// same as clamp.
    int setMoveBox(const cRealBox& box);
    /// Sets the region in which the Drag cursor can move the critter. It starts as the game's
    /// border.
    void setDragBox(const cRealBox& box) { _dragbox = box; }
    /// The critter's bounding box, in world coordinates.
    cRealBox realBox() const;
    /// What the critter does at the edge of its movebox: BOUNCE, WRAP or CLAMP.
    int wrapflag() const { return _wrapflag; }
    /// Sets what the critter does at the edge of its movebox: BOUNCE back, WRAP round to the
    /// opposite edge, or CLAMP (stop). It starts with its game's wrapflag, which is WRAP by
    /// default.
    virtual void setWrapflag(int wrapflag);
    /// Whether the critter is fixed in place. See setFixedflag.
    BOOL fixedflag() const { return _fixedflag; }
    /// TRUE fixes the critter in place, so that neither its velocity nor a collision moves it. The
    /// default is FALSE.
    void setFixedflag(BOOL fixed) { _fixedflag = fixed; }

    // Motion.
    /// The critter's velocity, in units/s.
    cVector velocity() const { return checkedSelf()._velocity; }
    /// Sets the critter's velocity, in units/s. Its next move limits the speed to maxspeed, which
    /// is 3 by default, so call setMaxspeed to go faster.
    void setVelocity(const cVector& velocity);
    /// Adds `change`, in units/s, to the velocity at once, as for a jump or a kick.
    void addVelocity(const cVector& change) { setVelocity(_velocity + change); }
    /// The critter's speed, in units/s, which is the length of its velocity.
    Real speed() const { return _speed; }
    /// Sets the critter's speed, in units/s, and keeps its direction. A minus sign is ignored.
    void setSpeed(Real speed) { setVelocity(std::abs(speed) * _tangent); }
    /// The direction in which the critter is moving, as a unit vector. For the direction in which
    /// it faces, use attitudeTangent.
    cVector tangent() const { return _tangent; }
    /// The unit vector that points to the left of the critter's direction of motion.
    cVector normal() const { return _normal; }
    /// The unit vector that points up from the critter's motion. It is perpendicular to tangent()
    /// and normal().
    cVector binormal() const { return _binormal; }
    /// Sets the direction in which the critter moves, and keeps its speed. A zero vector is
    /// ignored.
    void setTangent(const cVector& direction);
    /// The acceleration that the critter's next move will use, in units/s².
    cVector acceleration() const { return _acceleration; }
    /// Replaces the acceleration, in units/s², for the next move only. cCritter::update recomputes
    /// it from the forces, so call this after that, or from a listener.
    void setAcceleration(const cVector& acceleration) { _acceleration = acceleration; }
    /// Adds to the acceleration, in units/s², for the next move only. Call it after
    /// cCritter::update, or from a listener. For a lasting push, use addForce.
    void addAcceleration(const cVector& change) { _acceleration += change; }
    /// The critter's current speed limit, in units/s. The default is 3.
    Real maxspeed() const { return _maxspeed; }
    /// The critter's usual speed limit, in units/s, which setTempMaxspeed does not change.
    Real maxspeedstandard() const { return _maxspeedstandard; }
    /// Sets the critter's speed limit, in units/s: both the current limit and the usual one. The
    /// default is 3.
    void setMaxspeed(Real speed) { _maxspeed = _maxspeedstandard = notNan(speed, "maxspeed"); }
    /// Sets a temporary speed limit, in units/s, which lasts until restoreMaxspeed is called.
    void setTempMaxspeed(Real speed) { _maxspeed = notNan(speed, "maxspeed"); }
    /// Undoes setTempMaxspeed, so that the usual speed limit applies again.
    void restoreMaxspeed() { _maxspeed = _maxspeedstandard; }
    /// How hard the built-in listeners accelerate this critter, in units/s². The default is 10.
    Real listeneracceleration() const { return _listeneracceleration; }
    /// Sets how hard the built-in listeners accelerate this critter, in units/s². The default is
    /// 10.
    void setListenerAcceleration(Real acceleration) {
        _listeneracceleration = notNan(acceleration, "listener acceleration");
    }
    /// Turns the critter's direction of motion to the left by `angle` radians.
    void yaw(Real angle) { turnMotion({angle, _binormal}); }
    /// Tilts the critter's direction of motion nose down by `angle` radians.
    void pitch(Real angle) { turnMotion({angle, _normal}); }
    /// Rolls the critter about its direction of motion, right side down, by `angle` radians.
    void roll(Real angle) { turnMotion({angle, _tangent}); }
    /// Rotates the critter's direction of motion about an axis that is in world coordinates. To
    /// turn only the way that it faces, use rotateAttitude.
    void rotate(const cSpin& spin);
    /// Recomputes the normal and binormal after the tangent has changed. setVelocity and setTangent
    /// call it for you.
    void fixNormalAndBinormal();
    /// Makes the tangent, normal and binormal perpendicular to each other, and of length 1.
    void orthonormalize();

    // Attitude: the way that the critter faces.
    /// The critter's orientation and position, as a matrix that converts its local coordinates to
    /// world coordinates. Locally, +x is forward, +y is left and +z is up.
    cMatrix attitude() const;
    /// The direction in which the critter faces, as a unit vector. For the direction in which it
    /// moves, use tangent.
    cVector attitudeTangent() const { return _attitude.column(0); }
    /// The unit vector that points out of the critter's left side.
    cVector attitudeNormal() const { return _attitude.column(1); }
    /// The unit vector that points out of the critter's top.
    cVector attitudeBinormal() const { return _attitude.column(2); }
    /// Sets the critter's orientation from a matrix, and keeps its position. If the attitude is
    /// locked to the motion, as it is by default, the direction of motion turns too.
    void setAttitude(const cMatrix& attitude);
    /// Makes the critter face along +x, with its top toward +z.
    void resetAttitude() { setAttitude({}); }
    /// Turns the critter to face along `direction`, by the smallest rotation. A zero vector is
    /// ignored.
    void setAttitudeTangent(const cVector& direction);
    /// Turns the critter to its left by `angle` radians, about its own up axis. Call
    /// setAttitudeToMotionLock(FALSE) first, or it will turn back to face the way that it moves.
    void rotateAttitude(Real angle) { rotateAttitude(cSpin(angle)); }
    /// Turns the critter about an axis that is in its local coordinates. Call
    /// setAttitudeToMotionLock(FALSE) first, or it will turn back to face the way that it moves.
    void rotateAttitude(const cSpin& spin);
    /// Turns the critter to face a point in the world. Returns FALSE, and does not turn, if the
    /// critter is at that point.
    BOOL lookAt(const cVector& point);
    /// Turns the critter a fraction (0 to 1) of the way toward facing `point`. Returns the same as
    /// lookAt.
    BOOL lookAtProportional(const cVector& point, Real proportion);
    /// Whether the critter automatically faces the way that it moves. The default is TRUE.
    BOOL attitudetomotionlock() const { return _attitudetomotionlock; }
    /// TRUE, the default, makes the critter face the way that it moves. Use FALSE for a critter
    /// that spins, or that faces one way while it moves another.
    void setAttitudeToMotionLock(BOOL locked) { _attitudetomotionlock = locked; }
    /// The critter's angular velocity: an axis, and an angle in radians/s. See setSpin.
    cSpin spin() const { return _spin; }
    /// Makes the critter spin about `spinvector`, whose length is the rate in radians/s. It has no
    /// effect until you call setAttitudeToMotionLock(FALSE).
    void setSpin(const cVector& spinvector) { _spin = spinvector; }
    /// Makes the critter spin at `angle` radians/s about an axis in its local coordinates. It has
    /// no effect until you call setAttitudeToMotionLock(FALSE).
    void setSpin(Real angle, const cVector& axis = cVector::ZAXIS) { _spin = {angle, axis}; }
    /// Turns the critter to face the way that it moves, if its attitude is locked to its motion,
    /// and otherwise applies `dt` seconds of its spin. `forceattitudeupdate` ignores
    /// minTwitchThresholdSpeed. It is called by animate.
    void updateAttitude(Real dt, BOOL forceattitudeupdate = FALSE);
    /// Turns the critter to face the way that it is moving.
    void copyMotionMatrixToAttitudeMatrix();
    /// Makes the critter move the way that it is facing, at the same speed.
    void copyAttitudeMatrixToMotionMatrix();
    /// The speed, in units/s, below which the critter stops turning to face the way that it moves.
    /// The default is 0.
    Real minTwitchThresholdSpeed() const { return _mintwitchthresholdspeed; }
    /// Sets the speed, in units/s, below which the critter stops turning to face the way that it
    /// moves. The default is 0. Raise it if a resting critter jitters.
    void setMinTwitchThresholdSpeed(Real speed) {
        _mintwitchthresholdspeed = notNan(speed, "threshold speed");
    }
    /// The plane through the critter's centre that is perpendicular to its up axis,
    /// attitudeBinormal.
    cPlane plane() const { return {_position, attitudeBinormal()}; }
    /// Converts a point from world coordinates to the critter's local ones, in which its centre is
    /// the origin, +x is forward, +y is left and +z is up.
    cVector globalToLocalPosition(const cVector& point) const {
        return attitude().inverse() * point;
    }
    /// Converts a point from the critter's local coordinates to world coordinates. For example,
    /// `localToGlobalPosition({2, 0})` is 2 units in front of it.
    cVector localToGlobalPosition(const cVector& point) const { return attitude() * point; }
    /// Converts a direction from world coordinates to the critter's local ones, in which +x is
    /// forward, +y is left and +z is up.
    cVector globalToLocalDirection(const cVector& v) const;
    /// Converts a direction from the critter's local coordinates (+x forward, +y left, +z up) to
    /// world coordinates.
    cVector localToGlobalDirection(const cVector& v) const { return _attitude.timesDirection(v); }
    /// The attitude matrix, interpolated for drawing a frame between two ticks. `blend` runs from
    /// 0, the previous tick, to 1, this one.
    cMatrix attitudeBetweenTicks(Real blend) const;

    // Body.
    /// The critter's radius, in world units, which is that of its sprite.
    Real radius() const { return _psprite ? _psprite->radius() : 0; }
    /// Resizes the critter's sprite to this radius, in world units, and recomputes its mass. A
    /// negative radius counts as 0. Call it after setSprite, which replaces the radius.
    void setRadius(Real radius);
    /// Sets how thick the critter is drawn along z in a 3D view, in world units. It applies to the
    /// current sprite and to any later one. The default is 0.3.
    void setPrismDz(Real depth);
    /// The thickness along z, in world units, that setSprite gives to a new sprite. See setPrismDz.
    Real defaultprismdz() const { return _defaultprismdz; }
    /// The critter's mass, which is always above 0. To change it, use setDensity or setRadius.
    Real mass() const { return _mass; }
    /// The critter's mass divided by the cube of its radius. The default is 1.
    Real density() const { return _density; }
    /// Sets the critter's density, and recomputes its mass as density times radius cubed. The
    /// default is 1.
    void setDensity(Real density);
    /// Recomputes the mass as density times radius cubed. setRadius, setDensity and setSprite call
    /// it for you.
    void fixMass();
    /// Whether the critter is a cCritterWall or a pop::Level, or of a class derived from one of
    /// those.
    bool isWall() const { return _iswall; }
    /// Whether the critter is drawn. The default is TRUE.
    BOOL visible() const { return _visible; }
    /// Shows or hides the critter. An invisible critter still moves and collides.
    void setVisible(BOOL visible) { _visible = visible; }
    /// Whether a ray hits the 3D shape of the critter's sprite, even an invisible one. If so, and
    /// `outDistance` is not null, that is set to the distance along the ray.
    bool intersectRay(const OkRay& ray, Real* outDistance) const;
    /// Returns the colour that the view shows at a point in the world.
    virtual COLORREF sniff(const cVector& point, CPopView* pview);

    // Boxes and ground.
    /// Makes the critter collide as an upright box of this size, in world units, instead of as a
    /// ball. A box slides along walls, levels and other boxes, however fast it goes, and does not
    /// bounce. It pushes other boxes, and slows to rest on the ground unless something drives it.
    /// Its maxspeed does not limit its falling. A depth of 0 means the same as the width. The
    /// sprite keeps its size, and no longer turns to face the way that it moves.
    void setBox(Real width, Real height, Real depth = 0);
    /// Whether the critter is standing on a surface that is within 50 degrees of horizontal. Its
    /// own cForceGravity decides which way is down.
    BOOL onGround() const { return !groundNormal().isZero(); }
    /// The critter, such as a wall or a level, that this one is standing on. It is null if this one
    /// is in the air, or is standing on the edge of the world.
    cCritter* pground() const;
    /// The unit vector that is perpendicular to the ground under the critter, and points out of it.
    /// It is the zero vector while the critter is in the air.
    cVector groundNormal() const;
    /// The velocity, in units/s, at which moving ground is carrying the critter. While the critter
    /// stands there, its own velocity() is relative to this.
    cVector groundVelocity() const;
    /// Lets a critter that has called setBox fall through the one-way floor that it is standing on.
    /// On other ground it does nothing.
    void dropThrough();

    // Collision. In a wrapping world, critters also touch across its edges.
    /// Whether the critter bumps into other critters. The default is TRUE. See setSolid.
    BOOL solid() const { return _solid; }
    /// FALSE lets other critters, and the built-in bullets, pass through this one. It pushes
    /// nothing and is pushed by nothing, but onTouch is still called on both. Use it for a pickup
    /// or a trigger.
    void setSolid(BOOL solid) { _solid = solid; }
    /// Decides whose collide is called for this pair. Returns cCollider::COLLIDEASCALLER for this
    /// critter's, COLLIDEASARG for the other's, COLLIDEEITHERWAY, or DONTCOLLIDE for neither. The
    /// base version compares their priorities, and gives DONTCOLLIDE if both are fixed.
    virtual int collidesWith(cCritter* pother);
    /// The critter's collision priority. Of two critters, only the one with the higher priority has
    /// its collide called. The default is cCollider::CP_CRITTER.
    Real collidePriority() const { return _collidepriority; }
    /// Sets the collision priority. Of two critters, only the one with the higher priority has its
    /// collide called. To react to the player in collide, use `cCollider::CP_PLAYER + 1`. The
    /// default is cCollider::CP_CRITTER.
    void setCollidePriority(Real priority) { _collidepriority = notNan(priority, "priority"); }
    /// Speeds up collisions, by promising that collide does nothing while the gap to the other
    /// critter is over `margin` world units. Without this, a subclass that overrides collide,
    /// collidesWith or touch is tested against every other critter in every tick.
    void setCollideReach(Real margin);
    /// TRUE turns on continuous collision detection, so that a small, fast critter hits what it
    /// would otherwise pass through between two ticks. The default is FALSE, but TRUE for bullets.
    void setSwept(BOOL swept) { _swept = swept; }
    /// The fraction (0 to 1) of its speed that the critter keeps in a bounce. The default is 1.
    Real bounciness() const { return _bounciness; }
    /// Sets the fraction (0 to 1) of its speed that the critter keeps in a bounce. The default is
    /// 1.
    void setBounciness(Real bounciness) {
        _bounciness = notNan(CLAMP(bounciness, 0, 1), "bounciness");
    }
    /// Whether the critter absorbs collisions, so that other critters do not change its velocity.
    BOOL absorberflag() const { return _absorberflag; }
    /// TRUE makes the critter absorb collisions, so that other critters do not change its velocity.
    /// It also sets the bounciness: to 0 for TRUE, and to 1 for FALSE, the default.
    void setAbsorberflag(BOOL absorber);
    /// The distance between the two critters' centres. It is never measured across the edge of a
    /// wrapping world; for that, use wrappedOffsetTo.
    Real distanceTo(const cCritter* pother) const;
    /// The distance from the critter's centre to a point.
    Real distanceTo(const cVector& point) const { return _position.distanceTo(point); }
    /// The distance from the critter's centre to a line.
    Real distanceTo(const cLine& line) const { return line.distanceTo(_position); }
    /// The unit vector from this critter toward `pother`. It never points across the edge of a
    /// wrapping world; for that, use wrappedOffsetTo.
    virtual cVector directionTo(cCritter* pother);
    /// Returns the results of distanceTo and directionTo together.
    cDistanceAndDirection distanceAndDirectionTo(cCritter* pother);
    /// The shortest vector from this critter to `pother`. If both wrap, it may cross the edge of
    /// the world.
    cVector wrappedOffsetTo(const cCritter* pother) const;
    /// Whether this critter overlaps `pother`. If either has called setBox, being in contact is
    /// enough.
    virtual BOOL touch(cCritter* pother);
    /// Whether the point is inside the critter's collision ball, or its box if setBox was called.
    virtual BOOL touch(const cVector& point);
    /// Whether the line passes within the critter's radius of its centre.
    virtual BOOL touch(const cLine& line) { return distanceTo(line) < radius(); }
    /// Whether the collision ball of `pother` is completely inside this critter's.
    virtual BOOL contains(cCritter* pother);

    // Riders.
    /// Makes `prider` ride on this critter, from where it is now. A rider moves and turns with its
    /// carrier, and the two never collide. If it was riding another critter, it leaves that one.
    /// Both must be in the same game.
    void addRider(cCritter* prider, pop::Riding riding = pop::Riding::seated);
    /// Makes `prider` ride on this critter, and moves it to `offset`, which is in millimetres and
    /// tenths of a degree. A rider moves and turns with its carrier, and the two never collide.
    void addRider(cCritter* prider, pop::Riding riding, const pop::RiderOffset& offset);
    /// Lets `prider` off this critter. It does nothing if `prider` is not riding on this one.
    void removeRider(cCritter* prider);
    /// The critter that this one is riding on, or null if it is not riding.
    cCritter* pcarrier() const;
    /// Whether the critter rides seated or standing, or std::nullopt if it is not riding.
    std::optional<pop::Riding> riding() const;
    /// The critters that ride directly on this one. Their own riders are not included.
    std::vector<cCritter*> riders() const;
    /// Whether `pother` rides on this critter, either directly or on one of its riders.
    bool carries(const cCritter* pother) const;
    /// The pop::UpFrame of the critter's game, which says which way is up in that world.
    pop::UpFrame upFrame() const;

    // Health, score and age.
    /// The critter's health points, which are never below 0. The default is 1.
    int health() const { return checkedSelf()._health; }
    /// Sets the critter's health. Setting 0 does not kill it; for that, call damage or die. A value
    /// that is set before its first tick, as in its constructor, is also the health that reset and
    /// respawn give it.
    void setHealth(int health);
    /// Adds `change`, which may be negative, to the health. Unlike damage, it never kills the
    /// critter.
    void addHealth(int change);
    /// Subtracts `hitstrength` from the health, and calls die if none is left. It does nothing
    /// while shield() or recentlyDamaged() is TRUE. Returns the critter's value() if this kills it,
    /// and otherwise 0.
    virtual int damage(int hitstrength);
    /// Whether the critter was damaged in the last SAFEWAIT seconds (0.3 by default). During that
    /// time it cannot be damaged again.
    BOOL recentlyDamaged() const { return _age - _lasthit_age < SAFEWAIT; }
    /// Whether the critter is shielded from all damage. The default is FALSE.
    BOOL shield() const { return _shieldflag; }
    /// TRUE shields the critter, so that calls of damage do nothing. The default is FALSE.
    void setShield(BOOL shielded) { _shieldflag = shielded; }
    /// The points that are scored for killing this critter. The default is 1.
    int value() const { return _value; }
    /// Sets the points that are scored for killing this critter. The default is 1.
    void setValue(int value) { _value = value; }
    /// The points that this critter has scored.
    int score() const { return _score; }
    /// Adds to the critter's score. If that reaches a new multiple of the step given to
    /// setNewlevelscorestep, the critter also gains the health given to setNewlevelreward.
    virtual void addScore(int points);
    /// Rewards the critter each time that its score reaches a multiple of `step`. The default, 0,
    /// means never. Set the reward with setNewlevelreward.
    void setNewlevelscorestep(int step) { _newlevelscorestep = step; }
    /// Sets the health that the critter gains each time that its score reaches a multiple of the
    /// step given to setNewlevelscorestep. The default is 0.
    void setNewlevelreward(int health) { _newlevelreward = health; }
    /// The critter's age, in seconds of game time.
    Real age() const { return _age; }
    /// Sets the critter's age, in seconds. It also ends the short time after a hit in which the
    /// critter cannot be damaged.
    virtual void setAge(Real age);
    /// Whether the critter dies when its age passes fixedlifetime(). The default is FALSE.
    BOOL usefixedlifetime() const { return _usefixedlifetime; }
    /// TRUE makes the critter die when its age passes fixedlifetime(). The default is FALSE.
    void setUseFixedLifetime(BOOL use) { _usefixedlifetime = use; }
    /// The age, in seconds, at which the critter dies if `setUseFixedLifetime(TRUE)` was called.
    /// The default is 3.
    Real fixedlifetime() const { return _fixedlifetime; }
    /// Sets the age, in seconds, at which the critter dies. It has no effect unless you also call
    /// `setUseFixedLifetime(TRUE)`. The default is 3.
    void setFixedLifetime(Real seconds) { _fixedlifetime = notNan(seconds, "lifetime"); }
    /// Called when damage takes the critter's health to 0. The base version calls delete_me.
    /// Override it to add an explosion or a sound.
    virtual void die() { delete_me(); }
    /// Called, instead of die, when the critter's fixed lifetime is over. The base version calls
    /// delete_me.
    virtual void dieOfOldAge() { delete_me(); }
    /// Puts the critter at the origin, at rest, with an age and a score of 0 and its starting
    /// health.
    virtual void reset();
    /// Calls reset, but keeps the critter's score.
    void respawn();

    // Requests. The game queues them, and carries them out together after each tick's collisions.
    /// Asks the game to delete the critter after this tick's collisions. Its health becomes 0 at
    /// once. The player is never deleted in this way.
    virtual void delete_me();
    /// Adds the critter to a game's list of critters, which takes ownership and deletes it later.
    /// You probably want cGame::add, which also gives it the game's border and wrapflag.
    void add_me(cBiota* pbiota, BOOL immediateadd = FALSE);
    /// Queues a request, such as "move_to_front", for the game to carry out after this tick's
    /// collisions. cBiota::addServiceRequest lists the requests.
    void makeServiceRequest(const CString& request);
    /// Asks the game to add a copy of this critter beside it, after this tick's collisions.
    void replicate() { makeServiceRequest("replicate"); }
    /// Asks the game to turn every other critter of the same class into a copy of this one, with a
    /// mutated sprite. Each keeps its position and velocity. To add a critter, use replicate or
    /// `new`.
    void spawn() { makeServiceRequest("spawn"); }
    /// Asks the game to randomize this critter's velocity and sprite, after this tick's collisions.
    void zap() { makeServiceRequest("zap"); }

    // Random changes.
    /// Moves the critter to a random position in its movebox, which is normally the whole world.
    void randomizePosition() { randomizePosition(_movebox); }
    /// Moves the critter to a random position in `box`.
    void randomizePosition(const cRealBox& box) { moveTo(box.randomVector()); }
    /// Moves the critter to a random position near an edge of its movebox, unless it is near one
    /// already. `percent` says how near, as a fraction (not a percentage) of the movebox's shortest
    /// side. The default is 0.15.
    void moveToMoveboxEdge(Real percent = NEAREDGEPERCENT);
    /// Gives the critter a random radius between `lo` and `hi`.
    void randomizeRadius(Real lo, Real hi);
    /// Gives the critter a random direction, and a random speed between MINSPEED and its maxspeed.
    void randomizeVelocity() { randomizeVelocity(MINSPEED, _maxspeed); }
    /// Gives the critter a random direction, and this speed in units/s.
    void randomizeVelocity(Real speed) { randomizeVelocity(speed, speed); }
    /// Gives the critter a random direction, and a random speed between `lo` and `hi` units/s.
    /// `force2D` keeps the direction in the xy plane, even in a 3D world.
    void randomizeVelocity(Real lo, Real hi, BOOL force2D = FALSE);
    /// Gives the critter a random spin of between `lo` and `hi` radians/s. The axis is z in a 2D
    /// world, and random in a 3D one. It has no effect until you call
    /// setAttitudeToMotionLock(FALSE).
    void randomizeSpin(Real lo, Real hi);
    /// Randomly changes the properties that the MF_ flags name, as in
    /// `mutate(MF_VELOCITY | cSprite::MF_RADIUS, 0.5f)`. `strength`, from 0 to 1, says how much the
    /// sprite's properties change.
    virtual void mutate(int mutationflags, Real strength);
    /// Randomly changes the properties that the MF_ flags name, using mutationStrength() as the
    /// strength.
    void mutate(int mutationflags) { mutate(mutationflags, _mutationstrength); }
    /// Randomly changes the properties that the MF_ flags name. It is mutate with a strength of 1.
    void randomize(int mutationflags) { mutate(mutationflags, 1); }
    /// The strength, from 0 to 1, that mutate uses when it is not given one. The default is 0.6.
    Real mutationStrength() const { return _mutationstrength; }
    /// Sets the strength, from 0 to 1, that mutate uses when it is not given one. The default is
    /// 0.6.
    void setMutationStrength(Real strength) {
        _mutationstrength = notNan(strength, "mutation strength");
    }
    /// Random bits that were chosen when the critter was made. Test one of them to make critters of
    /// the same class behave differently.
    UINT personality() const { return _personality; }

    /// Draws a ring round the critter, whose radius is `ratio` times the critter's.
    virtual void drawHighlight(cGraphics* pgraphics, Real ratio);
    /// Plays a built-in sound, such as "Pop" or "Bonk", or a file in the assets folder. Several
    /// sounds can play at once.
    static void playSound(const CString& name);
    /// Plays a sound with a volume, a pitch or a pan, as in
    /// `playSound("boom.wav", {.volume = 0.5f, .pitch = 1.2f, .pan = -1})`.
    static void playSound(const CString& name, const pop::SoundOptions& options);
    /// Stops every sound that is playing, except the music.
    static void stopSound() { playSound(""); }
    /// Plays a music file from the assets folder in a loop, until it is stopped or replaced.
    static void playMusic(const CString& filename);
    /// Plays a music file in a loop, with a fade. Any other music fades out over `fadeSeconds`, and
    /// then this fades in over the same time.
    static void playMusic(const CString& filename, Real fadeSeconds);
    /// Stops the music that playMusic started.
    static void stopMusic() { playMusic(""); }
    /// Fades the music out over `fadeSeconds`.
    static void stopMusic(Real fadeSeconds) { playMusic("", fadeSeconds); }

    // The fields are ordered so that each phase of a tick touches few cache lines. First come those
    // that most phases read, then those that animate and move read, and then the rest.
private:
    /// Whether it has teleported or wrapped in this tick.
    bool _jumped = false;
    bool _visible = true;
    bool _swept = false;
    bool _solid = true;
    /// Whether this is only a marker in a deleted critter's memory, which detects stale pointers.
    bool _istombstone : 1 = false;
    bool _iswall : 1 = false;
    bool _builtin : 1 = false;
    bool _overridescollide : 1 = false;
    /// Whether its class overrides collide, or a related method such as collidesWith or touch.
    bool _overridescollision : 1 = false;
    bool _overridestouch : 1 = false;
    // Whether its class leaves the methods of each of these phases without an override.
    bool _plainlisten : 1 = false;
    bool _plainmove : 1 = false;
    bool _plainupdate : 1 = false;
    bool _plainanimate : 1 = false;
    bool _radiusisnew : 1 = false; ///< setRadius has been called, and its first tick is not over
    /// Whether setSprite was called while _radiusisnew was set, and so replaced that radius.
    bool _radiuslost : 1 = false;
    // Whether cCritter's own feellistener, update and animate have ever run.
    bool _listened : 1 = false;
    bool _updated : 1 = false;
    bool _animated : 1 = false;
    bool _isbox : 1 = false;
    bool _ballstands : 1 = false; ///< it is a ball that met ground in the last collisions
    /// Whether setVelocity has been called since feellistener last began.
    bool _velocityset : 1 = false;
    bool _steered : 1 = false;                   ///< its listener set its velocity in this tick
    const std::type_info* _classified = nullptr; ///< the class that the flags above describe
    std::optional<Real> _collidereach;

protected:
    pop::Owned<cSprite> _psprite;
    cVector _oldposition;
    Real _collidepriority = cCollider::CP_CRITTER;
    int _wrapflag = STARTWRAPFLAG;
    BOOL _usefixedlifetime = FALSE;
    BOOL _fixedflag = FALSE;
    cVector _position;
    /// The velocity, in units/s. Each move recomputes _speed and _tangent from it.
    cVector _velocity;
    cVector _acceleration;
    pop::OwnedArray<cForce> _forcearray;
    cVector _binormal{0, 0, 1};
    Real _speed = 0;
    cMatrix _attitude;

private:
    struct Pose {
        cVector position;
        cVector tangent;
        cVector normal;
    };
    /// The pose at the start of this tick. It is used only to interpolate frames.
    std::optional<Pose> _lastpose;

protected:
    BOOL _attitudetomotionlock = TRUE;
    Real _mintwitchthresholdspeed = MINTWITCHTHRESHOLDSPEED;
    cVector _tangent{1, 0, 0};
    cVector _normal{0, 1, 0};
    Real _maxspeed = MAXSPEED;
    Real _age = 0;
    /// The BOX_ bits of the movebox edges that the last move or moveTo hit, or BOX_INSIDE for none.
    int _outcode = BOX_INSIDE;
    cRealBox _movebox;

private:
    /// The speed that Popkit last gave it. A higher one was set by the game's code, and gets a
    /// warning if maxspeed cuts it.
    Real _expectedspeed = 0;
    std::optional<cVector> _movedto; ///< where move left it, unless it has jumped or wrapped since
    std::shared_ptr<pop::Ride> _pride;
    int _id = 0;
    std::shared_ptr<const pop::Controls> _pcontrols;

protected:
    pop::Owned<cListener> _plistener;
    pop::Ref<cBiota> _pownerbiota;
    Real _mass = 1;
    Real _bounciness = 1;
    cSpin _spin;
    BOOL _absorberflag = FALSE;
    Real _fixedlifetime = FIXEDLIFETIME;
    Real _maxspeedstandard = MAXSPEED;
    Real _listeneracceleration = LISTENERACCELERATION;
    Real _density = DENSITY;
    Real _defaultprismdz = cSprite::CRITTERPRISMDZ;
    cRealBox _dragbox;
    int _health = STARTHEALTH;
    int _value = 1;
    int _score = 0;
    int _newlevelscorestep = 0;
    int _newlevelreward = 0;
    BOOL _shieldflag = FALSE;
    Real _lasthit_age = -SAFEWAIT;
    UINT _personality;
    Real _mutationstrength = MUTATIONSTRENGTH;
    pop::FieldRef<cCritter> _ptarget{pop::WatchedBy{this}};

private:
    friend class cBiota;
    friend class cCritterArmedPlayer;
    friend class pop::CritterAccess;
    friend class pop::CritterChecks;
    friend class pop::Prefetch;
    friend class pop::QuickTurns;
    friend class pop::Riders;

    struct Tombstone {};
    cCritter(Tombstone, const std::type_info& type, int id, const cVector& position);
    void destroyInBlock(void* block) override;
    /// Returns this critter, after a warning if it is being used through a stale raw pointer.
    const cCritter& checkedSelf() const {
        if (_istombstone) [[unlikely]]
            warnOfStalePointer();
        return *this;
    }
    void warnOfStalePointer() const;
    bool isOwned() const { return _owner != nullptr; }
    /// Warns if the call that is about to change it comes from drawing, or by a stale pointer.
    void checkChange(const char* method) const;
    template <class Use> static void forEachSavedField(Use use);
    /// Whether its class overrides a method, other than cCritter's own, that collide calls.
    virtual bool overridesCollisionHelper() const { return false; }

    void referenceLost() override { setTarget(nullptr); }
    virtual Real boundingRadius() const { return _isbox ? halfDiagonal() : radius(); }
    /// For a wall, returns half of its length, thickness and height. For other critters, it is
    /// zero.
    virtual cVector halfSizeOfSlab() const { return {}; }
    /// Appends the convex pieces, in or near the region, that a box cannot enter.
    virtual void gatherSolids(const pop::Bounds& region, std::vector<pop::Solid>& solids) const;
    /// The distance along the ray to its sprite, as a 2D or a 3D view would draw that.
    virtual std::optional<Real> distanceAlong(const OkRay& ray, bool in3D) const;
    /// Which part of it a ball hits: 0 for a face, 1 for a face that the ball has reached round a
    /// corner, and 2 for the corner itself.
    virtual int cornerRank(const cCritter& /*ball*/) const { return 0; }
    /// The distance from its surface to the other critter's centre.
    virtual Real distanceFromSurface(const cCritter& other) const {
        return wrappedOffsetTo(&other).magnitude() - radius();
    }
    /// The fraction (0 to 1) of `travel` at which a ball first touches this critter, if it does.
    /// The ball starts at `offset` from this critter's centre.
    virtual std::optional<Real> firstContact(const cVector& offset, const cVector& travel,
                                             Real ballradius) const;
    Real notNan(Real value, const char* name) const {
        if (std::isnan(value)) failBadNumber(value, name);
        return value;
    }
    [[noreturn]] void failBadNumber(Real value, const char* name) const;
    void followVelocity();
    void turnMotion(const cSpin& spin);
    void limitSpeed(const cVector& velocitybefore);
    int wrapPosition();
    void bounceOff(cCritter& other, const cVector& toward);
    void pushApart(cCritter& other, const cVector& toward, Real overlap, Real myshare);
    cVector offsetAcrossEdges(const cCritter& other) const;
    void fixDeepFrame();
    void reportMove() const;
    pop::Body& body();
    Real halfDiagonal() const;
    void planBoxMove(Real dt);
    void noteBoxMove(const cVector& from, bool continuous);
    int clampBox(const cRealBox& room);

    std::unique_ptr<pop::Body> _pbody; ///< null until it has a box, or has stood on something
    int _firsthealth = 0;              ///< 0 unless setHealth was called before its first tick
    /// Its slot in the biota's list, or -1.
    int _slot = -1;
    bool _dying = false;
};
