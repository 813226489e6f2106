#include "client/renderer.hpp"

#include "client/compat.hpp"
#include "ui/palette.hpp"

#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace waymark::client {
namespace {

// Colours are multiplied by their alpha before they are drawn. Mipmaps then have no dark fringes, and a colour with no
// alpha adds light, so glows need no batch of their own.
sf::Color premultiplied(ui::Colour colour, bool glow = false) {
    const auto scaled = [&](unsigned channel) { return static_cast<std::uint8_t>((channel * colour.a + 127) / 255); };
    return {scaled(colour.r), scaled(colour.g), scaled(colour.b), glow ? std::uint8_t{0} : colour.a};
}

/// SFML blends the two nearest mipmaps. The larger alone is sharper, and half the work for software GL.
void preferLargerMipmap(const sf::Texture& texture) {
    constexpr GLenum lodBias = 0x8501; // GL_TEXTURE_LOD_BIAS, of OpenGL 1.4.
    const auto set = reinterpret_cast<decltype(&glTexParameterf)>(sf::Context::getFunction("glTexParameterf"));
    if (set != nullptr) {
        sf::Texture::bind(&texture);
        set(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        set(GL_TEXTURE_2D, lodBias, -0.3F);
        sf::Texture::bind(nullptr);
    }
}

void drawOpaque(sf::RenderTarget& target, const sf::Texture& texture, ui::Rect area) {
    const sf::Vector2f size(texture.getSize());
    const std::array<sf::Vertex, 4> corners{{{{area.x, area.y}, sf::Color::White, {0, 0}},
                                             {{area.right(), area.y}, sf::Color::White, {size.x, 0}},
                                             {{area.x, area.bottom()}, sf::Color::White, {0, size.y}},
                                             {{area.right(), area.bottom()}, sf::Color::White, size}}};
    sf::RenderStates states(sf::BlendNone);
    states.texture = &texture;
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

} // namespace

Renderer::Renderer(const std::string& dataFolder) : typesetter_(dataFolder + "/fonts") {
    const std::string path = dataFolder + "/assets/atlas.png";
    sf::Image image;
    if (!image.loadFromFile(path)) {
        throw std::runtime_error("cannot read " + path);
    }
    std::vector<sf::Color> pixels(std::size_t{image.getSize().x} * image.getSize().y);
    const std::uint8_t* bytes = image.getPixelsPtr();
    for (sf::Color& pixel : pixels) {
        pixel = premultiplied({bytes[0], bytes[1], bytes[2], bytes[3]});
        bytes += 4;
    }
    if (!createTexture(atlas_, image.getSize(), pixels.data())) {
        throw std::runtime_error("the graphics driver has no room for " + path);
    }
    atlas_.setSmooth(true);
    if (atlas_.generateMipmap()) {
        preferLargerMipmap(atlas_);
    }
}

void Renderer::drawTriangles(sf::RenderTarget& target, const ui::Vertex* first, std::size_t count) {
    vertices_.resize(std::max(vertices_.size(), count));
    for (std::size_t index = 0; index < count; ++index) {
        const ui::Vertex& vertex = first[index];
        vertices_[index] = {{vertex.position.x, vertex.position.y},
                            premultiplied(vertex.colour, vertex.glow),
                            {vertex.texel.x, vertex.texel.y}};
    }
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
    states.texture = &atlas_;
    target.draw(vertices_.data(), count, sf::PrimitiveType::Triangles, states);
}

void Renderer::bake(const std::shared_ptr<const ui::Picture>& picture) {
    Canvas& canvas = canvases_[picture.get()];
    canvas.picture = picture;
    const sf::Vector2u size(sf::Vector2i(picture->width, picture->height));
    if (!createCanvas(canvas.texture, size)) {
        return;
    }
    canvas.texture.clear(premultiplied(ui::palette::ink));
    if (sf::Texture ground; picture->pixels && createTexture(ground, size, picture->pixels().data())) {
        drawOpaque(canvas.texture, ground, {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)});
    }
    drawTriangles(canvas.texture, picture->triangles.data(), picture->triangles.size());
    canvas.texture.display();
}

int Renderer::draw(sf::RenderTarget& target, const ui::DrawList& list) {
    // Baking comes first, so that the window is drawn without a change of target.
    std::erase_if(canvases_, [](const auto& entry) { return entry.second.picture.expired(); });
    for (const ui::DrawList::Item& item : list.items) {
        const auto* baked = std::get_if<ui::DrawList::Baked>(&item);
        if (baked != nullptr && !canvases_.contains(baked->picture.get())) {
            bake(baked->picture);
        }
    }

    const sf::Vector2f size(target.getSize());
    target.setView(sf::View(size / 2.0F, size));
    target.clear(premultiplied(ui::palette::ink));
    int calls = 0;
    for (const ui::DrawList::Item& item : list.items) {
        if (const auto* text = std::get_if<ui::DrawList::Text>(&item)) {
            typesetter_.add(*text);
            continue;
        }
        calls += typesetter_.flush(target) + 1;
        if (const auto* run = std::get_if<ui::DrawList::Triangles>(&item)) {
            drawTriangles(target, list.vertices.data() + run->first, run->count);
        } else {
            const auto& [picture, area] = std::get<ui::DrawList::Baked>(item);
            sf::RenderTexture& canvas = canvases_[picture.get()].texture;
            canvas.setSmooth(area.width != static_cast<float>(picture->width));
            drawOpaque(target, canvas.getTexture(), area);
        }
    }
    return calls + typesetter_.flush(target);
}

} // namespace waymark::client
