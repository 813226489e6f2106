// Drawn paths, against a search that tries every step.
#include "io/level/path_reader.hpp"
#include "io/support.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <random>
#include <set>

namespace waymark::io::test {
namespace {

using testing::HasSubstr;
using Rows = std::vector<std::string>;
using Cell = std::pair<int, int>; // Row first, so that pairs sort in reading order.
using Walk = std::vector<Cell>;

std::string mapOf(const Rows& rows) {
    return "\"map\": [\"" + joined(rows, "\", \"") + "\"]";
}

char symbolAt(const Rows& rows, Cell cell) {
    const auto [y, x] = cell;
    return y < 0 || x < 0 || y >= std::ssize(rows) || x >= std::ssize(rows[0]) ? '.' : rows[y][x];
}

Cell beyond(Cell before, Cell here) {
    return {2 * here.first - before.first, 2 * here.second - before.second};
}

void extend(const Rows& rows, Walk& walk, std::vector<Walk>& found) {
    const auto [y, x] = walk.back();
    if (rows[y][x] == 'E') {
        found.push_back(walk);
        return;
    }
    for (const Cell& next : {Cell{y - 1, x}, Cell{y + 1, x}, Cell{y, x - 1}, Cell{y, x + 1}}) {
        const bool turnsOnCrossing = rows[y][x] == '+' && next != beyond(walk[walk.size() - 2], walk.back());
        const bool returns = symbolAt(rows, next) != '+' && std::ranges::count(walk, next) > 0;
        if (symbolAt(rows, next) != '.' && !turnsOnCrossing && !returns) {
            walk.push_back(next);
            extend(rows, walk, found);
            walk.pop_back();
        }
    }
}

bool opposes(const Walk& one, const Walk& other) {
    for (std::size_t step = 1; step < one.size(); ++step) {
        if (!std::ranges::search(other, Walk{one[step], one[step - 1]}).empty()) {
            return true;
        }
    }
    return false;
}

Walk cornersOf(const Walk& walk) {
    Walk corners{walk.front()};
    for (std::size_t step = 1; step < walk.size(); ++step) {
        if (step + 1 == walk.size() || walk[step + 1] != beyond(walk[step - 1], walk[step])) {
            corners.push_back(walk[step]);
        }
    }
    return corners;
}

std::vector<Cell> cellsOf(const Rows& rows) {
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[0]); ++x) {
            cells.emplace_back(y, x);
        }
    }
    return cells;
}

struct Oracle {
    std::size_t routes = 0;
    std::vector<Walk> kept; ///< In the order of their names.
    std::set<Cell> unwalked;
};

Oracle bruteForce(const Rows& rows) {
    std::vector<Walk> all;
    Oracle oracle;
    for (const Cell& cell : cellsOf(rows)) {
        if (Walk walk{cell}; symbolAt(rows, cell) == 'S') {
            extend(rows, walk, all);
        }
        if (symbolAt(rows, cell) != '.') {
            oracle.unwalked.insert(cell);
        }
    }
    oracle.routes = all.size();
    std::ranges::sort(all, {}, &Walk::size);
    for (const Walk& walk : all) {
        if (std::ranges::none_of(oracle.kept,
                                 [&](const Walk& kept) { return kept.size() < walk.size() && opposes(walk, kept); })) {
            oracle.kept.push_back(walk);
            std::erase_if(oracle.unwalked, [&](Cell cell) { return std::ranges::count(walk, cell) > 0; });
        }
    }
    std::ranges::sort(oracle.kept, {},
                      [](const Walk& walk) { return std::tuple(walk[0], walk.size(), cornersOf(walk)); });
    return oracle;
}

/// Road on the even rows and columns only, so that it is never two tiles wide.
Rows randomRoad(std::mt19937& random) {
    Rows rows(7, std::string(7, '.'));
    for (const auto& [y, x] : cellsOf(rows)) {
        if (x % 2 == 0 && y % 2 == 0) {
            rows[y][x] = random() % 7 == 0 ? '+' : '#';
        } else if ((x + y) % 2 == 1 && random() % 5 != 0) {
            rows[y][x] = random() % 12 == 0 ? '+' : '#';
        }
    }
    for (const char end : std::string_view("SESE").substr(0, 2 + random() % 3)) {
        const auto y = 2 * (random() % 4);
        rows[y][random() % 7] = end;
    }
    return rows;
}

void expectSameAsOracle(const Rows& rows, const Oracle& oracle) {
    SCOPED_TRACE('\n' + joined(rows, "\n"));
    const LevelFile file = parseLevel(levelWith(mapOf(rows)), "test.json");
    ASSERT_EQ(bool(file), !oracle.kept.empty() && oracle.routes <= 256 && oracle.unwalked.empty())
        << toText(file.diagnostics);
    if (!file) {
        return;
    }
    ASSERT_EQ(file.level->paths.size(), oracle.kept.size());
    for (std::size_t index = 0; index < oracle.kept.size(); ++index) {
        Walk tokens;
        for (const Vec2 token : file.level->paths[index].tokens()) {
            tokens.emplace_back(tileOf(token).y, tileOf(token).x);
        }
        EXPECT_EQ(tokens, cornersOf(oracle.kept[index]));
        EXPECT_EQ(file.level->paths[index].name(), std::to_string(index + 1));
    }
}

TEST(DrawnRoad, MatchesBruteForce) {
    std::mt19937 random(1);
    int dropped = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Rows rows = randomRoad(random);
        const Oracle asDrawn = bruteForce(rows);
        expectSameAsOracle(rows, asDrawn);
        // Most random roads have a dead end; without those they are valid, and their paths can be compared.
        for (const auto& [y, x] : asDrawn.unwalked) {
            rows[y][x] = '.';
        }
        const Oracle pruned = bruteForce(rows);
        expectSameAsOracle(rows, pruned);
        dropped += pruned.unwalked.empty() && pruned.routes > pruned.kept.size() ? 1 : 0;
    }
    EXPECT_GT(dropped, 50) << "too few roads tried the rule that drops a route";
}

TEST(DrawnRoad, GoesStraightOverItself) {
    EXPECT_EQ(pathsText(levelOf(mapOf({"..###", "..#.#", "S#+##", "..E.."})).paths),
              "{\n  \"1\": [[0, 2], [4, 2], [4, 0], [2, 0], [2, 3]]\n}");
}

TEST(DrawnRoad, SuggestsPathsThatMendTheLevel) {
    const std::string map = mapOf({"S#####E", "...#..."});
    const Diagnostics errors = errorsOf(levelWith(map));
    ASSERT_FALSE(errors.empty());
    const sim::Level mended = levelOf(errors[0].suggestion + map);
    ASSERT_EQ(mended.paths.size(), 1U);
    EXPECT_EQ(mended.paths[0].length(), 6);
}

/// A lattice of streets below a straight road, joined to it at the first tile only.
Rows lattice(int side) {
    Rows rows{"S" + std::string(side - 2, '#') + "E", "#" + std::string(side - 1, '.')};
    for (int y = 0; y < side; ++y) {
        std::string& row = rows.emplace_back(side, '#');
        for (int x = 1; y % 2 == 1 && x < side; x += 2) {
            row[x] = '.';
        }
    }
    return rows;
}

TEST(DrawnRoad, DoesNotSearchADeadEndOfManyTurnings) {
    EXPECT_THAT(toText(errorsOf(levelWith(mapOf(lattice(61))))), HasSubstr("no route walks the road at [0, 1]"));
}

TEST(DrawnRoad, IsRefusedPastTheLimits) {
    EXPECT_THAT(toText(errorsOf(levelWith(mapOf(lattice(65))))), HasSubstr("junctions than the limit of 1000"));
    Rows open = lattice(61);
    open.back().back() = 'E';
    EXPECT_THAT(toText(errorsOf(levelWith(mapOf(open)))), HasSubstr("limit of 256 paths"));

    Rows rings{".", "S", "."};
    for (int ring = 0; ring < 8; ++ring) {
        rings = {rings[0] + "###.", rings[1] + "#.##", rings[2] + "###."};
    }
    rings[1].back() = 'E';
    EXPECT_EQ(levelOf(mapOf(rings)).paths.size(), 256U);
}

} // namespace
} // namespace waymark::io::test
