#include "platform/disk.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace waymark::platform::disk {
namespace {

class Descriptor {
public:
    Descriptor(const Path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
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

std::error_code errorUnless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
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

} // namespace

Path pathOf(std::string_view text) {
    return text;
}

std::string textOf(const Path& path) {
    return path.string();
}

Path resolved(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

Path runningProgram(const char* programName) {
    const Path self = "/proc/self/exe";
    return resolved(std::filesystem::exists(self) ? self : programName);
}

bool isLink(const Path& path) {
    std::error_code error;
    return std::filesystem::is_symlink(path, error);
}

bool isHidden(const Path& path) {
    return path.filename().native().starts_with('.');
}

bool isPipeOrDevice(const Path& path) {
    std::error_code error;
    return std::filesystem::is_other(path, error);
}

std::FILE* standardStreamAt(const Path& path) {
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

std::optional<Facts> factsOf(const Path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    std::error_code error;
    return Facts{status.st_ino, static_cast<std::uint64_t>(status.st_size),
                 static_cast<std::int64_t>(std::filesystem::last_write_time(path, error).time_since_epoch().count())};
}

std::error_code refusalToWrite(const Path& path) {
    std::error_code error;
    const int needed = std::filesystem::is_directory(path, error) ? W_OK | X_OK : W_OK;
    return errorUnless(::access(path.c_str(), needed) == 0 || errno == ENOENT);
}

std::error_code read(const Path& path, std::size_t size, std::string& text) {
    const Descriptor file(path, O_RDONLY);
    std::array<char, 65536> chunk{};
    while (text.size() < size) {
        const std::size_t wanted = std::min(chunk.size(), size - text.size());
        const ssize_t got = file.isOpen() ? ::read(file.number(), chunk.data(), wanted) : -1;
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return errorUnless(got == 0);
        }
        text.append(chunk.data(), got < 0 ? 0 : static_cast<std::size_t>(got));
    }
    return {};
}

std::error_code writeToStream(const Path& path, std::string_view content) {
    return errorUnless(writeAll(Descriptor(path, O_WRONLY), content));
}

std::error_code replace(const Path& target, const Path& temporary, std::string_view content) {
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (struct stat old{}; file.isOpen() && ::stat(target.c_str(), &old) == 0) {
        ::fchmod(file.number(), old.st_mode & 0777U);
    }
    if (!writeAll(file, content) || ::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        return errorUnless(false);
    }
    // The new name only survives a power cut once its folder is on disk too.
    ::fsync(Descriptor(target.parent_path(), O_RDONLY).number());
    return {};
}

std::error_code rename(const Path& from, const Path& to) {
    return errorUnless(::rename(from.c_str(), to.c_str()) == 0);
}

std::uint64_t processNumber() {
    return static_cast<std::uint64_t>(::getpid());
}

} // namespace waymark::platform::disk
