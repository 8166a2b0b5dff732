#include "framework/document/internal/inspection/state.h"

#include "framework/document/internal/inspection/fieldjson.h"

#include <fmt/format.h>

namespace pop {

namespace {

ExactJson listOf(const cVector& v) {
    return {exactJsonOf(v.x()), exactJsonOf(v.y()), exactJsonOf(v.z())};
}

ExactJson describe(cCritter& critter) {
    ExactJson json = {{"id", critter.id()},
                      {"class", className(critter)},
                      {"listener", className(*critter.plistener())},
                      {"position", listOf(critter.position())},
                      {"velocity", listOf(critter.velocity())},
                      {"radius", exactJsonOf(critter.radius())},
                      {"health", critter.health()}};
    addListedFields(json, critter);
    return json;
}

} // namespace

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string stateAsJson(const CPopDoc& doc) {
    doc.makeCurrent();
    cGame& game = *doc.pgame();
    ExactJson critters = ExactJson::array();
    for (cCritter* critter : *game.pbiota()) critters.push_back(describe(*critter));
    ExactJson state = {{"game", doc.launch().name},
                       {"seed", doc.launch().seed},
                       {"tick", doc.tickCount()},
                       {"hash", hashText(doc.hash())},
                       {"score", game.score()},
                       {"health", game.health()},
                       {"gameover", game.gameover() != FALSE},
                       {"player", describe(*game.pplayer())},
                       {"viewer", describe(*doc.getActiveView()->pshownviewer())},
                       {"critters", critters}};
    addListedFields(state, game);
    return textOf(state, 2) + '\n';
}

} // namespace pop
