// A plan that is accepted must play, and read back as it is written.
#include "fuzz.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"

void waymark::fuzz::tryInput(std::string_view text) {
    static const io::LevelFile file = io::loadLevel(FIXTURES "/everything.json");
    const auto plan = io::parsePlan(text, "plan.json", *file.level);
    if (!plan) {
        checkRefusal(plan.diagnostics);
        return;
    }
    const std::string written = io::planText(*plan, *file.level);
    const auto again = io::parsePlan(written, "written.json", *file.level);
    require(again && io::planText(*again, *file.level) == written, "reads back differently: " + written);
    sim::Match match = io::startPlan(file.level, *plan);
    playSome(match, 500);
}
