// MinGW's std::filesystem knows no links and no network paths, and tells the time in whole seconds. So Windows is
// asked.
#include "platform/disk.hpp"

#include "platform/clock.hpp"

#include <algorithm>
#include <array>
#include <windows.h>

namespace waymark::platform::disk {
namespace {

class Handle {
public:
    /// It lets others read, write and delete the file meanwhile. A folder can be opened too.
    Handle(const Path& path, DWORD access, DWORD creation = OPEN_EXISTING)
        : handle_(::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                creation, FILE_FLAG_BACKUP_SEMANTICS, nullptr)) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (isOpen()) {
            ::CloseHandle(handle_);
        }
    }

    bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

/// In the words that other systems use, unless Windows' own say more.
std::error_code errorUnless(bool succeeded) {
    const DWORD code = succeeded ? ERROR_SUCCESS : ::GetLastError();
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
    default: return {static_cast<int>(code), std::system_category()};
    }
}

bool writeAll(const Handle& file, std::string_view content) {
    DWORD written = 0;
    for (; file.isOpen() && !content.empty(); content.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(content.size(), 1U << 24U));
        if (::WriteFile(file.get(), content.data(), size, &written, nullptr) == FALSE) {
            return false;
        }
    }
    return file.isOpen();
}

/// What a call writes into a buffer that has room for the longest path there is. Empty if it fails.
template <class Call>
std::wstring pathFrom(const Call& call) {
    std::array<wchar_t, 32768> buffer;
    const DWORD length = call(buffer.data(), static_cast<DWORD>(buffer.size()));
    return {buffer.data(), length < buffer.size() ? length : 0};
}

std::wstring fullPathOf(const Path& path) {
    return pathFrom(
        [&](wchar_t* buffer, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
}

/// As the disk spells it, with links followed. Empty if it does not exist.
std::wstring finalPathOf(const Path& path) {
    const Handle file(path, 0);
    const std::wstring found = pathFrom([&](wchar_t* buffer, DWORD size) {
        return file.isOpen() ? ::GetFinalPathNameByHandleW(file.get(), buffer, size, FILE_NAME_NORMALIZED) : 0;
    });
    constexpr std::wstring_view network = LR"(\\?\UNC)";
    constexpr std::wstring_view local = LR"(\\?\)";
    return found.starts_with(network) ? L"\\" + found.substr(network.size())
                                      : found.substr(found.starts_with(local) ? local.size() : 0);
}

bool hasAttribute(const Path& path, DWORD attribute) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION information{};
    return ::GetFileInformationByHandle(file, &information) != FALSE ? std::optional(information) : std::nullopt;
}

bool isSameFile(HANDLE one, HANDLE other) {
    const auto first = informationOf(one);
    const auto second = informationOf(other);
    return first && second && first->dwVolumeSerialNumber == second->dwVolumeSerialNumber &&
           first->nFileIndexHigh == second->nFileIndexHigh && first->nFileIndexLow == second->nFileIndexLow;
}

} // namespace

Path pathOf(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string textOf(const Path& path) {
    const auto size = static_cast<int>(path.native().size());
    std::string text(3 * path.native().size(), '\0');
    text.resize(::WideCharToMultiByte(CP_UTF8, 0, path.c_str(), size, text.data(), 3 * size, nullptr, nullptr));
    std::ranges::replace(text, '\\', '/');
    return text;
}

Path resolved(const Path& path) {
    const std::wstring full = fullPathOf(path);
    if (full.empty() || isPipeOrDevice(path)) {
        return full.empty() ? path : Path(full);
    }
    // The longest start of it that exists is resolved, and the rest is kept. A drive alone needs its backslash.
    for (std::size_t end = full.size(); end != std::wstring::npos && end > 1; end = full.rfind(L'\\', end - 1)) {
        if (const std::wstring start = finalPathOf(full.substr(0, end == 2 ? 3 : end)); !start.empty()) {
            return start + full.substr(std::min(start.ends_with(L'\\') ? end + 1 : end, full.size()));
        }
    }
    return full;
}

Path runningProgram(const char* /*programName*/) {
    return resolved(pathFrom([](wchar_t* buffer, DWORD size) { return ::GetModuleFileNameW(nullptr, buffer, size); }));
}

bool isLink(const Path& path) {
    // Files that are kept in a cloud are reparse points too, but stand for no other name.
    WIN32_FIND_DATAW found{};
    return hasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT) &&
           ::FindClose(::FindFirstFileW(path.c_str(), &found)) != FALSE &&
           IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

bool isHidden(const Path& path) {
    return path.filename().native().starts_with(L'.') || hasAttribute(path, FILE_ATTRIBUTE_HIDDEN);
}

bool isPipeOrDevice(const Path& path) {
    return fullPathOf(path).starts_with(LR"(\\.\)");
}

std::FILE* standardStreamAt(const Path& path) {
    // Opening a pipe would use up its one connection.
    if (isPipeOrDevice(path)) {
        return nullptr;
    }
    const Handle named(path, 0);
    for (const auto& [stream, which] : {std::pair(stdout, STD_OUTPUT_HANDLE), std::pair(stderr, STD_ERROR_HANDLE)}) {
        if (named.isOpen() && isSameFile(named.get(), ::GetStdHandle(which))) {
            return stream;
        }
    }
    return nullptr;
}

std::optional<Facts> factsOf(const Path& path) {
    const auto file = informationOf(Handle(path, 0).get());
    if (!file) {
        return std::nullopt;
    }
    return Facts{
        joined(file->nFileIndexHigh, file->nFileIndexLow), joined(file->nFileSizeHigh, file->nFileSizeLow),
        static_cast<std::int64_t>(joined(file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime))};
}

std::error_code refusalToWrite(const Path& path) {
    // On a folder, the read-only mark forbids nothing.
    const bool refused = hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY)
                             ? !Handle(path, FILE_ADD_FILE).isOpen() && ::GetLastError() == ERROR_ACCESS_DENIED
                             : hasAttribute(path, FILE_ATTRIBUTE_READONLY);
    return refused ? std::make_error_code(std::errc::permission_denied) : std::error_code();
}

std::error_code read(const Path& path, std::size_t size, std::string& text) {
    if (!isPipeOrDevice(path) && hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    const Handle file(path, GENERIC_READ);
    std::array<char, 65536> chunk{};
    for (DWORD got = 1; got > 0 && text.size() < size; text.append(chunk.data(), got)) {
        const auto wanted = static_cast<DWORD>(std::min(chunk.size(), size - text.size()));
        if (!file.isOpen() || ::ReadFile(file.get(), chunk.data(), wanted, &got, nullptr) == FALSE) {
            return errorUnless(::GetLastError() == ERROR_BROKEN_PIPE); // That is how a pipe ends.
        }
    }
    return {};
}

std::error_code writeToStream(const Path& path, std::string_view content) {
    return errorUnless(writeAll(Handle(path, GENERIC_WRITE), content));
}

std::error_code replace(const Path& target, const Path& temporary, std::string_view content) {
    if (const Handle file(temporary, GENERIC_WRITE, CREATE_ALWAYS);
        !writeAll(file, content) || ::FlushFileBuffers(file.get()) == FALSE) {
        return errorUnless(false);
    }
    return disk::rename(temporary, target);
}

std::error_code rename(const Path& from, const Path& to) {
    // No file can be replaced while it is open, and virus scanners and indexers open each new one for a moment.
    const Stopwatch waited;
    while (::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == FALSE) {
        const DWORD code = ::GetLastError();
        if (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) {
            return errorUnless(false);
        }
        if (waited.seconds() > 1) {
            return std::make_error_code(std::errc::device_or_resource_busy);
        }
        ::Sleep(5);
    }
    return {};
}

std::uint64_t processNumber() {
    return ::GetCurrentProcessId();
}

} // namespace waymark::platform::disk
