#include "framework/ui/inspector/fieldwidgets.h"

#include "framework/core/internal/tracing/tracer.h"
#include "framework/ui/widgets.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pop {

namespace {

std::optional<std::string> drawNumbers(const FieldRow& row) {
    const bool whole = row.kind == FieldRow::Kind::whole;
    std::vector<double> numbers = row.numbers;
    // ImGui rounds an edit to the digits that it shows, so a tiny number is shown in full.
    const bool tiny = numbers.size() == 1 && numbers[0] != 0 && std::abs(numbers[0]) < 0.1;
    ImGui::SetNextItemWidth(numbers.size() == 1 ? 110 : -110);
    if (!ImGui::DragScalarN("##value", ImGuiDataType_Double, numbers.data(),
                            static_cast<int>(numbers.size()),
                            whole  ? 0.1f
                            : tiny ? 0.001f
                                   : 0.02f,
                            nullptr, nullptr,
                            whole  ? "%.0f"
                            : tiny ? "%.4f"
                                   : "%.2f"))
        return std::nullopt;
    constexpr double largest = 9e18; // that an int64_t can hold, with a little to spare
    for (double& number : numbers) number = std::fmin(std::fmax(number, -largest), largest);
    return whole ? fmt::format("{:.0f}", fmt::join(numbers, " "))
                 : fmt::format("{}", fmt::join(numbers, " "));
}

std::optional<std::string> drawText(const FieldRow& row) {
    constexpr std::size_t roomToType = 256;
    std::string text = row.text;
    text.resize(text.size() + roomToType);
    ImGui::SetNextItemWidth(-110);
    if (!ImGui::InputText("##value", text.data(), text.size(),
                          ImGuiInputTextFlags_EnterReturnsTrue))
        return std::nullopt;
    return text.substr(0, text.find('\0'));
}

} // namespace

std::optional<std::string> drawEditor(const FieldRow& row) {
    switch (row.kind) {
    case FieldRow::Kind::whole:
    case FieldRow::Kind::real: return drawNumbers(row);
    case FieldRow::Kind::text: return drawText(row);
    case FieldRow::Kind::flag:
        if (bool on = row.numbers.at(0) != 0; ImGui::Checkbox("##value", &on))
            return on ? "true" : "false";
        break;
    case FieldRow::Kind::fixed: coloredText(row.text, palette::slate); break;
    }
    return std::nullopt;
}

void drawPlot(const NumberHistory::Samples* samples) {
    if (!samples || samples->size() < 2)
        return coloredText("Let the game run, to see a plot.", palette::slate);
    double least = std::numeric_limits<double>::max();
    double most = -least;
    for (const std::vector<double>& numbers : *samples) {
        for (const double number : numbers) {
            least = std::isfinite(number) ? std::min(least, number) : least;
            most = std::isfinite(number) ? std::max(most, number) : most;
        }
    }

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, 56);
    constexpr float margin = 4;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                         ImGui::GetColorU32(ImGuiCol_FrameBg), margin);
    const std::array colors = {palette::amber, palette::mint, palette::pink, palette::cyan};
    for (std::size_t line = 0; line < samples->back().size(); ++line) {
        // The present is at the right edge.
        std::size_t age = samples->size();
        for (const std::vector<double>& numbers : *samples) {
            const float across = 1 - static_cast<float>(--age) / Tracer::ticksRemembered;
            const double up = most > least ? (numbers[line] - least) / (most - least) : 0.5;
            if (std::isfinite(up))
                canvas.PathLineTo(
                    {corner.x + margin + across * (size.x - 2 * margin),
                     corner.y + margin + static_cast<float>(1 - up) * (size.y - 2 * margin)});
        }
        canvas.PathStroke(ImColor(imColor(colors[line % colors.size()])), 0, 1.5f);
    }
    ImGui::Dummy(size);
    coloredText(fmt::format("from {:.4g} to {:.4g}, in the last {:.1f} s", least, most,
                            static_cast<double>(samples->size()) / ticksPerSecond),
                palette::slate);
}

} // namespace pop
