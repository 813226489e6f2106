// A `.waypack` is a zip that reads as a folder: files.hpp opens `barrow.waypack/gate.json` through these functions.
// It is never unpacked on to a disk.
#pragma once

#include "platform/files.hpp"

#include <map>

namespace waymark::platform {

inline constexpr std::string_view archiveEnding = ".waypack";
inline constexpr std::size_t archiveEntryLimit = 2000;
inline constexpr std::size_t archiveByteLimit = 256 * megabyte; ///< Packed or unpacked.

/// Whether it is a plain file with that ending.
bool isArchive(const std::string& path);

struct ArchivePlace {
    std::string archive;
    std::string entry;
};
/// Nothing for a path that leads through no archive.
std::optional<ArchivePlace> placeInArchive(const std::string& given);

/// The size of each file, by its name less any folder that encloses them all. An archive is refused whole, from its
/// table of contents, if it is past a limit or holds a link or a name that leads out of it.
Loaded<std::map<std::string, std::size_t>> contentsOfArchive(const std::string& archive);
/// At most the first `size` bytes.
Loaded<std::string> readFromArchive(const ArchivePlace& place, std::size_t size);

/// The bytes of a zip of these contents, by name: the same for the same files. `path` is for messages.
Loaded<std::string> archiveOf(const std::map<std::string, std::string>& files, const std::string& path);

} // namespace waymark::platform
