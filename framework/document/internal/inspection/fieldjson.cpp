#include "framework/document/internal/inspection/fieldjson.h"

#include "framework/base/internal/registry.h"
#include "framework/core/critter.h"

namespace pop {

namespace {

class JsonBuilder final : public FieldVisitor {
public:
    JsonBuilder() : FieldVisitor(false) {}
    ExactJson result() const { return _lists.front().front(); }

    void flag(bool& value) override { add(value); }
    void whole(std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
        add(value);
    }
    void unsigned64(std::uint64_t& value) override { add(value); }
    void real(double& value, bool isFloat) override {
        add(isFloat ? exactJsonOf(static_cast<Real>(value)) : ExactJson(value));
    }
    void text(std::string& value) override { add(value); }
    void reference(Managed*& object, const std::type_info& /*pointer*/) override {
        const auto* critter = dynamic_cast<cCritter*>(object);
        add(critter  ? ExactJson(critter->id())
            : object ? ExactJson(className(*object))
                     : ExactJson());
    }
    std::size_t beginList(std::size_t length, Shape /*shape*/) override {
        _lists.push_back(ExactJson::array());
        return length;
    }
    void endList() override {
        ExactJson list = std::move(_lists.back());
        _lists.pop_back();
        add(std::move(list));
    }

private:
    void add(ExactJson value) { _lists.back().push_back(std::move(value)); }

    /// The first holds the result, and the others are the lists that have begun.
    std::vector<ExactJson> _lists = std::vector<ExactJson>(1, ExactJson::array());
};

bool listsFields(const CObject& object) {
    for (const CRuntimeClass* each = object.GetRuntimeClass(); each;
         each = ClassRegistry::baseOf(*each))
        if (ClassRegistry::factsOf(*each).listsFields) return true;
    return false;
}

} // namespace

ExactJson exactJsonOf(Real value) {
    return parseJson(textOf(Json(value + 0.0f))); // adding 0 turns -0 into 0
}

void addListedFields(ExactJson& json, CObject& object) {
    if (!listsFields(object)) return;
    ExactJson fields = ExactJson::object();
    FieldList list(FieldList::Scope::own);
    for (const ListedField& field : list.of(object)) {
        JsonBuilder builder;
        field.visit(builder);
        const FieldName& name = *field.name;
        fields[fields.contains(name.name) ? name.qualified : name.name] = builder.result();
    }
    json["fields"] = std::move(fields);
}

} // namespace pop
