// popkit_soak FOLDER MINUTES GAME: behind `make soak`.
#include "framework/base/internal/exitstatus.h"
#include "games/samples.h"
#include "tests/soak/soak.h"

#include <filesystem>
#include <fmt/format.h>

int main(int argc, char** argv) {
    return pop::exitStatusOf([&] {
        for (const pop::GameEntry& game : sampleGames()) {
            if (argc == 1) fmt::print("{}\n", game.name);
            if (argc != 4 || game.name != argv[3]) continue;
            const std::string folder = std::string(argv[1]) + "/saves/" + game.name;
            std::filesystem::create_directories(folder);
            const pop::LogCapture log;
            const soak::Tally tally =
                soak::play(game, std::stoi(argv[2]) * 60 * pop::ticksPerSecond, folder);
            fmt::print("{:<12} {} menu choices, {} frames, {} loads, {} restarts; heap by quarters "
                       "{} {} {} "
                       "{} KB{}\n{}",
                       game.name, tally.choices, tally.frames, tally.loads, tally.restarts,
                       tally.bytes[0] >> 10U, tally.bytes[1] >> 10U, tally.bytes[2] >> 10U,
                       tally.bytes[3] >> 10U, tally.hasFlatMemory() ? "" : ", which is growing",
                       log.text());
            return tally.hasFlatMemory() && log.lines().empty() ? 0 : 1;
        }
        if (argc > 1)
            throw pop::InputError(
                "Usage: popkit_soak FOLDER MINUTES GAME. Alone, it lists the games.");
        return 0;
    });
}
