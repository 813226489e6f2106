// Measures text, and sets it as triangles that are drawn together.
#pragma once

#include "ui/draw_list.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace waymark::client {

class Typesetter : public ui::TextMeasure {
public:
    /// Throws std::runtime_error if a font is missing.
    explicit Typesetter(const std::string& fontFolder);

    float width(std::string_view utf8, ui::Font font, float size) const override;
    void useGuestFonts(const ui::GuestFonts& fonts) const override;

    /// An area that holds all its ink.
    ui::Rect boundsOf(const ui::DrawList::Text& text) const;

    void add(const ui::DrawList::Text& text);
    /// Draws what was added, with one call for each font and size, and gives the number of calls.
    int flush(sf::RenderTarget& target);

private:
    struct Glyph {
        ui::Rect area; ///< From the line's left end, halfway up its capitals.
        ui::Rect texels;
        const sf::Font* face = nullptr;
    };
    struct Line {
        std::vector<Glyph> glyphs;
        float width = 0;
    };
    struct Batch {
        const sf::Texture* page = nullptr;
        std::vector<sf::Vertex> vertices;
    };

    struct Guest {
        std::shared_ptr<const std::string> bytes; ///< SFML reads them as it goes.
        sf::Font face{};
    };

    /// The first that has a letter, of the font itself, the bold of the body, and the guests.
    const sf::Font& faceFor(char32_t letter, ui::Font font, unsigned size) const;
    std::vector<sf::Vertex>& verticesFor(const sf::Texture& page);
    const Line& lineOf(std::string_view utf8, ui::Font font, unsigned size, float outline) const;

    std::array<sf::Font, 3> fonts_;
    mutable std::list<Guest> guests_;
    mutable std::map<std::tuple<ui::Font, unsigned, float, std::string>, Line, std::less<>> lines_;
    std::vector<Batch> batches_;
    std::size_t batchesInUse_ = 0;
};

} // namespace waymark::client
