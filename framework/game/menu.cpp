#include "framework/game/menu.h"

#include "framework/base/error.h"
#include "framework/game/internal/menuinput.h"
#include "framework/game/internal/panel.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

constexpr int mostMenuRows = 9;
constexpr Real menuRowHeight = 48;

/// How many items down the keys, the pads and the wheel move the selection in this tick.
int menuStepOf(const MenuInput& input) {
    const auto pushes = [&](int arrow, int letter) {
        return input.pressed(arrow, true) || input.pressed(letter, true) ||
               input.pressedOnPad(arrow, true);
    };
    const Real notches = input.world().controller.wheel();
    return (pushes(VK_DOWN, VK_S) || notches <= -0.5f) - (pushes(VK_UP, VK_W) || notches >= 0.5f);
}

} // namespace

Menu::Menu(std::string heading, std::vector<std::string> items, const PanelStyle& style)
    : _heading(std::move(heading)), _items(std::move(items)), _style(style) {}

void Menu::checkIndex(const char* method, int index) const {
    if (index < 0 || index >= count())
        fail(fmt::format(
            "pop::Menu::{} was given {}, but the menu has {} items, which count from 0.", method,
            index, count()));
}

void Menu::select(int index) {
    checkIndex("select", index);
    scrollTo(index);
    _isPreselected = true;
}

void Menu::setItem(int index, std::string words) {
    checkIndex("setItem", index);
    _items[index] = std::move(words);
}

void Menu::scrollTo(int index) {
    _selected = std::clamp(index, 0, std::max(count() - 1, 0));
    _firstShown = std::clamp(_firstShown, _selected - mostMenuRows + 1, _selected);
    _firstShown = std::clamp(_firstShown, 0, std::max(count() - mostMenuRows, 0));
}

int Menu::itemAt(CPoint pixel, CPoint viewSize) const {
    const Real scale = Hud::pixelsPerUnit(viewSize);
    const int rows = std::min(count(), mostMenuRows);
    const Rect list =
        Panel(_style, _heading, rows * menuRowHeight, viewSize.x / scale, viewSize.y / scale)
            .content();
    const Real across = (pixel.x / scale - list.x) / list.width;
    const Real row = (pixel.y / scale - list.y) / menuRowHeight;
    const bool isInside = across >= 0 && across < 1 && row >= 0 && row < rows;
    return isInside ? _firstShown + static_cast<int>(row) : -1;
}

std::string Menu::update() {
    const MenuInput input("pop::Menu::update", MenuFocus::Claim::menu, _lastTick);
    if (!std::exchange(_isPreselected, false) && input.isOpening()) scrollTo(0);
    if (_items.empty()) return "";
    scrollTo((_selected + menuStepOf(input) + count()) % count());

    const World& world = input.world();
    const int pointed = itemAt(world.controller.pointer(), world.menus.viewSize);
    const bool clicked = pointed >= 0 && input.pressed(VK_LBUTTON);
    if (clicked || (pointed >= 0 && world.menus.pointerMoved)) scrollTo(pointed);

    const bool chosen = clicked || input.pressed(VK_RETURN) || input.pressed(VK_SPACE) ||
                        input.pressedOnPad(VK_SPACE);
    if (!chosen || input.isOpening()) return "";
    input.useUpChoosingKeys();
    return _items[_selected];
}

void Menu::draw(Hud& hud) const {
    const int rows = std::min(count(), mostMenuRows);
    const Panel panel(_style, _heading, rows * menuRowHeight, hud.width(), hud.height());
    const Rect& list = panel.content();
    panel.draw(hud);
    for (int row = 0; row < rows; ++row) {
        const int index = _firstShown + row;
        const Real top = list.y + row * menuRowHeight;
        if (index == _selected) panel.highlight(hud, {list.x, top, list.width, menuRowHeight});
        drawInRow(hud, _items[index], {list.x + 12, top, list.width - 24, menuRowHeight},
                  {28, index == _selected ? palette::paper : palette::slate, Align::center});
    }
    if (rows == count()) return;
    const Real perItem = list.height / count();
    const Real left = list.x + list.width + 9;
    hud.panel({left, list.y, 5, list.height}, _style.accent, 0.15f);
    hud.panel({left, list.y + _firstShown * perItem, 5, rows * perItem}, _style.accent, 0.8f);
}

void visitField(FieldVisitor& visitor, Menu& menu) {
    visitor.beginList(6, FieldVisitor::Shape::fixed);
    visitField(visitor, menu._selected);
    visitField(visitor, menu._heading);
    visitField(visitor, menu._items);
    visitField(visitor, menu._firstShown);
    visitField(visitor, menu._isPreselected);
    visitField(visitor, menu._lastTick);
    visitor.endList();
    if (visitor.writes()) menu.scrollTo(menu._selected); // a file or an edit may hold any number
}

} // namespace pop
