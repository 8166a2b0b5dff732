#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace pop {

/// Asks for the name of a file, and lists those of its kind in the working folder. In a page, the
/// browser's own chooser and downloads serve instead.
class FileDialog {
public:
    /// `act` gets the path. If it throws an Error, the dialog shows that and stays open.
    void open(const std::string& verb, const std::string& suggestion,
              std::function<void(const std::string&)> act);
    void close() { _act = nullptr; }
    bool isOpen() const { return _act != nullptr; }
    /// Call it inside an ImGui frame.
    void draw();

private:
    void confirm();

    std::string _verb;
    std::function<void(const std::string&)> _act;
    std::array<char, 1024> _path{};
    std::vector<std::string> _saves;
    std::string _problem;
    bool _justOpened = false;
};

} // namespace pop
