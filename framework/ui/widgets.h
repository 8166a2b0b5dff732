// What the pages that are drawn with Dear ImGui share.
#pragma once

#include "framework/graphics/colors.h"

#include <imgui.h>

#include <string>

namespace pop {

inline ImVec4 imColor(COLORREF color) {
    return ImColor(GetRValue(color), GetGValue(color), GetBValue(color));
}

inline void coloredText(const std::string& text, COLORREF color) {
    ImGui::TextColored(imColor(color), "%s", text.c_str());
}

/// Starts a page in the middle of the window, and no larger than that. End it with ImGui::End.
inline void beginPage(const char* title, bool* showing) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {window.x, window.y * 0.9f});
    ImGui::Begin(title, showing, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse);
}

} // namespace pop
