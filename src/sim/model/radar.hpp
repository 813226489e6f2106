// Roughly where things are and are going, by squares of the map, so that a search reads few and moves none.
#pragma once

#include "sim/model/fours.hpp"
#include "sim/model/geometry.hpp"
#include "sim/model/quantities.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace waymark::sim {

/// Something as it was on one tick. From there it is taken to go straight on, for up to 255 ticks.
struct Blip {
    // The bits of `traits`. The first two are those of Whereabouts.
    static constexpr std::int32_t walks = 1;
    static constexpr std::int32_t flies = 2;
    static constexpr std::int32_t mayFire = 4;
    static constexpr std::int32_t wanders = 8; ///< It may head anywhere, but is within Radar::wandering of its line.

    std::uint32_t place = 0; ///< A monster's slot, or a tower's place.
    std::int32_t traits = 0;
    Tick tick = 0;
    Vec2 position{};
    Vec2 heading{};
    double pace = 0;
    double left = 0; ///< Tiles to go.
};

/// Four blips, field by field, in two lines of the processor's cache. An empty one is near nothing.
struct alignas(64) Blips {
    static constexpr int tickBits = 8;
    static constexpr float farOff = 1e9;

    Floats x = fourOf(farOff);
    Floats y{};
    Floats headingX{};
    Floats headingY{};
    Floats stride{};
    Ints stamp{}; ///< The traits, above the low bits of the tick.
    Floats left{};
    Counts place{};

    Ints haveAny(std::int32_t traits) const { return (stamp & traits << tickBits) > 0; }
};

/// Four blips on the present tick, as from a point.
struct Echoes {
    Floats gone{}; ///< Tiles covered since each was filed.
    Floats x{};
    Floats y{};
    Floats square{}; ///< Of the distance.
    Floats blur{};   ///< More than its position can be out by.
    Ints near{};     ///< Whether it may be within the radius, and is of the traits wanted.
};

class Radar {
public:
    static constexpr double wandering = 0.05;
    /// Five times what single precision loses on the largest map.
    static constexpr double rounding = 5e-4;

    /// Forgets all, and cuts a map into squares that suit so many blips.
    void reset(int width, int height, std::size_t blips);
    std::size_t size() const { return size_; }
    bool isOutgrown() const { return size_ > room_; }
    std::size_t squares() const { return squares_.size(); }
    bool anyMayFire() const { return mayFire_ > 0; }

    /// Replaces any earlier blip of its place. Says for how many of the tiles `ahead` it holds.
    double file(const Blip& blip, double ahead = 0);
    void remove(std::uint32_t place);

    /// Calls visit(blips, echoes) for each four of which any may be within a radius. Only those with a bit of `traits`
    /// count as near.
    void scan(Tick now, Vec2 centre, double radius, std::int32_t traits, auto&& visit) const {
        const double reach = radius + wandering + rounding;
        const Floats x = fourOf(centre.x);
        const Floats y = fourOf(centre.y);
        const Floats most = fourOf(reach * reach);
        const auto lowTick = static_cast<std::int32_t>(now & tickMask);
        forEachSquareNear(centre, reach, [&](const Square& square) {
            for (const Blips& blips : square.blips) {
                Echoes echoes{.gone =
                                  blips.stride * __builtin_convertvector((lowTick - blips.stamp) & tickMask, Floats)};
                echoes.x = blips.x - x + blips.headingX * echoes.gone;
                echoes.y = blips.y - y + blips.headingY * echoes.gone;
                echoes.square = echoes.x * echoes.x + echoes.y * echoes.y;
                if (const Ints near = echoes.square <= most; bitsOf(near) != 0) {
                    echoes.near = near & blips.haveAny(traits);
                    echoes.blur = fourOf(rounding) + only(blips.haveAny(Blip::wanders), fourOf(wandering));
                    visit(blips, echoes);
                }
            }
        });
    }

private:
    /// How far a blip may go out of its square.
    static constexpr double overhang = 0.05;
    static constexpr std::int32_t tickMask = (1 << Blips::tickBits) - 1;
    static constexpr std::uint32_t nowhere = ~0U;

    struct Square {
        std::vector<Blips> blips;
        std::uint32_t count = 0;
        // A box round all that it has held since it was last empty: mostly a piece of road.
        Vec2 least{Blips::farOff, Blips::farOff};
        Vec2 most{-Blips::farOff, -Blips::farOff};
    };
    struct Entry {
        std::uint32_t square = nowhere;
        std::uint32_t number = 0;
    };

    /// Those at the map's edges go on for ever.
    Tile squareOf(Vec2 point) const {
        return {static_cast<int>(std::min(std::max(point.x * perTile_, 0.0), columns_ - 1.0)),
                static_cast<int>(std::min(std::max(point.y * perTile_, 0.0), rows_ - 1.0))};
    }

    void forEachSquareNear(Vec2 centre, double radius, auto&& visit) const {
        if (columns_ == 1 && rows_ == 1) {
            visit(squares_.front());
            return;
        }
        const Tile first = squareOf(centre - Vec2{radius + overhang, radius + overhang});
        const Tile last = squareOf(centre + Vec2{radius + overhang, radius + overhang});
        for (int row = first.y; row <= last.y; ++row) {
            for (const Square& square : std::span(squares_).subspan(row * columns_ + first.x, last.x - first.x + 1)) {
                const Vec2 nearest{std::min(std::max(centre.x, square.least.x), square.most.x),
                                   std::min(std::max(centre.y, square.least.y), square.most.y)};
                if (within(centre, nearest, radius)) {
                    visit(square);
                }
            }
        }
    }

    static void empty(Square& square);

    std::vector<Square> squares_{1};
    std::vector<Entry> entries_; ///< By place.
    int columns_ = 1;
    int rows_ = 1;
    double side_ = 1;
    double perTile_ = 1;
    std::size_t size_ = 0;
    std::size_t room_ = 0;
    int mayFire_ = 0; ///< How many have that trait.
};

} // namespace waymark::sim
