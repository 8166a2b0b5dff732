#include "framework/core/internal/critterlist/critterlist.h"

#include "framework/core/critter.h"

#include <algorithm>
#include <utility>

namespace pop {

namespace {

/// As std::erase_if, less its branch, which deaths at random would make slow.
template <class Test> void keepOnly(std::vector<int>& slots, Test passes) {
    std::size_t kept = 0;
    for (const int slot : slots) {
        slots[kept] = slot;
        kept += passes(slot) ? 1 : 0;
    }
    slots.resize(kept);
}

} // namespace

int CritterList::add(cCritter& critter) {
    if (_free.empty()) {
        _free.push_back(slotCount());
        _slots.emplace_back();
    }
    const int slot = _free.back();
    _free.pop_back();
    _slots[slot] = {&critter, false};
    _oldestFirst.push_back(slot);
    return slot;
}

void CritterList::remove(int slot) {
    if (isMember(slot)) ++_version;
    _hasGaps = true;
    _slots[slot] = {};
    _emptied.push_back(slot);
}

void CritterList::append(int slot) {
    if (isMember(slot)) return;
    _slots[slot].member = true;
    _order.push_back(slot);
    ++_version;
}

void CritterList::placeAt(int slot, int index) {
    leaveOrder(slot);
    const int count = static_cast<int>(order().size());
    _order.insert(_order.begin() + std::min(index, count), slot);
    _slots[slot].member = true;
}

void CritterList::moveToFront(int slot, int index) {
    if (index != _frontIndex) settleFront();
    _frontIndex = index;
    _toFront.push_back(slot);
    _slots[slot].member = true;
    ++_version;
}

// The last to ask ends up first.
void CritterList::settleFront() {
    if (_toFront.empty()) return;
    std::reverse(_toFront.begin(), _toFront.end());
    keepOnly(_toFront, [this](int slot) { return std::exchange(_slots[slot].member, false); });
    keepOnly(_order, [this](int slot) { return isMember(slot); });
    for (const int slot : _toFront) _slots[slot].member = true;
    const auto index = std::min<std::ptrdiff_t>(_frontIndex, std::ssize(_order));
    _order.insert(_order.begin() + index, _toFront.begin(), _toFront.end());
    _toFront.clear();
}

void CritterList::leaveOrder(int slot) {
    settleFront();
    if (isMember(slot)) std::erase(_order, slot);
    _slots[slot].member = false;
    ++_version;
}

const std::vector<int>& CritterList::order() {
    settleFront();
    if (std::exchange(_hasGaps, false)) {
        keepOnly(_order, [this](int slot) { return isMember(slot); });
        keepOnly(_oldestFirst, [this](int slot) { return at(slot) != nullptr; });
    }
    if (_walks == 0) {
        _free.insert(_free.end(), _emptied.begin(), _emptied.end());
        _emptied.clear();
    }
    return _order;
}

const std::vector<int>& CritterList::oldestFirst() {
    order();
    return _oldestFirst;
}

void CritterList::sortByAge() {
    order();
    std::stable_sort(_oldestFirst.begin(), _oldestFirst.end(),
                     [this](int a, int b) { return at(a)->id() < at(b)->id(); });
}

CritterList::Walk::Walk(CritterList& list) : _critters(list) {
    if (!list._spareOrders.empty()) {
        _order = std::move(list._spareOrders.back());
        list._spareOrders.pop_back();
    }
    _order = list.order();
    ++list._walks;
}

CritterList::Walk::~Walk() {
    --_critters._walks;
    _critters._spareOrders.push_back(std::move(_order));
}

} // namespace pop
