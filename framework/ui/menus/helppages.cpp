#include "framework/ui/menus/helppages.h"

#include "framework/input/internal/keynames.h"
#include "framework/platform/browser.h"
#include "framework/render/gl.h"
#include "framework/ui/menus/shortcut.h"
#include "framework/ui/widgets.h"

namespace pop {

namespace {

void drawAbout() {
    coloredText("Popkit: a framework for teaching game programming", palette::cyan);
    ImGui::TextUnformatted("It follows the Pop Framework of Rudy Rucker's textbook\nSoftware "
                           "Engineering and Computer Games, and is independent of it.");
    ImGui::Separator();
    coloredText(gl::rendererName(), palette::slate);
    coloredText(reinterpret_cast<const char*>(glGetString(GL_VERSION)), palette::slate);
    if (browser::isPage() && ImGui::Button("Notices")) browser::tell("showNotices");
}

} // namespace

void HelpPages::toggle(Page page) {
    _page = page == _page ? Page::none : page;
    _awaitedCode = 0;
}

void HelpPages::takeControl(Control control, BindingsFile& file) {
    Bindings changed = file.bindings();
    changed.bind(control, std::exchange(_awaitedCode, 0));
    if (control != SDL_SCANCODE_ESCAPE) file.replace(changed);
}

void HelpPages::draw(Session& session, BindingsFile& file, bool hasMenus) {
    if (_page == Page::none) return;
    bool showing = true;
    beginPage(_page == Page::keys     ? "Keys"
              : _page == Page::rebind ? "Rebind keys"
                                      : "About",
              &showing);
    if (_page == Page::keys)
        drawKeys(session, file.bindings(), hasMenus);
    else if (_page == Page::rebind)
        drawRebinding(file);
    else
        drawAbout();
    ImGui::End();
    if (!showing) close();
}

void HelpPages::drawKeys(Session& session, const Bindings& bindings, bool hasMenus) {
    std::vector<HelpRow> rows;
    session.whileDrawing([&] {
        runMethod(*session.doc().pgame(), "keyHints",
                  [&] { rows = helpRows(session.doc(), bindings); });
    });
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
        for (const HelpRow& row : rows) {
            for (const auto& [text, color] :
                 {std::pair(row.section, palette::cyan),
                  {row.keys, palette::amber},
                  {row.meaning, palette::paper},
                  {row.otherKeys.empty() ? "" : "or " + row.otherKeys, palette::slate}}) {
                ImGui::TableNextColumn();
                coloredText(text + "  ", color);
            }
        }
        ImGui::EndTable();
    }
    ImGui::Separator();
    if (ImGui::Button("Rebind keys")) toggle(Page::rebind);
    ImGui::SameLine();
    if (hasMenus) return coloredText("The menus show the window's own keys.", palette::slate);
    if (ImGui::Button("About")) toggle(Page::about);
    coloredText(Shortcut(SDLK_f).text() + " fills the screen, and " + Shortcut(SDLK_m).text() +
                    " mutes.",
                palette::slate);
}

void HelpPages::drawRebinding(BindingsFile& file) {
    if (ImGui::Button("Back to the usual keys")) file.replace({});
    ImGui::SameLine();
    coloredText("Click a key to unbind it.", palette::slate);
    if (!ImGui::BeginTable("bindings", 3, ImGuiTableFlags_SizingFixedFit)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
    for (const int vkcode :
         {VK_LEFT, VK_RIGHT, VK_UP,     VK_DOWN,   VK_SPACE,   VK_RETURN, VK_PAGEUP, VK_PAGEDOWN,
          VK_HOME, VK_END,   VK_INSERT, VK_DELETE, VK_CONTROL, VK_SHIFT,  VK_TAB,    VK_W,
          VK_A,    VK_S,     VK_D,      VK_E,      VK_Q,       VK_F,      VK_Z}) {
        ImGui::PushID(vkcode);
        ImGui::TableNextColumn();
        coloredText(keyName(vkcode), palette::amber);
        ImGui::TableNextColumn();
        if (ImGui::SmallButton(_awaitedCode == vkcode ? "press a key" : "add"))
            _awaitedCode = vkcode;
        ImGui::TableNextColumn();
        for (const Control control : file.bindings().controlsFor(vkcode)) {
            if (ImGui::SmallButton((labelOf(control) + "##" + std::to_string(control)).c_str())) {
                Bindings changed = file.bindings();
                changed.bind(control, 0);
                file.replace(changed);
            }
            ImGui::SameLine();
        }
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndTable();
}

} // namespace pop
