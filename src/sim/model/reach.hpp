// Who can see and hurt whom. Every test of that, for any shot, burst, leap or hold, is one of these two.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace waymark::sim {

enum class Hurts : std::uint8_t { Both, Ground, Air, Nothing };

/// A bit for each thing that an attacker must get past to reach a monster. Any mix of them is a value.
enum class Whereabouts : std::uint8_t { Ground = 1, Air = 2, Unseen = 4, Buried = 8 };

constexpr Whereabouts operator|(Whereabouts a, Whereabouts b) {
    return Whereabouts{static_cast<std::uint8_t>(static_cast<unsigned>(a) | static_cast<unsigned>(b))};
}

constexpr bool has(Whereabouts all, Whereabouts bit) {
    return (static_cast<unsigned>(all) & static_cast<unsigned>(bit)) != 0;
}

constexpr Whereabouts inTheOpen(bool flying) {
    return flying ? Whereabouts::Air : Whereabouts::Ground;
}

/// The bits that an attack gets past when it is aimed.
constexpr Whereabouts reachOf(Hurts hurts) {
    using enum Whereabouts;
    constexpr std::array<Whereabouts, 4> ofEach{Ground | Air, Ground, Air, Whereabouts{}};
    return ofEach[static_cast<std::size_t>(hurts)];
}

/// Whether it can be aimed at, leapt to or held.
constexpr bool canSee(Hurts hurts, Whereabouts monster) {
    return (monster | reachOf(hurts)) == reachOf(hurts);
}

/// Whether a burst that covers it strikes it. That finds the unseen too, but not the buried.
constexpr bool canHurt(Hurts hurts, Whereabouts monster) {
    return (monster | reachOf(hurts) | Whereabouts::Unseen) == (reachOf(hurts) | Whereabouts::Unseen);
}

/// For a kind of monster, while it is in the open.
constexpr bool canHurt(Hurts hurts, bool flying) {
    return canHurt(hurts, inTheOpen(flying));
}

} // namespace waymark::sim
