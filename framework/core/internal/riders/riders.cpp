#include "framework/core/internal/riders/riders.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/world.h"
#include "framework/math/functions.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

/// About +y, from +z toward +x. The height is left exactly as it was.
cVector turnedToHeading(const cVector& v, Real heading) {
    const Real sine = math::sin(heading);
    const Real cosine = math::cos(heading);
    return {cosine * v.x() + sine * v.z(), v.y(), cosine * v.z() - sine * v.x()};
}

int carriersUnder(const cCritter& rider) {
    int count = 0;
    for (const cCritter* below = rider.pcarrier(); below; below = below->pcarrier())
        if (++count > limits::carriersUnderARider)
            fail(fmt::format(
                "{} {} is on a stack of over {} carriers. Let many riders share one carrier.",
                className(rider), rider.id(), limits::carriersUnderARider));
    return count;
}

} // namespace

MoverPose poseOf(const cCritter& critter, const UpFrame& frame) {
    const cVector ahead = critter.attitudeTangent();
    return {frame.toLocal(critter.position()), degrees(frame.headingOf(ahead).value_or(0)),
            degrees(frame.pitchOf(ahead))};
}

cMatrix attitudeAt(const cCritter& critter, const UpFrame& frame, Real heading, Real pitch,
                   Real roll) {
    // Walls are built with their thickness along y, so in a world with +y up, that is their top.
    const bool topIsNormal = critter.isWall() && frame.up() == cVector::YAXIS;
    return frame.attitudeFor(heading, pitch, topIsNormal ? roll + pi / 2 : roll);
}

void Ride::Serialize(CArchive& ar) {
    ar.transfer(carrier, rider, event.carrier, event.rider, event.offset, riding);
    ar.transfer(offset, floor, yawDelta, pitchDelta, heading, placedAt, placedFacing);
    if (ar.version() >= 4) ar.transfer(carried);
}

void Riders::measure(Ride& ride) const {
    const UpFrame frame = _world.upFrame();
    const cVector carrierAhead = ride.carrier->attitudeTangent();
    const cVector riderAhead = ride.rider->attitudeTangent();
    ride.heading = frame.headingOf(carrierAhead).value_or(0);
    ride.offset = turnedToHeading(frame.toLocal(ride.rider->position() - ride.carrier->position()),
                                  -ride.heading);
    ride.yawDelta = frame.headingOf(riderAhead).value_or(ride.heading) - ride.heading;
    ride.pitchDelta = frame.pitchOf(riderAhead) - frame.pitchOf(carrierAhead);
    ride.event.offset = attachRider(poseOf(*ride.carrier, frame), poseOf(*ride.rider, frame));
}

void Riders::seat(cCritter& carrier, cCritter& rider, Riding riding,
                  const std::optional<RiderOffset>& offset) {
    const bool changing = rider.pcarrier() == &carrier;
    const std::shared_ptr<Ride> former = changing ? nullptr : rider._pride;
    if (!changing) rider._pride = _rides.emplace_back(std::make_shared<Ride>());
    const std::shared_ptr<Ride> ride = rider._pride;
    ride->carrier = &carrier;
    ride->rider = &rider;
    ride->event = {carrier.id(), rider.id(), {}};
    ride->riding = riding;
    measure(*ride);
    if (offset) {
        const MoverPose seat = placeRider({}, *offset);
        ride->offset = seat.position;
        ride->yawDelta = radians(seat.yaw);
        ride->pitchDelta = radians(seat.pitch);
        ride->event.offset = {offset->dist, wrappedTenths(offset->angle), offset->yDelta,
                              wrappedTenths(offset->yawDelta), wrappedTenths(offset->pitchDelta)};
    }
    ride->floor = ride->offset.y();
    place(*ride);
    if (offset) CritterAccess::forgetLastPose(rider);

    // The handlers come last, since they may do anything.
    if (former) end(former);
    _world.events.fire(changing ? RIDER_CHANGE : RIDER_ADD, RiderEvent(ride->event));
}

void Riders::unseat(cCritter& rider) {
    if (const std::shared_ptr<Ride> ride = rider._pride) end(ride);
}

// A rider's velocity has been relative to its carrier, and now becomes its own.
void Riders::setDown(Ride& ride) const {
    cCritter* rider = ride.rider;
    if (!rider || rider->_pride.get() != &ride) return;
    if (_world.rules >= 4 && !ride.carried.isZero()) {
        rider->addVelocity(ride.carried);
        CritterAccess::expectSpeed(*rider);
    }
    rider->_pride.reset();
}

void Riders::end(const std::shared_ptr<Ride>& ride) {
    setDown(*ride);
    ride->carrier = nullptr;
    if (std::erase(_rides, ride) > 0) _world.events.fire(RIDER_DELETE, ride->event);
}

// They leave the list together, so that a sinking ship with thousands aboard takes one pass.
void Riders::endRidesOfTheDead() {
    std::vector<RiderEvent> news;
    std::erase_if(_rides, [&](const std::shared_ptr<Ride>& ride) {
        if (ride->isOn()) return false;
        setDown(*ride);
        news.push_back(ride->event);
        return true;
    });
    for (const RiderEvent& event : news) _world.events.fire(RIDER_DELETE, event);
}

std::vector<cCritter*> Riders::ridersOf(const cCritter& carrier) const {
    std::vector<cCritter*> riders;
    for (const std::shared_ptr<Ride>& ride : _rides)
        if (ride->isOn() && ride->carrier == &carrier) riders.push_back(ride->rider);
    return riders;
}

// A rider that has not moved adds exactly nothing here, so it can never drift.
void Riders::takeOwnSteps(Ride& ride) const {
    const UpFrame frame = _world.upFrame();
    cCritter& rider = *ride.rider;
    cVector step = rider._position - ride.placedAt;
    const cVector room = rider._movebox.size();
    if (rider._wrapflag == cCritter::WRAP) // crossing the edge of the world is not a step
        for (int axis = 0; axis < 3; ++axis) step[axis] = std::remainder(step[axis], room[axis]);
    if (!rider.in3DWorld()) step.setZ(0);
    ride.offset += turnedToHeading(frame.toLocal(step), -ride.heading);

    const bool teleported =
        rider._jumped && step.magnitude() > rider._maxspeed * tickSeconds + rider.radius();
    if (teleported)
        ride.floor = std::min(ride.floor, ride.offset.y());
    else if (rider._lastpose)
        rider._lastpose->position = ride.placedAt;
    rider._jumped = teleported;
    if (ride.offset.y() <= ride.floor) {
        ride.offset[1] = ride.floor;
        if (frame.heightOf(rider._velocity) < 0) rider.setVelocity(frame.level(rider._velocity));
    }
    const std::optional<Real> heading = frame.headingOf(rider.attitudeTangent());
    if (heading && rider.attitudeTangent().distanceTo(ride.placedFacing) > SMALL_REAL)
        ride.yawDelta = *heading - ride.heading;
}

void Riders::place(Ride& ride) const {
    const UpFrame frame = _world.upFrame();
    const cCritter& carrier = *ride.carrier;
    cCritter& rider = *ride.rider;
    ride.heading = frame.headingOf(carrier.attitudeTangent()).value_or(ride.heading);
    rider._position = carrier._position + frame.toWorld(turnedToHeading(ride.offset, ride.heading));
    rider._oldposition = rider._position;

    const Real wanted = ride.heading + ride.yawDelta;
    if (ride.riding == Riding::seated) {
        rider.setVelocity({});
        rider.setAttitude(attitudeAt(
            rider, frame, wanted, frame.pitchOf(carrier.attitudeTangent()) + ride.pitchDelta, 0));
    } else if (const Real turn =
                   wrappedAngle(wanted - frame.headingOf(rider.attitudeTangent()).value_or(wanted));
               std::abs(turn) > 1e-6f) {
        // Its velocity turns too, and a jump goes on.
        rider._attitude = cMatrix::rotation({turn, frame.up()}) * rider._attitude;
        rider._attitude.orthonormalize();
        rider.rotate({turn, frame.up()});
    }
    rider._attitude.setLastColumn(rider._position);
    ride.placedAt = rider._position;
    ride.placedFacing = rider.attitudeTangent();

    if (!carrier._jumped) return;
    rider._jumped = true;
    if (rider._lastpose) rider._lastpose->position = rider._position;
}

void Riders::step() {
    if (_rides.empty()) return;
    const CallbackScope scope;
    endRidesOfTheDead();
    const Real dt = tickSeconds * _world.runspeed;

    std::vector<std::pair<int, Ride*>> byDepth;
    for (const std::shared_ptr<Ride>& ride : _rides)
        if (ride->isOn()) byDepth.emplace_back(carriersUnder(*ride->rider), ride.get());
    std::stable_sort(byDepth.begin(), byDepth.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [depth, ride] : byDepth) {
        if (ride->riding == Riding::standing) takeOwnSteps(*ride);
        const cVector before = ride->rider->_position;
        place(*ride);
        const cVector step = ride->rider->_position - before;
        // A carrier that is moved by small jumps has a velocity. One that is teleported has none.
        const bool teleported = ride->carrier->_jumped && step.magnitude() > 1;
        ride->carried = teleported || dt <= 0 ? cVector() : step / dt;
    }
}

void Riders::Serialize(CArchive& ar) {
    const int count = transferCount(ar, _rides.size());
    if (ar.IsLoading()) {
        for (const std::shared_ptr<Ride>& built : _rides) built->carrier = nullptr;
        _rides.clear();
    }
    for (int index = 0; index < count; ++index) {
        const std::shared_ptr<Ride> ride =
            ar.IsLoading() ? _rides.emplace_back(std::make_shared<Ride>()) : _rides[index];
        ride->Serialize(ar);
        if (ar.IsStoring() || !ride->isOn()) continue;
        carriersUnder(*ride->carrier); // which refuses a stack that would be slow to search
        if (ride->carrier == ride->rider || ride->rider->carries(ride->carrier))
            throw InputError("a critter rides on itself");
        ride->rider->_pride = ride;
    }
}

} // namespace pop
