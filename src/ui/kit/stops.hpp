// The widgets of a pass as the keyboard sees them: which it stops at, in what order, and which lies in a direction.
#pragma once

#include "ui/draw_list.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::ui {

/// What the keys do to a widget that has the focus.
enum class Role : std::uint8_t {
    Button,    ///< Enter clicks it.
    Note,      ///< It only shows a tip.
    Slider,    ///< Left and Right step it.
    ScrollBar, ///< Up and Down step it.
    Map,       ///< Every arrow steps its cursor, and Enter clicks there.
};

/// On a new screen, the focus starts at the first widget of the highest.
enum class Appeal : std::uint8_t { None, Danger, Cancel, Plain, Primary, Default };

struct Traits {
    bool enabled = true;
    Role role = Role::Button;
    Appeal appeal = Appeal::Plain;
    bool framesItself = false; ///< It draws the focus, so that its badges lie over that.
    // Of the block under a list that scrolls.
    bool moreAbove = false;
    bool moreBelow = false;
};

/// One with no id is a block: it keeps the pointer from what is under it, and groups the widgets on it.
struct Widget : Traits {
    std::string id;
    Rect pixels;
    Rect open; ///< Of a map, the part that the bars leave in sight.
};

/// What is laid out over the last modal, back to front.
class Stops {
public:
    explicit Stops(std::span<const Widget> widgets) : widgets_(widgets) {}

    /// Where a click would reach it. One that is wholly covered has no such pixel, and is no stop.
    std::optional<Point> pixelOn(const Widget& widget) const;
    const Widget* find(std::string_view id) const;
    /// Panel by panel, each as it is read.
    std::vector<const Widget*> inOrder() const;

    // Each of these gives null if there is none.

    const Widget* first() const;
    /// Goes round from the last to the first.
    const Widget* after(const Widget& from, bool backward) const;
    /// `way` is 1 long, along an axis.
    const Widget* toward(const Widget& from, Point way) const;
    const Widget* nearest(Point pixel) const;
    /// The block of the scrolling list that it is on.
    const Widget* listOf(const Widget& widget) const;

private:
    bool isStop(const Widget& widget) const { return !widget.id.empty() && pixelOn(widget); }
    const Widget* blockOf(const Widget& widget) const;
    void addInOrder(const Widget* block, std::vector<const Widget*>& order) const;

    std::span<const Widget> widgets_;
};

} // namespace waymark::ui
