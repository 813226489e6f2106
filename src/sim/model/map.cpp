#include "sim/model/map.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Most lines of sight are short and far from any rock, which a look at a few tiles shows without a division.
bool isFarFromRock(const Map& map, Vec2 from, Vec2 to) {
    constexpr int mostTiles = 20;
    const Vec2 least{std::min(from.x, to.x) + 0.5, std::min(from.y, to.y) + 0.5};
    const Tile first{static_cast<int>(least.x), static_cast<int>(least.y)};
    const Vec2 most{std::max(from.x, to.x) + 0.5, std::max(from.y, to.y) + 0.5};
    const Tile last{static_cast<int>(most.x), static_cast<int>(most.y)};
    if (least.x < 0 || least.y < 0 || !map.contains(last) ||
        (last.x - first.x + 1) * (last.y - first.y + 1) > mostTiles) {
        return false;
    }
    bool found = false;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            found |= isRock(map.tiles[map.indexOf({x, y})]);
        }
    }
    return !found;
}

} // namespace

[[gnu::noinline]] std::optional<Tile> firstEntered(const Map& map, Vec2 from, Vec2 to, bool (*matches)(Terrain)) {
    if (matches == isRock && isFarFromRock(map, from, to)) {
        return std::nullopt;
    }
    // Shrinking each tile by a hair makes a touch no entry, however the line's ends were rounded.
    constexpr double half = 0.5 - slack;
    const Vec2 span = to - from;
    const int stepX = span.x < 0 ? -1 : 1;
    const int stepY = span.y < 0 ? -1 : 1;
    const int lastColumn = tileOf(to).x;
    for (int x = tileOf(from).x; x != lastColumn + stepX; x += stepX) {
        const double left = std::max(x - half, std::min(from.x, to.x));
        const double right = std::min(x + half, std::max(from.x, to.x));
        if (left > right) {
            continue;
        }
        const double atLeft = span.x == 0 ? from.y : from.y + (left - from.x) / span.x * span.y;
        const double atRight = span.x == 0 ? to.y : from.y + (right - from.x) / span.x * span.y;
        const auto top = static_cast<int>(std::ceil(std::min(atLeft, atRight) - half));
        const auto bottom = static_cast<int>(std::floor(std::max(atLeft, atRight) + half));
        for (int y = stepY > 0 ? top : bottom; y >= top && y <= bottom; y += stepY) {
            if (matches(map.at({x, y}))) {
                return Tile{x, y};
            }
        }
    }
    return std::nullopt;
}

} // namespace waymark::sim
