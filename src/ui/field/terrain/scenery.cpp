#include "ui/field/terrain/scenery.hpp"

#include "ui/field/noise.hpp"
#include "ui/field/terrain/bridges.hpp"
#include "ui/kit/layout.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace waymark::ui {
namespace {

using sim::Terrain;

/// Below this many pixels a tile, tufts and flowers would be specks.
constexpr float smallestDetailTile = 14;

struct NoText : TextMeasure {
    float width(std::string_view /*utf8*/, Font /*font*/, float /*size*/) const override { return 0; }
};

Point pointOf(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

bool isSite(const TerrainShapes& shapes, Tile tile) {
    const Terrain terrain = shapes.map().at(tile);
    return shapes.groundIsScarce() && sim::isBuildable(terrain) && terrain != Terrain::Pad;
}

void sortByDepth(std::vector<Prop>& props) {
    std::ranges::sort(props, {}, [](const Prop& prop) { return std::pair(prop.feet.y, prop.feet.x); });
}

/// The tiles whose props can reach into a plot.
void forEachTile(const Plot& plot, auto&& visit) {
    const Point least = plot.toMap({});
    const Point most = plot.toMap({static_cast<float>(plot.width), static_cast<float>(plot.height)});
    const auto whole = [](float value) { return static_cast<int>(std::floor(value)); };
    for (int y = whole(least.y) - 1; y <= whole(most.y) + 3; ++y) {
        for (int x = whole(least.x) - 1; x <= whole(most.x) + 2; ++x) {
            visit(Tile{x, y});
        }
    }
}

/// One sort of prop in its three variants.
class Variants {
public:
    Variants(const Atlas& atlas, const RegionColours& colours, std::string_view sort) {
        for (std::size_t index = 0; index < sprites_.size(); ++index) {
            sprites_[index] = &atlas[std::string(colours.name) + "/" + std::string(sort) + std::to_string(index + 1)];
        }
    }

    /// `which` runs from 0 to 1.
    const Sprite* operator()(float which) const { return sprites_[std::clamp(static_cast<int>(which * 3), 0, 2)]; }
    bool holds(const Sprite* sprite) const { return std::ranges::find(sprites_, sprite) != sprites_.end(); }

private:
    std::array<const Sprite*, 3> sprites_{};
};

/// Decides what stands on each tile from the tile's place alone, so that neighbouring plots agree.
class PropPlacer {
public:
    PropPlacer(const TerrainShapes& shapes, const Atlas& atlas, float tileSize)
        : shapes_(shapes), atlas_(atlas), colours_(coloursOf(shapes.region())), tileSize_(tileSize) {}

    std::vector<Prop> flat;
    std::vector<Prop> upright;
    std::vector<Prop> foreground;

    void plant(Tile tile) {
        const Point centre = pointOf(centreOf(tile));
        RandomSequence random(tile.x, tile.y);
        const Terrain terrain = shapes_.map().at(tile);
        if (!shapes_.map().contains(tile)) {
            plantMargin(centre, random);
        } else if (terrain == Terrain::Tree) {
            plantWood(tile, random);
        } else if (terrain == Terrain::Rock) {
            // Neighbours in a ridge never take the same variant.
            const float variant = static_cast<float>((tile.x + 2 * tile.y) % 3) / 3 + 0.1F;
            upright.push_back({rocks_(variant), centre + Point{random.roll(-0.04F, 0.04F), random.roll(0.12F, 0.2F)},
                               random.roll(1, 1.16F), false,
                               mix(palette::white, colours_.road.light, random.roll(0, 0.35F)), 1.1F});
        } else if (terrain == Terrain::Hill && shapes_.map().at({tile.x, tile.y + 1}) != Terrain::Hill) {
            plantScree(centre, random);
        } else if (terrain == Terrain::Pad) {
            flat.push_back({&atlas_["prop/pad"], centre + Point{0, 0.08F}});
        } else if (terrain == Terrain::Ruin) {
            upright.push_back({&atlas_["prop/ruin"], centre + Point{0, 0.14F}, 1.08F});
        }
        if (tileSize_ >= smallestDetailTile && terrain != Terrain::Pad && terrain != Terrain::Ruin &&
            !isSite(shapes_, tile)) {
            plantDetail(centre, terrain, random);
            plantWaterside(centre, random);
        }
    }

    void plantForeground(Tile tile) {
        if (shapes_.map().at(tile) == Terrain::Ruin) {
            // A hair in front of a tower's feet.
            foreground.push_back({&atlas_["prop/ruin_front"], pointOf(centreOf(tile)) + Point{0, 0.165F}, 1.08F});
        } else if (shapes_.map().at(tile) == Terrain::Brush) {
            RandomSequence random(tile.x, tile.y, 1);
            for (const Point spot :
                 {Point{-0.24F, -0.26F}, {0.27F, -0.14F}, {0, 0.07F}, {-0.29F, 0.3F}, {0.22F, 0.46F}}) {
                foreground.push_back({brush_(random.roll(0, 0.72F)),
                                      pointOf(centreOf(tile)) + spot + jitter(random, 0.06F),
                                      random.roll(0.7F, 0.98F),
                                      random.chance(0.5F),
                                      {},
                                      1.05F,
                                      0,
                                      tile});
            }
        }
    }

    /// Clears its ground of all but rock, and fells the trees that would stand before it.
    void plantLandmark(const LandmarkSite& site) {
        const Rect area = site.area();
        const Rect yard{area.x - 0.15F, site.feet.y - 0.75F * site.scale, area.width + 0.3F, 1.2F * site.scale};
        const auto isRock = [&](const Prop& prop) { return rocks_.holds(prop.sprite); };
        for (std::vector<Prop>* props : {&flat, &upright}) {
            std::erase_if(*props, [&](const Prop& prop) {
                const bool standsAlone =
                    isRock(prop) || sim::isBuildable(shapes_.map().at(tileOf({prop.feet.x, prop.feet.y})));
                return yard.contains(prop.feet) && !standsAlone;
            });
        }
        for (Prop& prop : upright) {
            if (trees_.holds(prop.sprite) && Rect{yard.x, yard.bottom(), yard.width, 1.1F}.contains(prop.feet)) {
                prop.sprite = &bush_;
            }
        }
        upright.push_back({&atlas_["landmark/" + std::string(site.name())],
                           site.feet,
                           site.scale,
                           false,
                           {},
                           site.kind == sim::Landmark::Bridge ? 0 : 0.8F});
    }

    void plantGates() {
        for (const TerrainShapes::Gate& gate : shapes_.gates()) {
            const Point at = pointOf(gate.at);
            const auto wider = static_cast<float>(gate.lanes - 1);
            if (gate.outward == Vec2{}) {
                foreground.push_back({&atlas_[gate.exit ? "prop/exit" : "prop/spawn"],
                                      at + Point{0, 0.2F * std::min(wider, 3.0F) - 0.08F},
                                      1.15F + 0.4F * std::min(wider, 3.0F),
                                      false,
                                      {},
                                      1.1F,
                                      14});
                continue;
            }
            const Point side = pointOf({gate.outward.y, gate.outward.x}) * (0.68F + wider / 2);
            const Sprite& flag = atlas_[gate.exit ? "prop/flag" : "icon/wave"];
            for (const Point feet : {at + side, at - side}) {
                foreground.push_back({&flag, feet + pointOf(gate.outward) * 0.2F, gate.exit ? 1.1F : 1.35F});
            }
        }
    }

private:
    static Point jitter(RandomSequence& random, float most) {
        return {random.roll(-most, most), random.roll(-most, most)};
    }

    float fromShore(Point at) const { return TerrainShapes::fromShore(shapes_.mixAt(at.x, at.y)); }
    bool isClear(Point at, float room) const {
        return shapes_.fromRoad(at.x, at.y) > room && fromShore(at) > room && shapes_.mixAt(at.x, at.y).hill < 0.05F;
    }

    void plantTree(Point feet, float scale, RandomSequence& random) {
        if (tileSize_ < smallestTreeTile) {
            return;
        }
        // Trees of a sort grow together, and the wood darkens away from the map so that the eye stays on the game.
        const float sort = 0.5F + 0.55F * noiseAt(feet.x / 2.6F, feet.y / 2.6F, 21) + random.roll(-0.3F, 0.3F);
        const float gloom = 0.62F * ramp(shapes_.beyond(feet.x, feet.y - 0.5F), 0, 3.5F) + random.roll(0, 0.16F);
        upright.push_back({trees_(sort), feet, scale, false, mix(palette::white, rgb(0x7c86b0), gloom), 0.85F});
    }

    /// Fallen rock at the foot of a cliff.
    void plantScree(Point centre, RandomSequence& random) {
        for (const float across : {-0.46F, -0.25F, 0.44F}) {
            const float corner = std::abs(across);
            upright.push_back({rocks_(random.roll()),
                               centre + Point{across, 0.76F - 0.42F * corner} + jitter(random, 0.03F),
                               corner * random.roll(0.65F, 0.9F),
                               false,
                               {},
                               1});
        }
    }

    void plantWood(Tile tile, RandomSequence& random) {
        const Point feet = pointOf(centreOf(tile)) + Point{0, 0.33F};
        plantTree(feet + jitter(random, 0.09F), random.roll(0.98F, 1.2F), random);
        const auto wooded = [&](int x, int y) {
            return !shapes_.map().contains({x, y}) || shapes_.map().at({x, y}) == Terrain::Tree;
        };
        if (wooded(tile.x + 1, tile.y) && wooded(tile.x, tile.y + 1) && wooded(tile.x + 1, tile.y + 1)) {
            plantTree(feet + Point{0.5F, 0.5F} + jitter(random, 0.12F), random.roll(1, 1.3F), random);
        } else if (wooded(tile.x + 1, tile.y) && random.chance(0.6F)) {
            plantTree(feet + Point{0.5F, -0.2F} + jitter(random, 0.06F), random.roll(0.75F, 0.9F), random);
        }
    }

    void plantMargin(Point centre, RandomSequence& random) {
        for (const Point spot : {Point{-0.25F, -0.1F}, {0.25F, 0.4F}}) {
            const Point feet = centre + spot + jitter(random, 0.2F);
            const float scale = random.roll(1.05F, 1.5F);
            const Point crown = feet - Point{0, 0.9F * scale};
            const float room =
                std::min(shapes_.beyond(feet.x, feet.y) - 0.25F, shapes_.beyond(crown.x, crown.y) - 0.05F);
            // The edge of the wood comes and goes, and gives way to bushes.
            const float setback = 0.25F + 0.55F * noiseAt(feet.x / 2.2F, feet.y / 2.2F, 22);
            if (!isClear(feet, 0.3F)) {
                continue;
            }
            if (room > std::max(setback, 0.0F) && shapes_.fromRoad(crown.x, crown.y) > 0) {
                plantTree(feet, scale, random);
            } else if (tileSize_ >= smallestDetailTile && shapes_.beyond(feet.x, feet.y - 0.15F) > 0.2F) {
                plantUndergrowth(feet, random);
            }
        }
    }

    void plantUndergrowth(Point feet, RandomSequence& random) {
        if (random.chance(0.16F)) {
            upright.push_back({decor_(random.roll()), feet, random.roll(0.95F, 1.2F), false, {}, 1});
        } else if (random.chance(0.6F)) {
            upright.push_back({&bush_, feet, random.roll(0.8F, 1.25F), random.chance(0.5F), {}, 1});
        }
    }

    void plantDetail(Point centre, Terrain terrain, RandomSequence& random) {
        const bool wild = terrain == Terrain::Meadow;
        const float lushness = noiseAt(centre.x / 2.4F, centre.y / 2.4F, 23);
        const float bloom = noiseAt(centre.x / 1.9F, centre.y / 1.9F, 24);
        for (int attempt = 0; attempt < 7; ++attempt) {
            const Point at = centre + jitter(random, 0.5F);
            const float road = shapes_.fromRoad(at.x, at.y);
            const float size = random.roll(0.8F, 1.2F);
            const bool mirrored = random.chance(0.5F);
            if (fromShore(at) < 0.16F || std::abs(shapes_.fromHill(at.x, at.y - 0.02F)) < 0.26F) {
                continue;
            }
            if (road < -0.08F) {
                if (random.chance(0.13F)) {
                    flat.push_back(
                        {pebbles_(random.roll()), at, 0.62F * size, false, colours_.road.light.faded(0.85F)});
                }
            } else if (random.chance(road < 0.12F ? 0.6F : (wild ? 0.24F : 0.09F) + 0.14F * lushness)) {
                flat.push_back({tufts_(random.roll()), at, size * (wild ? 1.25F : 1), mirrored});
            } else if (road > 0.15F && random.chance((wild ? 0.07F : -0.06F) + 0.24F * bloom)) {
                flat.push_back({flowers_(0.5F + noiseAt(at.x / 3, at.y / 3, 25)), at, size, mirrored});
            } else if (random.chance(0.012F)) {
                flat.push_back({pebbles_(random.roll()), at, size});
            }
        }
        if (wild && shapes_.map().contains(tileOf({centre.x, centre.y})) && isClear(centre, 0.4F) &&
            random.chance(0.14F)) {
            plantUndergrowth(centre + jitter(random, 0.15F), random);
        }
    }

    void plantWaterside(Point centre, RandomSequence& random) {
        if (shapes_.region() == sim::Region::Ash) {
            return; // Its water is lava.
        }
        for (int attempt = 0; attempt < 4; ++attempt) {
            const Point at = centre + jitter(random, 0.5F);
            const float shore = fromShore(at);
            if (shore > 0.06F || shapes_.fromRoad(at.x, at.y) < 0.4F) {
                continue;
            }
            if (shapes_.region() == sim::Region::Snow) {
                if (shore < -0.3F && random.chance(0.14F)) {
                    flat.push_back({&atlas_["snow/floe"], at, random.roll(0.6F, 1.2F), random.chance(0.5F)});
                }
            } else if (shore > -0.1F && random.chance(0.45F)) {
                upright.push_back({&atlas_["prop/reeds"], at, random.roll(0.75F, 1.05F), random.chance(0.5F)});
            } else if (shore < -0.32F && shore > -0.58F && random.chance(0.16F)) {
                flat.push_back({&atlas_["prop/lily"], at, random.roll(0.7F, 1.05F), random.chance(0.5F)});
            }
        }
    }

    const TerrainShapes& shapes_;
    const Atlas& atlas_;
    const RegionColours& colours_;
    float tileSize_;
    Variants trees_{atlas_, colours_, "tree"};
    Variants rocks_{atlas_, colours_, "rock"};
    Variants brush_{atlas_, colours_, "brush"};
    Variants tufts_{atlas_, colours_, "tuft"};
    Variants flowers_{atlas_, colours_, "flower"};
    Variants pebbles_{atlas_, colours_, "pebble"};
    Variants decor_{atlas_, colours_, "decor"};
    const Sprite& bush_ = atlas_[std::string(colours_.name) + "/bush"];
};

/// A staked-out square of bare earth, which says that a tower can stand here.
void drawSite(Painter& painter, const TerrainShapes& shapes, const Plot& plot, Tile tile) {
    if (!isSite(shapes, tile)) {
        return;
    }
    const bool hill = shapes.map().at(tile) == Terrain::Hill;
    const RegionColours& colours = coloursOf(shapes.region());
    const float unit = plot.tileSize;
    const Point centre = plot.toPixel(pointOf(centreOf(tile)) + Point{0, hill ? 0.06F - hillHeight : 0.05F});
    const Rect area = around(centre, (hill ? 0.66F : 0.76F) * unit, (hill ? 0.54F : 0.66F) * unit);
    painter.roundedRect(area, 0.14F * unit, colours.road.shade.faded(0.62F), colours.road.base.faded(0.62F));
    painter.roundedFrame(area, 0.14F * unit, 0.025F * unit, colours.verge.faded(0.75F));
    for (const Point arm : {Point{0.1F, 0}, {0, 0.09F}}) {
        painter.line(centre - arm * unit, centre + arm * unit, 0.045F * unit, palette::cream.faded(0.85F));
    }
}

} // namespace

std::shared_ptr<const Picture> pictureOf(const std::shared_ptr<const TerrainShapes>& shapes, const Atlas& atlas,
                                         const Plot& plot, bool whole) {
    DrawList list;
    const NoText noText;
    Painter painter(list, atlas, noText);
    PropPlacer placer(*shapes, atlas, plot.tileSize);
    forEachTile(plot, [&](Tile tile) {
        // A painting shows its own scenery. Trees just below it would stand in front of its last row.
        if (shapes->painting() && (shapes->map().contains(tile) || shapes->map().contains({tile.x, tile.y - 1}))) {
            placer.plantForeground(tile);
            drawSite(painter, *shapes, plot, tile);
        } else if (plot.tileSize >= smallestTreeTile || shapes->map().at(tile) == Terrain::Rock) {
            placer.plant(tile);
            placer.plantForeground(tile);
            drawSite(painter, *shapes, plot, tile);
            drawBridge(painter, *shapes, plot, tile);
        }
    });
    placer.plantGates();
    const std::optional<LandmarkSite>& landmark = shapes->landmark();
    if (landmark) {
        placer.plantLandmark(*landmark);
    }

    const auto draw = [&](std::vector<Prop>& props) {
        sortByDepth(props);
        for (const Prop& prop : props) {
            painter.sprite(*prop.sprite, plot.toPixel(prop.feet), plot.tileSize * prop.scale,
                           {.tint = prop.tint, .mirrored = prop.mirrored});
        }
    };
    draw(placer.flat);
    const Sprite& disc = atlas["disc"];
    for (const auto* props : {&placer.upright, &placer.foreground}) {
        for (const Prop& prop : *props) {
            if (const float width = prop.sprite->area.width / atlas.pixelsPerTile() * prop.scale * prop.shadow;
                width > 0) {
                painter.sprite(disc, plot.toPixel(prop.feet + Point{0.09F, 0.04F} * width), plot.tileSize * width,
                               {.tint = palette::ink.faded(0.22F), .stretch = {1, 0.46F}});
            }
        }
    }
    if (whole) {
        placer.upright.insert(placer.upright.end(), placer.foreground.begin(), placer.foreground.end());
    }
    draw(placer.upright);
    if (whole && landmark) {
        drawOrnamentsOf(painter, *landmark, plot.toPixel(landmark->feet), plot.tileSize, 0);
    }
    return std::make_shared<const Picture>(Picture{
        plot.width, plot.height, [shapes, plot] { return paintGround(*shapes, plot); }, std::move(list.vertices)});
}

std::vector<Prop> foregroundOf(const TerrainShapes& shapes, const Atlas& atlas, const Camera& camera) {
    PropPlacer placer(shapes, atlas, camera.tileSize());
    if (camera.tileSize() >= smallestTreeTile) {
        const Rect map = camera.mapArea();
        const Rect window = camera.window();
        forEachTile(
            {{map.x, map.y}, static_cast<int>(window.width), static_cast<int>(window.height), camera.tileSize()},
            [&](Tile tile) { placer.plantForeground(tile); });
    }
    placer.plantGates();
    sortByDepth(placer.foreground);
    return std::move(placer.foreground);
}

void drawProp(Painter& painter, const Camera& camera, const Prop& prop) {
    painter.sprite(*prop.sprite, camera.toPixel({prop.feet.x, prop.feet.y}),
                   std::max(camera.tileSize(), prop.leastTileSize) * prop.scale,
                   {.tint = prop.tint, .mirrored = prop.mirrored});
}

} // namespace waymark::ui
