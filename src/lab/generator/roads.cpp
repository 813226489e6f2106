// Networks of road. Each shape is drawn by chance a few times, and the one that fills the map best is kept.
#include "io/level/lanes.hpp"
#include "io/level/path_reader.hpp"
#include "lab/generator/lattice.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

namespace waymark::lab {
namespace {

/// Draws one network. Each step says whether it could.
class Surveyor {
public:
    Surveyor(Lattice bare, Dice& dice) : lattice(std::move(bare)), dice_(dice) {}

    bool winding() { return across(Side::West, Side::East, 52, 68); }
    bool highway() { return across(Side::West, dice_.percent(60) ? Side::East : Side::South, 66, 90); }
    bool loop() { return across(Side::West, Side::East, 58, 76, true) && lattice.crossings() > 0; }
    bool fork() { return across(Side::West, Side::East, 38, 52) && bypass(); }
    bool confluence() {
        return across(Side::West, Side::East, 40, 54) &&
               tributary(dice_.among(std::array{Side::West, Side::West, Side::North, Side::South}), 45, 72);
    }
    bool delta() {
        if (!across(Side::East, Side::West, 40, 54) ||
            !tributary(dice_.among(std::array{Side::East, Side::East, Side::North, Side::South}), 55, 80)) {
            return false;
        }
        std::ranges::for_each(walks, std::ranges::reverse);
        return true;
    }
    bool pincer() { return inward(34, 46) && tributary(Side::East, 60, 90); }
    bool trident() { return inward(26, 38) && tributary(Side::East, 55, 90) && tributary(Side::North, 45, 90); }
    bool twins() {
        return across(Side::West, Side::East, 36, 48) &&
               (dice_.percent(50) ? across(Side::West, Side::East, 36, 48) : across(Side::East, Side::West, 36, 48));
    }
    bool crossroads() {
        return across(Side::West, Side::East, 36, 50) &&
               across(dice_.percent(50) ? Side::West : Side::North, Side::East, 36, 50, true) &&
               lattice.crossings() == 1;
    }

    /// Lower is better.
    int blemish() const {
        const auto [shortest, longest] = std::ranges::minmax_element(walks, {}, &Walk::size);
        return lattice.emptiness() + static_cast<int>(longest->size() - shortest->size());
    }

    Lattice lattice;
    std::vector<Walk> walks;

private:
    /// The steps that pass so many hundredths of the nodes.
    int stepsFor(int share) const { return std::max(lattice.nodeCount() * share / 100, 5) + 1; }

    bool across(Side from, Side to, int least, int most, bool crosses = false) {
        Walk& walk = walks.emplace_back(lattice.enter(from, dice_));
        const auto arrives = [&](Tile node) { return lattice.isGateOn(node, to) && lattice.degreeOf(node) == 0; };
        return lattice.wander(walk, {stepsFor(least), stepsFor(most), arrives, crosses}, dice_);
    }

    /// From the west to a gate in the middle of the south.
    bool inward(int least, int most) {
        Walk& walk = walks.emplace_back(lattice.enter(Side::South, dice_, true));
        const auto arrives = [&](Tile node) { return lattice.isGateOn(node, Side::West); };
        const bool arrived = lattice.wander(walk, {stepsFor(least), stepsFor(most), arrives}, dice_);
        std::ranges::reverse(walk);
        return arrived;
    }

    /// Leads a walk to a place on the first, about as far from its start as the first has come, and then along it.
    bool join(Walk walk, int place) {
        const Walk& trunk = walks.front();
        const Tile junction = trunk[place];
        if (lattice.degreeOf(junction) != 2 ||
            !lattice.wander(walk, {place - 1, place + 1, [&](Tile node) { return node == junction; }}, dice_)) {
            return false;
        }
        walk.insert(walk.end(), trunk.begin() + place + 1, trunk.end());
        walks.push_back(std::move(walk));
        return true;
    }

    /// It joins between so many hundredths of the way along.
    bool tributary(Side from, int least, int most) {
        const int steps = static_cast<int>(walks.front().size()) - 1;
        const int place = std::clamp(steps * dice_.roll(least, most) / 100, 4, steps - 1);
        return join(lattice.enter(from, dice_), place);
    }

    bool bypass() {
        const Walk& trunk = walks.front();
        const int leaves = dice_.roll(1, 2);
        const int returns = static_cast<int>(trunk.size()) - dice_.roll(2, 4);
        return returns - leaves >= 4 && join({trunk.begin(), trunk.begin() + leaves + 1}, returns);
    }

    Dice& dice_;
};

struct RoadPattern {
    bool (Surveyor::*draw)();
    std::string_view line;
    std::array<std::string_view, 3> nouns;
    int fronts = 1;
    int width = 1;
    MapSize smallest = MapSize::Small;
};

constexpr auto roadPatterns = std::to_array<RoadPattern>({
    {&Surveyor::winding, phrase("One road winds the whole way."), {"Lane", "Bends", "Trail"}},
    {&Surveyor::highway, phrase("A broad road lets them march two abreast."), {"Highway", "March", "Road"}, 1, 2},
    {&Surveyor::loop, phrase("The road loops back over itself."), {"Knot", "Loop", "Coil"}},
    {&Surveyor::fork, phrase("The road forks, and meets again."), {"Fork", "Eye", "Parting"}, 2},
    {&Surveyor::confluence, phrase("Two roads become one."), {"Meet", "Junction", "Vale"}, 2},
    {&Surveyor::delta, phrase("The road divides, and you have two gates to keep."), {"Divide", "Gates", "Split"}, 2},
    {&Surveyor::pincer, phrase("They close in from both sides."), {"Pincer", "Stand", "Jaws"}, 2},
    {&Surveyor::trident,
     phrase("Three roads lead to one gate."),
     {"Hold", "Trident", "Redoubt"},
     3,
     1,
     MapSize::Medium},
    {&Surveyor::twins, phrase("Two roads never meet."), {"Marches", "Lines", "Reaches"}, 2, 1, MapSize::Medium},
    {&Surveyor::crossroads,
     phrase("Two roads cross once, each to its own gate."),
     {"Cross", "Crossing", "Crossways"},
     2},
});

/// The edges of a map, and lines between them that are `pitch` apart on average, and never less than `closest`.
std::vector<int> linesAcross(int tiles, int count, int pitch, int closest, Dice& dice) {
    // From the first edge to the first line, between the lines, and from the last to the last edge.
    std::vector<int> gaps(static_cast<std::size_t>(count) + 1, pitch);
    gaps.front() = gaps.back() = 1;
    for (int spare = tiles - 1 - std::accumulate(gaps.begin(), gaps.end(), 0), given = 0; given < spare; ++given) {
        ++gaps[given < 2 ? given * count : dice.roll(1, count - 1)];
    }
    for (int shift = 0; shift < count / 2; ++shift) {
        const int from = dice.roll(1, count - 1);
        const int to = dice.roll(1, count - 1);
        if (gaps[from] > closest && gaps[to] <= pitch) {
            --gaps[from];
            ++gaps[to];
        }
    }
    std::vector<int> lines(gaps.size() + 1);
    std::partial_sum(gaps.begin(), gaps.end(), lines.begin() + 1);
    return lines;
}

Tile roadMapSize(MapSize size) {
    return std::array<Tile, 3>{{{18, 11}, {21, 13}, {27, 15}}}.at(static_cast<std::size_t>(size));
}

Lattice latticeFor(MapSize size, int width, Dice& dice) {
    constexpr std::array<Tile, 3> narrow{{{5, 3}, {6, 4}, {8, 4}}};
    constexpr std::array<Tile, 3> broad{{{4, 2}, {5, 3}, {6, 3}}};
    const Tile counts = (width > 1 ? broad : narrow).at(static_cast<std::size_t>(size));
    // A broad road's middle lies between two tiles, so it takes one more at the far edge.
    const Tile tiles = stepped(roadMapSize(size), {1 - width, 1 - width});
    std::vector<int> columns = linesAcross(tiles.x, counts.x, width + 2, width + 1, dice);
    std::vector<int> rows = linesAcross(tiles.y, counts.y, width + 2, width + 1, dice);
    return {std::move(columns), std::move(rows)};
}

Surveyor bestSurvey(const RoadPattern& pattern, MapSize size, Dice& dice) {
    constexpr int rivals = 5;
    std::optional<Surveyor> best;
    for (int drawn = 0; drawn < rivals;) {
        Surveyor surveyor(latticeFor(size, pattern.width, dice), dice);
        if ((surveyor.*pattern.draw)()) {
            ++drawn;
            if (!best || surveyor.blemish() < best->blemish()) {
                best.emplace(std::move(surveyor));
            }
        }
    }
    return std::move(*best);
}

/// Its ends and its corners, on a map that may be turned over.
std::vector<Vec2> cornersOf(const Walk& walk, const Lattice& lattice, const sim::Map& map, int width, Tile flip) {
    std::vector<Vec2> tokens;
    for (std::size_t place = 0; place < walk.size(); ++place) {
        const bool end = place == 0 || place + 1 == walk.size();
        if (end || (walk[place - 1].x != walk[place + 1].x && walk[place - 1].y != walk[place + 1].y)) {
            const Tile tile = lattice.tileOf(walk[place]);
            const auto along = [&](int at, int tiles, int flipped) {
                const double middle = at == 0 ? 0 : at == tiles - width ? tiles - 1 : at + (width - 1) / 2.0;
                return flipped != 0 ? tiles - 1 - middle : middle;
            };
            tokens.push_back({along(tile.x, map.width, flip.x), along(tile.y, map.height, flip.y)});
        }
    }
    return tokens;
}

/// By the sides that they come from, or where that does not tell them apart, by how high they run.
void nameRoads(std::vector<io::PathSketch>& roads, const sim::Map& map) {
    for (io::PathSketch& road : roads) {
        const Vec2 start = road.tokens.front();
        road.name = start.x == 0 ? "west" : start.x == map.width - 1 ? "east" : start.y == 0 ? "north" : "south";
    }
    if (roads.size() == 1) {
        roads[0].name = "road";
    } else if (roads[0].name == roads[1].name) {
        const auto height = [](const io::PathSketch& road) {
            return std::accumulate(road.tokens.begin(), road.tokens.end(), Vec2{}).y /
                   static_cast<double>(road.tokens.size());
        };
        const bool firstIsHigh = height(roads[0]) <= height(roads[1]);
        roads[0].name = firstIsHigh ? "high" : "low";
        roads[1].name = firstIsHigh ? "low" : "high";
    }
}

void paveRoads(Lay& lay) {
    for (const io::PathSketch& road : lay.paths) {
        const std::vector<sim::Path> lanes =
            io::lanePaths(road.name, io::lanesOf({road.tokens, road.width, road.bend}).lanes);
        const std::vector<bool> under = io::tilesUnder(lanes, lay.map);
        for (std::size_t index = 0; index < under.size(); ++index) {
            lay.map.tiles[index] = under[index] ? sim::Terrain::Road : lay.map.tiles[index];
        }
    }
    for (const io::PathSketch& road : lay.paths) {
        paint(lay.map, tileOf(road.tokens.front()), sim::Terrain::Spawn);
        paint(lay.map, tileOf(road.tokens.back()), sim::Terrain::Exit);
    }
}

} // namespace

Lay layRoads(MapSize size, Dice& dice) {
    RoadPattern pattern = dice.among(roadPatterns);
    while (pattern.smallest > size) {
        pattern = dice.among(roadPatterns);
    }
    const Surveyor survey = bestSurvey(pattern, size, dice);
    const Tile tiles = roadMapSize(size);
    Lay lay{.map = meadowOf(tiles.x, tiles.y),
            .fronts = pattern.fronts,
            .line = pattern.line,
            .nouns = {pattern.nouns.begin(), pattern.nouns.end()}};
    const Tile flip{dice.percent(25) ? 1 : 0, dice.percent(35) ? 1 : 0};
    const double bend = pattern.width > 1 ? 1.5 : dice.among(std::array{0.0, 1.0, 1.0, 1.5});
    for (const Walk& walk : survey.walks) {
        std::vector<Vec2> tokens = cornersOf(walk, survey.lattice, lay.map, pattern.width, flip);
        const bool straight = tokens.size() == 2;
        lay.paths.push_back(
            {.tokens = std::move(tokens), .width = static_cast<double>(pattern.width), .bend = straight ? 0 : bend});
    }
    nameRoads(lay.paths, lay.map);
    paveRoads(lay);
    return lay;
}

} // namespace waymark::lab
