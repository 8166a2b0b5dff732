// Saving and loading a whole document.
#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/registry.h"
#include "framework/base/statics.h"
#include "framework/core/internal/critterlist/critterlist.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/saves/save.h"

#include <algorithm>

namespace {

// By name, so that a save outlasts the adding of more statics.
void transferStatics(CArchive& ar) {
    const std::vector<pop::StaticVariable>& statics = pop::registeredStatics();
    const int count = pop::transferCount(ar, statics.size());
    for (int index = 0; index < count; ++index) {
        std::string name = ar.IsStoring() ? statics[index].name : "";
        ar.transfer(name);
        const auto found =
            std::find_if(statics.begin(), statics.end(),
                         [&](const pop::StaticVariable& each) { return name == each.name; });
        if (found == statics.end())
            throw pop::InputError("The save sets " + name +
                                  ", and this program has no such static.");
        found->transfer(ar);
    }
}

} // namespace

void CPopDoc::save(const std::string& path) {
    pop::writeFile(path, pop::encodeSave(*this, {}));
}

void CPopDoc::load(const std::string& path) {
    if (_ticking) pop::fail("CPopDoc::load was called from inside a tick. Let the tick end first.");
    restore(pop::Save::fromFile(path).bytes);
}

// The save is read into another document, so that one that fails halfway leaves this game whole.
void CPopDoc::restore(const std::string& save) {
    CPopDoc loaded(nullptr, {.size = _size,
                             .save = save,
                             .stored = pop::World::of(*_pgame).stored,
                             .rules = _launch.rules,
                             .storedTexts = pop::World::of(*_pgame).storedTexts});
    makeCurrent();
    _views.forEach([](CPopView& view) { view._pviewer = nullptr; });
    _pgame = std::move(loaded._pgame);
    makeCurrent();
    _launch.name = loaded._launch.name;
    _launch.seed = loaded._launch.seed;
    _tickcount = loaded._tickcount;
    _size = loaded._size;
    _lastpointer = loaded._lastpointer;
    _activeindex = loaded._activeindex;
    _wantedviews = loaded._wantedviews;
    resizeViewList(loaded.viewCount());
    for (int index = 0; index < viewCount(); ++index) view(index)->takeOver(*loaded.view(index));
}

void CPopDoc::readSave(const std::string& save) {
    pop::Save parts(save, "The save");
    CArchive ar(std::move(parts.document), parts.version);
    try {
        Serialize(ar);
    } catch (const pop::Error& error) { // whatever refused it, the cause is the file
        throw pop::InputError(std::string("The save cannot be loaded: ") + error.what());
    }
}

void CPopDoc::Serialize(CArchive& ar) {
    if (_pgame) makeCurrent();
    CRuntimeClass* pgameclass = ar.IsStoring() ? &pop::exactClassOf(*_pgame, "saved") : nullptr;
    ar.transferSchemas();
    ar.transfer(pgameclass, _launch.name, _launch.seed, _tickcount, _size, _lastpointer);
    if (ar.IsLoading()) {
        constexpr std::int64_t latestTick = std::int64_t{1} << 48;
        if (_tickcount < 0 || _tickcount > latestTick)
            throw pop::InputError("its tick is out of range");
        buildGame(factoryOf(pgameclass));
        ar._punowned = &pop::World::of(*_pgame).unowned;
    }
    ar.expectCritters(pbiota()->GetSize());
    ar.mention(*_pgame);
    pop::CameraRegistry::of(*_pgame).introduce(ar);
    ar.transferFields(*_pgame);
    pop::CameraRegistry::of(*_pgame).Serialize(ar);

    const int views = pop::transferCount(ar, viewCount());
    ar.transfer(_activeindex, _wantedviews);
    if (views < 1 || views > MAXVIEWS || _activeindex < 0 || _activeindex >= views)
        throw pop::InputError("The save's views are out of range.");
    resizeViewList(views);
    _views.forEach([&](CPopView& view) { ar.transferFields(view); });

    // These come last, since making the objects above has used ids and random numbers.
    pop::World& world = pop::World::of(*_pgame);
    world.Serialize(ar);
    transferStatics(ar);
    if (ar.IsStoring()) return;
    layOutViews();
    pbiota()->_pcritters->forEach([](cCritter& critter) { critter.fixPointerRefs(); });
}
