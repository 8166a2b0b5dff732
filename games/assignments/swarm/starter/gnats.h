// The gnats, and the hives that they hatch from.
#pragma once

#include <popkit.h>

/// A gnat's velocity is SPEED toward the player, plus the pushFrom of every other gnat. It dies as
/// it stings the player.
class cCritterGnat : public cCritter {
public:
    static constexpr Real SPEED = 1.4f;     ///< In units/s.
    static constexpr Real ELBOWROOM = 0.6f; ///< Gnats that are nearer than this push each other.

    explicit cCritterGnat(cGame* pownergame = nullptr);
    void update(CPopView* pview, Real dt) override;
    void onTouch(cCritter* pother) override;
    void die() override;

    /// The velocity that another gnat adds to this one's. The tests count the calls of this method
    /// to measure a gnat's work, so keep it virtual, and keep calling it.
    virtual cVector pushFrom(const cCritter* pother) const;

    POP_FIELDS(cCritterGnat, cCritter)
};

/// A hive hatches a brood of gnats every HATCHTIME, and its broods grow as it ages. Each gnat
/// appears 1 unit from the hive, TURN farther round than the one before.
class cCritterHive : public cCritter {
public:
    static constexpr Real HATCHTIME = 0.5f; ///< In seconds.
    static constexpr Real TURN = 2.4f;      ///< In radians.

    explicit cCritterHive(cGame* pownergame = nullptr);
    void update(CPopView* pview, Real dt) override;

private:
    void hatch();

    pop::Timer _nextbrood{HATCHTIME};
    POP_FIELDS(cCritterHive, cCritter, _nextbrood)
};
