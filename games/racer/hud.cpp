// What Racer writes over each view.
#include "games/racer/racer.h"

#include "games/common/scoreboard.h"
#include "games/racer/track.h"

using namespace pop::palette;

namespace {

CString lapText(Real seconds) {
    CString text = "none yet";
    if (seconds > 0) text.Format("%.2f s", seconds);
    return text;
}

} // namespace

void cGameRacer::drawMap(pop::Hud& hud) const {
    const cVector middle(100, hud.height() - 76);
    const auto dot = [&](const cVector& place, Real size, COLORREF color) {
        hud.panel({middle.x() + 1.25f * place.x() - size / 2,
                   middle.y() - 1.25f * place.y() - size / 2, size, size},
                  color, 1, size / 2);
    };
    hud.panel({middle.x() - 88, middle.y() - 62, 176, 124}, night, 0.7f, 12);
    for (int index = 0; index < track::pointCount; ++index) dot(track::point(index), 6, slate);
    for (cCritterRaceCar* pcar : cars())
        dot(pcar->position(), pcar->pcontrols() ? 13 : 10, pcar->psprite()->fillColor());
}

void cGameRacer::drawHud(pop::Hud& hud) {
    if (phase() == pop::Phase::title) {
        pop::drawCard(hud,
                      {.heading = "RACER",
                       .subheading = "Three laps. Yellow stripes boost you, and grass is slow.",
                       .rows = {{"Up, Down", "speed up and brake"},
                                {"Left, Right", "steer"},
                                {"2", "race a friend, on W A S D"},
                                {"1", "race alone"}},
                       .prompt = "Press Enter to start",
                       .accent = amber});
        return;
    }
    const cCritterRaceCar& car = carOfView(hud.viewIndex());
    // Half of a window is tall and narrow, and its Hud has small units. This makes up for that.
    const Real zoom = std::min(hud.height() / 600, 2.0f);
    CString standing;
    standing.Format("Place %d       Lap %d of %d", placeOf(car), std::min(car.lapsDone() + 1, LAPS),
                    LAPS);
    hud.panel({hud.width() / 2 - 180 * zoom, 12, 360 * zoom, 48 * zoom}, night, 0.8f, 14 * zoom);
    hud.text(standing, hud.width() / 2, 12 + 9 * zoom,
             {.size = 30 * zoom, .align = pop::Align::center});
    drawMap(hud);

    const auto announce = [&](const CString& words, Real size) {
        hud.panel({hud.width() / 2 - 180 * zoom, 90 * zoom, 360 * zoom, (size + 16) * zoom}, night,
                  0.7f, 16);
        hud.text(words, hud.width() / 2, 98 * zoom,
                 {.size = size * zoom, .color = amber, .align = pop::Align::center});
    };
    const Real wait = cCritterRaceCar::COUNTDOWN - car.age();
    if (phase() == pop::Phase::over)
        drawEnding(hud, placeOf(car) == 1,
                   {{"Place", std::to_string(placeOf(car))},
                    {"Best lap", lapText(car.bestLap())},
                    {"Record", lapText(stored("best lap") / 1000.0f)}});
    else if (wait > -0.8f)
        announce(wait > 0 ? std::to_string(pop::truncated(std::ceil(wait))) : "GO", 80);
    else if (car.isLost())
        announce("Go back to the yellow post", 28);
}
