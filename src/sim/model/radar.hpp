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

/// What is known of all the blips of one square, as from a point.
struct Survey {
    std::uint32_t square = 0;
    float gap = 0;       ///< None is nearer than this, less Radar::wandering and rounding,
    float leastLeft = 0; ///< or has fewer tiles to go.
    bool anyMayFire = false;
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

    /// Replaces any earlier blip of its place. Says for how many of the tiles `ahead` it holds.
    double file(const Blip& blip, double ahead = 0);
    void remove(std::uint32_t place);

    /// Looks at blips from a point. Only those with a bit of `traits` count as near.
    class Beam {
    public:
        Beam(Tick now, Vec2 centre, double radius, std::int32_t traits)
            : x_(fourOf(centre.x)), y_(fourOf(centre.y)), most_(fourOf(reachOf(radius) * reachOf(radius))),
              lowTick_(static_cast<std::int32_t>(now & tickMask)), traits_(traits) {}

        /// Calls visit(blips, echoes) for each four of which any may be within the radius.
        void sweep(std::span<const Blips> all, auto&& visit) const {
            for (const Blips& blips : all) {
                Echoes echoes{.gone =
                                  blips.stride * __builtin_convertvector((lowTick_ - blips.stamp) & tickMask, Floats)};
                echoes.x = blips.x - x_ + blips.headingX * echoes.gone;
                echoes.y = blips.y - y_ + blips.headingY * echoes.gone;
                echoes.square = echoes.x * echoes.x + echoes.y * echoes.y;
                if (const Ints near = echoes.square <= most_; bitsOf(near) != 0) {
                    echoes.near = near & blips.haveAny(traits_);
                    echoes.blur = fourOf(rounding) + only(blips.haveAny(Blip::wanders), fourOf(wandering));
                    visit(blips, echoes);
                }
            }
        }

    private:
        Floats x_;
        Floats y_;
        Floats most_;
        std::int32_t lowTick_;
        std::int32_t traits_;
    };

    /// Sweeps every square that may hold any within a radius.
    void scan(Tick now, Vec2 centre, double radius, std::int32_t traits, auto&& visit) const {
        const Beam beam(now, centre, radius, traits);
        forEachSquareNear(centre, reachOf(radius),
                          [&](const Square& square, float) { beam.sweep(square.blips, visit); });
    }

    /// Calls visit(survey) for each of those squares. That holds for as long as `edition` stays the same.
    void survey(Vec2 centre, double radius, auto&& visit) const {
        forEachSquareNear(centre, reachOf(radius), [&](const Square& square, float gapSquare) {
            visit(Survey{static_cast<std::uint32_t>(&square - squares_.data()), std::sqrt(gapSquare), square.leastLeft,
                         square.anyMayFire});
        });
    }
    std::uint32_t edition() const { return edition_; }
    std::span<const Blips> blipsIn(std::uint32_t square) const { return squares_[square].blips; }

private:
    /// How far a blip may go out of its square.
    static constexpr double overhang = 0.05;
    static constexpr std::int32_t tickMask = (1 << Blips::tickBits) - 1;
    static constexpr std::uint32_t nowhere = ~0U;

    struct Square {
        std::vector<Blips> blips;
        std::uint32_t count = 0;
        // The rest cover all that it has ever held, which is mostly a piece of road, so they soon stop changing.
        bool anyMayFire = false;
        Floats box = fourOf(Blips::farOff); ///< The least of x, y, -x and -y.
        float leastLeft = Blips::farOff;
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

    static Floats sidesOf(Vec2 point) {
        return Floats{single(point.x), single(point.y), single(-point.x), single(-point.y)};
    }

    static constexpr double reachOf(double radius) { return radius + wandering + rounding; }

    /// Calls visit(square, square of the gap to its box).
    void forEachSquareNear(Vec2 centre, double radius, auto&& visit) const {
        if (squares_.size() == 1) {
            visit(squares_.front(), 0.0F);
            return;
        }
        const Tile first = squareOf(centre - Vec2{radius + overhang, radius + overhang});
        const Tile last = squareOf(centre + Vec2{radius + overhang, radius + overhang});
        const Floats sides = sidesOf(centre);
        for (int row = first.y; row <= last.y; ++row) {
            for (const Square& square : std::span(squares_).subspan(row * columns_ + first.x, last.x - first.x + 1)) {
                const Floats gaps = largerOf(square.box - sides, Floats{});
                if (const float gapSquare = sumOf(gaps * gaps); gapSquare <= single(radius * radius)) {
                    visit(square, gapSquare);
                }
            }
        }
    }

    void widen(Square& square, Floats box, float left, bool mayFire);

    std::vector<Square> squares_{1};
    std::vector<Entry> entries_; ///< By place.
    int columns_ = 1;
    int rows_ = 1;
    double side_ = 1;
    double perTile_ = 1;
    std::size_t size_ = 0;
    std::size_t room_ = 0;
    std::uint32_t edition_ = 1;
};

} // namespace waymark::sim
