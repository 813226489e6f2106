// The map in the editor: what it shows, and what the pointer does on it.
#pragma once

#include "ui/editor/desk.hpp"
#include "ui/field/camera.hpp"
#include "ui/field/terrain/landscape.hpp"

namespace waymark::ui {

/// A drag that has begun on the map.
struct Stroke {
    Tile first;
    Tile last;
    bool holdsToken = false;
    bool moved = false; ///< A click that only picks a token must not snap it.
    Point start{};
};

/// The token under the pointer, or the place where a click would add one.
struct TokenAim {
    std::size_t path = 0;
    std::size_t token = 0;
    bool exists = false;
};

class Canvas {
public:
    /// Answers the pointer, in a map that is kept inside `stage`.
    void point(const Desk& desk, Rect stage);
    void draw(const Desk& desk);

    /// The tile under the pointer.
    std::optional<Tile> hovered() const { return hovered_; }
    bool dragging() const { return stroke_.has_value(); }

private:
    void fit(const Desk& desk);
    void paint(const Desk& desk, const Touch& touch);
    void moveTokens(const Desk& desk, const Touch& touch);
    std::optional<TokenAim> aimAt(const Desk& desk, Point pixel) const;
    Vec2 snapped(const Desk& desk, Point pixel) const;

    void bake(const Reading& reading);
    void drawFreshPaint(const Desk& desk) const;
    void drawPaths(const Desk& desk) const;
    void drawProblems(const Desk& desk) const;
    void drawBrush(const Desk& desk) const;
    void drawTokenAim(const Desk& desk) const;

    Camera camera_;
    Rect stage_;        ///< In pixels.
    double margin_ = 0; ///< Tiles kept in sight round the map, for the tokens that lie there.
    std::optional<Tile> hovered_;
    std::optional<TokenAim> aim_;
    std::optional<Stroke> stroke_;
    float panned_ = 0; ///< A right-click that moved the map is no click.

    /// Baking the scenery takes many frames' time, so it waits for the end of a stroke.
    std::optional<Landscape> landscape_;
    std::shared_ptr<const Reading> baked_;
};

} // namespace waymark::ui
