// Nothing that a player has kept is lost to a kill, a full disk, a locked folder or a second copy.
#include "framework/base/internal/files.h"
#include "framework/base/internal/system/process.h"
#include "framework/platform/bindings.h"
#include "framework/session/session.h"
#include "framework/session/userfolders.h"
#include "tests/support/support.h"

#include <csignal>
#include <filesystem>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace {

namespace fs = std::filesystem;

/// A save, a high score and a binding, each already on the disk.
struct Keepsakes : test::Scratch {
    Keepsakes() {
        test::setVariable("XDG_CONFIG_HOME", path(""));
        fs::create_directory(path("popkit"));
        for (const auto& writeOne : writers) writeOne(1);
        before = contents();
    }

    std::string contents() const {
        return read("popkit/save") + read("popkit/stored") + read("popkit/bindings.txt");
    }

    /// Tries to replace each of them, in a process that has had the mishap.
    void checkSurvive(const std::function<void()>& mishap,
                      const std::function<void(const pop::ProcessResult&)>& check) const {
        for (const auto& writeOne : writers) {
            check(pop::runChild(
                [&] {
                    mishap();
                    writeOne(2);
                    return 0;
                },
                {}));
            CHECK(contents() == before);
        }
    }

    const std::array<std::function<void(int)>, 3> writers = {
        [this](int round) { pop::Play<cGame>(round).save(path("popkit/save")); },
        [this](int round) {
            pop::StoredFile(path("popkit/stored")).update({{"best", round}});
        },
        [](int round) {
            pop::BindingsFile().replace({round == 1 ? "I = Up" : "I = Down", "b"});
        }};
    std::string before;
};

struct cGameBest : pop::EmptyGame {
    void adjustGameParameters() override { setStored("best", std::max(stored("best"), score())); }
};

} // namespace

#ifndef _WIN32 // These mishaps are made with POSIX's limits and users.

/// Past this, a write brings the signal SIGXFSZ, and then fails.
static void limitFilesToTenBytes() {
    const rlimit tenBytes{10, 10};
    setrlimit(RLIMIT_FSIZE, &tenBytes);
}

POP_TEST(Safety, aKillInMidWriteLeavesTheOldFiles) {
    Keepsakes().checkSurvive(
        [] {
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
            limitFilesToTenBytes();
        },
        [](const pop::ProcessResult& ending) {
            CHECK(ending.how == pop::ProcessResult::How::crashed && ending.code == SIGKILL);
        });
}

POP_TEST(Safety, aWriteThatRunsOutOfRoomLeavesTheOldFilesAndSaysSo) {
    const Keepsakes kept;
    kept.checkSurvive(
        [] {
            std::signal(SIGXFSZ, SIG_IGN);
            limitFilesToTenBytes();
        },
        [](const pop::ProcessResult& ending) {
            CHECK_CONTAINS(ending.output, ": File too large");
        });
    for (const fs::directory_entry& file : fs::directory_iterator(kept.path("popkit")))
        CHECK(file.path().extension() != ".part");
    CHECK_FAILS(pop::Play<cGame>().save("/dev/full"),
                "cannot write /dev/full: No space left on device");
}

POP_TEST(Safety, aReadOnlyFolderLeavesTheOldFilesAndSaysSo) {
    const Keepsakes kept;
    fs::permissions(kept.path("popkit"), fs::perms::owner_write, fs::perm_options::remove);
    constexpr uid_t nobody = 65534; // since root may write anywhere
    kept.checkSurvive([] { CHECK(getuid() != 0 || setuid(nobody) == 0); },
                      [](const pop::ProcessResult& ending) {
                          CHECK_CONTAINS(ending.output, ": Permission denied");
                      });
    fs::permissions(kept.path("popkit"), fs::perms::owner_write, fs::perm_options::add);
}

#endif

POP_TEST(Safety, twoCopiesThatWriteAtOnceLoseNoValue) {
    const test::Scratch scratch;
    const auto storeMany = [&](const std::string& prefix) {
        pop::StoredFile file(scratch.path("f"));
        pop::StoredFile::Values values;
        for (int count = 0; count < 40; ++count) {
            values[prefix + std::to_string(count)] = count;
            file.update(values);
        }
    };
    std::thread other(storeMany, "a");
    storeMany("b");
    other.join();
    CHECK_EQUAL(80, pop::StoredFile(scratch.path("f")).values().size());
}

POP_TEST(Safety, aSecondCopyHearsOfAHighScoreAndDoesNotLowerIt) {
    const pop::Options options{.program = "twins", .headless = true, .ticks = 99};
    pop::Session first(options, {{"game", pop::makeGame<cGameBest>}});
    pop::Session second(options, {{"game", pop::makeGame<cGameBest>}});
    for (const auto& [session, points] : {std::pair(&first, 2'000'000'000), {&second, 50}}) {
        session->adoptStoredValues();
        session->doc().pgame()->pplayer()->addScore(points);
        session->tick();
        session->keepStoredValues();
    }
    CHECK_EQUAL(2'000'000'000, second.doc().pgame()->stored("best"));
    CHECK_EQUAL(
        2'000'000'000,
        pop::StoredFile((pop::dataFolder() / "twins/game.json").string()).values().at("best"));
}

POP_TEST(Safety, twoCopiesKeepEachOthersBindings) {
    const Keepsakes kept;
    pop::BindingsFile first;
    pop::BindingsFile second;
    first.replace({"I = Up\nJ = Left", "b"});
    second.replace({"L = Right", "b"});
    CHECK_CONTAINS(kept.read("popkit/bindings.txt"),
                   "version 1\nJ presses Left\nL presses Right\n");
}
