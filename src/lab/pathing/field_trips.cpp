#include "lab/pathing/field_trips.hpp"

#include "lab/pathing/checks.hpp"
#include "lab/pathing/field_oracle.hpp"
#include "lab/pathing/ruler.hpp"
#include "lab/solver/random.hpp"
#include "sim/commands.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/trace.hpp"
#include "sim/step.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace waymark::lab {
namespace {

using sim::Tick;

constexpr Tick spawnTick = 60;

class FieldTrip {
public:
    FieldTrip(sim::State game, const sim::Level& told, std::uint64_t seed)
        : game_(std::move(game)), level_(told), kind_(told.rules[told.waves[0].groups[0].monster]), oracle_(told),
          random_(seed), to_(tileOf(told[told.waves[0].groups[0].paths[0]].tokens().front())),
          passed_(oracle_.passedOn(to_, 0)), position_(centreOf(to_)), expected_(position_) {
        // Each order costs a search of the whole field, so the largest get fewer.
        const auto work = static_cast<double>(told.map.tiles.size() * (told.checkpoints.size() + 1));
        ordersLeft_ = static_cast<int>(std::clamp(1e6 / work, 2.0, 90.0));
        const double ticks = oracle_.stepsFrom(to_, passed_).value_or(0) * 60 / cruise();
        pause_ = std::max<Tick>(std::llround(1.5 * ticks / ordersLeft_), 1);
    }

    FieldInspection run() {
        for (int early = ordersLeft_ / 3; early > 0 && !result_.breach; --early) {
            order();
        }
        while (!result_.breach && !result_.out && game_.tick < longestTrip) {
            if (game_.tick >= spawnTick && game_.tick % pause_ == 0 && ordersLeft_ > 0) {
                order();
            }
            events_.clear();
            sim::step(game_, events_);
            if (game_.tick >= spawnTick) {
                observe();
            }
        }
        return std::move(result_);
    }

private:
    bool steers() const { return kind_.movement == sim::Movement::Steer; }
    bool isUnderWay() const { return game_.tick >= spawnTick; }
    double cruise() const {
        return steers() ? std::min(kind_.speed, kind_.acceleration / 60 * kind_.friction / (1 - kind_.friction))
                        : kind_.speed;
    }
    /// Tiles from the centre that a walker steps to.
    double toGo() const {
        return static_cast<double>(steps_) - static_cast<double>(game_.tick - spawnTick) * kind_.speed / 60;
    }

    void convict(std::string_view fault, std::string what) {
        result_.breach = result_.breach.value_or(
            Breach{fault, std::move(what), std::max<Tick>(game_.tick - spawnTick, 0), expected_, position_});
    }

    /// Mostly on the way ahead, where it changes something.
    Tile anyTile() {
        Tile tile = steers() ? tileOf(position_) : to_;
        Tile side = side_;
        std::size_t passed = passed_;
        const auto left = static_cast<std::size_t>(oracle_.stepsFrom(tile, passed).value_or(0));
        for (std::size_t ahead = random_.below(std::min(left, isUnderWay() && random_.chance(0.6) ? 4 : left));
             ahead > 0; --ahead) {
            side = oracle_.stepFrom(tile, passed, side);
            tile = {tile.x + side.x, tile.y + side.y};
            passed = oracle_.passedOn(tile, passed);
        }
        const auto astray = [&] { return random_.chance(0.25) ? static_cast<int>(random_.below(3)) - 1 : 0; };
        return {tile.x + astray(), tile.y + astray()};
    }

    void order() {
        --ordersLeft_;
        if (!walls_.empty() && random_.chance(0.2)) {
            std::swap(walls_[random_.below(walls_.size())], walls_.back());
            if (sim::apply(game_, sim::Sell{walls_.back()}, events_)) {
                convict("wrong-refusal", "the wall at " + json::placeText(walls_.back()) + " could not be sold");
            }
            // With a monster on the field, its rubble stays.
            oracle_.setSolid(walls_.back(), isUnderWay());
            walls_.pop_back();
        } else if (const Tile tile = anyTile(); !oracle_.isSolid(tile) && sim::isBuildable(level_.map.at(tile))) {
            build(tile);
        }
        restartClock();
    }

    /// Why a tile that the oracle has just made solid must stay open; empty if it need not.
    std::string_view objectionTo(Tile tile) const {
        if (!oracle_.everySpawnHasAWay()) {
            return "it leaves a spawn no way through";
        }
        if (!isUnderWay()) {
            return "";
        }
        const Tile on = steers() ? tileOf(position_) : to_;
        if (tile == on || (!steers() && toGo() > 1e-9 && tile == Tile{to_.x - side_.x, to_.y - side_.y})) {
            return "the monster is on it";
        }
        return oracle_.stepsFrom(on, passed_) ? "" : "it leaves the monster no way out";
    }

    void build(Tile tile) {
        oracle_.setSolid(tile, true);
        const std::string_view objection = objectionTo(tile);
        const std::optional<sim::Refusal> refusal = sim::apply(game_, sim::Build{level_.allow.front(), tile}, events_);
        if (refusal) {
            ++result_.refused;
            oracle_.setSolid(tile, false);
        } else {
            ++result_.built;
            walls_.push_back(tile);
        }
        if (!refusal && !objection.empty()) {
            convict("sealed-in", fmt::format("a wall was built at {}, though {}", json::placeText(tile), objection));
        } else if (refusal && objection.empty()) {
            convict("wrong-refusal", fmt::format("a wall at {} does no harm, and was refused: {}",
                                                 json::placeText(tile), sim::reasonFor(*refusal)));
        }
    }

    /// One that steers may have to stop and start again at each tile.
    void restartClock() {
        const double tiles = oracle_.stepsFrom(steers() ? tileOf(position_) : to_, passed_).value_or(0) + 2;
        deadline_ =
            static_cast<double>(std::max(game_.tick, spawnTick)) + tiles * (120 / cruise() + 10 / (1 - kind_.friction));
    }

    void observe() {
        const Vec2 before = std::exchange(position_, sim::poseOf(game_, 0).position);
        result_.trail.add(position_);
        const bool out = !sim::isAlive(game_, 0);
        result_.out = out ? std::optional(game_.tick - spawnTick) : std::nullopt;
        const bool due = steers() ? followSteerer(before) : followWalker();
        if (oracle_.isSolid(tileOf(position_))) {
            convict("in-tower", "it is inside a tower, or something else that is solid");
        } else if (gapBetween(position_, expected_) > positionTolerance) {
            convict("not-shortest", "it is not on the shortest way that the rule for ties gives");
        } else if (out != due) {
            convict("wrong-exit",
                    out ? "it is out before its checkpoints and an exit" : "it is at its exit, and not out");
        } else if (!out && static_cast<double>(game_.tick) > deadline_) {
            convict("late", "it is not out within the bound for an open field");
        }
    }

    /// Each says whether it should be out.
    bool followWalker() {
        while (toGo() < -1e-9 && oracle_.stepsFrom(to_, passed_) > 0) {
            side_ = oracle_.stepFrom(to_, passed_, side_);
            to_ = {to_.x + side_.x, to_.y + side_.y};
            passed_ = oracle_.passedOn(to_, passed_);
            ++steps_;
        }
        expected_ = centreOf(to_) - centreOf(side_) * std::max(toGo(), 0.0);
        result_.expected.add(expected_);
        return toGo() <= 1e-9 && oracle_.stepsFrom(to_, passed_) == 0;
    }

    bool followSteerer(Vec2 before) {
        expected_ = position_;
        const Tile from = tileOf(before);
        const Tile to = tileOf(position_);
        // It may cut the corner of a checkpoint between two ticks, so the game is believed, if it was that near.
        for (const auto claimed = static_cast<std::size_t>(game_.monsters.stride[0].leg); passed_ < claimed;
             ++passed_) {
            if (gapBetween(before, centreOf(level_.checkpoints[passed_])) > 1 + kind_.speed / 60) {
                convict("token-order",
                        fmt::format("it counts checkpoint {} as passed, and is nowhere near it", passed_ + 1));
            }
        }
        if (std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1 && kind_.speed < 60 &&
            oracle_.isSolid({from.x, to.y}) && oracle_.isSolid({to.x, from.y})) {
            convict("in-tower", "it slipped between two that touch at a corner");
        }
        if (gapBetween(before, position_) > kind_.speed / 60 + positionTolerance) {
            convict("too-fast", "it moved farther than its speed allows");
        }
        return oracle_.stepsFrom(to, passed_) == 0;
    }

    sim::State game_;
    const sim::Level& level_;
    const sim::MonsterKind& kind_;
    FieldOracle oracle_;
    Random random_;
    sim::Events events_;
    std::vector<Tile> walls_;
    int ordersLeft_ = 0;
    Tick pause_ = 1;
    double deadline_ = longestTrip;

    Tile to_;         ///< The tile that a walker steps to,
    Tile side_{1, 0}; ///< and by which step.
    std::int64_t steps_ = 0;
    std::size_t passed_;
    Vec2 position_;
    Vec2 expected_;
    FieldInspection result_;
};

} // namespace

sim::Level fieldStage(const sim::Level& level, Pairing pairing) {
    const sim::MonsterKind& whole = level.rules[pairing.monster];
    sim::MonsterKind mover;
    mover.speed = whole.speed;
    mover.movement = whole.movement;
    mover.acceleration = whole.acceleration;
    mover.friction = whole.friction;
    sim::TowerKind wall;
    wall.hurts = sim::Hurts::Nothing;
    wall.wall = true;
    wall.cost = 0;
    sim::Level stage = sim::aloneOn({.map = level.map,
                                     .paths = level.paths,
                                     .routing = sim::Routing::Open,
                                     .checkpoints = level.checkpoints,
                                     .flights = level.flights,
                                     .rules = {.monsters = {mover}, .towers = {wall}, .modes = {sim::TargetingMode{}}},
                                     .allow = {sim::TowerKindId{}},
                                     .placed = level.placed},
                                    {}, pairing.path);
    stage.waves[0].delay = sim::toSeconds(spawnTick);
    return stage;
}

FieldInspection inspectField(sim::State game, const sim::Level& told, std::uint64_t seed) {
    return FieldTrip(std::move(game), told, seed).run();
}

void checkField(const io::LevelFile& file, Pairing pairing, LevelReport& report) {
    const sim::Level& level = *file.level;
    if (level.rules[pairing.monster].flying) {
        return;
    }
    const auto stage = std::make_shared<const sim::Level>(fieldStage(level, pairing));
    for (std::uint64_t seed = 1; seed <= (level.map.tiles.size() <= 4096 ? 3U : 1U); ++seed) {
        ++report.trips;
        const Traveller who = subjectOf(file, pairing, fmt::format("among walls, seed {}", seed));
        const FieldInspection inspection = inspectField(sim::newGame(stage), *stage, seed);
        if (inspection.breach) {
            const std::vector<Vec2>& expected = inspection.expected.points();
            addFailure(
                report.failures, who, *inspection.breach, level.map,
                {expected.empty() ? level[pairing.path].tokens() : std::span(expected), inspection.trail.points()});
            return;
        }
        if (!inspection.out) {
            report.cutShort.push_back(who.cutShort());
        }
    }
}

} // namespace waymark::lab
