#include "framework/document/internal/inspection/state.h"

#include "framework/document/internal/inspection/json.h"

#include <fmt/format.h>

namespace pop {

namespace {

Json describe(cCritter& critter) {
    return {{"id", critter.id()},
            {"class", className(critter)},
            {"listener", className(*critter.plistener())},
            {"position", jsonOf(critter.position())},
            {"velocity", jsonOf(critter.velocity())},
            {"radius", critter.radius()},
            {"health", critter.health()}};
}

} // namespace

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string stateAsJson(const CPopDoc& doc) {
    doc.makeCurrent();
    cGame& game = *doc.pgame();
    Json critters = Json::array();
    for (int index = 0; index < game.pbiota()->GetSize(); ++index)
        critters.push_back(describe(*game.pbiota()->GetAt(index)));
    const Json state = {{"game", doc.launch().name},
                        {"seed", doc.launch().seed},
                        {"tick", doc.tickCount()},
                        {"hash", hashText(doc.hash())},
                        {"score", game.score()},
                        {"health", game.health()},
                        {"gameover", game.gameover() != FALSE},
                        {"player", describe(*game.pplayer())},
                        {"viewer", describe(*doc.getActiveView()->pshownviewer())},
                        {"critters", critters}};
    return textOf(state, 2) + '\n';
}

} // namespace pop
