#include "framework/ui/menus/menumodel.h"

#include "framework/avatar/okcore.h"
#include "framework/document/popapp.h"
#include "framework/ui/menus/menubuilder.h"

namespace pop {

MenuItem& MenuBuilder::dialog(const std::string& verb, const char* extension,
                              void (Session::*act)(const std::string&)) {
    return action(verb + "...",
                  [&session = _session, &dialog = _settings.fileDialog, verb, extension, act] {
                      // The name may have come from a save, which must never choose a path.
                      const std::string name = plainName(session.doc().launch().name) + extension;
                      dialog.open(verb, name, std::bind_front(act, &session));
                  });
}

std::vector<BarMenu> MenuBuilder::build() {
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
    if (!_settings.hasMenus)
        for (BarMenu& menu : _menus)
            std::erase_if(menu.items, [](const MenuItem& item) { return !item.isForPlayers; });
    return std::move(_menus);
}

void MenuBuilder::addFileMenu() {
    begin("File");
    command("New Game", {Kind::restart}).key = SDLK_n;
    dialog("Open", ".popsave", &Session::load).key = SDLK_o;
    dialog("Save", ".popsave", &Session::save).key = SDLK_s;
    dialog("Save Replay", ".replay", &Session::saveReplay);
    group();
    playersKey(toggle("Pause", Kind::pause, _game.gamepaused()), SDLK_p);
    const int percent = static_cast<int>(std::lround(100 * AfxGetApp()->runspeed()));
    for (const int speed : {1000, 700, 500, 300, 200, 100, 70, 40, 10, 1})
        choice("Speed " + std::to_string(speed) + "%", Kind::runspeed, speed, percent).submenu =
            "Run Speed";
    group();
    playersKey(setting("Mute", _settings.muted), SDLK_m);
    if (!browser::isPage()) playersKey(setting("Exit", _settings.quitting), SDLK_q);
}

void MenuBuilder::addGameMenu() {
    begin("Game");
    const auto leaveFor = [&next = _settings.nextGame](const std::string& name) {
        return [&next, name] { next = name; };
    };
    playersKey(action("Gallery", leaveFor("")), SDLK_g);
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
    if (!browser::isPage())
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
    playersKey(page("Keys", HelpPages::Page::keys), SDLK_F1);
    page("Rebind Keys", HelpPages::Page::rebind);
    page("About", HelpPages::Page::about);
}

std::vector<BarMenu> menusFor(Session& session, WindowSettings& settings) {
    return MenuBuilder(session, settings).build();
}

} // namespace pop
