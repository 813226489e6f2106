// A level that is accepted must lint and play.
#include "fuzz.hpp"
#include "io/level/level_file.hpp"

void waymark::fuzz::tryInput(std::string_view text) {
    const io::LevelFile file = io::parseLevel(std::string(text), "level.json");
    if (!file) {
        checkRefusal(file.diagnostics);
        return;
    }
    io::problemsOf(file);
    sim::Match match(sim::newGame(file.level));
    playSome(match, 300);
}
