// `maze`.
#include "commands.hpp"
#include "io/foundation.hpp"
#include "io/level/level_file.hpp"
#include "lab/maze/longest.hpp"
#include "platform/clock.hpp"
#include "platform/process.hpp"
#include "sim/field/field.hpp"

#include <fmt/format.h>

#include <limits>
#include <memory>

namespace waymark::cli {
namespace {

struct MazeArguments {
    std::string level;
    std::optional<std::uint64_t> walls;
    std::optional<std::uint64_t> budget;
    std::optional<double> seconds;
    std::optional<std::uint64_t> threads;
    std::optional<std::uint64_t> seed;
};

Status maze(const MazeArguments& given) {
    const platform::Stopwatch watch;
    if (!given.walls) {
        return misuse("--walls", "say how many walls the maze may have");
    }
    if (given.budget && given.seconds) {
        return misuse("--seconds", "give it or --budget, not both");
    }
    const io::LevelFile file = io::loadLevel(given.level);
    if (!file) {
        return fail(file.diagnostics);
    }
    if (file.level->routing != sim::Routing::Open) {
        return fail(
            {platform::fileError(given.level, R"(its monsters keep to their roads; a maze needs "routing": "open")")});
    }
    const std::atomic<bool>& interrupted = platform::catchStopRequests();
    // A little is kept back, so that the whole command fits in the time given.
    const double searching = given.seconds ? 0.96 * *given.seconds : std::numeric_limits<double>::infinity();
    const lab::Maze found = lab::longestMaze(
        lab::puzzleOf(*file.level, sim::startingGround(*file.level)),
        {.walls = *given.walls,
         .budget = given.seconds ? std::numeric_limits<std::int64_t>::max() / 2
                                 : static_cast<std::int64_t>(given.budget.value_or(lab::defaultMazeBudget)),
         .threads = static_cast<unsigned>(given.threads.value_or(0)),
         .seed = given.seed.value_or(1),
         .stop = [&] { return interrupted || (given.seconds && watch.seconds() >= searching); }});
    std::vector<std::string> walls;
    walls.reserve(found.walls.size());
    for (const Tile wall : found.walls) {
        walls.push_back(io::placeText(wall));
    }
    fmt::print("{{\"length\": {}, \"walls\": {}}}\n", found.length, json::inlineText("[]", walls));
    return Status::Done;
}

} // namespace

Action mazeCommand(Arguments& arguments) {
    const auto given = std::make_shared<MazeArguments>();
    arguments.required("LEVEL", given->level, "A level with an open field");
    arguments.number("--walls", given->walls, "The most walls that it may put up", 0, sim::towerLimit);
    arguments.number("--budget", given->budget,
                     fmt::format("How many tiles to visit, which gives the same answer anywhere (default {})",
                                 lab::defaultMazeBudget),
                     1, 1'000'000'000'000'000);
    arguments.real("--seconds", given->seconds, "How long to search, in place of a budget", 0.001, 1e6);
    arguments.number("--threads", given->threads, "How many threads to use (default one a core)", 1, 1024);
    arguments.number("--seed", given->seed, "What the search draws its ideas from (default 1)");
    return [given] { return maze(*given); };
}

} // namespace waymark::cli
