#include "framework/base/internal/fields/savedfields.h"

#include "framework/base/internal/fields/savedvalues.h"
#include "framework/base/log.h"

#include <algorithm>
#include <fmt/format.h>

namespace pop {

namespace {

/// Describes a type, as in "[number]" for a std::vector<int>. All numbers are alike to it, since a
/// load converts between them.
class TypeDescriber : public FieldVisitor {
public:
    TypeDescriber() : FieldVisitor(false) {}
    std::string description;

    void flag(bool& /*value*/) override { add("number"); }
    void whole(std::int64_t& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) override {
        add("number");
    }
    void real(double& /*value*/, bool /*isFloat*/) override { add("number"); }
    void text(std::string& /*value*/) override { add("text"); }
    void ticks(int& /*count*/) override { add("timer"); }
    void runtimeClass(CRuntimeClass*& /*pclass*/) override { add("class"); }
    void reference(Managed*& /*object*/, const std::type_info& pointer) override {
        add(className(pointer));
    }
    std::size_t beginList(std::size_t length, Shape shape) override {
        add(shape == Shape::growing ? "[" : fmt::format("{}[", length));
        _listStarts.push_back(description.size());
        _lengths.push_back(shape == Shape::growing ? 1 : length);
        return _lengths.back();
    }
    // A list's elements are all alike, so the description of the first is enough.
    void endList() override {
        const std::size_t start = _listStarts.back();
        description.resize(start + (description.size() - start) /
                                       std::max<std::size_t>(_lengths.back(), 1));
        add("]");
        _listStarts.pop_back();
        _lengths.pop_back();
    }

private:
    void add(const std::string& word) { description += word; }

    std::vector<std::size_t> _listStarts; ///< in the description, of each list that has begun
    std::vector<std::size_t> _lengths;    ///< of the same lists
};

/// A field keeps its value if it moves to a base class, or if its base class is renamed.
const ListedField* findField(const std::vector<ListedField>& fields, const std::string& qualified) {
    const ListedField* namesake = nullptr;
    for (const ListedField& field : fields) {
        if (field.name->qualified == qualified) return &field;
        if (!field.name->isBuiltIn && qualified.ends_with("::" + field.name->name))
            namesake = &field;
    }
    return namesake;
}

} // namespace

const std::string& SavedFields::describe(const FieldType& type) {
    std::string& description = _descriptions[&type];
    if (description.empty()) {
        TypeDescriber describer;
        type.visitNew(describer);
        description = describer.description;
    }
    return description;
}

void SavedFields::store(CObject& object) {
    FieldList list(FieldList::Scope::all);
    for (const ListedField& field : list.of(object)) {
        const auto [entry, isNew] = _numberByName.try_emplace(field.name, _numberByName.size() + 1);
        _archive.putWord(CArchive::Kind::field, entry->second);
        if (isNew) _archive << field.name->qualified << describe(*field.type);
        Writer writer(_archive);
        field.visit(writer);
    }
    _archive.putWord(CArchive::Kind::field, 0);
}

/// Null after the last field.
const SavedFields::Heading* SavedFields::takeHeading() {
    const std::uint64_t number = _archive.takeWord(CArchive::Kind::field);
    if (number == 0) return nullptr;
    if (number > _headings.size() + 1) throw InputError("The archive's fields are out of order.");
    if (number > _headings.size()) {
        Heading& heading = _headings.emplace_back();
        _archive >> heading.qualifiedName >> heading.type;
    }
    return &_headings[number - 1];
}

void SavedFields::load(CObject& object) {
    if (!_archive.nextIs(CArchive::Kind::field)) return;
    FieldList list(FieldList::Scope::all);
    const std::vector<ListedField>& fields = list.of(object);
    while (const Heading* heading = takeHeading()) {
        const ListedField* field = findField(fields, heading->qualifiedName);
        if (field && describe(*field->type) == heading->type) {
            Reader reader(_archive);
            field->visit(reader);
            continue;
        }
        const std::string name = heading->qualifiedName.substr(0, 200);
        warnOnce("saved " + name,
                 field ? fmt::format("The save holds {} as another type, so that field keeps the "
                                     "value that its constructor gave it.",
                                     name)
                       : fmt::format("The save holds {}, which POP_FIELDS no longer lists, so that "
                                     "value is skipped.",
                                     name));
        while (!_archive.nextIs(CArchive::Kind::field)) skipValue();
    }
}

// An object is loaded all the same, since other fields may name it later by its number.
void SavedFields::skipValue() {
    if (_archive.nextIs(CArchive::Kind::object)) {
        _archive.transferObject<Managed>(nullptr, Holder::nobody);
    } else if (_archive.nextIs(CArchive::Kind::text)) {
        std::string text;
        _archive >> text;
    } else {
        _archive.takeWord(_archive.nextIs(CArchive::Kind::real) ? CArchive::Kind::real
                                                                : CArchive::Kind::integer);
    }
}

std::size_t SavedFields::loadUnnamed(CObject& object, std::size_t first,
                                     const std::type_info* serializer) {
    FieldList list(FieldList::Scope::all);
    const std::vector<ListedField>& fields = list.of(object);
    Reader reader(_archive);
    for (; first < fields.size() && !_archive.nextIs(CArchive::Kind::endOfObject); ++first) {
        if (serializer && *fields[first].name->serializer != *serializer) break;
        if (!fields[first].name->isAddedLater) fields[first].visit(reader);
    }
    return first;
}

} // namespace pop
