#include "io/media/named_files.hpp"

#include "io/media/image.hpp"
#include "io/tables.hpp"

#include <fmt/format.h>

namespace waymark::io {
namespace {

Diagnostics errorsInOggStart(const std::string& path) {
    constexpr std::size_t firstPage = 58;
    const Loaded<std::string> start = readStart(path, firstPage);
    if (start && (!start->starts_with("OggS") || start->find("\x01vorbis") == std::string::npos)) {
        return {fileError(path, "this is no Ogg Vorbis file, whatever its name; save it as one, and not as Opus")};
    }
    return start.diagnostics;
}

/// What is wrong with it, or nothing.
std::string faultOfFile(const FileMention& file, const std::string& folder, std::int64_t& pixels) {
    const std::string_view name = file.value->text();
    const Loaded<std::string> path = fileInside(folder, name);
    if (!path) {
        return path.diagnostics.front().message;
    }
    if (!hasEnding(name, file.ending)) {
        return fmt::format("{} must be a {} file; convert it", cited(name), file.ending);
    }
    Diagnostics errors;
    if (file.ending == pngFile.ending) {
        const Loaded<std::int64_t> own = pixelsOfPng(*path);
        errors = own.diagnostics;
        pixels += own.value.value_or(0);
    } else {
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
                          fmt::format("with this one, the pictures are past the limit of {} million pixels in all",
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
