#include "framework/document/internal/saves/save.h"

#include "framework/base/archive.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"
#include "framework/document/internal/recordfile.h"

#include <fmt/format.h>

namespace pop {

std::string encodeSave(CPopDoc& doc, InputQueue queue) {
    CArchive document;
    doc.Serialize(document);
    return frameSave(doc.launch().name, std::move(document).bytes(), std::move(queue));
}

// The document is nearly all of it, so the rest is put round that where it lies.
std::string frameSave(const std::string& gameName, std::string document, InputQueue queue) {
    CArchive keys;
    queue.Serialize(keys);
    std::string bytes = frameRecord(std::move(document));
    bytes.insert(0, saveFile.heading() + frameRecord(gameName));
    bytes += frameRecord(keys.bytes());
    if (bytes.size() > limits::saveMegabytes << 20U)
        throw Error(fmt::format("The save would be over {} MB, and could not be opened again.",
                                limits::saveMegabytes));
    return bytes;
}

Save::Save(std::string filebytes, const std::string& name) : bytes(std::move(filebytes)) {
    std::string_view rest = bytes;
    version = static_cast<int>(saveFile.takeHeading(rest, name));
    try {
        const auto nextPart = [&] {
            const std::optional<std::string_view> part = takeRecord(rest, version);
            if (!part) throw InputError("it has been cut short");
            return std::string(*part);
        };
        gameName = nextPart();
        document = nextPart();
        CArchive keys(nextPart(), version);
        queue.Serialize(keys);
        if (!rest.empty()) throw InputError("there is more after its end");
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} is damaged: {}.", name, error.what()));
    }
}

Save Save::fromFile(const std::string& path) {
    return {readFile(path, limits::saveMegabytes), path};
}

} // namespace pop
