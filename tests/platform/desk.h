#pragma once

#include "framework/platform/sdlevents.h"
#include "tests/support/support.h"

namespace test {

/// SDL's events, fed through to a game.
struct Desk {
    void send(const SDL_Event& event) { pop::translateEvent(event, placement, bindings, queue); }

    void key(SDL_Scancode position, bool down, SDL_Keycode letter = SDLK_UNKNOWN) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym.scancode = position;
        event.key.keysym.sym = letter;
        send(event);
    }

    void moveMouse(CPoint place, int rightward = 0) {
        SDL_Event event{};
        event.type = SDL_MOUSEMOTION;
        event.motion.x = place.x;
        event.motion.y = place.y;
        event.motion.xrel = rightward;
        send(event);
    }

    const cController& tick() {
        doc.tick(queue.take());
        return *doc.pgame()->pcontroller();
    }

    CPopDoc doc{pop::makeGame<pop::EmptyGame>};
    pop::InputQueue queue;
    pop::PicturePlacement placement;
    pop::Bindings bindings;
};

} // namespace test
