#include "ui/field/terrain/landscape.hpp"

#include "ui/field/terrain/scenery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace waymark::ui {
namespace {

/// The side of the squares in which the ground is baked, in pixels.
constexpr int chunkSize = 256;

int chunkOf(float pixel) {
    return static_cast<int>(std::floor(pixel / chunkSize));
}

/// Past this many marks, a path gets no more: a level may have 100,000 tokens.
constexpr std::size_t markLimit = 600;

} // namespace

struct Landscape::Parts {
    std::shared_ptr<const TerrainShapes> shapes;
    float tileSize = 0;
    std::map<std::pair<int, int>, std::shared_ptr<const Picture>> chunks; ///< By column and row.
    Point origin;                                                         ///< The first chunk's corner, from the map's.
};

Landscape::Landscape(const sim::Level& level) : parts_(std::make_unique<Parts>()) {
    parts_->shapes = std::make_shared<const TerrainShapes>(level);
}

Landscape::Landscape(Landscape&& other) noexcept = default;
Landscape& Landscape::operator=(Landscape&& other) noexcept = default;
Landscape::~Landscape() = default;

std::vector<Prop> Landscape::drawBackground(Painter& painter, const Camera& camera) {
    Parts& parts = *parts_;
    const Rect map = camera.mapArea();
    if (parts.tileSize != camera.tileSize()) {
        // Chunks start from the window's corner, so that the fewest cover it.
        parts = {parts.shapes, camera.tileSize(), {}, {-map.x, -map.y}};
    }
    const Point first = Point{map.x, map.y} + parts.origin;
    const int left = chunkOf(-first.x);
    const int top = chunkOf(-first.y);
    const int right = chunkOf(camera.window().width - 1 - first.x);
    const int bottom = chunkOf(camera.window().height - 1 - first.y);
    std::erase_if(parts.chunks, [&](const auto& chunk) {
        const auto [column, row] = chunk.first;
        return column < left - 2 || column > right + 2 || row < top - 2 || row > bottom + 2;
    });
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const Point offset = parts.origin + Point{static_cast<float>(column), static_cast<float>(row)} * chunkSize;
            std::shared_ptr<const Picture>& picture = parts.chunks[{column, row}];
            if (!picture) {
                picture = pictureOf(parts.shapes, painter.atlas(), {offset * -1, chunkSize, chunkSize, parts.tileSize},
                                    false);
            }
            painter.picture(picture, {map.x + offset.x, map.y + offset.y, chunkSize, chunkSize});
        }
    }
    painter.startLayer();
    return foregroundOf(*parts.shapes, painter.atlas(), camera);
}

void Landscape::draw(Painter& painter, const Camera& camera) {
    for (const Prop& prop : drawBackground(painter, camera)) {
        drawProp(painter, camera, prop);
    }
}

std::shared_ptr<const Picture> thumbnailOf(const sim::Level& level, const Atlas& atlas, int width, int height) {
    width = std::max(width, 1);
    height = std::max(height, 1);
    const Point size{static_cast<float>(width), static_cast<float>(height)};
    const Point tiles{static_cast<float>(level.map.width), static_cast<float>(level.map.height)};
    const float tileSize = std::min(size.x / (tiles.x + 1.6F), size.y / (tiles.y + 1));
    return pictureOf(std::make_shared<const TerrainShapes>(level), atlas,
                     {(size - tiles * tileSize) * 0.5F, width, height, tileSize}, true);
}

void drawGrid(Painter& painter, const Camera& camera) {
    const float tileSize = camera.tileSize();
    if (tileSize < 6) {
        return;
    }
    const Rect map = camera.mapArea();
    const Colour colour = palette::ink.faded(0.18F);
    for (long column = 0; column <= std::lround(map.width / tileSize); ++column) {
        painter.rect({std::round(map.x + static_cast<float>(column) * tileSize), map.y, 1, map.height}, colour);
    }
    for (long row = 0; row <= std::lround(map.height / tileSize); ++row) {
        painter.rect({map.x, std::round(map.y + static_cast<float>(row) * tileSize), map.width, 1}, colour);
    }
}

float tokenRadius(const Camera& camera) {
    return std::clamp(camera.tileSize() * 0.22F, 3.0F, std::max(15.0F, camera.window().height / 48));
}

void drawTokens(Painter& painter, const Camera& camera, const sim::Path& path, Colour colour) {
    const float radius = tokenRadius(camera);
    const float width = std::max(1.5F, radius / 4);
    const bool few = path.tokens().size() <= markLimit;
    std::vector<std::pair<Point, std::size_t>> inView;
    Point last = camera.toPixel(path.tokens().front());
    for (std::size_t index = 0; index < path.tokens().size(); ++index) {
        const Point at = camera.toPixel(path.tokens()[index]);
        if (path.air() && few) {
            painter.dashedLine(last, at, width, std::max(radius, 8.0F), colour);
        } else {
            if (few) {
                painter.line(last, at, width + 2, palette::ink.faded(0.6F));
            }
            painter.line(last, at, width, colour);
        }
        last = at;
        if (camera.window().contains(at) && inView.size() < markLimit) {
            inView.emplace_back(at, index);
        }
    }
    for (const auto& [at, index] : inView) {
        painter.disc(at, radius + 1.5F, palette::ink);
        painter.disc(at, radius, colour);
    }
    if (inView.empty() || radius < 7) {
        return;
    }
    const float size = std::round(radius * 1.2F);
    for (const auto& [at, index] : inView) {
        painter.text(std::to_string(index), at, {Font::Strong, size, palette::ink}, Align::Centre);
    }
    // Halfway along, where paths that share a spawn or an exit have most likely parted.
    if (path.length() > 0) {
        painter.text(path.name(), camera.toPixel(path.poseAt(path.length() / 2).position) - Point{0, 2 * radius},
                     {Font::Strong, size, colour, 2}, Align::Centre);
    }
}

void drawRoute(Painter& painter, const Camera& camera, const sim::Path& path, double seconds,
               std::span<const sim::Path* const> drawn) {
    const float size = std::max(camera.tileSize() * 0.15F, 3.5F);
    const double gap = std::max(6.0 * size / camera.tileSize(), path.length() / (4 * markLimit));
    const double offset = std::fmod(seconds * 1.2, 1.0);
    const Colour colour = path.air() ? palette::magic.light : palette::enemy.base;
    const auto shared = [&](Vec2 place) {
        std::vector<sim::Stretch> stretches;
        return std::ranges::any_of(drawn, [&](const sim::Path* other) {
            other->stretchesNear(place, 0.15, stretches);
            return !stretches.empty();
        });
    };
    for (int mark = 0; (mark + offset) * gap < path.length(); ++mark) {
        const double along = (mark + offset) * gap;
        const Vec2 before = path.poseAt(std::max(along - 0.25, 0.0)).position;
        const Vec2 after = path.poseAt(along + 0.25).position;
        const Point at = camera.toPixel((before + after) / 2);
        if (!camera.window().contains(at) || shared(path.poseAt(along).position)) {
            continue;
        }
        const Vec2 heading = sim::unitOr(after - before, {1, 0});
        const Point ahead = Point{static_cast<float>(heading.x), static_cast<float>(heading.y)} * size;
        const Point aside{-ahead.y, ahead.x};
        const auto opacity = static_cast<float>(std::min({1.0, along / gap, (path.length() - along) / gap}));
        const auto chevron = [&](float reach) {
            return std::array{at + ahead * 0.4F + (aside - ahead) * reach, at + ahead * 0.4F,
                              at + ahead * 0.4F - (aside + ahead) * reach};
        };
        painter.polyline(chevron(1.02F), size * 0.78F,
                         (path.air() ? palette::ink : palette::cream).faded(0.75F * opacity));
        painter.polyline(chevron(0.88F), size * 0.44F, colour.faded(0.9F * opacity));
    }
}

} // namespace waymark::ui
