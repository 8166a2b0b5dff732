// Everything that moves is a critter. The methods' bodies are in the folder `critter`, one file to
// a job.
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

/// A critter has two frames. Its *motion* (tangent, normal, binormal) points where it is going.
/// Its *attitude* points where it faces, and is what is drawn. While the two are locked, which is
/// the default, it faces the way it goes.
class cCritter : public pop::Managed {
    DECLARE_SERIAL(cCritter)
public:
    static constexpr int BOUNCE = 0, WRAP = 1, CLAMP = 2; ///< what happens at the movebox's edge
    static constexpr int MF_NUDGE = 1, MF_POSITION = 2, MF_VELOCITY = 4, MF_ALL = 6;
    static constexpr Real INFINITEDENSITY = 1000;
    // Defaults for new critters. Each game has its own copy of these.
    static inline Real MINSPEED = 0.5f, MAXSPEED = 3, MINRADIUS = 0.3f, MAXRADIUS = 0.8f,
                       BULLETRADIUS = 0.125f, PLAYERRADIUS = 0.4f, DENSITY = 1,
                       LISTENERACCELERATION = 10, SAFEWAIT = 0.3f, FIXEDLIFETIME = 3,
                       MUTATIONSTRENGTH = 0.6f, NEAREDGEPERCENT = 0.15f,
                       MINTWITCHTHRESHOLDSPEED = 0;
    static inline int STARTHEALTH = 1, STARTWRAPFLAG = WRAP;

    /// Given a game, the critter belongs to it at once, and joins in at the next request pass.
    explicit cCritter(cGame* pownergame = nullptr);
    ~cCritter() override;
    cCritter(const cCritter&) = delete;
    cCritter& operator=(const cCritter&) = delete;
    /// Clones the sprite and forces, shares the target, and leaves the listener alone.
    virtual void copy(cCritter* pcritter);
    /// The twin is not yet in the game: the caller owns it, or passes it to cGame::add.
    cCritter* clone() { return pop::cloneOf(*this); }

    /// An override calls this first, and then transfers its own fields, pointers included.
    void Serialize(CArchive& ar) override;
    /// Called once the whole game has been loaded.
    virtual void fixPointerRefs() {}
    /// Called once, when a map has made this critter, put it in its place and set its fields.
    virtual void onPlaced() {}

    // One tick, in order. An override should call the base.
    virtual void feellistener(Real dt); ///< calls its listener's listen
    int move(Real dt);                  ///< returns the outcode of the edges that it met
    /// The part of move that changes the position, and bounces, wraps or clamps.
    virtual void addvelocityandcheckedges(Real dt);
    /// Feels its forces, and dies if its lifetime is over. Put a critter's own rules here.
    virtual void update(CPopView* pactiveview, Real dt);
    virtual void feelforce(); ///< sets the acceleration to the sum of its forces, over its mass
    /// Bounces the two apart, and returns TRUE, if they touch. Of two critters, only the one with
    /// the higher priority has it called. To react to a touch, override onTouch instead.
    virtual BOOL collide(cCritter* pother);
    /// Called once a tick on both critters of each pair that touched or bounced, whatever their
    /// priorities, after all the bounces. The base does nothing.
    virtual void onTouch(cCritter* /*pother*/) {}
    virtual void animate(Real dt); ///< updates its attitude, and animates its sprite
    /// Draws its sprite in its place. It must not change the game.
    virtual void draw(cGraphics* pgraphics, int drawflags = 0);

    // Its game and its parts. A setter adopts what `new` made, and deletes what it replaces.
    virtual cGame* pgame() const;  ///< null if it has none
    cBiota* pownerbiota() const;   ///< null if it has no game
    cCritter* pplayer() const;     ///< its game's player, or null
    int id() const { return _id; } ///< never used again in its game; 0 until it has one
    virtual BOOL in3DWorld();      ///< whether its world has depth
    /// Never null.
    cListener* plistener() { return _plistener ? _plistener : (_plistener = new cListener); }
    void setListener(cListener* plistener); ///< adopts the listener, and calls its install
    /// Takes the listener from its unique_ptr.
    void setListener(std::unique_ptr<cListener> listener) { setListener(listener.release()); }
    /// Gives it one player's share of the keys, as in `setControls(pop::Controls::wasd())`.
    void setControls(const pop::Controls& controls);
    /// Null if it has been given none.
    const pop::Controls* pcontrols() const { return _pcontrols.get(); }
    cSprite* psprite();               ///< never null
    void setSprite(cSprite* psprite); ///< adopts the sprite, whose radius becomes the critter's
    /// Takes the sprite from its unique_ptr.
    void setSprite(std::unique_ptr<cSprite> sprite) { setSprite(sprite.release()); }
    /// Its forces, in the order added.
    pop::OwnedArray<cForce>* pforcearray() { return &_forcearray; }
    void addForce(cForce* pforce); ///< adopts the force, which acts in every tick from then on
    /// Takes the force from its unique_ptr.
    void addForce(std::unique_ptr<cForce> force) { addForce(force.release()); }
    void clearForcearray() { _forcearray.RemoveAll(); } ///< deletes its forces
    void copyForcearray(cCritter* pcritter); ///< replaces its forces with clones of the other's
    /// Adds clones of the other's gravity, drag and the like.
    virtual void copyPhysicsForces(cCritter* pcritter);
    cCritter* ptarget() const { return _ptarget; } ///< null if it has none, or that has died
    /// Called with null when the target dies.
    virtual void setTarget(cCritter* ptarget) { _ptarget = ptarget; }
    /// Drops the other critter as a target, and deletes any force on it. A death does this itself.
    void removeReferencesTo(cCritter* pother);

    // Place.
    cVector position() const { return checkedSelf()._position; } ///< of its centre
    cVector oldposition() const { return _oldposition; }         ///< before this tick's move
    /// A jump, unless it is continuous: then walls can block it, and frames show it gliding.
    virtual int moveTo(const cVector& position, BOOL treatascontinuousmotion = FALSE);
    /// Jumps along z.
    virtual int moveToZ(Real z) { return moveTo({_position.x(), _position.y(), z}); }
    /// Glides that share of the way there.
    virtual int moveToProportional(const cVector& position, Real proportion);
    /// Moves it inside its dragbox, with the velocity that the move takes.
    virtual int dragTo(const cVector& position, Real dt);
    virtual BOOL draggable() { return TRUE; }       ///< whether the Drag cursor may carry it
    virtual int clamp() { return clamp(_movebox); } ///< puts it inside its movebox
    /// Puts it inside a box, and returns the faces that it met.
    virtual int clamp(const cRealBox& box);
    const cRealBox& moveBox() const { return _movebox; }     ///< where it may go
    const cRealBox& dragBox() const { return _dragbox; }     ///< where it may be dragged
    int setMoveBox(const cRealBox& box);                     ///< also puts it inside
    void setDragBox(const cRealBox& box) { _dragbox = box; } ///< it starts as the border
    cRealBox realBox() const;                     ///< the box that just holds the critter
    int wrapflag() const { return _wrapflag; }    ///< BOUNCE, WRAP or CLAMP
    virtual void setWrapflag(int wrapflag);       ///< chooses what happens at the edge
    BOOL fixedflag() const { return _fixedflag; } ///< whether it stays put
    /// Neither velocity nor a bump moves a fixed critter.
    void setFixedflag(BOOL fixed) { _fixedflag = fixed; }

    // Motion. Speeds are units a second.
    cVector velocity() const { return checkedSelf()._velocity; } ///< its speed times its tangent
    void setVelocity(const cVector& velocity); ///< move will cut it down to maxspeed
    /// A kick, all at once.
    void addVelocity(const cVector& change) { setVelocity(_velocity + change); }
    Real speed() const { return _speed; } ///< the length of its velocity
    void setSpeed(Real speed) { setVelocity(std::abs(speed) * _tangent); } ///< keeps its direction
    cVector tangent() const { return _tangent; }           ///< the unit vector of its motion
    cVector normal() const { return _normal; }             ///< to the left of that
    cVector binormal() const { return _binormal; }         ///< up from those two
    void setTangent(const cVector& direction);             ///< keeps its speed
    cVector acceleration() const { return _acceleration; } ///< what the next move will use
    /// Overrules its forces for one move.
    void setAcceleration(const cVector& acceleration) { _acceleration = acceleration; }
    void addAcceleration(const cVector& change) { _acceleration += change; } ///< for one tick
    Real maxspeed() const { return _maxspeed; }                              ///< its limit now
    Real maxspeedstandard() const { return _maxspeedstandard; }              ///< its usual limit
    void setMaxspeed(Real speed) {
        _maxspeed = _maxspeedstandard = notNan(speed, "maxspeed");
    } ///< sets both limits
    void setTempMaxspeed(Real speed) {
        _maxspeed = notNan(speed, "maxspeed");
    }                                                         ///< lasts until restoreMaxspeed
    void restoreMaxspeed() { _maxspeed = _maxspeedstandard; } ///< goes back to the usual limit
    /// How hard the stock listeners push it.
    Real listeneracceleration() const { return _listeneracceleration; }
    /// Units a second, gained in each second.
    void setListenerAcceleration(Real acceleration) {
        _listeneracceleration = notNan(acceleration, "listener acceleration");
    }
    void yaw(Real angle) { turnMotion({angle, _binormal}); } ///< to the left
    void pitch(Real angle) { turnMotion({angle, _normal}); } ///< nose down
    void roll(Real angle) { turnMotion({angle, _tangent}); } ///< right side down
    void rotate(const cSpin& spin); ///< turns the motion about an axis of the world
    void fixNormalAndBinormal();    ///< brings them round to suit a new tangent
    void orthonormalize();          ///< makes the motion's three axes unit and square

    // Attitude.
    cMatrix attitude() const; ///< from its own frame to the world
    cVector attitudeTangent() const { return _attitude.column(0); }  ///< the way that it faces
    cVector attitudeNormal() const { return _attitude.column(1); }   ///< to its left
    cVector attitudeBinormal() const { return _attitude.column(2); } ///< out of its top
    void setAttitude(const cMatrix& attitude);                       ///< keeps the position
    void resetAttitude() { setAttitude({}); } ///< makes it face +x, with +z on top
    /// Turns it the shortest way to face along a direction.
    void setAttitudeTangent(const cVector& direction);
    void rotateAttitude(Real angle) { rotateAttitude(cSpin(angle)); } ///< about its own binormal
    void rotateAttitude(const cSpin& spin); ///< the axis is in the critter's own frame
    /// Faces a point. It returns FALSE if it is there.
    BOOL lookAt(const cVector& point);
    /// Turns that share of the way toward a point.
    BOOL lookAtProportional(const cVector& point, Real proportion);
    /// Whether it faces the way that it goes.
    BOOL attitudetomotionlock() const { return _attitudetomotionlock; }
    /// Turn it off for a critter that spins or drifts.
    void setAttitudeToMotionLock(BOOL locked) { _attitudetomotionlock = locked; }
    cSpin spin() const { return _spin; } ///< how its attitude turns in each second
    void setSpin(const cVector& spinvector) { _spin = spinvector; } ///< needs the lock off
    /// Radians a second about an axis. It needs the lock off.
    void setSpin(Real angle, const cVector& axis = cVector::ZAXIS) { _spin = {angle, axis}; }
    /// Follows the motion if it is locked to that, and otherwise spins.
    void updateAttitude(Real dt, BOOL forceattitudeupdate = FALSE);
    void copyMotionMatrixToAttitudeMatrix(); ///< makes it face the way that it goes
    void copyAttitudeMatrixToMotionMatrix(); ///< makes it go the way that it faces
    /// Below this speed, a locked critter does not turn.
    Real minTwitchThresholdSpeed() const { return _mintwitchthresholdspeed; }
    /// Raise it if a resting critter jitters.
    void setMinTwitchThresholdSpeed(Real speed) {
        _mintwitchthresholdspeed = notNan(speed, "threshold speed");
    }
    /// The one that it lies flat in.
    cPlane plane() const { return {_position, attitudeBinormal()}; }
    /// A point of the world, in its own frame.
    cVector globalToLocalPosition(const cVector& point) const {
        return attitude().inverse() * point;
    }
    /// A point of its own frame, in the world.
    cVector localToGlobalPosition(const cVector& point) const { return attitude() * point; }
    /// A direction of the world, in its own frame.
    cVector globalToLocalDirection(const cVector& v) const;
    /// A direction of its own frame, in the world.
    cVector localToGlobalDirection(const cVector& v) const { return _attitude.timesDirection(v); }
    /// The attitude for a frame that is `blend` of the way from the previous tick to this one.
    cMatrix attitudeBetweenTicks(Real blend) const;

    // Body.
    Real radius() const { return _psprite ? _psprite->radius() : 0; } ///< its sprite's
    /// Also changes its mass. Less than 0 counts as 0.
    void setRadius(Real radius);
    void setPrismDz(Real depth); ///< its depth in a 3D view, for this sprite and later ones
    Real defaultprismdz() const { return _defaultprismdz; } ///< the depth that setSprite gives
    Real mass() const { return _mass; }                     ///< always above 0
    Real density() const { return _density; } ///< its mass over the cube of its radius
    void setDensity(Real density);            ///< also changes its mass
    void fixMass();                           ///< density times the radius cubed
    /// Whether it is a cCritterWall or a pop::Level, or of a class derived from one of those.
    bool isWall() const { return _iswall; }
    BOOL visible() const { return _visible; } ///< whether it is drawn
    /// An invisible critter still moves and collides.
    void setVisible(BOOL visible) { _visible = visible; }
    /// Whether a ray meets its sprite's 3D shape, visible or not, and if so how far along.
    bool intersectRay(const OkRay& ray, Real* outDistance) const;
    /// The colour that the view has at a point of the world.
    virtual COLORREF sniff(const cVector& point, CPopView* pview);

    // Boxes and ground.
    /// Gives it an upright box for a body, in place of its ball. A box slides along walls, levels
    /// and other boxes, however fast it goes, and does not bounce. It pushes other boxes, and slows
    /// to rest on the ground unless something drives it. Its maxspeed does not limit its falling.
    /// A depth of 0 means the same as the width. The sprite keeps its size, and stops turning.
    void setBox(Real width, Real height, Real depth = 0);
    /// Whether it stands on a surface that is within 50 degrees of level, by its own cForceGravity.
    BOOL onGround() const { return !groundNormal().isZero(); }
    /// What it stands on. It is null in the air, and on the edge of the world.
    cCritter* pground() const;
    /// The unit vector that points straight out of its ground. It is zero in the air.
    cVector groundNormal() const;
    /// How fast its ground is carrying it. While it stands, its own velocity is relative to this.
    cVector groundVelocity() const;
    /// Lets a box fall through the one-way floor that it stands on. On other ground it does
    /// nothing.
    void dropThrough();

    // Collision. In a wrapping world, critters also touch across its edges.
    BOOL solid() const { return _solid; } ///< whether it bounces; the default is TRUE
    /// A critter that is not solid pushes nothing and is pushed by nothing, and the built-in
    /// bullets pass through it. It still gets and gives onTouch. Use it for a pickup or a trigger.
    void setSolid(BOOL solid) { _solid = solid; }
    /// Which of the two calls collide, if either: one of cCollider's constants.
    virtual int collidesWith(cCritter* pother);
    /// Of two critters, the higher calls collide.
    Real collidePriority() const { return _collidepriority; }
    /// Compare cCollider's CP_ values.
    void setCollidePriority(Real priority) { _collidepriority = notNan(priority, "priority"); }
    /// Promises that collide does nothing while the gap to the other critter is over `margin`.
    /// Without this, a subclass that overrides collide, collidesWith or touch is offered every
    /// other critter in every tick.
    void setCollideReach(Real margin);
    /// Makes a small, fast critter hit what it passes between two ticks. Bullets are swept.
    void setSwept(BOOL swept) { _swept = swept; }
    Real bounciness() const { return _bounciness; } ///< the share of its speed that a bounce leaves
    void setBounciness(Real bounciness) {
        _bounciness = notNan(CLAMP(bounciness, 0, 1), "bounciness");
    }                                                   ///< from 0 to 1
    BOOL absorberflag() const { return _absorberflag; } ///< whether bumps leave its velocity alone
    void setAbsorberflag(BOOL absorber);                ///< also sets its bounciness, to 0 or 1
    /// Between their centres, and never across an edge.
    Real distanceTo(const cCritter* pother) const;
    /// From its centre to a point.
    Real distanceTo(const cVector& point) const { return _position.distanceTo(point); }
    /// From its centre to a line.
    Real distanceTo(const cLine& line) const { return line.distanceTo(_position); }
    virtual cVector directionTo(cCritter* pother); ///< a unit vector, never across an edge
    cDistanceAndDirection distanceAndDirectionTo(cCritter* pother); ///< both at once
    /// The shortest way to the other critter, which may be across the edge of a wrapping world.
    cVector wrappedOffsetTo(const cCritter* pother) const;
    virtual BOOL touch(cCritter* pother); ///< whether they overlap; a box need only be in contact
    virtual BOOL touch(const cVector& point); ///< whether the point is in its ball or box
    /// Whether the line goes through its ball.
    virtual BOOL touch(const cLine& line) { return distanceTo(line) < radius(); }
    virtual BOOL contains(cCritter* pother); ///< whether the other's ball is wholly in its own

    // Riders. One keeps its place as its carrier moves and turns, and the two never collide.
    /// It boards where it is. If it is riding already, it changes over.
    void addRider(cCritter* prider, pop::Riding riding = pop::Riding::seated);
    /// It boards at an offset.
    void addRider(cCritter* prider, pop::Riding riding, const pop::RiderOffset& offset);
    void removeRider(cCritter* prider);         ///< one that is not its rider is ignored
    cCritter* pcarrier() const;                 ///< null if it is not riding
    std::optional<pop::Riding> riding() const;  ///< nothing if it is not riding
    std::vector<cCritter*> riders() const;      ///< those that it carries directly
    bool carries(const cCritter* pother) const; ///< also by way of another rider
    pop::UpFrame upFrame() const;               ///< its game's

    // Health, score and age.
    int health() const { return checkedSelf()._health; } ///< never below 0
    /// Setting 0 does not kill it. What is set before its first tick, as in its constructor, is
    /// also the health that reset and respawn give it.
    void setHealth(int health);
    void addHealth(int change); ///< unlike damage, it never kills
    /// Returns the critter's value if this kills it, and otherwise 0.
    virtual int damage(int hitstrength);
    /// For SAFEWAIT after a hit, it takes no other.
    BOOL recentlyDamaged() const { return _age - _lasthit_age < SAFEWAIT; }
    BOOL shield() const { return _shieldflag; }               ///< whether it is safe from damage
    void setShield(BOOL shielded) { _shieldflag = shielded; } ///< a shield stops all damage
    int value() const { return _value; }                      ///< the points for killing it
    void setValue(int value) { _value = value; }              ///< it starts at 1
    int score() const { return _score; }                      ///< the points that it has won
    virtual void addScore(int points); ///< passing a score step also gives the reward
    /// The points between rewards; 0 for none.
    void setNewlevelscorestep(int step) { _newlevelscorestep = step; }
    /// The health that each reward gives.
    void setNewlevelreward(int health) { _newlevelreward = health; }
    Real age() const { return _age; } ///< seconds
    virtual void setAge(Real age);    ///< also ends any safe time after a hit
    BOOL usefixedlifetime() const { return _usefixedlifetime; }     ///< whether it dies of old age
    void setUseFixedLifetime(BOOL use) { _usefixedlifetime = use; } ///< it starts off
    Real fixedlifetime() const { return _fixedlifetime; }           ///< the age at which it would
    /// It counts only with setUseFixedLifetime.
    void setFixedLifetime(Real seconds) { _fixedlifetime = notNan(seconds, "lifetime"); }
    /// Called when damage kills it. Override it for a bang.
    virtual void die() { delete_me(); }
    virtual void dieOfOldAge() { delete_me(); } ///< called when its lifetime is over
    virtual void reset(); ///< puts it at rest at the origin, with its first age, score and health
    /// A reset that keeps the score.
    void respawn();

    // Requests. The game carries them out together, after the collisions.
    virtual void delete_me(); ///< its health is 0 at once, and it goes after the collisions
    void add_me(cBiota* pbiota, BOOL immediateadd = FALSE); ///< the biota adopts it
    void makeServiceRequest(const CString& request);        ///< see cBiota::addServiceRequest
    void replicate() { makeServiceRequest("replicate"); }   ///< asks for a twin beside it
    void spawn() { makeServiceRequest("spawn"); }           ///< asks that its class be made like it
    void zap() { makeServiceRequest("zap"); }               ///< asks for a random velocity and look

    // Chance.
    void randomizePosition() { randomizePosition(_movebox); } ///< anywhere in its movebox
    /// Anywhere in a box.
    void randomizePosition(const cRealBox& box) { moveTo(box.randomVector()); }
    /// To a random place within that share of an edge.
    void moveToMoveboxEdge(Real percent = NEAREDGEPERCENT);
    void randomizeRadius(Real lo, Real hi); ///< any radius in the range
    /// Any direction, from MINSPEED to its maxspeed.
    void randomizeVelocity() { randomizeVelocity(MINSPEED, _maxspeed); }
    /// Any direction, at this speed.
    void randomizeVelocity(Real speed) { randomizeVelocity(speed, speed); }
    /// Any direction, at a speed in the range.
    void randomizeVelocity(Real lo, Real hi, BOOL force2D = FALSE);
    void randomizeSpin(Real lo, Real hi); ///< radians a second, in the range
    /// Changes what the MF_ flags name, its sprite's included, by a strength from 0 to 1.
    virtual void mutate(int mutationflags, Real strength);
    /// The same, by its own strength.
    void mutate(int mutationflags) { mutate(mutationflags, _mutationstrength); }
    void randomize(int mutationflags) { mutate(mutationflags, 1); } ///< the same, at full strength
    Real mutationStrength() const { return _mutationstrength; }     ///< from 0 to 1
    /// For the mutate that is given none.
    void setMutationStrength(Real strength) {
        _mutationstrength = notNan(strength, "mutation strength");
    }
    UINT personality() const { return _personality; } ///< random bits, drawn at birth

    /// Draws a ring round the critter, `ratio` times its radius.
    virtual void drawHighlight(cGraphics* pgraphics, Real ratio);
    /// A stock sound, such as "Pop" or "Bonk", or a file in the assets folder. Sounds mix.
    static void playSound(const CString& name);
    /// As in `playSound("boom.wav", {.volume = 0.5f, .pitch = 1.2f, .pan = -1})`.
    static void playSound(const CString& name, const pop::SoundOptions& options);
    /// Cuts off every sound but the music.
    static void stopSound() { playSound(""); }
    /// Loops a file in the assets folder, until it is stopped or replaced.
    static void playMusic(const CString& filename);
    /// Any other music fades out over `fadeSeconds`, and then this fades in over as long again.
    static void playMusic(const CString& filename, Real fadeSeconds);
    static void stopMusic() { playMusic(""); } ///< ends what playMusic began
    static void stopMusic(Real fadeSeconds) { playMusic("", fadeSeconds); } ///< fades the music out

    // The fields are in the order that lets each phase fetch few lines of the cache. First come
    // those that most phases read; then those of animate and move; then the rest.
private:
    bool _jumped = false; ///< in this tick
    bool _visible = true;
    bool _swept = false;
    bool _solid = true;
    bool _istombstone : 1 = false; ///< it only marks where a dead critter was
    bool _iswall : 1 = false;
    bool _builtin : 1 = false;
    bool _overridescollide : 1 = false;
    bool _overridescollision : 1 = false; ///< collide, or any method that goes with it
    bool _overridestouch : 1 = false;
    // Whether its class has left the methods of these phases as they are.
    bool _plainlisten : 1 = false;
    bool _plainmove : 1 = false;
    bool _plainupdate : 1 = false;
    bool _plainanimate : 1 = false;
    bool _radiusisnew : 1 = false; ///< setRadius has been called, and its first tick is not over
    bool _radiuslost : 1 = false;  ///< and setSprite has been called after that
    // Whether these methods' bases have ever run.
    bool _listened : 1 = false;
    bool _updated : 1 = false;
    bool _animated : 1 = false;
    bool _isbox : 1 = false;
    bool _ballstands : 1 = false;  ///< it is a ball that met ground in the last collisions
    bool _velocityset : 1 = false; ///< since its listener began its turn
    bool _steered : 1 = false;     ///< its listener set its velocity in this tick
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
    cVector _velocity; ///< the master: move derives _speed and _tangent from it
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
    std::optional<Pose> _lastpose; ///< as this tick began; only frames use it

protected:
    BOOL _attitudetomotionlock = TRUE;
    Real _mintwitchthresholdspeed = MINTWITCHTHRESHOLDSPEED;
    cVector _tangent{1, 0, 0};
    cVector _normal{0, 1, 0};
    Real _maxspeed = MAXSPEED;
    Real _age = 0;
    int _outcode = BOX_INSIDE; ///< the edges that the last move or moveTo met
    cRealBox _movebox;

private:
    Real _expectedspeed = 0;         ///< as the framework left it; any more was a student's doing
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
    /// For a wall, half of its length, thickness and height.
    virtual cVector halfSizeOfSlab() const { return {}; }
    /// Appends the convex pieces, in or near the region, that a box cannot enter.
    virtual void gatherSolids(const pop::Bounds& region, std::vector<pop::Solid>& solids) const;
    /// How far along the ray its sprite is, as a flat or a 3D view would draw that.
    virtual std::optional<Real> distanceAlong(const OkRay& ray, bool in3D) const;
    /// How squarely a ball meets it: 0 for a face, 1 for a face that the ball has reached round a
    /// corner, and 2 for the corner itself.
    virtual int cornerRank(const cCritter& /*ball*/) const { return 0; }
    /// From its surface to the other's centre.
    virtual Real distanceFromSurface(const cCritter& other) const {
        return wrappedOffsetTo(&other).magnitude() - radius();
    }
    /// How far along its travel, 0..1, a ball that starts at `offset` from here first touches.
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
    int _slot = -1;                    ///< in its biota's list
    bool _dying = false;
};
