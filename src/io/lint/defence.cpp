// Whether the player has the means to defend.
#include "io/lint/lint.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

void unanswerableMonsters(Lint& lint) {
    const std::vector<const sim::Attack*> attacks = lint.attacks();
    for (const bool flying : {true, false}) {
        const auto hits = [&](const sim::Attack* attack) { return canHurt(attack->hurts, flying); };
        const auto found = std::ranges::find(lint.monsters, flying, &sim::MonsterKind::flying);
        // A level with no defence at all has a warning of its own.
        if (found != lint.monsters.end() && std::ranges::none_of(attacks, hits) && (flying || !attacks.empty())) {
            lint.warn(lint.offsetOf(**found),
                      tr(flying ? phrase(R"({} flies, and nothing here can hit a flier; "allow" a tower that can)")
                                : phrase(R"({} walks, and nothing here can hit a walker; "allow" a tower that can)"),
                         cited((*found)->name)));
        }
    }
}

void nothingAffordable(Lint& lint) {
    const sim::Level& level = lint.level;
    const auto cheapest = std::ranges::min_element(level.allow, {}, [&](auto id) { return *level.rules[id].cost; });
    if (cheapest == level.allow.end()) {
        if (level.placed.empty() && !level.hero && level.rules.spells.empty()) {
            lint.warn(lint.offsetOf({"allow"}),
                      tr(R"(no tower is on offer, and nothing else defends; list one in "allow")"));
        }
    } else if (const sim::TowerKind& kind = level.rules[*cheapest]; *kind.cost > level.gold) {
        lint.warn(lint.offsetOf({"gold"}), tr(R"(no tower is affordable with {} gold; the cheapest, {}, costs {})",
                                              level.gold, cited(kind.name), *kind.cost));
    }
}

void nowhereToBuild(Lint& lint) {
    if (!lint.level.allow.empty() && std::ranges::none_of(lint.level.map.tiles, sim::isBuildable)) {
        lint.warn(findingWith(
            lint.offsetOf({"map"}), tr("there is no tile to build on"),
            {tr("draw some ground (.) or pads (o) beside the road"), tr("draw some ground or pads beside the road")}));
    }
}

void wallsBesideRoads(Lint& lint) {
    const sim::Level& level = lint.level;
    const auto wall = std::ranges::find_if(level.allow, [&](sim::TowerKindId kind) { return level.rules[kind].wall; });
    if (wall != level.allow.end() && level.routing == sim::Routing::Roads) {
        lint.warn(lint.offsetOf({"allow"}),
                  tr(R"({} can turn no monster off a road; remove it, or add "routing": "open")",
                     cited(level.rules[*wall].name)));
    }
}

void placedOutOfRange(Lint& lint) {
    // Each tower is tried against each token, so the very largest levels go without.
    constexpr std::size_t mostPairs = 10'000'000;
    const sim::Level& level = lint.level;
    std::size_t tokens = 0;
    for (const sim::Path& path : level.paths) {
        tokens += path.tokens().size();
    }
    const auto strays = [](const sim::MonsterKind* kind) {
        return kind->movement == sim::Movement::Steer || hasEffect<sim::Sap>(kind->effects);
    };
    if (level.placed.empty() || level.routing == sim::Routing::Open || tokens * level.placed.size() > mostPairs ||
        std::ranges::any_of(lint.monsters, strays)) {
        return;
    }
    auto value = lint.root.find("placed")->begin();
    for (const sim::Placed& placed : level.placed) {
        const sim::TowerKind& kind = level.rules[placed.tower];
        std::vector<sim::Stretch> inRange;
        for (const sim::Path& path : level.paths) {
            path.stretchesNear(centreOf(placed.at), rangeAt(level, kind, placed.at), inRange);
        }
        if (kind.hurts != sim::Hurts::Nothing && inRange.empty()) {
            lint.warn({.offset = (*value).start(),
                       .message = tr("the {} at {} has no path in range; move it nearer", cited(kind.name),
                                     placeText(placed.at)),
                       .tile = placed.at});
        }
        ++value;
    }
}

} // namespace

void lintDefence(Lint& lint) {
    unanswerableMonsters(lint);
    nothingAffordable(lint);
    nowhereToBuild(lint);
    wallsBesideRoads(lint);
    placedOutOfRange(lint);
}

} // namespace waymark::io
