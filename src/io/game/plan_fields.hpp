// The fields of commands and results, and how a list of orders is read and written.
#pragma once

#include "io/decoder.hpp"
#include "io/game/plan_file.hpp"
#include "io/rules/rule_fields.hpp"

namespace waymark::io {

inline constexpr sim::Range tickBounds{0, 1e15};

/// Takes the fields of a setup for this level.
sim::Setup readSetup(Reader& reader, Members& members, const sim::Level& level);

/// In tick order, and within a tick in file order.
std::vector<sim::Order> readOrders(Decoder& decoder, const Value& list);
std::string ordersText(std::span<const sim::Order> orders, const sim::Level& level);

std::string hashText(std::uint64_t hash);

} // namespace waymark::io

namespace waymark::sim {

template <>
struct Fields<Build> {
    static constexpr auto required = io::wordList("tower", "at");
    static void list(auto&& field) {
        field("tower", &Build::tower, allowed::none, "The kind to build.");
        field("at", &Build::at, allowed::place, "Where.");
    }
};

template <>
struct Fields<Upgrade> {
    static constexpr auto required = io::wordList("at");
    static void list(auto&& field) {
        field("at", &Upgrade::at, allowed::place, "The tower's tile.");
        field("to", &Upgrade::to, allowed::none, "What it becomes; needed at a fork.");
    }
};

template <>
struct Fields<Sell> {
    static constexpr auto required = io::wordList("at");
    static void list(auto&& field) { field("at", &Sell::at, allowed::place, "The tower's tile."); }
};

template <>
struct Fields<Target> {
    static constexpr auto required = io::wordList("at", "mode");
    static void list(auto&& field) {
        field("at", &Target::at, allowed::place, "The tower's tile.");
        field("mode", &Target::mode, allowed::none, "The targeting mode.");
    }
};

template <>
struct Fields<TargetAll> {
    static constexpr auto required = io::wordList("tower", "mode");
    static void list(auto&& field) {
        field("tower", &TargetAll::tower, allowed::none, "Any kind of the family.");
        field("mode", &TargetAll::mode, allowed::none, "The targeting mode.");
    }
};

template <>
struct Fields<Weigh> {
    static constexpr auto required = io::wordList("at", "weights");
    static void list(auto&& field) {
        field("at", &Weigh::at, allowed::place, "The tower's tile.");
        field("weights", &Weigh::weights, allowed::none, "Its own weights; those omitted are 0.");
    }
};

template <>
struct Fields<Fire> {
    static constexpr auto required = io::wordList("at", "mode");
    static void list(auto&& field) {
        field("at", &Fire::at, allowed::place, "The tower's tile.");
        field("mode", &Fire::mode, allowed::none, "The fire mode.");
    }
};

template <>
struct Fields<Repair> {
    static void list(auto&& field) {
        field("at", &Repair::at, allowed::place, "The tower's tile; without one, every damaged tower.");
    }
};

template <>
struct Fields<Call> {
    static void list(auto&& /*field*/) {}
};

template <>
struct Fields<Mark> {
    static void list(auto&& field) {
        field("monster", &Mark::monster, allowed::none, "Its id; without one, or with 0, the mark is taken away.");
    }
};

template <>
struct Fields<Send> {
    static constexpr auto required = io::wordList("at");
    static void list(auto&& field) { field("at", &Send::at, allowed::place, "Where the hero goes."); }
};

template <>
struct Fields<Cast> {
    static constexpr auto required = io::wordList("spell", "at");
    static void list(auto&& field) {
        field("spell", &Cast::spell, allowed::none, "The spell.");
        field("at", &Cast::at, allowed::place, "The point that it strikes.");
    }
};

template <>
struct Fields<Rally> {
    static constexpr int format = 2;
    static constexpr auto required = io::wordList("at", "to");
    static void list(auto&& field) {
        field("at", &Rally::at, allowed::place, "The tower's tile.");
        field("to", &Rally::to, allowed::place, "Where its soldiers go.");
    }
};

template <>
struct Fields<Spawn> {
    static constexpr int format = 2;
    static constexpr auto required = io::wordList("monster");
    static void list(auto&& field) {
        field("monster", &Spawn::monster, allowed::none, "Its kind.");
        field("health_scale", &Spawn::healthScale, Range{0.01, 1000}, since(2, "Multiplies its health."));
    }
};

template <>
struct Fields<io::Result> {
    static void list(auto&& field) {
        field("outcome", &io::Result::outcome, allowed::none, "How the game stands.");
        field("ticks", &io::Result::ticks, Range{-1, 1e15}, "The last tick run.");
        field("lives", &io::Result::lives, allowed::amount, "Lives left.");
        field("gold", &io::Result::gold, Range{0, 1e18}, "Gold left.");
        field("kills", &io::Result::kills, Range{0, 9e15}, "Monsters killed.");
        field("leaks", &io::Result::leaks, Range{0, 9e15}, "Monsters that got out.");
        field("shots", &io::Result::shots, Range{0, 9e15}, "The towers' shots.");
        field("hits", &io::Result::hits, Range{0, 9e15}, "Those that rolled a hit.");
        field("refused", &io::Result::refused, Range{0, 9e15}, "Commands refused.");
        field("hash", &io::Result::hash, allowed::none, "The hash of the whole state.");
    }
};

} // namespace waymark::sim
