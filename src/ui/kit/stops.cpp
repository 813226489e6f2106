#include "ui/kit/stops.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waymark::ui {
namespace {

/// Where a widget stands in the reading order. A map comes just before all that floats over it.
Rect readingPlaceOf(const Widget* widget) {
    if (widget->role == Role::Map) {
        return {widget->open.x, widget->open.y, widget->open.width, 0};
    }
    // Neighbours that overlap by a little still have a gap between them.
    const Rect area = widget->pixels;
    return area.inset(std::min(area.width, area.height) / 6);
}

/// Parts widgets wherever a line can be drawn between them, across or else down, and then each part likewise.
void sortAsRead(std::span<const Widget*> widgets) {
    if (widgets.size() < 2) {
        return;
    }
    for (const auto& [start, length] : {std::pair(&Rect::y, &Rect::height), std::pair(&Rect::x, &Rect::width)}) {
        std::ranges::stable_sort(widgets, {}, [at = start](const Widget* each) { return readingPlaceOf(each).*at; });
        std::size_t from = 0;
        float end = -HUGE_VALF;
        for (std::size_t index = 0; index < widgets.size(); ++index) {
            const Rect place = readingPlaceOf(widgets[index]);
            if (index > 0 && place.*start >= end) {
                sortAsRead(widgets.subspan(from, index - from));
                from = index;
            }
            end = std::max(end, place.*start + place.*length);
        }
        if (from > 0) {
            sortAsRead(widgets.subspan(from));
            return;
        }
    }
}

/// An area turned so that `way` points right.
Rect facing(Rect area, Point way) {
    if (way.y != 0) {
        area = {area.y, area.x, area.height, area.width};
    }
    return way.x + way.y > 0 ? area : Rect{-area.right(), area.y, area.width, area.height};
}

} // namespace

std::optional<Point> Stops::pixelOn(const Widget& widget) const {
    if (widget.role == Role::Map) {
        return widget.open.centre();
    }
    const std::span<const Widget> above(&widget + 1, widgets_.data() + widgets_.size());
    for (const float down : {0.5F, 0.15F, 0.85F}) {
        for (const float across : {0.5F, 0.3F, 0.7F, 0.05F, 0.95F}) {
            const Point pixel{widget.pixels.x + across * widget.pixels.width,
                              widget.pixels.y + down * widget.pixels.height};
            if (std::ranges::none_of(above, [&](const Widget& other) { return other.pixels.contains(pixel); })) {
                return pixel;
            }
        }
    }
    return std::nullopt;
}

const Widget* Stops::find(std::string_view id) const {
    const auto found =
        std::ranges::find_if(widgets_, [&](const Widget& each) { return each.id == id && isStop(each); });
    return found == widgets_.end() ? nullptr : &*found;
}

const Widget* Stops::blockOf(const Widget& widget) const {
    for (const Widget* under = &widget; under != widgets_.data();) {
        --under;
        if (under->id.empty() && under->pixels.contains(widget.pixels.centre())) {
            // A panel that only overlaps another is not part of it.
            return !widget.id.empty() || under->pixels.holds(widget.pixels) ? under : nullptr;
        }
    }
    return nullptr;
}

void Stops::addInOrder(const Widget* block, std::vector<const Widget*>& order) const {
    std::vector<const Widget*> members;
    for (const Widget& widget : widgets_) {
        if (blockOf(widget) == block && (widget.id.empty() || find(widget.id) == &widget)) {
            members.push_back(&widget);
        }
    }
    sortAsRead(members);
    // What stands on the map itself, such as a tower's ring, comes before the panels that float over it.
    if (const auto map = std::ranges::find(members, Role::Map, &Widget::role); map != members.end()) {
        std::stable_partition(map + 1, members.end(), [open = (*map)->open](const Widget* member) {
            return !member->id.empty() && open.contains(member->pixels.centre());
        });
    }
    for (const Widget* member : members) {
        if (member->id.empty()) {
            addInOrder(member, order);
        } else {
            order.push_back(member);
        }
    }
}

std::vector<const Widget*> Stops::inOrder() const {
    std::vector<const Widget*> order;
    addInOrder(nullptr, order);
    return order;
}

const Widget* Stops::first() const {
    const std::vector<const Widget*> order = inOrder();
    const auto best = std::ranges::max_element(order, {}, [](const Widget* widget) {
        return std::pair(widget->role == Role::Map, widget->enabled ? widget->appeal : Appeal::None);
    });
    return best == order.end() ? nullptr : *best;
}

const Widget* Stops::after(const Widget& from, bool backward) const {
    const std::vector<const Widget*> order = inOrder();
    const auto place = static_cast<std::size_t>(std::ranges::find(order, &from) - order.begin());
    return order.empty() ? nullptr : order[(place + (backward ? order.size() - 1 : 1)) % order.size()];
}

const Widget* Stops::toward(const Widget& from, Point way) const {
    const Rect start = facing(from.pixels, way);
    const Widget* best = nullptr;
    float least = HUGE_VALF;
    for (const Widget& widget : widgets_) {
        const Rect area = facing(widget.role == Role::Map ? widget.open : widget.pixels, way);
        if (area.x < start.centre().x || area.centre().x < start.right() || !isStop(widget)) {
            continue;
        }
        const float ahead = std::max(0.0F, area.x - start.right());
        const float aside = std::max({0.0F, area.y - start.bottom(), start.y - area.bottom()});
        const float cost = ahead + 2 * aside + 0.05F * std::abs(area.centre().y - start.centre().y);
        // Left and Right keep to their row, where it has anything. Up and Down take the next row.
        const float penalty = way.x != 0 && aside > 0 ? 300 : 0;
        if (cost + penalty < least) {
            least = cost + penalty;
            best = &widget;
        }
    }
    return best;
}

const Widget* Stops::nearest(Point pixel) const {
    const Widget* best = nullptr;
    float least = HUGE_VALF;
    for (const Widget& widget : widgets_) {
        const Rect area = widget.pixels;
        if (widget.id.empty() && area.contains(pixel)) {
            least = best != nullptr && best->role == Role::Map ? HUGE_VALF : least; // A panel hides the map there.
        } else if (isStop(widget)) {
            const float far = std::hypot(pixel.x - std::clamp(pixel.x, area.x, area.right()),
                                         pixel.y - std::clamp(pixel.y, area.y, area.bottom()));
            best = far <= least ? &widget : best;
            least = std::min(least, far);
        }
    }
    return best;
}

const Widget* Stops::listOf(const Widget& widget) const {
    const Widget* block = blockOf(widget);
    return block != nullptr && (block->moreAbove || block->moreBelow) ? block : nullptr;
}

} // namespace waymark::ui
