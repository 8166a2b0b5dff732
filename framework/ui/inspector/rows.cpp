#include "framework/ui/inspector/rows.h"

#include <fmt/format.h>

namespace pop {

std::string shortText(const cVector& v) {
    const auto number = [](Real value) {
        return fmt::format("{:.3f}", std::abs(value) < 5e-4f ? 0 : value);
    };
    return number(v.x()) + ", " + number(v.y()) + (v.z() == 0 ? "" : ", " + number(v.z()));
}

void drawRow(const std::string& name, const std::string& value, COLORREF color) {
    coloredText(name, color);
    const float edge = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float right = edge - ImGui::CalcTextSize(value.c_str()).x;
    if (ImGui::CalcTextSize(name.c_str()).x + 16 < right) ImGui::SameLine();
    ImGui::SetCursorPosX(right);
    coloredText(value, color);
}

void drawHeading(const std::string& text) {
    ImGui::Spacing();
    coloredText(text, palette::cyan);
    ImGui::Separator();
}

} // namespace pop
