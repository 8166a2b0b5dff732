// A map's life: how it is opened, joins a game, is saved and goes.
#include "framework/levels/tilemap.h"

#include "framework/base/archivetypes.h"
#include "framework/base/error.h"
#include "framework/base/internal/likelymistake.h"
#include "framework/base/internal/required.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/levels/internal/drawing/mappainter.h"
#include "framework/levels/internal/paths/pathfinder.h"
#include "framework/levels/internal/placing.h"
#include "framework/levels/internal/reading/readmap.h"

#include <fmt/format.h>

IMPLEMENT_SERIAL(pop::TileMap, pop::Level, 0)

namespace pop {

/// The critters that a map made. A map's destructor may wait for a callback to end, so this watches
/// the map instead, and hears at once when it is deleted.
class TileMap::MadeCritters : public Managed {
public:
    explicit MadeCritters(TileMap& map) { _pmap = &map; }
    std::vector<Ref<cCritter>> critters;

private:
    void referenceLost() override {
        for (const Ref<cCritter>& pcritter : critters)
            if (pcritter) pcritter->makeServiceRequest("delete_me");
    }

    Ref<TileMap> _pmap{WatchedBy{this}};
};

TileMap::TileMap()
    : Level(nullptr), _pterrain(std::make_unique<Terrain>(readTypedMap("", "."))),
      _pmade(std::make_unique<MadeCritters>(*this)) {}

TileMap::TileMap(const std::string& filename, cGame* pgame)
    : Level(pgame), _pmade(std::make_unique<MadeCritters>(*this)) {
    if (!pgame) fail("pop::TileMap was given no game. In a game's own method, pass `this`.");
    const CallbackScope scope;
    open(filename);
    // The last map's critters go now, and this map joins, so that it is solid in this very tick.
    pownerbiota()->processServiceRequests();
    warnIfAlreadyOpen();
    fitGame();
    try {
        makeCritters(_pterrain->map(), *this, _pmade->critters);
    } catch (...) {
        withdraw(); // which takes with it the critters that were made
        throw;
    }
}

TileMap::~TileMap() {
    withdraw(); // while _pmade is there to hear of it
}

void TileMap::open(const std::string& filename) {
    _pterrain = std::make_unique<Terrain>(readMap(filename));
    _ppaths.reset();
    _ppainter = std::make_unique<MapPainter>(*_pterrain);
    _filename = filename;
    _checksum = Context::current().assetsRead[filename];
    _changes = 0;
}

void TileMap::warnIfAlreadyOpen() const {
    for (const TileMap* pother : pownerbiota()->all<TileMap>())
        if (pother != this && pother->_filename == _filename)
            warnOfLikelyMistake("pop::TileMap " + _filename,
                                fmt::format("The game now has two maps of {}, one on top of the "
                                            "other. Delete the old map before you make the new "
                                            "one, or call pbiota()->purgeNonPlayerCritters().",
                                            _filename));
}

void TileMap::fitGame() {
    const MapData& map = _pterrain->map();
    const cVector corner = map.toWorld(map.cornerOf({map.columns, 0}));
    const cRealBox& old = pownerbiota()->border();
    psprite()->setRadius(corner.magnitude());
    replaceBorder({-corner.x(), -corner.y(), old.loz()}, {corner.x(), corner.y(), old.hiz()});
}

void TileMap::draw(cGraphics* pgraphics, int drawflags) {
    cGraphics& graphics = required(pgraphics, "pop::TileMap::draw");
    if (visible() && _ppainter) _ppainter->draw(graphics, drawflags, age());
}

void TileMap::copy(cCritter* pcritter) {
    auto* poriginal = dynamic_cast<TileMap*>(pcritter);
    if (poriginal && poriginal != this) {
        CArchive stored;
        poriginal->transferTiles(stored);
        CArchive loaded(stored.bytes());
        transferTiles(loaded);
    }
    Level::copy(pcritter);
}

void TileMap::Serialize(CArchive& ar) {
    Level::Serialize(ar);
    transferTiles(ar);
    ar.transfer(_pmade->critters);
}

void TileMap::transferTiles(CArchive& ar) {
    std::string filename = _filename;
    std::uint64_t checksum = _checksum;
    ar.transfer(filename, checksum);
    if (ar.IsLoading() && !filename.empty()) open(filename); // CreateObject makes one with no file
    if (checksum != _checksum)
        warn(filename + " has changed since this game was saved. The tiles are as the file now has "
                        "them, and the critters are as they were saved.");
    _pterrain->Serialize(ar);
    _changes = _pterrain->checksumOfChanges();
}

} // namespace pop
