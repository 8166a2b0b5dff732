#include "framework/document/internal/saves/storedfile.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/base/internal/system/system.h"
#include "framework/base/log.h"

#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace pop {

namespace {
constexpr int storedVersion = 1;

bool holds(const StoredFile::Values& values, const std::string& name, int value) {
    return values.contains(name) && values.at(name) == value;
}

} // namespace

StoredFile::StoredFile(std::string path, std::string olderPath)
    : _path(std::move(path)), _olderPath(std::move(olderPath)) {
    try {
        _values = readBetweenWrites();
    } catch (const InputError& error) {
        _usable = false;
        warn(std::string(error.what()) +
             ". It is left as it is, and this run's stored values will not be kept.");
    }
}

StoredFile::Values StoredFile::read() const {
    std::error_code ignored;
    const std::string& path = std::filesystem::exists(_path, ignored) ? _path : _olderPath;
    if (!std::filesystem::exists(path, ignored)) return {};
    nlohmann::json file =
        nlohmann::json::parse(readFile(path, limits::storedMegabytes), nullptr, false);
    if (file.is_object() && file["version"].is_number() && file["version"] > storedVersion)
        throw InputError(path + " is from a newer Popkit");
    if (!file.is_object() || !file["values"].is_object()) throw InputError(path + " is damaged");
    Values values;
    for (const auto& [name, value] : file["values"].items()) {
        if (!value.is_number_integer() || value != value.get<int>())
            throw InputError(path + " is damaged");
        values[name] = value;
    }
    return values;
}

// Windows cannot replace a file that another copy of the game is reading.
StoredFile::Values StoredFile::readBetweenWrites() const {
    std::error_code ignored;
    if (!std::filesystem::exists(_path + ".lock", ignored)) return read();
    const system::FileLock otherCopies(_path + ".lock");
    return read();
}

void StoredFile::update(const Values& values) {
    if (!_usable || values == _values) return;
    try {
        makeFolderFor(_path);
        const system::FileLock otherCopies(_path + ".lock");
        Values merged = read();
        for (const auto& [name, value] : values)
            if (!holds(_values, name, value) && !holds(_adopted, name, value)) merged[name] = value;
        const nlohmann::json file = {{"version", storedVersion}, {"values", merged}};
        const std::string text =
            file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
        if (text.size() > limits::storedMegabytes << 20U)
            throw InputError(fmt::format("cannot write {}: it would be over {} MB", _path,
                                         limits::storedMegabytes));
        writeFile(_path, text);
        _values = values;
        _adopted.clear();
    } catch (const InputError& error) {
        warnOnce("stored values",
                 std::string(error.what()) + ". The stored values have not been kept.");
    }
}

StoredFile::Values StoredFile::takeNews() {
    Values news;
    try {
        if (_usable) news = readBetweenWrites();
    } catch (const InputError&) { // update will say so, if there is anything to lose
    }
    std::erase_if(news, [this](const auto& entry) {
        return holds(_values, entry.first, entry.second) ||
               holds(_adopted, entry.first, entry.second);
    });
    for (const auto& [name, value] : news) _adopted[name] = value;
    return news;
}

} // namespace pop
