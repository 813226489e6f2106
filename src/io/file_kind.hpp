// Telling stored files apart by what they hold, and finding the levels among them.
#pragma once

#include "io/foundation.hpp"
#include "json/document.hpp"

#include <cstdint>

namespace waymark::io {

/// The highest format that this release reads. A format only adds to the one before, unless a migration says otherwise.
inline constexpr int newestFormat = 2;

enum class FileKind : std::uint8_t {
    Level,
    Plan,
    Replay,
    Save,
    Baseline,
    Ruleset,
    Campaign,
    Pack,
    Progress,
    Settings,
    Other
};

/// Rewrites a file from before `format`, which changed what some of its keys mean. Use `JsonEdit`, since errors give
/// positions in the new text, and the editor saves it.
struct Migration {
    int format = 2;
    std::string (*rewrite)(std::string_view text) = nullptr;
};

struct FileFacts {
    std::string_view word;                   ///< Its `kind`.
    std::string_view noun;                   ///< For messages.
    std::span<const Migration> migrations{}; ///< In order of format.
};

const FileFacts& factsOf(FileKind kind);

/// Its `format`, or 1 if it gives none that makes sense.
int statedFormat(const Value& root);

/// Goes by `kind`, or without one by the keys at the top. What has no telling key is Other.
FileKind kindOf(const Value& root);
/// Likewise, even of a text that is cut off.
FileKind kindOfText(std::string_view text);
/// Goes by the name too. An unreadable file is Other.
FileKind kindOfFile(const std::string& path);
bool isReplayOrSave(const std::string& path);

/// Whether the file is of a format that only a later release reads.
bool isFromNewerRelease(const std::string& path);

/// The levels among files and, to any depth, folders. Plans, baselines, replays, saves and schemas are passed over.
/// A file that cannot be read is kept, and so is a `pack.json` with errors, so that loading it says why.
/// Finding no level at all is an error.
Loaded<std::vector<std::string>> levelsIn(const std::vector<std::string>& paths);

} // namespace waymark::io
