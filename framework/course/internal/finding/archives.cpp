// Reading and writing archives, with libarchive.
#include "framework/base/error.h"
#include "framework/course/internal/finding/sentfiles.h"

#ifdef POPKIT_HAS_LIBARCHIVE
#include "framework/base/internal/files.h"
#include "framework/base/internal/limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <array>
#include <clocale>
#include <ctime>
#include <fstream>

namespace pop {

namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive gives and takes names in the encoding of the C locale.
class Utf8Names {
public:
    Utf8Names() { std::setlocale(LC_CTYPE, "C.UTF-8"); }
    ~Utf8Names() { std::setlocale(LC_CTYPE, _former.c_str()); }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

private:
    std::string _former = std::setlocale(LC_CTYPE, nullptr);
};

/// A warning, such as for a name in an unknown encoding, is not a failure.
void expectSound(archive* handle, la_ssize_t status) {
    if (status >= 0 || status == ARCHIVE_WARN) return;
    const char* reason = archive_error_string(handle);
    throw InputError(reason ? reason : "it is damaged");
}

void takeFromLimit(std::int64_t& left, std::int64_t amount, const char* excess) {
    if (amount > left) throw InputError(fmt::format("it holds too {}", excess));
    left -= amount;
}

/// With forward slashes, and with no part that is empty, "." or "..".
std::string pathOfEntry(archive_entry* entry) {
    const char* name = archive_entry_pathname(entry);
    std::string path;
    std::string part;
    for (const char letter : std::string(name ? name : "unnamed") + '/') {
        if (letter != '/' && letter != '\\') {
            part += letter;
            continue;
        }
        if (!part.empty() && part != "." && part != "..") path += (path.empty() ? "" : "/") + part;
        part.clear();
    }
    if (path.size() > limits::sentPathBytes) throw InputError("it holds too long a name");
    return path;
}

void storeEntry(archive* handle, const std::filesystem::path& stored, UnpackingLimits& left) {
    std::ofstream file(stored, std::ios::binary);
    std::array<char, 65536> block{};
    while (const la_ssize_t count = archive_read_data(handle, block.data(), block.size())) {
        expectSound(handle,
                    count < 0 ? ARCHIVE_FATAL : count); // a wrong checksum is only a warning
        takeFromLimit(left.storedBytes, count, "much");
        file.write(block.data(), count);
    }
    // It is no InputError, since a full disk is not the sender's fault.
    if (!file.flush()) throw Error("cannot write " + stored.string());
}

} // namespace

std::vector<SentFile> filesInArchive(const std::filesystem::path& archive,
                                     const std::filesystem::path& folder, UnpackingLimits& left) {
    static int storedCount = 0;
    const Utf8Names names;
    const ArchiveHandle reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_all(reader.get());
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5})
        support(reader.get());
    expectSound(reader.get(),
                archive_read_open_filename(reader.get(), archive.string().c_str(), 65536));

    std::vector<SentFile> files;
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        expectSound(reader.get(), status);
        takeFromLimit(left.entries, 1, "many files");
        takeFromLimit(left.bytes, std::max<std::int64_t>(archive_entry_size(entry), 0), "much");
        const std::string path = pathOfEntry(entry);
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) ||
            path.empty() || isClutter(path))
            continue;
        SentFile& file = files.emplace_back(SentFile{path, {}, archive_entry_mtime(entry)});
        if (!isSourceName(path) && !isArchiveName(path) && assetNameOf(path).empty() &&
            extensionOf(path) != ".txt")
            continue;
        file.stored = folder / std::to_string(++storedCount);
        storeEntry(reader.get(), file.stored, left);
    }
    return files;
}

void writeZip(const std::string& path, const FileSet& files) {
    const Utf8Names names;
    std::string bytes;
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive*, void* target, const void* block, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    expectSound(writer.get(), archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [name, content] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (content.starts_with("#!") ? 0755 : 0644));
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        expectSound(writer.get(), archive_write_header(writer.get(), entry.get()));
        expectSound(writer.get(), archive_write_data(writer.get(), content.data(), content.size()));
    }
    expectSound(writer.get(), archive_write_close(writer.get()));
    writeFile(path, bytes);
}

} // namespace pop

#else

namespace pop {

namespace {
[[noreturn]] void failWithoutLibarchive() {
    throw Error("This Popkit was built without libarchive, so it cannot read or write an archive. "
                "Install that library, and build Popkit again.");
}
} // namespace

std::vector<SentFile> filesInArchive(const std::filesystem::path& /*archive*/,
                                     const std::filesystem::path& /*folder*/,
                                     UnpackingLimits& /*left*/) {
    failWithoutLibarchive();
}

void writeZip(const std::string& /*path*/, const FileSet& /*files*/) {
    failWithoutLibarchive();
}

} // namespace pop

#endif
