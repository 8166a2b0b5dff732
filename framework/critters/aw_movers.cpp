// The aw_ calls that change movers and riders.
#include "framework/critters/internal/awinstance.h"

#include "framework/critters/mover.h"

using namespace pop::aw;

namespace {

/// Checks the instance and the id, and then returns what `act` does with the mover.
template <class Act> int withMover(int id, Act act) {
    if (const int code = permission()) return code;
    cCritter* pmover = current()->biota->findById(id);
    return pmover ? act(*pmover) : RC_NO_SUCH_MOVER;
}

template <class Act> int withMoverAndRider(int id, int session, Act act) {
    return withMover(id, [&](cCritter& mover) {
        cCritter* prider = current()->biota->findById(session);
        return prider ? act(mover, *prider) : RC_NO_SUCH_SESSION;
    });
}

} // namespace

int aw_mover_rider_add(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                       int pitch_delta) {
    return withMoverAndRider(id, session, [&](cCritter& mover, cCritter& rider) {
        if (&rider == &mover || rider.carries(&mover)) return RC_RIDER_CYCLE;
        if (rider.pcarrier()) return RC_ALREADY_RIDING;
        mover.addRider(&rider, pop::Riding::seated, {dist, angle, y_delta, yaw_delta, pitch_delta});
        return RC_SUCCESS;
    });
}

int aw_mover_rider_change(int id, int session, int dist, int angle, int y_delta, int yaw_delta,
                          int pitch_delta) {
    return withMoverAndRider(id, session, [&](cCritter& mover, cCritter& rider) {
        if (rider.pcarrier() != &mover) return RC_NOT_RIDING;
        mover.addRider(&rider, pop::Riding::seated, {dist, angle, y_delta, yaw_delta, pitch_delta});
        return RC_SUCCESS;
    });
}

int aw_mover_rider_delete(int id, int session) {
    return withMoverAndRider(id, session, [](cCritter& mover, cCritter& rider) {
        if (rider.pcarrier() != &mover) return RC_NOT_RIDING;
        mover.removeRider(&rider);
        return RC_SUCCESS;
    });
}

int aw_mover_set_state(int id, int state, int model_num) {
    return withMover(id, [&](cCritter& critter) {
        if (state < AW_MOVER_STATE_IDLE || state > AW_MOVER_STATE_RESET) return RC_INVALID_ARGUMENT;
        if (auto* pmover = dynamic_cast<pop::Mover*>(&critter))
            pmover->setState(static_cast<pop::Mover::State>(state));
        tellOthers({AW_EVENT_ENTITY_CHANGE,
                    {{AW_ENTITY_TYPE, AW_ENTITY_TYPE_MOVER},
                     {AW_ENTITY_ID, id},
                     {AW_ENTITY_STATE, state},
                     {AW_ENTITY_MODEL_NUM, model_num}}});
        return RC_SUCCESS;
    });
}

int aw_mover_set_position(int id, int x, int y, int z, int yaw, int pitch, int roll) {
    return withMover(id, [&](cCritter& mover) {
        for (int* angle : {&yaw, &pitch, &roll}) *angle = pop::wrappedTenths(*angle);
        pop::World& world = current()->world();
        world.reportedMoves.start(
            mover,
            {cVector(x, y, z) / pop::millimetresPerUnit, yaw / 10.0f, pitch / 10.0f, roll / 10.0f},
            world.upFrame());
        tellOthers({AW_EVENT_ENTITY_CHANGE,
                    {{AW_ENTITY_TYPE, AW_ENTITY_TYPE_MOVER},
                     {AW_ENTITY_ID, id},
                     {AW_ENTITY_X, x},
                     {AW_ENTITY_Y, y},
                     {AW_ENTITY_Z, z},
                     {AW_ENTITY_YAW, yaw},
                     {AW_ENTITY_PITCH, pitch},
                     {AW_ENTITY_ROLL, roll}}});
        return RC_SUCCESS;
    });
}
