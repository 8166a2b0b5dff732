// Saving and loading a critter.
#include "framework/base/archivetypes.h"
#include "framework/core/critter.h"

void cCritter::Serialize(CArchive& ar) {
    ar.noteBaseCall();
    ar.transfer(_id, _dying, _personality, _mutationstrength);
    ar.transfer(_position, _oldposition, _movedto, _outcode, _movebox, _dragbox, _wrapflag,
                _fixedflag);
    ar.transfer(_velocity, _acceleration, _tangent, _normal, _binormal, _speed, _expectedspeed,
                _maxspeed, _maxspeedstandard, _listeneracceleration);
    ar.transfer(_attitude, _attitudetomotionlock, _spin, _mintwitchthresholdspeed);
    bool swept = _swept;
    ar.transfer(_mass, _density, _defaultprismdz, _collidepriority, _collidereach, swept,
                _bounciness, _absorberflag);
    ar.transfer(_age, _usefixedlifetime, _fixedlifetime, _health, _value, _score,
                _newlevelscorestep, _newlevelreward, _shieldflag, _lasthit_age);
    ar.transfer(_psprite, _plistener, _forcearray, _ptarget);
    std::optional<pop::Controls> controls;
    if (_pcontrols) controls = *_pcontrols;
    ar.transfer(controls, _visible);
    if (ar.version() >= 2) ar.transfer(_firsthealth);
    if (ar.IsStoring()) return;
    _pcontrols = controls ? std::make_shared<const pop::Controls>(*controls) : nullptr;
    _swept = swept;
    _listened = _updated = _animated = true; // they may have run before the save
    _lastpose.reset();
    if (_collidereach) setCollideReach(*_collidereach);
}
