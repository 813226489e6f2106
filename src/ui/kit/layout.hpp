// Layout by cutting strips off a rectangle.
#pragma once

#include "ui/draw_list.hpp"

#include <algorithm>

namespace waymark::ui {

// Each takes a strip, and then a gap, out of `area`.

constexpr Rect cutTop(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.y, area.width, height};
    area.y += height + gap;
    area.height -= height + gap;
    return strip;
}
constexpr Rect cutBottom(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return strip;
}
constexpr Rect cutLeft(Rect& area, float width, float gap = 0) {
    const Rect strip{area.x, area.y, width, area.height};
    area.x += width + gap;
    area.width -= width + gap;
    return strip;
}
constexpr Rect cutRight(Rect& area, float width, float gap = 0) {
    const Rect strip{area.right() - width, area.y, width, area.height};
    area.width -= width + gap;
    return strip;
}

constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}
constexpr Rect centred(Rect area, float width, float height) {
    return around(area.centre(), width, height);
}
constexpr Rect padded(Rect area, float sides, float ends) {
    return {area.x + sides, area.y + ends, area.width - 2 * sides, area.height - 2 * ends};
}
constexpr Rect moved(Rect area, float right, float down) {
    return {area.x + right, area.y + down, area.width, area.height};
}

/// Cell `index`, in reading order, of a grid that fills `area`.
constexpr Rect cell(Rect area, std::size_t index, std::size_t columns, std::size_t rows = 1, float gap = 0) {
    const float across = (area.width + gap) / static_cast<float>(columns);
    const float down = (area.height + gap) / static_cast<float>(rows);
    const std::size_t row = index / columns;
    return {area.x + across * static_cast<float>(index % columns), area.y + down * static_cast<float>(row),
            across - gap, down - gap};
}

/// Moves `area` as little as puts it inside `bounds`.
constexpr Rect keptInside(Rect area, Rect bounds) {
    area.x = std::max(bounds.x, std::min(area.x, bounds.right() - area.width));
    area.y = std::max(bounds.y, std::min(area.y, bounds.bottom() - area.height));
    return area;
}

constexpr bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// The length of `count` things of one size.
constexpr float times(std::size_t count, float size) {
    return static_cast<float>(count) * size;
}

/// How many things of one size fit in a length; one at the least.
constexpr std::size_t howMany(float length, float size) {
    return static_cast<std::size_t>(std::max(1.0F, length / size));
}

} // namespace waymark::ui
