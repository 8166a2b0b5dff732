#include "framework/document/internal/state.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace pop {

namespace {

// With float as its number type, 0.4f is written as 0.4.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                  std::int64_t, std::uint64_t, Real>;

Json describe(const cVector& v) {
    return {v.x() + 0.0f, v.y() + 0.0f, v.z() + 0.0f}; // adding 0 turns -0 into 0
}

Json describe(cCritter& critter) {
    return {{"id", critter.id()},
            {"class", className(critter)},
            {"listener", className(*critter.plistener())},
            {"position", describe(critter.position())},
            {"velocity", describe(critter.velocity())},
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
                        {"viewer", describe(*doc.getActiveView()->pviewpointcritter())},
                        {"critters", critters}};
    return state.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace pop
