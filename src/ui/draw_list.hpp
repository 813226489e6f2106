// What one frame shows and plays. The interface fills it; the client only plays it back.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace waymark::ui {

/// In pixels of the window (or of a Picture), from its top left.
struct Point {
    float x = 0;
    float y = 0;
    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point p, float factor) { return {p.x * factor, p.y * factor}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr Rect inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    constexpr bool holds(Rect other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }
    /// The least that holds both.
    constexpr Rect joined(Rect other) const {
        const Point corner{std::min(x, other.x), std::min(y, other.y)};
        return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
                std::max(bottom(), other.bottom()) - corner.y};
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    constexpr Colour faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * opacity)};
    }
    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

struct Vertex {
    Point position;
    Colour colour;
    Point texel;       ///< In the atlas. Plain shapes point into its `white` sprite, so they batch with sprites.
    bool glow = false; ///< Adds its light to what lies behind, instead of covering it.
    friend constexpr bool operator==(const Vertex&, const Vertex&) = default;
};

/// League Spartan Bold; Inter; Inter Bold.
enum class Font : std::uint8_t { Heading, Body, Strong };

struct TextStyle {
    Font font = Font::Body;
    float size = 16; ///< In pixels.
    Colour colour{};
    float outline = 0; ///< The width of an ink outline, in pixels.
    friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

/// The contents of the font files that packs bring. A letter that a Font lacks comes from the first of them that has
/// it.
using GuestFonts = std::vector<std::shared_ptr<const std::string>>;

/// Measures text. The client has the fonts; tests give each letter one width.
class TextMeasure {
public:
    virtual ~TextMeasure() = default;
    virtual float width(std::string_view utf8, Font font, float size) const = 0;
    /// Called when they change. They hold for drawing too. One that cannot be read is passed over.
    virtual void useGuestFonts(const GuestFonts& /*fonts*/) const {}
};

/// An opaque image that the client draws once into a texture, and keeps while this object lives.
struct Picture {
    int width = 0;
    int height = 0;
    /// Gives what lies under the triangles, in reading order. Called once, on any thread, and only for a window.
    std::function<std::vector<Colour>()> pixels;
    std::vector<Vertex> triangles;
};

/// The sprites that are not in the atlas. Their texels count from `top` down.
struct GuestSheet {
    static constexpr float top = 16384;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba; ///< In reading order, with straight alpha.
};

struct DrawList {
    /// Parts what follows from what came before. It changes how fast a frame is drawn, never how it looks.
    struct Layer {
        bool steady = false; ///< It is likely to be the same in the next frame, so worth keeping as one image.
        friend bool operator==(Layer, Layer) = default;
    };
    /// The next so many of `vertices`, three a triangle: one draw call.
    struct Triangles {
        std::size_t count = 0;
        friend bool operator==(Triangles, Triangles) = default;
    };
    /// One line. `at` is its left end, halfway up its capitals.
    struct Text {
        std::string utf8;
        Point at;
        TextStyle style;
        friend bool operator==(const Text&, const Text&) = default;
    };
    struct Baked {
        std::shared_ptr<const Picture> picture;
        Rect area;
        friend bool operator==(const Baked&, const Baked&) = default;
    };
    using Item = std::variant<Layer, Triangles, Text, Baked>;

    struct Sound {
        std::string name; ///< A file in assets/sounds, less its ending; or the path of any other, with it.
        float volume = 1;
        float pitch = 1;
    };

    std::vector<Vertex> vertices;
    std::vector<Item> items; ///< Back to front.
    std::shared_ptr<const GuestSheet> guests;
    std::vector<Sound> sounds;
    std::string music; ///< The loop that should be playing; empty for none.
    float musicVolume = 1;
    float soundVolume = 1;
};

} // namespace waymark::ui
