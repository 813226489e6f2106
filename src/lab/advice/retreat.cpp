#include "lab/advice/retreat.hpp"

#include "lab/advice/prospects.hpp"
#include "lab/coach/naming.hpp"
#include "lab/coach/rescue.hpp"
#include "lab/coach/sequels.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <vector>

namespace waymark::lab {
namespace {

/// Whether every way that the solver has of going on is soon lost, each on other luck than the game's own.
bool isPastSaving(Rehearsal& rehearsal, const Take& own) {
    const sim::Tick soon = rehearsal.game().end.tick + sim::toTicks(90);
    const sim::Tick now = own.moments.back()->tick();
    Random random(0);
    const std::vector<Strategy> sequels = firstSequels(rehearsal, random);
    return std::ranges::all_of(sequels, [&](const Strategy& sequel) {
        const Script script{.sequelTick = now, .sequel = sequel};
        const Take take =
            rehearsal.play({.script = &script, .luck = 1 + random.below(50), .known = own.moments, .untilLost = true});
        return take.end.livesLost >= rehearsal.lives() && take.end.tick() <= soon;
    });
}

} // namespace

std::optional<Retreat> suggestRetreat(const Played& game, const std::atomic<bool>& stop) {
    if (game.end.setup.endless || game.end.setup.sandbox || game.end.tick < 0 || foesAboutToLeak(game.end).empty()) {
        return std::nullopt;
    }
    const Allowance allowance{.budget = 2'500'000, .stop = &stop};
    Rehearsal rehearsal(game, allowance);
    const Take own = ownTake(rehearsal);
    if (own.harm >= Take::unfinished || own.moments.back()->tick() < game.end.tick || !isPastSaving(rehearsal, own)) {
        return std::nullopt;
    }
    const std::optional<Rescue> rescue = findRescue(rehearsal, own, std::nullopt, 1);
    if (!rescue || rescue->from.tick >= game.end.tick || stop) {
        return std::nullopt;
    }
    return Retreat{rescue->from,
                   rescue->from.tick < 0 ? tr("Go back to the start")
                                         : tr("Go back to {0}, {1}", clockName(rescue->from.tick + 1), rescue->when),
                   tr("The solver loses from here, and wins from there")};
}

} // namespace waymark::lab
