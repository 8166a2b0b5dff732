// The file that keeps a game's stored values between runs. The format is in docs/files.md.
#pragma once

#include <map>
#include <string>

namespace pop {

class StoredFile {
public:
    using Values = std::map<std::string, int>;

    /// A missing file holds nothing. A damaged or newer one gives a warning, and is never written.
    /// Until the file has been written, the values are those of the older one, if that is there.
    explicit StoredFile(std::string path, std::string olderPath = "");
    const Values& values() const { return _values; }
    /// Writes those that have changed, and keeps what another copy of the game has written
    /// meanwhile. A failure is a warning, since the game can go on.
    void update(const Values& values);

    /// The values that another copy has written since the last call, which the game should adopt.
    Values takeNews();

private:
    Values read() const;
    Values readBetweenWrites() const;

    std::string _path;
    std::string _olderPath;
    Values _values;  ///< as the game has them
    Values _adopted; ///< given by takeNews, and so not the game's own changes
    bool _usable = true;
};

} // namespace pop
