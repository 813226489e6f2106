#include "client/renderer.hpp"

#include "ui/palette.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <utility>

namespace waymark::client {
namespace {

using ui::DrawList;

constexpr std::size_t spareLimit = 16;

/// Whether pictures that lie side by side fill the window, so that it need not be cleared.
bool picturesCover(std::span<const DrawList::Item> items, sf::Vector2f size) {
    const auto shown = [](float from, float to, float most) -> double {
        return std::clamp(to, 0.0F, most) - std::clamp(from, 0.0F, most);
    };
    double covered = 0;
    for (const DrawList::Item& item : items) {
        if (const auto* picture = std::get_if<DrawList::Baked>(&item)) {
            const ui::Rect area = picture->area;
            covered += shown(area.x, area.right(), size.x) * shown(area.y, area.bottom(), size.y);
        }
    }
    return covered >= static_cast<double>(size.x) * size.y;
}

} // namespace

Renderer::Renderer(sf::RenderTarget& window, const std::string& fontFolder, const AtlasImage& atlas)
    : typesetter_(fontFolder), atlas_(atlas), plain_(window, false), tinted_(window, true) {}

int Renderer::draw(sf::RenderTarget& window, const DrawList& list) {
    const sf::Vector2f size(window.getSize());
    const std::vector<Layer> layers = layersOf(list);
    calls_ = 0;
    if (list.guests && list.guests != std::exchange(guestSheet_, list.guests)) {
        const sf::Vector2u whole(sf::Vector2i(list.guests->width, list.guests->height));
        guests_.emplace(AtlasImage(whole, list.guests->rgba.data()), ui::GuestSheet::top);
    }
    // Images are made first, so that the window is drawn without a change of target.
    bakePictures(list);
    if (std::exchange(windowSize_, size) != size) {
        kept_.clear(); // Images are cut off at the window's edge.
    }
    kept_ = keep(layers, {0, 0, size.x, size.y});

    window.setView(sf::View(size / 2.0F, size));
    if (layers.empty() || !picturesCover(layers.front().items, size)) {
        window.clear(premultiplied(ui::palette::ink));
    }
    bool amongImages = false;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Kept& kept = kept_[index];
        if (!amongImages || !kept.image) {
            flushDrawing();
        }
        amongImages = kept.image != nullptr;
        if (kept.image) {
            drawImage(window, kept.image->getTexture(), kept.area, premultipliedBlend());
        } else {
            drawLayer(window, layers[index]);
        }
    }
    return calls_;
}

std::vector<Renderer::Layer> Renderer::layersOf(const DrawList& list) {
    std::vector<Layer> layers;
    std::span<const DrawList::Item> items = list.items;
    std::span<const ui::Vertex> vertices = list.vertices;
    for (bool steady = false; !items.empty();) {
        if (const auto* start = std::get_if<DrawList::Layer>(&items.front())) {
            steady = start->steady;
            items = items.subspan(1);
            continue;
        }
        std::size_t itemCount = 0;
        std::size_t vertexCount = 0;
        for (; itemCount < items.size() && !std::holds_alternative<DrawList::Layer>(items[itemCount]); ++itemCount) {
            const auto* run = std::get_if<DrawList::Triangles>(&items[itemCount]);
            vertexCount += run != nullptr ? run->count : 0;
        }
        layers.push_back({steady, items.first(itemCount), vertices.first(vertexCount)});
        items = items.subspan(itemCount);
        vertices = vertices.subspan(vertexCount);
    }
    return layers;
}

void Renderer::bakePictures(const DrawList& list) {
    std::erase_if(baked_, [](const auto& entry) { return entry.second.picture.expired(); });
    std::vector<std::pair<const ui::Picture*, std::future<std::vector<ui::Colour>>>> fresh;
    for (const DrawList::Item& item : list.items) {
        const auto* shown = std::get_if<DrawList::Baked>(&item);
        if (shown != nullptr && baked_.try_emplace(shown->picture.get(), Baked{shown->picture, nullptr}).second) {
            const ui::Picture* picture = shown->picture.get();
            fresh.emplace_back(picture, picture->pixels ? std::async(std::launch::async, picture->pixels)
                                                        : std::future<std::vector<ui::Colour>>());
        }
    }
    for (auto& [picture, pixels] : fresh) {
        const ui::Rect area{0, 0, static_cast<float>(picture->width), static_cast<float>(picture->height)};
        sf::RenderTexture& canvas = *(baked_[picture].image = canvasOver(area));
        canvas.clear(premultiplied(ui::palette::ink));
        if (pixels.valid()) {
            sf::Texture ground;
            upload(ground, canvas.getSize(), pixels.get().data());
            drawImage(canvas, ground, area, sf::BlendNone);
            flushDrawing();
        }
        drawTriangles(canvas, picture->triangles);
        canvas.display();
    }
}

std::vector<Renderer::Kept> Renderer::keep(std::span<const Layer> layers, ui::Rect window) {
    std::vector<Kept> kept(layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        if (!layer.steady) {
            continue;
        }
        const auto same = std::ranges::find_if(kept_, [&](const Kept& old) {
            return std::ranges::equal(old.items, layer.items) && std::ranges::equal(old.vertices, layer.vertices);
        });
        const bool lasts = same != kept_.end();
        const bool followsLasting = index < kept_.size() && kept_[index].lasted;
        Kept& entry = kept[index] =
            lasts ? std::exchange(*same, {})
                  : Kept{{layer.items.begin(), layer.items.end()}, {layer.vertices.begin(), layer.vertices.end()}};
        entry.lasted = lasts;
        if (!entry.image && (lasts || followsLasting)) {
            entry.area = boundsOf(layer, window);
            entry.image = canvasFor(entry.area);
            drawLayer(*entry.image, layer);
            entry.image->display();
        }
    }
    for (Kept& old : kept_) {
        if (old.image) {
            spare_.push_front(std::move(old.image));
        }
    }
    spare_.resize(std::min(spare_.size(), spareLimit));
    return kept;
}

std::unique_ptr<sf::RenderTexture> Renderer::canvasFor(ui::Rect area) {
    const sf::Vector2u size(sf::Vector2f(area.width, area.height));
    const auto fitting = std::ranges::find_if(spare_, [&](const auto& canvas) { return canvas->getSize() == size; });
    if (fitting == spare_.end()) {
        ++canvasesMade_;
        return canvasOver(area);
    }
    std::unique_ptr<sf::RenderTexture> canvas = std::move(*fitting);
    spare_.erase(fitting);
    clearOver(*canvas, area);
    return canvas;
}

/// In whole pixels, and never empty.
ui::Rect Renderer::boundsOf(const Layer& layer, ui::Rect window) const {
    ui::Point least{window.width - 1, window.height - 1};
    ui::Point most{};
    const auto include = [&](ui::Rect area) {
        least = {std::min(least.x, area.x), std::min(least.y, area.y)};
        most = {std::max(most.x, area.right()), std::max(most.y, area.bottom())};
    };
    for (const ui::Vertex& vertex : layer.vertices) {
        include({vertex.position.x, vertex.position.y});
    }
    for (const DrawList::Item& item : layer.items) {
        if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            include(typesetter_.boundsOf(*text));
        } else if (const auto* picture = std::get_if<DrawList::Baked>(&item)) {
            include(picture->area);
        }
    }
    least = {std::floor(std::max(least.x, 0.0F)), std::floor(std::max(least.y, 0.0F))};
    return {least.x, least.y, std::clamp(std::ceil(most.x) - least.x, 1.0F, window.width - least.x),
            std::clamp(std::ceil(most.y) - least.y, 1.0F, window.height - least.y)};
}

void Renderer::drawLayer(sf::RenderTarget& target, const Layer& layer) {
    std::size_t drawn = 0;
    for (const DrawList::Item& item : layer.items) {
        if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            typesetter_.add(*text);
            continue;
        }
        calls_ += typesetter_.flush(target);
        if (const auto* run = std::get_if<DrawList::Triangles>(&item)) {
            drawTriangles(target, layer.vertices.subspan(drawn, run->count));
            drawn += run->count;
        } else {
            const auto& [picture, area] = std::get<DrawList::Baked>(item);
            sf::RenderTexture& image = *baked_[picture.get()].image;
            image.setSmooth(area.width != static_cast<float>(picture->width));
            drawImage(target, image.getTexture(), area, sf::BlendNone);
        }
    }
    calls_ += typesetter_.flush(target);
}

void Renderer::drawTriangles(sf::RenderTarget& target, std::span<const ui::Vertex> vertices) {
    converted_.resize(std::max(converted_.size(), vertices.size()));
    const auto isGuest = [&](std::size_t index) { return guests_ && vertices[index].texel.y >= ui::GuestSheet::top; };
    sf::RenderStates states(premultipliedBlend());
    states.shader = tinted_.shader();
    for (std::size_t first = 0, end = 0; first < vertices.size(); first = end) {
        const AtlasTexture& sheet = isGuest(first) ? *guests_ : atlas_;
        for (; end < vertices.size() && isGuest(end) == isGuest(first); end += 3) {
            sheet.convert(&vertices[end], &converted_[end]);
        }
        states.texture = &sheet.texture();
        target.draw(&converted_[first], end - first, sf::PrimitiveType::Triangles, states);
        ++calls_;
    }
}

void Renderer::drawImage(sf::RenderTarget& target, const sf::Texture& texture, ui::Rect area,
                         const sf::BlendMode& blend) {
    const auto corners = quadOf(area, sf::Vector2f(texture.getSize()));
    sf::RenderStates states(blend);
    states.texture = &texture;
    states.shader = plain_.shader();
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::Triangles, states);
    ++calls_;
}

} // namespace waymark::client
