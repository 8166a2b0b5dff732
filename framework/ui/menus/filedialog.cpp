#include "framework/ui/menus/filedialog.h"

#include "framework/base/error.h"
#include "framework/platform/browser.h"
#include "framework/ui/widgets.h"

#include <algorithm>
#include <filesystem>
#include <imgui.h>

namespace pop {

namespace {

void setText(std::array<char, 1024>& buffer, const std::string& text) {
    buffer[text.copy(buffer.data(), buffer.size() - 1)] = '\0';
}

} // namespace

void FileDialog::open(const std::string& verb, const std::string& suggestion,
                      std::function<void(const std::string&)> act) {
    *this = {};
    _verb = verb;
    _act = std::move(act);
    _justOpened = true;
    setText(_path, suggestion);
    if (browser::isPage() && verb == "Open") {
        close();
        return browser::tell("chooseFile");
    }
    if (browser::isPage()) {
        confirm();
        if (!isOpen()) browser::tell("download", suggestion);
        return;
    }
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(".", ignored))
        if (entry.path().extension() == std::filesystem::path(suggestion).extension())
            _saves.push_back(entry.path().filename().string());
    std::sort(_saves.begin(), _saves.end());
}

void FileDialog::confirm() {
    try {
        _act(_path.data());
        close();
    } catch (const Error& error) {
        _problem = error.what();
    }
}

void FileDialog::draw() {
    if (!isOpen()) return;
    ImGui::SetNextWindowSize({std::min(ImGui::GetIO().DisplaySize.x, 460.0f), 0});
    beginPage((_verb.find(' ') == std::string::npos ? _verb + " a game" : _verb).c_str(), nullptr);
    for (const std::string& name : _saves)
        if (ImGui::Selectable(name.c_str(), name == _path.data())) setText(_path, name);
    if (ImGui::IsWindowAppearing() || _justOpened) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool confirmed = ImGui::InputText("##path", _path.data(), _path.size(),
                                      ImGuiInputTextFlags_EnterReturnsTrue);
    _justOpened = _justOpened && !ImGui::IsItemActive();

    std::error_code ignored;
    if (!_problem.empty())
        ImGui::TextWrapped("%s", _problem.c_str());
    else if (_verb != "Open" && std::filesystem::exists(_path.data(), ignored))
        ImGui::TextDisabled("This will replace the file of that name.");
    confirmed = ImGui::Button(_verb.c_str()) || confirmed;
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        close();
    else if (confirmed)
        confirm();
    ImGui::End();
}

} // namespace pop
