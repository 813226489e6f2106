// Appends shapes, sprites, text and sounds to a DrawList. Lengths are pixels; angles are degrees, 0 right and 90 down.
// The window has no multisampling, so every curved or slanted edge fades out over one pixel.
#pragma once

#include "ui/atlas.hpp"
#include "ui/draw_list.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace waymark::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

/// How a sprite is laid about its anchor: mirrored, turned, and then stretched along the window's axes.
struct SpriteTransform {
    Colour tint{};
    float degrees = 0;
    bool mirrored = false;
    Point stretch{1, 1};
    bool glow = false; ///< Adds its light to what lies behind.
};

class Painter {
public:
    /// All three must outlive it.
    Painter(DrawList& list, const Atlas& atlas, const TextMeasure& measure);

    const Atlas& atlas() const { return *atlas_; }
    const TextMeasure& measure() const { return *measure_; }

    /// Puts the anchor at `at`, with one tile of the sprite `tileSize` pixels wide.
    void sprite(const Sprite& sprite, Point at, float tileSize, const SpriteTransform& transform = {});
    /// The same for a part of a figure, which its joint moves first.
    void part(const Sprite& sprite, const Joint& joint, Point at, float tileSize, const SpriteTransform& transform);
    /// As large as fits in `area`, centred, in its own proportions.
    void fitted(const Sprite& sprite, Rect area, Colour tint = {});
    void fitted(std::string_view name, Rect area, Colour tint = {}) { fitted((*atlas_)[name], area, tint); }

    /// Hard-edged: give it whole pixels.
    void rect(Rect area, Colour colour) { gradient(area, colour, colour); }
    void gradient(Rect area, Colour top, Colour bottom);
    /// Hard-edged, so that neighbours meet with no seam.
    void patch(Point a, Point b, Point c, Point d, Colour colour) {
        quad(plain(a, colour), plain(b, colour), plain(c, colour), plain(d, colour));
    }
    void roundedRect(Rect area, float radius, Colour colour) { roundedRect(area, radius, colour, colour); }
    void roundedRect(Rect area, float radius, Colour top, Colour bottom);
    /// A border that lies inside `area`.
    void roundedFrame(Rect area, float radius, float width, Colour colour);
    void disc(Point centre, float radius, Colour colour) { ellipse(centre, {radius, radius}, colour); }
    void ellipse(Point centre, Point radii, Colour colour);
    /// A band between two circles, whose colour runs from the one to the other. Hard-edged.
    void halo(Point centre, float innerRadius, float outerRadius, Colour inner, Colour outer);
    /// The stroke is centred on the radius.
    void ring(Point centre, float radius, float width, Colour colour) { ring(centre, {radius, radius}, width, colour); }
    void ring(Point centre, Point radii, float width, Colour colour);
    /// Part of a ring, clockwise from `from` for `sweep` degrees. A width of twice the radius makes a pie slice.
    void arc(Point centre, float radius, float width, float from, float sweep, Colour colour);
    void line(Point from, Point to, float width, Colour colour) { streak(from, to, width, width, colour, colour); }
    /// A line whose width and colour change along it.
    void streak(Point from, Point to, float fromWidth, float toWidth, Colour fromColour, Colour toColour);
    /// Dashes and gaps `dash` long. Raising `phase` moves them toward `to`.
    void dashedLine(Point from, Point to, float width, float dash, Colour colour, float phase = 0);
    void polyline(std::span<const Point> points, float width, Colour colour, bool closed = false);
    /// Its corners, in either order, must all be in sight of their mean: any convex shape, or a star.
    void polygon(std::span<const Point> corners, Colour colour);

    /// `at` is halfway up the capitals. Returns the width.
    float text(std::string_view utf8, Point at, const TextStyle& style, Align align = Align::Left);
    float width(std::string_view utf8, const TextStyle& style) const;

    /// Software OpenGL is several times as fast on a layer of upright sprites and rects alone.
    void startLayer();
    /// Holds back upright sprites and rects until `releaseUpright`, which draws them over the rest as a layer.
    void holdUpright() { holding_ = true; }
    void releaseUpright();
    /// For what seldom changes, and lies mostly in one area.
    void startSteadyLayer(Rect area);
    /// Whether the present layer is a steady one that covers an area.
    bool isSteadyAt(Rect area) const { return steadyArea_ && steadyArea_->holds(area); }

    void picture(std::shared_ptr<const Picture> picture, Rect area);
    void sound(std::string_view name, float volume = 1, float pitch = 1);

private:
    Vertex plain(Point at, Colour colour) const { return {at, colour, white_}; }
    /// Room for so many more vertices, in the run of triangles that ends the list.
    Vertex* extend(std::size_t count);
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    void uprightQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    /// The two edges of a line at a point. `out` is a pixel long, and square to it.
    std::array<Vertex, 2> crossSection(Point at, Point out, float width, Colour colour) const;
    void fill(std::span<const Point> corners, Rect bounds, Colour top, Colour bottom);

    DrawList* list_;
    const Atlas* atlas_;
    const TextMeasure* measure_;
    Point white_;
    Rect line_; ///< The sprite whose rows give lines their soft edges, so that each stretch is one quad.
    std::optional<Rect> steadyArea_;
    bool holding_ = false;
    std::vector<Vertex> held_;
    std::vector<Point> outline_; ///< Kept so that a shape allocates nothing.
};

} // namespace waymark::ui
