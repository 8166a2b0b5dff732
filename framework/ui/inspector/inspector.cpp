#include "framework/ui/inspector/inspector.h"

#include "framework/core/internal/world.h"
#include "framework/ui/inspector/critterpages.h"
#include "framework/ui/widgets.h"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>

namespace pop {

namespace {

void beginPanel(const char* name, ImVec2 corner, ImVec2 size) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void drawNotice(const std::string& text, COLORREF color) {
    ImGui::PushTextWrapPos();
    coloredText(text, color);
    ImGui::PopTextWrapPos();
}

} // namespace

double Inspector::now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

Tracer* Inspector::tracer() {
    if (!open) _tracer.forget();
    _tracer.fields.favouriteId = _selectedId;
    _tracer.onChange = [this](bool ticked) {
        if (ticked && World::current())
            _fields.history.sample(World::current()->game, _selectedId);
        else
            _fields.history.clear();
    };
    return open ? &_tracer : nullptr;
}

CPoint Inspector::room() const {
    return {open ? width : 0, open || time.stopped() ? TimeBar::height : 0};
}

void Inspector::showFault(const Session::Fault& fault) {
    open = true;
    time.setStopped(true);
    if (fault.critterId != 0) _selectedId = fault.critterId;
}

void Inspector::selectAt(CPopDoc& doc, CPoint pixel) {
    doc.makeCurrent();
    notice.clear();
    for (int index = 0; index < doc.viewCount(); ++index) {
        CPopView& view = *doc.view(index);
        const CPoint inView = pixel - view.corner();
        if (inView.x < 0 || inView.y < 0 || inView.x >= view.cx() || inView.y >= view.cy())
            continue;
        const cCritter* picked = view.pick(inView).critter;
        if (!picked)
            picked = doc.pbiota()->pickClosestTouched(view.pixelToSightLine(inView.x, inView.y));
        if (picked) _selectedId = picked->id();
    }
}

void Inspector::writeTest(Session& session) {
    std::string path;
    std::error_code unreadable;
    for (int count = 1; path.empty() || std::filesystem::exists(path, unreadable); ++count)
        path = fmt::format("played{}_test.cpp", count);
    try {
        session.writeTest(path);
        notice = "The test is in " + std::filesystem::absolute(path).string();
    } catch (const std::exception& error) {
        notice = error.what();
    }
    open = true;
}

void Inspector::drawList(const cBiota& biota) {
    ImGui::BeginChild("critters", {0, 5 * ImGui::GetTextLineHeightWithSpacing() + 12}, true);
    ImGuiListClipper visible;
    for (visible.Begin(biota.GetSize()); visible.Step();) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
            const cCritter& critter = *biota[index];
            if (ImGui::Selectable(fmt::format("{} {}", className(critter), critter.id()).c_str(),
                                  critter.id() == _selectedId))
                _selectedId = critter.id();
        }
    }
    ImGui::EndChild();
}

void Inspector::drawPages(Session& session) {
    cCritter* critter = session.doc().pbiota()->findById(_selectedId);
    coloredText(critter ? fmt::format("{} {}", className(*critter), _selectedId)
                        : fmt::format("Critter {} is not in the game now.", _selectedId),
                palette::mint);
    if (!ImGui::BeginTabBar("pages")) return;
    const auto page = [](const char* title, bool hasContent, const auto& draw) {
        if (!ImGui::BeginTabItem(title)) return;
        ImGui::BeginChild(title);
        if (hasContent) draw();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    const MotionTrace* trace = _tracer.traceOf(_selectedId);
    page("Why?", critter, [&] { drawWhyPage(*critter, _tracer); });
    page("Fields", true, [&] { _fields.draw(session, critter, trace); });
    page("Overlays", true, [&] { _overlays.drawSwitches(); });
    page("Keys", true, [&] { drawKeysPage(*session.doc().pgame()->pcontroller()); });
    page("Time", true, [&] { drawTimesPage(_tracer); });
    ImGui::EndTabBar();
}

void Inspector::draw(Session& session, const PicturePlacement& placement, float top, float bottom) {
    if (room().y == 0) return;
    session.doc().makeCurrent();
    if (_selectedId == 0) _selectedId = session.doc().pgame()->pplayer()->id();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 3});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    const float left = ImGui::GetIO().DisplaySize.x - room().x;
    if (open) {
        _overlays.draw(session.doc(), placement, _tracer, _selectedId);
        beginPanel("Inspector", {left, top}, {width, bottom - top});
        if (const auto& fault = session.fault())
            drawNotice(fault->message + (fault->fatal ? "\nPress Back to go to before it." : ""),
                       palette::coral);
        if (!notice.empty()) drawNotice(notice, palette::amber);
        drawList(*session.doc().pbiota());
        drawPages(session);
        ImGui::End();
    }
    beginPanel("Time", {0, bottom - TimeBar::height}, {left, TimeBar::height});
    time.draw(session);
    ImGui::End();
    ImGui::PopStyleVar(2);
}

} // namespace pop
