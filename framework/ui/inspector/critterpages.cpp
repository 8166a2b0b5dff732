#include "framework/ui/inspector/critterpages.h"

#include "framework/input/internal/keynames.h"
#include "framework/ui/inspector/rows.h"
#include "framework/ui/widgets.h"

#include <fmt/format.h>

namespace pop {

namespace {

std::string modifiersOf(unsigned keystate) {
    return std::string(keystate & cController::CONTROLBIT ? "Ctrl+" : "") +
           (keystate & cController::SHIFTBIT ? "Shift+" : "");
}

void drawQueries(const std::vector<KeyQuery>& queries) {
    std::set<std::string> shown;
    for (const KeyQuery& query : queries) {
        const std::string question = fmt::format("{}({})", query.method, keyName(query.vkcode));
        if (!shown.insert(question).second) continue;
        const std::string modifiers = modifiersOf(query.keystate);
        if (query.answer)
            drawRow(question, "yes", palette::mint);
        else if (query.keystate == cController::KEYOFF)
            drawRow(question, "no", palette::slate);
        else
            drawRow(question,
                    "no: it is " +
                        (modifiers.empty() ? "just held" : modifiers + keyName(query.vkcode)),
                    palette::amber);
    }
    if (queries.empty()) coloredText("none", palette::slate);
}

void drawChanges(const std::string& heading, const std::vector<FieldChange>& changes) {
    if (!changes.empty()) drawHeading(heading);
    for (const FieldChange& change : changes) {
        drawRow(change.field, change.before + " to " + change.after, palette::amber);
        drawRow("  by", change.callback);
    }
}

} // namespace

void drawWhyPage(const cCritter& critter, const Tracer& tracer) {
    const MotionTrace* trace = tracer.traceOf(critter.id());
    if (!trace && critter.pownerbiota()->_index(&critter) == cBiota::NOINDEX)
        return ImGui::TextWrapped(
            "It is not onscreen, so it takes no turn. Click another critter.");
    if (!trace)
        return ImGui::TextWrapped("It has not been watched for a tick yet. Press Step, or Back.");
    drawChanges("Its fields that changed", tracer.fields.changesOf(critter.id()));
    drawChanges("The game's fields that changed", tracer.fields.changesOf(FieldWatch::gameId));
    drawHeading("Keys that it asked about");
    drawQueries(trace->queries);

    drawHeading("Its velocity");
    drawRow("was", shortText(trace->firstVelocity), palette::slate);
    for (const MotionTrace::Part& part : trace->parts)
        if (!part.velocityChange.isZero())
            drawRow("+ " + part.cause, shortText(part.velocityChange));
    drawRow("is", shortText(critter.velocity()), palette::amber);

    drawHeading("Its position");
    drawRow("was", shortText(trace->trail.back()), palette::slate);
    for (const MotionTrace::Part& part : trace->parts)
        if (!part.shift.isZero()) drawRow("+ " + part.cause, shortText(part.shift));
    drawRow("is", shortText(critter.position()), palette::amber);
}

void drawKeysPage(const cController& controller) {
    const std::vector<std::vector<int>> rows = {{'1', '2', '3', '4', '5', '6', '7', '8', '9', '0'},
                                                {'Q', 'W', 'E', 'R', 'T', 'Y', 'U', 'I', 'O', 'P'},
                                                {'A', 'S', 'D', 'F', 'G', 'H', 'J', 'K', 'L'},
                                                {'Z', 'X', 'C', 'V', 'B', 'N', 'M'},
                                                {VK_SHIFT, VK_CONTROL, VK_SPACE, VK_RETURN},
                                                {VK_LEFT, VK_UP, VK_DOWN, VK_RIGHT},
                                                {VK_LBUTTON, VK_MBUTTON, VK_RBUTTON}};
    for (const std::vector<int>& row : rows) {
        for (const int code : row) {
            if (code != row.front()) ImGui::SameLine(0, 3);
            const bool on = controller.keyon(code);
            ImGui::PushStyleColor(ImGuiCol_Button, imColor(on ? palette::mint : palette::night));
            ImGui::PushStyleColor(ImGuiCol_Text, imColor(on ? palette::night : palette::slate));
            ImGui::Button(keyName(code).c_str(), {row.size() > 4 ? 27.0f : 72.0f, 0});
            ImGui::PopStyleColor(2);
        }
    }
    drawRow("pointer", fmt::format("{}, {}", controller.pointer().x, controller.pointer().y));
    drawRow("mouseDelta", shortText(controller.mouseDelta()));
    drawRow("wheel", fmt::format("{:.2f}", controller.wheel()));
    for (int index = 0; index < Input::stickCount; ++index)
        if (index < 2 || !controller.stick(index).isZero())
            drawRow(fmt::format("stick({})", index), shortText(controller.stick(index)));
    for (int code = 1; code < cController::VKKEYCOUNT; ++code)
        if (controller.keyon(code))
            drawRow(modifiersOf(controller.keystate(code)) + keyName(code),
                    fmt::format("{:.2f} s", controller.keystateage(code)), palette::mint);
}

void drawTimesPage(const Tracer& tracer) {
    double total = 0;
    for (const Tracer::PhaseTime& time : tracer.phaseTimes()) total += time.seconds;
    for (const Tracer::PhaseTime& time : tracer.phaseTimes()) {
        drawRow(time.phase, fmt::format("{:.3f} ms", 1000 * time.seconds));
        ImGui::ProgressBar(total > 0 ? static_cast<float>(time.seconds / total) : 0, {-1, 4}, "");
    }
    drawRow("the tick, with some tracing", fmt::format("{:.3f} ms", 1000 * total), palette::amber);
}

} // namespace pop
