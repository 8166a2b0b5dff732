// Saving, loading and copying a critter, all from one list of its fields.
#include "framework/base/archivetypes.h"
#include "framework/base/internal/fields/copyfields.h"
#include "framework/base/internal/required.h"
#include "framework/core/critter.h"
#include "framework/core/internal/bodies/body.h"

namespace {

/// The controls are shared and never changed, so a load makes new ones.
void transferField(CArchive& ar, std::shared_ptr<const pop::Controls>& pcontrols) {
    std::optional<pop::Controls> controls;
    if (pcontrols) controls = *pcontrols;
    ar.transfer(controls);
    if (ar.IsLoading())
        pcontrols = controls ? std::make_shared<const pop::Controls>(*controls) : nullptr;
}

template <class Value> void transferField(CArchive& ar, Value& value) {
    ar.transfer(value);
}

} // namespace

/// Calls `use(version, copied, fields...)` for each run of fields, in the order that a save has
/// them. The version is that of the first saves to hold the run. `copied` says whether a twin gets
/// it.
template <class Use> void cCritter::forEachSavedField(Use use) {
    using C = cCritter;
    constexpr std::true_type copied;
    constexpr std::false_type notCopied;
    use(1, notCopied, &C::_id, &C::_dying, &C::_personality);
    use(1, copied, &C::_mutationstrength, &C::_position, &C::_oldposition);
    use(1, notCopied, &C::_movedto);
    use(1, copied, &C::_outcode, &C::_movebox, &C::_dragbox, &C::_wrapflag, &C::_fixedflag);
    use(1, copied, &C::_velocity, &C::_acceleration, &C::_tangent, &C::_normal, &C::_binormal,
        &C::_speed, &C::_expectedspeed, &C::_maxspeed, &C::_maxspeedstandard,
        &C::_listeneracceleration);
    use(1, copied, &C::_attitude, &C::_attitudetomotionlock, &C::_spin,
        &C::_mintwitchthresholdspeed);
    use(1, copied, &C::_mass, &C::_density, &C::_defaultprismdz, &C::_collidepriority,
        &C::_collidereach, &C::_swept, &C::_bounciness, &C::_absorberflag);
    use(1, copied, &C::_age, &C::_usefixedlifetime, &C::_fixedlifetime, &C::_health, &C::_value,
        &C::_score, &C::_newlevelscorestep, &C::_newlevelreward, &C::_shieldflag, &C::_lasthit_age);
    use(1, notCopied, &C::_psprite, &C::_plistener, &C::_forcearray);
    use(1, copied, &C::_ptarget);
    use(1, notCopied, &C::_pcontrols);
    use(1, copied, &C::_visible);
    use(2, copied, &C::_firsthealth);
    use(3, copied, &C::_solid);
}

void cCritter::Serialize(CArchive& ar) {
    forEachSavedField([&](int version, bool /*copied*/, auto... fields) {
        if (ar.version() >= version) (transferField(ar, this->*fields), ...);
    });
    bool hasBody = _isbox || _ballstands;
    if (ar.version() >= 4) ar.transfer(hasBody);
    // An older save leaves the critter the box that its constructor gave it.
    if (ar.version() >= 4 && hasBody) body().Serialize(ar);
    ar.transferListedFields(*this, typeid(cCritter));
    if (ar.IsStoring()) return;
    _listened = _updated = _animated = true; // they may have run before the save
    _radiusisnew = _radiuslost = false;
    _lastpose.reset();
    _isbox = hasBody && !_pbody->half.isZero();
    _ballstands = hasBody && !_isbox;
    _steered = false;
    if (_collidereach) setCollideReach(*_collidereach);
}

void cCritter::copy(cCritter* pcritter) {
    cCritter& original = pop::required(pcritter, "cCritter::copy");
    if (&original == this) return;
    _psprite = original.psprite()->clone();
    copyForcearray(&original);
    if (!_pownerbiota) _pownerbiota = original._pownerbiota;
    forEachSavedField([&](int /*version*/, auto copied, [[maybe_unused]] auto... fields) {
        if constexpr (decltype(copied)::value) ((this->*fields = original.*fields), ...);
    });
    _isbox = original._isbox;
    if (_isbox || _pbody) body().half = _isbox ? original._pbody->half : cVector();
    pop::copyListedFields(*this, original);
}
