#include "ui/field/terrain/landscape.hpp"

#include "ui/field/noise.hpp"
#include "ui/field/terrain/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace waymark::ui {
namespace {

/// The side of the squares in which the ground is baked, in pixels.
constexpr int chunkSize = 256;
constexpr float smallestRippleTile = 20;

int chunkOf(float pixel) {
    return static_cast<int>(std::floor(pixel / chunkSize));
}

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
    drawOrnaments(painter, camera, 0);
}

void Landscape::drawRipples(Painter& painter, const Camera& camera, double seconds) const {
    const TerrainShapes& shapes = *parts_->shapes;
    if (seconds == 0 || camera.tileSize() < smallestRippleTile || shapes.painting()) {
        return;
    }
    const Sprite& ripple = painter.atlas()["fx/ripple"];
    const Colour colour = coloursOf(shapes.region()).water.light;
    const Tile least = tileOf(camera.toMap({}));
    const Tile most = tileOf(camera.toMap({camera.window().width, camera.window().height}));
    for (int y = std::max(least.y, 0); y <= std::min(most.y, shapes.map().height - 1); ++y) {
        for (int x = std::max(least.x, 0); x <= std::min(most.x, shapes.map().width - 1); ++x) {
            if (shapes.map().at({x, y}) != sim::Terrain::Water) {
                continue;
            }
            const double rounds = 0.4 * seconds + chanceAt(x, y);
            const auto age = static_cast<float>(rounds - std::floor(rounds));
            RandomSequence random(x, y, static_cast<std::int64_t>(rounds));
            const Point at{static_cast<float>(x) + random.roll(-0.3F, 0.15F) + 0.15F * age,
                           static_cast<float>(y) + random.roll(-0.2F, 0.3F)};
            const bool covered = (shapes.landmark() && shapes.landmark()->area().contains(at)) ||
                                 shapes.map().at({x, y + 1}) == sim::Terrain::Tree ||
                                 shapes.fromRoad(at.x, at.y) < 0.45F;
            if (!covered && TerrainShapes::fromShore(shapes.mixAt(at.x, at.y)) < -0.25F) {
                painter.sprite(ripple, camera.toPixel({at.x, at.y}), camera.tileSize() * (0.7F + 0.6F * age),
                               {colour.faded(3.4F * age * (1 - age))});
            }
        }
    }
}

void Landscape::drawOrnaments(Painter& painter, const Camera& camera, double seconds) const {
    if (const std::optional<LandmarkSite>& site = parts_->shapes->landmark()) {
        drawOrnamentsOf(painter, *site, camera.toPixel({site->feet.x, site->feet.y}), camera.tileSize(), seconds);
    }
}

float thumbnailTileSize(const sim::Map& map, Point size) {
    return std::min(size.x / (static_cast<float>(map.width) + 1.6F), size.y / static_cast<float>(map.height + 1));
}

std::shared_ptr<const Picture> thumbnailOf(const sim::Level& level, const Atlas& atlas, int width, int height) {
    width = std::max(width, 1);
    height = std::max(height, 1);
    const Point size{static_cast<float>(width), static_cast<float>(height)};
    const Point tiles{static_cast<float>(level.map.width), static_cast<float>(level.map.height)};
    const float tileSize = thumbnailTileSize(level.map, size);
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

} // namespace waymark::ui
