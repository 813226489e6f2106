#include "client/textures.hpp"

#include "client/compat.hpp"

#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace waymark::client {
namespace {

/// GL_BGRA, which Windows' header is too old to name.
constexpr GLenum bgraFormat = 0x80E1;
/// Sprites have a margin of 8 texels, so a smaller mipmap would run them together.
constexpr unsigned lastLevel = 3;
/// The next mipmap takes over at this many texels a pixel, squared. Later than usual, which keeps outlines sharp.
constexpr float densityLimit = 1.8F * 1.8F;

unsigned widthWithMipmaps(sf::Vector2u size) {
    return size.x + size.x / 2;
}

sf::Vector2u cornerOf(sf::Vector2u size, unsigned level) {
    return level == 0 ? sf::Vector2u() : sf::Vector2u(size.x, size.y - (size.y >> (level - 1)));
}

float areaOf(const ui::Vertex* triangle, ui::Point ui::Vertex::* member) {
    const ui::Point a = triangle[1].*member - triangle[0].*member;
    const ui::Point b = triangle[2].*member - triangle[0].*member;
    return std::abs(a.x * b.y - a.y * b.x);
}

/// A colour as four bytes, multiplied by its alpha and in the order in which it is stored.
ui::Colour storedFrom(const std::uint8_t* rgba) {
    const auto scaled = [&](unsigned channel) { return static_cast<std::uint8_t>((channel * rgba[3] + 127) / 255); };
    return {scaled(rgba[2]), scaled(rgba[1]), scaled(rgba[0]), rgba[3]};
}

ui::Colour meanOf(ui::Colour a, ui::Colour b, ui::Colour c, ui::Colour d) {
    const auto mean = [&](std::uint8_t ui::Colour::* channel) {
        return static_cast<std::uint8_t>((a.*channel + b.*channel + c.*channel + d.*channel + 2) / 4);
    };
    return {mean(&ui::Colour::r), mean(&ui::Colour::g), mean(&ui::Colour::b), mean(&ui::Colour::a)};
}

/// SFML offers RGBA alone. With no bytes, the texture is left blank.
void storeAsBgra(const sf::Texture& texture, const void* bytes) {
    // SFML remembers what it has bound, so that is put back.
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    const sf::Vector2i size(texture.getSize());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, bgraFormat, GL_UNSIGNED_BYTE, bytes);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

void uploadBgra(sf::Texture& texture, sf::Vector2u size, const void* bytes) {
    if (!createTexture(texture, size)) {
        throw std::runtime_error("the graphics driver has no room for the game's pictures");
    }
    storeAsBgra(texture, bytes);
}

/// By how much a shader's result differs from that of none. Mesa 22 mixes up the inputs of some equivalent shaders.
int errorOf(sf::RenderTarget& window, const sf::Shader* shader, bool tinted) {
    const std::vector<sf::Color> texels(16, sf::Color(200, 150, 100));
    sf::Texture texture;
    upload(texture, {4, 4}, texels.data());
    texture.setSmooth(true);
    const auto draw = [&](const sf::Shader* with) {
        sf::RenderStates states(premultipliedBlend());
        states.texture = &texture;
        states.shader = with;
        const auto corners = quadOf({0, 0, 32, 32}, {4, 4}, tinted ? sf::Color(128, 64, 32, 128) : sf::Color::White);
        window.clear(sf::Color(40, 40, 40));
        window.draw(corners.data(), corners.size(), sf::PrimitiveType::Triangles, states);
        sf::Color pixel;
        glReadPixels(16, static_cast<GLint>(window.getSize().y) - 16, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
        return pixel;
    };
    const sf::Color expected = draw(nullptr);
    const sf::Color actual = draw(shader);
    return std::max(
        {std::abs(actual.r - expected.r), std::abs(actual.g - expected.g), std::abs(actual.b - expected.b)});
}

} // namespace

std::array<sf::Vertex, 6> quadOf(ui::Rect area, sf::Vector2f texels, sf::Color tint) {
    const auto corner = [&](float u, float v) {
        return sf::Vertex{{area.x + u * area.width, area.y + v * area.height}, tint, {u * texels.x, v * texels.y}};
    };
    return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)};
}

void upload(sf::Texture& texture, sf::Vector2u size, const void* rgba) {
    const auto* bytes = static_cast<const std::uint8_t*>(rgba);
    std::vector<std::uint8_t> bgra(bytes, bytes + std::size_t{4} * size.x * size.y);
    for (std::size_t index = 0; index < bgra.size(); index += 4) {
        std::swap(bgra[index], bgra[index + 2]);
    }
    uploadBgra(texture, size, bgra.data());
}

std::unique_ptr<sf::RenderTexture> canvasOver(ui::Rect area) {
    const sf::Vector2f size(area.width, area.height);
    auto canvas = std::make_unique<sf::RenderTexture>();
    if (!createCanvas(*canvas, sf::Vector2u(size))) {
        throw std::runtime_error("the graphics driver cannot draw to a texture");
    }
    storeAsBgra(canvas->getTexture(), nullptr);
    clearOver(*canvas, area);
    return canvas;
}

void clearOver(sf::RenderTexture& canvas, ui::Rect area) {
    canvas.setView(sf::View({area.centre().x, area.centre().y}, {area.width, area.height}));
    canvas.clear(sf::Color::Transparent);
}

void flushDrawing() {
    glFlush();
}

Shading::Shading(sf::RenderTarget& window, bool tinted) {
    // The tint travels as a second pair of coordinates, because gl_Color takes the slow way.
    const std::string vertex = R"(
        void main() {
            gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
            gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
            gl_TexCoord[1] = gl_Color;
        })";
    const std::string fragment =
        "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, gl_TexCoord[0].xy)" +
        std::string(tinted ? " * gl_TexCoord[1]; }" : "; }");
    if (sf::Shader::isAvailable() && shader_.loadFromMemory(vertex, fragment)) {
        shader_.setUniform("image", sf::Shader::CurrentTexture);
        ready_ = errorOf(window, &shader_, tinted) < 4;
    }
}

AtlasImage::AtlasImage(const std::string& path) {
    sf::Image image;
    if (!image.loadFromFile(path)) {
        throw std::runtime_error("cannot read " + path);
    }
    *this = AtlasImage(image.getSize(), image.getPixelsPtr());
}

AtlasImage::AtlasImage(sf::Vector2u whole, const std::uint8_t* rgba) : size(whole) {
    const unsigned width = widthWithMipmaps(size);
    pixels.assign(std::size_t{width} * size.y, {0, 0, 0, 0});
    const auto at = [&](sf::Vector2u corner, unsigned x, unsigned y) -> ui::Colour& {
        return pixels[std::size_t{corner.y + y} * width + corner.x + x];
    };
    const std::uint8_t* bytes = rgba;
    for (unsigned y = 0; y < size.y; ++y) {
        for (unsigned x = 0; x < size.x; ++x, bytes += 4) {
            at({}, x, y) = storedFrom(bytes);
        }
    }
    for (unsigned level = 1; level <= lastLevel; ++level) {
        const sf::Vector2u from = cornerOf(size, level - 1);
        const sf::Vector2u to = cornerOf(size, level);
        for (unsigned y = 0; y < size.y >> level; ++y) {
            for (unsigned x = 0; x < size.x >> level; ++x) {
                at(to, x, y) = meanOf(at(from, 2 * x, 2 * y), at(from, 2 * x + 1, 2 * y), at(from, 2 * x, 2 * y + 1),
                                      at(from, 2 * x + 1, 2 * y + 1));
            }
        }
    }
}

AtlasTexture::AtlasTexture(const AtlasImage& image, float top) : size_(image.size), top_(top) {
    uploadBgra(texture_, {widthWithMipmaps(size_), size_.y}, image.pixels.data());
    texture_.setSmooth(true);
}

void AtlasTexture::convert(const ui::Vertex* triangle, sf::Vertex* converted) const {
    const float limit = densityLimit * areaOf(triangle, &ui::Vertex::position);
    const float texels = areaOf(triangle, &ui::Vertex::texel);
    unsigned level = 0;
    float scale = 1;
    for (; level < lastLevel && texels * scale * scale > limit; ++level) {
        scale /= 2;
    }
    const sf::Vector2f corner(cornerOf(size_, level));
    for (int index = 0; index < 3; ++index) {
        const ui::Vertex& vertex = triangle[index];
        converted[index] = {{vertex.position.x, vertex.position.y},
                            premultiplied(vertex.colour, vertex.glow),
                            {corner.x + vertex.texel.x * scale, corner.y + (vertex.texel.y - top_) * scale}};
    }
}

} // namespace waymark::client
