#include "ui/painter.hpp"

#include "ui/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace waymark::ui {
namespace {

constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

Point unitAt(float degrees) {
    return {std::cos(degrees * radiansPerDegree), std::sin(degrees * radiansPerDegree)};
}

float magnitudeOf(Point p) {
    return std::sqrt(p.x * p.x + p.y * p.y);
}

Point normalOf(Point from, Point to) {
    const Point along = to - from;
    const float length = magnitudeOf(along);
    return length > 0 ? Point{along.y / length, -along.x / length} : Point{};
}

/// The offset of a corner that moves both its edges out by one pixel, held back where the corner is sharp.
Point mitreAt(std::span<const Point> points, std::size_t index, bool closed) {
    const std::size_t count = points.size();
    const Point here = points[index];
    const Point in = closed || index > 0 ? normalOf(points[(index + count - 1) % count], here) : Point{};
    const Point out = closed || index + 1 < count ? normalOf(here, points[(index + 1) % count]) : Point{};
    return (in + out) * (1 / std::max(1 + in.x * out.x + in.y * out.y, 0.35F));
}

/// Enough straight steps that an arc strays two fifths of a pixel at the most.
int stepsFor(float radius, float sweep) {
    const float perTurn = std::clamp(3.5F * std::sqrt(std::max(radius, 0.0F)), 8.0F, 160.0F);
    return std::max(1, static_cast<int>(std::ceil(perTurn * std::abs(sweep) / 360)));
}

void appendArc(std::vector<Point>& points, Point centre, Point radii, float from, float sweep) {
    const int steps = stepsFor(std::max(radii.x, radii.y), sweep);
    for (int step = 0; step <= steps; ++step) {
        const Point unit = unitAt(from + sweep * static_cast<float>(step) / static_cast<float>(steps));
        points.push_back({centre.x + unit.x * radii.x, centre.y + unit.y * radii.y});
    }
}

void traceEllipse(std::vector<Point>& points, Point centre, Point radii) {
    points.clear();
    appendArc(points, centre, radii, 0, 360);
    points.pop_back();
}

void traceRounded(std::vector<Point>& points, Rect area, float radius) {
    // Short of half the side, so that neighbouring corners never share a point.
    radius = std::max(0.01F, std::min({radius, area.width / 2 - 0.01F, area.height / 2 - 0.01F}));
    const Rect core = area.inset(radius);
    points.clear();
    appendArc(points, {core.right(), core.bottom()}, {radius, radius}, 0, 90);
    appendArc(points, {core.x, core.bottom()}, {radius, radius}, 90, 90);
    appendArc(points, {core.x, core.y}, {radius, radius}, 180, 90);
    appendArc(points, {core.right(), core.y}, {radius, radius}, 270, 90);
}

/// The font of headings has only Latin letters. One with any Greek or Cyrillic is set whole in the bold of the body.
TextStyle styleFor(std::string_view utf8, TextStyle style) {
    constexpr float sameHeight = 0.82F;
    if (style.font == Font::Heading &&
        std::ranges::any_of(utf8, [](unsigned char byte) { return byte >= 0xcd && byte <= 0xd4; })) {
        style.font = Font::Strong;
        style.size = std::round(style.size * sameHeight);
    }
    return style;
}

} // namespace

Painter::Painter(DrawList& list, const Atlas& atlas, const TextMeasure& measure)
    : list_(&list), atlas_(&atlas), measure_(&measure), white_(atlas["white"].area.centre()),
      line_(atlas["line"].area) {}

Vertex* Painter::extend(std::size_t count) {
    const std::size_t first = list_->vertices.size();
    auto* run = list_->items.empty() ? nullptr : std::get_if<DrawList::Triangles>(&list_->items.back());
    if (run != nullptr) {
        run->count += count;
    } else {
        list_->items.emplace_back(DrawList::Triangles{count});
    }
    list_->vertices.resize(first + count);
    return &list_->vertices[first];
}

void Painter::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    Vertex* out = extend(6);
    out[0] = out[3] = a;
    out[1] = b;
    out[2] = out[4] = c;
    out[5] = d;
}

void Painter::uprightQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    if (holding_) {
        held_.insert(held_.end(), {a, b, c, a, c, d});
    } else {
        quad(a, b, c, d);
    }
}

void Painter::releaseUpright() {
    holding_ = false;
    if (!held_.empty()) {
        startLayer();
        std::ranges::copy(held_, extend(held_.size()));
        held_.clear();
    }
}

void Painter::sprite(const Sprite& sprite, Point at, float tileSize, const SpriteTransform& transform) {
    if (!sprite || transform.tint.a == 0) {
        return;
    }
    if (transform.degrees != 0) {
        part(sprite, {}, at, tileSize, transform);
        return;
    }
    const float scale = tileSize / atlas_->pixelsPerTile();
    const Point step{(transform.mirrored ? -scale : scale) * transform.stretch.x, scale * transform.stretch.y};
    const auto corner = [&](float u, float v) {
        return Vertex{{at.x + (u - sprite.anchor.x) * step.x, at.y + (v - sprite.anchor.y) * step.y},
                      transform.tint,
                      {sprite.area.x + u, sprite.area.y + v},
                      transform.glow};
    };
    const Rect area = sprite.area;
    uprightQuad(corner(0, 0), corner(area.width, 0), corner(area.width, area.height), corner(0, area.height));
}

void Painter::part(const Sprite& sprite, const Joint& joint, Point at, float tileSize,
                   const SpriteTransform& transform) {
    const float scale = tileSize / atlas_->pixelsPerTile();
    const Point turn = unitAt(transform.degrees);
    const auto corner = [&](float u, float v) {
        const Point posed = joint(Point{u, v} - sprite.anchor);
        const float x = posed.x * (transform.mirrored ? -scale : scale);
        const float y = posed.y * scale;
        return Vertex{{at.x + (x * turn.x - y * turn.y) * transform.stretch.x,
                       at.y + (x * turn.y + y * turn.x) * transform.stretch.y},
                      transform.tint,
                      {sprite.area.x + u, sprite.area.y + v},
                      transform.glow};
    };
    const Rect area = sprite.area;
    quad(corner(0, 0), corner(area.width, 0), corner(area.width, area.height), corner(0, area.height));
}

void Painter::fitted(const Sprite& sprite, Rect area, Colour tint) {
    if (!sprite) {
        return;
    }
    const float scale = std::min(area.width / sprite.area.width, area.height / sprite.area.height);
    const Point middle{sprite.area.width / 2, sprite.area.height / 2};
    this->sprite(sprite, area.centre() + (sprite.anchor - middle) * scale, scale * atlas_->pixelsPerTile(), {tint});
}

void Painter::gradient(Rect area, Colour top, Colour bottom) {
    uprightQuad(plain({area.x, area.y}, top), plain({area.right(), area.y}, top),
                plain({area.right(), area.bottom()}, bottom), plain({area.x, area.bottom()}, bottom));
}

void Painter::fill(std::span<const Point> corners, Rect bounds, Colour top, Colour bottom) {
    const std::size_t count = corners.size();
    if (count < 3) {
        return;
    }
    Point middle;
    float winding = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Point a = corners[index] - corners[0];
        const Point b = corners[(index + 1) % count] - corners[0];
        middle = middle + corners[index] * (1 / static_cast<float>(count));
        winding += a.x * b.y - a.y * b.x;
    }
    const auto colourAt = [&](Point at) {
        return top == bottom ? top : mix(top, bottom, std::clamp((at.y - bounds.y) / bounds.height, 0.0F, 1.0F));
    };
    const auto edgeAt = [&](std::size_t index) {
        const Point out = mitreAt(corners, index, true) * (winding > 0 ? 0.5F : -0.5F);
        const Colour colour = colourAt(corners[index]);
        return std::array{plain(corners[index] - out, colour), plain(corners[index] + out, colour.faded(0))};
    };
    const Vertex hub = plain(middle, colourAt(middle));
    auto last = edgeAt(count - 1);
    for (std::size_t index = 0; index < count; ++index) {
        const auto next = edgeAt(index);
        Vertex* out = extend(3);
        out[0] = hub;
        out[1] = last[0];
        out[2] = next[0];
        quad(last[0], last[1], next[1], next[0]);
        last = next;
    }
}

void Painter::polygon(std::span<const Point> corners, Colour colour) {
    fill(corners, {}, colour, colour);
}

void Painter::roundedRect(Rect area, float radius, Colour top, Colour bottom) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    traceRounded(outline_, area, std::max(radius, 0.75F));
    fill(outline_, area, top, bottom);
}

void Painter::roundedFrame(Rect area, float radius, float width, Colour colour) {
    traceRounded(outline_, area.inset(width / 2), std::max(radius - width / 2, width / 2 + 0.5F));
    polyline(outline_, width, colour, true);
}

void Painter::ellipse(Point centre, Point radii, Colour colour) {
    if (radii.x > 0 && radii.y > 0) {
        traceEllipse(outline_, centre, radii);
        polygon(outline_, colour);
    }
}

void Painter::halo(Point centre, float innerRadius, float outerRadius, Colour inner, Colour outer) {
    traceEllipse(outline_, {}, {outerRadius, outerRadius});
    const float share = outerRadius > 0 ? innerRadius / outerRadius : 0;
    Point last = outline_.back();
    for (const Point next : outline_) {
        quad(plain(centre + last * share, inner), plain(centre + last, outer), plain(centre + next, outer),
             plain(centre + next * share, inner));
        last = next;
    }
}

void Painter::ring(Point centre, Point radii, float width, Colour colour) {
    traceEllipse(outline_, centre, radii);
    polyline(outline_, width, colour, true);
}

void Painter::arc(Point centre, float radius, float width, float from, float sweep, Colour colour) {
    if (sweep != 0) {
        outline_.clear();
        appendArc(outline_, {}, {radius + width / 2, radius + width / 2}, from, sweep);
        for (Point& point : outline_) {
            point = centre + point * (radius / (radius + width / 2));
        }
        polyline(outline_, width, colour);
    }
}

std::array<Vertex, 2> Painter::crossSection(Point at, Point out, float width, Colour colour) const {
    // A line thinner than a pixel is drawn one pixel wide and fainter.
    colour = colour.faded(std::clamp(width, 0.0F, 1.0F));
    const float core = std::max(width - 1, 0.0F) / 2;
    const float row = line_.y + std::max(0.5F, std::min(line_.height * core / (core + 1), line_.height - 0.5F));
    return {Vertex{at - out * (core + 1), colour, {line_.x, row}},
            Vertex{at + out * (core + 1), colour, {line_.right(), row}}};
}

void Painter::polyline(std::span<const Point> points, float width, Colour colour, bool closed) {
    if (points.size() < 2) {
        return;
    }
    const auto across = [&](std::size_t index) {
        return crossSection(points[index], mitreAt(points, index, closed), width, colour);
    };
    auto last = across(closed ? points.size() - 1 : 0);
    for (std::size_t index = closed ? 0 : 1; index < points.size(); ++index) {
        const auto next = across(index);
        quad(last[0], last[1], next[1], next[0]);
        last = next;
    }
}

void Painter::streak(Point from, Point to, float fromWidth, float toWidth, Colour fromColour, Colour toColour) {
    const Point out = normalOf(from, to);
    const auto start = crossSection(from, out, fromWidth, fromColour);
    auto end = crossSection(to, out, toWidth, toColour);
    // A triangle that spanned rows would be taken for a shrunken sprite, and drawn from a mipmap.
    end[0].texel = start[0].texel;
    end[1].texel = start[1].texel;
    quad(start[0], start[1], end[1], end[0]);
}

void Painter::dashedLine(Point from, Point to, float width, float dash, Colour colour, float phase) {
    const float length = magnitudeOf(to - from);
    if (length <= 0) {
        return;
    }
    dash = std::max(dash, 1.0F);
    const Point unit = (to - from) * (1 / length);
    const float offset = std::fmod(phase, 2 * dash);
    for (int index = -1; offset + static_cast<float>(2 * index) * dash < length; ++index) {
        const float start = offset + static_cast<float>(2 * index) * dash;
        if (start + dash > 0) {
            line(from + unit * std::max(start, 0.0F), from + unit * std::min(start + dash, length), width, colour);
        }
    }
}

float Painter::text(std::string_view utf8, Point at, const TextStyle& style, Align align) {
    const float span = width(utf8, style);
    if (align != Align::Left) {
        at.x -= align == Align::Centre ? span / 2 : span;
    }
    if (!utf8.empty()) {
        list_->items.emplace_back(DrawList::Text{std::string(utf8), at, styleFor(utf8, style)});
    }
    return span;
}

float Painter::width(std::string_view utf8, const TextStyle& style) const {
    const TextStyle used = styleFor(utf8, style);
    return measure_->width(utf8, used.font, used.size);
}

void Painter::startLayer() {
    steadyArea_.reset();
    list_->items.emplace_back(DrawList::Layer{});
}

void Painter::startSteadyLayer(Rect area) {
    steadyArea_ = area;
    list_->items.emplace_back(DrawList::Layer{.steady = true});
}

void Painter::picture(std::shared_ptr<const Picture> picture, Rect area) {
    list_->items.emplace_back(DrawList::Baked{std::move(picture), area});
}

void Painter::sound(std::string_view name, float volume, float pitch) {
    list_->sounds.push_back({std::string(name), volume, pitch});
}

} // namespace waymark::ui
