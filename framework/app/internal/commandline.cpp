#include "framework/app/internal/commandline.h"

#include "framework/app/internal/parseflags.h"
#include "framework/base/cstring.h"
#include "framework/base/error.h"
#include "framework/base/internal/limits.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <filesystem>
#include <fmt/format.h>

namespace pop {

namespace {

// These are read here, and not by CLI11, which would take "010" as 8 and "-1" as 4294967295.
std::int64_t wholeNumber(std::string_view text, const char* what, std::int64_t lo,
                         std::int64_t hi) {
    std::int64_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc() || end != text.data() + text.size() || value < lo || value > hi)
        throw InputError(fmt::format("{} must be a whole number from {} to {}, not \"{}\".", what,
                                     lo, hi, text));
    return value;
}

CPoint sizeFrom(std::string_view text) {
    constexpr int leastPixels = 16;
    constexpr int mostPixels = limits::pixelsASide;
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos)
        throw InputError(fmt::format("--size must be like 800x600, not \"{}\".", text));
    return {static_cast<int>(
                wholeNumber(text.substr(0, cross), "The width in --size", leastPixels, mostPixels)),
            static_cast<int>(wholeNumber(text.substr(cross + 1), "The height in --size",
                                         leastPixels, mostPixels))};
}

ViewMode viewFrom(const std::string& text) {
    const CString name = CString(text).MakeLower();
    if (name == "2d") return ViewMode::flat;
    if (name == "3d" || name == "fly") return ViewMode::fly;
    if (name == "ride") return ViewMode::ride;
    throw InputError(fmt::format("--view must be 2d, 3d or ride, not \"{}\".", text));
}

/// Writing over a file that is being read, or written, would lose it.
void refuseSharedFiles(const Options& options) {
    const std::array<std::pair<const char*, std::string>, 9> files = {
        {{"The game's file", options.file},
         {"--script", options.script},
         {"--replay", options.replay},
         {"--record", options.record},
         {"--save", options.save},
         // Going on from a save, and then saving over it, is usual.
         {"--load", options.load == options.save ? "" : options.load},
         {"--screenshot", options.screenshot},
         {"--to-test", options.toTest},
         {"--state", options.state == "-" ? "" : options.state}}};
    std::map<std::filesystem::path, const char*> flagByFile;
    for (const auto& [flag, path] : files) {
        std::error_code error;
        if (path.empty() || std::filesystem::is_other(path, error)) continue;
        const auto file =
            std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
        const auto [entry, isNew] =
            flagByFile.emplace(error ? std::filesystem::path(path) : file, flag);
        if (!isNew)
            throw InputError(fmt::format("{} and {} both name {}. Give each its own file.",
                                         entry->second, flag, path));
    }
}

/// What it reads goes into the options, so they must outlive it.
void declareFlags(CLI::App& app, Options& options) {
    using Reader = std::function<void(const std::string&)>;
    const auto option = [&](const char* name, const char* kind, const char* help,
                            const Reader& read) {
        return app.add_option_function<std::string>(name, read, help)->type_name(kind);
    };
    const auto file = [&](const char* name, const char* help, std::string& path) {
        return option(name, "FILE", help, [name, &path](const std::string& text) {
            if (text.empty()) throw InputError(fmt::format("{} needs a file's name.", name));
            path = text;
        });
    };
    option("game", "NAME", "The game to play (default: a gallery of them)",
           [&](const std::string& text) { options.game = text; });
    file("file", "A file for the game to open, such as a model for inspect", options.file);
    app.add_flag("--list", options.list, "Print the games' names");
    option("--seed", "N", "Seed for random numbers (default: 1 if headless, else random)",
           [&](const std::string& text) {
               options.seed = wholeNumber(text, "--seed", 0, UINT32_MAX);
           });
    option("--view", "2d|3d|ride", "How to look at the game",
           [&](const std::string& text) { options.view = viewFrom(text); });
    option("--size", "WxH", "Size of the picture (default: 800x600)",
           [&](const std::string& text) { options.size = sizeFrom(text); });
    app.add_flag("--headless", options.headless, "Open no window, and start at once");
    option("--ticks", "N", "Stop after N ticks, 60 to a second", [&](const std::string& text) {
        options.ticks = wholeNumber(text, "--ticks", 0, INT32_MAX);
    });
    CLI::Option* script = file("--script", "Play typed input", options.script);
    file("--record", "Write a replay", options.record);
    CLI::Option* load = file("--load", "Start from a save", options.load)->excludes("--seed");
    file("--save", "Save the game at the end", options.save);
    file("--replay", "Play a replay, and verify it", options.replay)->excludes(script, load);
    file("--screenshot", "Write a PNG picture at the end", options.screenshot);
    file("--state", "Write the state as JSON at the end; - prints it", options.state);
    app.add_flag("--mcp", options.mcp,
                 "Serve the Model Context Protocol on standard input and output")
        ->excludes("--replay")
        ->excludes(script);

    app.add_flag("--resume", options.resume, "Go on from where the last run in a window ended")
        ->excludes("--replay", "--load", "--seed", "--view", "file");
    file("--to-test", "Write the replay as a CppUnit test", options.toTest)->needs("--replay");
    file("--frames", "Write each tick of the replay as a picture", options.frames)
        ->type_name("DIR")
        ->needs("--replay");
}

} // namespace

std::optional<Options> parseOptions(int argc, const char* const* argv) {
    Options options;
    if (argc > 0) options.invocation = argv[0];
    options.program = std::filesystem::path(options.invocation).stem().string();

    CLI::App app("Plays a Popkit game. Exit status: 0 done; 1 the run failed or a replay diverged; "
                 "2 bad usage or a bad file.");
    if (options.program == "pop")
        app.footer("Also: pop new DIR starts a project, and pop lesson NAME plays a lesson. For "
                   "instructors, there are pop assignment and pop grade, which each take --help.");
    declareFlags(app, options);
    if (!parseFlags(app, argc, argv)) return std::nullopt;
    if (options.mcp && options.state == "-")
        throw InputError("--mcp needs standard output to itself. Give --state a file.");
    if (!options.file.empty() && !options.replay.empty())
        throw InputError("A replay opens its own files. Leave out " + options.file + ".");
    if (!options.toTest.empty() || !options.frames.empty()) options.headless = true;
    refuseSharedFiles(options);
    return options;
}

} // namespace pop
