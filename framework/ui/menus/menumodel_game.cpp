// The menus that change a game or its views. Each item queues a command.
#include "framework/ui/menus/menubuilder.h"

#include "framework/avatar/okcore.h"
#include "framework/critters/armed.h"
#include "framework/critters/bullet.h"
#include "listeners/player/arrow.h"
#include "listeners/player/car.h"
#include "listeners/player/cursor.h"
#include "listeners/player/hopper.h"
#include "listeners/player/scooter.h"
#include "listeners/player/scooteryhopper.h"
#include "listeners/player/spaceship.h"

namespace pop {

void MenuBuilder::addViewMenu() {
    begin("View");
    const auto look = [&](const char* label, ViewMode mode, SDL_Keycode key, int flags) {
        MenuItem& item = choice(label, Kind::viewMode, static_cast<int>(mode),
                                _view.pcamera() ? -1 : static_cast<int>(_view.viewMode()));
        item.key = key;
        needs(item, flags);
    };
    look("2D", ViewMode::flat, SDLK_F2, cGame::MENU_2D);
    look("3D: Fly", ViewMode::fly, SDLK_F3, cGame::MENU_3D);
    look("3D: Ride the Player", ViewMode::ride, SDLK_F4, cGame::MENU_3D | cGame::MENU_RIDEPLAYER);
    group();
    command("Reset Viewpoint", {Kind::resetViewpoint}).key = SDLK_r;
    needs(
        toggle("Keep Player in View", Kind::trackPlayer, _view.pviewpointcritter()->trackplayer()),
        cGame::MENU_TRACKPLAYER);
    toggle("Wireframe", Kind::wireframe, _view.wireframe());
    playersKey(setting("Fullscreen", _settings.fullscreen), SDLK_f);
    setting("Status Bar", _settings.statusBar);
    group(cGame::MENU_BACKGROUND);
    choice("No Background", Kind::background, CPopView::NO_BACKGROUND, _view.useBackground());
    choice("Minimal Background", Kind::background, CPopView::SIMPLIFIED_BACKGROUND,
           _view.useBackground());
    choice("Full Background", Kind::background, CPopView::FULL_BACKGROUND, _view.useBackground());
    group();
    constexpr std::array<const char*, toolCount> tools = {"Shoot",     "Pick", "Drag", "Pin",
                                                          "Replicate", "Zap",  "Spawn"};
    for (int tool = 0; tool < toolCount; ++tool)
        if (_game.validHCURSOR(cursorOf(static_cast<Tool>(tool))))
            choice(std::string(tools[tool]) + " Cursor", Kind::tool, tool,
                   static_cast<int>(toolOf(_view.hcursor())));
}

void MenuBuilder::addCameraMenu() {
    begin("Camera");
    for (int index = 0; index < OkCore::getCameraCount(); ++index)
        choice(std::to_string(index + 1) + "  " + OkCore::getCameraAt(index)->getName(),
               Kind::camera, index, OkCore::getCurrentCameraIndex());
    command("0  The View's Own", {Kind::camera, -1}, !_view.pcamera());
    group();
    toggle("Show Gizmos", Kind::gizmos, OkCore::getShowGizmos());
}

void MenuBuilder::addCrittersMenu() {
    begin("Critters");
    group(cGame::MENU_BOUNCEWRAP);
    choice("Wrap", Kind::wrapflag, cCritter::WRAP, _game.wrapflag());
    choice("Bounce", Kind::wrapflag, cCritter::BOUNCE, _game.wrapflag());
    group(cGame::MENU_COUNT);
    for (const int count :
         {cGame::COUNTSMALL, cGame::COUNTMEDIUM, cGame::COUNTLARGE, cGame::COUNTHUGE})
        choice(std::to_string(count) + " Critters", Kind::seedcount, count, _game.seedcount());
    group(cGame::MENU_SHAPE);
    constexpr std::array<std::pair<const char*, int>, 10> kinds = {
        {{"Simple Polygons", cGame::ST_SIMPLEPOLYGONS},
         {"Fancy Polygons", cGame::ST_FANCYPOLYGONS},
         {"Asteroids", cGame::ST_ASTEROIDPOLYGONS},
         {"Polypolygons", cGame::ST_POLYPOLYGONS},
         {"Triple Polypolygons", cGame::ST_TRIPLEPOLYPOLYGONS},
         {"Bitmaps", cGame::ST_BITMAPS},
         {"Figures", cGame::ST_MESHSKIN},
         {"Bubbles", cGame::ST_BUBBLES},
         {"Spheres", cGame::ST_SPHERES},
         {"Assorted", cGame::ST_ASSORTED}}};
    for (const auto& [label, type] : kinds)
        choice(label, Kind::spritetype, type, _game.spritetype());
}

void MenuBuilder::addPlayerMenu() {
    begin("Player");
    needs(toggle("Shield", Kind::shield, _game.pplayer()->shield()), cGame::MENU_SHIELD);
    needs(toggle("Auto Play", Kind::autoplay, _game.autoplay()), cGame::MENU_AUTOPLAY);
    group(cGame::MENU_CHANGELISTENER);
    const auto listener = [&](const char* label, const CRuntimeClass* pclass, int flags = 0) {
        needs(classChoice(label, Kind::playerListener, pclass, _game.playerListenerClass()), flags);
    };
    listener("Arrow Keys", RUNTIME_CLASS(cListenerArrow));
    listener("Scooter", RUNTIME_CLASS(cListenerScooter));
    listener("Car", RUNTIME_CLASS(cListenerCar));
    if (!_game.in3DWorld()) listener("Spaceship", RUNTIME_CLASS(cListenerSpaceship));
    listener("Hopper", RUNTIME_CLASS(cListenerHopper), cGame::MENU_HOPPER);
    if (_game.in3DWorld())
        listener("Hopping Scooter", RUNTIME_CLASS(cListenerScooterYHopper), cGame::MENU_HOPPER);
    listener("Mouse", RUNTIME_CLASS(cListenerCursor), cGame::MENU_ALLOWLISTENERCURSOR);

    // A game's own bullets are not offered for swapping, since the menu could not swap them back.
    const auto* shooter = dynamic_cast<cCritterArmed*>(_game.pplayer());
    const CRuntimeClass* present = shooter ? shooter->pbulletclass() : nullptr;
    if (present != RUNTIME_CLASS(cCritterBullet) && present != RUNTIME_CLASS(cCritterBulletRubber))
        return;
    group();
    classChoice("Deadly Bullets", Kind::bulletClass, RUNTIME_CLASS(cCritterBullet), present);
    classChoice("Rubber Bullets", Kind::bulletClass, RUNTIME_CLASS(cCritterBulletRubber), present);
}

void MenuBuilder::addWindowMenu() {
    begin("Window");
    const int views = _doc.viewCount();
    int count = 0;
    for (const char* label : {"One View", "Two Views", "Three Views", "Four Views"})
        choice(label, Kind::split, ++count, views);
    group();
    command("Split Further", {Kind::split, views % CPopDoc::MAXVIEWS + 1}).key = SDLK_F5;
    _allowed = views > 1;
    command("Next View", {Kind::activateView, (_view.index() + 1) % views}).key = SDLK_F6;
}

} // namespace pop
