// What a game's events say of it: who got through and why, and where the damage fell. It needs no search.
#pragma once

#include "lab/coach/played.hpp"

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace waymark::lab {

/// The monsters of one kind and one wave that got through.
struct Breakthrough {
    std::int64_t wave = 0; ///< From 1; 0 for those sent into a sandbox before any wave.
    sim::MonsterKindId monster{};
    std::int64_t count = 0;
    std::int64_t lives = 0;
    sim::Tick firstAt = 0;
    Tile exit{};
    std::string why{};   ///< As of several: "only 1 of your 5 towers had them in range".
    std::string words{}; ///< The whole sentence.
};

struct TileDamage {
    Tile at;
    double done = 0;  ///< To monsters there, by shots, spells, poison and burns.
    double taken = 0; ///< By towers there.
};

struct Account {
    /// The costliest first; but in a lost game, those of the wave that decided it lead.
    std::vector<Breakthrough> breaches;
    std::vector<TileDamage> damage; ///< In reading order.
    std::vector<sim::Tick> waveStarts;
    std::vector<sim::Tower> towers; ///< All that ever stood, as each was last seen.
    std::string unspent;            ///< A sentence, if gold for a tower lay idle as the leading breach began.
};

/// Plays the game again. Gives nothing if it is stopped.
std::optional<Account> accountOf(const Played& game, const std::atomic<bool>* stop = nullptr);

} // namespace waymark::lab
