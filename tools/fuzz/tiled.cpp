// A map that is accepted must give a level that loads and plays.
#include "fuzz.hpp"
#include "io/level/level_file.hpp"
#include "io/tiled/import.hpp"

void waymark::fuzz::tryInput(std::string_view text) {
    // What follows a zero byte stands for every file that the map names, so that no input reads the disk.
    const std::string_view map = text.substr(0, text.find('\0'));
    const auto readBeside = [&](const std::string& /*path*/, std::size_t /*byteLimit*/) {
        return map == text ? platform::Loaded<std::string>{}
                           : platform::Loaded<std::string>{std::string(text.substr(map.size() + 1)), {}};
    };
    for (const io::tiled::ImportOptions& options : {io::tiled::ImportOptions{}, {.roadTiles = {1}, .reverse = true}}) {
        const auto imported = io::tiled::importMap(map, "map.tmx", options, readBeside);
        if (!imported) {
            checkRefusal(imported.diagnostics);
            continue;
        }
        const io::LevelFile file = io::parseLevel(imported->level, "level.json");
        require(static_cast<bool>(file), toText(file.diagnostics));
        sim::Match match(sim::newGame(file.level));
        playSome(match, 10);
    }
}
