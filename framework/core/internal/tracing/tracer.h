// Why each critter moved in the last tick. It only looks, so a traced run has the same hashes.
#pragma once

#include "framework/base/internal/activity.h"
#include "framework/core/critter.h"
#include "framework/core/internal/tracing/fieldwatch.h"
#include "framework/input/internal/keyquery.h"

#include <deque>
#include <functional>
#include <unordered_map>

namespace pop {

/// Starts a phase of the tick. `cause` is what the inspector blames for any motion in it that no
/// critter's own turn explains.
void enterPhase(const char* phase, const char* cause = "other code");

struct MotionTrace {
    struct Part {
        std::string cause;
        cVector velocityChange;
        cVector shift; ///< of its position
    };
    struct Push {
        std::string cause;
        cVector acceleration;
    };

    std::vector<KeyQuery> queries;
    std::vector<Part> parts;  ///< in order; they add up to the whole tick's change
    std::vector<Push> pushes; ///< they add up to the acceleration that the next move will use
    cVector firstVelocity;
    std::deque<cVector> trail; ///< where recent ticks began, oldest first

    // As far as the parts and the pushes have explained them.
    cVector position;
    cVector velocity;
    cVector acceleration;
};

class Tracer {
public:
    static constexpr std::size_t ticksRemembered = 180; ///< for the plots
    using Clock = std::function<double()>;              ///< seconds
    struct PhaseTime {
        const char* phase;
        double seconds;
    };

    /// Traces the tick that runs while it lives. Given null, it does nothing.
    class Scope {
    public:
        explicit Scope(Tracer* tracer);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
    };

    explicit Tracer(Clock clock) : _clock(std::move(clock)) {}

    /// Null unless a tick is being traced, which is all that an untraced one has to check.
    static inline Tracer* current = nullptr;

    /// Null if the last tick began without it, or was not traced.
    const MotionTrace* traceOf(int id) const;
    const std::vector<PhaseTime>& phaseTimes() const { return _times; }
    void forget();

    FieldWatch fields;
    /// It is called as each traced tick ends, and with false when the past has been forgotten.
    std::function<void(bool ticked)> onChange;

    // The tick calls these.
    void enter(const char* phase, const char* cause);
    void beginTurn(const cCritter& critter);
    /// The first is about to have its collide or onTouch called.
    void beginMeeting(const cCritter& critter, const cCritter& partner);
    /// Blames the cause for all that has changed since the last note.
    void note(const cCritter& critter, const std::string& cause);
    void noteCollision(const cCritter& critter, const std::type_info& other);
    void clearForces(const cCritter& critter);
    void addForce(const cCritter& critter, const std::string& name, const cVector& force);
    void accelerate(const cCritter& critter, Real dt);
    void coast(const cCritter& critter, Real dt);

private:
    void beginTick();
    void endPhase();
    MotionTrace* find(const cCritter& critter);

    Clock _clock;
    std::unordered_map<int, MotionTrace> _traces;
    std::vector<PhaseTime> _times;
    double _phaseStart = 0;
    const char* _cause = "";
};

} // namespace pop
