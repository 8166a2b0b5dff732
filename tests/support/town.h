// A stage for avatars, cameras and riders, with either up frame.
#pragma once

#include "tests/support/support.h"

namespace test {

class Town : public pop::EmptyGame {
    DECLARE_SERIAL(Town)
public:
    Town();
    /// A place or a direction that is given with +y up and +z north.
    cVector at(Real west, Real up, Real north) const {
        return pplayer()->upFrame().toWorld({west, up, north});
    }
    /// A critter of radius 0.5 that faces north, whichever way it moves. It joins at once.
    cCritter* body(const cVector& position);
    /// The player, facing north, as the active avatar, with a ground controller of speed 6.
    OkAvatar* walker();
    OkGroundController& legs() const {
        return dynamic_cast<OkGroundController&>(*OkCore::getActiveAvatar()->getController());
    }

    template <class Camera, class... Arguments>
    Camera* camera(const char* name, Arguments... arguments) {
        auto* added = new Camera(name, 800, 600, arguments...);
        OkCore::addCamera(added);
        return added;
    }
};

using TownPlay = pop::Play<Town>;

/// Runs the check with +y up, and again with +z up.
void inBothFrames(const std::function<void(TownPlay&, Town&)>& check);

/// Where the camera shows the point in an 800x600 view. The point must be in front of it.
cVector pixelOf(const OkCamera& camera, const cVector& point);

} // namespace test
