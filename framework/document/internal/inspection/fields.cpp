#include "framework/document/internal/inspection/fields.h"

#include "framework/base/error.h"
#include "framework/core/internal/critteraccess.h"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <set>
#include <sstream>

namespace pop {

namespace {

constexpr Real most = 1e9f;

/// One of the values that every critter has. These go through the setters, which keep the rest of
/// the critter in step.
struct Basic {
    const char* name; ///< replays store it
    int count;        ///< how many of a vector's numbers it uses
    Real least;
    bool whole;
    cVector (*get)(const cCritter&);
    void (*set)(cCritter&, const cVector&);
};

template <auto getter, auto setter, class Value = Real>
constexpr Basic number(const char* name, Real least) {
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

constexpr std::array basicFields = {
    Basic{"position", 3, -most, false, [](const cCritter& critter) { return critter.position(); },
          [](cCritter& critter, const cVector& value) { critter.moveTo(value); }},
    Basic{"velocity", 3, -most, false, [](const cCritter& critter) { return critter.velocity(); },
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

const Basic& basicNamed(const std::string& name) {
    for (const Basic& basic : basicFields)
        if (name == basic.name) return basic;
    throw InputError("A critter has no field \"" + name.substr(0, 40) + "\" to edit.");
}

std::istringstream wordsOf(const std::string& text) {
    std::istringstream words(text);
    words.imbue(std::locale::classic());
    return words;
}

FieldSection basicsOf(const cCritter& critter) {
    FieldSection section{FieldSection::basics, "cCritter", {}};
    for (const Basic& basic : basicFields) {
        const cVector value = basic.get(critter);
        std::vector<double> numbers = {value.x(), value.y(), value.z()};
        numbers.resize(basic.count);
        section.rows.push_back({basic.name,
                                basic.whole ? FieldRow::Kind::whole : FieldRow::Kind::real,
                                fmt::format("{:g}", fmt::join(numbers, " ")), numbers});
    }
    return section;
}

void editBasic(cCritter& critter, const std::string& name, const std::string& text) {
    const Basic& basic = basicNamed(name);
    std::istringstream words = wordsOf(text);
    cVector value;
    for (int index = 0; index < basic.count; ++index)
        if (!(words >> value[index]) || value[index] < basic.least || value[index] > most)
            throw InputError(fmt::format("An edit of {} needs {} number(s) from {:g} to {:g}.",
                                         name, basic.count, basic.least, most));
    basic.set(critter, value);
}

/// Null if the critter has no such part.
CObject* partOf(cCritter& critter, int part) {
    if (part == FieldSection::critter) return &critter;
    if (part == FieldSection::listener) return CritterAccess::listener(critter);
    if (part == FieldSection::sprite) return CritterAccess::sprite(critter);
    const OwnedArray<cForce>& forces = *critter.pforcearray();
    const int index = part - FieldSection::firstForce;
    return index >= 0 && index < forces.GetSize() ? forces[index] : nullptr;
}

/// A built-in sprite's fields are left out, since its shape is worked out from them only once.
FieldList listFor(int part) {
    return FieldList(part == FieldSection::sprite ? FieldList::Scope::own : FieldList::Scope::all);
}

/// A field that has the name of one in a base class is told from that by its class.
template <class Visit> void forEachNamedField(CObject& object, int part, Visit visit) {
    FieldList list = listFor(part);
    std::set<std::string> names;
    for (ListedField field : list.of(object)) {
        FieldName shown = *field.name;
        if (!names.insert(shown.name).second) shown.name = shown.qualified;
        field.name = &shown;
        visit(field);
    }
}

FieldSection listedSection(CObject& object, int part) {
    FieldSection section{part, className(object), {}};
    forEachNamedField(object, part, [&](const ListedField& field) {
        for (FieldRow& row : rowsOf(field)) section.rows.push_back(std::move(row));
    });
    return section;
}

} // namespace

std::vector<FieldSection> sectionsOf(cCritter& critter) {
    std::vector<FieldSection> sections;
    const int end = FieldSection::firstForce + critter.pforcearray()->GetSize();
    for (int part = FieldSection::critter; part < end; ++part) {
        CObject* object = partOf(critter, part);
        if (!object) continue;
        FieldSection section = listedSection(*object, part);
        if (!section.rows.empty() || part == FieldSection::listener)
            sections.push_back(std::move(section));
    }
    sections.push_back(basicsOf(critter));
    return sections;
}

FieldSection sectionOf(cGame& game) {
    return listedSection(game, FieldSection::game);
}

Command editCommand(int critterId, int part, const std::string& label, const std::string& text) {
    if (part != FieldSection::basics)
        return {Command::Kind::edit, critterId, part, label + " " + text};
    std::string edit = label;
    std::istringstream words = wordsOf(text);
    for (double number = 0; words >> number;)
        edit += fmt::format(
            " {}", static_cast<Real>(std::clamp<double>(number, basicNamed(label).least, most)));
    return {Command::Kind::edit, critterId, part, edit};
}

void applyEdit(cGame& game, const Command& command) {
    const int part = command.second;
    const std::size_t space = std::min(command.data.find(' '), command.data.size());
    const std::string label = command.data.substr(0, space);
    const std::string text = command.data.substr(std::min(space + 1, command.data.size()));
    cCritter* critter = game.pbiota()->findById(command.first);
    if (critter && part == FieldSection::basics) return editBasic(*critter, label, text);
    CObject* object = part == FieldSection::game ? &game
                      : critter                  ? partOf(*critter, part)
                                                 : nullptr;
    if (!object) return;
    forEachNamedField(*object, part, [&](const ListedField& field) {
        if (label.substr(0, label.find('[')) == field.name->name) setRow(field, label, text);
    });
}

} // namespace pop
