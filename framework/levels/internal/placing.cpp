#include "framework/levels/internal/placing.h"

#include "framework/base/error.h"
#include "framework/base/internal/activity.h"
#include "framework/base/internal/registry.h"
#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/core/internal/world.h"
#include "framework/levels/internal/objectfields.h"
#include "framework/levels/tilemap.h"

#include <fmt/format.h>

namespace pop {

namespace {

/// A class that names no critter is usually only a label for `places`, so most get no warning.
void warnIfClassIsMistyped(const MapObject& object) {
    const std::string& name = object.className;
    if (name.empty() || !isFirstWarning("object class " + name)) return;
    std::vector<std::string> choices;
    for (const CRuntimeClass* pclass : registeredClasses())
        if (pclass->IsDerivedFrom(RUNTIME_CLASS(cCritter)))
            choices.emplace_back(pclass->m_lpszClassName);
    const std::string nearest = nearestWord(name, choices);
    if (name.starts_with("cCritter") || isNearWord(name, nearest))
        warn(fmt::format(
            "{}: no critter was made for the class {}. The nearest is {}. A class needs "
            "POP_FIELDS before a map can make it.",
            object.where, inQuotes(name), nearest));
}

cCritter* createCritter(const MapObject& object, cGame& game) {
    const CRuntimeClass& record = *object.critterClass;
    if (const auto createInGame = ClassRegistry::factsOf(record).createInGame)
        return static_cast<cCritter*>(createInGame(&game));
    if (!ClassRegistry::canCreate(record))
        throw InputError(fmt::format("{0}: the map cannot make a {1}. Give it the constructor "
                                     "{1}(cGame* pgame = nullptr).",
                                     object.where, record.m_lpszClassName));
    std::unique_ptr<cCritter> critter(static_cast<cCritter*>(record.CreateObject()));
    World::of(game).admit(*critter, false);
    return critter.release();
}

cVector placeOfObject(const MapData& map, const MapObject& object) {
    const bool hasPath = object.isPolyline && !object.points.empty();
    return map.toWorld(hasPath ? object.points[0] : object.center);
}

// The border may have held the critter off its place, and onPlaced often makes it smaller.
void finishPlacing(const Ref<cCritter>& pcritter, const cVector& place) {
    const cVector before = pcritter->position();
    runMethod(*pcritter, "onPlaced", [&] { pcritter->onPlaced(); });
    if (pcritter && before != place && pcritter->position() == before) pcritter->moveTo(place);
}

} // namespace

// All the critters are made before any has its fields set, so that they can refer to each other.
void makeCritters(const MapData& map, TileMap& owner, std::vector<Ref<cCritter>>& made) {
    cGame& game = *owner.pgame();
    const Ref<cCritter> player = owner.pplayer();
    bool playerPlaced = false;
    std::vector<PlacedObject> placed;
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            Ref<cCritter>& pcritter = placed.emplace_back(PlacedObject{&object, {}}).pcritter;
            if (!object.critterClass) {
                warnIfClassIsMistyped(object);
                continue;
            }
            if (player && !playerPlaced && player->GetRuntimeClass() == object.critterClass) {
                playerPlaced = true;
                pcritter = player;
                pcritter->setVelocity({});
            } else {
                pcritter = made.emplace_back(createCritter(object, game));
            }
            if (pcritter) pcritter->moveTo(placeOfObject(map, object));
        }
    }
    setFieldsOfObjects(map, owner, placed);
    for (const PlacedObject& each : placed)
        if (each.pcritter) finishPlacing(each.pcritter, placeOfObject(map, *each.object));
}

} // namespace pop
