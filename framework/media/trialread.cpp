#include "framework/media/trialread.h"

#include "framework/base/error.h"
#include "framework/base/internal/system/process.h"

#include <fmt/format.h>

namespace pop {

std::optional<std::string> faultInTrialRead(const std::function<void()>& read,
                                            std::uintmax_t fileBytes) {
    if (!canCopyProcess) return std::nullopt;
    constexpr int refusedStatus = 2;
    const std::size_t fileMegabytes = fileBytes >> 20U;
    const Limits limits{10 + 2.0 * fileMegabytes, 256 + 200 * fileMegabytes};
    const ProcessResult ending = runChild(
        [&] {
            try {
                read();
                return 0;
            } catch (const InputError& error) {
                fmt::print("{}", error.what());
                return refusedStatus;
            }
        },
        limits);

    if (ending.succeeded()) return std::nullopt;
    if (ending.how == ProcessResult::How::outOfMemory)
        return fmt::format("it asks for over {} MB of memory, which is far more than it holds",
                           limits.megabytes);
    if (ending.how == ProcessResult::How::timedOut)
        return fmt::format("reading it took over {} seconds", limits.seconds);
    if (ending.how == ProcessResult::How::exited && ending.code == refusedStatus)
        return ending.output;
    return "it is damaged, and crashed the library that reads it";
}

} // namespace pop
