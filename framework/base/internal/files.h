// Whole files in and out. Each failure is an InputError that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace pop {

std::string readFile(const std::string& path, std::size_t mostMegabytes);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
/// Empties the file, but for a stream such as /dev/stdout, which it adds to. Null if that fails.
File openForWriting(const std::string& path);

/// The old file is replaced only once the new one is complete, and its permissions are kept.
void writeFile(const std::string& path, std::string_view bytes);

/// Makes the folders that the file is to be in.
void makeFolderFor(const std::string& path);
/// Fails now if writeFile is bound to fail later, so that a long run is not wasted.
void checkWritable(const std::string& path);

/// Reports the system's reason (errno) for a failed `action`, such as "write".
[[noreturn]] void failFile(const char* action, const std::string& path);

/// A path or a name, quoted if need be, for a command that a person will paste into a shell.
std::string shellWord(const std::string& text);

/// With _ for all but letters and digits, so that it can be part of a file's name or a C++ one.
std::string plainName(std::string text);

} // namespace pop
