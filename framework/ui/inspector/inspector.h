// The panel beside the picture, and the time bar below it. Opening them changes nothing in the
// game.
#pragma once

#include "framework/ui/inspector/fieldspage.h"
#include "framework/ui/inspector/overlays.h"
#include "framework/ui/inspector/timebar.h"

namespace pop {

class Inspector {
public:
    static constexpr int width = 340;

    bool open = false;
    TimeBar time;
    std::string notice; ///< shown at the top, until the next click on a critter

    /// Null while it is closed, so that ticks then pay nothing.
    Tracer* tracer();
    /// What it takes from the right and the bottom of the window.
    CPoint room() const;
    void showFault(const Session::Fault& fault);
    /// The pixel is in the area that the views share.
    void selectAt(CPopDoc& doc, CPoint pixel);
    void writeTest(Session& session);
    /// Between these two heights in the window.
    void draw(Session& session, const PicturePlacement& placement, float top, float bottom);

private:
    static double now();
    void drawList(const cBiota& biota);
    void drawPages(Session& session);

    Tracer _tracer{now};
    FieldsPage _fields;
    Overlays _overlays;
    int _selectedId = 0; ///< 0 is the player
};

} // namespace pop
