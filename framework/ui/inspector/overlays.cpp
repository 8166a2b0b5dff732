#include "framework/ui/inspector/overlays.h"

#include "framework/core/internal/critteraccess.h"
#include "framework/levels/level.h"
#include "framework/ui/widgets.h"

namespace pop {

namespace {

/// Draws lines of the world into one view, and no further than its edges.
class Pen {
public:
    Pen(CPopView& view, const PicturePlacement& placement) : _view(view), _placement(placement) {
        _list.PushClipRect(inWindow({0, 0}), inWindow({view.cx(), view.cy()}));
    }
    ~Pen() { _list.PopClipRect(); }
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    void line(const cVector& from, const cVector& to, COLORREF color, bool arrow = false) const {
        const std::optional<ImVec2> a = pointOf(from);
        const std::optional<ImVec2> b = pointOf(to);
        if (!a || !b) return;
        const ImU32 ink = ImColor(imColor(color));
        _list.AddLine(*a, *b, ink, arrow ? 2 : 1.5f);
        const cVector along(b->x - a->x, b->y - a->y);
        if (!arrow || along.magnitude() < 6) return;
        const cVector head = 4 * along.direction();
        _list.AddTriangleFilled({b->x + head.x(), b->y + head.y()},
                                {b->x - head.x() - head.y(), b->y - head.y() + head.x()},
                                {b->x - head.x() + head.y(), b->y - head.y() - head.x()}, ink);
    }

    void ring(const cVector& center, Real radius, COLORREF color, Real gap = 0) const {
        const std::optional<ImVec2> middle = pointOf(center);
        const std::optional<ImVec2> rim =
            pointOf(center + radius * _view.pshownviewer()->attitudeNormal());
        if (middle && rim)
            _list.AddCircle(*middle,
                            gap + cVector(rim->x - middle->x, rim->y - middle->y).magnitude(),
                            ImColor(imColor(color)), 40, 1.5f);
    }

    /// Bit n of a corner's index says which end of the nth direction it is at.
    void edges(const std::array<cVector, 8>& corners, COLORREF color) const {
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            for (const std::size_t bit : {1, 2, 4})
                if (!(corner & bit)) line(corners[corner], corners[corner | bit], color);
    }

private:
    ImVec2 inWindow(CPoint pixel) const {
        const cVector place =
            _placement.corner +
            _placement.scale * cVector(_view.corner().x + pixel.x, _view.corner().y + pixel.y);
        return {place.x(), place.y()};
    }
    std::optional<ImVec2> pointOf(const cVector& point) const {
        CPoint pixel;
        Real depth = 0;
        _view.vectorToPixel(point, pixel.x, pixel.y, depth);
        return depth > 0 ? std::optional(inWindow(pixel)) : std::nullopt;
    }

    CPopView& _view;
    const PicturePlacement& _placement;
    ImDrawList& _list = *ImGui::GetBackgroundDrawList();
};

std::array<cVector, 8> cornersOf(const cRealBox& box) {
    std::array<cVector, 8> corners;
    for (int index = 0; index < 8; ++index)
        for (int axis = 0; axis < 3; ++axis)
            corners[index][axis] = (index & 1 << axis ? box.hicorner() : box.locorner())[axis];
    return corners;
}

/// As far as the middle of the world.
std::array<cVector, 8> frustumOf(CPopView& view) {
    const Real reach = view.pshownviewer()->distanceTo(view.pgame()->border().center());
    std::array<cVector, 8> corners;
    for (int index = 0; index < 8; ++index) {
        const cLine sight =
            view.pixelToSightLine(index & 1 ? view.cx() : 0, index & 2 ? view.cy() : 0);
        const Real slant = sight._tangent % view.pshownviewer()->attitudeTangent();
        corners[index] = sight._origin + (index & 4 ? reach / slant : 0) * sight._tangent;
    }
    return corners;
}

/// A ring for a ball, and edges for a box. A level's body is what it shows, so it gets neither.
void outlineBody(const Pen& pen, const cCritter& critter, COLORREF color, Real gapPixels = 0) {
    if (CritterAccess::box(critter))
        pen.edges(cornersOf(critter.realBox()), color);
    else if (!dynamic_cast<const Level*>(&critter))
        pen.ring(critter.position(), critter.radius(), color, gapPixels);
}

void drawOn(const Pen& pen, const Overlays& shown, const cCritter& critter,
            const MotionTrace* trace) {
    constexpr Real seconds = 0.5f; // an arrow reaches to where that much time would take it
    const cVector here = critter.position();
    if (shown.trails && trace)
        for (std::size_t index = 1; index < trace->trail.size(); ++index)
            if (const cVector& from = trace->trail[index - 1];
                from.distanceTo(trace->trail[index]) < critter.moveBox().maxsize() / 4)
                pen.line(from, trace->trail[index], palette::violet);
    if (shown.moveBoxes) pen.edges(cornersOf(critter.moveBox()), palette::slate);
    if (shown.radii) outlineBody(pen, critter, palette::paper);
    if (shown.frames)
        for (const auto& [axis, color] : {std::pair(critter.tangent(), palette::coral),
                                          {critter.normal(), palette::mint},
                                          {critter.binormal(), palette::cyan}})
            pen.line(here, here + 2 * critter.radius() * axis, color);
    if (shown.velocity) pen.line(here, here + seconds * critter.velocity(), palette::amber, true);
    if (shown.forces && trace)
        for (const MotionTrace::Push& push : trace->pushes)
            pen.line(here, here + seconds * seconds / 2 * push.acceleration, palette::pink, true);
}

} // namespace

void Overlays::drawSwitches() {
    const auto toggle = [](const char* label, bool& on, COLORREF color) {
        ImGui::PushStyleColor(ImGuiCol_Text, imColor(color));
        ImGui::Checkbox(label, &on);
        ImGui::PopStyleColor();
    };
    toggle("For every critter", forAll, palette::paper);
    ImGui::Separator();
    toggle("Velocity", velocity, palette::amber);
    toggle("Forces", forces, palette::pink);
    toggle("Trails", trails, palette::violet);
    toggle("Tangent, normal and binormal", frames, palette::coral);
    toggle("Radii", radii, palette::paper);
    toggle("Move boxes", moveBoxes, palette::slate);
    toggle("Other views' frusta", frusta, palette::cyan);
}

void Overlays::draw(CPopDoc& doc, const PicturePlacement& placement, const Tracer& tracer,
                    int selectedId) const {
    for (int viewIndex = 0; viewIndex < doc.viewCount(); ++viewIndex) {
        const Pen pen(*doc.view(viewIndex), placement);
        for (int index = 0; index < doc.pbiota()->GetSize(); ++index) {
            const cCritter& critter = *doc.pbiota()->GetAt(index);
            if (forAll || critter.id() == selectedId)
                drawOn(pen, *this, critter, tracer.traceOf(critter.id()));
            if (critter.id() == selectedId) outlineBody(pen, critter, palette::mint, 5);
        }
        for (int other = 0; frusta && other < doc.viewCount(); ++other)
            if (other != viewIndex) pen.edges(frustumOf(*doc.view(other)), palette::cyan);
    }
}

} // namespace pop
