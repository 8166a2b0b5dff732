#include "framework/document/internal/inspection/fields.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/core/internal/critteraccess.h"
#include "framework/document/internal/inspection/basicfields.h"

#include <algorithm>
#include <set>

namespace pop {

namespace {

/// Null if the critter has no such part.
CObject* partOf(cCritter& critter, int part) {
    if (part == FieldSection::critter) return &critter;
    if (part == FieldSection::listener) return CritterAccess::listener(critter);
    if (part == FieldSection::sprite) return CritterAccess::sprite(critter);
    if (part == FieldSection::controller) {
        const auto* listener = dynamic_cast<AvatarListener*>(CritterAccess::listener(critter));
        return listener && listener->avatar() ? listener->avatar()->getController() : nullptr;
    }
    const OwnedArray<cForce>& forces = *critter.pforcearray();
    const int index = part - FieldSection::firstForce;
    return index >= 0 && index < forces.GetSize() ? forces[index] : nullptr;
}

/// Null if there is none.
CObject* objectOf(cGame& game, int id, int part) {
    if (part == FieldSection::game) return &game;
    const OwnedArray<OkCamera>& cameras = CameraRegistry::of(game).cameras();
    if (part == FieldSection::camera)
        return id >= 0 && id < cameras.GetSize() ? cameras[id] : nullptr;
    cCritter* critter = game.pbiota()->findById(id);
    return critter ? partOf(*critter, part) : nullptr;
}

/// A built-in sprite's or camera's fields are left out, since only its setters keep them in range.
FieldList listFor(int part) {
    const bool ownOnly = part == FieldSection::sprite || part == FieldSection::camera;
    return FieldList(ownOnly ? FieldList::Scope::own : FieldList::Scope::all);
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

FieldSection listedSection(CObject& object, int id, int part) {
    FieldSection section{id, part, className(object), {}};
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
        FieldSection section = listedSection(*object, critter.id(), part);
        if (!section.rows.empty() || part == FieldSection::listener)
            sections.push_back(std::move(section));
    }
    sections.push_back(basicsOf(critter));
    return sections;
}

std::vector<FieldSection> sectionsOf(cGame& game) {
    std::vector<FieldSection> sections = {listedSection(game, 0, FieldSection::game)};
    for (int id = 0; CObject* camera = objectOf(game, id, FieldSection::camera); ++id)
        sections.push_back(listedSection(*camera, id, FieldSection::camera));
    std::erase_if(sections, [](const FieldSection& section) { return section.rows.empty(); });
    return sections;
}

Command editCommand(int id, int part, const std::string& label, const std::string& text) {
    const std::string value = part == FieldSection::basics ? withinRange(label, text) : text;
    return {Command::Kind::edit, id, part, label + " " + value};
}

void applyEdit(cGame& game, const Command& command) {
    const int part = command.second;
    const std::size_t space = std::min(command.data.find(' '), command.data.size());
    const std::string label = command.data.substr(0, space);
    const std::string text = command.data.substr(std::min(space + 1, command.data.size()));
    cCritter* critter = game.pbiota()->findById(command.first);
    if (critter && part == FieldSection::basics) return editBasic(*critter, label, text);
    CObject* object = objectOf(game, command.first, part);
    if (!object) return;
    forEachNamedField(*object, part, [&](const ListedField& field) {
        if (label.substr(0, label.find('[')) == field.name->name) setRow(field, label, text);
    });
}

} // namespace pop
