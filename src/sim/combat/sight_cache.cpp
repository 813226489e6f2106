#include "sim/combat/sight_cache.hpp"

#include "sim/model/fours.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace waymark::sim {
namespace {

/// Whether any line from the origin to a point of a tile enters a rock.
bool mayHide(Tile rock, Tile tile) {
    // A share t of the way, those lines fill a square of side t round t * tile, which must overlap the rock's.
    double earliest = 0;
    double latest = 1;
    for (const auto& [aim, centre] :
         {std::pair(tile.x, rock.x), {-tile.x, -rock.x}, {tile.y, rock.y}, {-tile.y, -rock.y}}) {
        const double crossing = (centre + 0.5) / (aim - 0.5);
        if (aim > 0) {
            latest = std::min(latest, crossing);
        } else {
            earliest = std::max(earliest, crossing);
        }
    }
    return earliest < latest;
}

double ringOf(Vec2 offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

/// What a rock would have to grow by on each side to touch a line from the origin.
double gapTo(Vec2 rock, Vec2 line, double perLength) {
    const double across = std::abs(rock.x - line.x / 2) - std::abs(line.x) / 2;
    const double down = std::abs(rock.y - line.y / 2) - std::abs(line.y) / 2;
    return std::max({across, down, std::abs(cross(line, rock)) * perLength}) - 0.5;
}

/// How far the end of such a line could go straight on before the line touched a rock, which it is `gap` from now.
double tilesToTouch(Vec2 rock, Vec2 line, Vec2 direction, double gap) {
    // The rock is taken to be larger by far more than single precision loses.
    constexpr double margin = 1e-3;
    constexpr float half = single(0.5 + margin);
    if (gap <= 2 * margin) {
        return gap;
    }
    // Either the end runs into the rock,
    const double width = (0.5 + 2 * margin) * (std::abs(direction.x) + std::abs(direction.y));
    const double ahead = dot(direction, rock - line);
    const bool inTheWay = std::abs(cross(direction, rock - line)) <= width && ahead > -width;
    const float toHit = inTheWay ? single(std::max(ahead - width, gap - margin)) : std::numeric_limits<float>::max();
    // or the line first touches a corner, on the origin's side of the end's way.
    const Floats x = single(rock.x) + Floats{-half, half, -half, half};
    const Floats y = single(rock.y) + Floats{-half, -half, half, half};
    const Floats across = single(direction.x) * y - single(direction.y) * x;
    const Floats tiles = (single(line.y) * x - single(line.x) * y) / across;
    const float way = single(cross(direction, line));
    const Ints passed = (tiles >= 0) & (across * way > 0) & (across * across <= way * way);
    return std::min(smallestOf(onlyOr(passed, tiles, toHit)), toHit);
}

} // namespace

constinit const std::array<SightCache::Spot, SightCache::Tiles().size()> SightCache::byRing = [] {
    std::array<Spot, Tiles().size()> all;
    std::size_t count = 0;
    for (int ring = 0; ring <= reach; ++ring) {
        for (std::size_t bit = 0; bit < all.size(); ++bit) {
            if (const auto [x, y] = offsetOf(bit); std::max({x, -x, y, -y}) == ring) {
                all[count++] = {centreOf({x, y}), ring - 0.5, bit};
            }
        }
    }
    return all;
}();

SightCache::SightCache(const Map& map, Tile tower) : corner_(centreOf(tower) - Vec2{reach + 0.5, reach + 0.5}) {
    open_.set();
    for (std::size_t place = 0; place < byRing.size(); ++place) {
        if (const Tile offset = offsetOf(byRing[place].bit); isRock(map.at({tower.x + offset.x, tower.y + offset.y}))) {
            open_ &= ~shadowOf(byRing[place].bit);
            rocks_[place / 64] |= std::uint64_t{1} << place % 64;
        }
    }
}

void SightCache::forEachRock(auto&& farthestRing, auto&& visit) const {
    for (std::size_t word = 0; word < rocks_.size(); ++word) {
        for (std::uint64_t bits = rocks_[word]; bits != 0; bits &= bits - 1) {
            const Spot& rock = byRing[64 * word + std::countr_zero(bits)];
            if (rock.nearSide > farthestRing()) {
                return;
            }
            visit(rock.offset);
        }
    }
}

double SightCache::clearance(Vec2 point, double enough) const {
    const Vec2 line = point - corner_ - Vec2{reach + 0.5, reach + 0.5};
    const double perLength = 1 / std::max(std::abs(line.x) + std::abs(line.y), slack);
    const double ring = ringOf(line);
    // Rocks beyond the square are not known.
    double least = std::min(std::max(reach + 0.5 - ring, 0.0), enough);
    forEachRock([&] { return ring + least; },
                [&](Vec2 rock) { least = std::min(least, gapTo(rock, line, perLength)); });
    return least;
}

double SightCache::clearanceAlong(Vec2 point, Vec2 direction, double enough) const {
    const Vec2 line = point - corner_ - Vec2{reach + 0.5, reach + 0.5};
    const double perLength = 1 / std::max(std::abs(line.x) + std::abs(line.y), slack);
    const double ring = std::max(ringOf(line), ringOf(line + direction * enough));
    double least = ring < reach + 0.5 ? enough : std::min(enough, reach + 0.5 - ringOf(line));
    const auto heed = [&](Vec2 rock) {
        if (const double gap = gapTo(rock, line, perLength); gap < least) {
            least = std::min(least, tilesToTouch(rock, line, direction, gap));
        }
    };
    forEachRock([&] { return ring; }, heed);
    return least;
}

const SightCache::Tiles& SightCache::shadowOf(std::size_t rock) {
    static const auto shadows = [] {
        std::array<Tiles, Tiles().size()> all;
        for (std::size_t caster = 0; caster < all.size(); ++caster) {
            for (std::size_t tile = 0; tile < all.size(); ++tile) {
                all[caster][tile] = mayHide(offsetOf(caster), offsetOf(tile));
            }
        }
        return all;
    }();
    return shadows[rock];
}

} // namespace waymark::sim
