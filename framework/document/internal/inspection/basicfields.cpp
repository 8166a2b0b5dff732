#include "framework/document/internal/inspection/basicfields.h"

#include "framework/base/error.h"
#include "framework/core/internal/critteraccess.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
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

std::string groundOf(const cCritter& critter) {
    if (const cCritter* pground = critter.pground())
        return fmt::format("{} {}", className(*pground), pground->id());
    return critter.onGround() ? "the edge of its movebox" : "none";
}

} // namespace

FieldSection basicsOf(const cCritter& critter) {
    FieldSection section{critter.id(), FieldSection::basics, "cCritter", {}};
    for (const Basic& basic : basicFields) {
        const cVector value = basic.get(critter);
        std::vector<double> numbers = {value.x(), value.y(), value.z()};
        numbers.resize(basic.count);
        section.rows.push_back({basic.name,
                                basic.whole ? FieldRow::Kind::whole : FieldRow::Kind::real,
                                fmt::format("{:g}", fmt::join(numbers, " ")), numbers});
    }
    const bool isBox = CritterAccess::box(critter) != nullptr;
    if (isBox) {
        const cVector size = critter.realBox().size();
        section.rows.push_back({"box",
                                FieldRow::Kind::fixed,
                                fmt::format("{:.4g} {:.4g} {:.4g}", size.x(), size.y(), size.z()),
                                {}});
    }
    if (isBox || critter.onGround())
        section.rows.push_back({"ground", FieldRow::Kind::fixed, groundOf(critter), {}});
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

std::string withinRange(const std::string& name, const std::string& text) {
    std::vector<Real> numbers;
    std::istringstream words = wordsOf(text);
    for (double number = 0; words >> number;)
        numbers.push_back(
            static_cast<Real>(std::clamp<double>(number, basicNamed(name).least, most)));
    return fmt::format("{}", fmt::join(numbers, " "));
}

} // namespace pop
