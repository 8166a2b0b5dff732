// Who belongs to a game: joining, leaving and the other requests.
#include "framework/core/biota.h"

#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/critterlist/crowding.h"
#include "framework/core/internal/critterlist/neighbourcache.h"
#include "framework/core/internal/world.h"

#include <fmt/format.h>
#include <utility>

namespace {
constexpr int spriteMutations = ~(cCritter::MF_NUDGE | cCritter::MF_ALL);
}

cBiota::cBiota(pop::World& world)
    : _world(world), _border(world.border), _pcritters(std::make_unique<pop::CritterList>()),
      _pneighbours(std::make_unique<pop::NeighbourCache>(*_pcritters)) {}

cBiota::~cBiota() = default;

cGame* cBiota::pgame() const {
    return &_world.game;
}

cCritter* cBiota::player() {
    if (!_pplayer) {
        _pplayer = _world.makeDefaultPlayer();
        _pcritters->placeAt(_pplayer->_slot, 0);
    }
    return _pplayer;
}

bool cBiota::isPlayerOnscreen() {
    return _pcritters->isMember(player()->_slot);
}

void cBiota::setPlayer(cCritter& player, bool onscreen) {
    const pop::CallbackScope scope;
    _world.admit(player, false);
    cCritter* const previous = _pplayer;
    _pplayer = &player;
    if (onscreen)
        _pcritters->placeAt(player._slot, 0);
    else
        _pcritters->leaveOrder(player._slot);
    if (previous && previous != &player) expel(*previous);
    processServiceRequests();
}

void cBiota::Add(cCritter* pcritter, BOOL immediateadd) {
    cCritter& critter = pop::required(pcritter, "cGame::add");
    if (!owns(critter)) { // a refusal comes before the claim, so that none is left half added
        if (_pcritters->critterCount() >= pop::limits::critters)
            pop::failCrowded(*_pcritters, "can have no more");
        _world.expectIdsLeft();
    }
    if (claim(critter)) {
        if (pop::activity.isDrawing())
            pop::CritterChecks::warnOfChangeWhileDrawing("makes a new critter");
        pop::CritterAccess::attach(critter, _world);
        critter._slot = _pcritters->add(critter);
        if (!immediateadd) _requests.push_back({&critter, Service::add});
    }
    if (immediateadd) serve(critter, Service::add);
}

void cBiota::forget(pop::Managed& object) {
    auto& critter = static_cast<cCritter&>(object);
    if (critter._slot >= 0) _pcritters->remove(std::exchange(critter._slot, -1));
}

void cBiota::expel(cCritter& critter) {
    const pop::CallbackScope scope;
    forget(critter);
    const pop::Ref<cCritter> stillThere(&critter);
    if (_world.onDeparture) _world.onDeparture(critter);
    if (!stillThere) return;
    critter._dying = false;
    if (dispose(critter)) return;
    // It was only borrowed. It lives on, but to this game it is dead.
    critter._pownerbiota = nullptr;
    critter.dropReferences();
}

// A destructor may add critters, so this goes round until none is left.
void cBiota::expelAllBut(const std::function<bool(cCritter*)>& spared) {
    for (bool anyLeft = true; anyLeft;) {
        anyLeft = false;
        for (int slot = 0; slot < _pcritters->slotCount(); ++slot) {
            cCritter* critter = _pcritters->at(slot);
            if (!critter || spared(critter)) continue;
            expel(*critter);
            anyLeft = true;
        }
    }
}

void cBiota::clear() {
    // The player goes last, since other critters' destructors may look for it.
    expelAllBut([this](cCritter* critter) { return critter == _pplayer; });
    // The player's own destructor may summon a default one, which asks for nothing.
    for (int round = 0; round < 2 && _pplayer; ++round) expel(*_pplayer);
    for (int slot = 0; slot < _pcritters->slotCount(); ++slot)
        if (cCritter* critter = _pcritters->at(slot)) expel(*critter);
}

void cBiota::requestDeletion(cCritter& client) {
    if (owns(client) && client._slot >= 0 && !std::exchange(client._dying, true))
        _deletions.emplace_back(&client);
}

void cBiota::addServiceRequest(cCritter* pclient, const CString& request) {
    cCritter& client = pop::required(pclient, "cBiota::addServiceRequest");
    if (request == "add_me") return Add(pclient);
    if (request == "delete_me") return requestDeletion(client);
    constexpr std::array<std::pair<const char*, Service>, 4> services = {
        {{"move_to_front", Service::moveToFront},
         {"replicate", Service::replicate},
         {"spawn", Service::spawn},
         {"zap", Service::zap}}};
    for (const auto& [name, service] : services)
        if (request == name) return _requests.push_back({pclient, service});
    pop::fail(fmt::format("{} made the request \"{}\". The requests are delete_me, add_me, "
                          "move_to_front, replicate, spawn and zap.",
                          pop::className(client), request.str()));
}

BOOL cBiota::processServiceRequests() {
    const pop::CallbackScope scope;
    bool everyClientFound = true;
    // The lists are taken first, because serving one request may make more, or start another pass.
    auto deletions = std::exchange(_deletions, std::move(_sparedeletions));
    for (const pop::Ref<cCritter>& client : deletions) {
        if (client && client == _pplayer) {
            client->_dying = false;
            continue;
        }
        if (client && owns(*client)) expel(*client);
        everyClientFound = false;
    }
    auto requests = std::exchange(_requests, std::move(_sparerequests));
    for (const Request& request : requests) {
        if (request.client && owns(*request.client))
            serve(*request.client, request.service);
        else
            everyClientFound = false;
    }
    deletions.clear();
    requests.clear();
    _sparedeletions = std::move(deletions);
    _sparerequests = std::move(requests);
    return everyClientFound;
}

void cBiota::serve(cCritter& client, Service service) {
    if (&client == _pplayer && service != Service::zap) return;
    switch (service) {
    case Service::add: return _pcritters->append(client._slot);
    case Service::moveToFront: {
        const int front = isPlayerOnscreen() ? 1 : 0;
        return _pcritters->moveToFront(client._slot, front);
    }
    case Service::replicate: {
        cCritter* twin = client.clone();
        Add(twin, TRUE);
        return twin->mutate(cCritter::MF_NUDGE);
    }
    case Service::spawn:
        return _pcritters->forEach([&](cCritter& sibling) {
            if (&sibling == &client || &sibling == _pplayer || typeid(sibling) != typeid(client))
                return;
            const cVector position = sibling.position();
            const cVector velocity = sibling.velocity();
            sibling.copy(&client);
            sibling.mutate(spriteMutations);
            sibling.moveTo(position);
            sibling.setVelocity(velocity);
        });
    case Service::zap: return client.randomize(cCritter::MF_VELOCITY | spriteMutations);
    }
}

void cBiota::purgeCritters(CRuntimeClass* pclass) {
    _pcritters->forEach([&](cCritter& critter) {
        if (critter.IsKindOf(pclass)) requestDeletion(critter);
    });
    processServiceRequests();
}

void cBiota::purgeNonPlayerNonWallCritters() {
    _pcritters->forEach([&](cCritter& critter) {
        if (!critter.isWall()) requestDeletion(critter);
    });
    processServiceRequests();
}
