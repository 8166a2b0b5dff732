#include "framework/base/internal/files.h"

#include "framework/base/error.h"
#include "framework/base/internal/system/system.h"

#include <array>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <random>

namespace pop {

namespace fs = std::filesystem;

namespace {

// A device or a pipe must be written to and never replaced. So must /dev/stdout and its like, even
// when the shell has sent them to a file.
bool isStream(const std::string& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored) || path.starts_with("/dev/std") ||
           path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/");
}

/// A file beside its destination, removed again unless it has been renamed.
struct Draft {
    explicit Draft(const fs::path& destination)
        : path(fmt::format("{}.{:08x}.part", destination.string(), std::random_device()())) {}
    ~Draft() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
    fs::path path;
};

void writeBytes(const fs::path& file, std::string_view bytes, const std::string& shownName) {
    File out = openForWriting(file.string());
    if (!out) failFile("write", shownName);
    std::error_code isNew;
    if (const fs::file_status old = fs::status(shownName, isNew); !isNew && !isStream(shownName))
        fs::permissions(file, old.permissions(), isNew);
    // Without the flush, a power cut soon after the rename could leave neither the old nor the new.
    if (std::fwrite(bytes.data(), 1, bytes.size(), out.get()) != bytes.size() ||
        !system::flushToDisk(out.get()) || std::fclose(out.release()) != 0)
        failFile("write", shownName);
}

void refuseFolder(const char* action, const std::string& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        throw InputError(fmt::format("cannot {} {}: it is a folder", action, path));
}

} // namespace

File openForWriting(const std::string& path) {
    return {std::fopen(path.c_str(), isStream(path) ? "ab" : "wb"), std::fclose};
}

void failFile(const char* action, const std::string& path) {
    throw InputError(fmt::format("cannot {} {}: {}", action, path, std::strerror(errno)));
}

std::string readFile(const std::string& path, std::size_t mostMegabytes) {
    refuseFolder("read", path);
    std::ifstream in(path, std::ios::binary);
    if (!in) failFile("read", path);
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > mostMegabytes << 20U)
            throw InputError(fmt::format("cannot read {}: it is over {} MB", path, mostMegabytes));
    };
    std::string bytes;
    std::error_code noSize; // a pipe has none, and is measured as it is read
    if (const std::uintmax_t size = fs::file_size(path, noSize); !noSize) {
        checkSize(size);
        bytes.reserve(size);
    }
    std::array<char, 65536> buffer{};
    while (in.read(buffer.data(), buffer.size()).gcount() > 0) {
        bytes.append(buffer.data(), in.gcount());
        checkSize(bytes.size());
    }
    if (in.bad()) failFile("read", path);
    return bytes;
}

void writeFile(const std::string& path, std::string_view bytes) {
    refuseFolder("write", path);
    if (isStream(path)) return writeBytes(path, bytes, path);
    std::error_code error;
    const fs::path destination = fs::weakly_canonical(path, error); // a link keeps pointing at it
    const Draft draft(error ? fs::path(path) : destination);
    writeBytes(draft.path, bytes, path);
    if (!error) fs::rename(draft.path, destination, error);
    if (error) throw InputError(fmt::format("cannot write {}: {}", path, error.message()));
}

void makeFolderFor(const std::string& path) {
    std::error_code error;
    const fs::path folder = fs::absolute(path, error).parent_path();
    fs::create_directories(folder, error);
    if (error)
        throw InputError(fmt::format("cannot make {}: {}", folder.string(), error.message()));
}

std::string shellWord(const std::string& text) {
    const bool isPlain = text.find_first_of(" \t\n'\"`\\$&;|<>()[]{}*?!#~") == std::string::npos;
    return isPlain ? text : system::quoted(text);
}

std::string plainName(std::string text) {
    for (char& letter : text)
        if (!std::isalnum(static_cast<unsigned char>(letter))) letter = '_';
    return text;
}

void checkWritable(const std::string& path) {
    refuseFolder("write", path);
    if (!isStream(path)) writeBytes(Draft(path).path, "", path);
}

} // namespace pop
