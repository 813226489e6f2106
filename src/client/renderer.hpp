// Plays a DrawList's pictures on the window.
#pragma once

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
    /// Needs an open window. Throws std::runtime_error if the atlas or a font is missing.
    explicit Renderer(const std::string& dataFolder);

    const ui::TextMeasure& measure() const { return typesetter_; }

    /// Gives the number of draw calls.
    int draw(sf::RenderTarget& target, const ui::DrawList& list);

private:
    struct Canvas {
        std::weak_ptr<const ui::Picture> picture;
        sf::RenderTexture texture;
    };

    void drawTriangles(sf::RenderTarget& target, const ui::Vertex* first, std::size_t count);
    void bake(const std::shared_ptr<const ui::Picture>& picture);

    Typesetter typesetter_;
    sf::Texture atlas_;
    std::map<const ui::Picture*, Canvas> canvases_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace waymark::client
