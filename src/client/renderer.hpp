// Plays a DrawList's pictures on the window.
#pragma once

#include "client/textures.hpp"
#include "client/typesetter.hpp"
#include "ui/draw_list.hpp"

#include <SFML/Graphics.hpp>

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace waymark::client {

class Renderer {
public:
    /// Throws std::runtime_error if a font is missing.
    Renderer(sf::RenderTarget& window, const std::string& fontFolder, const AtlasImage& atlas);

    const ui::TextMeasure& measure() const { return typesetter_; }

    /// Gives the number of draw calls.
    int draw(sf::RenderTarget& window, const ui::DrawList& list);
    /// How many textures have been made for steady layers.
    int canvasesMade() const { return canvasesMade_; }

private:
    struct Layer {
        bool steady = false;
        std::span<const ui::DrawList::Item> items;
        std::span<const ui::Vertex> vertices;
    };

    /// A steady layer of the last frame. Once a second frame shows it unchanged, it becomes an image. One that
    /// takes the place of such a layer does so at once, which spares drawing it twice.
    struct Kept {
        std::vector<ui::DrawList::Item> items;
        std::vector<ui::Vertex> vertices;
        std::unique_ptr<sf::RenderTexture> image{};
        ui::Rect area{};
        bool lasted = false;
    };

    struct Baked {
        std::weak_ptr<const ui::Picture> picture;
        std::unique_ptr<sf::RenderTexture> image;
    };

    static std::vector<Layer> layersOf(const ui::DrawList& list);
    void bakePictures(const ui::DrawList& list);
    /// Gives what is now kept of each layer, in their order.
    std::vector<Kept> keep(std::span<const Layer> layers, ui::Rect window);
    std::unique_ptr<sf::RenderTexture> canvasFor(ui::Rect area);
    ui::Rect boundsOf(const Layer& layer, ui::Rect window) const;

    void drawLayer(sf::RenderTarget& target, const Layer& layer);
    void drawTriangles(sf::RenderTarget& target, std::span<const ui::Vertex> vertices);
    void drawImage(sf::RenderTarget& target, const sf::Texture& texture, ui::Rect area, const sf::BlendMode& blend);

    Typesetter typesetter_;
    AtlasTexture atlas_;
    std::shared_ptr<const ui::GuestSheet> guestSheet_;
    std::optional<AtlasTexture> guests_;
    Shading plain_;
    Shading tinted_;
    std::map<const ui::Picture*, Baked> baked_;
    std::vector<Kept> kept_;
    /// The images of layers that have changed, to draw on again. Software OpenGL takes textures from the heap, aligned,
    /// and glibc seldom reuses such a block: a new texture for each change of a counter grows the heap without end.
    std::deque<std::unique_ptr<sf::RenderTexture>> spare_;
    int canvasesMade_ = 0;
    sf::Vector2f windowSize_;
    std::vector<sf::Vertex> converted_;
    int calls_ = 0;
};

} // namespace waymark::client
