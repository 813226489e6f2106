// `paths` and `trace`.
#include "commands.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/lanes.hpp"
#include "io/level/level_file.hpp"
#include "io/level/path_reader.hpp"
#include "sim/crowd/trace.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

namespace waymark::cli {
namespace {

struct TraceOptions {
    std::string level;
    std::string monster;
    std::optional<std::string> path;
    std::optional<std::uint64_t> ticks;
};

Status trace(const TraceOptions& options) {
    const io::LevelFile file = io::loadLevel(options.level);
    if (!file) {
        return fail(file.diagnostics);
    }
    const sim::Level& level = *file.level;
    const io::Names names = io::namesOf(level.rules, level.paths);
    const auto monster = names.monsters.find(options.monster);
    if (!monster) {
        return fail({platform::fileError(file.name, names.monsters.unknown(options.monster))});
    }
    const sim::MonsterKind& kind = level.rules.monsters[*monster];
    const auto path = options.path ? io::findPath(level.paths, *options.path) : io::middleLaneOf(level.paths, {});
    if (!path) {
        return fail({platform::fileError(file.name, names.paths.unknown(*options.path))});
    }
    if (level[*path].air() && !kind.flying) {
        return fail(
            {platform::fileError(file.name, fmt::format("{} cannot fly, so it cannot take the air path {}",
                                                        json::cited(kind.name), json::cited(level[*path].name())))});
    }
    fmt::print("tick,x,y,heading,waypoint\n");
    sim::traceAlone(level, sim::idAt<sim::MonsterKindId>(*monster), *path,
                    static_cast<sim::Tick>(options.ticks.value_or(io::defaultTickLimit)),
                    [](const sim::TracePoint& point) {
                        fmt::print("{},{},{},{},{}\n", point.tick, point.pose.position.x, point.pose.position.y,
                                   degreesOf(point.pose.heading), point.waypoint);
                    });
    return Status::Done;
}

} // namespace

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
    arguments.required("--monster", options->monster, "The kind of monster");
    arguments.option("--path", options->path, "The path's name, or a lane's; by default, the first");
    arguments.number("--ticks", options->ticks, "Stop after this tick (default 1000000)", 0, mostTicks);
    return [options] { return trace(*options); };
}

} // namespace waymark::cli
