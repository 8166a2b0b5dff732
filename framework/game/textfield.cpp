#include "framework/game/textfield.h"

#include "framework/base/error.h"
#include "framework/game/internal/menuinput.h"
#include "framework/game/internal/panel.h"
#include "framework/input/internal/characters.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// The character that is so many places on from this one, among those that a pad can choose.
std::string padLetterAfter(const std::string& character, int places) {
    const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    const std::size_t index = letters.find(character);
    if (character.empty() || index == std::string::npos) return "A";
    return letters.substr((index + letters.size() + places) % letters.size(), 1);
}

} // namespace

TextField::TextField(std::string heading, int maxLength, const PanelStyle& style)
    : _heading(std::move(heading)), _maxLength(maxLength), _style(style) {
    constexpr int longest = 1000;
    if (maxLength < 1 || maxLength > longest)
        fail(fmt::format("pop::TextField was given a length of {}. Use 1 to {}.", maxLength,
                         longest));
}

void TextField::setText(const std::string& text) {
    std::vector<std::string> characters = charactersOf(text);
    if (std::ssize(characters) > _maxLength) characters.resize(_maxLength);
    _text.clear();
    for (const std::string& character : characters) _text += character;
}

bool TextField::update() {
    const MenuInput input("pop::TextField::update", MenuFocus::Claim::typing, _lastTick);
    const std::vector<std::string> characters = charactersOf(_text);
    const std::string last = characters.empty() ? "" : characters.back();
    const std::string allButLast = _text.substr(0, _text.size() - last.size());
    const int turn = input.pressedOnPad(VK_UP, true) - input.pressedOnPad(VK_DOWN, true);
    if (input.pressed(VK_BACK, true) || input.pressedOnPad(VK_LEFT) ||
        input.pressedOnPad(VK_PAGEDOWN))
        _text = allButLast;
    else if (turn != 0)
        _text = allButLast + padLetterAfter(last, turn);
    else if (input.pressedOnPad(VK_RIGHT) || input.pressedOnPad(VK_SPACE))
        _text += 'A';
    setText(_text + input.world().controller.typed());

    if (input.isOpening() || !input.pressed(VK_RETURN)) return false;
    input.useUpChoosingKeys();
    return true;
}

void TextField::draw(Hud& hud) const {
    constexpr Real boxHeight = 54;
    const Panel panel(_style, _heading, boxHeight + typingHelpHeight, hud.width(), hud.height());
    const Rect& area = panel.content();
    panel.draw(hud);
    panel.highlight(hud, {area.x, area.y, area.width, boxHeight});
    drawWithCaret(hud, _text, {area.x + 16, area.y, area.width - 32, boxHeight}, 30, _style.accent);
    drawTypingHelp(hud, "Type, and then press Enter",
                   {area.x, area.y + boxHeight, area.width, typingHelpHeight});
}

void visitField(FieldVisitor& visitor, TextField& field) {
    visitor.beginList(3, FieldVisitor::Shape::fixed);
    visitField(visitor, field._text);
    visitField(visitor, field._heading);
    visitField(visitor, field._lastTick);
    visitor.endList();
    if (visitor.writes()) field.setText(field._text);
}

} // namespace pop
