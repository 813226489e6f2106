#include "sim/map.hpp"

#include <algorithm>

namespace waymark::sim {

std::optional<Tile> firstEntered(const Map& map, Vec2 from, Vec2 to, bool (*matches)(Terrain)) {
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
