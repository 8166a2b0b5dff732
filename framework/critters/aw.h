// The mover calls of the Active Worlds SDK, as a thin layer over this program's own games. There is
// no network. An `id` or a `session` is a critter's id. Lengths are millimetres, and angles are
// tenths of a degree, in the frame that has +y up.
#pragma once

class cGame;

enum : int {
    RC_SUCCESS = 0,
    RC_UNAUTHORIZED = 32,   ///< the instance is not a caretaker's
    RC_NO_CONNECTION = 439, ///< its game has gone
    RC_NOT_INITIALIZED = 444,
    RC_NO_INSTANCE = 445,
    // These are Popkit's own. With each of them, nothing has changed.
    RC_NO_SUCH_MOVER = 1001,
    RC_NO_SUCH_SESSION = 1002,
    RC_ALREADY_RIDING = 1003,
    RC_NOT_RIDING = 1004,
    RC_RIDER_CYCLE = 1005, ///< the mover would be riding on itself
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
    AW_EVENT_ENTITY_CHANGE ///< the instance that caused it is not told
};

inline constexpr int AW_ENTITY_TYPE_MOVER = 1;

enum AW_ATTRIBUTE : int {
    AW_WORLD_CARETAKER_CAPABILITY,
    AW_WORLD_AVATAR_REFRESH_RATE, ///< reports a second: 10, unless it is set; at most 15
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

/// The SDK's build number is accepted, and not used.
int aw_init(int build = 0);
/// Destroys every instance, and forgets the handlers.
void aw_term();

/// The new instance becomes the current one. `instance` may be null.
int aw_create(cGame* pgame, bool caretaker, void** instance);
int aw_destroy();
int aw_instance_set(void* instance);
void* aw_instance();

/// The handler is called by the end of the next tick, once for each instance, which is then
/// current.
int aw_event_set(AW_EVENT_ATTRIBUTE event, void (*handler)());
/// 0 with no instance.
int aw_int(AW_ATTRIBUTE attribute);
inline int aw_bool(AW_ATTRIBUTE attribute) {
    return aw_int(attribute) != 0;
}
/// Only the refresh rate can be set.
int aw_int_set(AW_ATTRIBUTE attribute, int value);
/// Simulated milliseconds.
unsigned aw_tick();

// The riders are seated.
int aw_mover_rider_add(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                       int pitch_delta);
int aw_mover_rider_change(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                          int pitch_delta);
int aw_mover_rider_delete(int id, int session);
/// A pop::Mover obeys. For any other critter, it is only announced.
int aw_mover_set_state(int id, int state, int model_num);
/// The critter glides there in one refresh period.
int aw_mover_set_position(int id, int x, int y, int z, int yaw, int pitch, int roll);
