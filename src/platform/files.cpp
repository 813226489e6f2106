#include "platform/files.hpp"

#include "platform/archive.hpp"
#include "platform/disk.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fmt/format.h>
#include <set>

namespace waymark::platform {
namespace {

namespace fs = std::filesystem;
using disk::pathOf;
using disk::textOf;

/// The C library's own words are English, whatever the player's language, so the likely ones are given here.
std::string reasonOf(std::error_code error) {
    constexpr auto likely = std::to_array<std::pair<std::errc, std::string_view>>({
        {std::errc::device_or_resource_busy, phrase("another program has it open, or it may not be changed")},
        {std::errc::no_such_file_or_directory, phrase("No such file or directory")},
        {std::errc::permission_denied, phrase("Permission denied")},
        {std::errc::no_space_on_device, phrase("No space left on device")},
        {std::errc::read_only_file_system, phrase("Read-only file system")},
        {std::errc::is_a_directory, phrase("Is a directory")},
        {std::errc::not_a_directory, phrase("Not a directory")},
    });
    for (const auto& [cause, words] : likely) {
        if (error == cause) {
            return tr(words);
        }
    }
    return error.message();
}

/// `pattern` has a place for the reason.
Failure failureOf(std::string_view path, std::string_view pattern, std::error_code error) {
    return error ? fileError(path, tr(pattern, reasonOf(error))) : Failure{};
}

Failure replaceFile(const std::string& path, std::string_view content) {
    static std::atomic<unsigned> writes = 0;
    // Through a symbolic link, it is the file behind that is replaced.
    const fs::path target = disk::resolved(pathOf(path));
    const fs::path folder = target.parent_path();
    const fs::path temporary = folder / fmt::format(".waymark-{}-{}.tmp", disk::processNumber(), ++writes);
    std::error_code error;
    fs::create_directories(folder, error);
    error = error ? error : disk::replace(target, temporary, content);
    if (std::error_code ignored; error) {
        fs::remove(temporary, ignored);
    }
    return failureOf(path, phrase("cannot write: {}"), error);
}

/// Nothing if the archive lacks it.
std::optional<std::size_t> sizeInArchive(const ArchivePlace& place) {
    const auto sizes = contentsOfArchive(place.archive);
    return sizes && sizes->contains(place.entry) ? std::optional(sizes->at(place.entry)) : std::nullopt;
}

Loaded<std::vector<std::string>> filesInArchive(const std::string& archive) {
    const auto sizes = contentsOfArchive(archive);
    if (!sizes) {
        return {{}, sizes.diagnostics};
    }
    std::vector<std::string> files;
    for (const auto& [name, size] : *sizes) {
        if (!name.starts_with('.') && name.find("/.") == std::string::npos) {
            files.push_back(pathIn(archive, name));
        }
    }
    return {std::move(files), {}};
}

} // namespace

Diagnostic fileError(std::string_view path, std::string_view message) {
    return {.file = json::printable(path), .message = json::printable(message)};
}

Loaded<std::string> readStart(const std::string& path, std::size_t size) {
    if (const std::optional<ArchivePlace> place = placeInArchive(path)) {
        return readFromArchive(*place, size);
    }
    std::string text;
    if (const Failure failure = failureOf(path, phrase("cannot read: {}"), disk::read(pathOf(path), size, text))) {
        return {{}, {*failure}};
    }
    return {std::move(text), {}};
}

Loaded<std::string> readFile(const std::string& path, std::size_t byteLimit) {
    Loaded<std::string> text = readStart(path, byteLimit + 1);
    if (text && text->size() > byteLimit) {
        return {{}, {tooLarge(path, byteLimit)}};
    }
    return text;
}

Diagnostic tooLarge(std::string_view path, std::size_t byteLimit) {
    Diagnostic error = fileError(path, tr("the file is larger than the limit of {} MB", byteLimit / megabyte));
    error.line = error.column = 1;
    return error;
}

bool isStream(const std::string& path) {
    return disk::isPipeOrDevice(pathOf(path)) || disk::standardStreamAt(pathOf(path)) != nullptr;
}

Failure mayWrite(const std::string& path) {
    if (isStream(path)) {
        return std::nullopt;
    }
    if (placeInArchive(path)) {
        return fileError(path, tr("cannot write inside a .waypack; unzip it, change the folder, and pack it again"));
    }
    if (isFolder(path)) {
        return failureOf(path, phrase("cannot write: {}"), std::make_error_code(std::errc::is_a_directory));
    }
    // Renaming would get round a file's being read-only.
    if (Failure failure = failureOf(path, phrase("cannot write: {}"), disk::refusalToWrite(pathOf(path)))) {
        return failure;
    }
    fs::path folder = disk::resolved(pathOf(path)).parent_path();
    while (!fileExists(textOf(folder)) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    return failureOf(path, phrase("cannot write: {}"),
                     isFolder(textOf(folder)) || folder.empty() ? disk::refusalToWrite(folder)
                                                                : std::make_error_code(std::errc::not_a_directory));
}

Failure writeFile(const std::string& path, std::string_view content) {
    if (std::FILE* stream = disk::standardStreamAt(pathOf(path))) {
        // Opening it again would write over what has been printed, or ahead of it.
        const bool whole = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
        return whole && std::fflush(stream) == 0
                   ? Failure{}
                   : failureOf(path, phrase("cannot write: {}"), {errno, std::generic_category()});
    }
    if (isStream(path)) {
        return failureOf(path, phrase("cannot write: {}"), disk::writeToStream(pathOf(path), content));
    }
    const Failure refusal = mayWrite(path);
    return refusal ? refusal : replaceFile(path, content);
}

Failure writeNewFile(const std::string& path, std::string_view content) {
    if (fileExists(path) && !isStream(path)) {
        return fileError(path, tr("the file already exists, and was left as it is; choose another name"));
    }
    return writeFile(path, content);
}

Loaded<std::string> setAside(const std::string& path) {
    std::string aside;
    for (int number = 1; aside.empty() || fileExists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path, number);
    }
    if (const Failure failure =
            failureOf(path, phrase("cannot set the file aside: {}"), disk::rename(pathOf(path), pathOf(aside)))) {
        return {{}, {*failure}};
    }
    return {aside, {}};
}

Failure makeFolder(const std::string& path) {
    std::error_code error;
    fs::create_directories(pathOf(path), error);
    return failureOf(path, phrase("cannot make the folder: {}"), error);
}

Failure moveFile(const std::string& from, const std::string& to) {
    if (Failure failure = makeFolder(folderOf(truePath(to)))) {
        return failure;
    }
    return failureOf(from, phrase("cannot move the file: {}"), disk::rename(pathOf(from), pathOf(to)));
}

void removeAll(const std::string& path) {
    // MinGW's fs::remove_all would empty a linked folder.
    std::error_code error;
    if (!disk::isLink(pathOf(path))) {
        for (fs::directory_iterator entry(pathOf(path), error), end; !error && entry != end; entry.increment(error)) {
            removeAll(textOf(entry->path()));
        }
    }
    fs::remove(pathOf(path), error);
}

bool fileExists(const std::string& path) {
    std::error_code error;
    const std::optional<ArchivePlace> place = placeInArchive(path);
    return place ? sizeInArchive(*place).has_value() : fs::exists(pathOf(path), error);
}

bool isFolder(const std::string& path) {
    std::error_code error;
    return fs::is_directory(pathOf(path), error);
}

std::string truePath(const std::string& path) {
    return textOf(disk::resolved(pathOf(path)));
}

bool holdsData(const std::string& path) {
    std::error_code error;
    const std::optional<ArchivePlace> place = placeInArchive(path);
    return (place || fs::is_regular_file(pathOf(path), error)) && sizeOf(path) > 0;
}

std::uint64_t sizeOf(const std::string& path) {
    const std::optional<ArchivePlace> place = placeInArchive(path);
    return place ? sizeInArchive(*place).value_or(0) : disk::factsOf(pathOf(path)).value_or(disk::Facts{}).size;
}

std::string stampOf(const std::string& path) {
    const std::optional<ArchivePlace> place = placeInArchive(path);
    const std::optional<disk::Facts> file = disk::factsOf(pathOf(place ? place->archive : path));
    return file ? fmt::format("{} {} {}", file->identity, file->size, file->written) : "";
}

std::optional<std::string> inwardName(std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    const fs::path path = pathOf(slashed);
    const bool hasDrive = slashed.size() > 1 && slashed[1] == ':';
    if (slashed.starts_with('/') || hasDrive || slashed.find('\0') != std::string::npos ||
        std::find(path.begin(), path.end(), "..") != path.end()) {
        return std::nullopt;
    }
    const std::string normal = textOf(path.lexically_normal());
    return normal == "." ? "" : normal;
}

bool leavesFolder(const std::string& path, const std::string& folder) {
    // A link that leads nowhere yet would still be written through.
    if (disk::isLink(pathOf(path)) && !disk::factsOf(pathOf(path))) {
        return true;
    }
    const fs::path way =
        disk::resolved(pathOf(path)).lexically_relative(disk::resolved(pathOf(folder.empty() ? "." : folder)));
    return way.empty() || *way.begin() == "..";
}

Loaded<std::string> fileInside(const std::string& folder, std::string_view name) {
    const auto failure = [&](std::string_view why) -> Loaded<std::string> {
        return {{}, {fileError(pathIn(folder, name), tr(why, json::cited(name)))}};
    };
    const std::optional<std::string> inward = inwardName(name);
    if (!inward) {
        return failure(phrase("{} leads outside this folder; copy the file in, and name it from here with no \"..\""));
    }
    std::string path = pathIn(folder, *inward);
    if (leavesFolder(path, folder)) {
        return failure(phrase("{} is a link that leads outside this folder; put the file itself in its place"));
    }
    if (!holdsData(path)) {
        return failure(fileExists(path)
                           ? phrase("{} is empty, or no plain file")
                           : phrase("{} is not there; a name starts from this file's folder, and its case counts"));
    }
    return {std::move(path), {}};
}

std::vector<std::string> entriesOf(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(pathOf(folder), error), end; !error && entry != end; entry.increment(error)) {
        if (!disk::isHidden(entry->path())) {
            paths.push_back(textOf(entry->path()));
        }
    }
    std::ranges::sort(paths);
    return paths;
}

Loaded<std::vector<std::string>> jsonFilesBelow(const std::string& folder) {
    Loaded<std::vector<std::string>> files = filesBelow(folder, Links::Follow);
    if (files) {
        std::erase_if(*files, [](const std::string& file) { return !hasEnding(file, ".json"); });
    }
    return files;
}

Loaded<std::vector<std::string>> filesBelow(const std::string& folder, Links links) {
    if (isArchive(folder)) {
        return filesInArchive(folder);
    }
    std::vector<std::string> files;
    std::error_code error;
    std::set<std::string> entered{truePath(folder)};
    for (fs::recursive_directory_iterator entry(pathOf(folder), fs::directory_options::follow_directory_symlink, error),
         end;
         !error && entry != end; entry.increment(error)) {
        const std::string path = textOf(entry->path());
        const bool hidden = disk::isHidden(entry->path());
        const bool isFile = !hidden && !isFolder(path);
        if (isFile) {
            files.push_back(path);
        }
        if (hidden || isFile ||
            (links == Links::Follow ? !entered.insert(truePath(path)).second : disk::isLink(entry->path()))) {
            entry.disable_recursion_pending();
        }
    }
    if (const Failure failure = failureOf(folder, phrase("cannot search the folder: {}"), error)) {
        return {{}, {*failure}};
    }
    std::ranges::sort(files);
    return {std::move(files), {}};
}

std::vector<std::string> newestFirst(const std::vector<std::string>& paths) {
    std::set<std::pair<std::int64_t, std::string>, std::greater<>> dated;
    for (const std::string& path : paths) {
        if (const std::optional<disk::Facts> file = disk::factsOf(pathOf(path))) {
            dated.emplace(file->written, path);
        }
    }
    std::vector<std::string> sorted;
    sorted.reserve(dated.size());
    for (const auto& [written, path] : dated) {
        sorted.push_back(path);
    }
    return sorted;
}

Loaded<std::vector<std::string>> filesIn(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    std::set<fs::path> seen;
    for (const std::string& path : paths) {
        auto found = isFolder(path) || isArchive(path) ? jsonFilesBelow(path)
                                                       : Loaded<std::vector<std::string>>{std::vector{path}, {}};
        if (!found) {
            return found;
        }
        for (const std::string& file : *found) {
            // A link to a level has a plan and a baseline of its own, so only the folder is resolved.
            const fs::path place = pathOf(file);
            if (seen.insert(disk::resolved(place.parent_path() / ".") / place.filename()).second) {
                files.push_back(file);
            }
        }
    }
    return {std::move(files), {}};
}

bool hasEnding(std::string_view path, std::string_view ending) {
    return path.size() >= ending.size() && json::sameName(path.substr(path.size() - ending.size()), ending);
}

bool isDeviceName(std::string_view stem) {
    const bool numbered = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9';
    const auto is = [&](std::string_view device) { return stem.substr(0, numbered ? 3 : 4) == device; };
    return numbered ? is("com") || is("lpt") : is("con") || is("prn") || is("aux") || is("nul");
}

std::string folderOf(std::string_view path) {
    return textOf(pathOf(path).parent_path());
}

std::string pathIn(std::string_view folder, std::string_view name) {
    const std::string start = textOf(pathOf(folder));
    return fmt::format("{}{}{}", start, start.empty() || start.ends_with('/') ? "" : "/", name);
}

std::string pathFrom(std::string_view folder, std::string_view way) {
    const std::string path = textOf(pathOf(folder) / pathOf(way));
    // MinGW would make one slash of the two that start a network path.
    const std::size_t kept = path.starts_with("//") ? 1 : 0;
    return path.substr(0, kept) + textOf(pathOf(path.substr(kept)).lexically_normal());
}

std::string fileNameOf(std::string_view path) {
    return textOf(pathOf(path).filename());
}

std::string stemOf(std::string_view path) {
    return textOf(pathOf(path).stem());
}

std::string siblingOf(std::string_view levelPath, std::string_view role) {
    return textOf(pathOf(levelPath).replace_extension(fmt::format("{}.json", role)));
}

} // namespace waymark::platform
