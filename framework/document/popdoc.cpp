// A document's game and views, and the order of one tick.
#include "framework/document/popdoc.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"
#include "framework/base/internal/hash.h"
#include "framework/base/internal/required.h"
#include "framework/core/internal/critteraccess.h"

#include "framework/base/internal/classcheck.h"
#include "framework/base/internal/limits.h"
#include "framework/core/internal/critterchecks.h"
#include "framework/core/internal/tracing/tracer.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/replays/fingerprint.h"
#include "framework/input/internal/mutedcontroller.h"
#include "framework/math/internal/clibrary.h"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>
#include <utility>

CPopDoc::CPopDoc(const pop::GameFactory& makegame, const pop::Launch& launch)
    : _launch(launch), _size(launch.size) {
    const pop::CLibraryWatch watch(true);
    _views.Add(new CPopView(*this, 0));
    layOutViews();
    if (launch.save.empty() && makegame)
        replaceGame(makegame);
    else
        readSave(launch.save);
    // Asking for 3D leaves alone a game that has set up its own 3D view.
    _views.forEach([&](CPopView& view) {
        const pop::ViewMode own = view.viewMode();
        const pop::ViewMode wanted = launch.view.value_or(own);
        if (wanted != own && !(wanted == pop::ViewMode::fly && own == pop::ViewMode::ride))
            view.setViewMode(wanted);
        if (launch.view && launch.view != pop::ViewMode::fly && view.pcamera())
            view.setCamera(nullptr);
    });
}

CPopDoc::~CPopDoc() {
    if (_pgame) makeCurrent();
    _views.RemoveAll();
    if (_pgame) pop::runMethod(*_pgame, "~", [&] { _pgame.reset(); });
}

void CPopDoc::makeCurrent() const {
    pop::World::of(*_pgame).makeCurrent();
}

pop::GameFactory CPopDoc::factoryOf(CRuntimeClass* pgameclass) {
    if (!pop::required(pgameclass, "setGameClass").IsDerivedFrom(RUNTIME_CLASS(cGame)))
        pop::fail(fmt::format("setGameClass was given {}, which is not derived from cGame.",
                              pgameclass->m_lpszClassName));
    return [=] { return std::unique_ptr<cGame>(static_cast<cGame*>(pgameclass->CreateObject())); };
}

void CPopDoc::setGameClass(CRuntimeClass* pgameclass) {
    const pop::GameFactory makegame = factoryOf(pgameclass);
    if (_ticking)
        _pnextgameclass = pgameclass;
    else
        replaceGame(makegame);
}

void CPopDoc::buildGame(const pop::GameFactory& makegame) {
    // The new game is built first, so that the old one is still there if that fails.
    std::unique_ptr<cGame> game;
    {
        const pop::World* old = _pgame ? &pop::World::of(*_pgame) : nullptr;
        const pop::World::NextGame start(_launch.seed, old ? old->stored : _launch.stored,
                                         old ? old->storedTexts : _launch.storedTexts);
        const auto outer = std::exchange(pop::activity.method, {nullptr, "the game's constructor"});
        game = makegame();
        pop::activity.method = outer;
    }
    if (_pgame) makeCurrent();
    _views.forEach([](CPopView& view) { view._pviewer = nullptr; });
    _pgame = std::move(game);
    makeCurrent();
    pop::World::of(*_pgame).setTick(_tickcount);
    pop::World::of(*_pgame).rules = _launch.rules;
    pop::checkClassOf(*_pgame);
}

void CPopDoc::replaceGame(const pop::GameFactory& makegame) {
    buildGame(makegame);
    pop::runMethod(*_pgame, "seedCritters", [&] { _pgame->seedCritters(); });
    _pgame->processServiceRequests();
    _views.forEach([](CPopView& view) { view.startGame(); });
    activateView(_activeindex);
    followWantedViews();
    if (_launch.started) _pgame->start();
    pop::CameraRegistry::of(*_pgame).prepareCameras();
    adjustMenus(); // so that a title menu has the keys from the very first tick
}

void CPopDoc::resizeViewList(int count) {
    while (viewCount() > count) _views.RemoveAt(viewCount() - 1);
    while (viewCount() < count) _views.Add(new CPopView(*this, viewCount()));
    activateView(_activeindex);
}

void CPopDoc::activateView(int index) {
    _activeindex = std::clamp(index, 0, viewCount() - 1);
    pop::CameraRegistry::of(*_pgame).activeView = _activeindex;
}

void CPopDoc::setViewCount(int count) {
    count = std::clamp(count, 1, MAXVIEWS);
    const int firstNew = viewCount();
    resizeViewList(count);
    layOutViews();
    for (int index = firstNew; index < count; ++index) view(index)->startGame();
}

void CPopDoc::followWantedViews() {
    const int wanted = _pgame->viewCount();
    if (wanted < 1 || wanted > MAXVIEWS)
        pop::fail(fmt::format("{}::viewCount asks for {} views. Return 1 to {}.",
                              pop::className(*_pgame), wanted, MAXVIEWS));
    if (std::exchange(_wantedviews, wanted) != wanted) setViewCount(wanted);
}

// Two views sit side by side. With three, the last takes the whole bottom row.
void CPopDoc::layOutViews() {
    _size = {std::clamp(_size.x, 2, pop::limits::pixelsASide),
             std::clamp(_size.y, 2, pop::limits::pixelsASide)};
    const int rows = viewCount() > 2 ? 2 : 1;
    for (int index = 0; index < viewCount(); ++index) {
        const int row = index / 2;
        const int column = index % 2;
        const int columns = std::min(viewCount() - 2 * row, 2);
        const CPoint corner(_size.x * column / columns, _size.y * row / rows);
        const CPoint end(_size.x * (column + 1) / columns, _size.y * (row + 1) / rows);
        view(index)->place(corner, end - corner);
    }
}

void CPopDoc::tick(const pop::Input& input) {
    if (_ticking) pop::fail("A tick was asked for from inside a tick. Let this one end first.");
    const pop::CLibraryWatch watch(true);
    pop::activity.beginPhase("load");
    for (const pop::Command& command : input.commands)
        if (command.kind == pop::Command::Kind::load) restore(command.data);
    makeCurrent();
    if (!input.timeless) pop::World::of(*_pgame).setTick(++_tickcount);
    pop::activity.tick = _tickcount;
    pop::enterPhase("input", "a key hook or a command");
    // Seeding each tick keeps a student's rand() repeatable, whoever else calls it between ticks.
    std::srand(static_cast<unsigned>(
        pop::Hash().add(_launch.seed, input.timeless ? -_tickcount : _tickcount).value()));
    {
        struct Ticking {
            bool& flag;
            ~Ticking() { flag = false; }
        } const ticking{_ticking = true};
        advance(input);
        // What has been deleted is replaced now. Left to the next frame, it would depend on
        // drawing.
        _pgame->pplayer();
        _views.forEach([](CPopView& view) { view.pviewpointcritter(); });
        if (!input.timeless) pop::CritterChecks::checkStrays(pop::World::of(*_pgame));
    }
    if (_pnextgameclass) setGameClass(std::exchange(_pnextgameclass, nullptr));
    pop::activity.beginPhase(nullptr);
}

void CPopDoc::advance(const pop::Input& input) {
    if (!input.timeless) {
        pbiota()->beginTick();
        _views.forEach([](CPopView& view) { view.beginTick(); });
        pop::CameraRegistry::of(*_pgame).beginTick();
    }
    for (const pop::Command& command : input.commands) obey(command);
    if (input.timeless) return;
    pop::CameraRegistry::of(*_pgame).prepareCameras();
    pop::World::of(*_pgame).menus.beginTick();
    movePointer(input);
    for (const pop::KeyEvent& event : input.keys) routeKey(event);
    stepDoc(pop::World::of(*_pgame).runspeed * pop::tickSeconds);
    followWantedViews();
}

void CPopDoc::stepDoc(Real dt) {
    makeCurrent();
    pop::World& world = pop::World::of(*_pgame);
    world.particles.advance(world.paused ? 0 : dt);
    world.sound.advance();
    if (!world.paused && !_pgame->gameover()) world.menus.lastPlayedTick = _tickcount;
    if (world.paused)
        world.controller.update(pop::tickSeconds); // the viewers still listen
    else
        pop::runMethod(*_pgame, "step", [&] { _pgame->step(dt, getActiveView()); });
    pop::enterPhase("adjustMenus", "the game");
    adjustMenus();
    pop::enterPhase("viewers", "a camera or a viewer");
    pop::CameraRegistry::of(*_pgame).step(world.paused || _pgame->gameover() ? 0 : dt);
    _views.forEach([&](CPopView& view) { view.step(pop::tickSeconds, &view == getActiveView()); });
}

void CPopDoc::adjustMenus() {
    const pop::CallbackScope scope;
    // The Enter that has begun a game must not also open its pause menu.
    const pop::MutedController usedUp(*_pgame->pcontroller(),
                                      std::exchange(_enterstartedplay, false));
    pop::runMethod(*_pgame, "adjustMenus", [&] { _pgame->adjustMenus(); });
}

std::uint64_t CPopDoc::hash() const {
    return pop::Fingerprint::of(*this).hash();
}

std::uint64_t CPopDoc::builtInHash(int firstCritter, int endCritter) const {
    makeCurrent();
    const cGame& game = *_pgame;
    const pop::World& world = pop::World::of(*_pgame);
    pop::Hash hash;
    hash.add(_tickcount, cRandomizer(*cRandomizer::pinstance()).random(), world.paused,
             world.runspeed);
    world.sound.addTo(hash);
    hash.add(game.phase(), game._level, game.border().locorner(), game.border().hicorner());
    if (!game.visibleplayer()) pop::CritterAccess::addToHash(*game.pplayer(), hash);
    const int count = pbiota()->GetSize();
    if (firstCritter > 0 || endCritter < count) hash.add(count);
    for (int index = firstCritter; index < std::min(endCritter, count); ++index)
        pop::CritterAccess::addToHash(*pbiota()->GetAt(index), hash);
    for (int index = 0; index < viewCount(); ++index) {
        const cCritterViewer& viewer = *view(index)->pviewpointcritter();
        pop::CritterAccess::addToHash(viewer, hash);
        hash.add(viewer.fieldOfViewRadians(), viewer.proportionOfWorldToShow());
    }
    pop::CameraRegistry::of(game).addToHash(hash);
    return hash.value();
}

std::vector<std::string> CPopDoc::takeSounds() {
    const pop::SoundState::Requests requests = pop::World::of(*_pgame).sound.takeRequests();
    std::vector<std::string> names;
    names.reserve(requests.sounds.size());
    for (const pop::Sound& sound : requests.sounds) names.push_back(sound.name);
    return names;
}

std::vector<pop::Sound> CPopDoc::pendingSounds() const {
    return pop::World::of(*_pgame).sound.pendingSounds();
}
