// Saving and loading all of a game's critters.
#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/core/biota.h"
#include "framework/core/internal/critterlist/critterlist.h"

#include <map>
#include <set>

void cBiota::Request::Serialize(CArchive& ar) {
    ar.transfer(client, service);
}

/// The members in order, and then the others: those waiting to join, and an offscreen player.
std::vector<cCritter*> cBiota::everyone() const {
    std::vector<cCritter*> critters;
    for (const int slot : _pcritters->order()) critters.push_back(_pcritters->at(slot));
    for (int slot = 0; slot < _pcritters->slotCount(); ++slot)
        if (_pcritters->at(slot) && !_pcritters->isMember(slot))
            critters.push_back(_pcritters->at(slot));
    return critters;
}

void cBiota::Serialize(CArchive& ar) {
    // Every critter is made before any is filled in, so that they can point at each other freely.
    if (ar.IsStoring()) {
        player();
        const std::vector<cCritter*> critters = everyone();
        pop::transferCount(ar, critters.size());
        for (cCritter* critter : critters) {
            ar << critter->_id << _pcritters->isMember(critter->_slot);
            ar.introduce(critter);
        }
        ar << _pplayer;
        for (cCritter* critter : critters) ar.transferFields(*critter);
    } else {
        for (cCritter* critter : loadCritters(ar)) ar.transferFields(*critter);
        _pcritters->sortByAge();
    }
    ar.transfer(_pfocus, _deletions, _requests);
}

// The game's constructor has run, and may have made critters and kept pointers to them. One of
// those that is also in the save is filled in where it stands, so that those pointers stay good.
std::vector<cCritter*> cBiota::loadCritters(CArchive& ar) {
    std::map<int, cCritter*> builtById;
    for (cCritter* critter : everyone()) {
        builtById[critter->_id] = critter;
        _pcritters->leaveOrder(critter->_slot);
    }
    std::vector<cCritter*> critters;
    for (int left = pop::transferCount(ar, 0); left > 0; --left) {
        int id = 0;
        bool member = false;
        ar >> id >> member;
        cCritter* critter = critters.emplace_back(ar.introduce(builtById[id]));
        Add(critter);
        if (member) _pcritters->append(critter->_slot);
    }
    pop::Ref<cCritter> player; // checked first, since even a failed load's game deletes its player
    ar >> player;
    if (!player || !owns(*player)) throw pop::InputError("it has no player");
    _pplayer = player;

    const std::set<cCritter*> saved(critters.begin(), critters.end());
    expelAllBut([&](cCritter* critter) { return saved.contains(critter); });
    return critters;
}
