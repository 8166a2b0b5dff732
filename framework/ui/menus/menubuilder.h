#pragma once

#include "framework/base/internal/files.h"
#include "framework/ui/menus/menumodel.h"

namespace pop {

/// Builds one menu at a time. Each call adds an item, and returns it for any finishing touch.
class MenuBuilder {
public:
    MenuBuilder(Session& session, WindowSettings& settings)
        : _session(session), _settings(settings), _doc(session.doc()), _game(*_doc.pgame()),
          _view(*_doc.getActiveView()) {}

    std::vector<BarMenu> build();

private:
    using Kind = Command::Kind;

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
    MenuItem& dialog(const std::string& verb, const char* extension,
                     void (Session::*act)(const std::string&));
    MenuItem& classChoice(const char* label, Kind kind, const CRuntimeClass* pclass,
                          const CRuntimeClass* present) {
        return command(label, {.kind = kind, .data = pclass->m_lpszClassName}, present == pclass);
    }
    static void playersKey(MenuItem& item, SDL_Keycode key) {
        item.key = key;
        item.isForPlayers = true;
    }
    void needs(MenuItem& item, int flags) const {
        item.enabled = item.enabled && (_game.menuflags() & flags) == flags;
    }

    // The program's own, in menumodel.cpp.
    void addFileMenu();
    void addGameMenu();
    void addDebugMenu();
    void addHelpMenu();
    // Those that change the game or its views, in menumodel_game.cpp.
    void addViewMenu();
    void addCameraMenu();
    void addCrittersMenu();
    void addPlayerMenu();
    void addWindowMenu();

    Session& _session;
    WindowSettings& _settings;
    CPopDoc& _doc;
    cGame& _game;
    CPopView& _view;
    std::vector<BarMenu> _menus;
    bool _allowed = true;
    bool _startsGroup = false;
};

} // namespace pop
