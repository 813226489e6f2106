#include "sim/combat/sight_cache.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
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

} // namespace

SightCache::SightCache(const Map& map, Tile tower) : corner_(centreOf(tower) - Vec2{reach + 0.5, reach + 0.5}) {
    open_.set();
    for (std::size_t bit = 0; bit < open_.size(); ++bit) {
        if (const Tile offset = offsetOf(bit); isRock(map.at({tower.x + offset.x, tower.y + offset.y}))) {
            open_ &= ~shadowOf(bit);
            rocks_[bit / 64] |= std::uint64_t{1} << bit % 64;
        }
    }
}

double SightCache::clearance(Vec2 point) const {
    const Vec2 line = point - corner_ - Vec2{reach + 0.5, reach + 0.5};
    const double perLength = 1 / std::max(std::abs(line.x) + std::abs(line.y), slack);
    // What a rock would have to grow by on each side to touch the line. Those beyond the square are not known.
    double least = std::max(reach + 0.5 - std::max(std::abs(line.x), std::abs(line.y)), 0.0);
    for (std::size_t word = 0; word < rocks_.size(); ++word) {
        for (std::uint64_t bits = rocks_[word]; bits != 0; bits &= bits - 1) {
            const Vec2 rock = centreOf(offsetOf(64 * word + std::countr_zero(bits)));
            const double across = std::abs(rock.x - line.x / 2) - std::abs(line.x) / 2;
            const double down = std::abs(rock.y - line.y / 2) - std::abs(line.y) / 2;
            least = std::min(least, std::max({across, down, std::abs(cross(line, rock)) * perLength}) - 0.5);
        }
    }
    return least;
}

[[gnu::noinline]] bool SightCache::looksAt(Vec2 point) {
    const double radius = std::max(clearance(point) - hair, 0.0);
    lastSeen_ = point;
    clearSquare_ = radius * radius;
    return radius > 0;
}

Tile SightCache::offsetOf(std::size_t bit) {
    return {static_cast<int>(bit % side) - reach, static_cast<int>(bit / side) - reach};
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
