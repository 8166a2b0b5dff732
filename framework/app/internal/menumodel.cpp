#include "framework/app/internal/menumodel.h"

#include "framework/avatar/okcore.h"
#include "framework/base/internal/files.h"
#include "framework/critters/armed.h"
#include "framework/critters/bullet.h"
#include "framework/document/popapp.h"

namespace pop {

namespace {

using Kind = Command::Kind;

bool isLetter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

/// Builds one menu at a time. Each call adds an item, and returns it for any finishing touch.
class MenuBuilder {
public:
    MenuBuilder(Session& session, WindowSettings& settings)
        : _session(session), _settings(settings), _doc(session.doc()), _game(*_doc.pgame()),
          _view(*_doc.getActiveView()) {}

    std::vector<Menu> build() {
        _doc.makeCurrent();
        addFileMenu();
        addViewMenu();
        if (OkCore::getCameraCount() > 0) addCameraMenu();
        if (_session.games().size() > 1 && !_session.options().mcp) addGameMenu();
        addCrittersMenu();
        addPlayerMenu();
        addWindowMenu();
        addDebugMenu();
        addHelpMenu();
        return std::move(_menus);
    }

private:
    void begin(const char* title) {
        _menus.push_back({title, {}});
        group();
    }
    /// The items after this need all of these MENU_ flags, and have a line above them.
    void group(int neededFlags = 0) {
        _allowed = (_game.menuflags() & neededFlags) == neededFlags;
        _startsGroup = !_menus.back().items.empty();
    }
    MenuItem& action(const std::string& label, std::function<void()> choose, bool checked = false) {
        return _menus.back().items.emplace_back(MenuItem{label, std::move(choose), SDLK_UNKNOWN,
                                                         checked, _allowed,
                                                         std::exchange(_startsGroup, false)});
    }
    MenuItem& command(const std::string& label, const Command& sent, bool checked = false) {
        return action(
            label, [&session = _session, sent] { session.queue().add(sent); }, checked);
    }
    MenuItem& toggle(const char* label, Kind kind, bool on) {
        return command(label, {kind, !on}, on);
    }
    MenuItem& choice(const std::string& label, Kind kind, int value, int present) {
        return command(label, {kind, value}, value == present);
    }
    MenuItem& setting(const char* label, bool& flag) {
        return action(
            label, [&flag] { flag = !flag; }, flag);
    }
    MenuItem& dialog(const std::string& verb, void (Session::*act)(const std::string&)) {
        return action(verb + "...",
                      [&session = _session, &dialog = _settings.fileDialog, verb, act] {
                          // The name may have come from a save, which must never choose a path.
                          dialog.open(verb, plainName(session.doc().launch().name),
                                      std::bind_front(act, &session));
                      });
    }
    MenuItem& classChoice(const char* label, Kind kind, const char* name,
                          const CRuntimeClass* present) {
        return command(label, {.kind = kind, .data = name},
                       present == CRuntimeClass::FromName(name));
    }
    void needs(MenuItem& item, int flags) const {
        item.enabled = item.enabled && (_game.menuflags() & flags) == flags;
    }

    void addFileMenu();
    void addViewMenu();
    void addCameraMenu();
    void addGameMenu();
    void addDebugMenu();
    void addHelpMenu();
    void addCrittersMenu();
    void addPlayerMenu();
    void addWindowMenu();

    Session& _session;
    WindowSettings& _settings;
    CPopDoc& _doc;
    cGame& _game;
    CPopView& _view;
    std::vector<Menu> _menus;
    bool _allowed = true;
    bool _startsGroup = false;
};

void MenuBuilder::addFileMenu() {
    begin("File");
    command("New Game", {Kind::restart}).key = SDLK_n;
    dialog("Open", &Session::load).key = SDLK_o;
    dialog("Save", &Session::save).key = SDLK_s;
    group();
    toggle("Pause", Kind::pause, _game.gamepaused()).key = SDLK_p;
    const int percent = static_cast<int>(std::lround(100 * AfxGetApp()->runspeed()));
    for (const int speed : {1000, 700, 500, 300, 200, 100, 70, 40, 10, 1})
        choice("Speed " + std::to_string(speed) + "%", Kind::runspeed, speed, percent).submenu =
            "Run Speed";
    group();
    setting("Mute", _settings.muted).key = SDLK_m;
    setting("Exit", _settings.quitting).key = SDLK_q;
}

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
    setting("Fullscreen", _settings.fullscreen).key = SDLK_f;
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

void MenuBuilder::addGameMenu() {
    begin("Game");
    const auto leaveFor = [&next = _settings.nextGame](const std::string& name) {
        return [&next, name] { next = name; };
    };
    action("Gallery", leaveFor("")).key = SDLK_g;
    group();
    for (const GameEntry& game : _session.games())
        action(game.name, leaveFor(game.name), game.name == _doc.launch().name);
}

void MenuBuilder::addDebugMenu() {
    begin("Debug");
    Inspector& inspector = _settings.inspector;
    TimeBar& time = inspector.time;
    setting("Inspector", inspector.open).key = SDLK_F12;
    group();
    _allowed = !_session.options().mcp; // its client is counting the ticks
    action("Back a Tick", [&time, &session = _session] { time.goBack(session); }).key = SDLK_F7;
    action(
        "Stop Time", [&time] { time.setStopped(!time.stopped()); }, time.stopped())
        .key = SDLK_F8;
    action("Step a Tick", [&time] { time.step(); }).key = SDLK_F9;
    group();
    action("Write This Run as a Test",
           [&inspector, &session = _session] { inspector.writeTest(session); });
}

void MenuBuilder::addHelpMenu() {
    begin("Help");
    const auto page = [&](const char* label, HelpPages::Page which) -> MenuItem& {
        return action(
            label, [&help = _settings.help, which] { help.toggle(which); },
            _settings.help.page() == which);
    };
    page("Keys", HelpPages::Page::keys).key = SDLK_F1;
    page("Rebind Keys", HelpPages::Page::rebind);
    page("About", HelpPages::Page::about);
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
    const auto listener = [&](const char* label, const char* name, int flags = 0) {
        needs(classChoice(label, Kind::playerListener, name, _game.playerListenerClass()), flags);
    };
    listener("Arrow Keys", "cListenerArrow");
    listener("Scooter", "cListenerScooter");
    listener("Car", "cListenerCar");
    if (!_game.in3DWorld()) listener("Spaceship", "cListenerSpaceship");
    listener("Hopper", "cListenerHopper", cGame::MENU_HOPPER);
    if (_game.in3DWorld())
        listener("Hopping Scooter", "cListenerScooterYHopper", cGame::MENU_HOPPER);
    listener("Mouse", "cListenerCursor", cGame::MENU_ALLOWLISTENERCURSOR);

    // A game's own bullets are not offered for swapping, since the menu could not swap them back.
    const auto* shooter = dynamic_cast<cCritterArmed*>(_game.pplayer());
    const CRuntimeClass* present = shooter ? shooter->pbulletclass() : nullptr;
    if (present != RUNTIME_CLASS(cCritterBullet) && present != RUNTIME_CLASS(cCritterBulletRubber))
        return;
    group();
    classChoice("Deadly Bullets", Kind::bulletClass, "cCritterBullet", present);
    classChoice("Rubber Bullets", Kind::bulletClass, "cCritterBulletRubber", present);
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

} // namespace

std::string MenuItem::shortcutText() const {
    return key == SDLK_UNKNOWN ? ""
                               : std::string(isLetter(key) ? "Ctrl+" : "") + SDL_GetKeyName(key);
}

bool MenuItem::matches(const SDL_Keysym& pressed) const {
    return key != SDLK_UNKNOWN && key == pressed.sym && !(pressed.mod & KMOD_ALT) &&
           isLetter(key) == ((pressed.mod & KMOD_CTRL) != 0);
}

std::vector<Menu> menusFor(Session& session, WindowSettings& settings) {
    return MenuBuilder(session, settings).build();
}

} // namespace pop
