// The plain fields of a level. Its map, paths and lists have readers of their own.
#pragma once

#include "io/level/formations.hpp"
#include "io/level/lanes.hpp"
#include "io/rules/rule_fields.hpp"

namespace waymark::io {

inline constexpr std::size_t sideLimit = 512;
inline constexpr std::size_t pathLimit = 256;
inline constexpr std::size_t tokenLimit = 100'000;
inline constexpr std::size_t junctionLimit = 1000;
inline constexpr std::size_t waveLimit = 1000;
inline constexpr std::int64_t monsterLimit = 1'000'000;

namespace allowed {

inline constexpr sim::Range lives{1, 1e9};
inline constexpr sim::Range groupSize{1, monsterLimit};
inline constexpr sim::Range healthScale{1e-6, 1e6};
inline constexpr sim::Range bountyScale{0, 100};

} // namespace allowed

/// A group as a file gives it, before `after` is added into its delay.
struct GroupEntry : sim::Group {
    bool after = false;
    Formation formation = Formation::Stagger;
};

} // namespace waymark::io

namespace waymark::sim {

template <>
struct Fields<Par> {
    static constexpr auto required = io::wordList("lives", "gold");
    static void list(auto&& field) {
        field("lives", &Par::lives, allowed::lives, "The lives to keep.");
        field("gold", &Par::gold, allowed::amount, "The most gold to spend.");
    }
};

template <>
struct Fields<Challenge> {
    static constexpr auto required = io::wordList("name");
    static void list(auto&& field) {
        field("name", &Challenge::name, WordRange{{0, 40}}, "What plans and --challenge call it.");
        field("title", &Challenge::title, Range{0, 100}, "The name that the player reads; by default, its name.");
        field("ban", &Challenge::ban, allowed::none, "Towers, or upgrades, that cannot be bought.");
        field("spells", &Challenge::spells, allowed::none, "With false, there are no spells.");
        field("lives", &Challenge::lives, allowed::amount, "Lives at the start; with 0, the level's.");
        field("purse", &Challenge::purse, allowed::amount,
              "Gold at the start, after which nothing pays; with 0, gold is as in the level.");
        field("plots", &Challenge::plots, Range{0, 1000}, "The most towers that may stand, walls aside; 0 for any.");
    }
};

template <>
struct Fields<Level> {
    static void list(auto&& field) {
        field("name", &Level::name, allowed::none, "The title that the player reads; by default, the file's name.");
        field("description", &Level::description, allowed::none, "A line about the level.");
        field("epilogue", &Level::epilogue, Range{0, 400}, since(2, "What the player reads after a win."));
        field("author", &Level::author, allowed::none, "Who made it.");
        field("region", &Level::region, allowed::none, "The look of the terrain.");
        field("landmark", &Level::landmark, allowed::none, since(2, "What is drawn as the map's landmark."));
        field("code", &Level::code, Range{0, 64}, since(2, "The skirmish code that it was generated from."));
        field("par", &Level::par, allowed::none, since(2, "The result to match on normal."));
        field("background", &Level::background, io::pngFile, since(2, "A PNG file, painted over the map's ground."));
        field("music", &Level::music, io::oggFile, since(2, "An Ogg file, played in a loop."));
        field("routing", &Level::routing, allowed::none,
              since(2, "With open, walkers cross any open tile, and towers make the path."));
        field("gold", &Level::gold, allowed::amount, "Gold at the start.");
        field("lives", &Level::lives, allowed::lives, "Lives at the start.");
        field("max_tier", &Level::maxTier, Range{1, 100}, "The highest tier that a tower may be upgraded to.");
    }
};

template <>
struct Fields<Wave> {
    static void list(auto&& field) {
        field("delay", &Wave::delay, allowed::seconds,
              "Seconds after the last spawn of the wave before. For the first wave the default is 0.");
        field("when_clear", &Wave::whenClear, allowed::none, "Counts the delay from when the last monster is gone.");
        field("message", &Wave::message, allowed::none, "Shown before the wave.");
        field("gold", &Wave::gold, allowed::amount, since(2, "Gold that the player gets as the wave starts."));
    }
};

template <>
struct Fields<io::GroupEntry> {
    static constexpr auto required = io::wordList("monster");
    static void list(auto&& field) {
        field("monster", &io::GroupEntry::monster, allowed::none, "The kind of monster.");
        field("count", &io::GroupEntry::count, allowed::groupSize, "How many.");
        field("interval", &io::GroupEntry::interval, allowed::seconds, "Seconds between spawns.");
        field("delay", &io::GroupEntry::delay, allowed::seconds,
              "Seconds from the start of the wave to the first spawn.");
        field("after", &io::GroupEntry::after, allowed::none,
              "Counts the delay from one interval after the last spawn of the group before.");
        field("health_scale", &io::GroupEntry::healthScale, allowed::healthScale, "Multiplies their health.");
        field("bounty_scale", &io::GroupEntry::bountyScale, allowed::bountyScale,
              since(2, "Multiplies their bounty, and that of their young."));
        field("formation", &io::GroupEntry::formation, allowed::none,
              since(2, "How they share the lanes of a wide road."));
    }
};

template <>
struct Fields<io::RoadShape> {
    static constexpr int format = 2;
    static void list(auto&& field) {
        field("width", &io::RoadShape::width, Range{1, io::laneLimit}, "In tiles. It has a lane for each, rounded up.");
        field("bend", &io::RoadShape::bend, Range{0, 64}, "The radius in tiles to which its corners are rounded.");
    }
};

template <>
struct Fields<Placed> {
    static constexpr auto required = io::wordList("tower", "at");
    static void list(auto&& field) {
        field("tower", &Placed::tower, allowed::none, "The kind of tower.");
        field("at", &Placed::at, allowed::place, "Its tile.");
        field("aim", &Placed::aim, Range{-360, 360}, "Degrees that it faces at first: 0 is right, 90 is down.");
    }
};

} // namespace waymark::sim
