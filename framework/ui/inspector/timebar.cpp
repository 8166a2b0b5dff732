#include "framework/ui/inspector/timebar.h"

#include "framework/ui/widgets.h"

#include <fmt/format.h>

namespace pop {

void TimeBar::step() {
    setStopped(true);
    _stepWanted = true;
}

void TimeBar::goTo(Session& session, std::size_t place) {
    setStopped(true);
    session.seek(place);
}

void TimeBar::drawButtons(Session& session) {
    if (ImGui::Button("Back")) goBack(session);
    ImGui::SameLine();
    if (ImGui::Button(_stopped ? "Play###run" : "Stop###run", {52, 0})) setStopped(!_stopped);
    ImGui::SameLine();
    if (ImGui::Button("Step")) step();
    ImGui::SameLine();
    ImGui::BeginDisabled(session.place() == session.timeline().size());
    if (ImGui::Button("Redo")) goTo(session, session.place() + 1);
    ImGui::EndDisabled();

    for (const auto& [label, speed] :
         {std::pair("1/8", 0.125), {"1/3", 1 / 3.0}, {"1x", 1.0}, {"3x", 3.0}}) {
        ImGui::SameLine();
        if (ImGui::RadioButton(label, _speed == speed)) _speed = speed;
    }
}

void TimeBar::draw(Session& session) {
    if (const std::optional<double> progress = session.seekProgress(); progress && !_dragged) {
        if (ImGui::Button("Cancel")) session.cancelSeek();
        return ImGui::ProgressBar(static_cast<float>(*progress));
    }
    drawButtons(session);

    const int end = static_cast<int>(session.timeline().size());
    const int here = static_cast<int>(session.place());
    int place = _dragged.value_or(here);
    const std::string label = _dragged
                                  ? fmt::format("go to {:.1f} s", place * tickSeconds)
                                  : fmt::format("tick {}{}", session.doc().tickCount(),
                                                _untilKey    ? ": press any key to play on"
                                                : here < end ? ": Play or Step starts a new branch"
                                                             : "");
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderInt("##timeline", &place, 0, end, label.c_str(), ImGuiSliderFlags_NoInput)) {
        setStopped(true);
        _dragged = place;
        // The picture follows the slider forward, and backward too while the run is short.
        constexpr int quickInputs = 30 * ticksPerSecond;
        if (std::abs(place - (place > here ? here : 0)) < quickInputs) goTo(session, place);
    }
    if (_dragged && !ImGui::IsItemActive())
        goTo(session, std::exchange(_dragged, std::nullopt).value_or(here));
}

} // namespace pop
