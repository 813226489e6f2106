#include "ui/field/terrain/terrain_shapes.hpp"

#include "ui/field/noise.hpp"
#include "ui/field/terrain/bends.hpp"

#include <algorithm>
#include <array>

namespace waymark::ui {
namespace {

using sim::Terrain;

/// Tiles measured beyond each edge. Tokens may lie 5 beyond.
constexpr int border = 8;
constexpr int roadSamplesPerTile = 4;
constexpr double roadReach = 1.5;
constexpr double roadStep = roadReach / 255;
constexpr float roadHalfWidth = 0.49F;
/// Paths longer than this in all go over the same ground again and again, so their road is drawn from its tiles.
constexpr double longestTraced = 150'000;
/// Two for each path that a level may have. A map in the editor may hold more.
constexpr std::size_t gateLimit = 512;
constexpr int widestBridge = 4;

/// Calls visit(index, weight) for the nine samples of a quadratic B-spline, whose level lines have no corners.
/// The grid's outermost samples stand for all beyond.
void blend(float x, float y, int columns, int rows, auto&& visit) {
    const auto taps = [](float at, int count) {
        at = std::clamp(at, 1.0F, static_cast<float>(count - 2));
        const float nearest = std::floor(at + 0.5F);
        const float off = at - nearest;
        return std::pair(static_cast<int>(nearest) - 1, std::array{(0.5F - off) * (0.5F - off) / 2, 0.75F - off * off,
                                                                   (0.5F + off) * (0.5F + off) / 2});
    };
    const auto [left, across] = taps(x, columns);
    const auto [top, down] = taps(y, rows);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            visit((top + row) * columns + left + column, down[row] * across[column]);
        }
    }
}

/// Blurring a distance leaves straight edges where they are, and rounds the corners.
void blur(std::vector<std::uint8_t>& samples, std::size_t stride) {
    const std::vector<std::uint8_t> sharp = samples;
    for (std::size_t index = 2 * stride; index + 2 * stride < sharp.size(); ++index) {
        const int near = sharp[index - stride] + sharp[index + stride];
        const int far = sharp[index - 2 * stride] + sharp[index + 2 * stride];
        samples[index] = static_cast<std::uint8_t>((6 * sharp[index] + 4 * near + far + 8) / 16);
    }
}

Vec2 outwardFrom(const sim::Map& map, Tile tile) {
    if (tile.x < 0 || tile.x >= map.width) {
        return {tile.x < 0 ? -1.0 : 1.0, 0};
    }
    if (tile.y < 0 || tile.y >= map.height) {
        return {0, tile.y < 0 ? -1.0 : 1.0};
    }
    return {};
}

int roadSampleOf(double tiles) {
    return static_cast<int>(std::lround((tiles + border) * roadSamplesPerTile));
}

} // namespace

TerrainShapes::TerrainShapes(const sim::Level& level)
    : map_(level.map), region_(level.region), groundIsScarce_(std::ranges::count(map_.tiles, Terrain::Ground) <
                                                              std::ranges::count(map_.tiles, Terrain::Meadow)),
      roadColumns_((map_.width + 2 * border) * roadSamplesPerTile),
      roadRows_((map_.height + 2 * border) * roadSamplesPerTile),
      road_(static_cast<std::size_t>(roadColumns_) * static_cast<std::size_t>(roadRows_), 255) {
    if (const auto name = platform::inwardName(level.background);
        name && !level.background.empty() && !level.folder.empty()) {
        painting_ = io::loadPng(platform::pathIn(level.folder, *name)).value;
    }
    measureMix();
    double length = 0;
    for (const sim::Path& path : level.paths) {
        length += path.air() ? 0 : path.length();
    }
    for (const sim::Path& path : level.paths) {
        if (!path.air() && path.length() > 0 && level.routing == sim::Routing::Roads) {
            if (length <= longestTraced) {
                layPath(path);
            }
            layEnds(
                path,
                level.paths[&path - level.paths.data() + path.lane().of - 1 - 2 * std::ptrdiff_t{path.lane().number}]);
        }
    }
    if (level.routing == sim::Routing::Open) {
        layGates();
    }
    layUnwalkedRoad();
    blur(road_, 1);
    blur(road_, roadColumns_);
    if (!painting_ || level.landmark != sim::Landmark::Any) {
        landmark_ = siteOfLandmark(*this, level);
    }
}

Bridge TerrainShapes::bridgeAt(Tile tile) const {
    const auto road = [&](int x, int y) { return sim::isRoad(map_.at({tile.x + x, tile.y + y})); };
    const auto water = [&](int x, int y) {
        int far = 1;
        while (far < widestBridge && road(far * x, far * y)) {
            ++far;
        }
        return map_.at({tile.x + far * x, tile.y + far * y}) == Terrain::Water;
    };
    if (map_.at(tile) != Terrain::Road) {
        return Bridge::None;
    }
    if (water(0, -1) && water(0, 1) && road(-1, 0) && road(1, 0)) {
        return Bridge::EastWest;
    }
    return water(-1, 0) && water(1, 0) && road(0, -1) && road(0, 1) ? Bridge::NorthSouth : Bridge::None;
}

void TerrainShapes::measureMix() {
    const auto share = [](bool whole) { return whole ? 1.0F : 0.0F; };
    for (int y = -border; y < map_.height + border; ++y) {
        for (int x = -border; x < map_.width + border; ++x) {
            const Tile nearest{std::max(0, std::min(x, map_.width - 1)), std::max(0, std::min(y, map_.height - 1))};
            const Terrain terrain = map_.at(nearest);
            const bool outside = !map_.contains({x, y});
            const bool bridge = bridgeAt({x, y}) != Bridge::None;
            const bool wood = outside || terrain == Terrain::Tree;
            mix_.push_back({share(terrain == Terrain::Water || bridge), share(wood || terrain == Terrain::Meadow),
                            share(wood), share(bridge), share(!outside && terrain == Terrain::Hill)});
        }
    }
    // Smoothing would shrink a pond or an island of one tile to nothing, so those count for more.
    std::vector<Mix> firmed = mix_;
    for (int y = 0; y < map_.height; ++y) {
        for (int x = 0; x < map_.width; ++x) {
            float& water = firmed[(y + border) * (map_.width + 2 * border) + x + border].water;
            const float loss = water - mixAt(static_cast<float>(x), static_cast<float>(y)).water;
            water += 2 * (loss - std::clamp(loss, -0.26F, 0.26F));
        }
    }
    mix_ = std::move(firmed);
}

std::uint8_t& TerrainShapes::roadNear(Vec2 point) {
    return road_[std::clamp(roadSampleOf(point.y), 0, roadRows_ - 1) * roadColumns_ +
                 std::clamp(roadSampleOf(point.x), 0, roadColumns_ - 1)];
}

void TerrainShapes::layRoad(Vec2 from, Vec2 to) {
    // A tile at a time, so that a long diagonal visits only the samples near it.
    const int pieces = std::max(1, static_cast<int>(std::ceil(sim::distance(from, to))));
    const Vec2 step = (to - from) / pieces;
    const auto laid = [&](Vec2 point) { return roadNear(point) * roadStep < 0.1; };
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start = from + step * piece;
        const Vec2 end = start + step;
        if (laid(start) && laid(start + step / 2) && laid(end)) {
            continue;
        }
        const int left = std::max(0, roadSampleOf(std::min(start.x, end.x) - roadReach));
        const int right = std::min(roadColumns_ - 1, roadSampleOf(std::max(start.x, end.x) + roadReach));
        const int top = std::max(0, roadSampleOf(std::min(start.y, end.y) - roadReach));
        const int bottom = std::min(roadRows_ - 1, roadSampleOf(std::max(start.y, end.y) + roadReach));
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                const Vec2 point = centreOf({column, row}) / roadSamplesPerTile - Vec2{border, border};
                const double steps = sim::distance(point, sim::nearestOnSegment(start, end, point)) / roadStep;
                std::uint8_t& sample = road_[row * roadColumns_ + column];
                sample = static_cast<std::uint8_t>(std::min<double>(sample, steps));
            }
        }
    }
}

void TerrainShapes::fillRoad(Tile corner) {
    for (int row = roadSampleOf(corner.y); row <= roadSampleOf(corner.y + 1); ++row) {
        std::fill_n(&road_[row * roadColumns_ + roadSampleOf(corner.x)], roadSamplesPerTile + 1, 0);
    }
}

void TerrainShapes::addGate(const Gate& gate) {
    const auto near = std::ranges::find_if(
        gates_, [&](const Gate& other) { return other.exit == gate.exit && sim::within(other.at, gate.at, 1.15); });
    if (near == gates_.end() && gates_.size() < gateLimit) {
        gates_.push_back(gate);
    } else if (near != gates_.end() && !sim::within(near->at, gate.at, 0.9)) {
        // Two side by side would be drawn through each other, so they share a wider one.
        near->at = (near->at + gate.at) / 2;
        near->lanes = std::max({near->lanes, gate.lanes, 2});
    }
}

void TerrainShapes::layPath(const sim::Path& path) {
    for (const sim::Segment& segment : path.segments()) {
        const auto pointAlong = [&](double along) {
            return segment.from + segment.direction * along + cornerCut(path, segment.start + along);
        };
        const double bend = std::min(bendReach, segment.length / 2);
        const std::array stops{0.0, bend / 2, bend, segment.length - bend, segment.length - bend / 2, segment.length};
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            layRoad(pointAlong(stops[stop - 1]), pointAlong(stops[stop]));
        }
    }
}

void TerrainShapes::layEnds(const sim::Path& path, const sim::Path& mirror) {
    for (const bool exit : {false, true}) {
        const Vec2 end = exit ? path.tokens().back() : path.tokens().front();
        const Vec2 outward = outwardFrom(map_, tileOf(end));
        layRoad(end, end + outward * border);
        // One beyond the edge is marked where its road crosses onto the map.
        double along = 0;
        const auto place = [&] { return path.poseAt(exit ? path.length() - along : along).position; };
        while (!map_.contains(tileOf(place())) && along + 0.25 < std::min(path.length(), 2.0 * border)) {
            along += 0.25;
        }
        const Vec2 across = (exit ? mirror.tokens().back() : mirror.tokens().front()) - end;
        addGate({place() + across / 2, exit, outward, path.lane().of});
    }
}

/// An open field has no road of its own, and any exit may come to be used.
void TerrainShapes::layGates() {
    for (std::size_t index = 0; index < map_.tiles.size(); ++index) {
        if (const Terrain terrain = map_.tiles[index]; terrain == Terrain::Spawn || terrain == Terrain::Exit) {
            const Vec2 at = centreOf(map_.tileAt(index));
            const Vec2 outward = outwardFrom(map_, map_.tileAt(index));
            layRoad(at, at + outward * border);
            addGate({at, terrain == Terrain::Exit, outward});
        }
    }
}

void TerrainShapes::layUnwalkedRoad() {
    std::vector<Tile> unwalked;
    for (int y = 0; y < map_.height; ++y) {
        for (int x = 0; x < map_.width; ++x) {
            // A listed path makes road of the tiles within 0.75 of it, and those are drawn already.
            if (sim::isRoad(map_.at({x, y})) && roadNear(centreOf({x, y})) * roadStep > 0.8) {
                unwalked.push_back({x, y});
            }
        }
    }
    const auto road = [&](int x, int y) { return sim::isRoad(map_.at({x, y})); };
    const auto square = [&](Tile corner) {
        const auto [x, y] = corner;
        return road(x, y) && road(x + 1, y) && road(x, y + 1) && road(x + 1, y + 1);
    };
    const auto squaresAt = [](Tile tile) {
        return std::array{tile, Tile{tile.x - 1, tile.y}, Tile{tile.x, tile.y - 1}, Tile{tile.x - 1, tile.y - 1}};
    };
    // Only the edges of a wide road are laid. Its inside is then filled, which is far quicker.
    for (const Tile tile : unwalked) {
        const Vec2 centre = centreOf(tile);
        if (const Terrain terrain = map_.at(tile); terrain == Terrain::Spawn || terrain == Terrain::Exit) {
            addGate({centre, terrain == Terrain::Exit});
        }
        if (std::ranges::all_of(squaresAt(tile), square)) {
            continue;
        }
        layRoad(centre, centre);
        for (const auto [x, y] : {Tile{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            if (road(tile.x + x, tile.y + y)) {
                layRoad(centre, centre + centreOf({x, y}));
            }
        }
    }
    for (const Tile tile : unwalked) {
        for (const Tile corner : squaresAt(tile)) {
            if (square(corner)) {
                fillRoad(corner);
            }
        }
    }
}

float TerrainShapes::beyond(float x, float y) const {
    return std::max({0.0F, -0.5F - x, -0.5F - y, x + 0.5F - static_cast<float>(map_.width),
                     y + 0.5F - static_cast<float>(map_.height)});
}

TerrainShapes::Mix TerrainShapes::mixAt(float x, float y) const {
    // Water that leaves the map winds on as a river.
    if (const float wander = ramp(beyond(x, y), 0, 3); wander > 0) {
        x += wander * noiseAt(x / 4, y / 2.5F, 11);
        y += wander * noiseAt(x / 2.5F, y / 4, 12);
    }
    Mix sum;
    blend(x + border, y + border, map_.width + 2 * border, map_.height + 2 * border, [&](int index, float weight) {
        const Mix& shares = mix_[index];
        sum.water += shares.water * weight;
        sum.wild += shares.wild * weight;
        sum.wood += shares.wood * weight;
        sum.bridge += shares.bridge * weight;
        sum.hill += shares.hill * weight;
    });
    return sum;
}

float TerrainShapes::fromHill(float x, float y) const {
    constexpr float core = 0.27F;
    constexpr float rounding = 0.29F;
    // The smoothed share fills the seams between neighbours.
    float nearest = (0.46F - mixAt(x, y).hill) * 1.2F;
    sim::forEachTileNear(map_, {x, y}, 1, [&](Tile tile) {
        if (map_.at(tile) == Terrain::Hill) {
            const float across = std::max(std::abs(x - static_cast<float>(tile.x)) - core, 0.0F);
            const float down = std::max(std::abs(y - static_cast<float>(tile.y)) - core + 0.08F, 0.0F);
            nearest = std::min(nearest, std::hypot(across, down) - rounding);
        }
    });
    return nearest;
}

float TerrainShapes::fromRoad(float x, float y) const {
    float steps = 0;
    blend((x + border) * roadSamplesPerTile, (y + border) * roadSamplesPerTile, roadColumns_, roadRows_,
          [&](int index, float weight) { steps += static_cast<float>(road_[index]) * weight; });
    return steps * static_cast<float>(roadStep) - roadHalfWidth;
}

} // namespace waymark::ui
