// A game's life: how it is built, seeded, stepped and restarted.
#include "framework/game/game.h"

#include "framework/assets/resources.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/required.h"
#include "framework/base/statics.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/critterlist/neighbourcache.h"
#include "framework/core/internal/tracing/tracer.h"
#include "framework/core/internal/world.h"
#include "framework/critters/bullet.h"
#include "framework/critters/player.h"
#include "framework/input/internal/mutedcontroller.h"

#include <cstring>
#include <fmt/format.h>

IMPLEMENT_SERIAL(cGame, CObject, 0)
POP_STATICS(cGame, COUNTSTART, MAXSCORE, WORLDWIDTH, WORLDHEIGHT, DEFAULTZDEPTH, BACKGROUNDOFFSET,
            CRITTERMAXSPEED, CRITTERMINRADIUS, CRITTERMAXRADIUS, BULLETRADIUS)

pop::World& pop::World::of(cGame& game) {
    return *game._pworld;
}

std::optional<int> pop::scrollAxisOf(cGame& game) {
    const int shape = game.worldShape();
    if (shape == cGame::SHAPE_RECT) return std::nullopt;
    return shape == cGame::SHAPE_XSCROLLER ? 0 : 1;
}

void* cGame::operator new(std::size_t size) {
    return std::memset(::operator new(size), 0, size);
}

void cGame::operator delete(void* memory) {
    ::operator delete(memory);
}

void cGame::operator delete(void* memory, std::align_val_t alignment) {
    ::operator delete(memory, alignment);
}

cGame::cGame()
    : _pworld(std::make_unique<pop::World>(*this, *this)), _border(_pworld->border),
      _wrapflag(_pworld->wrapflag), _cursorpos(_pworld->cursorpos), _pfocus(_pworld->biota._pfocus),
      _pbiota(&_pworld->biota), _pcollider(&_pworld->collider), _pcontroller(&_pworld->controller) {
    cCritter::MAXSPEED = CRITTERMAXSPEED;
    cCritter::MINRADIUS = CRITTERMINRADIUS;
    cCritter::MAXRADIUS = CRITTERMAXRADIUS;
    cCritter::BULLETRADIUS = BULLETRADIUS;
    _border.set(WORLDWIDTH, WORLDHEIGHT);
    _arrayHCURSOR.Add(pop::cursorOf(pop::Tool::pick));
    for (int id = IDB_EARTH; id <= IDB_UFO; ++id) _bitmapIDarray.Add(id);
    _pworld->makeDefaultPlayer = [this] { return new cCritterPlayer(this); };
    _pworld->onDeparture = [this](cCritter& critter) { removeReferencesTo(&critter); };
    _pbiota->player();
}

cGame::~cGame() {
    _pworld->makeCurrent();
    _pworld->unowned.deleteUnowned();
    _pbiota->clear();
    _pworld->cameraRegistry = nullptr;
}

void cGame::add(cCritter* pcritter, BOOL immediateadd) {
    _pworld->admit(pop::required(pcritter, "cGame::add"), immediateadd);
}

void cGame::setBorder(const cVector& locorner, const cVector& hicorner) {
    if (!std::isfinite(locorner.magnitude() + hicorner.magnitude()))
        pop::fail(pop::className(*this) +
                  " gave setBorder a NaN or a huge number. Look for a division by zero.");
    _border.set(locorner, hicorner);
    fixSkyBox();
}

cVector cGame::up() const {
    return _pworld->upFrame().up();
}

void cGame::setUp(const cVector& up) {
    if (up != cVector::YAXIS && up != cVector::ZAXIS)
        pop::fail(pop::className(*this) + " gave setUp a direction that it cannot use. Give it "
                                          "cVector::YAXIS or cVector::ZAXIS.");
    _pworld->upIsZ = up == cVector::ZAXIS;
}

pop::Events& cGame::events() const {
    return _pworld->events;
}

void cGame::onFile(const std::string& path) {
    throw pop::InputError(title().str() + " does not open files, and was given " + path + ".");
}

void cGame::setPlayer(cCritter* pplayer, BOOL onscreen) {
    _pbiota->setPlayer(pop::required(pplayer, "cGame::setPlayer"), onscreen);
}

void cGame::seedCritters() {
    _pbiota->purgeNonPlayerNonWallCritters();
    for (int index = 0; index < _seedcount; ++index) {
        auto* pcritter = new cCritter(this);
        pcritter->setSprite(randomSprite(_spritetype));
        pcritter->randomizePosition();
        pcritter->randomizeVelocity();
        pcritter->addForce(new cForceEvadeBullet);
    }
}

void cGame::setSeedcount(int count) {
    if (count > pop::limits::seedcount)
        pop::fail(fmt::format("{} called setSeedcount({}). The most is {}.", pop::className(*this),
                              count, pop::limits::seedcount));
    _seedcount = std::max(count, 0);
    seedCritters();
    processServiceRequests();
}

void cGame::setSpritetype(int spritetype) {
    _spritetype = spritetype;
    setSeedcount(_seedcount);
}

void cGame::setWrapflag(int wrapflag) {
    // Critters that are waiting to join have slots too, and get the new rule as well.
    pop::CritterList& list = *_pbiota->_pcritters;
    const pop::CritterList::Walk walk(list);
    for (int slot = 0; slot < list.slotCount(); ++slot)
        if (cCritter* pcritter = list.at(slot)) pcritter->setWrapflag(wrapflag);
    _wrapflag = wrapflag;
}

void cGame::zStackCritters() {
    const int count = _pbiota->GetSize();
    for (int index = 0; index < std::min(count, _pbiota->GetSize()); ++index) {
        cCritter& critter = *_pbiota->GetAt(index);
        const cRealBox room = _border.innerBox(critter.radius());
        critter.moveToZ(room.hiz() - room.zsize() * index / std::max(count - 1, 1));
    }
}

void cGame::setAutoplay(int on) {
    _autoplay = on;
    for (const int key : {VK_SPACE, VK_LEFT, VK_UP})
        setKeystate(key, on ? cController::KEYONLOCK : cController::KEYOFF);
}

void cGame::initializeViewpoint(cCritterViewer* pviewer) {
    pviewer->setViewpoint(pviewer->is3D() ? cVector(0, -1, 2) : cVector::ZAXIS, _border.center());
}

void cGame::start() {
    _newgame = FALSE;
    _gameover = FALSE;
}

void cGame::reset() {
    _level = 1;
    pplayer()->reset();
    pop::runMethod(*this, "seedCritters", [&] { seedCritters(); });
    processServiceRequests();
}

void cGame::restart() {
    if (_pworld->rules >= 4) setPaused(FALSE);
    reset();
    _newgame = FALSE;
    _gameover = FALSE;
}

pop::Phase cGame::phase() const {
    if (!_gameover) return pop::Phase::playing;
    return _newgame ? pop::Phase::title : pop::Phase::over;
}

void cGame::step(Real dt, CPopView* pactiveview) {
    _pworld->makeCurrent();
    // Keys age in the player's time, however fast the game runs.
    _pcontroller->update(_pworld->runspeed > 0 ? dt / _pworld->runspeed : pop::tickSeconds);
    if (_gameover) dt = 0;
    pop::enterPhase("adjustGameParameters", "the game");
    if (!visibleplayer()) pop::CritterAccess::addAge(*pplayer(), dt);
    {
        const pop::CallbackScope scope;
        const pop::NeighbourCache::Phase phase(*_pbiota->_pneighbours);
        pop::runMethod(*this, "adjustGameParameters", [&] { adjustGameParameters(); });
        dragFocus(dt);
    }
    {
        const pop::MutedController idleHands(*_pcontroller, _gameover || _pworld->menus.hasInput());
        _pbiota->feellistener(dt);
    }
    _pbiota->move(dt);
    _pbiota->update(pactiveview, dt);
    pop::enterPhase("collide", "a collision");
    if (dt > 0) collideStep();
    pop::enterPhase("requests", "a request");
    processServiceRequests();
    _pbiota->animate(dt);
    pop::enterPhase("movers", "a reported pose");
    _pworld->reportedMoves.step(dt, _pworld->upFrame());
    pop::enterPhase("riders", "its carrier");
    _pworld->riders.step();
}

void cGame::Serialize(CArchive& ar) {
    // The critters come first: those that the constructor made may change the game as they go.
    ar.transfer(*_pbiota, *_pcontroller);
    ar.transfer(static_cast<cRealBox&>(_border), *_border.pcolorstyle(), _wrapflag, _cursorpos);
    ar.transfer(_seedcount, _spritetype, _gameover, _newgame, _level, _maxscore, _scorecorrection,
                _autoplay, _menuflags);

    std::vector<pop::Tool> tools;
    for (const HCURSOR hcursor : _arrayHCURSOR) tools.push_back(pop::toolOf(hcursor));
    ar.transfer(tools, _bDragging, _grip, _pskybox, _bitmapIDarray, _sky.space, _sky.firstCloud,
                _sky.secondCloud, _sky.starry, _plightingmodel, _captureonclick);
    ar.transferListedFields(*this, typeid(cGame));
    if (ar.IsStoring()) return;
    // Games do sums with these, so each is kept well short of an overflow.
    ar.expectWithin(_seedcount, -pop::limits::seedcount, pop::limits::seedcount);
    for (const int figure : {_level, _maxscore})
        ar.expectWithin(figure, -pop::limits::figure, pop::limits::figure);
    _arrayHCURSOR.RemoveAll();
    for (const pop::Tool tool : tools) _arrayHCURSOR.Add(pop::cursorOf(tool));
}
