#include "client/renderer.hpp"

#include "client/compat.hpp"
#include "ui/palette.hpp"

#include <algorithm>
#include <stdexcept>

namespace waymark::client {

Renderer::Renderer(sf::RenderTarget& window, const std::string& dataFolder)
    : typesetter_(dataFolder + "/fonts"), atlas_(dataFolder + "/assets/atlas.png"), plain_(window, false),
      tinted_(window, true) {}

void Renderer::drawTriangles(sf::RenderTarget& target, const ui::Vertex* first, std::size_t count) {
    vertices_.resize(std::max(vertices_.size(), count));
    for (std::size_t index = 0; index < count; index += 3) {
        atlas_.convert(first + index, &vertices_[index]);
    }
    sf::RenderStates states(premultipliedBlend());
    states.texture = &atlas_.texture();
    states.shader = tinted_.shader();
    target.draw(vertices_.data(), count, sf::PrimitiveType::Triangles, states);
}

void Renderer::drawOpaque(sf::RenderTarget& target, const sf::Texture& texture, ui::Rect area) const {
    const auto corners = quadOf(area, sf::Vector2f(texture.getSize()));
    sf::RenderStates states(sf::BlendNone);
    states.texture = &texture;
    states.shader = plain_.shader();
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::Triangles, states);
}

void Renderer::bake(const std::shared_ptr<const ui::Picture>& picture) {
    const sf::Vector2u size(sf::Vector2i(picture->width, picture->height));
    if (canvas_.getSize() != size && !createCanvas(canvas_, size)) {
        throw std::runtime_error("the graphics driver cannot draw to a texture");
    }
    Baked& baked = baked_[picture.get()];
    baked.picture = picture;
    canvas_.clear(premultiplied(ui::palette::ink));
    if (picture->pixels) {
        upload(baked.texture, size, picture->pixels().data());
        drawOpaque(canvas_, baked.texture, {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)});
    }
    drawTriangles(canvas_, picture->triangles.data(), picture->triangles.size());
    canvas_.display();
    upload(baked.texture, size, canvas_.getTexture().copyToImage().getPixelsPtr());
}

int Renderer::draw(sf::RenderTarget& target, const ui::DrawList& list) {
    // Baking comes first, so that the window is drawn without a change of target.
    std::erase_if(baked_, [](const auto& entry) { return entry.second.picture.expired(); });
    for (const ui::DrawList::Item& item : list.items) {
        const auto* baked = std::get_if<ui::DrawList::Baked>(&item);
        if (baked != nullptr && !baked_.contains(baked->picture.get())) {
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
            if (run->startsLayer) {
                flushDrawing();
            }
            drawTriangles(target, list.vertices.data() + run->first, run->count);
        } else {
            const auto& [picture, area] = std::get<ui::DrawList::Baked>(item);
            sf::Texture& texture = baked_[picture.get()].texture;
            texture.setSmooth(area.width != static_cast<float>(picture->width));
            drawOpaque(target, texture, area);
        }
    }
    return calls + typesetter_.flush(target);
}

} // namespace waymark::client
