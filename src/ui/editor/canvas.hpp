// The map in the editor: what it shows, and what the pointer does on it.
#pragma once

#include "ui/editor/context.hpp"
#include "ui/field/camera.hpp"
#include "ui/field/map_cursor.hpp"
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
    void point(const EditorContext& context, Rect stage);
    void draw(const EditorContext& context);

    /// The tile under the pointer.
    std::optional<Tile> hovered() const { return hovered_; }
    bool dragging() const { return stroke_.has_value(); }

private:
    void fit(const EditorContext& context);
    void paint(const EditorContext& context, const Touch& touch);
    void moveTokens(const EditorContext& context, const Touch& touch);
    void setCheckpoints(const EditorContext& context, const Touch& touch) const;
    std::optional<TokenAim> aimAt(const EditorContext& context, Point pixel) const;
    Vec2 snapped(const EditorContext& context, Point pixel) const;

    void bake(const ParsedDraft& parsed);
    void drawFreshPaint(const EditorContext& context) const;
    void drawPaths(const EditorContext& context) const;
    void drawProblems(const EditorContext& context) const;
    void drawBrush(const EditorContext& context) const;
    void drawTokenAim(const EditorContext& context) const;

    Camera camera_;
    MapCursor cursor_;
    Rect stage_;        ///< In pixels.
    double margin_ = 0; ///< Tiles kept in sight round the map, for the tokens that lie there.
    std::optional<Tile> hovered_;
    std::optional<TokenAim> aim_;
    std::optional<Stroke> stroke_;
    float panned_ = 0; ///< A right-click that moved the map is no click.

    /// Baking the scenery takes many frames' time, so it waits for the end of a stroke.
    std::optional<Landscape> landscape_;
    std::shared_ptr<const ParsedDraft> baked_;
};

} // namespace waymark::ui
