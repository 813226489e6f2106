#include "io/tables.hpp"
#include "lab/coach/review.hpp"
#include "json/text.hpp"

#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace waymark::lab {
namespace {

using ReviewMembers = std::vector<std::pair<std::string_view, std::string>>;

std::string objectText(const ReviewMembers& members, bool oneLine = false) {
    std::vector<std::string> items;
    items.reserve(members.size());
    for (const auto& [key, value] : members) {
        items.push_back(json::memberText(key, value));
    }
    return oneLine ? json::inlineText("{}", items) : json::blockText("{}", items);
}

std::string listText(const auto& entries, const auto& textOf) {
    std::vector<std::string> items;
    items.reserve(entries.size());
    for (const auto& entry : entries) {
        items.push_back(textOf(entry));
    }
    return items.empty() ? "[]" : json::blockText("[]", items);
}

std::string textOrNull(const auto& value, const auto& textOf) {
    return value ? textOf(*value) : "null";
}

std::string tileText(Tile tile) {
    return json::placeText(tile);
}

std::string roundedText(double value) {
    return json::numberText(std::round(value));
}

std::string trialsText(const Trials& trials) {
    return objectText({{"games", std::to_string(trials.games)}, {"wins", std::to_string(trials.wins)}}, true);
}

std::string parText(sim::Par par) {
    return objectText({{"lives", std::to_string(par.lives)}, {"gold", std::to_string(par.gold)}}, true);
}

std::string correctionsText(const std::vector<Correction>& changes, const sim::Rules& rules) {
    const auto kindText = [&](sim::TowerKindId kind) { return json::jsonString(rules[kind].name); };
    return listText(changes, [&](const Correction& change) {
        return objectText({{"words", json::jsonString(change.words)},
                           {"at", textOrNull(change.at, tileText)},
                           {"from", textOrNull(change.from, tileText)},
                           {"tower", textOrNull(change.tower, kindText)}},
                          true);
    });
}

std::string mendText(const Mend& mend, const sim::Rules& rules) {
    return objectText({{"changes", correctionsText(mend.changes, rules)},
                       {"tick", std::to_string(mend.from.tick + 1)},
                       {"lives", std::to_string(mend.lives)},
                       {"fresh", trialsText(mend.fresh)},
                       {"solver_from_wave", mend.solverFrom > 0 ? std::to_string(mend.solverFrom) : "null"}});
}

std::string rescueText(const Rescue& rescue, const sim::Rules& rules) {
    return objectText({{"words", json::jsonString(rescueWords(rescue))},
                       {"tick", std::to_string(rescue.from.tick + 1)},
                       {"wave", std::to_string(rescue.wave)},
                       {"lives", std::to_string(rescue.lives)},
                       {"fresh", trialsText(rescue.fresh)},
                       {"opening", correctionsText(rescue.opening, rules)}});
}

std::string standingText(const ParStanding& standing) {
    return objectText({{"result", parText(standing.result)},
                       {"par", textOrNull(standing.par, parText)},
                       {"searched", standing.searched ? "true" : "false"},
                       {"matched", !standing.par                            ? "null"
                                   : standing.result.matches(*standing.par) ? "true"
                                                                            : "false"}});
}

} // namespace

std::string jsonOf(const Played& game, const Account& account, const Review& review) {
    static constexpr std::array findings{"mended",  "rescued", "nothing_found", "too_long",
                                         "stopped", "won",     "nothing_to_win"};
    const sim::Rules& rules = game.level().rules;
    const auto breachText = [&](const Breakthrough& breach) {
        return objectText({{"wave", std::to_string(breach.wave)},
                           {"monster", json::jsonString(rules[breach.monster].name)},
                           {"count", std::to_string(breach.count)},
                           {"lives", std::to_string(breach.lives)},
                           {"tick", std::to_string(breach.firstAt)},
                           {"words", json::jsonString(breach.words)}},
                          true);
    };
    const auto damageText = [](const TileDamage& tile) {
        return objectText(
            {{"at", tileText(tile.at)}, {"done", roundedText(tile.done)}, {"taken", roundedText(tile.taken)}}, true);
    };
    const auto idleText = [&](const IdleGold& idle) {
        return objectText({{"words", json::jsonString(idle.words)},
                           {"at", tileText(idle.at)},
                           {"tower", json::jsonString(rules[idle.tower].name)},
                           {"gold", std::to_string(idle.gold)},
                           {"damage", roundedText(idle.damage)},
                           {"lives_without", std::to_string(idle.livesWithout)}});
    };
    return objectText(
               {{"level", json::jsonString(game.level().name)},
                {"outcome", json::jsonString(io::spellingOf(game.end.outcome))},
                {"headline", json::jsonString(headlineOf(account))},
                {"unspent", account.unspent.empty() ? "null" : json::jsonString(account.unspent)},
                {"finding", json::jsonString(findings.at(sim::indexOf(review.finding)))},
                {"verdict", json::jsonString(verdictOf(review))},
                {"mend", textOrNull(review.mend, [&](const Mend& mend) { return mendText(mend, rules); })},
                {"rescue", textOrNull(review.rescue, [&](const Rescue& rescue) { return rescueText(rescue, rules); })},
                {"standing", textOrNull(review.standing, standingText)},
                {"idle_gold", textOrNull(review.idleGold, idleText)},
                {"effort", std::to_string(review.effort)},
                {"leaks", listText(account.breaches, breachText)},
                {"damage", listText(account.damage, damageText)}}) +
           '\n';
}

} // namespace waymark::lab
