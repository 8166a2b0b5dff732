#include "framework/core/internal/roster.h"

#include <algorithm>

namespace pop {

int Roster::enroll(cCritter& critter) {
    if (_free.empty()) {
        _free.push_back(slotCount());
        _slots.emplace_back();
    }
    const int slot = _free.back();
    _free.pop_back();
    _slots[slot] = {&critter, false};
    return slot;
}

void Roster::remove(int slot) {
    _orderHasGaps = _orderHasGaps || isMember(slot);
    _slots[slot] = {};
    _emptied.push_back(slot);
}

void Roster::append(int slot) {
    if (isMember(slot)) return;
    _slots[slot].member = true;
    _order.push_back(slot);
}

void Roster::placeAt(int slot, int index) {
    bench(slot);
    const int count = static_cast<int>(order().size());
    _order.insert(_order.begin() + std::min(index, count), slot);
    _slots[slot].member = true;
}

void Roster::bench(int slot) {
    if (isMember(slot)) std::erase(_order, slot);
    _slots[slot].member = false;
}

const std::vector<int>& Roster::order() {
    if (_orderHasGaps) std::erase_if(_order, [this](int slot) { return !isMember(slot); });
    _orderHasGaps = false;
    if (_walks == 0) {
        _free.insert(_free.end(), _emptied.begin(), _emptied.end());
        _emptied.clear();
    }
    return _order;
}

Roster::Walk::Walk(Roster& roster) : _roster(roster) {
    if (!roster._spareOrders.empty()) {
        _order = std::move(roster._spareOrders.back());
        roster._spareOrders.pop_back();
    }
    _order = roster.order();
    ++roster._walks;
}

Roster::Walk::~Walk() {
    --_roster._walks;
    _roster._spareOrders.push_back(std::move(_order));
}

} // namespace pop
