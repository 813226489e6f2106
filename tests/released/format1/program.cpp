// A program written against release 0.1, which uses every declaration of its include/. Never edit it.
// It runs in the folder `files` beside it, and every figure here is one that the release gave.
#include <waymark/diagnostics.hpp>
#include <waymark/game.hpp>
#include <waymark/geometry.hpp>
#include <waymark/level.hpp>
#include <waymark/pathing.hpp>

#include <algorithm>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <type_traits>

namespace {

using namespace waymark;

int failures = 0;

void expect(bool holds, int line) {
    if (!holds) {
        std::cerr << "program.cpp:" << line << ": this no longer holds\n";
        ++failures;
    }
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__)

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

void geometry() {
    static_assert(Vec2{1, 2} + Vec2{3, 4} == Vec2{4, 6} && Vec2{1, 2} - Vec2{3, 5} == Vec2{-2, -3});
    static_assert(Vec2{1, 2} * 2 == Vec2{2, 4} && Vec2{1, 2} / 2 != Vec2{});
    static_assert(centreOf(Tile{.x = 3, .y = 1}) == Vec2{.x = 3, .y = 1} && Tile{} == Tile{0, 0});
    const auto [column, row] = tileOf({2.5, 0.49});
    EXPECT(column == 3 && row == 0);
    EXPECT(degreesOf({0, 1}) == 90 && degreesOf({}) == 0);
}

void diagnostics() {
    static_assert(std::is_same_v<Diagnostics, std::vector<Diagnostic>>);
    static_assert(std::is_same_v<std::underlying_type_t<Severity>, std::uint8_t>);
    static_assert(Severity::Warning < Severity::Error);
    const Diagnostic own{"a.json", 2, 3, Severity::Warning, "words", "abcd", 3, "paste"};
    EXPECT(toText(own).starts_with("a.json:2:3: warning: words\n") && has(toText(own), own.suggestion));
    EXPECT(toText(Diagnostics{own, own}) == toText(own) + toText(own));

    const Level broken = Level::parse(R"({"map": ["S#E"], "waves": [{"monster": "grnut"}]})");
    EXPECT(!broken && broken.name().empty() && broken.width() == 0 && broken.paths().empty());
    const Diagnostic found = broken.diagnostics().at(0);
    EXPECT(found.file == "level.json" && found.line == 1 && found.column == 40 && found.caret == 40);
    EXPECT(found.severity == Severity::Error && has(found.message, "grnut") && has(found.sourceLine, "grnut"));
    EXPECT(!Level::load("missing.json") && checkPathing(broken).size() == 1);
    try {
        const Game game(broken);
        EXPECT(false);
    } catch (const std::invalid_argument& error) {
        EXPECT(*error.what() != '\0');
    }
}

Level lane() {
    return Level::parse(R"({"map": ["S######E", "........"], "waves": [{"monster": "grunt"}], "lives": 1})",
                        "lane.json");
}

void levels() {
    Level level = Level::load("starter.json");
    EXPECT(level && level.diagnostics().empty());
    const Level copy(lane());
    level = copy;
    EXPECT(level.name() == "lane" && level.width() == 8 && level.height() == 2);
    EXPECT(level.paths() == std::vector<std::string>{"1"});
    EXPECT(level.tokens("1") == std::vector<Vec2>{{0, 0}, {7, 0}} && level.tokens("2").empty());
}

void games() {
    Game lost(lane());
    EXPECT(lost.tick() == -1 && !lost.won() && !lost.lost());
    lost.step();
    EXPECT(lost.tick() == 0);
    lost.step(10'000);
    EXPECT(lost.lost() && lost.lives() == 0 && lost.leaks() == 1 && lost.tick() == 420);

    Game game(Level::load("../games/everything/level.json"),
              GameOptions{.seed = 7, .difficulty = "hard", .endless = false});
    const Verdict refused = game.build("archer", {0, 1});
    EXPECT(!refused && !refused.refusal.empty() && Verdict{});
    EXPECT(game.build("Archer", {3, 2}) && game.build("cannon", {12, 2}) && game.sell({12, 2}));
    EXPECT(game.upgrade({3, 2}) && game.upgrade({3, 2}, "repeater") && game.fire({3, 2}, "rapid"));
    EXPECT(game.target({3, 2}, "strong") && game.targetAll("rocket", "first"));
    EXPECT(game.weigh({9, 2}, {{"angle", 1}, {"health", -0.25}}) && game.send({7, 5}));
    game.step(200);
    EXPECT(game.mark(2) && game.cast("freeze", {1.5, 1}));
    const auto [id, kind, path, position, heading, health] = game.monsters().at(0);
    const MonsterInfo monster{
        .id = id, .kind = kind, .path = path, .position = position, .heading = heading, .health = health};
    const auto [towerKind, at, towerHealth, target] = game.towers().back();
    const TowerInfo tower{.kind = towerKind, .at = at, .health = towerHealth, .target = target};
    std::ostringstream seen;
    seen << monster.id << ' ' << monster.kind << ' ' << monster.path << ' ' << monster.position.x << ' '
         << monster.heading << ' ' << monster.health << ' ' << tower.kind << ' ' << tower.at.x << ' ' << tower.health
         << ' ' << tower.target;
    EXPECT(seen.str() == "1 sapper 1 2.81917 0 702.3 repeater 3 110 1");
    EXPECT(game.repair({3, 2}) && game.repairAll());
    game.step(300);
    EXPECT(game.call());

    Game copy(game);
    game.step(100'000);
    EXPECT(copy.tick() == 499 && game.won() && game.kills() == 30 && game.gold() == 19691);
    EXPECT(game.hash() == "37acbdec6df6844c");
    copy = game;
    EXPECT(copy.hash() == game.hash());
}

/// Walks a straight course to the right, at a share of its speed.
Mover walkerAt(double share) {
    return [share](const Course& course, std::int64_t tick) {
        const double end = course.tokens.back().x;
        const double x = std::min(static_cast<double>(tick) * course.speed * share / 60, end);
        return Sample{.position = {x, 0}, .heading = 0, .waypoint = 1, .out = x >= end};
    };
}

void pathing() {
    static_assert(std::is_same_v<Mover, std::function<Sample(const Course&, std::int64_t)>>);
    static_assert(std::is_same_v<PathingFailures, std::vector<PathingFailure>>);
    EXPECT(testLevels("starter.json").empty());
    EXPECT(checkPathing(lane()).empty() && checkPathing(lane(), walkerAt(1)).empty());
    const Course course{.tokens = {{0, 0}, {4, 0}}, .speed = 2, .steers = false, .acceleration = 1, .friction = 0.95};
    EXPECT(checkPathing(course, walkerAt(1)).empty());

    const PathingFailure failure = checkPathing(lane(), walkerAt(2)).at(0);
    EXPECT(failure.fault == "too-fast" && failure.level == "lane.json" && failure.path == "1");
    EXPECT(failure.monster == "grunt" && failure.tick == 1 && failure.actual.x > failure.expected.x);
    std::ostringstream printed;
    printed << failure;
    EXPECT(printed.str() == failure.message && has(failure.svg, "<svg"));
}

} // namespace

int main() {
    geometry();
    diagnostics();
    levels();
    games();
    pathing();
    return failures == 0 ? 0 : 1;
}
