// Holds whole games to a plain simulation written from the rules.
#include "sim/combat/odds.hpp"
#include "sim/melee.hpp"
#include "sim/plain_tower.hpp"
#include "sim/property.hpp"

#include <array>
#include <span>
#include <utility>

namespace waymark::sim {
namespace {

/// What towers and monsters have in common as shooters.
struct PlainShooter {
    double composure = 1;
    Tick underFireUntil = -1;
    Tick readyAt = 0;

    void recover(const HitTable& hit) { composure = std::min(composure + hit.recover / 60, 1.0); }
    bool isPinned(const HitTable& hit) const { return composure < hit.pinned; }

    void takeFire(Tick tick, double rattle) {
        composure = std::max(composure - rattle, 0.5);
        underFireUntil = tick + 119;
    }

    void reload(const HitTable& hit, Tick tick, double seconds) {
        readyAt = tick + toTicks(seconds * (isPinned(hit) ? hit.pinnedReload : 1));
    }

    double chance(Tick tick, double aim, double shareOfHealth) const {
        return (aim * (1 - 0.3 * (1 - shareOfHealth)) - (tick <= underFireUntil ? 0.15 : 0)) * composure;
    }
};

struct PlainGun : PlainTower, PlainShooter {
    double health = 0;
    int misses = 0;
};

/// A whole game of one wave of walkers against placed towers whose shots land at once and may slow, and
/// which never fall. Every monster takes a step each tick, and every tower looks at every monster.
class PlainGame {
public:
    std::vector<PlainGun> towers;
    std::vector<Sighting> crowd;
    std::int64_t kills = 0;
    std::int64_t leaks = 0;

    explicit PlainGame(const Level& level) : level_(level), hit_(level.rules.hit) {
        for (const Placed& placed : level.placed) {
            const TowerKind& kind = level.rules[placed.tower];
            towers.push_back({{&kind, placed.at, placed.aim * degree, level.rules[kind.targeting].weights, 0,
                               level.map.at(placed.at) == Terrain::Hill},
                              {},
                              kind.health});
        }
    }

    /// `clock` gives only the tick and the rolls.
    void step(const State& clock) {
        std::ranges::for_each(towers, [&](PlainGun& tower) { tower.recover(hit_); });
        for (const Sighting& seen : crowd) {
            advance(walkers_[seen.id - 1], clock.tick);
        }
        spawn(clock.tick);
        std::ranges::for_each(crowd, [&](Sighting& seen) { locate(seen); });
        std::vector<std::pair<PlainGun*, double>> blows;
        for (Sighting& seen : crowd) {
            if (PlainGun* victim = hitBy(seen, clock)) {
                blows.emplace_back(victim, walkers_[seen.id - 1].kind->weapon->damage);
            }
        }
        std::vector<std::pair<const TowerKind*, int>> hits;
        for (PlainGun& tower : towers) {
            if (fires(tower, clock)) {
                hits.emplace_back(tower.kind, tower.target);
            }
        }
        for (const auto& [kind, id] : hits) {
            find(id)->health -= kind->damage;
            if (const auto* slow = findEffect<Slow>(kind->effects)) {
                walkers_[id - 1].slows.emplace_back(slow->amount, clock.tick + toTicks(slow->duration));
            }
        }
        for (const auto& [tower, damage] : blows) {
            tower->health -= damage;
        }
        kills += std::ssize(crowd);
        std::erase_if(crowd, [](const Sighting& seen) { return seen.health <= 0; });
        kills -= std::ssize(crowd);
        leaks += static_cast<int>(std::erase_if(crowd, [](const Sighting& seen) { return seen.left <= 1e-9; }));
    }

private:
    struct Walker {
        std::span<const Vec2> tokens;
        const MonsterKind* kind = nullptr;
        PlainShooter shooter;
        int windUpLeft = 0; ///< In ticks.
        double along = 0;
        std::vector<std::pair<double, Tick>> slows;
    };

    Sighting* find(int id) {
        const auto found = std::ranges::find(crowd, id, &Sighting::id);
        return found != crowd.end() ? &*found : nullptr;
    }

    void advance(Walker& walker, Tick tick) const {
        walker.shooter.recover(hit_);
        double strongest = 0;
        for (const auto& [amount, until] : walker.slows) {
            strongest = tick <= until ? std::max(strongest, amount) : strongest;
        }
        const double pace = (1 - strongest) * (walker.shooter.isPinned(hit_) ? hit_.pinnedPace : 1);
        walker.along += walker.windUpLeft > 0 ? 0 : walker.kind->speed * pace / 60;
    }

    void spawn(Tick tick) {
        for (const Group& group : level_.waves[0].groups) {
            const MonsterKind& kind = level_.rules[group.monster];
            for (int k = 0; k < group.count; ++k) {
                if (toTicks(group.delay + k * group.interval) == tick) {
                    walkers_.push_back({level_[group.paths[0]].tokens(), &kind});
                    crowd.push_back(
                        {.id = static_cast<int>(walkers_.size()), .health = kind.health, .flying = kind.flying});
                }
            }
        }
    }

    void locate(Sighting& seen) const {
        const Walker& walker = walkers_[seen.id - 1];
        double start = 0;
        for (std::size_t token = 1; token < walker.tokens.size(); ++token) {
            const Vec2 span = walker.tokens[token] - walker.tokens[token - 1];
            const double size = std::hypot(span.x, span.y);
            if (walker.along >= start) {
                seen.pose = {walker.tokens[token - 1] + span * std::min((walker.along - start) / size, 1.0), span};
            }
            start += size;
        }
        seen.left = std::max(start - walker.along, 0.0);
    }

    double coverAt(Tile tile) const {
        return level_.map.at(tile) == Terrain::Brush || level_.map.at(tile) == Terrain::Ruin ? 0.6 : 1;
    }

    PlainGun* victimOf(const Sighting& seen, double range) {
        PlainGun* nearest = nullptr;
        for (PlainGun& tower : towers) {
            if (tower.distanceTo(seen) <= range &&
                (nearest == nullptr || tower.distanceTo(seen) < nearest->distanceTo(seen)) &&
                (seen.flying || !rockBetween(level_.map, seen.pose.position, centreOf(tower.at)))) {
                nearest = &tower;
            }
        }
        return nearest;
    }

    /// Says whether the wind-up is over, for one that has reloaded.
    bool windsUp(Walker& walker, bool hasVictim, Tick tick) const {
        const Weapon& weapon = *walker.kind->weapon;
        if (hasVictim && !walker.shooter.isPinned(hit_)) {
            walker.windUpLeft =
                walker.windUpLeft > 0 ? walker.windUpLeft - 1 : static_cast<int>(toTicks(weapon.windUp));
            return walker.windUpLeft == 0;
        }
        if (std::exchange(walker.windUpLeft, 0) > 0) {
            walker.shooter.readyAt = tick + toTicks(weapon.reload);
        }
        return false;
    }

    /// The tower that a monster hits on this tick, or null.
    PlainGun* hitBy(Sighting& seen, const State& clock) {
        Walker& walker = walkers_[seen.id - 1];
        if (!walker.kind->weapon) {
            return nullptr;
        }
        const Weapon& weapon = *walker.kind->weapon;
        PlainGun* victim = victimOf(seen, weapon.range);
        seen.firing = victim != nullptr;
        if (clock.tick < walker.shooter.readyAt || (weapon.windUp > 0 && !windsUp(walker, seen.firing, clock.tick)) ||
            victim == nullptr) {
            return nullptr;
        }
        walker.shooter.reload(hit_, clock.tick, weapon.reload);
        victim->takeFire(clock.tick, hit_.rattle * weapon.rattle);
        const double aim = weapon.accuracy * (1 - 0.3 * victim->distanceTo(seen) / weapon.range) * coverAt(victim->at);
        return rollOf(clock, idAt<MonsterId>(seen.id)) <
                       walker.shooter.chance(clock.tick, aim, seen.health / walker.kind->health)
                   ? victim
                   : nullptr;
    }

    /// Says whether it hits.
    bool fires(PlainGun& tower, const State& clock) {
        const Sighting* seen = find(tower.target);
        const bool lost = tower.target != 0 && (seen == nullptr || !tower.sees(level_.map, *seen));
        if (lost || (clock.tick + tower.at.x + tower.at.y) % 6 == 0) {
            seen = tower.pick(level_.map, crowd);
            const int picked = seen != nullptr ? seen->id : 0;
            tower.misses = std::exchange(tower.target, picked) == picked ? tower.misses : 0;
        }
        if (seen == nullptr) {
            return false;
        }
        const TowerKind& kind = *tower.kind;
        const double wanted = turnBetween(tower.aim, bearingOf(tower.offsetOf(*seen)));
        const double turned = std::clamp(wanted, -kind.turn * degree / 60, kind.turn * degree / 60);
        tower.aim += turned;
        const double error = std::abs(wanted - turned) / degree;
        if (clock.tick < tower.readyAt || error > kind.arc) {
            return false;
        }
        tower.reload(hit_, clock.tick, kind.reload);
        if (Walker& walker = walkers_[seen->id - 1]; walker.kind->weapon) {
            walker.shooter.takeFire(clock.tick, hit_.rattle);
        }
        const double aim = (kind.accuracy + hit_.ranging * std::min(tower.misses, 4)) *
                           (1 - 0.3 * tower.distanceTo(*seen) / tower.range()) * (1 - 0.3 * error / kind.arc) *
                           (seen->flying ? 1 : coverAt(tileOf(seen->pose.position)));
        const bool hits = rollOf(clock, tower.at) < tower.chance(clock.tick, aim, tower.health / kind.health);
        tower.misses += hits ? 0 : 1;
        return hits;
    }

    const Level& level_;
    const HitTable& hit_;
    std::vector<Walker> walkers_; ///< By id.
};

Scene plainScene(Dice dice) {
    constexpr int size = 9;
    Scene scene(size);
    scene.level.lives = 1000;
    for (int count = dice.below(16); count > 0; --count) {
        scene[dice.tile(size)] = count % 2 == 0 ? Terrain::Rock : Terrain::Brush;
    }
    for (int kinds = 0; kinds < 3; ++kinds) {
        const MonsterKindId kind = scene.monster(25, dice.between(4, kinds == 0 ? 200 : 12));
        scene[kind].flying = dice.below(4) == 0;
        const PathId path = scene.path(dice.points(2 + kinds, size));
        scene.send(kind, path, 0, 1 + dice.below(45), 0.02);
    }
    for (int x = 1; x < size; x += 2) {
        const TowerKindId kind = scene.tower(dice.between(1, 6), 4, 0.15);
        scene[kind].accuracy = dice.between(0.5, 1.2);
        scene[kind].turn = dice.between(200, 2000);
        scene[kind].hurts = idAt<Hurts>(dice.below(5) % 3);
        scene[kind].effects = x == 3 ? Effects{Slow{dice.between(0.1, 0.6), 0.3}} : Effects{};
        scene[kind].targeting = idAt<ModeId>(scene.level.rules.modes.size());
        scene.level.rules.modes.push_back({"drawn", dice.weights()});
        scene.place(kind, {x, dice.below(size)}, x * 41);
    }
    return scene;
}

/// Adds pinning, wind-ups, ranging in, hills and ruins.
Scene plainFirefight(Dice dice) {
    Scene scene = plainScene(dice);
    scene.level.rules.hit = {.rattle = dice.between(0.03, 0.2),
                             .recover = dice.between(0.1, 0.6),
                             .pinned = dice.between(0.6, 0.95),
                             .pinnedReload = dice.between(1, 2),
                             .pinnedPace = dice.between(0.3, 1),
                             .ranging = dice.between(0, 0.2)};
    for (const double windUp : {0.0, 0.1, 0.4}) {
        const Weapon weapon{.range = dice.between(2, 5),
                            .damage = 1,
                            .reload = dice.between(0.3, 0.6),
                            .accuracy = dice.between(0.6, 1.3),
                            .windUp = windUp,
                            .rattle = dice.between(0.5, 2)};
        const MonsterKindId kind = scene.gunner(weapon, 60, dice.between(3, 8));
        const PathId path = scene.path(dice.points(3, 9));
        scene.send(kind, path, 0, 1 + dice.below(4), 0.2);
    }
    for (const Placed& placed : scene.level.placed) {
        scene[placed.tower].health = 500;
        scene[placed.at] = std::array{Terrain::Ground, Terrain::Hill, Terrain::Ruin}.at(dice.below(3));
    }
    return scene;
}

void compareWithPlain(Scene scene) {
    PlainGame plain(*scene.start().level);
    while (scene.state.tick < 60 || !plain.crowd.empty()) {
        scene.runTo(scene.state.tick + 1);
        plain.step(scene.state);
        RC_ASSERT(scene.state.kills == plain.kills && scene.state.leaks == plain.leaks);
        RC_ASSERT(std::ranges::equal(scene.state.towers, plain.towers, [&](const Tower& fast, const PlainGun& slow) {
            return static_cast<int>(fast.target) == slow.target && fast.readyAt == slow.readyAt &&
                   fast.health == slow.health &&
                   std::abs(turnBetween(bearingOf(aimOf(scene.state, fast)), slow.aim)) < 1e-6;
        }));
        RC_ASSERT(std::ranges::all_of(plain.crowd, [&](const Sighting& seen) {
            return scene.healthOf(seen.id) == seen.health &&
                   distance(scene.positionOf(seen.id), seen.pose.position) < 1e-6;
        }));
    }
}

RC_GTEST_PROP(WholeGames, MatchAPlainSimulation, ()) {
    compareWithPlain(plainScene(Dice(anySeed())));
}

RC_GTEST_PROP(WholeFirefights, MatchAPlainSimulation, ()) {
    compareWithPlain(plainFirefight(Dice(anySeed())));
}

} // namespace
} // namespace waymark::sim
