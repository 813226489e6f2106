// The logical state, field by field: what the hash covers and a save holds.
#pragma once

#include "sim/model/fields.hpp"
#include "sim/model/state.hpp"

namespace waymark::sim {

namespace bounds {
inline constexpr Range none{};
inline constexpr Range tick{longAgo, 1e15};
inline constexpr Range count{0, 1e15};
inline constexpr Range id{0, 4e9};
inline constexpr Range amount{0, 1e30};
inline constexpr Range place{-1e6, 1e6};
inline constexpr Range unit{-1.001, 1.001};
inline constexpr Range tile{0, 511};
inline constexpr Range speed{0, 2000};
inline constexpr Range velocity{-2001, 2001};
} // namespace bounds

template <>
struct Fields<Threat> {
    static void list(auto&& field) {
        for (const ThreatTerm& term : threatTerms) {
            field(term.name, term.member, Range{-weightLimit, weightLimit}, term.favours);
        }
    }
};

template <>
struct Fields<Setup> {
    static void list(auto&& field) {
        field("seed", &Setup::seed, Range{0, 18446744073709551615.0}, "What every roll is made from.");
        field("difficulty", &Setup::difficulty, bounds::none, "Scales the monsters' health.");
        field("endless", &Setup::endless, bounds::none, "Whether waves go on after the last.");
        field("health", &Setup::health, Range{0.01, 100}, since(2, "Multiplies the monsters' health."));
        field("challenge", &Setup::challenge, Range{0, 100}, since(2, "The name of one of the level's challenges."));
        field("upgrades", &Setup::perks, bounds::none, since(2, "The star upgrades in force."));
        field("unlocked", &Setup::unlocked, Range{0, 100}, since(2, "Towers and monsters that join an endless game."));
        field("spells", &Setup::spells, bounds::none, since(2, "Spells that join an endless game."));
        field("sandbox", &Setup::sandbox, bounds::none, since(2, "Gold is free, and monsters come on demand."));
    }
};

template <>
struct Fields<Nerve> {
    static void list(auto&& field) {
        field("shot_at", &Nerve::shotAt, bounds::tick, "When it was last shot at.");
        field("composure", &Nerve::composure, Range{0.5, 1}, "Its composure just after that.");
    }
};

template <>
struct Fields<Tally> {
    static void list(auto&& field) {
        field("shots", &Tally::shots, bounds::count, "Shots fired.");
        field("hits", &Tally::hits, bounds::count, "Those that rolled a hit.");
        field("kills", &Tally::kills, bounds::count, "Monsters finished.");
        field("damage", &Tally::damage, bounds::amount, "Health taken.");
    }
};

template <>
struct Fields<MonsterStatus> {
    static void list(auto&& field) {
        field("born_at", &MonsterStatus::bornAt, bounds::count, "When its abilities' clocks started.");
        field("strikes_at", &MonsterStatus::strikesAt, bounds::count, "When its wind-up ends, or 0.");
        field("barrier", &MonsterStatus::barrier, bounds::amount, "Damage that it takes before its health does.");
        field("unpaid", &MonsterStatus::unpaid, bounds::none, "Whether it pays no bounty.");
        field("bounty_scale", &MonsterStatus::bountyScale, Range{0, 100}, since(2, "Multiplies its bounty."));
    }
};

template <>
struct Fields<Stride> {
    static void list(auto&& field) {
        field("to", &Stride::to, bounds::tile, "The tile that it steps to.");
        field("heading", &Stride::heading, bounds::none, "Which way.");
        field("leg", &Stride::leg, Range{0, checkpointLimit}, "The checkpoints passed, with any on that tile.");
        field("steps", &Stride::steps, Range{0, 1e9}, "Its arc length there.");
        field("before", &Stride::before, bounds::none, "The heading of the step before.");
    }
};

template <>
struct Fields<Rubble> {
    static void list(auto&& field) { field("at", &Rubble::at, bounds::tile, "Its tile."); }
};

template <>
struct Fields<Monsters> {
    static void list(auto&& field) {
        field("id", &Monsters::id, bounds::id, "Counted from 1 in spawn order.");
        field("kind", &Monsters::kind, bounds::none, "Its kind.");
        field("path", &Monsters::path, bounds::none, "Its path.");
        field("health", &Monsters::health, bounds::amount, "Health left.");
        field("full_health", &Monsters::fullHealth, bounds::amount, "Health at birth.");
        field("pace", &Monsters::pace, bounds::speed, "Speed, less slows and holds.");
        field("base", &Monsters::base, Range{0, 1e9}, "A walker's arc length when its pace last changed.");
        field("since", &Monsters::since, bounds::tick, "The tick of that.");
        field("position", &Monsters::position, bounds::place, "Where one that steers is.");
        field("velocity", &Monsters::velocity, bounds::velocity, "Its velocity.");
        field("waypoint", &Monsters::waypoint, Range{0, 100'000}, "The token that it makes for.");
        field("hunted", &Monsters::hunted, bounds::count, "Ticks spent hunting.");
        field("held", &Monsters::held, bounds::count, "Ticks spent held up.");
        field("ready_at", &Monsters::readyAt, bounds::tick, "When it has reloaded.");
        field("nerve", &Monsters::nerve, bounds::none, "What being shot at has done.");
        field("firing", &Monsters::firing, Range{0, 1}, "1 while it has something to shoot at.");
        field("status", &Monsters::status, bounds::none, since(2, "Its wind-up, its barrier and its age."));
        field("stride", &Monsters::stride, bounds::none, since(2, "Its step on an open field."));
    }
};

template <>
struct Fields<Affliction> {
    static void list(auto&& field) {
        field("monster", &Affliction::monster, bounds::id, "Who suffers it.");
        field("ailment", &Affliction::ailment, bounds::none, "What it is.");
        field("amount", &Affliction::amount, bounds::amount, "Its strength.");
        field("until", &Affliction::until, bounds::tick, "The last tick on which it acts.");
        field("tower", &Affliction::tower, bounds::id, "The tower that laid it, or 0.");
    }
};

template <>
struct Fields<Tower> {
    static void list(auto&& field) {
        field("id", &Tower::id, bounds::id, "Counted from 1.");
        field("kind", &Tower::kind, bounds::none, "Its kind.");
        field("at", &Tower::at, bounds::tile, "Its tile.");
        field("aim", &Tower::aim, bounds::unit, "Where its turret points.");
        field("target", &Tower::target, bounds::id, "The monster that it aims at, or 0.");
        field("ready_at", &Tower::readyAt, bounds::tick, "When it has reloaded.");
        field("health", &Tower::health, bounds::amount, "Health left.");
        field("recovers_at", &Tower::recoversAt, bounds::tick, "When it comes back, while disabled.");
        field("nerve", &Tower::nerve, bounds::none, "What being shot at has done.");
        field("fire", &Tower::fire, bounds::none, "Its fire mode.");
        field("mode", &Tower::mode, bounds::none, "Its targeting mode, unless its weights are the player's.");
        field("weights", &Tower::weights, bounds::none, "The weight of each threat term.");
        field("paid", &Tower::paid, bounds::count, "Gold spent on building and upgrading it.");
        field("tally", &Tower::tally, bounds::none, "What it has done.");
        field("misses", &Tower::misses, Range{0, mostRangingMisses}, since(2, "Misses at its present target."));
        field("stunned_until", &Tower::stunnedUntil, bounds::count, since(2, "When its last stun ends."));
    }
};

template <>
struct Fields<Unit> {
    static void list(auto&& field) {
        field("position", &Unit::position, Range{-0.5, 511.5}, "Where he is.");
        field("facing", &Unit::facing, bounds::unit, "Where he looks.");
        field("route", &Unit::route, Range{-0.5, 511.5}, "The points still to reach.");
        field("health", &Unit::health, bounds::amount, "Health left.");
        field("returns_at", &Unit::returnsAt, bounds::tick, "When he comes back, while fallen.");
        field("ready_at", &Unit::readyAt, bounds::tick, "When he can strike again.");
        field("nerve", &Unit::nerve, bounds::none, "What being shot at has done.");
        field("target", &Unit::target, bounds::id, "The monster that he fights, or 0.");
        field("holding", &Unit::holding, bounds::id, "The monster that he holds up, or 0.");
        field("tally", &Unit::tally, bounds::none, "What he has done.");
        field("home", &Unit::home, bounds::id, since(2, "A soldier's barracks."));
        field("rank", &Unit::rank, Range{0, 255}, since(2, "Which of its soldiers he is."));
        field("kind", &Unit::kind, bounds::none, since(2, "A soldier's kind."));
        field("post", &Unit::post, bounds::tile, since(2, "The tile that he guards."));
        field("skill_ready_at", &Unit::skillReadyAt, bounds::tick, since(2, "When each skill earned is ready."));
    }
};

template <>
struct Fields<Shot> {
    static void list(auto&& field) {
        field("source", &Shot::source, bounds::none, "A tower, a unit or a spell.");
        field("tower", &Shot::tower, bounds::id, "The tower that fired it, or 0.");
        field("kind", &Shot::kind, bounds::none, "That tower's kind when it fired.");
        field("spell", &Shot::spell, bounds::none, "The spell, if it is one.");
        field("target", &Shot::target, bounds::id, "The monster that it is meant for, or 0.");
        field("position", &Shot::position, bounds::place, "Where it came from; for one that homes, where it is.");
        field("velocity", &Shot::velocity, bounds::velocity, "The velocity of one that homes.");
        field("goal", &Shot::goal, bounds::place, "Where its target was last.");
        field("fired_at", &Shot::firedAt, bounds::tick, "When it was fired.");
        field("lands_at", &Shot::landsAt, bounds::tick, "When it lands, at the latest.");
        field("skill", &Shot::skill, Range{0, 255}, since(2, "Which of a unit's skills it is, from 1."));
    }
};

template <>
struct Fields<BrushFire> {
    static void list(auto&& field) {
        field("at", &BrushFire::at, bounds::tile, "Its tile.");
        field("lit_at", &BrushFire::litAt, bounds::count, "When it caught fire.");
    }
};

template <>
struct Fields<Cloud> {
    static void list(auto&& field) {
        field("at", &Cloud::at, bounds::place, "Its centre.");
        field("radius", &Cloud::radius, ranges::reach, "Its radius.");
        field("until", &Cloud::until, bounds::count, "Its last tick.");
    }
};

template <>
struct Fields<Schedule> {
    static void list(auto&& field) {
        field("started", &Schedule::started, Range{0, 1e9}, "How many waves have started.");
        field("started_at", &Schedule::startedAt, bounds::tick, "When the latest did.");
        field("spawned", &Schedule::spawned, Range{0, 1e6}, "How many of each of its groups are out, until all are.");
        field("next_at", &Schedule::nextAt, bounds::tick, "When the next starts, once that is known.");
    }
};

template <>
struct Fields<State> {
    static void list(auto&& field) {
        field("setup", &State::setup, bounds::none, "What was chosen before the start.");
        field("tick", &State::tick, Range{-1, 1e12}, "The last tick run.");
        field("outcome", &State::outcome, bounds::none, "Running, won or lost.");
        field("gold", &State::gold, Range{0, 1e18}, "Gold in hand.");
        field("lives", &State::lives, Range{0, 1e9}, "Lives left.");
        field("kills", &State::kills, bounds::count, "Monsters killed.");
        field("leaks", &State::leaks, bounds::count, "Monsters that got out.");
        field("shots", &State::shots, bounds::count, "The towers' shots.");
        field("hits", &State::hits, bounds::count, "Those that rolled a hit.");
        field("monsters_spawned", &State::monstersSpawned, bounds::id, "The latest monster id.");
        field("towers_built", &State::towersBuilt, bounds::id, "The latest tower id.");
        field("marked", &State::marked, bounds::id, "The marked monster, or 0.");
        field("schedule", &State::schedule, bounds::none, "Where the waves stand.");
        field("monsters", &State::monsters, bounds::none, "The living monsters, an array for each field.");
        field("afflictions", &State::afflictions, bounds::none, "What is laid on the monsters for a time.");
        field("towers", &State::towers, bounds::none, "The towers, in order of id.");
        field("in_flight", &State::inFlight, bounds::none, "Hits and spells on their way.");
        field("units", &State::units, bounds::none, "The hero, where the level has one, and then the soldiers.");
        field("spell_ready_at", &State::spellReadyAt, bounds::tick, "When each spell can next be cast.");
        field("fires", &State::fires, bounds::none, since(2, "Brush that burns, or has burnt."));
        field("clouds", &State::clouds, bounds::none, since(2, "Smoke."));
        field("rubble", &State::rubble, bounds::none, since(2, "Sold towers that are still in the way."));
    }
};

} // namespace waymark::sim
