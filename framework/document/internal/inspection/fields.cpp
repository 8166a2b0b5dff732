#include "framework/document/internal/inspection/fields.h"

#include "framework/base/error.h"

#include <fmt/format.h>

#include <sstream>

namespace pop {

namespace {

constexpr Real most = 1e9f;

template <auto getter, auto setter, class Value = Real>
constexpr Field number(const char* name, Real least) {
    return {
        name,
        1,
        least,
        std::is_integral_v<Value>,
        [](const cCritter& critter) { return cVector(static_cast<Real>((critter.*getter)()), 0); },
        [](cCritter& critter, const cVector& value) {
            (critter.*setter)(static_cast<Value>(value.x()));
        }};
}

constexpr std::array fields = {
    Field{"position", 3, -most, false, [](const cCritter& critter) { return critter.position(); },
          [](cCritter& critter, const cVector& value) { critter.moveTo(value); }},
    Field{"velocity", 3, -most, false, [](const cCritter& critter) { return critter.velocity(); },
          [](cCritter& critter, const cVector& value) { critter.setVelocity(value); }},
    number<&cCritter::maxspeed, &cCritter::setMaxspeed>("maxspeed", 0),
    number<&cCritter::listeneracceleration, &cCritter::setListenerAcceleration>(
        "listeneracceleration", 0),
    number<&cCritter::radius, &cCritter::setRadius>("radius", 0.01f),
    number<&cCritter::density, &cCritter::setDensity>("density", 0.01f),
    number<&cCritter::bounciness, &cCritter::setBounciness>("bounciness", 0),
    number<&cCritter::collidePriority, &cCritter::setCollidePriority>("collidepriority", -most),
    number<&cCritter::health, &cCritter::setHealth, int>("health", 0),
    number<&cCritter::value, &cCritter::setValue, int>("value", -most)};

} // namespace

std::span<const Field> critterFields() {
    return fields;
}

Command editCommand(const cCritter& critter, const Field& field, const cVector& value) {
    std::string edit = field.name;
    for (int index = 0; index < field.count; ++index)
        edit += fmt::format(" {}", std::fmin(std::fmax(value[index], field.least), most));
    return {Command::Kind::edit, critter.id(), 0, edit};
}

void applyEdit(cCritter& critter, const std::string& edit) {
    std::istringstream words(edit);
    words.imbue(std::locale::classic());
    std::string name;
    words >> name;
    const auto* field = std::find_if(fields.begin(), fields.end(),
                                     [&](const Field& each) { return name == each.name; });
    if (field == fields.end())
        throw InputError("A critter has no field \"" + name.substr(0, 40) + "\" to edit.");

    cVector value;
    for (int index = 0; index < field->count; ++index)
        if (!(words >> value[index]) || value[index] < field->least || value[index] > most)
            throw InputError(fmt::format("An edit of {} needs {} number(s) from {:g} to {:g}.",
                                         name, field->count, field->least, most));
    field->set(critter, value);
}

} // namespace pop
