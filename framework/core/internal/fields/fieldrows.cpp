#include "framework/core/internal/fields/fieldrows.h"

#include "framework/base/error.h"
#include "framework/core/critter.h"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>

namespace pop {

namespace {

/// Keeps track of which row the next value belongs to.
class RowVisitor : public FieldVisitor {
public:
    RowVisitor(const ListedField& field, bool writes)
        : FieldVisitor(writes), _name(field.name->name) {}

    std::size_t beginList(std::size_t length, Shape shape) override {
        _lists.push_back({nextLabel(), shape == Shape::vector});
        return length;
    }
    void endList() override { _lists.pop_back(); }

protected:
    std::string nextLabel() {
        if (_lists.empty()) return _name;
        List& list = _lists.back();
        return list.isVector ? list.label : fmt::format("{}[{}]", list.label, list.nextIndex++);
    }
    const std::string& listLabel() const { return _lists.back().label; }

private:
    struct List {
        std::string label;
        bool isVector;
        int nextIndex = 0;
    };
    std::string _name;
    std::vector<List> _lists; ///< those that have begun, outermost first
};

class RowReader final : public RowVisitor {
public:
    static constexpr std::size_t mostRows = 64;
    explicit RowReader(const ListedField& field) : RowVisitor(field, false) {}
    std::vector<FieldRow> rows;

    void flag(bool& value) override { add(Kind::flag, value ? "true" : "false", value); }
    void whole(std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
        add(Kind::whole, std::to_string(value), static_cast<double>(value));
    }
    void real(double& value, bool isFloat) override {
        add(Kind::real, fmt::format("{:.{}g}", value, isFloat ? 6 : 15), value);
    }
    void text(std::string& value) override { add(Kind::text, value); }
    void runtimeClass(CRuntimeClass*& pclass) override {
        add(Kind::fixed, pclass ? pclass->m_lpszClassName : "null");
    }
    void reference(Managed*& object, const std::type_info& /*pointer*/) override {
        const auto* critter = dynamic_cast<cCritter*>(object);
        const std::string name = object ? className(*object) : "null";
        add(Kind::fixed, critter ? fmt::format("{} {}", name, critter->id()) : name);
    }
    std::size_t beginList(std::size_t length, Shape shape) override {
        RowVisitor::beginList(length, shape);
        if (shape == Shape::growing && rows.size() < mostRows)
            rows.push_back({listLabel(),
                            Kind::fixed,
                            fmt::format("{} element{}", length, length == 1 ? "" : "s"),
                            {static_cast<double>(length)}});
        return length;
    }

private:
    using Kind = FieldRow::Kind;

    void add(Kind kind, const std::string& text, std::optional<double> number = {}) {
        const std::string label = nextLabel();
        if (!rows.empty() && rows.back().label == label)
            rows.back().text += " " + text;
        else if (rows.size() < mostRows)
            rows.push_back({label, kind, text, {}});
        else
            return;
        if (number) rows.back().numbers.push_back(*number);
    }
};

class RowWriter final : public RowVisitor {
public:
    RowWriter(const ListedField& field, std::string label, const std::string& text)
        : RowVisitor(field, true), _label(std::move(label)), _words(text) {
        _words.imbue(std::locale::classic());
    }

    void flag(bool& value) override {
        if (nextLabel() == _label) take(_words >> std::boolalpha, value, "true or false");
    }
    void whole(std::int64_t& value, std::int64_t least, std::int64_t most) override {
        if (nextLabel() != _label) return;
        take(_words, value, "a whole number");
        value = std::clamp(value, least, most);
    }
    void real(double& value, bool isFloat) override {
        if (nextLabel() != _label) return;
        take(_words, value, "a number");
        constexpr double largest = std::numeric_limits<float>::max();
        if (isFloat) value = std::clamp(value, -largest, largest);
    }
    void text(std::string& value) override {
        if (nextLabel() == _label) value = _words.str();
    }
    void runtimeClass(CRuntimeClass*& /*pclass*/) override { nextLabel(); }
    void reference(Managed*& /*object*/, const std::type_info& /*pointer*/) override {
        nextLabel();
    }

private:
    template <class Value> void take(std::istream& words, Value& value, const char* wanted) {
        Value taken{};
        if (!(words >> taken))
            throw InputError(fmt::format("An edit of {} needs {}.", _label, wanted));
        value = taken;
    }

    std::string _label;
    std::istringstream _words;
};

} // namespace

std::vector<FieldRow> rowsOf(const ListedField& field) {
    RowReader reader(field);
    field.visit(reader);
    return std::move(reader.rows);
}

std::string summaryOf(const ListedField& field) {
    constexpr std::size_t mostRows = 4;
    const std::vector<FieldRow> rows = rowsOf(field);
    std::string summary;
    for (std::size_t index = 0; index < std::min(rows.size(), mostRows); ++index)
        summary += (index == 0 ? "" : ", ") + rows[index].text;
    return rows.size() > mostRows ? summary + ", ..." : summary;
}

void setRow(const ListedField& field, const std::string& label, const std::string& text) {
    RowWriter writer(field, label, text);
    field.visit(writer);
}

} // namespace pop
