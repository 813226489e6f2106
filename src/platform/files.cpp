#include "platform/files.hpp"

#include "platform/archive.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <fmt/format.h>
#include <set>
#include <sys/stat.h>
#include <unistd.h>

namespace waymark::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

Diagnostic systemError(std::string_view path, std::string_view action, int code = errno) {
    return fileError(path, fmt::format("cannot {}: {}", action, std::generic_category().message(code)));
}

bool writeAll(const Descriptor& file, std::string_view content) {
    while (file.isOpen() && !content.empty()) {
        const ssize_t written = ::write(file.number(), content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return file.isOpen();
}

/// Standard output or standard error, if that is where the path leads, as /dev/stdout does. Otherwise null.
std::FILE* standardStreamAt(const std::string& path) {
    struct stat named{};
    struct stat open{};
    for (std::FILE* stream : {stdout, stderr}) {
        if (::stat(path.c_str(), &named) == 0 && ::fstat(::fileno(stream), &open) == 0 && named.st_dev == open.st_dev &&
            named.st_ino == open.st_ino) {
            return stream;
        }
    }
    return nullptr;
}

/// Absolute, and with symbolic links followed. As it was, if that cannot be done.
fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : real;
}

Failure replaceFile(const std::string& path, std::string_view content) {
    static std::atomic<unsigned> writes = 0;
    // Through a symbolic link, it is the file behind that is replaced.
    const fs::path target = resolved(path);
    const fs::path folder = target.parent_path();
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        return systemError(path, "write", error.value());
    }
    const fs::path temporary = folder / fmt::format(".waymark-{}-{}.tmp", ::getpid(), ++writes);
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (struct stat old{}; file.isOpen() && ::stat(target.c_str(), &old) == 0) {
        ::fchmod(file.number(), old.st_mode & 0777U);
    }
    if (!writeAll(file, content) || ::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        Failure failure = systemError(path, "write");
        ::unlink(temporary.c_str());
        return failure;
    }
    // The new name only survives a power cut once its folder is on disk too.
    ::fsync(Descriptor(folder, O_RDONLY).number());
    return std::nullopt;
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
    const Descriptor file(path, O_RDONLY);
    std::string text;
    std::array<char, 65536> chunk{};
    while (text.size() < size) {
        const std::size_t wanted = std::min(chunk.size(), size - text.size());
        const ssize_t got = file.isOpen() ? ::read(file.number(), chunk.data(), wanted) : -1;
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            return {{}, {systemError(path, "read")}};
        }
        text.append(chunk.data(), got < 0 ? 0 : static_cast<std::size_t>(got));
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
    Diagnostic error = fileError(path, fmt::format("the file is larger than the limit of {} MB", byteLimit / megabyte));
    error.line = error.column = 1;
    return error;
}

bool isStream(const std::string& path) {
    std::error_code error;
    return fs::is_other(fs::status(path, error)) || standardStreamAt(path) != nullptr;
}

Failure mayWrite(const std::string& path) {
    if (isStream(path)) {
        return std::nullopt;
    }
    if (placeInArchive(path)) {
        return fileError(path, "cannot write inside a .waypack; unzip it, change the folder, and pack it again");
    }
    if (isFolder(path)) {
        return systemError(path, "write", EISDIR);
    }
    // Renaming would get round a file's being read-only.
    if (::access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
        return systemError(path, "write");
    }
    fs::path folder = resolved(path).parent_path();
    while (!fileExists(folder) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    return ::access(folder.c_str(), W_OK | X_OK) == 0 ? Failure{} : systemError(path, "write");
}

Failure writeFile(const std::string& path, std::string_view content) {
    if (std::FILE* stream = standardStreamAt(path)) {
        // Opening it again would write over what has been printed, or ahead of it.
        const bool whole = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
        return whole && std::fflush(stream) == 0 ? Failure{} : systemError(path, "write");
    }
    if (isStream(path)) {
        return writeAll(Descriptor(path, O_WRONLY), content) ? Failure{} : systemError(path, "write");
    }
    const Failure refusal = mayWrite(path);
    return refusal ? refusal : replaceFile(path, content);
}

Failure writeNewFile(const std::string& path, std::string_view content) {
    if (fileExists(path) && !isStream(path)) {
        return fileError(path, "the file already exists, and was left as it is; choose another name");
    }
    return writeFile(path, content);
}

Loaded<std::string> setAside(const std::string& path) {
    std::string aside;
    for (int number = 1; aside.empty() || fileExists(aside); ++number) {
        aside = fmt::format("{}.damaged-{}", path, number);
    }
    if (::rename(path.c_str(), aside.c_str()) != 0) {
        return {{}, {systemError(path, "set the file aside")}};
    }
    return {aside, {}};
}

Failure makeFolder(const std::string& path) {
    std::error_code error;
    fs::create_directories(path, error);
    return error ? systemError(path, "make the folder", error.value()) : Failure{};
}

Failure moveFile(const std::string& from, const std::string& to) {
    if (Failure failure = makeFolder(resolved(to).parent_path())) {
        return failure;
    }
    return ::rename(from.c_str(), to.c_str()) == 0 ? Failure{} : systemError(from, "move the file");
}

void removeAll(const std::string& path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

bool fileExists(const std::string& path) {
    std::error_code error;
    const std::optional<ArchivePlace> place = placeInArchive(path);
    return place ? sizeInArchive(*place).has_value() : fs::exists(path, error);
}

bool isFolder(const std::string& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

std::string truePath(const std::string& path) {
    return resolved(path).string();
}

bool holdsData(const std::string& path) {
    std::error_code error;
    const std::optional<ArchivePlace> place = placeInArchive(path);
    return place ? sizeInArchive(*place).value_or(0) > 0
                 : fs::is_regular_file(path, error) && !fs::is_empty(path, error);
}

std::string stampOf(const std::string& path) {
    const std::optional<ArchivePlace> place = placeInArchive(path);
    const std::string& file = place ? place->archive : path;
    struct stat status{};
    std::error_code error;
    return ::stat(file.c_str(), &status) != 0
               ? ""
               : fmt::format("{} {} {}", status.st_ino, status.st_size,
                             static_cast<std::int64_t>(fs::last_write_time(file, error).time_since_epoch().count()));
}

std::optional<std::string> inwardName(std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    const fs::path path(slashed);
    const bool hasDrive = slashed.size() > 1 && slashed[1] == ':';
    if (path.is_absolute() || hasDrive || slashed.find('\0') != std::string::npos ||
        std::find(path.begin(), path.end(), "..") != path.end()) {
        return std::nullopt;
    }
    const std::string normal = path.lexically_normal().string();
    return normal == "." ? "" : normal;
}

bool leavesFolder(const std::string& path, const std::string& folder) {
    std::error_code error;
    // A link that leads nowhere yet would still be written through.
    if (fs::is_symlink(path, error) && !fs::exists(path, error)) {
        return true;
    }
    const fs::path way = resolved(path).lexically_relative(resolved(folder.empty() ? "." : folder));
    return way.empty() || *way.begin() == "..";
}

Loaded<std::string> fileInside(const std::string& folder, std::string_view name) {
    const auto failure = [&](std::string_view why) -> Loaded<std::string> {
        return {{}, {fileError(pathIn(folder, name), fmt::format("{} {}", json::cited(name), why))}};
    };
    const std::optional<std::string> inward = inwardName(name);
    if (!inward) {
        return failure("leads outside this folder; copy the file in, and name it from here with no \"..\"");
    }
    std::string path = pathIn(folder, *inward);
    if (leavesFolder(path, folder)) {
        return failure("is a link that leads outside this folder; put the file itself in its place");
    }
    if (!holdsData(path)) {
        return failure(fileExists(path) ? "is empty, or no plain file"
                                        : "is not there; a name starts from this file's folder, and its case counts");
    }
    return {std::move(path), {}};
}

std::vector<std::string> entriesOf(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            paths.push_back(entry->path().string());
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
    const auto options =
        links == Links::Follow ? fs::directory_options::follow_directory_symlink : fs::directory_options::none;
    for (fs::recursive_directory_iterator entry(folder, options, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const bool hidden = path.filename().string().starts_with('.');
        if (!hidden && !isFolder(path.string())) {
            files.push_back(path.string());
        } else if (hidden || (links == Links::Follow && !entered.insert(truePath(path.string())).second)) {
            entry.disable_recursion_pending();
        }
    }
    if (error) {
        return {{}, {systemError(folder, "search the folder", error.value())}};
    }
    std::ranges::sort(files);
    return {std::move(files), {}};
}

std::vector<std::string> newestFirst(const std::vector<std::string>& paths) {
    std::set<std::pair<fs::file_time_type, std::string>, std::greater<>> dated;
    for (const std::string& path : paths) {
        std::error_code error;
        if (const fs::file_time_type written = fs::last_write_time(path, error); !error) {
            dated.emplace(written, path);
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
            const fs::path place(file);
            if (seen.insert(resolved(place.parent_path() / ".") / place.filename()).second) {
                files.push_back(file);
            }
        }
    }
    return {std::move(files), {}};
}

bool hasEnding(std::string_view path, std::string_view ending) {
    return path.size() >= ending.size() && json::sameName(path.substr(path.size() - ending.size()), ending);
}

std::string folderOf(std::string_view path) {
    return fs::path(path).parent_path().string();
}

std::string pathIn(std::string_view folder, std::string_view name) {
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", name);
}

std::string fileNameOf(std::string_view path) {
    return fs::path(path).filename().string();
}

std::string stemOf(std::string_view path) {
    return fs::path(path).stem().string();
}

std::string siblingOf(std::string_view levelPath, std::string_view role) {
    return fs::path(levelPath).replace_extension(fmt::format("{}.json", role)).string();
}

} // namespace waymark::platform
