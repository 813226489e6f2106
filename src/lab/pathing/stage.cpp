#include "lab/pathing/stage.hpp"

#include "lab/pathing/conduct.hpp"
#include "lab/pathing/ruler.hpp"
#include "lab/whereabouts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shooting.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/trace.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <concepts>
#include <limits>
#include <map>
#include <utility>
#include <variant>

namespace waymark::lab {
namespace {

using namespace sim;

constexpr auto firstMonster = MonsterId{1};
constexpr double boundless = 1e30;

template <class... Abilities>
void strip(MonsterKind& kind) {
    std::erase_if(kind.effects,
                  [](const Effect& effect) { return (std::holds_alternative<Abilities>(effect) || ...); });
}

/// Makes a kind move as a trip says, which may be as a baseline remembers it. It keeps its other abilities.
void reshape(MonsterKind& kind, const Course& course, const Habits& habits, const Trip& trip) {
    kind.speed = course.speed;
    kind.movement = course.steers ? Movement::Steer : Movement::Walk;
    kind.acceleration = course.acceleration;
    kind.friction = course.friction;
    kind.hunts = trip.quarry ? trip.quarry->radius : 0;
    kind.channels = kind.channels || (trip.pin && !kind.weapon);
    strip<Blink, Burrow, Sap, Unseen>(kind);
    if (habits.blink) {
        kind.effects.insert(kind.effects.begin(), Blink{habits.blink->tiles, habits.blink->every, habits.blink->limit});
    }
    if (habits.burrow) {
        kind.effects.emplace_back(Burrow{habits.burrow->every, habits.burrow->duration});
    }
    if (habits.saps > 0) {
        kind.effects.emplace_back(Sap{.range = habits.saps});
    }
    if (habits.windUp) {
        const auto [range, reload, seconds] = *habits.windUp;
        kind.weapon = {.range = range, .reload = reload, .windUp = seconds, .siege = true};
    } else if (kind.weapon) {
        kind.weapon->windUp = 0;
    }
}

/// Only the kinds that can appear, since a level may have 100,000: first those given, and then all that they bring.
std::vector<MonsterKind> kindsFrom(const Rules& rules, std::vector<MonsterKindId> wanted) {
    std::map<MonsterKindId, MonsterKindId> renumbered;
    const auto renumber = [&](MonsterKindId& id) {
        const auto [entry, isNew] = renumbered.try_emplace(id, idAt<MonsterKindId>(wanted.size()));
        if (isNew) {
            wanted.push_back(id);
        }
        id = entry->second;
    };
    const auto renumberIn = [&]<class Ability>(Ability& ability) {
        Ability::list([&](auto /*key*/, auto member, auto... /*rest*/) {
            if constexpr (std::is_same_v<decltype(member), MonsterKindId Ability::*>) {
                renumber(ability.*member);
            }
        });
    };
    std::vector<MonsterKind> kinds;
    while (kinds.size() < wanted.size()) {
        for (Effect& effect : kinds.emplace_back(rules[wanted[kinds.size()]]).effects) {
            std::visit(renumberIn, effect);
        }
    }
    return kinds;
}

/// The traveller comes first. A drummer comes last, where the feed finds it.
Rules castMonsters(const Rules& whole, MonsterKindId traveller, const Trip& trip) {
    Rules rules{.monsters =
                    kindsFrom(whole, trip.change ? std::vector{traveller, trip.change->into} : std::vector{traveller}),
                .modes = {TargetingMode{}},
                .hit = whole.hit};
    for (MonsterKind& kind : rules.monsters) {
        strip<Phase, Drum>(kind); // These act only on the trips that are about them.
    }
    reshape(rules.monsters.front(), trip.course, trip.habits, trip);
    if (trip.change) {
        MonsterKind form = rules.monsters[1];
        reshape(form, trip.change->course, trip.change->habits, trip);
        // Last, so that its other abilities act on the tick of the change too.
        rules.monsters.front().effects.emplace_back(Phase{idAt<MonsterKindId>(rules.monsters.size()), 0.5});
        rules.monsters.push_back(std::move(form));
    }
    if (trip.drum) {
        constexpr double everywhere = 1000;
        MonsterKind& drummer = rules.monsters.emplace_back();
        drummer.speed = 0;
        drummer.effects = {Drum{trip.drum->amount, everywhere},
                           Immune{Hindrance::Hold}}; // He must not distract a soldier.
    }
    return rules;
}

template <class Kind>
Kind harmless() {
    Kind kind;
    kind.health = boundless;
    kind.hurts = Hurts::Nothing;
    return kind;
}

void placeTower(sim::Level& stage, Tile at, Effects effects) {
    stage.placed.push_back({idAt<TowerKindId>(stage.rules.towers.size()), at});
    stage.rules.towers.emplace_back(harmless<TowerKind>()).effects = std::move(effects);
}

State stagedGame(const sim::Level& level, MonsterKindId kindId, const Trip& trip) {
    // Open ground, so that no rock hides a tower; and just enough of it, since a path may leave the map.
    const Tile corner = trip.tower.value_or(Tile{});
    Map map{corner.x + 2, corner.y + 2, {}};
    map.tiles.resize(static_cast<std::size_t>(map.width) * map.height);
    sim::Level stage =
        aloneOn({.map = map, .paths = {Path("", trip.course.tokens)}, .rules = castMonsters(level.rules, kindId, trip)},
                {}, {});
    if (trip.pin) {
        HitTable& hit = stage.rules.hit;
        hit.rattle = 1;
        hit.pinned = trip.pin->below;
        hit.recover = trip.pin->recover;
        hit.pinnedPace = trip.pin->pace;
    }
    if (trip.quarry) {
        stage.hero.emplace(harmless<HeroPost>()).hold = 0;
    }
    if (trip.tower) {
        placeTower(stage, *trip.tower, {});
    }
    if (trip.hold) {
        placeTower(stage, {corner.x + 1, corner.y + 1}, {Garrison{idAt<UnitKindId>(stage.rules.units.size()), 1}});
        stage.rules.units.emplace_back(harmless<UnitKind>()).hold = trip.hold->seconds;
    }
    State state = newGame(std::make_shared<const sim::Level>(std::move(stage)));
    if (trip.quarry) {
        heroOf(state)->position = trip.quarry->at;
    }
    if (trip.hold) {
        state.units.back().position = trip.hold->at;
        state.units.back().route.clear();
        // His barracks lies in ruins, so that nothing makes for it.
        state.towers.back().health = 0;
        state.towers.back().recoversAt = std::numeric_limits<Tick>::max();
    }
    return state;
}

void stepOnce(State& state) {
    Events events;
    step(state, events);
}

void removeAllBut(State& state, MonsterId one, MonsterId another = MonsterId::None) {
    forEachMonster(state, [&](Slot slot) {
        if (state.monsters.id[slot] != one && state.monsters.id[slot] != another) {
            removeMonster(state, slot);
        }
    });
}

Observation observationOf(const State& state, MonsterId id) {
    const Slot slot = lastSlotOf(state, id);
    if (slot == noSlot) {
        constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();
        return {.position = {nowhere, nowhere}, .out = true};
    }
    const Pose pose = poseOf(state, slot);
    return {pose.position, degreesOf(pose.heading), waypointOf(state, slot), !isAlive(state, slot),
            has(whereaboutsOf(state, slot), Whereabouts::Buried)};
}

/// Starts with the tick that its state has just run. Once the monster is out, it gives that tick again.
class StagedFeed {
public:
    StagedFeed(State state, MonsterId id, Trip trip) : state_(std::move(state)), id_(id), trip_(std::move(trip)) {}

    Observation operator()() {
        const Observation seen = observationOf(state_, id_);
        if (!*seen.out) {
            trouble(slotOf(state_, id_));
            removeAllBut(state_, id_, drummer_);
            stepOnce(state_);
        }
        return seen;
    }

private:
    void trouble(Slot slot) {
        for (const Slowing& slow : trip_.slows) {
            if (slow.after == state_.tick) {
                afflict(state_, slot, Ailment::Slow, slow.amount, toSeconds(slow.ticks));
            }
        }
        if (trip_.pin && trip_.pin->after == state_.tick) {
            shootAt(state_, slot, Attack{});
        }
        if (trip_.change && trip_.change->after == state_.tick) {
            lowerHealth(state_, slot, state_.monsters.health[slot] / 4);
        }
        if (trip_.drum && trip_.drum->from == state_.tick) {
            const Slot drummer = spawnMonster(state_, idAt<MonsterKindId>(state_.rules().monsters.size() - 1), {}, 1);
            drummer_ = state_.monsters.id[drummer];
        } else if (trip_.drum && trip_.drum->to == state_.tick) {
            drummer_ = MonsterId::None;
        }
    }

    State state_;
    MonsterId id_;
    Trip trip_;
    MonsterId drummer_ = MonsterId::None;
};

/// A parent that is about to bear young, on its plain trip.
class Litter {
public:
    Litter(const sim::Level& level, Pairing parent, Tick birth)
        : level_(level), parent_(parent), state_(stagedGame(level, parent.monster, plainTrip(level, parent))) {
        while (state_.tick + 1 < birth) {
            stepOnce(state_);
            removeAllBut(state_, firstMonster);
        }
        compact(state_);
        earlier_ = state_.monstersSpawned;
    }

    void kill() {
        if (const Slot slot = slotOf(state_, firstMonster); slot != noSlot) {
            wound(state_, slot, boundless, nullptr);
        }
    }

    void bear() { stepOnce(state_); }

    /// `number` counts from 1 in order of birth.
    Young young(MonsterKindId kind, int number) const {
        constexpr double spacing = 0.25; // Between the walkers of one litter.
        Trip trip = plainTrip(level_, {parent_.path, kind});
        const std::vector<Vec2>& tokens = trip.course.tokens;
        const Observation parent = observationOf(state_, firstMonster);
        const std::size_t leg = std::max<std::size_t>(parent.waypoint.value_or(1), 1);
        const double place = Ruler(tokens).lengthTo(leg - 1) +
                             gapBetween(tokens[leg - 1], nearestBetween(tokens[leg - 1], tokens[leg], parent.position));
        trip.birth = {state_.tick, std::max(place - spacing * (number - 1), 0.0), parent.position, leg};
        return {kind, trip, StagedFeed(state_, idAt<MonsterId>(earlier_ + number), trip)};
    }

private:
    const sim::Level& level_;
    Pairing parent_;
    State state_;
    std::size_t earlier_ = 0;
};

template <class Ability>
std::vector<Ability> allOf(const MonsterKind& kind) {
    std::vector<Ability> found;
    forEachEffect(kind.effects, [&](const std::same_as<Ability> auto& ability) { found.push_back(ability); });
    return found;
}

} // namespace

Feed stagedFeed(const sim::Level& level, MonsterKindId kind, const Trip& trip) {
    State state = stagedGame(level, kind, trip);
    stepOnce(state);
    return StagedFeed(std::move(state), firstMonster, trip);
}

std::vector<Young> stagedYoung(const sim::Level& level, Pairing parent, Tick death) {
    std::vector<Young> young;
    if (const std::vector<Split> splits = allOf<Split>(level.rules[parent.monster]); !splits.empty()) {
        Litter litter(level, parent, death);
        litter.kill();
        litter.bear();
        int born = 0;
        for (const Split& split : splits) {
            born += split.count;
            young.push_back(litter.young(split.into, born));
        }
    }
    return young;
}

std::vector<Young> stagedSummons(const sim::Level& level, Pairing parent, Tick out) {
    const MonsterKind& kind = level.rules[parent.monster];
    const std::vector<Summon> summons = allOf<Summon>(kind);
    std::vector<Young> young;
    for (auto summon = summons.begin(); summon != summons.end(); ++summon) {
        const Tick tick = periodOf(summon->every);
        if (tick >= out || isUndergroundAt(habitsOf(kind), tick)) {
            continue;
        }
        int born = 0;
        for (auto other = summons.begin(); other <= summon; ++other) {
            born += isChanceAt(tick, other->every, other->limit) ? other->count : 0;
        }
        Litter litter(level, parent, tick);
        litter.bear();
        young.push_back(litter.young(summon->monster, born));
    }
    return young;
}

} // namespace waymark::lab
