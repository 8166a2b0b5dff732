#include "framework/levels/internal/objectfields.h"

#include "framework/base/internal/typedtext.h"
#include "framework/base/log.h"
#include "framework/levels/internal/propertywriter.h"
#include "framework/levels/internal/reading/element.h"
#include "framework/levels/tilemap.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

std::string withoutUnderscore(const std::string& name) {
    return name.starts_with('_') ? name.substr(1) : name;
}

/// A subclass's field comes later in the list than its base's, and is the one that counts.
const ListedField* fieldNamed(const std::vector<ListedField>& fields, const std::string& name) {
    const auto found = std::find_if(fields.rbegin(), fields.rend(), [&](const ListedField& field) {
        return field.name->name == name || field.name->name == "_" + name;
    });
    return found == fields.rend() ? nullptr : &*found;
}

class FieldSetter {
public:
    FieldSetter(const MapData& map, TileMap& owner, const std::vector<PlacedObject>& placed)
        : _map(map), _owner(owner) {
        for (const PlacedObject& each : placed) _byId[each.object->id] = &each;
    }

    void setFields(const MapObject& object, cCritter& critter) {
        const std::vector<ListedField>& fields = _list.of(critter);
        setFromObjectItself(object, fields);
        for (const auto& [name, property] : object.properties) {
            const ListedField* field = fieldNamed(fields, name);
            if (!field)
                warnOfStrayProperty(object, name, fields);
            else if (const auto need = writeField(*field, valueOf(property)))
                warnOnce(fmt::format("property {} {} {}", object.className, name, property.value),
                         fmt::format("{}: the property {} is {}, but {} needs {}.", object.where,
                                     inQuotes(name), describe(property), field->name->qualified,
                                     *need));
        }
    }

private:
    /// Nobody asked for these, so a field of another type is left alone with no warning.
    void setFromObjectItself(const MapObject& object, const std::vector<ListedField>& fields) {
        const auto offer = [&](const char* name, const PropertyValue& value) {
            const ListedField* field = fieldNamed(fields, name);
            if (field && !field->name->isBuiltIn) writeField(*field, value);
        };
        const cVector size = object.size / static_cast<Real>(_map.cellSize.x);
        if (size.x() != 0) offer("width", {.numbers = {size.x()}});
        if (size.y() != 0) offer("height", {.numbers = {size.y()}});
        if (!object.name.empty()) offer("name", {.text = object.name});
        if (!object.points.empty()) offer("points", shapeOf(object));
        for (const ListedField& field : fields)
            if (field.type == &fieldType<Ref<TileMap>>)
                *static_cast<Ref<TileMap>*>(field.address) = &_owner;
    }

    PropertyValue shapeOf(const MapObject& object) const {
        PropertyValue value{.center = _map.toWorld(object.center)};
        for (const cVector& point : object.points) value.points.push_back(_map.toWorld(point));
        return value;
    }

    PropertyValue valueOf(const Property& property) const {
        PropertyValue value{.text = property.value, .numbers = numbersIn(property.value)};
        if (const auto color =
                property.value.starts_with('#') ? colorIn(property.value) : std::nullopt)
            value.numbers = {
                static_cast<double>(RGB(*color >> 16U & 255U, *color >> 8U & 255U, *color & 255U))};
        if (property.type != "object") return value;
        if (property.value == "0") return {.text = "", .critter = nullptr}; // none has been chosen
        const auto found = value.numbers.empty() ? _byId.end() : _byId.find(value.numbers[0]);
        if (found == _byId.end()) return {};
        value = shapeOf(*found->second->object);
        value.text = found->second->object->name.empty()
                         ? std::nullopt
                         : std::optional(found->second->object->name);
        if (found->second->pcritter) value.critter = found->second->pcritter.get();
        return value;
    }

    static std::string describe(const Property& property) {
        return (property.type == "object" ? "the object " : "") + inQuotes(property.value);
    }

    static void warnOfStrayProperty(const MapObject& object, const std::string& name,
                                    const std::vector<ListedField>& fields) {
        if (!isFirstWarning("property " + object.className + " " + name)) return;
        std::vector<std::string> names;
        names.reserve(fields.size());
        for (const ListedField& field : fields)
            names.push_back(withoutUnderscore(field.name->name));
        warn(fmt::format("{}: the property {} matches no field in the POP_FIELDS of {}. {}",
                         object.where, inQuotes(name), object.className,
                         names.empty()
                             ? "That lists none."
                             : "The nearest is " + inQuotes(nearestWord(name, names)) + "."));
    }

    const MapData& _map;
    TileMap& _owner;
    std::map<double, const PlacedObject*> _byId;
    FieldList _list{FieldList::Scope::all};
};

} // namespace

void setFieldsOfObjects(const MapData& map, TileMap& owner,
                        const std::vector<PlacedObject>& placed) {
    FieldSetter setter(map, owner, placed);
    for (const PlacedObject& each : placed)
        if (each.pcritter) setter.setFields(*each.object, *each.pcritter);
}

} // namespace pop
