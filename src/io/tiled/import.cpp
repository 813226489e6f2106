#include "io/tiled/import.hpp"

#include "io/stored_file.hpp"
#include "io/tiled/artwork.hpp"
#include "io/tiled/level_text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io::tiled {
namespace {

/// In the name of each picture that an import draws, which tells it from one that the author made.
constexpr std::string_view artworkMark = ".tiled";

Diagnostics diagnosticsFor(const Unreadable& fault, std::string_view text, const std::string& name) {
    if (fault.offset) {
        return diagnosticsOf(locate({{*fault.offset, fault.message}}, Severity::Error, text, name));
    }
    Diagnostic error = fileError(name, fault.message);
    error.suggestion = fault.suggestion;
    return {error};
}

void noteUnread(const TiledMap& map, Layout& layout, bool pictured) {
    constexpr std::size_t mostListed = 20;
    std::vector<std::string> unused;
    std::vector<std::string> onlyDrawn;
    for (const Layer* layer : layout.unread) {
        const bool drawn =
            pictured && layer->visible &&
            (layer->objects.empty() || std::ranges::count(layer->objects, Shape::TileObject, &Object::shape) > 0);
        std::vector<std::string>& list = drawn ? onlyDrawn : unused;
        if (list.size() <= mostListed) {
            list.push_back(list.size() < mostListed ? cited(layer->name()) : "more");
        }
    }
    if (!onlyDrawn.empty()) {
        layout.notes.push_back("only in the picture, since nothing says what they are: layers " +
                               joined(onlyDrawn, ", "));
    }
    if (!unused.empty()) {
        layout.notes.push_back("left out, as neither route nor terrain: layers " + joined(unused, ", "));
    }
    std::vector<std::string> lost;
    for (const auto& tileset : map.allTilesets) {
        if (!tileset->lostSource.empty() && lost.size() < mostListed) {
            lost.push_back(cited(tileset->lostSource));
        }
    }
    if (!lost.empty()) {
        layout.notes.push_back("left out the classes and properties of tilesets that cannot be read: " +
                               joined(lost, ", "));
    }
}

/// The loader has the last word, as on a spawn that is walled in.
std::string checkedLevelText(const std::string& name, const Layout& layout) {
    std::string text = newLevelText(stemOf(name), layout);
    if (const LevelFile file = parseLevel(text, "level"); !file) {
        throw Unreadable{"as a level this map would not load: " + file.diagnostics.front().message};
    }
    return text;
}

/// The first of `a.tiled.png`, `a.tiled-2.png` and so on that is free, or that holds this content already.
std::string pathToHold(const std::string& stem, std::string_view ending, const std::string& content) {
    for (int number = 1;; ++number) {
        std::string path = fmt::format("{}{}{}", stem, number > 1 ? fmt::format("-{}", number) : "", ending);
        if (!fileExists(path) || (holdsData(path) && readFile(path, content.size()).value == content)) {
            return path;
        }
    }
}

/// Writes files that are not there yet, and takes them back unless the whole import succeeds.
class NewFiles {
public:
    NewFiles() = default;
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;
    ~NewFiles() { std::ranges::for_each(paths_, removeAll); }

    [[nodiscard]] Failure add(const std::string& path, const std::string& content) {
        if (fileExists(path)) {
            return std::nullopt;
        }
        Failure failure = writeNewFile(path, content);
        if (!failure) {
            paths_.push_back(path);
        }
        return failure;
    }
    void keep() { paths_.clear(); }

private:
    std::vector<std::string> paths_;
};

std::string backgroundOf(const std::string& levelText) {
    const Document document(levelText);
    const Value* background = document.root().find("background");
    return background != nullptr ? std::string(background->text()) : "";
}

/// Gives the level its picture, unless it has one of the author's.
Failure addArtwork(const TiledMap& map, Layout& layout, const std::string& levelPath, std::string& text,
                   NewFiles& files) {
    const std::string former = backgroundOf(text);
    const bool own = !former.empty() && former.find(artworkMark) == std::string::npos;
    const std::optional<Image> image = own ? std::nullopt : artworkOf(map, layout.box, layout.notes);
    noteUnread(map, layout, image.has_value());
    if (!image) {
        if (!former.empty()) {
            layout.notes.push_back(fmt::format("kept the background {}, which may no longer match", cited(former)));
        }
        return std::nullopt;
    }
    std::string png = pngOf(*image);
    if (png.size() > mediaByteLimit) {
        png = pngOf(resized(*image, (image->width + 1) / 2, (image->height + 1) / 2));
    }
    const std::string path =
        pathToHold(pathIn(folderOf(levelPath), stemOf(levelPath) + std::string(artworkMark)), ".png", png);
    text = withBackground(text, fileNameOf(path));
    layout.notes.push_back("the artwork is the level's background, " + printable(path));
    return files.add(path, png);
}

/// Puts the new text in an old level's place, if it loads.
Diagnostics replaceLevel(const LevelFile& old, const std::string& text, Notes& notes, NewFiles& files) {
    if (const LevelFile file = parseLevel(text, old.name); !file) {
        // Lines and columns would be those of a text that is never written.
        Diagnostics errors{fileError(
            old.name,
            "with this map the level would not load, so it is unchanged; mend what follows in the level or the map")};
        for (const Diagnostic& error : file.diagnostics) {
            errors.push_back(fileError(old.name, error.message));
        }
        return errors;
    }
    if (text == old.text) {
        notes.emplace_back("the level matches the map already");
        return {};
    }
    const std::string copy = pathToHold(old.name + ".old", "", old.text);
    notes.push_back("the level as it was is in " + printable(copy));
    Failure failure = files.add(copy, old.text);
    failure = failure ? failure : writeFile(old.name, text);
    return failure ? Diagnostics{*failure} : Diagnostics{};
}

/// `old` is null for a new level.
Loaded<Import> writeLevel(const std::string& mapPath, const std::string& levelPath, const ImportOptions& options,
                          const LevelFile* old) {
    const Loaded<std::string> source = readFile(mapPath);
    if (!source) {
        return {{}, source.diagnostics};
    }
    try {
        // A map may name any path, and reading a pipe or a terminal would never end.
        const TiledMap map = readMap(*source, mapPath, [](const std::string& beside, std::size_t byteLimit) {
            return holdsData(beside) ? readFile(beside, byteLimit) : Loaded<std::string>{};
        });
        Layout layout = layoutOf(map, options);
        std::string text = old != nullptr ? updatedLevelText(*old, layout) : checkedLevelText(mapPath, layout);
        NewFiles files;
        if (!options.artwork || isStream(levelPath)) {
            noteUnread(map, layout, false);
        } else if (const Failure failure = addArtwork(map, layout, levelPath, text, files)) {
            return {{}, {*failure}};
        }
        Diagnostics errors;
        if (old != nullptr) {
            errors = replaceLevel(*old, text, layout.notes, files);
        } else if (const Failure failure = writeNewFile(levelPath, text)) {
            errors = {*failure};
        }
        if (!errors.empty()) {
            return {{}, errors};
        }
        files.keep();
        return {Import{text, layout.notes}, {}};
    } catch (const Unreadable& fault) {
        return {{}, diagnosticsFor(fault, *source, mapPath)};
    }
}

} // namespace

Loaded<Import> importMap(std::string_view text, const std::string& name, const ImportOptions& options,
                         const FileReader& readBeside) {
    try {
        const TiledMap map = readMap(text, name, readBeside);
        Layout layout = layoutOf(map, options);
        noteUnread(map, layout, false);
        return {Import{checkedLevelText(name, layout), layout.notes}, {}};
    } catch (const Unreadable& fault) {
        return {{}, diagnosticsFor(fault, text, name)};
    }
}

Loaded<Import> importFile(const std::string& mapPath, const std::string& levelPath, const ImportOptions& options) {
    return writeLevel(mapPath, levelPath, options, nullptr);
}

Loaded<Import> updateFile(const std::string& mapPath, const std::string& levelPath, const ImportOptions& options) {
    if (!holdsData(levelPath)) {
        return {{}, {fileError(levelPath, "there is no level here to update; import it first, without --update")}};
    }
    const Loaded<std::string> text = readFile(levelPath);
    if (!text) {
        return {{}, text.diagnostics};
    }
    const LevelFile old = parseLevel(*text, levelPath);
    if (const Document document(*text); !old && (document.error() || !document.root().is(JsonType::Object) ||
                                                 document.root().find("waves") == nullptr)) {
        return {{}, old.diagnostics};
    }
    return writeLevel(mapPath, levelPath, options, &old);
}

} // namespace waymark::io::tiled
