#pragma once

#include "framework/core/critter.h"

#include <cstddef>

namespace pop {

/// What a pass is going to read of each critter.
enum class Reads : std::uint8_t { pose, listener, forces, body, motion, attitude };

/// Asks the processor for what a pass will read. It does not wait for that, and changes nothing.
class Prefetch {
public:
// These ranges follow the order of the fields in critter.h.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
    template <Reads Part> static void fields(const cCritter& critter) {
        if constexpr (Part == Reads::pose) {
            lines<0, offsetof(cCritter, _attitudetomotionlock) - 1>(critter);
        } else if constexpr (Part == Reads::listener) {
            lines<0, offsetof(cCritter, _lastpose) - 1>(critter);
            lines<offsetof(cCritter, _id), offsetof(cCritter, _mass)>(critter);
        } else if constexpr (Part == Reads::body) {
            lines<0, offsetof(cCritter, _forcearray) - 1>(critter);
        } else if constexpr (Part == Reads::forces) {
            lines<0, offsetof(cCritter, _attitude)>(critter);
        } else if constexpr (Part == Reads::attitude) {
            lines<0, offsetof(cCritter, _age) - 1>(critter);
        } else {
            lines<0, offsetof(cCritter, _speed)>(critter);
            lines<offsetof(cCritter, _tangent) / 64 * 64, offsetof(cCritter, _pride)>(critter);
        }
    }
#pragma GCC diagnostic pop

    /// It reads the critter's fields, so call it once those have come.
    template <Reads Part> static void parts(const cCritter& critter) {
        if constexpr (Part == Reads::listener)
            line(critter._plistener.get());
        else if constexpr (Part == Reads::forces)
            for (const Managed* force : critter._forcearray._objects) line(force);
        else if constexpr (Part != Reads::pose)
            line(critter._psprite.get());
    }

private:
    static void line(const void* address) {
        __builtin_prefetch(address);
        asm volatile(""); // or g++ sees that the callers change nothing, and drops them
    }
    template <std::size_t FirstByte, std::size_t LastByte>
    static void lines(const cCritter& critter) {
        constexpr std::size_t lineBytes = 64;
        for (std::size_t offset = FirstByte; offset <= LastByte; offset += lineBytes)
            line(reinterpret_cast<const std::byte*>(&critter) + offset);
    }
};

} // namespace pop
