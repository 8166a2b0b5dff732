// Static variables that belong to a game, such as cCritter::MAXSPEED.
#pragma once

#include "framework/base/archivetypes.h"

#include <any>
#include <functional>

namespace pop {

/// What POP_STATICS records about one variable, so that it can be reached without its type.
struct StaticVariable {
    std::function<void(std::any&)> copyTo;
    std::function<void(const std::any&)> copyFrom;
    std::function<void(CArchive&)> transfer;
    std::string name = {};

    /// Makes the record for a variable. The variable must last as long as the program.
    template <class Value> static StaticVariable of(Value& variable) {
        return {[&](std::any& copy) { copy = variable; },
                [&](const std::any& copy) { variable = std::any_cast<const Value&>(copy); },
                [&](CArchive& ar) { ar.transfer(variable); }};
    }
    /// Registers variables; POP_STATICS calls it. Each one's name is `prefix` followed by its word
    /// in the comma-separated `names`.
    template <class... Values>
    static void add(const char* prefix, const char* names, Values&... variables) {
        addAll(prefix, names, {of(variables)...});
    }

private:
    static void addAll(const char* prefix, const char* names,
                       std::vector<StaticVariable> variables);
};

} // namespace pop

// It runs before any global is constructed, since a global may be a game.
#define POP_STATICS_IN(Scope, Class, ...)                                                          \
    namespace {                                                                                    \
    struct Scope : Class {                                                                         \
        [[gnu::constructor(101)]] static void popRegisterStatics() {                               \
            ::pop::StaticVariable::add(#Class "::", #__VA_ARGS__, __VA_ARGS__);                    \
        }                                                                                          \
    };                                                                                             \
    }

/// Gives each game its own copy of a class's static variables, so that they are saved and rewound
/// with it. It goes in the class's source file: `POP_STATICS(cCritterBat, SPEED, COUNT)`.
#define POP_STATICS(Class, ...)                                                                    \
    POP_STATICS_IN(POP_JOIN(PopStatics, __COUNTER__), Class, __VA_ARGS__)
