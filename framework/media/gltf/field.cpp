#include "framework/media/gltf/field.h"

#include "framework/base/error.h"

#include <cmath>
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>

namespace pop::gltf {

void Field::refuse(const std::string& predicate) const {
    throw InputError((_path.empty() ? "it" : _path) + " " + predicate);
}

Field Field::operator[](const std::string& key) const {
    std::string path = _path.empty() ? key : _path + "." + key;
    if (!_value) return {nullptr, std::move(path)};
    if (!_value->is_object()) refuse("is not an object");
    const auto found = _value->find(key);
    return {found == _value->end() || found->is_null() ? nullptr : &*found, std::move(path)};
}

std::size_t Field::size() const {
    if (_value && !_value->is_array()) refuse("is not a list");
    return _value ? _value->size() : 0;
}

Field Field::at(std::size_t index) const {
    if (index >= size()) refuse("is too short");
    return {&(*_value)[index], fmt::format("{}[{}]", _path, index)};
}

std::vector<Field> Field::elements() const {
    std::vector<Field> all;
    all.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) all.push_back(at(index));
    return all;
}

std::size_t Field::whole() const {
    if (!_value) refuse("is missing");
    const double value = _value->is_number() ? _value->get<double>() : -1;
    if (value < 0 || value > std::numeric_limits<std::uint32_t>::max() ||
        value != std::floor(value))
        refuse("is not a whole number from 0 to 4294967295");
    return static_cast<std::size_t>(value);
}

float Field::number(float absent) const {
    if (!_value) return absent;
    if (!_value->is_number()) refuse("is not a number");
    const auto value = _value->get<double>();
    if (std::abs(value) > std::numeric_limits<float>::max()) refuse("is too large");
    return static_cast<float>(value);
}

std::vector<float> Field::numbers(std::vector<float> absent) const {
    if (!_value) return absent;
    if (size() != absent.size())
        refuse(fmt::format("has {} numbers, and needs {}", size(), absent.size()));
    for (std::size_t index = 0; index < absent.size(); ++index) absent[index] = at(index).number(0);
    return absent;
}

std::string Field::text(const std::string& absent) const {
    if (_value && !_value->is_string()) refuse("is not text");
    return _value ? _value->get<std::string>() : absent;
}

std::string Field::name() const {
    return _value && _value->is_string() ? text() : "";
}

bool Field::isTrue() const {
    if (_value && !_value->is_boolean()) refuse("is not true or false");
    return _value && _value->get<bool>();
}

std::size_t Field::indexInto(const Field& list) const {
    const std::size_t index = whole();
    if (index >= list.size())
        refuse(fmt::format("is {}, but there is no {}[{}]", index, list._path, index));
    return index;
}

} // namespace pop::gltf
