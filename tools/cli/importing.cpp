// `import`.
#include "commands.hpp"
#include "io/tiled/import.hpp"
#include "json/text.hpp"

#include <fmt/format.h>
#include <memory>

namespace waymark::cli {
namespace {

struct ImportArguments {
    std::string map;
    std::string level;
    std::optional<std::string> layer;
    std::optional<std::string> roadTiles;
    std::optional<std::string> spawn;
    bool reverse = false;
    bool open = false;
    bool noArt = false;
    bool update = false;
};

/// The numbers in `3, 4`. Empty if there is anything else in it.
template <class Number>
std::vector<Number> numbersIn(std::string_view list) {
    std::vector<Number> numbers;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t comma = std::min(list.find(',', start), list.size());
        const auto number = json::wholeNumberIn<Number>(json::trimmed(list.substr(start, comma - start)));
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
        start = comma + 1;
    }
    return numbers;
}

Status badUsage(std::string_view option, std::string_view wanted, std::string_view given) {
    fmt::print(stderr, "{}: give {}, not {}\n", option, wanted, json::cited(given));
    return Status::BadUsage;
}

Status importLevel(const ImportArguments& arguments) {
    io::tiled::ImportOptions options{.layer = arguments.layer,
                                     .roadTiles = numbersIn<std::uint32_t>(arguments.roadTiles.value_or("")),
                                     .reverse = arguments.reverse,
                                     .open = arguments.open,
                                     .artwork = !arguments.noArt};
    if (arguments.open && (arguments.layer || arguments.roadTiles || arguments.spawn)) {
        fmt::print(stderr, "--open: an open field has no road, so leave out --layer, --road-tiles and --spawn\n");
        return Status::BadUsage;
    }
    if (arguments.roadTiles && options.roadTiles.empty()) {
        return badUsage("--road-tiles", "tile ids with commas between, as in 2,3,7", *arguments.roadTiles);
    }
    if (arguments.spawn) {
        const std::vector<int> place = numbersIn<int>(*arguments.spawn);
        if (place.size() != 2) {
            return badUsage("--spawn", "a column and a row, as in 0,4", *arguments.spawn);
        }
        options.spawn = Tile{place[0], place[1]};
    }
    const auto imported =
        (arguments.update ? io::tiled::updateFile : io::tiled::importFile)(arguments.map, arguments.level, options);
    if (!imported) {
        return fail(imported.diagnostics);
    }
    fmt::print("{}\n", json::joined(imported->notes, "\n"));
    fmt::print(stderr,
               "{} {}; if spawn and exit are the wrong way round, import again with --update and {} --reverse\n",
               arguments.update ? "updated" : "wrote", json::printable(arguments.level),
               arguments.reverse ? "without" : "with");
    return Status::Done;
}

} // namespace

Action importCommand(Arguments& arguments) {
    const auto given = std::make_shared<ImportArguments>();
    arguments.required("MAP", given->map, "A Tiled map, as TMX or JSON");
    arguments.required("-o,--output", given->level,
                       "The level to write, which must not exist yet unless it is updated");
    arguments.option("--layer", given->layer, "Look for the route only in the layer or group of this name");
    arguments.option("--road-tiles", given->roadTiles, "The ids of the tiles that a road is painted with, as in 2,3,7");
    arguments.option("--spawn", given->spawn, "The end at which a painted road starts, as in 0,4");
    arguments.flag("--reverse", given->reverse, "Swap spawn and exit");
    arguments.flag("--open", given->open, "Make an open field between the map's spawns and exits");
    arguments.flag("--no-art", given->noArt, "Do not draw the map's artwork as the level's background");
    arguments.flag("--update", given->update, "Refresh the level from the map, and keep its waves and rules");
    return [given] { return importLevel(*given); };
}

} // namespace waymark::cli
