#include "ui/field/terrain/ground.hpp"

#include "ui/field/noise.hpp"

#include <array>
#include <utility>

namespace waymark::ui {
namespace {

constexpr std::array<RegionColours, 3> regionColours{{
    {"meadow",
     {rgb(0x55914a), rgb(0x78b052), rgb(0x9cc95f)},
     rgb(0x2f6247),
     palette::leaf.base,
     palette::road,
     rgb(0x8a6a48),
     {rgb(0x2a74a3), palette::water.base, palette::water.light},
     {rgb(0x6b4a3c), rgb(0x9c7048), rgb(0xdcc48c)},
     {rgb(0x575170), rgb(0x8c869c), rgb(0xbdb6bc)}},
    {"autumn",
     {rgb(0x7f8844), rgb(0xaaa852), rgb(0xdcb85c)},
     rgb(0x6e5236),
     rgb(0xc96a2c),
     {rgb(0xa87a58), rgb(0xd9b48a), rgb(0xead0a6)},
     rgb(0x80553f),
     {rgb(0x2b6684), rgb(0x4a9ca8), rgb(0xc8e6d8)},
     {rgb(0x5f3c36), rgb(0x925f42), rgb(0xd2b07e)},
     {rgb(0x5a4658), rgb(0x927c7c), rgb(0xc4ac9c)}},
    {"snow",
     {rgb(0xb4c8e6), rgb(0xdde9f7), rgb(0xf8fcff)},
     rgb(0x7f96c2),
     rgb(0x4f8088),
     {rgb(0x94807e), rgb(0xc0ab9c), rgb(0xd8c8b8)},
     rgb(0x7a6c84),
     {rgb(0x3d7fb8), rgb(0x79c0e0), rgb(0xe4f8ff)},
     {rgb(0x5f7fb0), rgb(0x93b4dc), rgb(0xf8fcff)},
     {rgb(0x4a4c78), rgb(0x7478a0), rgb(0xa8b0cc)}},
}};

/// What is known of one point. It changes slowly, so it is worked out every few pixels and blended between.
enum Channel : std::uint8_t {
    Road,
    RoadBehind,
    Shore,
    ShoreBehind,
    Wild,
    Wood,
    Patches,
    Light,
    Ripples,
    Hilltop,
    Cliff,
    HillShadow,
    Crags,
    ChannelCount
};
using Sample = std::array<float, ChannelCount>;

Sample between(const Sample& from, const Sample& to, float share) {
    Sample sample;
    for (std::size_t index = 0; index < sample.size(); ++index) {
        sample[index] = from[index] + (to[index] - from[index]) * share;
    }
    return sample;
}

/// `widening` keeps a road visible from far away.
Sample sampleAt(const TerrainShapes& shapes, Point at, float widening) {
    const auto [x, y] = at;
    // Noise on a turned grid, so that its hills do not line up with the tiles.
    const Point turned{0.8F * x + 0.75F * y, y - 0.6F * x};
    const auto noise = [&](float frequency, int layer) {
        return noiseAt(turned.x * frequency, turned.y * frequency, layer);
    };
    const float fine = noise(5.5F, 1);
    const float coarse = noise(1.3F, 2);
    const float fray = 0.022F * fine + 0.04F * coarse;
    const TerrainShapes::Mix shares = shapes.mixAt(x, y);
    const float road = shapes.fromRoad(x, y) - widening;
    // Water gives way to a road, except under a bridge.
    const auto shore = [&](const TerrainShapes::Mix& here) {
        return std::max(TerrainShapes::fromShore(here) + 0.045F * coarse, 0.03F - road - 4 * here.bridge);
    };

    Sample sample{};
    sample[Road] = road + fray;
    sample[Shore] = shore(shares);
    // The view is from the south, so the northern side of a hollow shows its wall: what lies behind it is land.
    sample[RoadBehind] = road < 0.3F && widening == 0 ? shapes.fromRoad(x - 0.025F, y - 0.075F) + fray : road;
    sample[ShoreBehind] = sample[Shore] < 0.3F ? shore(shapes.mixAt(x, y - 0.17F)) + 0.012F * fine : sample[Shore];
    sample[Wild] = shares.wild + 0.05F * fine + 0.12F * coarse;
    sample[Wood] = shares.wood;
    sample[Patches] = 0.72F * noise(0.42F, 3) + 0.26F * coarse + 0.06F * fine;
    sample[Light] = noise(0.17F, 4);
    sample[Ripples] = std::min(road, sample[Shore]) < 0.3F ? noiseAt(x * 1.5F, y * 5 + coarse * 0.6F, 5) : 0;
    sample[Hilltop] = sample[Cliff] = sample[HillShadow] = 0.6F;
    if (shares.hill > 0.002F) {
        // The top stands above the hill's tiles, and the cliff is all that lies between it and the ground.
        sample[Crags] = 0.75F * noiseAt(x * 5.5F + 0.5F * fine, y * 2.4F, 6) + 0.25F * fine;
        const auto outline = [&](float east, float south) {
            return shapes.fromHill(x - east, y - south) + 0.05F * noiseAt((x - east) * 3.3F, (y - south) * 3.3F, 7);
        };
        sample[Hilltop] = outline(0, 0.06F - hillHeight) + 0.035F + 0.02F * fine;
        sample[Cliff] =
            std::min({sample[Hilltop], outline(0, 0) + 0.01F, outline(0, 0.17F) - 0.01F - 0.05F * sample[Crags]});
        sample[HillShadow] = outline(0.13F, 0.26F);
    }
    return sample;
}

struct Paint {
    float r;
    float g;
    float b;

    explicit Paint(Colour colour) : r(colour.r), g(colour.g), b(colour.b) {}

    void cover(const Paint& other, float opacity) {
        r += (other.r - r) * opacity;
        g += (other.g - g) * opacity;
        b += (other.b - b) * opacity;
    }
    void cover(Colour colour, float opacity) { cover(Paint(colour), opacity); }
};

class GroundShader {
public:
    GroundShader(const RegionColours& colours, float tileSize) : colours_(colours), tileSize_(tileSize) {}

    Colour colourOf(const Sample& at, float grain) const {
        Paint paint = grass(at);
        if (at[Road] < 0.3F) {
            paint.cover(colours_.grass.shade, 0.55F * ramp(at[Road], 0.24F, -0.05F));
            paint.cover(road(at), inside(at[Road]));
        }
        if (at[Shore] < 0.3F) {
            const float onLand = 1 - inside(at[Road]);
            paint.cover(colours_.grass.shade, 0.4F * ramp(at[Shore], 0.3F, 0.05F) * onLand);
            paint.cover(colours_.bank.light, inside(at[Shore] - 0.075F - 0.035F * at[Patches]) * onLand);
            paint.cover(water(at), inside(at[Shore]));
        }
        if (std::min(at[Cliff], at[HillShadow]) < 0.1F) {
            paint.cover(palette::ink, 0.2F * inside(at[HillShadow]));
            paint.cover(hill(at), inside(at[Cliff] - 0.02F));
        }
        const auto channel = [grain](float value) {
            return static_cast<std::uint8_t>(std::min(value + grain, 255.0F));
        };
        return {channel(paint.r), channel(paint.g), channel(paint.b)};
    }

private:
    /// How much of a pixel lies inside an edge so many tiles away.
    float inside(float distance) const { return std::clamp(0.5F - distance * tileSize_, 0.0F, 1.0F); }

    Paint grass(const Sample& at) const {
        const Ramp& grass = colours_.grass;
        Paint paint(grass.base);
        paint.cover(at[Light] > 0 ? grass.light : grass.shade, 0.36F * std::abs(at[Light]));
        paint.cover(grass.light, 0.26F * inside(0.2F - at[Patches]) + 0.2F * inside(0.48F - at[Patches]));
        paint.cover(grass.shade, 0.2F * inside(at[Patches] + 0.33F));
        paint.cover(grass.shade, 0.58F * inside(0.55F - at[Wild]));
        paint.cover(colours_.undergrowth, 0.62F * ramp(at[Wood], 0.35F, 1.1F));
        if (tileSize_ < smallestTreeTile) {
            paint.cover(colours_.foliage, ramp(at[Wood], 0.3F, 0.6F) * (0.6F + 0.4F * at[Patches]));
        }
        return paint;
    }

    Paint road(const Sample& at) const {
        const Ramp& road = colours_.road;
        Paint paint(road.base);
        paint.cover(road.light, 0.75F * inside(at[Road] + 0.2F + 0.05F * at[Patches] + 0.025F * at[Ripples]));
        paint.cover(road.shade, 0.16F * inside((0.6F - at[Ripples]) / 3));
        paint.cover(road.shade, 0.4F * ramp(at[Road], -0.14F, 0));
        paint.cover(road.shade, 0.85F * inside(-0.02F - at[RoadBehind]));
        paint.cover(colours_.verge, 0.8F * inside(-0.022F - at[Road]));
        return paint;
    }

    Paint hill(const Sample& at) const {
        const Ramp& cliff = colours_.cliff;
        Paint paint(cliff.base);
        paint.cover(cliff.light, 0.85F * inside((0.15F - at[Crags]) / 6));
        paint.cover(cliff.shade, 0.55F * inside((at[Crags] + 0.25F) / 6));
        paint.cover(cliff.shade, 0.7F * inside(std::abs(at[Crags] - 0.13F) / 6 - 0.006F));
        paint.cover(cliff.shade, 0.4F * ramp(at[Hilltop], 0.14F, 0.4F));
        paint.cover(colours_.grass.shade, inside(at[Hilltop] - 0.045F - 0.035F * at[Crags]));
        paint.cover(palette::ink, 0.7F * inside(-0.004F - at[Cliff]));

        Paint top = grass(at);
        top.cover(colours_.grass.light, 0.55F + 0.4F * inside(-0.07F - at[Hilltop]));
        paint.cover(top, inside(at[Hilltop] + 0.004F));
        return paint;
    }

    Paint water(const Sample& at) const {
        const Ramp& water = colours_.water;
        const float depth = -std::max(at[Shore], at[ShoreBehind]);
        Paint paint(water.base);
        paint.cover(water.light, 0.42F * ramp(depth, 0.26F, 0));
        paint.cover(water.shade, 0.5F * ramp(depth, 0.2F, 0.66F) + 0.2F * inside(0.42F - depth));
        paint.cover(water.light, 0.22F * inside((0.66F - at[Ripples]) / 4) * ramp(depth, 0.15F, 0.3F));
        paint.cover(water.light, 0.5F * inside(std::abs(depth - 0.13F) - 0.012F) * ramp(at[Ripples], -0.3F, 0.2F));
        paint.cover(water.light, inside(depth - 0.042F - 0.012F * at[Ripples]));

        Paint wall(colours_.bank.base);
        wall.cover(colours_.bank.shade, ramp(at[ShoreBehind], 0.13F, -0.03F));
        paint.cover(wall, inside(-at[ShoreBehind]));
        paint.cover(colours_.bank.shade, 0.55F * inside(-0.016F - at[Shore]));
        return paint;
    }

    const RegionColours& colours_;
    float tileSize_;
};

/// Four samples a pixel, so that a large picture does not shimmer and a small one stays crisp.
void coverWithPainting(std::vector<Colour>& pixels, const io::Image& painting, const sim::Map& map, const Plot& plot) {
    const Point size = Point{static_cast<float>(map.width), static_cast<float>(map.height)} * plot.tileSize;
    for (int y = 0; y < plot.height; ++y) {
        for (int x = 0; x < plot.width; ++x) {
            Colour& pixel = pixels[static_cast<std::size_t>(y) * plot.width + x];
            Paint sum(Colour{0, 0, 0});
            for (const Point within : {Point{0.25F, 0.25F}, {0.75F, 0.25F}, {0.25F, 0.75F}, {0.75F, 0.75F}}) {
                const Point at = Point{static_cast<float>(x), static_cast<float>(y)} + within - plot.corner;
                Paint sample(pixel);
                if (Rect{0, 0, size.x, size.y}.contains(at)) {
                    const std::uint8_t* texel =
                        painting.at(std::min(static_cast<int>(at.x / size.x * static_cast<float>(painting.width)),
                                             painting.width - 1),
                                    std::min(static_cast<int>(at.y / size.y * static_cast<float>(painting.height)),
                                             painting.height - 1));
                    sample.cover(Colour{texel[0], texel[1], texel[2]}, static_cast<float>(texel[3]) / 255);
                }
                sum.r += sample.r / 4;
                sum.g += sample.g / 4;
                sum.b += sample.b / 4;
            }
            pixel = {static_cast<std::uint8_t>(sum.r), static_cast<std::uint8_t>(sum.g),
                     static_cast<std::uint8_t>(sum.b)};
        }
    }
}

} // namespace

const RegionColours& coloursOf(sim::Region region) {
    return regionColours[static_cast<std::size_t>(region)];
}

std::vector<Colour> paintGround(const TerrainShapes& shapes, const Plot& plot) {
    // A power of two, so that neighbouring plots take their samples at the same points.
    const int cell = plot.tileSize >= 88 ? 8 : plot.tileSize >= 32 ? 4 : plot.tileSize >= 3 ? 2 : 1;
    const float widening = std::clamp(1.5F / plot.tileSize - 0.5F, 0.0F, 0.6F);
    const int columns = plot.width / cell + 2;
    const auto sampleRow = [&](int y) {
        std::vector<Sample> row(columns);
        for (int column = 0; column < columns; ++column) {
            const Point pixel{static_cast<float>(column * cell) + 0.5F, static_cast<float>(y) + 0.5F};
            row[column] = sampleAt(shapes, plot.toMap(pixel), widening);
        }
        return row;
    };

    const GroundShader shader(coloursOf(shapes.region()), plot.tileSize);
    const float perPixel = 1 / static_cast<float>(cell);
    std::vector<Colour> pixels;
    pixels.reserve(static_cast<std::size_t>(plot.width) * static_cast<std::size_t>(plot.height));
    std::vector<Sample> above;
    std::vector<Sample> below = sampleRow(0);
    for (int y = 0; y < plot.height; ++y) {
        if (y % cell == 0) {
            above = std::exchange(below, sampleRow(y + cell));
        }
        const float down = static_cast<float>(y % cell) * perPixel;
        Sample right = between(above[0], below[0], down);
        for (int column = 0; column * cell < plot.width; ++column) {
            const Sample left = std::exchange(right, between(above[column + 1], below[column + 1], down));
            for (int step = 0; step < cell && column * cell + step < plot.width; ++step) {
                const float grain = 3 * chanceAt(column * cell + step, y);
                pixels.push_back(shader.colourOf(between(left, right, static_cast<float>(step) * perPixel), grain));
            }
        }
    }
    if (shapes.painting()) {
        coverWithPainting(pixels, *shapes.painting(), shapes.map(), plot);
    }
    return pixels;
}

} // namespace waymark::ui
