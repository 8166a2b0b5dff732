// An accessor says how to read a buffer view as a list of numbers, vectors or matrices.
#include "framework/media/gltf/file.h"

#include "framework/base/internal/bytes.h"

#include <algorithm>
#include <cmath>

namespace pop::gltf {

namespace {

struct ComponentType {
    std::size_t code;
    std::size_t bytes;
    double largest; ///< the value that stands for 1 if it is normalised
    double (*take)(std::string_view& bytes);
};

template <class Integer> constexpr ComponentType integerType(std::size_t code) {
    return {code, sizeof(Integer), std::numeric_limits<Integer>::max(),
            [](std::string_view& bytes) { return static_cast<double>(takeBytes<Integer>(bytes)); }};
}

const ComponentType& componentTypeOf(const Field& holder) {
    static constexpr std::array<ComponentType, 6> types = {
        {integerType<std::int8_t>(5120),
         integerType<std::uint8_t>(5121),
         integerType<std::int16_t>(5122),
         integerType<std::uint16_t>(5123),
         integerType<std::uint32_t>(5125),
         {5126, 4, 0, [](std::string_view& bytes) { return double{takeFloat(bytes)}; }}}};
    const Field code = holder["componentType"];
    for (const ComponentType& type : types)
        if (type.code == code.whole()) return type;
    code.refuse("is not one that glTF has");
}

std::size_t widthOf(const Field& accessor) {
    static const std::map<std::string, std::size_t> widths = {
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto found = widths.find(accessor["type"].text());
    return found == widths.end() ? 0 : found->second;
}

/// How a list of elements is stored in a buffer view.
struct Layout {
    const ComponentType& type;
    std::size_t count = 0;
    std::size_t width = 1;
    bool normalised = false;
    std::size_t stride = 0; ///< the bytes from one element to the next, or 0 if there are no gaps
};

std::vector<double> unpack(std::string_view view, const Field& holder, const Layout& layout) {
    const std::uint64_t offset = holder["byteOffset"].whole(0);
    const std::uint64_t elementBytes = layout.width * layout.type.bytes;
    const std::uint64_t stride = layout.stride == 0 ? elementBytes : layout.stride;
    if (layout.count > 0 && offset + stride * (layout.count - 1) + elementBytes > view.size())
        holder.refuse("runs past the end of its buffer view");
    std::vector<double> values;
    values.reserve(layout.count * layout.width);
    for (std::size_t element = 0; element < layout.count; ++element) {
        std::string_view bytes = view.substr(static_cast<std::size_t>(offset + stride * element));
        for (std::size_t component = 0; component < layout.width; ++component) {
            const double value = layout.type.take(bytes);
            const bool isFraction = layout.normalised && layout.type.largest > 0;
            values.push_back(isFraction ? std::max(value / layout.type.largest, -1.0) : value);
        }
    }
    return values;
}

} // namespace

Numbers File::accessor(const Field& index, std::initializer_list<std::size_t> widths) {
    const Field accessor = index.lookUp((*this)["accessors"]);
    Layout layout{componentTypeOf(accessor), accessor["count"].whole(), widthOf(accessor),
                  accessor["normalized"].isTrue()};
    if (std::find(widths.begin(), widths.end(), layout.width) == widths.end())
        accessor["type"].refuse("does not suit " + index.path());
    reserveMemory(std::uint64_t{sizeof(double)} * layout.count * layout.width);

    Numbers numbers{layout.width, {}};
    if (const Field viewIndex = accessor["bufferView"]) {
        layout.stride = viewIndex.lookUp((*this)["bufferViews"])["byteStride"].whole(0);
        numbers.values = unpack(view(viewIndex), accessor, layout);
    } else {
        numbers.values.resize(layout.count * layout.width);
    }
    if (accessor["sparse"]) applySparse(accessor, numbers);
    return numbers;
}

// A sparse accessor lists only the elements that differ from its buffer view's, or from zero.
void File::applySparse(const Field& accessor, Numbers& numbers) {
    const Field indices = accessor["sparse"]["indices"];
    const Field values = accessor["sparse"]["values"];
    const std::size_t count = accessor["sparse"]["count"].whole();
    if (count > numbers.count()) accessor["sparse"]["count"].refuse("is more than the accessor's");
    const std::vector<double> places =
        unpack(view(indices["bufferView"]), indices, {componentTypeOf(indices), count});
    const std::vector<double> changed =
        unpack(view(values["bufferView"]), values,
               {componentTypeOf(accessor), count, numbers.width, accessor["normalized"].isTrue()});
    for (std::size_t index = 0; index < count; ++index) {
        if (!(places[index] >= 0 && places[index] < static_cast<double>(numbers.count())))
            indices.refuse("names an element that is not there");
        std::copy_n(&changed[index * numbers.width], numbers.width,
                    &numbers.values[static_cast<std::size_t>(places[index]) * numbers.width]);
    }
}

Numbers File::finiteAccessor(const Field& index, std::initializer_list<std::size_t> widths) {
    Numbers numbers = accessor(index, widths);
    for (const double value : numbers.values)
        if (!std::isfinite(value)) index.refuse("has a value that is infinite or not a number");
    return numbers;
}

} // namespace pop::gltf
