// Building with the tower in hand: one by a click, or on an open field a row by a drag.
#include "sim/field/field.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

namespace waymark::ui {
namespace {

std::string groundWords(const Hud& hud, Tile tile) {
    switch (hud.session.level().map.at(tile)) {
    case sim::Terrain::Hill: return " · " + tr("high ground: range ×{}", number(hud.rules().hit.highGround));
    case sim::Terrain::Ruin: return " · " + tr("in cover: shots at it ×{}", number(hud.rules().hit.cover));
    default: return "";
    }
}

/// " · route 29 (+6)", for the routes in the view.
std::string routeWords(const Hud& hud) {
    if (hud.view.reroute.empty()) {
        return "";
    }
    const int length = sim::mazeLength(hud.view.reroute);
    return " · " +
           tr("route {0} ({1})", length, fmt::format("{:+}", length - sim::mazeLength(sim::routesOf(hud.state()))));
}

void placeOne(const Hud& hud, const Touch& touch, Tile tile) {
    const sim::Build build{*hud.hand().card, tile};
    const std::string objection = hud.objection(build);
    const sim::TowerKind& kind = hud.rules()[build.tower];
    const std::string price = std::to_string(kind.cost.value_or(0));
    const bool onlyDear = sim::check(hud.state(), build) == sim::Refusal::NoGold;
    hud.view.placing = Ghost{build.tower, tile, objection.empty()};
    if (sim::isOpenField(hud.state()) && (objection.empty() || onlyDear)) {
        hud.view.reroute = sim::routesWith(hud.state(), {&tile, 1}).value_or(std::vector<sim::Path>{});
    }
    caption(hud, tile, "coin", price + routeWords(hud) + (kind.wall ? "" : groundWords(hud, tile)),
            onlyDear ? tr("Not enough gold: it costs {}", price) : objection);
    if (attempt(hud, touch, build) && !touch.shift && !kind.wall) {
        hud.hand() = {};
    }
}

/// Across or down, whichever is the farther. Tiles that cannot take one are passed over.
void placeRow(const Hud& hud, const Touch& touch, Tile from, Tile toward) {
    const sim::Heading heading = sim::headingOf(centreOf(toward) - centreOf(from));
    const int steps = std::max(std::abs(toward.x - from.x), std::abs(toward.y - from.y));
    const sim::TowerKindId kind = *hud.hand().card;
    sim::State trial = hud.state();
    sim::Events events;
    std::vector<sim::Command> builds;
    std::optional<sim::Refusal> refusal;
    for (int step = 0; step <= steps; ++step) {
        const sim::Build build{kind, sim::stepFrom(from, heading, step)};
        refusal = sim::applyInRun(trial, build, events);
        if (!refusal) {
            builds.emplace_back(build);
        }
        if (refusal != sim::Refusal::Occupied) {
            hud.view.row.push_back({kind, build.at, !refusal});
        }
    }
    sim::endRun(trial);
    std::ranges::sort(hud.view.row, {}, [](const Ghost& ghost) { return ghost.at.y; });
    hud.view.grid = true;
    hud.view.reroute.assign(sim::routesOf(trial).begin(), sim::routesOf(trial).end());
    caption(hud, sim::stepFrom(from, heading, steps), "coin",
            /* TRANSLATORS: So much gold for so many towers. */
            tr("{0} for {1}", hud.state().gold - trial.gold, builds.size()) + routeWords(hud),
            builds.empty() ? capitalised(tr(sim::reasonFor(*refusal))) : "");
    if (touch.released && builds.empty()) {
        hud.gui.sound("refuse");
    } else if (touch.released) {
        hud.orders = std::move(builds);
    }
}

} // namespace

void placeTower(const Hud& hud, const Touch& touch, Tile tile) {
    std::optional<Tile>& start = hud.memory.rowStart;
    if (touch.held && hud.gui.pressing() && sim::isOpenField(hud.state())) {
        start = tile;
    }
    if (start && *start != tile) {
        placeRow(hud, touch, *start, tile);
    } else {
        placeOne(hud, touch, tile);
    }
}

} // namespace waymark::ui
