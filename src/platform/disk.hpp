// What files.cpp and folders.cpp ask of the operating system. posix/disk.cpp and windows/disk.cpp answer.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace waymark::platform::disk {

using Path = std::filesystem::path;

/// From UTF-8. Unlike Path's own constructor, it never throws on bytes that are none.
Path pathOf(std::string_view text);
/// As UTF-8, with `/` between the names.
std::string textOf(const Path& path);

/// Absolute, and with links followed. As it was, if that cannot be done.
Path resolved(const Path& path);
Path runningProgram(const char* programName);

bool isLink(const Path& path);
/// Whether a file manager leaves it out.
bool isHidden(const Path& path);
bool isPipeOrDevice(const Path& path);
/// Standard output or standard error, if that is where the path leads, as /dev/stdout does. Otherwise null.
std::FILE* standardStreamAt(const Path& path);

struct Facts {
    std::uint64_t identity = 0; ///< A file that replaces this one has another.
    std::uint64_t size = 0;
    std::int64_t written = 0; ///< In the system's finest units.
};
std::optional<Facts> factsOf(const Path& path);

/// Why a file cannot be changed, or a folder added to. No error for what does not exist.
std::error_code refusalToWrite(const Path& path);

/// Appends to `text` until the file ends or that has `size` bytes.
std::error_code read(const Path& path, std::size_t size, std::string& text);
std::error_code writeToStream(const Path& path, std::string_view content);
/// Writes `temporary` through to the disk, and then gives it the name `target` in one step. It may stay after a
/// failure.
std::error_code replace(const Path& target, const Path& temporary, std::string_view content);
/// Replaces any file at `to`.
std::error_code rename(const Path& from, const Path& to);

std::uint64_t processNumber();

} // namespace waymark::platform::disk
