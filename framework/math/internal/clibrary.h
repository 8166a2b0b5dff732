// Noticing that a game has called one of the C library's functions whose results differ between
// systems, such as sin or rand. Its replays then hold only on the system that recorded them.
#pragma once

namespace pop {

/// While one lives that is on, such a call on this thread gets a warning. One that is off hides
/// the calls of a library that reads a file.
class CLibraryWatch {
public:
    explicit CLibraryWatch(bool on);
    ~CLibraryWatch();
    CLibraryWatch(const CLibraryWatch&) = delete;
    CLibraryWatch& operator=(const CLibraryWatch&) = delete;

private:
    unsigned _outerKinds;
};

} // namespace pop
