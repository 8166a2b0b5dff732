// A value in a glTF file's JSON. Asking for it as the wrong type, or out of range, is an InputError
// that says where it is, such as "meshes[2].primitives is not a list".
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace pop::gltf {

class Field {
public:
    /// The whole of a file. The JSON must outlive it, and every field that is taken from it.
    explicit Field(const nlohmann::json& root) : _value(&root) {}

    /// Whether the file has this field.
    explicit operator bool() const { return _value != nullptr; }
    /// A member of an object. It may be absent, and all the members of an absent field are.
    Field operator[](const std::string& key) const;
    /// An element of a list, which must be there.
    Field at(std::size_t index) const;
    /// The length of a list, or 0 if it is absent.
    std::size_t size() const;
    std::vector<Field> elements() const;

    // Each of these that takes a value returns it if the field is absent.
    std::size_t whole() const; ///< from 0 to 2^32 - 1
    std::size_t whole(std::size_t absent) const { return _value ? whole() : absent; }
    float number(float absent) const;
    /// The list must be as long as `absent`.
    std::vector<float> numbers(std::vector<float> absent) const;
    std::string text(const std::string& absent = "") const;
    /// The same, but empty if it is not text. A bad name does no harm.
    std::string name() const;
    bool isTrue() const;
    /// The field as an index, which must be that of an element of the list.
    std::size_t indexInto(const Field& list) const;
    /// That element.
    Field lookUp(const Field& list) const { return list.at(indexInto(list)); }

    const std::string& path() const { return _path; }
    /// Throws an InputError: the path, and then these words.
    [[noreturn]] void refuse(const std::string& predicate) const;

private:
    Field(const nlohmann::json* value, std::string path) : _value(value), _path(std::move(path)) {}

    const nlohmann::json* _value;
    std::string _path;
};

} // namespace pop::gltf
