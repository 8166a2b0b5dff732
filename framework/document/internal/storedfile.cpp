#include "framework/document/internal/storedfile.h"

#include "framework/base/error.h"
#include "framework/base/internal/files.h"
#include "framework/base/log.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace pop {

namespace {
constexpr int storedVersion = 1;
}

StoredFile::StoredFile(std::string path) : _path(std::move(path)) {
    try {
        _values = read();
    } catch (const InputError& error) {
        _usable = false;
        warn(std::string(error.what()) +
             ". It is left as it is, and this run's stored values will not be kept.");
    }
}

StoredFile::Values StoredFile::read() const {
    constexpr std::size_t mostMegabytes = 16;
    std::error_code ignored;
    if (!std::filesystem::exists(_path, ignored)) return {};
    nlohmann::json file = nlohmann::json::parse(readFile(_path, mostMegabytes), nullptr, false);
    if (file.is_object() && file["version"].is_number() && file["version"] > storedVersion)
        throw InputError(_path + " is from a newer Popkit");
    if (!file.is_object() || !file["values"].is_object()) throw InputError(_path + " is damaged");
    Values values;
    for (const auto& [name, value] : file["values"].items()) {
        if (!value.is_number_integer() || value != value.get<int>())
            throw InputError(_path + " is damaged");
        values[name] = value;
    }
    return values;
}

void StoredFile::update(const Values& values) {
    if (!_usable || values == _values) return;
    try {
        Values merged = read();
        for (const auto& [name, value] : values)
            if (!_values.contains(name) || _values[name] != value) merged[name] = value;
        const nlohmann::json file = {{"version", storedVersion}, {"values", merged}};
        std::error_code ignored; // writeFile will say what is wrong
        std::filesystem::create_directories(std::filesystem::path(_path).parent_path(), ignored);
        writeFile(_path, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
        _values = values;
    } catch (const InputError& error) {
        warnOnce("stored values",
                 std::string(error.what()) + ". The stored values have not been kept.");
    }
}

} // namespace pop
