#include "framework/ui/windowui.h"

#include "framework/render/gl.h"
#include "framework/render/glyphatlas.h"
#include "framework/ui/widgets.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace pop {

namespace {

constexpr float textHeight = 18;

bool hasWindowAt(ImVec2 place) {
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows)
        if (window->Active && !window->Hidden &&
            !(window->Flags & ImGuiWindowFlags_NoMouseInputs) && window->Rect().Contains(place))
            return true;
    return false;
}

void applyStyle() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.FramePadding = {8, (WindowUi::barHeight - textHeight) / 2};
    style.ItemSpacing = {16, 8};
    style.WindowPadding = {12, 10};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.PopupRounding = 4;
    for (const int part :
         {ImGuiCol_MenuBarBg, ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg})
        style.Colors[part] = imColor(palette::dusk);
    for (const int part : {ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
                           ImGuiCol_TitleBgActive, ImGuiCol_Border, ImGuiCol_Separator})
        style.Colors[part] = imColor(mixColors(palette::dusk, palette::indigo, 0.6f));
    for (const int part : {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab})
        style.Colors[part] = imColor(mixColors(palette::dusk, palette::indigo, 0.25f));
    for (const int part : {ImGuiCol_TabActive, ImGuiCol_SliderGrab})
        style.Colors[part] = imColor(palette::indigo);
    style.Colors[ImGuiCol_Text] = imColor(palette::paper);
    style.Colors[ImGuiCol_TextDisabled] = imColor(palette::slate);
}

void drawMenuItem(const MenuItem& item) {
    if (item.startsGroup) ImGui::Separator();
    if (ImGui::MenuItem(item.label.c_str(), Shortcut(item.key).text().c_str(), item.checked,
                        item.enabled))
        item.choose();
}

void drawMenuItems(const std::vector<MenuItem>& items) {
    for (auto item = items.begin(); item != items.end();) {
        const auto end = std::find_if(
            item, items.end(), [&](const MenuItem& each) { return each.submenu != item->submenu; });
        if (item->submenu.empty()) {
            std::for_each(item, end, drawMenuItem);
        } else if (ImGui::BeginMenu(item->submenu.c_str())) {
            std::for_each(item, end, drawMenuItem);
            ImGui::EndMenu();
        }
        item = end;
    }
}

/// Returns true if a menu is open.
bool drawMenus(const std::vector<BarMenu>& menus) {
    bool anyOpen = false;
    for (const BarMenu& menu : menus) {
        if (!ImGui::BeginMenu(menu.title.c_str())) continue;
        anyOpen = true;
        drawMenuItems(menu.items);
        ImGui::EndMenu();
    }
    return anyOpen;
}

/// The same. On a narrow screen, the menus are all under one.
bool drawMenuBar(const std::vector<BarMenu>& menus) {
    if (!ImGui::BeginMainMenuBar()) return false;
    float width = 0;
    for (const BarMenu& menu : menus)
        width += ImGui::CalcTextSize(menu.title.c_str()).x + 2 * ImGui::GetStyle().ItemSpacing.x;
    bool anyOpen = false;
    if (width <= ImGui::GetIO().DisplaySize.x) {
        anyOpen = drawMenus(menus);
    } else if (ImGui::BeginMenu("Menu")) {
        anyOpen = true;
        drawMenus(menus);
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
    return anyOpen;
}

void drawStatusBar(Session& session) {
    cGame& game = *session.doc().pgame();
    std::string status;
    session.whileDrawing(
        [&] { runMethod(game, "statusMessage", [&] { status = game.statusMessage().str(); }); });
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, window.y - WindowUi::barHeight});
    ImGui::SetNextWindowSize({window.x, WindowUi::barHeight});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImGui::GetStyle().FramePadding);
    ImGui::Begin("Status", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::TextDisabled("%s", status.c_str());
    ImGui::End();
    ImGui::PopStyleVar();
}

} // namespace

WindowUi::WindowUi(const GlWindow& window, Real density) : _scale(window.scale()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    // The letters are made with the screen's own pixels, so that they are sharp on a dense one.
    const Real sharpness = std::max(density, 1.0f);
    ImFontConfig font;
    font.FontDataOwnedByAtlas = false;
    font.OversampleH = font.OversampleV = 2;
    io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(builtInFont().data()),
                                   static_cast<int>(builtInFont().size()), textHeight * sharpness,
                                   &font);
    io.FontGlobalScale = 1 / sharpness;
    applyStyle();
    ImGui_ImplSDL2_InitForOpenGL(window.sdl(), window.context());
    ImGui_ImplOpenGL3_Init(gl::versionLine);
}

WindowUi::~WindowUi() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool WindowUi::handle(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_MOUSEWHEEL) return wantsPointer();
    if (event.type != SDL_MOUSEBUTTONDOWN || SDL_GetRelativeMouseMode()) return false;
    // ImGui learns where the pointer is only once a frame, which is too late for a tap.
    return (settings.hasMenus && event.button.y < barHeight) ||
           ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
           hasWindowAt(ImVec2(event.button.x, event.button.y));
}

bool WindowUi::wantsPointer() const {
    return ImGui::GetIO().WantCaptureMouse;
}

bool WindowUi::wantsText() const {
    return ImGui::GetIO().WantTextInput;
}

void WindowUi::draw(Session& session, BindingsFile& bindings, const PicturePlacement& placement) {
    // A captured mouse is the game's, wherever SDL last saw it.
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = SDL_GetRelativeMouseMode() ? flags | ImGuiConfigFlags_NoMouse
                                       : flags & ~ImGuiConfigFlags_NoMouse;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {io.DisplaySize.x / _scale, io.DisplaySize.y / _scale};
    io.DisplayFramebufferScale = {io.DisplayFramebufferScale.x * _scale,
                                  io.DisplayFramebufferScale.y * _scale};
#if IMGUI_VERSION_NUM >= 18700
    if (CPoint pointer; _scale != 1) {
        SDL_GetMouseState(&pointer.x, &pointer.y);
        io.AddMousePosEvent(pointer.x / _scale, pointer.y / _scale);
    }
#else
    if (ImGui::IsMousePosValid()) io.MousePos = {io.MousePos.x / _scale, io.MousePos.y / _scale};
#endif
    ImGui::NewFrame();
    const float bar = settings.showsBars() ? barHeight : 0;
    settings.inspector.draw(session, placement, bar,
                            ImGui::GetIO().DisplaySize.y - (settings.statusBar ? bar : 0));

    const bool pointerAtTop = ImGui::IsMousePosValid() && ImGui::GetMousePos().y < barHeight;
    if (settings.showsBars() && settings.statusBar) drawStatusBar(session);
    if (settings.hasMenus && (!settings.fullscreen || _menuOpen || pointerAtTop))
        _menuOpen = drawMenuBar(menusFor(session, settings));
    settings.help.draw(session, bindings, settings.hasMenus);
    settings.fileDialog.draw();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace pop
