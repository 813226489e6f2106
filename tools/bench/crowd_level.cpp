// Writes the levels that crowds are timed on.
#include "bench.hpp"
#include "sim/model/mix.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace waymark::bench {
namespace {

using Texts = std::vector<std::string>;

constexpr int laneSpacing = 4;
constexpr int firstLane = 2;
constexpr double spawningSeconds = 185;

struct CrowdKind {
    std::string_view base; ///< A built-in kind, or nothing.
    double speed = 1.5;
    std::string_view more;
};

std::vector<CrowdKind> breedsOf(Mix mix) {
    switch (mix) {
    case Mix::Plain: return {{}};
    case Mix::Winding: return {{.speed = 1.5}, {.speed = 2.2}, {.speed = 3.5}};
    case Mix::Frontier:
        return {{"brute", 1.8, R"(, "strike": 0.1)"},
                {"shieldbearer", 2, R"(, "strike": 0.1)"},
                {"marksman", 3, R"(, "weapon": {"damage": 0.1, "reload": 6})"},
                {"gunner", 2, R"(, "weapon": {"damage": 0.1})"},
                {"bat", 2.2},
                {"drummer", 1.9}};
    case Mix::Every: break;
    }
    // The guns are feeble, or there would soon be no tower left working.
    return {{"grunt", 2}, {"runner", 3},  {"brute", 1.8}, {"gunner", 2, R"(, "weapon": {"damage": 0.1})"},
            {"bat", 2.2}, {"shaman", 1.9}};
}

std::string joined(const Texts& texts) {
    return fmt::format("{}", fmt::join(texts, ",\n"));
}

std::string mapOf(const Crowd& crowd) {
    Texts rows;
    for (int y = 0; y < crowd.size; ++y) {
        std::string row(crowd.size, '.');
        for (int x = y % 7 + 3; crowd.mix >= Mix::Every && y % 2 == 0 && x < crowd.size; x += 11) {
            row[x] = y % laneSpacing == firstLane ? '%' : '^';
        }
        rows.push_back('"' + row + '"');
    }
    return joined(rows);
}

/// Every second lane runs from right to left.
std::string tokensOf(const Crowd& crowd, int lane) {
    const int span = crowd.size - 5;
    const bool winds = crowd.mix == Mix::Winding;
    Texts tokens;
    for (int along = 0; along <= span; along += winds ? 3 : span) {
        const double sway = along % 2 == 0 ? -0.2 : 0.2;
        tokens.push_back(fmt::format("[{}, {}]", 2 + (lane % 2 == 0 ? along : span - along),
                                     firstLane + lane * laneSpacing + (winds ? sway : 0)));
    }
    return fmt::format("{}", fmt::join(tokens, ", "));
}

std::string towersOf(const Crowd& crowd) {
    const Texts kinds = crowd.mix == Mix::Every
                            ? Texts{"repeater", "venom", "cannon", "frost", "stormbow", "rocket", "glacier", "beacon"}
                        : crowd.mix == Mix::Frontier ? Texts{"repeater", "brazier", "cannon",   "frost",
                                                             "stormbow", "rocket",  "barracks", "beacon"}
                                                     : Texts{"gun"};
    std::set<std::pair<std::uint64_t, std::uint64_t>> taken;
    Texts placed;
    for (std::uint64_t draw = 0; std::ssize(placed) < crowd.towers; ++draw) {
        const std::uint64_t x = 4 + sim::mix(1, 4 * draw) % (crowd.size - 8);
        const std::uint64_t y = 1 + 2 * (sim::mix(2, 4 * draw) % (crowd.size / 2));
        if (taken.emplace(x, y).second) {
            placed.push_back(fmt::format(R"({{"tower": "{}", "at": [{}, {}]}})", kinds[draw % kinds.size()], x, y));
        }
    }
    return joined(placed);
}

} // namespace

std::string levelText(const Crowd& crowd) {
    Texts monsters;
    double crossingSeconds = 0;
    for (const CrowdKind& breed : breedsOf(crowd.mix)) {
        const std::string base = breed.base.empty() ? "" : fmt::format(R"("base": "{}", )", breed.base);
        monsters.push_back(fmt::format(R"("breed{}": {{{}"health": 1e6, "speed": {}{}}})", monsters.size(), base,
                                       breed.speed, breed.more));
        crossingSeconds += (crowd.size - 5) / breed.speed;
    }
    const int lanes = crowd.size / laneSpacing;
    // The drums hurry them across.
    const double haste = crowd.mix == Mix::Frontier ? 1.29 : 1;
    const double interval = lanes * crossingSeconds / haste / crowd.monsters;
    Texts paths;
    Texts groups;
    for (int lane = 0; lane < lanes; ++lane) {
        paths.push_back(fmt::format(R"("lane{}": [{}])", lane, tokensOf(crowd, lane)));
        for (std::size_t breed = 0; breed < monsters.size(); ++breed) {
            groups.push_back(fmt::format(R"({{"monster": "breed{}", "path": "lane{}", "interval": {}, "count": {}}})",
                                         breed, lane, interval, static_cast<int>(spawningSeconds / interval) + 1));
        }
    }
    return fmt::format(R"({{"ruleset": "{}", "lives": 1e9, "map": [{}], "paths": {{{}}}, "monsters": {{{}}},
"targeting": {{"mixed": {{"distance": 0.3, "angle": 0.2, "heading": 0.1, "firing": 0.1, "progress": 0.3,
                          "current": 0.05}}}},
"towers": {{"gun": {{"range": 3, "damage": 1, "reload": 0.5, "accuracy": 0.9, "targeting": "mixed"}}}},
"placed": [{}], "waves": [{{"groups": [{}]}}]}})",
                       crowd.mix == Mix::Frontier ? "frontier" : "classic", mapOf(crowd), joined(paths),
                       joined(monsters), towersOf(crowd), joined(groups));
}

} // namespace waymark::bench
