#include "framework/app/internal/menumodel.h"

namespace pop {

namespace {

using Kind = Command::Kind;

bool isLetter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

MenuItem grouped(MenuItem item) {
    item.startsGroup = true;
    return item;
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
    const CPopDoc& doc = session.doc();
    const cGame& game = *doc.pgame();
    const auto send = [&session](Kind kind, int argument = 0) {
        return [&session, kind, argument] { session.queue().add({kind, argument}); };
    };
    const auto allows = [&](int flags) { return (game.menuflags() & flags) == flags; };
    const auto setting = [](const char* label, bool& flag, SDL_Keycode key) {
        return MenuItem{label, [&flag] { flag = !flag; }, key, flag};
    };
    const auto toggle = [&](const char* label, Kind kind, bool on, SDL_Keycode key, int flags) {
        return MenuItem{label, send(kind, !on), key, on, allows(flags)};
    };
    const auto look = [&](const char* label, ViewMode mode, SDL_Keycode key, int flags) {
        return MenuItem{label, send(Kind::viewMode, static_cast<int>(mode)), key,
                        doc.getActiveView()->viewMode() == mode, allows(flags)};
    };
    const auto split = [&](const char* label, int count) {
        return MenuItem{label, send(Kind::split, count), SDLK_UNKNOWN, doc.viewCount() == count};
    };
    const int nextView = (doc.getActiveView()->index() + 1) % doc.viewCount();
    return {
        {"File",
         {{"New Game", send(Kind::restart), SDLK_n},
          toggle("Pause", Kind::pause, game.gamepaused(), SDLK_p, 0),
          setting("Mute", settings.muted, SDLK_m),
          grouped(setting("Exit", settings.quitting, SDLK_q))}},
        {"View",
         {look("2D", ViewMode::flat, SDLK_F2, cGame::MENU_2D),
          look("3D: Fly", ViewMode::fly, SDLK_F3, cGame::MENU_3D),
          look("3D: Ride the Player", ViewMode::ride, SDLK_F4,
               cGame::MENU_3D | cGame::MENU_RIDEPLAYER),
          grouped({"Reset Viewpoint", send(Kind::resetViewpoint), SDLK_r}),
          setting("Fullscreen", settings.fullscreen, SDLK_f)}},
        {"Player",
         {toggle("Shield", Kind::shield, game.pplayer()->shield(), SDLK_UNKNOWN,
                 cGame::MENU_SHIELD),
          toggle("Auto Play", Kind::autoplay, game.autoplay(), SDLK_UNKNOWN,
                 cGame::MENU_AUTOPLAY)}},
        {"Window",
         {split("One View", 1),
          split("Two Views", 2),
          split("Three Views", 3),
          split("Four Views", 4),
          grouped({"Split Further", send(Kind::split, doc.viewCount() % CPopDoc::MAXVIEWS + 1),
                   SDLK_F5}),
          {"Next View", send(Kind::activateView, nextView), SDLK_F6, false, doc.viewCount() > 1}}},
        {"Help", {setting("Viewer Keys", settings.showingHelp, SDLK_F1)}},
    };
}

} // namespace pop
