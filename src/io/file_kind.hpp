// Telling stored files apart by what they hold, and finding the levels among them.
#pragma once

#include "io/foundation.hpp"
#include "json/document.hpp"

#include <cstdint>

namespace waymark::io {

enum class FileKind : std::uint8_t { Level, Plan, Replay, Save, Baseline, Other };

/// Tells by the keys at the top. What has no telling key is Other.
FileKind kindOf(const Value& root);
/// Likewise, even of a text that is cut off.
FileKind kindOfText(std::string_view text);
/// Goes by the name too. An unreadable file is Other.
FileKind kindOfFile(const std::string& path);
bool isReplayOrSave(const std::string& path);

/// Whether the file is of a format that only a later release reads.
bool isFromNewerRelease(const std::string& path);

/// The levels among files and, to any depth, folders. Plans, baselines, replays, saves and schemas are passed over.
/// A file that cannot be read is kept, so that loading it says why. Finding no level at all is an error.
Loaded<std::vector<std::string>> levelsIn(const std::vector<std::string>& paths);

} // namespace waymark::io
