// Reading and writing whole files. Nothing here throws. A path may lead into an archive, to read: see archive.hpp.
// Paths are UTF-8. Those that come out have `/` between their names; on Windows, those that go in may have `\` too.
#pragma once

#include "waymark/diagnostics.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::platform {

/// A value, or the errors that say why there is none.
template <class Value>
struct Loaded {
    std::optional<Value> value;
    Diagnostics diagnostics;

    explicit operator bool() const { return value.has_value(); }
    Value& operator*() { return *value; }
    const Value& operator*() const { return *value; }
    Value* operator->() { return &*value; }
    const Value* operator->() const { return &*value; }
};

/// Why something failed, or nothing if it did not.
using Failure = std::optional<Diagnostic>;

inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::size_t levelByteLimit = 16 * megabyte;
inline constexpr std::size_t gameByteLimit = 256 * megabyte; ///< For what a game writes: plans, replays and saves.

/// What makes a folder, or an archive, a pack.
inline constexpr std::string_view manifestName = "pack.json";

/// An error about a file as a whole.
Diagnostic fileError(std::string_view path, std::string_view message);
Diagnostic tooLarge(std::string_view path, std::size_t byteLimit);

Loaded<std::string> readFile(const std::string& path, std::size_t byteLimit = levelByteLimit);
/// At most the first `size` bytes.
Loaded<std::string> readStart(const std::string& path, std::size_t size);

/// Whether it is a pipe, a device or this program's own output: what is written to, and never replaced.
bool isStream(const std::string& path);
/// Why writeFile would fail, as far as that can be told before there is anything to write.
[[nodiscard]] Failure mayWrite(const std::string& path);
/// Leaves the old file or the new one, whole, whenever the process or the power stops. Makes missing folders.
[[nodiscard]] Failure writeFile(const std::string& path, std::string_view content);
/// As writeFile, but never replaces a file.
[[nodiscard]] Failure writeNewFile(const std::string& path, std::string_view content);

/// Renames a damaged file to a free name beside it, such as `auto.save.json.damaged-1`, and gives that name.
Loaded<std::string> setAside(const std::string& path);

/// With any that are missing above it.
[[nodiscard]] Failure makeFolder(const std::string& path);
/// Makes missing folders, and replaces any file at `to`.
[[nodiscard]] Failure moveFile(const std::string& from, const std::string& to);
/// A file, or a folder with all that it holds, as far as it can.
void removeAll(const std::string& path);

bool fileExists(const std::string& path);
bool isFolder(const std::string& path);
/// One spelling for all the paths that lead to a file, which need not exist.
std::string truePath(const std::string& path);
/// Whether it is a plain file that is not empty.
bool holdsData(const std::string& path);
/// In bytes, and 0 if it is missing.
std::uint64_t sizeOf(const std::string& path);

/// Changes when the file does.
std::string stampOf(const std::string& path);

/// A name for a file in or below a folder, with `/` for `\` and with no `./`. Nothing if it is absolute or has a `..`.
std::optional<std::string> inwardName(std::string_view name);
/// Whether a path in or below a folder leads out of it through a link.
bool leavesFolder(const std::string& path, const std::string& folder);
/// The path of the plain file that a stranger's text names, unless it is missing or lies outside the folder.
Loaded<std::string> fileInside(const std::string& folder, std::string_view name);

/// Whether a search goes into linked folders, each once.
enum class Links : std::uint8_t { Skip, Follow };

/// Every file below a folder or in an archive, to any depth, sorted. Hidden files and folders are passed over.
Loaded<std::vector<std::string>> filesBelow(const std::string& folder, Links links = Links::Skip);
/// The paths of what lies directly in a folder, sorted, less what is hidden. None if it cannot be read.
std::vector<std::string> entriesOf(const std::string& folder);
/// Every `.json` file of those, with links followed.
Loaded<std::vector<std::string>> jsonFilesBelow(const std::string& folder);

/// By when they were last written. Those that do not exist are left out.
std::vector<std::string> newestFirst(const std::vector<std::string>& paths);

/// The files named, and the `.json` files below the folders and archives named: each once, however many paths lead to
/// it.
Loaded<std::vector<std::string>> filesIn(const std::vector<std::string>& paths);

/// In any letter case.
bool hasEnding(std::string_view path, std::string_view ending);
/// Whether Windows takes a file of this lower-case stem, such as `aux`, for a device.
bool isDeviceName(std::string_view stem);
/// `levels/bend.json` gives `levels`, and `bend.json` an empty text, which stands for the working folder.
std::string folderOf(std::string_view path);
/// `levels` and `bend.json` give `levels/bend.json`.
std::string pathIn(std::string_view folder, std::string_view name);
/// `maps/cave` and `../rock.png` give `maps/rock.png`. A way that is absolute stands alone.
std::string pathFrom(std::string_view folder, std::string_view way);
/// `levels/bend.json` gives `bend.json`.
std::string fileNameOf(std::string_view path);
/// `levels/bend.json` gives `bend`.
std::string stemOf(std::string_view path);
/// `levels/bend.json` and "plan" give `levels/bend.plan.json`.
std::string siblingOf(std::string_view levelPath, std::string_view role);

} // namespace waymark::platform
