#include "io/media/named_files.hpp"

#include "io/media/image.hpp"
#include "io/tables.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

namespace waymark::io {
namespace {

Diagnostics errorsInOggStart(const std::string& path) {
    constexpr std::size_t firstPage = 58;
    const Loaded<std::string> start = readStart(path, firstPage);
    if (start && (!start->starts_with("OggS") || start->find("\x01vorbis") == std::string::npos)) {
        return {fileError(path, tr("this is no Ogg Vorbis file, whatever its name; save it as one, and not as Opus"))};
    }
    return start.diagnostics;
}

/// It reads the font's table of contents, and leaves its outlines to the client.
Diagnostics errorsInFont(const std::string& path) {
    constexpr std::size_t header = 12;
    constexpr std::size_t entry = 16;
    const Loaded<std::string> font = readFile(path, mediaByteLimit);
    if (!font) {
        return font.diagnostics;
    }
    const std::string_view bytes = *font;
    const auto numberAt = [&](std::size_t at, std::size_t size) {
        std::uint64_t number = 0;
        for (const char byte : bytes.substr(at, size)) {
            number = number << 8U | static_cast<unsigned char>(byte);
        }
        return number;
    };
    if (bytes.size() < header ||
        (numberAt(0, 4) != 0x10000 && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))) {
        return {fileError(
            path,
            tr("this is no TrueType or OpenType font, whatever its name; a collection or a WOFF must be converted"))};
    }
    const std::uint64_t end = header + entry * numberAt(4, 2);
    bool whole = end <= bytes.size();
    bool mapsLetters = false;
    for (std::size_t at = header; whole && at < end; at += entry) {
        whole = numberAt(at + 8, 4) + numberAt(at + 12, 4) <= bytes.size();
        mapsLetters = mapsLetters || bytes.substr(at, 4) == "cmap";
    }
    return whole && mapsLetters ? Diagnostics{}
                                : Diagnostics{fileError(path, tr("the font is cut short or damaged; copy it again"))};
}

/// What is wrong with it, or nothing.
std::string faultOfFile(const FileMention& file, const std::string& folder, std::int64_t& pixels) {
    const std::string_view name = file.value->text();
    const Loaded<std::string> path = fileInside(folder, name);
    if (!path) {
        return path.diagnostics.front().message;
    }
    const bool font = file.ending == fontFile.ending;
    if (!hasEnding(name, file.ending) && !(font && hasEnding(name, ".otf"))) {
        return tr("{} must be a {} file; convert it", cited(name), font ? tr(".ttf or .otf") : file.ending);
    }
    Diagnostics errors;
    if (file.ending == pngFile.ending) {
        const Loaded<std::int64_t> own = pixelsOfPng(*path);
        errors = own.diagnostics;
        pixels += own.value.value_or(0);
    } else if (font) {
        errors = errorsInFont(*path);
    } else if (file.ending == oggFile.ending) {
        errors = errorsInOggStart(*path);
    }
    return errors.empty() ? "" : fmt::format("{}: {}", cited(name), errors.front().message);
}

} // namespace

std::set<std::string> checkNamedFiles(Reader& reader, const std::string& folder) {
    std::set<std::string> names;
    std::int64_t pixels = 0;
    for (const FileMention& file : reader.files()) {
        const std::string name = inwardName(file.value->text()).value_or("");
        if (names.contains(name) && hasEnding(name, file.ending)) {
            continue;
        }
        if (std::string fault = faultOfFile(file, folder, pixels); !fault.empty()) {
            reader.error(*file.value, std::move(fault));
        } else {
            names.insert(name);
        }
        if (pixels > pixelLimit) {
            reader.refuse(file.value->span().begin,
                          tr("with this one, the pictures are past the limit of {} million pixels in all",
                             pixelLimit / 1'000'000));
        }
    }
    return names;
}

Failure checkWholeFile(const std::string& path) {
    const Diagnostics errors =
        hasEnding(path, pngFile.ending) ? loadPng(path).diagnostics : readFile(path, mediaByteLimit).diagnostics;
    return errors.empty() ? Failure{} : errors.front();
}

void setFolder(sim::Level& level, const std::string& folder) {
    level.folder = folder.empty() ? "." : folder;
    const auto tell = [&](auto& kinds) {
        for (sim::Look& kind : kinds) {
            kind.folder = level.folder;
        }
    };
    tell(level.rules.monsters);
    tell(level.rules.towers);
    tell(level.rules.units);
    tell(level.rules.spells);
    if (level.hero) {
        level.hero->folder = level.folder;
    }
}

} // namespace waymark::io
