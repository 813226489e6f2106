// Plays a DrawList's pictures on the window.
#pragma once

#include "client/textures.hpp"
#include "client/typesetter.hpp"
#include "ui/draw_list.hpp"

#include <SFML/Graphics.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace waymark::client {

class Renderer {
public:
    ///  Throws std::runtime_error if the atlas or a font is missing.
    Renderer(sf::RenderTarget& window, const std::string& dataFolder);

    const ui::TextMeasure& measure() const { return typesetter_; }

    /// Gives the number of draw calls.
    int draw(sf::RenderTarget& target, const ui::DrawList& list);

private:
    struct Baked {
        std::weak_ptr<const ui::Picture> picture;
        sf::Texture texture;
    };

    void drawTriangles(sf::RenderTarget& target, const ui::Vertex* first, std::size_t count);
    void drawOpaque(sf::RenderTarget& target, const sf::Texture& texture, ui::Rect area) const;
    void bake(const std::shared_ptr<const ui::Picture>& picture);

    Typesetter typesetter_;
    AtlasTexture atlas_;
    Shading plain_;
    Shading tinted_;
    sf::RenderTexture canvas_;
    std::map<const ui::Picture*, Baked> baked_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace waymark::client
