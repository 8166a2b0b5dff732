// A run's inputs, as the calls on a pop::Play that would give them.
#pragma once

#include "framework/input/input.h"

namespace pop {

class PlayCodeWriter {
public:
    /// An input that loads a save is an InputError.
    void add(const Input& input);
    /// C++ statements, indented for a function's body.
    std::string finish();

private:
    void addKey(const KeyEvent& event);
    void addLine(const std::string& line);
    void endWait();
    void endScript();

    std::string _code;
    std::vector<std::string> _lines; ///< of the script that is being written
    std::int64_t _waited = 0;
    Input _previous;
};

/// As a C++ string literal.
std::string literalOf(const std::string& text);

} // namespace pop
