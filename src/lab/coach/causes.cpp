#include "lab/coach/causes.hpp"

#include "lab/solver/coverage.hpp"
#include "sim/field/field.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

namespace waymark::lab {
namespace {

using Cause = std::optional<std::string>;

/// "3 of your 5 towers".
std::string someTowers(std::int64_t some, std::int64_t all) {
    if (some < all) {
        return trn("{0} of your {1} towers", "{0} of your {1} towers", some, all);
    }
    return all == 1   ? tr("your one tower")
           : all == 2 ? tr("both of your towers")
                      : trn("all {} of your towers", "all {} of your towers", all);
}

std::int64_t wholePercent(double share) {
    return std::llrint(100 * share);
}

// Where both forms are the same in English, the count is for the verb of other languages.
Cause lackOfTowers(const Fight& fight, const sim::MonsterKind& monster, bool plural) {
    const std::int64_t unable = fight.shooters - fight.able;
    if (fight.shooters == 0) {
        return tr("you had no tower that shoots");
    }
    if (fight.able == 0 && fight.shooters > 1) {
        return monster.flying ? tr("none of your {} towers can hit fliers", fight.shooters)
                              : tr("none of your {} towers can hit walkers", fight.shooters);
    }
    if (3 * unable >= fight.shooters) {
        const std::string towers = someTowers(unable, fight.shooters);
        return monster.flying ? trn("{1} cannot hit fliers", "{1} cannot hit fliers", unable, towers)
                              : trn("{1} cannot hit walkers", "{1} cannot hit walkers", unable, towers);
    }
    if (fight.reaching == 0) {
        return plural ? tr("no tower that can hit them had them in range")
                      : tr("no tower that can hit it had it in range");
    }
    if (2 * fight.reaching <= fight.shooters) {
        const std::string towers = someTowers(fight.reaching, fight.shooters);
        return plural ? trn("only {1} had them in range", "only {1} had them in range", fight.reaching, towers)
                      : trn("only {1} had it in range", "only {1} had it in range", fight.reaching, towers);
    }
    if (3 * fight.wrecked >= fight.reaching) {
        return trn("{1} had been knocked out", "{1} had been knocked out", fight.wrecked,
                   someTowers(fight.wrecked, fight.shooters));
    }
    return std::nullopt;
}

std::string blamed(const std::string& missed, sim::MissCause cause) {
    switch (cause) {
    case sim::MissCause::Distance: return tr("{}, most of all at long range", missed);
    case sim::MissCause::Angle: return tr("{}, most of all while the turrets turned", missed);
    case sim::MissCause::Cover: return tr("{}, most of all because of cover", missed);
    case sim::MissCause::Damaged: return tr("{}, most of all from damaged towers", missed);
    case sim::MissCause::UnderFire:
    case sim::MissCause::Rattled: return tr("{}, most of all from towers under fire", missed);
    case sim::MissCause::Rapid: return tr("{}, most of all in rapid fire", missed);
    case sim::MissCause::Dodged: return tr("{}, most of all by dodging", missed);
    case sim::MissCause::Luck: break;
    }
    return missed;
}

Cause wastedShots(const Fight& fight, const sim::MonsterKind& monster, bool plural) {
    constexpr std::int64_t enoughToJudge = 8;
    if (!fight.watched && sim::findEffect<sim::Unseen>(monster.effects) != nullptr) {
        return tr("nothing along the way shows the unseen to your towers");
    }
    if (fight.healed >= 0.25 * fight.damage && fight.healed > 0) {
        return tr("healing undid {}% of the damage", wholePercent(std::min(fight.healed / fight.damage, 1.0)));
    }
    std::int64_t missed = 0;
    for (const auto& [cause, count] : fight.misses) {
        missed += count;
    }
    const double missing =
        fight.shots >= enoughToJudge ? static_cast<double>(missed) / static_cast<double>(fight.shots) : 0;
    const double stopped = fight.fired > 0 ? 1 - fight.landed / fight.fired : 0;
    if (missing >= 0.45 && missing >= stopped) {
        const auto worst = std::ranges::max_element(fight.misses, {}, [](const auto& entry) { return entry.second; });
        return blamed(plural ? tr("{}% of the shots at them missed", wholePercent(missing))
                             : tr("{}% of the shots at it missed", wholePercent(missing)),
                      worst->first);
    }
    if (stopped >= 0.3) {
        return monster.armour > 0 ? tr("armour stopped {}% of the damage", wholePercent(stopped))
                                  : tr("resistance stopped {}% of the damage", wholePercent(stopped));
    }
    return std::nullopt;
}

} // namespace

void noteDefence(Fight& fight, const sim::State& state, sim::Slot slot,
                 const std::map<sim::TowerId, sim::Tick>& wreckedAt, sim::Tick since) {
    const sim::MonsterKind& monster = state.rules()[state.monsters.kind[slot]];
    const sim::Path& path = sim::presentPath(state, state.monsters.path[slot]);
    for (const sim::Tower& tower : state.towers) {
        const sim::TowerKind& kind = state.rules()[tower.kind];
        const bool watches = sim::findEffect<sim::Watch>(kind.effects) != nullptr;
        const bool shoots = !kind.wall && picksTargets(kind);
        const bool near = (watches || shoots) && tilesCovered(*state.level, kind, tower.at, path, monster.flying) > 0;
        fight.watched = fight.watched || (watches && near);
        if (!shoots) {
            continue;
        }
        const bool able = sim::canHurt(kind.hurts, monster.flying) || damageRate(state.rules(), kind, monster) > 0;
        const auto wreck = wreckedAt.find(tower.id);
        ++fight.shooters;
        fight.able += able ? 1 : 0;
        fight.reaching += able && near ? 1 : 0;
        fight.wrecked += able && near && wreck != wreckedAt.end() && wreck->second >= since ? 1 : 0;
    }
}

std::string whyItLeaked(const Fight& fight, const sim::MonsterKind& monster, bool plural) {

    if (Cause cause = lackOfTowers(fight, monster, plural)) {
        return *cause;
    }
    if (Cause cause = wastedShots(fight, monster, plural)) {
        return *cause;
    }
    const double left = fight.healthLeft / static_cast<double>(fight.leaks);

    if (left >= 0.9 && fight.shots < 2 * fight.leaks) {
        return plural ? tr("your towers hardly fired at them") : tr("your towers hardly fired at it");
    }
    if (left <= 0.25) {
        const std::int64_t kept = std::max<std::int64_t>(wholePercent(left), 1);
        return plural ? tr("a near thing, with {}% of their health left", kept)
                      : tr("a near thing, with {}% of its health left", kept);
    }
    return plural ? tr("your towers took only {}% of their health", wholePercent(1 - left))
                  : tr("your towers took only {}% of its health", wholePercent(1 - left));
}

} // namespace waymark::lab
