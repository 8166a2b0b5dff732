// popkit_fuzz --target=NAME CORPUS [libFuzzer's flags]. It first puts the seeds in the corpus.
#include "framework/base/internal/files.h"
#include "tests/fuzz/targets.h"

#include <filesystem>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {
const fuzz::Target* chosenTarget = nullptr;
}

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (const fuzz::Target& target : fuzz::targets())
        if (*argc > 2 && (*argv)[1] == std::string("--target=") + target.name)
            chosenTarget = &target;
    if (!chosenTarget) {
        pop::log("Usage: popkit_fuzz --target=NAME CORPUS. The names are:");
        for (const fuzz::Target& target : fuzz::targets()) pop::log(target.name);
        std::exit(2);
    }
    const std::string corpus = (*argv)[2];
    int count = 0;
    if (std::filesystem::is_directory(corpus))
        for (const std::string& seed : chosenTarget->seeds())
            pop::writeFile(corpus + "/seed" + std::to_string(++count), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget->accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    cRandomizer dice(seed);
    if (chosenTarget->name != std::string_view("save") || dice.randomBOOL(0.25f))
        return LLVMFuzzerMutate(data, size, most);
    fuzz::spoilValues({reinterpret_cast<char*>(data), size}, dice);
    return size;
}
