// A .gltf or .glb file: its JSON, and the binary data that the JSON points into.
#pragma once

#include "framework/media/gltf/field.h"

#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <string_view>

namespace pop::gltf {

/// What an accessor holds: `width` components for each of its elements.
struct Numbers {
    std::size_t width = 1;
    std::vector<double> values; ///< a double holds every float and every 32-bit index exactly

    std::size_t count() const { return values.size() / width; }
    float at(std::size_t element, std::size_t component) const {
        return static_cast<float>(values[element * width + component]);
    }
};

/// Every method checks what it reads, and throws an InputError if that is damaged.
class File {
public:
    /// Files that it names are looked for in `folder`.
    File(std::string bytes, std::filesystem::path folder);
    ~File();
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    /// A member of the top object, such as "nodes".
    Field operator[](const std::string& key) const { return Field(*_json)[key]; }
    /// The bytes of a data URI, or of the file that a relative URI names.
    std::string bytesAt(const Field& uri, std::size_t mostMegabytes) const;
    /// The bytes of the buffer view with this index. They last as long as the file.
    std::string_view view(const Field& index);
    /// The accessor with this index, whose elements must have one of these widths. Normalised
    /// integers are given as fractions. The numbers may be infinite or NaN.
    Numbers accessor(const Field& index, std::initializer_list<std::size_t> widths);
    /// The same, but every number must be finite.
    Numbers finiteAccessor(const Field& index, std::initializer_list<std::size_t> widths);

    /// Call it before making anything whose size the file chooses. It refuses a small file that
    /// would take a huge amount of memory, as by using one mesh a million times.
    void reserveMemory(std::uint64_t bytes);

private:
    std::string_view buffer(std::size_t index);
    void applySparse(const Field& accessor, Numbers& numbers);

    std::string _bytes;
    std::filesystem::path _folder;
    std::unique_ptr<nlohmann::json> _json;
    std::string_view _binaryChunk;
    std::map<std::size_t, std::string> _buffers;
    std::uint64_t _bytesRead = 0; ///< of the file and its buffers
    std::uint64_t _bytesReserved = 0;
};

} // namespace pop::gltf
