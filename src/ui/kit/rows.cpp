#include "ui/kit/rows.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

namespace waymark::ui {
namespace {

constexpr float rowGap = 4;

void scrollBar(Gui& gui, std::string_view id, Rect track, float share, std::size_t last, std::size_t& first) {
    const Touch touch = gui.touch(id, padded(track, -3, 0), {.role = Role::ScrollBar, .appeal = Appeal::None});
    const float length = std::max(28.0F, track.height * share);
    const float travel = std::max(1.0F, track.height - length);
    if (touch.held) {
        const float along = std::clamp((gui.pointer().y - track.y - length / 2) / travel, 0.0F, 1.0F);
        first = static_cast<std::size_t>(std::lround(times(last, along)));
    }
    if (touch.step.y != 0) {
        first = static_cast<std::size_t>(std::clamp(times(first, 1) + touch.step.y, 0.0F, times(last, 1)));
    }
    gui.box(track, 5, palette::ink);
    gui.box(Rect{track.x, track.y + times(first, travel) / static_cast<float>(last), track.width, length}.inset(1), 4,
            touch.hovered ? palette::gold.light : palette::brass);
}

} // namespace

void Rows::addGrid(std::size_t count, std::size_t columns, float height,
                   const std::function<void(Rect, std::size_t)>& layOut) {
    const auto shared = std::make_shared<std::function<void(Rect, std::size_t)>>(layOut);
    for (std::size_t start = 0; start < count; start += columns) {
        add(height, [=](Rect row) {
            for (std::size_t index = start; index < std::min(count, start + columns); ++index) {
                (*shared)(cell(row, index - start, columns, 1, rowGap), index);
            }
        });
    }
}

void Rows::show(Gui& gui, std::string_view id, Rect area, std::size_t& first) const {
    std::size_t last = rows_.size(); // The first row of the last screenful.
    for (float used = 0; last > 0 && used + rows_[last - 1].height <= area.height + 1; --last) {
        used += rows_[last - 1].height + rowGap;
    }
    first = std::min(first, last);
    if (last > 0) {
        if (const float notches = gui.wheel(area); notches != 0) {
            const auto steps = static_cast<std::size_t>(std::ceil(std::abs(notches)));
            first = notches > 0 ? first - std::min(first, steps) : std::min(last, first + steps);
        }
        scrollBar(gui, id, cutRight(area, 10, 6), 1 - static_cast<float>(last) / static_cast<float>(rows_.size()), last,
                  first);
        gui.touch("", area, {.moreAbove = first > 0, .moreBelow = first < last});
    }
    for (std::size_t index = first; index < rows_.size() && rows_[index].height <= area.height + 1; ++index) {
        rows_[index].layOut(cutTop(area, rows_[index].height, rowGap));
    }
}

} // namespace waymark::ui
