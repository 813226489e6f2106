// A map's tiles and paths as smooth shapes, which go on for ever past its edges. Lengths are in tiles.
#pragma once

#include "io/media/image.hpp"
#include "sim/model/level.hpp"
#include "ui/field/terrain/landmark.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace waymark::ui {

/// How far the top of a hill is drawn above its tiles.
inline constexpr float hillHeight = 0.32F;

enum class Bridge : std::uint8_t { None, EastWest, NorthSouth };

class TerrainShapes {
public:
    /// Each share is near 1 well inside such terrain, and a half at its edge.
    struct Mix {
        float water = 0;
        float wild = 0; ///< Grass that takes no tower.
        float wood = 0;
        float bridge = 0;
        float hill = 0;
    };

    /// Where a route starts or ends.
    struct Gate {
        Vec2 at;
        bool exit = false;
        Vec2 outward{}; ///< For one beyond the edge, the way that its road runs on; else zero.
        int lanes = 1;
    };

    explicit TerrainShapes(const sim::Level& level);

    const sim::Map& map() const { return map_; }
    sim::Region region() const { return region_; }
    const std::vector<Gate>& gates() const { return gates_; }

    /// Whether the map has less plain ground than meadow, so that each tile of it needs pointing out.
    bool groundIsScarce() const { return groundIsScarce_; }

    Mix mixAt(float x, float y) const;
    /// The distance from the road's edge, negative on it. Anything over a tile reads as a tile.
    float fromRoad(float x, float y) const;
    /// Likewise from the shore, for the mix at a point; true only within half a tile.
    static float fromShore(const Mix& shares) { return (0.48F - shares.water) * 1.2F; }
    /// Likewise from the foot of a hill, which is squarer than a pond so that a tower fits on it.
    float fromHill(float x, float y) const;
    /// How far a point lies beyond the map's edge, or 0.
    float beyond(float x, float y) const;
    /// None if there is no room for one, or the level has a painting and asks for none.
    const std::optional<LandmarkSite>& landmark() const { return landmark_; }
    /// Road, up to four tiles wide, with water on either hand.
    Bridge bridgeAt(Tile tile) const;
    /// The level's own picture of its map, if it has one.
    const std::optional<io::Image>& painting() const { return painting_; }

private:
    void measureMix();
    void layRoad(Vec2 from, Vec2 to);
    void layPath(const sim::Path& path);
    /// `mirror` is the lane as far from the other edge of the road, so that all its lanes share one gate.
    void layEnds(const sim::Path& path, const sim::Path& mirror);
    /// The square between the centres of four tiles, of which `corner` is the top left.
    void fillRoad(Tile corner);
    void layGates();
    void layUnwalkedRoad();
    void addGate(const Gate& gate);
    std::uint8_t& roadNear(Vec2 point);

    sim::Map map_;
    std::optional<io::Image> painting_;
    sim::Region region_;
    bool groundIsScarce_;
    std::vector<Gate> gates_;
    std::vector<Mix> mix_; ///< For each tile, and a border round the map.
    int roadColumns_;
    int roadRows_;
    std::vector<std::uint8_t> road_; ///< The distance from the middle of the road, on a finer grid.
    std::optional<LandmarkSite> landmark_;
};

} // namespace waymark::ui
