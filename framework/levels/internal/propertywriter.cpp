#include "framework/levels/internal/propertywriter.h"

#include "framework/base/internal/registry.h"
#include "framework/levels/internal/reading/element.h"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>

namespace pop {

namespace {

/// Finds out whether a field is a list, and whether its elements are vectors.
class ShapeProbe final : public FieldVisitor {
public:
    ShapeProbe() : FieldVisitor(true) {} // it is shown only a default value that belongs to nobody
    bool isGrowing = false;
    bool hasVectors = false;
    bool hasNumbers = false;

    void flag(bool& /*value*/) override {}
    void whole(std::int64_t& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) override {
        hasNumbers = true;
    }
    void real(double& /*value*/, bool /*isFloat*/) override { hasNumbers = true; }
    void text(std::string& /*value*/) override {}
    void reference(Managed*& /*object*/, const std::type_info& /*pointer*/) override {}
    std::size_t beginList(std::size_t length, Shape shape) override {
        isGrowing = isGrowing || shape == Shape::growing;
        hasVectors = hasVectors || shape == Shape::vector;
        return shape == Shape::growing ? 1 : length;
    }
};

/// Deals the value's numbers out to the field's parts. It can do a trial run that changes nothing.
class PropertyWriter final : public FieldVisitor {
public:
    PropertyWriter(const PropertyValue& value, std::vector<double> numbers, std::size_t length)
        : FieldVisitor(true), _value(value), _numbers(std::move(numbers)), _length(length) {}

    /// What the field needed and did not get, once it has been visited.
    std::optional<std::string> lack() const {
        if (!_lack && _taken > 0 && _taken < _numbers.size())
            return _taken == 1 ? "one number" : fmt::format("{} numbers", _taken);
        return _lack;
    }

    void flag(bool& value) override {
        const std::optional<bool> truth = truthIn(_value.text.value_or(""));
        if (!truth) _lack = "true or false";
        value = truth.value_or(false);
    }
    void whole(std::int64_t& value, std::int64_t least, std::int64_t most) override {
        constexpr double largest = 9e18; // that an int64_t can hold, with a little to spare
        const double number = take("a whole number");
        if (number != std::floor(number) || std::abs(number) > largest)
            _lack = "a whole number";
        else if (value = static_cast<std::int64_t>(number); value < least || value > most)
            _lack = fmt::format("a whole number from {} to {}", least, most);
        value = std::clamp(value, least, most);
    }
    void real(double& value, bool isFloat) override {
        constexpr double largest = std::numeric_limits<float>::max();
        value = take(_inVector ? "two numbers or an object" : "a number");
        if (isFloat) value = std::clamp(value, -largest, largest);
    }
    void text(std::string& value) override {
        if (!_value.text) _lack = "text";
        value = _value.text.value_or("");
    }
    void runtimeClass(CRuntimeClass*& pclass) override {
        pclass = CRuntimeClass::FromName(_value.text.value_or(""));
        if (!pclass) _lack = "the name of a class";
    }
    void reference(Managed*& object, const std::type_info& pointer) override {
        std::string wanted = className(pointer);
        wanted.pop_back(); // the star
        const CRuntimeClass* pclass = CRuntimeClass::FromName(wanted);
        Managed* given = _value.critter.value_or(nullptr);
        // A class with no POP_FIELDS has no record, so there is no telling what it may point to.
        if (_value.critter &&
            (!given || (pclass && ClassRegistry::factsOf(*pclass).isInstance(*given))))
            object = given;
        else
            _lack = "an object that makes a " + wanted;
    }
    std::size_t beginList(std::size_t length, Shape shape) override {
        _inVector = shape == Shape::vector;
        return shape == Shape::growing ? _length : length;
    }

private:
    double take(const char* wanted) {
        if (_taken < _numbers.size()) return _numbers[_taken++];
        _lack = _taken > 0 && !_inVector ? "more numbers" : wanted;
        return 0;
    }

    const PropertyValue& _value;
    std::vector<double> _numbers;
    std::size_t _length; ///< for a growing list
    std::size_t _taken = 0;
    bool _inVector = false;
    std::optional<std::string> _lack;
};

/// Three numbers for each point. A list of points is typed as pairs, and a lone one may have a z.
std::vector<double> coordinatesOf(const PropertyValue& value, bool isList) {
    std::vector<double> numbers;
    if (value.center)
        for (const cVector& point :
             isList && !value.points.empty() ? value.points : std::vector{*value.center})
            numbers.insert(numbers.end(), {point.x(), point.y(), 0.0});
    if (!isList && value.numbers.size() == 3) return value.numbers;
    for (std::size_t index = 0; index < value.numbers.size(); ++index) {
        numbers.push_back(value.numbers[index]);
        if (index % 2 == 1) numbers.push_back(0);
    }
    return numbers;
}

} // namespace

std::optional<std::string> writeField(const ListedField& field, const PropertyValue& value) {
    ShapeProbe shape;
    field.type->visitNew(shape);
    const std::vector<double> numbers =
        shape.hasVectors ? coordinatesOf(value, shape.isGrowing) : value.numbers;
    const std::size_t count = shape.hasVectors ? (numbers.size() + 2) / 3 : numbers.size();
    const std::size_t length = value.text == ""   ? 0
                               : shape.hasNumbers ? std::max<std::size_t>(count, 1)
                                                  : 1;
    PropertyWriter trial(value, numbers, length);
    field.type->visitNew(trial);
    if (trial.lack()) return trial.lack();
    PropertyWriter writer(value, numbers, length);
    field.visit(writer);
    return std::nullopt;
}

std::vector<double> numbersIn(std::string text) {
    std::replace_if(
        text.begin(), text.end(),
        [](char letter) { return std::string_view(",;()[]{}").find(letter) != std::string::npos; },
        ' ');
    std::istringstream words(text);
    std::vector<double> numbers;
    for (std::string word; words >> word;) {
        const std::optional<double> number = numberIn(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace pop
