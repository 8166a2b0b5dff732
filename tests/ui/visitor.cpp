#include "tests/ui/visitor.h"

#include "framework/ui/widgets.h"

#include <imgui_internal.h>

namespace test {

namespace {

std::vector<ImDrawVert> cornersOfFrame() {
    std::vector<ImDrawVert> corners;
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int index = 0; index < frame.CmdListsCount; ++index)
        for (const ImDrawVert& corner : frame.CmdLists[index]->VtxBuffer) corners.push_back(corner);
    return corners;
}

std::vector<ImFontGlyph> glyphsOfFont() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM >= 19200 // It keeps a set for each size that has been drawn.
    std::vector<ImFontGlyph> glyphs;
    for (int index = 0; index < atlas.Builder->BakedPool.Size; ++index)
        for (const ImFontGlyph& glyph : atlas.Builder->BakedPool[index].Glyphs)
            glyphs.push_back(glyph);
    return glyphs;
#else
    return {atlas.Fonts[0]->Glyphs.begin(), atlas.Fonts[0]->Glyphs.end()};
#endif
}

} // namespace

Visitor::Home::Home() {
    std::filesystem::current_path(path(""));
    setVariable("XDG_CONFIG_HOME", path("config"));
#ifndef _WIN32 // where SDL's offscreen driver has no OpenGL, and there is always a display
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
#endif
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

Visitor::Home::~Home() {
    std::error_code ignored;
    std::filesystem::current_path(before, ignored);
}

Visitor::Visitor(const std::vector<pop::GameEntry>& games)
    : _program({.program = "visitor", .seed = 1}, games) {
    // ImGui asks SDL where the pointer is, and a window with no display has none.
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_NewFramePre;
    hook.UserData = &_pointer;
    hook.Callback = [](ImGuiContext* context, ImGuiContextHook* self) {
        const CPoint pointer = *static_cast<const CPoint*>(self->UserData);
        context->IO.MousePos = ImVec2(pointer.x, pointer.y);
    };
    ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
    // On a real display, another test's window would take the focus, and that pauses a game.
    SDL_EventState(SDL_WINDOWEVENT, SDL_IGNORE);
    runFrames(2);
    if (_program.session()) press(SDL_SCANCODE_RETURN);
}

void Visitor::post(SDL_Event event) {
    pop::Devices& devices = *_program.devices();
    // ImGui ignores an event for another window. Keys, buttons and text keep the id in one place.
    if (event.type != SDL_DROPFILE) event.key.windowID = SDL_GetWindowID(devices.window.sdl());
    devices.postEvent(event);
}

void Visitor::runFrames(int count) {
    while (count-- > 0 && !_hasQuit) _hasQuit = !_program.frame(pop::tickSeconds);
}

// A letter is a rectangle whose first corner names its place in the font's picture.
std::optional<CPoint> Visitor::placeOf(std::string words) {
    std::map<std::pair<float, float>, char> letterAt;
    for (const ImFontGlyph& glyph : glyphsOfFont())
        if (glyph.Visible && glyph.Codepoint < 128)
            letterAt[{glyph.U0, glyph.V0}] = static_cast<char>(glyph.Codepoint);

    std::string letters;
    std::vector<ImVec2> places;
    for (const ImDrawVert& corner : cornersOfFrame()) {
        const auto letter = letterAt.find({corner.uv.x, corner.uv.y});
        if (letter == letterAt.end()) continue;
        letters += letter->second;
        places.push_back(corner.pos);
    }
    std::erase(words, ' ');
    const std::size_t first = letters.rfind(words);
    if (first == std::string::npos) return std::nullopt;
    return CPoint(static_cast<int>(places[first].x) + 3, static_cast<int>(places[first].y) + 3);
}

int Visitor::cornersIn(COLORREF color) {
    const ImU32 ink = ImColor(pop::imColor(color));
    int count = 0;
    for (const ImDrawVert& corner : cornersOfFrame()) count += corner.col == ink;
    return count;
}

void Visitor::click(const std::string& words) {
    const std::optional<CPoint> place = placeOf(words);
    CPPUNIT_ASSERT_MESSAGE("The window does not show " + words, place);
    click(place.value_or(CPoint()));
}

void Visitor::click(CPoint place) {
    _pointer = place;
    runFrames(1);
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{};
        event.type = type;
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = place.x;
        event.button.y = place.y;
        post(event);
        runFrames(1);
    }
    runFrames(2); // a new page is measured in one frame, and shown in the next
}

void Visitor::hold(SDL_Scancode key, bool down, Uint16 modifiers) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0};
    post(event);
    runFrames(2);
}

void Visitor::press(SDL_Scancode key, Uint16 modifiers) {
    hold(key, true, modifiers);
    hold(key, false); // ImGui would otherwise take the modifiers to be still down
}

void Visitor::type(const std::string& text) {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    text.copy(event.text.text, sizeof event.text.text - 1);
    post(event);
    runFrames(2);
}

} // namespace test
