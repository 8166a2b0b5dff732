#include "framework/course/internal/marking/room.h"

namespace pop {

namespace fs = std::filesystem;

namespace {

/// The whole system is there to be read, with no network, and no other process in sight.
const std::vector<std::string> bubblewrap = {"bwrap",
                                             "--ro-bind",
                                             "/",
                                             "/",
                                             "--dev",
                                             "/dev",
                                             "--proc",
                                             "/proc",
                                             "--unshare-all",
                                             "--die-with-parent",
                                             "--new-session",
                                             "--cap-drop",
                                             "ALL"};

void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
}

} // namespace

bool canContain() {
    static const bool works = [] {
        std::vector<std::string> command = bubblewrap;
        command.emplace_back("true");
        return pop::runProgram(command, {10, 0}).succeeded();
    }();
    return works;
}

Room::Room(const fs::path& parent) : _folder(parent) {
    for (const fs::path& folder :
         {workFolder(), safeFolder(), _folder.path / "home", _folder.path / "tmp"})
        fs::create_directories(folder);
}

ProcessResult Room::runTool(const std::vector<std::string>& command) const {
    return run(command, {.seconds = 120, .megabytes = 4096, .fileMegabytes = 1024}, false);
}

ProcessResult Room::runProgram(const std::vector<std::string>& command,
                               const Limits& limits) const {
    return run(command, {limits.seconds, limits.megabytes, 64}, true);
}

ProcessResult Room::run(const std::vector<std::string>& command, const Limits& limits,
                        bool ownTmp) const {
    const std::string room = _folder.path.string();
    fs::create_directories(workFolder()); // the last command may have deleted it
    std::vector<std::string> words;
    if (canContain()) {
        words = bubblewrap;
        if (ownTmp) append(words, {"--bind", room + "/tmp", "/tmp", "--tmpfs", "/run"});
        append(words, {"--bind", room, room, "--chdir", workFolder().string()});
    }
    words.emplace_back("env");
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                             "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        append(words, {"-u", name});
    append(words, {"HOME=" + room + "/home", "TMPDIR=" + room + "/tmp", "LC_ALL=C"});
    append(words, command);
    const ProcessResult result = pop::runProgram(words, limits, workFolder().string());
    return canContain() ? withSignalFromStatus(result) : result;
}

} // namespace pop
