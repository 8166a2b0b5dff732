#include "framework/critters/mover.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/collisions/builtinmethods.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/bullet.h"
#include "framework/critters/viewer.h"

IMPLEMENT_SERIAL(pop::Mover, cCritterWall, 0)

namespace pop {

namespace {

void warnOfSideView(const Mover& mover, const cCritter& rider) {
    warnOfLikelyMistake(className(mover) + "::setBoardOnContact",
                        className(rider) + " will fall through the " + className(mover) +
                            " that it has boarded, since gravity pulls along y and the game's up "
                            "is z. For a side view, call setUp(cVector::YAXIS) in the game's "
                            "constructor.");
}

} // namespace

Mover::Mover(const cRealBox& box, cGame* pownergame) : cCritterWall(box, pownergame) {
    [[maybe_unused]] static const bool noted = noteBuiltInMethods(*this);
    _attitudetomotionlock = FALSE;
}

Mover::Mover(cGame* pownergame) : Mover(cRealBox(2, 2, 0.2f), pownergame) {
    if (upFrame().up() == cVector::YAXIS)
        setEndsThicknessHeight(-cVector::XAXIS, cVector::XAXIS, 0.2f, 2);
}

void Mover::copy(cCritter* pcritter) {
    cCritterWall::copy(pcritter);
    const auto* original = dynamic_cast<Mover*>(pcritter);
    if (!original) return;
    _waypoints = original->_waypoints;
    _next = original->_next;
    _waitleft = original->_waitleft;
    _home = original->_home;
    _state = original->_state;
    _boardoncontact = original->_boardoncontact;
}

void Mover::Waypoint::Serialize(CArchive& ar) {
    ar.transfer(place, wait);
}

void Mover::Serialize(CArchive& ar) {
    cCritterWall::Serialize(ar);
    ar.transfer(_waypoints, _next, _waitleft, _home, _state, _boardoncontact);
}

void Mover::addWaypoint(const cVector& place, Real waitseconds) {
    if (!place.isFinite())
        fail(className(*this) + " was given a waypoint with a NaN or an infinity in it.");
    if (_waypoints.empty() && _state == State::idle) _state = State::start;
    _waypoints.push_back({place, waitseconds});
}

void Mover::obeyState() {
    if (!_home && _state != State::idle) _home = _position;
    if (_state == State::start || _state == State::stop || _state == State::reset) {
        _next = 0;
        _waitleft = 0;
    }
    if (_state == State::reset) moveTo(*_home);
    if (_state == State::start || _state == State::resume) _state = State::move;
    if (_state == State::stop || _state == State::reset) _state = State::idle;
}

// Time that is left over at a waypoint goes toward the next leg, so that it keeps to its timetable.
void Mover::travel(Real dt) {
    cVector place = _position;
    for (std::size_t legs = 0; legs < _waypoints.size() && _maxspeed > 0; ++legs) {
        const Real waited = std::fmin(std::fmax(_waitleft, 0.0f), dt);
        _waitleft -= waited;
        dt -= waited;
        if (dt <= 0) break;
        const Waypoint& goal = _waypoints[_next % _waypoints.size()];
        const Real needed = place.distanceTo(goal.place) / _maxspeed;
        if (needed > dt) {
            place += dt / needed * (goal.place - place);
            break;
        }
        place = goal.place;
        dt -= needed;
        _waitleft = goal.wait;
        _next = static_cast<int>((_next + 1U) % _waypoints.size());
    }
    _position = place; // a waypoint counts for more than the movebox
}

void Mover::update(CPopView* pactiveview, Real dt) {
    cCritterWall::update(pactiveview, dt);
    if (dt <= 0) return;
    for (cCritter* prider : _boardoncontact ? riders() : std::vector<cCritter*>())
        if (prider->riding() == Riding::standing && !isOverDeck(*prider)) removeRider(prider);
    obeyState();
    const cVector before = _position;
    if (_state == State::move) travel(dt);
    setVelocity((_position - before) / dt);
}

bool Mover::isOverDeck(const cCritter& critter) const {
    if (_movebox.isFlat()) return distanceTo(critter.position()) <= critter.radius();
    // Look straight down from the critter, at a deck that is made a little wider.
    const cRealBox deck =
        cRealBox(length(), thickness(), height()).outerBox(0.3f * critter.radius());
    const OkRay downward{critter.position(), -upFrame().up()};
    return downward.transformed(attitude().inverse())
        .intersectsBox(deck.locorner(), deck.hicorner(), nullptr);
}

BOOL Mover::collide(cCritter* pother) {
    cCritter& other = required(pother, "Mover::collide");
    const bool mayBoard = _boardoncontact && solid() && other.solid() && !other.fixedflag() &&
                          !CritterAccess::box(other) && !dynamic_cast<cCritterBullet*>(pother) &&
                          !dynamic_cast<cCritterViewer*>(pother);
    const bool touched =
        mayBoard && _movebox.isFlat() ? touch(pother) : cCritterWall::collide(pother);
    if (!touched || !mayBoard || other.pcarrier() || other.carries(this) || !isOverDeck(other))
        return touched;
    if (upFrame().up() == cVector::ZAXIS && gravityOf(other).y() < 0) warnOfSideView(*this, other);
    other.setVelocity(upFrame().level(other.velocity()));
    addRider(pother, Riding::standing);
    return TRUE;
}

} // namespace pop
