#include "framework/ui/inspector/fieldspage.h"

#include "framework/avatar/avatar.h"
#include "framework/avatar/cameraeye.h"
#include "framework/base/internal/registry.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/critters/viewerlistener.h"
#include "framework/ui/inspector/fieldwidgets.h"
#include "framework/ui/inspector/rows.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// The program's own, and then the built-in ones that any critter can use.
std::vector<const char*> listenersOnOffer() {
    std::vector<const char*> own;
    std::vector<const char*> builtIn;
    for (const CRuntimeClass* pclass : registeredClasses()) {
        if (!pclass->IsDerivedFrom(RUNTIME_CLASS(cListener)) || !ClassRegistry::canCreate(*pclass))
            continue;
        if (!pclass->isBuiltIn) { // it is not made here, since its constructor may change the game
            own.push_back(pclass->m_lpszClassName);
            continue;
        }
        const std::unique_ptr<CObject> sample(pclass->CreateObject());
        if (!dynamic_cast<ViewerListener*>(sample.get()) &&
            pclass != RUNTIME_CLASS(AvatarListener) && pclass != RUNTIME_CLASS(CameraListener))
            builtIn.push_back(pclass->m_lpszClassName);
    }
    own.insert(own.end(), builtIn.begin(), builtIn.end());
    return own;
}

void drawReadings(const cCritter& critter, const MotionTrace* trace) {
    const cSprite* sprite = CritterAccess::sprite(critter);
    drawRow("sprite", sprite ? className(*sprite) : "none");
    drawRow("mass, age, score",
            fmt::format("{:.3g}, {:.1f} s, {}", critter.mass(), critter.age(), critter.score()));
    for (const auto& [role, other] :
         {std::pair("target", critter.ptarget()), {"carrier", critter.pcarrier()}})
        if (other) drawRow(role, fmt::format("{} {}", className(*other), other->id()));
    if (!trace || trace->pushes.empty()) return;
    drawHeading("Forces, as acceleration");
    for (const MotionTrace::Push& push : trace->pushes)
        drawRow(push.cause, shortText(push.acceleration));
}

} // namespace

void FieldsPage::drawListenerChoice(cCritter& critter) {
    const std::string listener = className(*critter.plistener());
    ImGui::Spacing();
    ImGui::SetNextItemWidth(-110);
    if (!ImGui::BeginCombo("listener", listener.c_str(), ImGuiComboFlags_HeightLarge)) return;
    for (const char* name : listenersOnOffer())
        if (ImGui::Selectable(name, listener == name))
            _edit = {Command::Kind::critterListener, critter.id(), 0, name};
    ImGui::EndCombo();
}

void FieldsPage::drawField(int id, int part, const FieldRow& row) {
    ImGui::PushID(row.label.c_str());
    if (const std::optional<std::string> text = drawEditor(row))
        _edit = editCommand(id, part, row.label, *text);
    ImGui::SameLine();
    const std::pair plot(part, row.label);
    if (row.numbers.empty())
        coloredText(row.label, palette::paper);
    else if (ImGui::Selectable(row.label.c_str(), _plotted.contains(plot)) && !_plotted.erase(plot))
        _plotted.insert(plot);
    if (!row.numbers.empty() && ImGui::IsItemHovered()) ImGui::SetTooltip("Click for a plot");
    if (!row.numbers.empty() && _plotted.contains(plot))
        drawPlot(history.find({id, part, row.label}));
    ImGui::PopID();
}

void FieldsPage::drawSection(const FieldSection& section) {
    if (section.part != FieldSection::listener) drawHeading(section.title);
    ImGui::PushID(fmt::format("{} {}", section.id, section.part).c_str());
    for (const FieldRow& row : section.rows) drawField(section.id, section.part, row);
    ImGui::PopID();
}

void FieldsPage::draw(Session& session, cCritter* critter, const MotionTrace* trace) {
    const auto drawGame = [&] {
        for (const FieldSection& section : sectionsOf(*session.doc().pgame())) drawSection(section);
    };
    if (!critter) drawGame();
    for (const FieldSection& section :
         critter ? sectionsOf(*critter) : std::vector<FieldSection>()) {
        if (section.part == FieldSection::listener) drawListenerChoice(*critter);
        if (section.part == FieldSection::basics) drawGame(); // a program's own fields come first
        drawSection(section);
    }
    if (critter) drawReadings(*critter, trace);
    // Last, since the game's own code may answer it by deleting the critter.
    if (const std::optional<Command> edit = std::exchange(_edit, std::nullopt))
        session.obeyNow(*edit);
}

} // namespace pop
