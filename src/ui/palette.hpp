// The game's colours. The sprites are shaded from the same ramps.
#pragma once

#include "ui/draw_list.hpp"

namespace waymark::ui {

struct Ramp {
    Colour shade;
    Colour base;
    Colour light;
};

/// The colour `share` of the way from one to another.
constexpr Colour mix(Colour from, Colour to, float share) {
    const auto channel = [share](float a, float b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

namespace palette {

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour ink = rgb(0x2b2033);
inline constexpr Colour plum = rgb(0x3d3150);
inline constexpr Colour brass = rgb(0xc99359);
inline constexpr Colour parchment = rgb(0xf0dfb4);
inline constexpr Colour cream = rgb(0xfff6dc);
inline constexpr Colour good = rgb(0x7fdc6a);
inline constexpr Colour bad = rgb(0xf0564a);

inline constexpr Ramp grass{rgb(0x4f8a4b), rgb(0x6fa653), rgb(0x8dbd5e)};
inline constexpr Ramp road{rgb(0xb08a5a), rgb(0xdcbc82), rgb(0xecd5a0)};
inline constexpr Ramp water{rgb(0x2f7fa3), rgb(0x4aa8c0), rgb(0xbfe9e4)};
inline constexpr Ramp leaf{rgb(0x27594a), rgb(0x3a7a4f), rgb(0x5fa058)};
inline constexpr Ramp stone{rgb(0x6b6785), rgb(0x9a98ad), rgb(0xcfcbd0)};
inline constexpr Ramp wood{rgb(0x6b4034), rgb(0x9c6440), rgb(0xc99359)};
inline constexpr Ramp player{rgb(0x2c4a94), rgb(0x3f74d1), rgb(0x7fb2f0)};
inline constexpr Ramp enemy{rgb(0x92294a), rgb(0xd9483f), rgb(0xf58a5b)};
inline constexpr Ramp magic{rgb(0x54307f), rgb(0x8a4fbf), rgb(0xc08be6)};
inline constexpr Ramp gold{rgb(0xc07a26), rgb(0xf2b63c), rgb(0xffe58a)};

} // namespace palette
} // namespace waymark::ui
