// What is left of a dead critter, for the sake of any raw pointer that still leads to it.
#include "framework/base/internal/activity.h"
#include "framework/base/internal/neverdestroyed.h"
#include "framework/base/internal/pool.h"
#include "framework/base/internal/sanitizer.h"
#include "framework/base/log.h"
#include "framework/core/critter.h"
#include "framework/core/internal/bodies/body.h"

#include <fmt/format.h>

namespace {

/// The critters that died most recently. Their memory is not used again while they are here.
struct Graveyard {
    struct Grave {
        cCritter* tombstone;
        void* block;
    };
    std::array<Grave, 1024> graves{};
    std::size_t oldest = 0;
};

} // namespace

cCritter::cCritter(Tombstone, const std::type_info& type, int id, const cVector& position)
    : _istombstone(true), _classified(&type), _position(position), _id(id), _health(0),
      _personality(0) {
    _deleted = true;
}

void cCritter::destroyInBlock(void* block) {
    const std::type_info& type = typeid(*this);
    const int id = _id;
    const cVector position = _position;
    void* const place = this;
    this->~cCritter();
    // The sanitizer has a better report of its own, with the line at which the critter died.
    if (pop::runsUnderSanitizer()) return pop::pool::release(block);

    static pop::NeverDestroyed<Graveyard> instance;
    Graveyard& graveyard = *instance;
    const Graveyard::Grave old =
        std::exchange(graveyard.graves[graveyard.oldest],
                      {new (place) cCritter(Tombstone{}, type, id, position), block});
    graveyard.oldest = (graveyard.oldest + 1) % graveyard.graves.size();
    if (!old.tombstone) return;
    old.tombstone->~cCritter();
    pop::pool::release(old.block);
}

void cCritter::warnOfStalePointer() const {
    const std::string name = pop::className(*_classified);
    const std::string user = pop::activity.callbackName();
    pop::warnOnce(
        "stale " + name + user,
        fmt::format("{0} {1} has died, and {2} still uses a raw pointer to it. Declare "
                    "the pointer as pop::Ref<{0}>, which turns null, and test it with `if`.",
                    name, _id, user.empty() ? "the program" : user));
}
