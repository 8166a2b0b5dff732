// Lines that the inspector draws over the views. They are never part of the game's own picture.
#pragma once

#include "framework/core/internal/tracing/tracer.h"
#include "framework/document/popdoc.h"
#include "framework/platform/sdlevents.h"

namespace pop {

struct Overlays {
    bool velocity = true;
    bool forces = true;
    bool frames = false;
    bool radii = false;
    bool moveBoxes = false;
    bool trails = true;
    bool frusta = false;
    bool forAll = false; ///< otherwise for the selected critter only

    void drawSwitches();
    void draw(CPopDoc& doc, const PicturePlacement& placement, const Tracer& tracer,
              int selectedId) const;
};

} // namespace pop
