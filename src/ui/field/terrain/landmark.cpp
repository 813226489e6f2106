#include "ui/field/terrain/landmark.hpp"

#include "ui/field/noise.hpp"
#include "ui/field/terrain/terrain_shapes.hpp"
#include "ui/kit/layout.hpp"
#include "ui/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace waymark::ui {
namespace {

sim::Landmark landmarkFor(const TerrainShapes& shapes, const sim::Level& level) {
    using enum sim::Landmark;
    const sim::Map& map = shapes.map();
    if (level.landmark != Any) {
        return level.landmark;
    }
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        if (shapes.bridgeAt(map.tileAt(index)) == ui::Bridge::EastWest) {
            return Bridge;
        }
    }
    if (std::ranges::count(map.tiles, sim::Terrain::Rock) >= 8) {
        return Mine;
    }
    constexpr std::array<std::array<sim::Landmark, 3>, 5> byRegion{{{Mill, Tollhouse, Stones},
                                                                    {Camp, Keep, Mill},
                                                                    {Keep, Stones, Waymark},
                                                                    {Well, Camp, Well},
                                                                    {Forge, Keep, Forge}}};
    // By its name, so that it stays the same while the map is edited.
    std::uint32_t hash = 0;
    for (const char letter : level.name) {
        hash = scramble(hash, static_cast<unsigned char>(letter));
    }
    return byRegion.at(sim::indexOf(level.region)).at(hash % 3);
}

/// Weighs the places where a landmark could stand.
class SiteJudge {
public:
    explicit SiteJudge(const TerrainShapes& shapes) : shapes_(shapes), map_(shapes.map()) {}

    /// The most that a site's ground can add to its prospect.
    static constexpr float bestGround = 4;

    /// It should be large, and seen.
    float prospectOf(const LandmarkSite& site) const {
        const Rect area = site.area();
        const Point off = area.centre() - whole_.centre();
        return 10 * site.scale - 6 * overhang(area, inView_) - 0.7F * overhang(area, whole_) -
               0.06F * std::hypot(off.x, off.y);
    }

    /// None where it would hide something that matters, or stand in water.
    std::optional<float> groundOf(const LandmarkSite& site) const {
        const Rect area = site.area();
        // A plot is smaller than its tile, and a roof narrower than its walls.
        const Tile least = tileOf({area.x + 0.12, area.y + 0.12});
        const Tile most = tileOf({area.right() - 0.12, area.bottom() - 0.08});
        float rock = 0;
        for (int y = least.y; y <= most.y; ++y) {
            for (int x = least.x; x <= most.x; ++x) {
                const sim::Terrain terrain = map_.at({x, y});
                const bool isRock = terrain == sim::Terrain::Rock;
                if (sim::isBuildable(terrain) || sim::isRoad(terrain) || (isRock && site.kind != sim::Landmark::Mine) ||
                    (!map_.contains({x, y}) && shapes_.fromRoad(static_cast<float>(x), static_cast<float>(y)) < 0.2F)) {
                    return std::nullopt;
                }
                // A mine may back on to rock, but none should stand at its door.
                rock += !isRock ? 0.0F : y < most.y - 1 ? 0.5F : -1.0F;
            }
        }
        if (hidesGate(area)) {
            return std::nullopt;
        }
        if (site.kind == sim::Landmark::Bridge) {
            const bool byDeck = shapes_.bridgeAt(tileOf({site.feet.x, site.feet.y + 1})) == Bridge::EastWest;
            return (byDeck ? 2.5F : 0) + 0.25F * static_cast<float>(wetCorners(site));
        }
        return wetCorners(site) > 0 ? std::nullopt : std::optional(std::min(rock, 1.5F));
    }

private:
    static float overhang(Rect area, Rect bounds) {
        return std::max({0.0F, bounds.x - area.x, area.right() - bounds.right()}) +
               std::max({0.0F, bounds.y - area.y, area.bottom() - bounds.bottom()});
    }

    bool hidesGate(Rect area) const {
        return std::ranges::any_of(shapes_.gates(), [&](const TerrainShapes::Gate& gate) {
            const float size = 1.2F + 0.45F * static_cast<float>(std::min(gate.lanes - 1, 3));
            return overlap(area,
                           around({static_cast<float>(gate.at.x), static_cast<float>(gate.at.y) - 0.35F}, size, size));
        });
    }

    /// Of six points round its foot.
    int wetCorners(const LandmarkSite& site) const {
        int wet = 0;
        for (const float across : {-1.0F, 0.0F, 1.0F}) {
            for (const float down : {-0.35F, 0.15F}) {
                const Point at = site.feet + Point{across, down} * site.scale;
                wet += TerrainShapes::fromShore(shapes_.mixAt(at.x, at.y)) < 0.05F ? 1 : 0;
            }
        }
        return wet;
    }

    /// The room between the bars of a 16:9 window is this many times as wide as it is high.
    static constexpr float stageShape = 2.28F;

    const TerrainShapes& shapes_;
    const sim::Map& map_;
    Rect whole_{-0.5F, -0.5F, static_cast<float>(map_.width), static_cast<float>(map_.height)};
    Rect inView_ = centred(whole_, std::max(whole_.width + 0.6F, whole_.height* stageShape),
                           std::max(whole_.height, (whole_.width + 0.6F) / stageShape) + 0.2F);
};

void drawOrnament(Painter& painter, const Ornament& ornament, Point at, float size, double seconds) {
    const Sprite& sprite = painter.atlas()[ornament.sprite];
    const double rounds = seconds * ornament.rate + ornament.at.x + 4;
    const auto turn = static_cast<float>(rounds - std::floor(rounds));
    const float sway = std::sin(2 * std::numbers::pi_v<float> * turn);
    switch (ornament.motion) {
    case Stir::Turn: painter.sprite(sprite, at, size, {.tint = ornament.colour, .degrees = 360 * turn}); break;
    case Stir::Swing: painter.sprite(sprite, at, size, {.tint = ornament.colour, .degrees = 10 * sway}); break;
    case Stir::Flutter: {
        const Sprite& second = painter.atlas()[ornament.sprite + "_b"];
        painter.sprite(turn < 0.5F || !second ? sprite : second, at, size,
                       {.tint = ornament.colour, .stretch = {1 + 0.06F * sway, 1 - 0.04F * sway}});
        break;
    }
    case Stir::Rise:
        for (const float lead : {0.0F, 0.25F, 0.5F, 0.75F}) {
            const float age = std::fmod(turn + lead, 1.0F);
            painter.sprite(sprite, at + Point{(0.2F + 0.5F * lead) * age * age, -0.9F * age} * size,
                           size * (0.4F + 0.8F * age), {ornament.colour.faded(ramp(age, 0, 0.12F) * (1 - age))});
        }
        break;
    case Stir::Glow:
        painter.sprite(sprite, at, size, {.tint = ornament.colour.faded(0.4F + 0.22F * sway), .glow = true});
        break;
    }
}

} // namespace

std::string_view LandmarkSite::name() const {
    constexpr std::array<std::string_view, 11> names{"",       "mill", "bridge", "keep",      "mine",   "well",
                                                     "stones", "camp", "forge",  "tollhouse", "waymark"};
    return names.at(sim::indexOf(kind));
}

std::optional<LandmarkSite> siteOfLandmark(const TerrainShapes& shapes, const sim::Level& level) {
    constexpr int margin = 4;
    const sim::Map& map = shapes.map();
    const SiteJudge judge(shapes);
    const sim::Landmark kind = landmarkFor(shapes, level);
    // In quarters of a tile. A large map is searched more coarsely, so that every map takes about as long.
    const int step = 1 + std::max(map.width, map.height) / 32;
    std::optional<LandmarkSite> best;
    float bestScore = std::numeric_limits<float>::lowest();
    for (const float scale : {1.25F, 1.1F, 0.96F, 0.84F, 0.74F}) {
        for (int y = 0; y <= 4 * (map.height + margin); y += step) {
            for (int x = -4 * margin; x <= 4 * (map.width + margin); x += step) {
                const LandmarkSite site{kind, Point{static_cast<float>(x), static_cast<float>(y)} * 0.25F, scale};
                const float prospect = judge.prospectOf(site);
                const auto ground = prospect + SiteJudge::bestGround > bestScore ? judge.groundOf(site) : std::nullopt;
                if (ground && prospect + *ground > bestScore) {
                    bestScore = prospect + *ground;
                    best = site;
                }
            }
        }
    }
    return best;
}

void drawOrnamentsOf(Painter& painter, const LandmarkSite& site, Point feet, float tileSize, double seconds) {
    const float unit = tileSize * site.scale;
    for (const Ornament& ornament : painter.atlas().looks().landmarks[site.name()].ornaments) {
        drawOrnament(painter, ornament, feet + ornament.at * unit, unit * ornament.size, seconds);
    }
}

} // namespace waymark::ui
