// `paths` and `trace`.
#include "commands.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/lanes.hpp"
#include "io/level/level_file.hpp"
#include "io/level/path_reader.hpp"
#include "sim/crowd/trace.hpp"
#include "trips.hpp"
#include "json/text.hpp"

#include <cmath>
#include <fmt/format.h>

namespace waymark::cli {
namespace {

struct TraceOptions {
    std::string level;
    std::optional<std::string> monster;
    std::optional<std::string> path;
    std::optional<std::uint64_t> ticks;
    std::optional<std::string> plan;
    std::vector<std::vector<double>> slows;
    std::optional<std::uint64_t> kill;
    std::vector<std::vector<double>> hero;
};

/// Says what is wrong with the options, if anything is.
Status prepare(sim::Ordeal& ordeal, const TraceOptions& options, const sim::Level& level) {
    for (const std::vector<double>& slow : options.slows) {
        if (slow[0] < 0 || slow[0] != std::floor(slow[0]) || slow[1] < 0 || slow[1] > 1 || slow[2] < 0) {
            return misuse("--slow", "give a whole tick, a share from 0 to 1 and seconds, as in 60,0.5,2");
        }
        ordeal.slows.push_back({static_cast<sim::Tick>(slow[0]), slow[1], slow[2]});
    }
    if (!options.hero.empty()) {
        const Vec2 at{options.hero.back()[0], options.hero.back()[1]};
        ordeal.hero = tileOf(at);
        if (centreOf(*ordeal.hero) != at || !level.map.isOpen(*ordeal.hero)) {
            return misuse("--hero", "give a tile of the map that is not rock, water or trees");
        }
    }
    ordeal.killedOn = options.kill;
    if (options.plan) {
        const auto plan = io::loadPlan(*options.plan, level);
        if (!plan) {
            return fail(plan.diagnostics);
        }
        std::ranges::copy_if(plan->orders, std::back_inserter(ordeal.orders), [](const sim::Order& order) {
            return std::holds_alternative<sim::Build>(order.command) ||
                   std::holds_alternative<sim::Upgrade>(order.command) ||
                   std::holds_alternative<sim::Sell>(order.command);
        });
    }
    return Status::Done;
}

Status trace(const TraceOptions& options) {
    if (!options.monster && !options.plan) {
        return misuse("--monster", "it is required, unless there is a --plan");
    }
    const io::LevelFile file = io::loadLevel(options.level);
    if (!file) {
        return fail(file.diagnostics);
    }
    const sim::Level& level = *file.level;
    const auto pairing = pairingNamed(file, options.monster, options.path);
    if (!pairing) {
        return fail(pairing.diagnostics);
    }
    sim::Ordeal ordeal;
    if (const Status status = prepare(ordeal, options, level); status != Status::Done) {
        return status;
    }
    fmt::print("tick,x,y,heading,waypoint\n");
    const auto print = [](const sim::TracePoint& point) {
        fmt::print("{},{},{},{},{}\n", point.tick, point.pose.position.x, point.pose.position.y,
                   degreesOf(point.pose.heading), point.waypoint);
    };
    const auto lastTick = static_cast<sim::Tick>(options.ticks.value_or(io::defaultTickLimit));
    for (const sim::Refused& refused :
         sim::traceAlone(level, pairing->monster, pairing->path, lastTick, print, ordeal)) {
        fmt::print(stderr, "{}: {}\n", json::printable(*options.plan), io::refusalText(refused, level));
    }
    return Status::Done;
}

} // namespace

platform::Loaded<lab::Pairing> pairingNamed(const io::LevelFile& file, const std::optional<std::string>& monsterName,
                                            const std::optional<std::string>& pathName) {
    const sim::Level& level = *file.level;
    const auto refuse = [&](const std::string& why) {
        return platform::Loaded<lab::Pairing>{{}, {platform::fileError(file.name, why)}};
    };
    const io::Names names = io::namesOf(level.rules, level.paths);
    const auto monster =
        monsterName ? names.monsters.find(*monsterName) : sim::indexOf(level.waves[0].groups[0].monster);
    if (!monster) {
        return refuse(names.monsters.unknown(*monsterName));
    }
    const sim::MonsterKind& kind = level.rules.monsters[*monster];
    std::optional<sim::PathId> path =
        pathName ? io::findPath(level.paths, *pathName) : io::middleLaneOf(level.paths, {});
    if (!path) {
        return refuse(names.paths.unknown(*pathName));
    }
    if (level[*path].air() && !kind.flying) {
        return refuse(fmt::format("{} cannot fly, so it cannot take the air path {}", json::cited(kind.name),
                                  json::cited(level[*path].name())));
    }
    if (kind.flying && sim::indexOf(*path) < level.flights.size()) {
        path = level.flights[sim::indexOf(*path)];
    }
    return {lab::Pairing{*path, sim::idAt<sim::MonsterKindId>(*monster)}, {}};
}

Action pathsCommand(Arguments& arguments) {
    const auto path = std::make_shared<std::string>();
    arguments.required("LEVEL", *path, "The level");
    return [path] {
        const io::LevelFile file = io::loadLevel(*path);
        if (!file) {
            return fail(file.diagnostics);
        }
        fmt::print("{}\n", io::pathsText(file.level->paths));
        return Status::Done;
    };
}

Action traceCommand(Arguments& arguments) {
    const auto options = std::make_shared<TraceOptions>();
    arguments.required("LEVEL", options->level, "The level");
    arguments.option("--monster", options->monster, "The kind of monster; with a plan, by default the first to come");
    arguments.option("--plan", options->plan, "Build, upgrade and sell as this plan does; the towers hold their fire");
    arguments.tuples("--slow", options->slows, "Take a share of its speed after a tick, for so many seconds",
                     "TICK,SHARE,SECONDS");
    arguments.number("--kill", options->kill, "Kill it on this tick, and follow the last of its young", 1, mostTicks);
    arguments.tuples("--hero", options->hero, "Stand a harmless hero on this tile", "X,Y");
    arguments.option("--path", options->path, "The path's name, or a lane's; by default, the first");
    arguments.number("--ticks", options->ticks, "Stop after this tick (default 1000000)", 0, mostTicks);
    return [options] { return trace(*options); };
}

} // namespace waymark::cli
