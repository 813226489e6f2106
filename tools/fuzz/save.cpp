// A save or a replay that is accepted must play on, to a game that can be saved and loaded again.
#include "fuzz.hpp"
#include "io/game/game_file.hpp"

void waymark::fuzz::tryInput(std::string_view text) {
    const auto game = io::parseGame(text, "save.json");
    if (!game) {
        checkRefusal(game.diagnostics);
        return;
    }
    sim::Match match = game->snapshot ? io::resumeSave(*game) : io::startReplay(*game);
    playSome(match, 200);
    const auto again = io::parseGame(io::gameText(io::saveOf(game->level, match)), "written.json");
    require(static_cast<bool>(again), toText(again.diagnostics));
}
