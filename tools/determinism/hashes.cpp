// Plays games that use every mechanic, and prints their hashes for tools/determinism/run to compare between builds.
#include "sim/maze_game.hpp"

#include <bit>
#include <cinttypes>
#include <cstdio>
#include <set>

namespace {

using namespace waymark::sim;

constexpr std::uint64_t melees = 12;
constexpr std::uint64_t firefights = 6;
constexpr std::uint64_t mazes = 4;
constexpr Tick ticksBetweenHashes = 200;

/// Threats and chances reach logs but not always the state, so they are compared too.
std::uint64_t folded(std::uint64_t hash, const Event& event) {
    return mix(mix(hash, indexOf(event.type)), std::bit_cast<std::uint64_t>(event.value + 0.0));
}

/// A firefight as a sandbox that is endless too, with a star upgrade, and waves that are called one after another.
melee::Game gameWithTerms() {
    melee::Game game = firefight::game(1);
    const Rules& rules = game.start.rules();
    Setup setup{.endless = true, .unlocked = {rules.monsters.back().name}, .sandbox = true};
    setup.perks.push_back({.name = "perk", .tower = rules.towers.front().name, .damage = 1.3, .range = 1.1});
    for (Tick tick = 0; tick < melee::length; tick += 50) {
        game.orders.push_back({tick, Spawn{idAt<MonsterKindId>(tick / 50 % rules.monsters.size()), 1.7}});
        game.orders.push_back({tick, Call{}});
    }
    game.start = newGame(game.start.level, setup);
    return game;
}

melee::Game gameOf(std::uint64_t seed) {
    if (seed <= melees) {
        return melee::game(seed);
    }
    if (seed <= melees + firefights) {
        return firefight::game(seed - melees);
    }
    return seed <= melees + firefights + mazes ? maze::game(seed) : gameWithTerms();
}

} // namespace

int main() {
    std::set<EventType> types;
    std::set<std::size_t> commands;
    for (std::uint64_t seed = 1; seed <= melees + firefights + mazes + 1; ++seed) {
        const melee::Game game = gameOf(seed);
        Match match(game.start, game.orders);
        std::uint64_t eventHash = 0;
        for (Tick tick = 0; tick <= melee::length; ++tick) {
            Events events;
            match.advance(events);
            for (const Event& event : events) {
                types.insert(event.type);
                eventHash = folded(eventHash, event);
            }
            if (tick % ticksBetweenHashes == 0) {
                std::printf("game %" PRIu64 " tick %" PRId64 " state %016" PRIx64 " events %016" PRIx64 "\n", seed,
                            tick, hashOf(match.state()), eventHash);
            }
        }
        for (const Order& order : match.done()) {
            commands.insert(order.command.index());
        }
    }
    if (types.size() <= indexOf(EventType::Breached) || commands.size() < std::variant_size_v<Command>) {
        std::fputs("error: some type of event or command never occurs in these games\n", stderr);
        return 1;
    }
}
