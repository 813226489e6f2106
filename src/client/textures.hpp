// Textures and shaders in the form that software OpenGL draws fastest; a graphics card does not mind.
//
// Mesa's llvmpipe is three to five times as fast on upright rectangles, given a BGRA texture with no mipmaps, a shader
// that only multiplies, and no other triangle in the same part of the window since the last flush.
#pragma once

#include "ui/draw_list.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace waymark::client {

/// With colours multiplied by their alpha, small copies have no dark fringes. A colour with no alpha then adds light,
/// so glows need no batch of their own.
inline sf::Color premultiplied(ui::Colour colour, bool glow = false) {
    const auto scaled = [&](unsigned channel) { return static_cast<std::uint8_t>((channel * colour.a + 127) / 255); };
    return {scaled(colour.r), scaled(colour.g), scaled(colour.b), glow ? std::uint8_t{0} : colour.a};
}

inline sf::BlendMode premultipliedBlend() {
    return {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
}

/// Two triangles that stretch a texture of so many texels over an area.
std::array<sf::Vertex, 6> quadOf(ui::Rect area, sf::Vector2f texels, sf::Color tint = sf::Color::White);

/// `rgba` holds four bytes a pixel. Throws std::runtime_error if the driver has no room.
void upload(sf::Texture& texture, sf::Vector2u size, const void* rgba);

/// A clear texture to draw on, which shows an area of whole pixels. Throws std::runtime_error if the driver has none.
std::unique_ptr<sf::RenderTexture> canvasOver(ui::Rect area);
/// Clears one, and points it at another area of its size.
void clearOver(sf::RenderTexture& canvas, ui::Rect area);

/// Ends a layer, so that what follows cannot slow what came before.
void flushDrawing();

/// Draws a texture as it is, or multiplied by the vertices' colours.
class Shading {
public:
    /// Tries the shader out on the window, before the first frame.
    Shading(sf::RenderTarget& window, bool tinted);
    /// Null where shaders are missing or faulty, which draws the same.
    const sf::Shader* shader() const { return ready_ ? &shader_ : nullptr; }

private:
    sf::Shader shader_;
    bool ready_ = false;
};

/// The atlas's pixels, with its mipmaps beside them. It needs no OpenGL, so it can be read while the window opens.
struct AtlasImage {
    /// Throws std::runtime_error if the file cannot be read.
    explicit AtlasImage(const std::string& path);
    AtlasImage(sf::Vector2u whole, const std::uint8_t* rgba);

    sf::Vector2u size;              ///< Without the mipmaps.
    std::vector<ui::Colour> pixels; ///< Multiplied by their alpha, and with blue first.
};

class AtlasTexture {
public:
    /// Its texels count from `top` down.
    explicit AtlasTexture(const AtlasImage& image, float top = 0);

    const sf::Texture& texture() const { return texture_; }
    /// Converts a triangle, and points it at the mipmap that suits its size.
    void convert(const ui::Vertex* triangle, sf::Vertex* converted) const;

private:
    sf::Vector2u size_;
    float top_;
    sf::Texture texture_;
};

} // namespace waymark::client
