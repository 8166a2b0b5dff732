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

constexpr int storedVersion = 2;

/// The entries that neither of the other two maps holds with the same value.
template <class Map> Map entriesNotIn(Map entries, const Map& known, const Map& adopted) {
    std::erase_if(entries, [&](const auto& entry) {
        const auto holds = [&](const Map& map) {
            return map.contains(entry.first) && map.at(entry.first) == entry.second;
        };
        return holds(known) || holds(adopted);
    });
    return entries;
}

template <class Map> void overwrite(Map& map, const Map& changes) {
    for (const auto& [name, value] : changes) map[name] = value;
}

} // namespace

StoredFile::StoredFile(std::string path, std::string olderPath)
    : _path(std::move(path)), _olderPath(std::move(olderPath)) {
    try {
        _known = readBetweenWrites();
    } catch (const InputError& error) {
        _usable = false;
        warn(std::string(error.what()) +
             ". It is left as it is, and this run's stored values will not be kept.");
    }
}

StoredFile::Contents StoredFile::read() const {
    std::error_code ignored;
    const std::string& path = std::filesystem::exists(_path, ignored) ? _path : _olderPath;
    if (!std::filesystem::exists(path, ignored)) return {};
    nlohmann::json file =
        nlohmann::json::parse(readFile(path, limits::storedMegabytes), nullptr, false);
    if (file.is_object() && file["version"].is_number() && file["version"] > storedVersion)
        throw InputError(path + " is from a newer Popkit");
    if (!file.is_object() || !file["values"].is_object()) throw InputError(path + " is damaged");
    Contents contents;
    for (const auto& [name, value] : file["values"].items()) {
        if (!value.is_number_integer() || value != value.get<int>())
            throw InputError(path + " is damaged");
        contents.values[name] = value;
    }
    if (!file["texts"].is_null() && !file["texts"].is_object())
        throw InputError(path + " is damaged");
    for (const auto& [name, text] : file["texts"].items()) {
        if (!text.is_string()) throw InputError(path + " is damaged");
        contents.texts[name] = text.get<std::string>();
    }
    return contents;
}

// Windows cannot replace a file that another copy of the game is reading.
StoredFile::Contents StoredFile::readBetweenWrites() const {
    std::error_code ignored;
    if (!std::filesystem::exists(_path + ".lock", ignored)) return read();
    const system::FileLock otherCopies(_path + ".lock");
    return read();
}

void StoredFile::update(const Values& values, const Texts& texts) {
    if (!_usable || (values == _known.values && texts == _known.texts)) return;
    try {
        makeFolderFor(_path);
        const system::FileLock otherCopies(_path + ".lock");
        Contents merged = read();
        overwrite(merged.values, entriesNotIn(values, _known.values, _adopted.values));
        overwrite(merged.texts, entriesNotIn(texts, _known.texts, _adopted.texts));
        // A file with no text stays at version 1, which an earlier build of the game can read.
        nlohmann::json file = {{"version", merged.texts.empty() ? 1 : storedVersion},
                               {"values", merged.values}};
        if (!merged.texts.empty()) file["texts"] = merged.texts;
        const std::string text =
            file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
        if (text.size() > limits::storedMegabytes << 20U)
            throw InputError(fmt::format("cannot write {}: it would be over {} MB", _path,
                                         limits::storedMegabytes));
        writeFile(_path, text);
        _known = {values, texts};
        _adopted = {};
    } catch (const InputError& error) {
        warnOnce("stored values",
                 std::string(error.what()) + ". The stored values have not been kept.");
    }
}

StoredFile::Contents StoredFile::takeNews() {
    Contents news;
    try {
        if (_usable) news = readBetweenWrites();
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch)
        // If there is anything to lose, update will say so.
    }
    news = {entriesNotIn(news.values, _known.values, _adopted.values),
            entriesNotIn(news.texts, _known.texts, _adopted.texts)};
    overwrite(_adopted.values, news.values);
    overwrite(_adopted.texts, news.texts);
    return news;
}

} // namespace pop
