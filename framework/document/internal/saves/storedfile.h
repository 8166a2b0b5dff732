// The file that keeps a game's stored values between runs. The format is in docs/files.md.
#pragma once

#include <map>
#include <string>

namespace pop {

class StoredFile {
public:
    using Values = std::map<std::string, int>;
    using Texts = std::map<std::string, std::string>;
    struct Contents {
        Values values;
        Texts texts;
    };

    /// A missing file holds nothing. A damaged or newer one gives a warning, and is never written.
    /// Until the file has been written, the values are those of the older one, if that is there.
    explicit StoredFile(std::string path, std::string olderPath = "");
    const Values& values() const { return _known.values; }
    const Texts& texts() const { return _known.texts; }
    /// Writes those that have changed, and keeps what another copy of the game has written
    /// meanwhile. A failure is a warning, since the game can go on.
    void update(const Values& values, const Texts& texts = {});

    /// What another copy has written since the last call, which the game should adopt.
    Contents takeNews();

private:
    Contents read() const;
    Contents readBetweenWrites() const;

    std::string _path;
    std::string _olderPath;
    Contents _known;   ///< as the game has them
    Contents _adopted; ///< given by takeNews, and so not the game's own changes
    bool _usable = true;
};

} // namespace pop
