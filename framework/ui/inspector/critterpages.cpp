#include "framework/ui/inspector/critterpages.h"

#include "framework/avatar/avatar.h"
#include "framework/avatar/cameraeye.h"
#include "framework/base/internal/registry.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/viewerlistener.h"
#include "framework/document/internal/inspection/fields.h"
#include "framework/input/internal/keynames.h"
#include "framework/ui/widgets.h"

#include <fmt/format.h>

namespace pop {

namespace {

std::string shortText(const cVector& v) {
    const auto number = [](Real value) {
        return fmt::format("{:.3f}", std::abs(value) < 5e-4f ? 0 : value);
    };
    return number(v.x()) + ", " + number(v.y()) + (v.z() == 0 ? "" : ", " + number(v.z()));
}

void drawRow(const std::string& name, const std::string& value, COLORREF color = palette::paper) {
    coloredText(name, color);
    const float edge = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float right = edge - ImGui::CalcTextSize(value.c_str()).x;
    if (ImGui::CalcTextSize(name.c_str()).x + 16 < right) ImGui::SameLine();
    ImGui::SetCursorPosX(right);
    coloredText(value, color);
}

void drawHeading(const char* text) {
    ImGui::Spacing();
    coloredText(text, palette::cyan);
    ImGui::Separator();
}

/// The built-in ones that any critter can use.
std::vector<const char*> listenersOnOffer() {
    std::vector<const char*> names;
    for (const CRuntimeClass* pclass : registeredClasses()) {
        if (!pclass->isBuiltIn || !pclass->IsDerivedFrom(RUNTIME_CLASS(cListener))) continue;
        const std::unique_ptr<CObject> sample(pclass->CreateObject());
        if (!dynamic_cast<ViewerListener*>(sample.get()) &&
            pclass != RUNTIME_CLASS(AvatarListener) && pclass != RUNTIME_CLASS(CameraListener))
            names.push_back(pclass->m_lpszClassName);
    }
    return names;
}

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

} // namespace

void drawFieldsPage(Session& session, cCritter& critter, const MotionTrace* trace) {
    std::optional<Command> edit;
    const std::string listener = className(*critter.plistener());
    ImGui::PushItemWidth(-110);
    if (ImGui::BeginCombo("listener", listener.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const char* name : listenersOnOffer())
            if (ImGui::Selectable(name, listener == name))
                edit = {Command::Kind::critterListener, critter.id(), 0, name};
        ImGui::EndCombo();
    }
    for (const Field& field : critterFields()) {
        const cVector now = field.get(critter);
        std::array<float, 3> value = {now.x(), now.y(), now.z()};
        ImGui::SetNextItemWidth(field.count == 1 ? 110 : -110);
        if (ImGui::DragScalarN(field.name, ImGuiDataType_Float, value.data(), field.count,
                               field.whole ? 0.1f : 0.02f, nullptr, nullptr,
                               field.whole ? "%.0f" : "%.2f"))
            edit = editCommand(critter, field, {value[0], value[1], value[2]});
    }
    ImGui::PopItemWidth();

    const cSprite* sprite = CritterAccess::sprite(critter);
    drawRow("sprite", sprite ? className(*sprite) : "none");
    drawRow("mass, age, score",
            fmt::format("{:.3g}, {:.1f} s, {}", critter.mass(), critter.age(), critter.score()));
    for (const auto& [role, other] :
         {std::pair("target", critter.ptarget()), {"carrier", critter.pcarrier()}})
        if (other) drawRow(role, fmt::format("{} {}", className(*other), other->id()));

    drawHeading("Forces, as acceleration");
    if (trace)
        for (const MotionTrace::Push& push : trace->pushes)
            drawRow(push.cause, shortText(push.acceleration));
    else
        for (int index = 0; index < critter.pforcearray()->GetSize(); ++index)
            drawRow(className(*(*critter.pforcearray())[index]), "");
    // Last, since the game's own code may answer it by deleting the critter.
    if (edit) session.obeyNow(*edit);
}

void drawWhyPage(const cCritter& critter, const MotionTrace* trace) {
    if (!trace && critter.pownerbiota()->_index(&critter) == cBiota::NOINDEX)
        return ImGui::TextWrapped(
            "It is not onscreen, so it takes no turn. Click another critter.");
    if (!trace)
        return ImGui::TextWrapped("It has not been watched for a tick yet. Press Step, or Back.");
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
