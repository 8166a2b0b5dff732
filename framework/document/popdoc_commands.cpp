// Carrying out the menus' commands. They arrive as part of a tick's input, so replays hold them.
#include "framework/avatar/okcore.h"
#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/limits.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/critters/armed.h"
#include "framework/document/internal/inspection/fields.h"
#include "framework/document/internal/inspection/viewpose.h"
#include "framework/document/popapp.h"
#include "framework/document/popdoc.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace {

CRuntimeClass& classNamed(const std::string& name, CRuntimeClass* pbase) {
    CRuntimeClass* pclass = CRuntimeClass::FromName(name);
    if (!pclass || !pclass->IsDerivedFrom(pbase))
        pop::fail("A command names " + name + ", and this program has no such " +
                  pbase->m_lpszClassName + ".");
    return *pclass;
}

std::unique_ptr<cListener> listenerNamed(const std::string& name) {
    return std::unique_ptr<cListener>(
        static_cast<cListener*>(classNamed(name, RUNTIME_CLASS(cListener)).CreateObject()));
}

void adoptStoredValue(cGame& game, const std::string& data) {
    int value = 0;
    const auto [end, problem] = std::from_chars(data.data(), data.data() + data.size(), value);
    if (problem != std::errc() || *end != ' ')
        throw pop::InputError("A stored value must be a number, a space and a name.");
    game.setStored(end + 1, value);
}

void adoptStoredText(cGame& game, int nameLength, const std::string& data) {
    if (nameLength < 0 || nameLength > std::ssize(data))
        throw pop::InputError("A stored text must start with its name.");
    game.setStoredText(data.substr(0, nameLength), data.substr(nameLength));
}

int checkedSeedcount(int count) {
    if (count > pop::limits::commandedSeedcount)
        throw pop::InputError(fmt::format("A command asks for {} critters. The most is {}.", count,
                                          pop::limits::commandedSeedcount));
    return count;
}

} // namespace

void CPopDoc::openFile(const std::string& path, bool strict) {
    try {
        pop::runMethod(*_pgame, "onFile", [&] { _pgame->onFile(path); });
    } catch (const pop::InputError& error) {
        if (strict) throw;
        pop::warn(error.what());
    }
}

void CPopDoc::obey(const pop::Command& command) {
    using Kind = pop::Command::Kind;
    const pop::CallbackScope scope;
    cGame& game = *_pgame;
    CPopView& active = *getActiveView();
    const int number = command.first;
    const bool on = number != 0;
    switch (command.kind) {
    case Kind::resize:
        if (command.first <= 0 || command.second <= 0) return; // minimised
        _size = {command.first, command.second};
        return layOutViews();
    case Kind::split: return setViewCount(number);
    case Kind::activateView: return activateView(number);

    case Kind::camera: return active.setCamera(OkCore::getCameraAt(number));
    case Kind::gizmos: return OkCore::setShowGizmos(on);
    case Kind::poseView: return pop::poseView(active, command.data);
    case Kind::openFile: return openFile(command.data, on);
    case Kind::viewMode:
        if (active.pcamera()) active.setCamera(nullptr);
        return active.setViewMode(static_cast<pop::ViewMode>(std::clamp(number, 0, 2)));
    case Kind::resetViewpoint: return active.resetViewpoint();
    case Kind::trackPlayer: return active.pviewpointcritter()->setTrackplayer(on);
    case Kind::background: return active.setUseBackground(number);
    case Kind::wireframe: return active.setWireframe(on);
    case Kind::tool:
        return active.setCursor(
            pop::cursorOf(static_cast<pop::Tool>(std::clamp(number, 0, pop::toolCount - 1))));

    case Kind::restart:
        game.setPaused(FALSE);
        return pop::runMethod(game, "restart", [&] { game.restart(); });
    case Kind::pause:
        game.setPaused(FALSE);
        pop::World::of(game).paused = on;
        return;
    case Kind::runspeed: return AfxGetApp()->setRunspeed(number / 100.0f);
    case Kind::load: // the tick began by loading it, and nobody is holding the saved keys now
        for (UINT code = 0; code < cController::VKKEYCOUNT; ++code)
            game.pcontroller()->onKeyUp(code, 0);
        return;

    case Kind::releaseMouse: return game.pcontroller()->setCaptured(FALSE);
    case Kind::wrapflag: return game.setWrapflag(number);
    case Kind::seedcount: return game.setSeedcount(checkedSeedcount(number));
    case Kind::stored: return adoptStoredValue(game, command.data);
    case Kind::storedText: return adoptStoredText(game, number, command.data);
    case Kind::spritetype: return game.setSpritetype(number);

    case Kind::shield: return game.pplayer()->setShield(on);
    case Kind::autoplay: return game.setAutoplay(on);
    case Kind::playerListener: return game.pplayer()->setListener(listenerNamed(command.data));
    case Kind::edit: return pop::applyEdit(game, command);
    case Kind::critterListener: // after --resume, a changed program may no longer have the critter
        if (cCritter* pcritter = pbiota()->findById(number))
            pcritter->setListener(listenerNamed(command.data));
        return;
    case Kind::bulletClass:
        if (auto* pshooter = dynamic_cast<cCritterArmed*>(game.pplayer()))
            pshooter->setBulletClass(&classNamed(command.data, RUNTIME_CLASS(cCritter)));
        return;
    }
}
