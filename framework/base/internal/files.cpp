#include "framework/base/internal/files.h"

#include "framework/base/error.h"

#include <array>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fmt/core.h>
#include <fstream>
#include <random>

namespace pop {

namespace fs = std::filesystem;

namespace {

// A device or a pipe, such as /dev/stdout, must be written to and never replaced.
bool isStream(const std::string& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored);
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
    std::ofstream out(file, std::ios::binary);
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    if (!out) failFile("write", shownName);
}

void refuseFolder(const char* action, const std::string& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        throw InputError(fmt::format("cannot {} {}: it is a folder", action, path));
}

} // namespace

void failFile(const char* action, const std::string& path) {
    throw InputError(fmt::format("cannot {} {}: {}", action, path, std::strerror(errno)));
}

std::string readFile(const std::string& path, std::size_t mostMegabytes) {
    refuseFolder("read", path);
    std::ifstream in(path, std::ios::binary);
    if (!in) failFile("read", path);
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (in.read(buffer.data(), buffer.size()).gcount() > 0) {
        bytes.append(buffer.data(), in.gcount());
        if (bytes.size() > mostMegabytes << 20U)
            throw InputError(fmt::format("cannot read {}: it is over {} MB", path, mostMegabytes));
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

std::string shellWord(const std::string& text) {
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string("'\\''") : std::string{letter};
    return text.find_first_of(" \t\n'\"`\\$&;|<>()[]{}*?!#~") == std::string::npos ? text
                                                                                   : word + "'";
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
