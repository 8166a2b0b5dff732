#include "framework/core/critterrange.h"

#include "framework/core/biota.h"
#include "framework/core/internal/critterlist/critterlist.h"

namespace pop {

CritterCursor::CritterCursor(const cBiota& biota, Filter filter) : _biota(&biota), _filter(filter) {
    CritterList& list = *biota._pcritters;
    auto members = std::make_shared<std::vector<Member>>();
    members->reserve(list.order().size());
    for (const int slot : list.order()) members->push_back({slot, list.at(slot)->id()});
    _members = std::move(members);
    advance();
}

void CritterCursor::advance() {
    const CritterList& list = *_biota->_pcritters;
    while (_next < _members->size()) {
        const Member& member = (*_members)[_next++];
        _critter = list.at(member.slot);
        // The id is checked, since a newcomer may have been given the slot of one that has gone.
        if (_critter && _critter->id() == member.id && _filter(_critter)) return;
    }
    _critter = nullptr;
}

} // namespace pop
