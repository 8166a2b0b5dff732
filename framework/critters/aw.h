// The mover functions of the Active Worlds SDK, as a thin layer over this program's own games.
// There is no network. A *mover* is a critter that carries riders, and an *instance* is one
// connection to a game. An `id` or a `session` is a critter's id. Lengths are in millimetres, and
// angles are in tenths of a degree, in coordinates that have +y up.
#pragma once

class cGame;

enum : int {
    RC_SUCCESS = 0,
    /// The instance was not created as a caretaker, so it may not change the game.
    RC_UNAUTHORIZED = 32,
    /// The instance's game has been deleted, or aw_create was given a null game.
    RC_NO_CONNECTION = 439,
    RC_NOT_INITIALIZED = 444,
    RC_NO_INSTANCE = 445,
    // These codes are Popkit's own. A call that returns one of them has changed nothing.
    RC_NO_SUCH_MOVER = 1001,
    RC_NO_SUCH_SESSION = 1002,
    RC_ALREADY_RIDING = 1003,
    RC_NOT_RIDING = 1004,
    /// The call would make the mover ride on itself, directly or through other riders.
    RC_RIDER_CYCLE = 1005,
    RC_INVALID_ARGUMENT = 1006
};

enum AW_MOVER_STATE : int {
    AW_MOVER_STATE_IDLE,
    AW_MOVER_STATE_START,
    AW_MOVER_STATE_MOVE,
    AW_MOVER_STATE_PAUSE,
    AW_MOVER_STATE_CONTINUE,
    AW_MOVER_STATE_STOP,
    AW_MOVER_STATE_RESET
};

enum AW_EVENT_ATTRIBUTE : int {
    AW_EVENT_ENTITY_RIDER_ADD,
    AW_EVENT_ENTITY_RIDER_CHANGE,
    AW_EVENT_ENTITY_RIDER_DELETE,
    /// A mover's state or position was set. The instance that set it does not get this event.
    AW_EVENT_ENTITY_CHANGE
};

inline constexpr int AW_ENTITY_TYPE_MOVER = 1;

enum AW_ATTRIBUTE : int {
    AW_WORLD_CARETAKER_CAPABILITY,
    /// The number of position updates in a second. The default is 10, and the maximum is 15.
    AW_WORLD_AVATAR_REFRESH_RATE,
    // Every event sets these two.
    AW_ENTITY_TYPE,
    AW_ENTITY_ID,
    // The rider events set these.
    AW_AVATAR_SESSION,
    AW_AVATAR_DISTANCE,
    AW_AVATAR_ANGLE,
    AW_AVATAR_Y_DELTA,
    AW_AVATAR_YAW_DELTA,
    AW_AVATAR_PITCH_DELTA,
    // AW_EVENT_ENTITY_CHANGE sets the first two of these, or the other six.
    AW_ENTITY_STATE,
    AW_ENTITY_MODEL_NUM,
    AW_ENTITY_X,
    AW_ENTITY_Y,
    AW_ENTITY_Z,
    AW_ENTITY_YAW,
    AW_ENTITY_PITCH,
    AW_ENTITY_ROLL
};

/// Starts the aw_ functions, so call it before the others. The SDK's build number is ignored.
int aw_init(int build = 0);
/// Destroys every instance, and removes all the event handlers.
void aw_term();

/// Creates an instance, which is a connection to `pgame`, and makes it the current one. Only a
/// `caretaker` may change the game. Its handle is written to `instance`, unless that is null.
int aw_create(cGame* pgame, bool caretaker, void** instance);
/// Ends the current instance. Returns RC_NO_INSTANCE if there is none.
int aw_destroy();
/// Makes an instance from aw_create the current one, which the other calls then act on.
int aw_instance_set(void* instance);
/// Returns the current instance, or null if there is none.
void* aw_instance();

/// Sets the function to call for an event. It is called by the end of the next tick, once for each
/// instance, and that instance is the current one during the call.
int aw_event_set(AW_EVENT_ATTRIBUTE event, void (*handler)());
/// Returns an attribute of the current instance, or 0 if there is no current instance.
int aw_int(AW_ATTRIBUTE attribute);
/// Returns 1 if an attribute of the current instance is not 0, and otherwise 0.
inline int aw_bool(AW_ATTRIBUTE attribute) {
    return aw_int(attribute) != 0;
}
/// Sets an attribute. Only AW_WORLD_AVATAR_REFRESH_RATE can be set, and only by a caretaker.
int aw_int_set(AW_ATTRIBUTE attribute, int value);
/// Returns the simulated time, in milliseconds.
unsigned aw_tick();

/// Seats the critter `session` on the mover `id`. The other arguments are the fields of a
/// pop::RiderOffset, in millimetres and tenths of a degree.
int aw_mover_rider_add(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                       int pitch_delta);
/// Seats the critter `session` at a new offset on the mover `id`, which it is already riding.
int aw_mover_rider_change(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                          int pitch_delta);
/// Takes the critter `session` off the mover `id`.
int aw_mover_rider_delete(int id, int session);
/// Sets a pop::Mover's state to an AW_MOVER_STATE_ value, and tells the other instances. Any other
/// kind of critter does not change, but the instances are still told.
int aw_mover_set_state(int id, int state, int model_num);
/// Moves the critter smoothly to a position, in millimetres, and an orientation, in tenths of a
/// degree. The move takes 1 / AW_WORLD_AVATAR_REFRESH_RATE seconds.
int aw_mover_set_position(int id, int x, int y, int z, int yaw, int pitch, int roll);
