#include "client/typesetter.hpp"

#include "client/compat.hpp"
#include "ui/palette.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace waymark::client {
namespace {

/// Counters make new lines for ever, so the cache starts again when it has this many.
constexpr std::size_t lineLimit = 4096;

/// SFML bends each letter to whole pixels, which spoils the shapes and spacing of small text. So glyphs are made this
/// many times too large, and drawn smaller.
constexpr unsigned oversampling = 2;
constexpr float perTexel = 1.0F / oversampling;

unsigned glyphSize(float size) {
    return oversampling * static_cast<unsigned>(std::lround(std::clamp(size, 1.0F, 256.0F)));
}

/// SFML 2.5 cannot be asked, but it gives every letter that a font lacks the same glyph.
bool hasLetter(const sf::Font& face, char32_t letter, unsigned size) {
    constexpr char32_t neverALetter = 0x10ffff;
    return &face.getGlyph(letter, size, false) != &face.getGlyph(neverALetter, size, false);
}

} // namespace

Typesetter::Typesetter(const std::string& fontFolder) {
    constexpr std::array names{"LeagueSpartan-Bold", "Inter-Medium", "Inter-Bold"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string path = fontFolder + "/" + names[index] + ".otf";
        if (!openFont(fonts_[index], path)) {
            throw std::runtime_error("cannot read the font " + path);
        }
    }
}

void Typesetter::useGuestFonts(const ui::GuestFonts& fonts) const {
    lines_.clear();
    guests_.clear();
    for (const std::shared_ptr<const std::string>& bytes : fonts) {
        if (!openFontIn(guests_.emplace_back(Guest{bytes}).face, *bytes)) {
            guests_.pop_back();
        }
    }
}

const sf::Font& Typesetter::faceFor(char32_t letter, ui::Font font, unsigned size) const {
    const sf::Font& own = fonts_[static_cast<std::size_t>(font)];
    const sf::Font& bold = fonts_[static_cast<std::size_t>(ui::Font::Strong)];
    if (hasLetter(own, letter, size)) {
        return own;
    }
    if (hasLetter(bold, letter, size)) {
        return bold;
    }
    const auto guest =
        std::ranges::find_if(guests_, [&](const Guest& each) { return hasLetter(each.face, letter, size); });
    return guest != guests_.end() ? guest->face : own;
}

const Typesetter::Line& Typesetter::lineOf(std::string_view utf8, ui::Font font, unsigned size, float outline) const {
    if (const auto known = lines_.find(std::tuple(font, size, outline, utf8)); known != lines_.end()) {
        return known->second;
    }
    if (lines_.size() >= lineLimit) {
        lines_.clear();
    }
    const float baseline =
        std::round(-toRect(faceFor(U'H', font, size).getGlyph(U'H', size, false).bounds).y * perTexel / 2);
    Line line;
    char32_t previous = 0;
    for (const char32_t typed : sf::String::fromUtf8(utf8.begin(), utf8.end())) {
        const char32_t letter = std::max(typed, U' ');
        const sf::Font& face = faceFor(letter, font, size);
        line.width += face.getKerning(previous, letter, size) * perTexel;
        previous = letter;
        const sf::Glyph& body = face.getGlyph(letter, size, false);
        const ui::Point middle = toRect(body.bounds).centre() * perTexel;
        const float advance = body.advance * perTexel;
        // Releases disagree on the bounds of an outline, so it is centred on its letter.
        const ui::Rect texels = toRect(face.getGlyph(letter, size, false, outline).textureRect);
        if (texels.width > 0) {
            // A texel of the clear margin round it, or its edge would be cut off between two pixels.
            const ui::Rect padded = texels.inset(-1);
            const ui::Point extent = ui::Point{padded.width, padded.height} * perTexel;
            line.glyphs.push_back(
                {{line.width + middle.x - extent.x / 2, baseline + middle.y - extent.y / 2, extent.x, extent.y},
                 padded,
                 &face});
        }
        line.width += advance;
    }
    return lines_.emplace(std::tuple(font, size, outline, std::string(utf8)), std::move(line)).first->second;
}

float Typesetter::width(std::string_view utf8, ui::Font font, float size) const {
    return lineOf(utf8, font, glyphSize(size), 0).width;
}

ui::Rect Typesetter::boundsOf(const ui::DrawList::Text& text) const {
    ui::Rect bounds{};
    for (const Glyph& glyph : lineOf(text.utf8, text.style.font, glyphSize(text.style.size), 0).glyphs) {
        bounds = bounds.joined(glyph.area);
    }
    return ui::Rect{text.at.x + bounds.x, text.at.y + bounds.y, bounds.width, bounds.height}.inset(-text.style.outline -
                                                                                                   2);
}

std::vector<sf::Vertex>& Typesetter::verticesFor(const sf::Texture& page) {
    std::size_t index = 0;
    while (index < batchesInUse_ && batches_[index].page != &page) {
        ++index;
    }
    if (index == batchesInUse_) {
        batches_.resize(std::max(batches_.size(), ++batchesInUse_));
        batches_[index].page = &page;
    }
    return batches_[index].vertices;
}

void Typesetter::add(const ui::DrawList::Text& text) {
    const ui::TextStyle& style = text.style;
    const unsigned size = glyphSize(style.size);
    const ui::Point origin{std::round(text.at.x), std::round(text.at.y)};
    const auto set = [&](float outline, ui::Colour colour) {
        for (const Glyph& glyph : lineOf(text.utf8, style.font, size, outline).glyphs) {
            std::vector<sf::Vertex>& vertices = verticesFor(glyph.face->getTexture(size));
            for (const auto [u, v] : {ui::Point{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                vertices.push_back(
                    {{origin.x + glyph.area.x + u * glyph.area.width, origin.y + glyph.area.y + v * glyph.area.height},
                     {colour.r, colour.g, colour.b, colour.a},
                     {glyph.texels.x + u * glyph.texels.width, glyph.texels.y + v * glyph.texels.height}});
            }
        }
    };
    if (style.outline > 0) {
        // It shows through a fading letter, so it fades sooner.
        const float opacity = static_cast<float>(style.colour.a) / 255;
        set(std::ceil(style.outline * oversampling), ui::palette::ink.faded(opacity * opacity));
    }
    set(0, style.colour);
}

int Typesetter::flush(sf::RenderTarget& target) {
    const std::size_t count = std::exchange(batchesInUse_, 0);
    for (std::size_t index = 0; index < count; ++index) {
        Batch& batch = batches_[index];
        target.draw(batch.vertices.data(), batch.vertices.size(), sf::PrimitiveType::Triangles, batch.page);
        batch.vertices.clear();
    }
    return static_cast<int>(count);
}

} // namespace waymark::client
