// Between the map's tiles and the window's pixels.
#pragma once

#include "ui/draw_list.hpp"
#include "waymark/geometry.hpp"

#include <optional>

namespace waymark::ui {

class Camera {
public:
    /// Keeps a map of so many tiles whole inside `frame`, unless the player has zoomed in. The scenery goes on to the
    /// edges of the window. Call it each frame, before reading any click.
    void fit(int columns, int rows, Rect frame, Point windowSize);
    /// Zooms in by so many notches of the wheel, about the pointer. It never goes farther out than the whole map.
    void zoom(Point pointer, float notches);
    /// Drags the map by so many pixels, as far as its edges allow.
    void pan(Point by);
    void showAll();
    bool zoomed() const { return notches_ > 0; }

    /// A tile's side, in pixels.
    float tileSize() const { return tileSize_; }
    Point toPixel(Vec2 point) const {
        return {corner_.x + static_cast<float>(point.x + 0.5) * tileSize_,
                corner_.y + static_cast<float>(point.y + 0.5) * tileSize_};
    }
    Vec2 toMap(Point pixel) const;
    /// Nothing in the margin.
    std::optional<Tile> tileAt(Point pixel) const;
    Rect areaOf(Tile tile) const;
    Rect mapArea() const;
    Rect window() const { return {0, 0, windowSize_.x, windowSize_.y}; }

private:
    float wholeMapTileSize() const;
    void settle();

    int columns_ = 1;
    int rows_ = 1;
    Rect frame_{0, 0, 1, 1};
    Point windowSize_{1, 1};
    float notches_ = 0;
    Vec2 focus_; ///< The point of the map in the middle of the frame.
    float tileSize_ = 1;
    Point corner_; ///< The map's top left, on a whole pixel.
};

} // namespace waymark::ui
