#include "games/ballworld/ballworld.h"

#include "games/common/scoreboard.h"

using namespace pop::palette;

namespace {

constexpr Real hoopRadius = 1.7f;

void drawHills(cGraphics* pgraphics, const cRealBox& border, Real spacing, Real height, Real z,
               COLORREF color) {
    const cColorStyle paint(TRUE, FALSE, color);
    const int count = std::min(pop::truncated(border.xsize() / spacing), 200);
    for (int hill = -3; hill <= count + 3; ++hill) {
        const Real rise = height * (1 + 0.35f * pop::math::sin(2.3f * hill));
        const cVector foot(border.lox() + hill * spacing, border.loy(), z - 0.01f * (hill % 2));
        pgraphics->drawrectangle(foot - cVector(spacing, 0), foot + cVector(spacing, 0),
                                 foot + cVector(0.1f * spacing, rise),
                                 foot + cVector(-0.1f * spacing, 0.96f * rise), &paint);
    }
}

} // namespace

cGameBallworld::cGameBallworld() {
    cCritter::SAFEWAIT = 1;
    cCritterViewer::MINPROPORTIONOFWORLDTOSHOW = 0.2f;
    setBorder(100, 12);
    setUp(cVector::YAXIS);
    _border.pcolorstyle()->setFilled(FALSE);
    _border.pcolorstyle()->setEdged(FALSE);
    _sky = {RGB(40, 22, 70), coral, amber};
    plightingmodel()->setSun(cVector(0.4f, -1, -0.7f));
    _menuflags = MENU_2D | MENU_3D | MENU_SHIELD | MENU_TRACKPLAYER;
    setPlayer(new cCritterBallworldPlayer(this));
    pplayer()->reset();
}

void cGameBallworld::seedCritters() {
    beginLap();
}

void cGameBallworld::beginLap() {
    _pbiota->purgeNonPlayerCritters();
    pplayer()->moveTo(_border.locorner() + cVector(2, 0));
    pplayer()->setVelocity({});
    for (int index = 0; index < _seedcount; ++index)
        addBall(_border.lox() + 16 + 80.0f * index / _seedcount);
}

void cGameBallworld::addBall(Real x) {
    new cCritterBall(this, x, 2.0f + _level);
}

void cGameBallworld::adjustGameParameters() {
    if (_gameover) return;
    if (pplayer()->distanceTo(hoopCenter()) < hoopRadius) {
        pplayer()->addScore(10);
        playSound("Tada");
        if (++_level <= LAPS) beginLap();
    }
    _gameover = health() == 0 || _level > LAPS;

    // A new ball starts out of sight to the right, while there is room for that.
    const Real x = pplayer()->position().x() + cRandomizer::pinstance()->randomReal(15, 40);
    processServiceRequests();
    if (x < _border.hix() && _pbiota->count(RUNTIME_CLASS(cCritterBall)) < _seedcount) addBall(x);
}

void cGameBallworld::initializeViewpoint(cCritterViewer* pviewer) {
    const cVector player(pplayer()->position().x(), _border.midy());
    pviewer->setViewpoint(cVector(0, 5, 34), player, FALSE);
    if (!pviewer->is3D()) pviewer->zoom(4);
    // A narrow fovea keeps the way ahead in sight.
    pviewer->setFoveaProportion(pviewer->is3D() ? 0.1f : 0.36f);
    pviewer->setTrackplayer(TRUE);
}

void cGameBallworld::drawBackground(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->drawsky(_sky);
    drawHills(pgraphics, _border, 9, 7, -3, RGB(78, 48, 118));
    drawHills(pgraphics, _border, 5, 3, -1.5f, RGB(52, 72, 122));

    // The ground is a slab under the border, and runs on past its ends.
    const cColorStyle turf(TRUE, FALSE, RGB(36, 122, 104));
    const std::array<cVector, 4> slab = {{{-80, -10}, {80, -10}, {80, 10}, {-80, 10}}};
    pgraphics->pushMatrix();
    pgraphics->translate({_border.midx(), _border.loy() - 10});
    pgraphics->drawprism(slab, 6, &turf);
    pgraphics->popMatrix();

    cColorStyle hoop = pop::neon(amber);
    hoop.setFilled(FALSE);
    hoop.setLineWidth(5);
    pgraphics->drawcircle(hoopCenter(), hoopRadius, &hoop);
}

void cGameBallworld::drawHud(pop::Hud& hud) {
    drawFigure(hud, pop::Align::left, "SCORE", score());
    drawFigure(hud, pop::Align::center, "LAP", std::min(_level, LAPS));
    hud.bar({hud.width() / 2 - 110, 72, 220, 6},
            (pplayer()->position().x() - _border.lox()) / _border.xsize(), amber);
    drawHealth(hud, health(), cCritterBallworldPlayer::FULLHEALTH);
    if (phase() == pop::Phase::title)
        pop::drawCard(hud, {.heading = "BALLWORLD",
                            .subheading = "Land on the balls, and do not let them hit you.\nJump "
                                          "through the far hoop three times.",
                            .rows = {{"Left, Right", "run"}, {"Up", "hop, even in the air"}},
                            .prompt = "Press Enter to start",
                            .accent = coral});
    if (phase() == pop::Phase::over)
        drawEnding(hud, health() > 0, {{"Score", std::to_string(score())}});
}
