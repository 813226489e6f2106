#include "lab/coach/causes.hpp"

#include "lab/solver/coverage.hpp"
#include "sim/field/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

namespace waymark::lab {
namespace {

using Cause = std::optional<std::string>;

/// "3 of your 5 towers".
std::string someTowers(std::int64_t some, std::int64_t all) {
    if (some < all) {
        return fmt::format("{} of your {} towers", some, all);
    }
    return all == 1 ? "your one tower" : all == 2 ? "both of your towers" : fmt::format("all {} of your towers", all);
}

Cause lackOfTowers(const Fight& fight, const sim::MonsterKind& monster, std::string_view them) {
    const std::string_view sort = monster.flying ? "fliers" : "walkers";
    const std::int64_t unable = fight.shooters - fight.able;
    if (fight.shooters == 0) {
        return "you had no tower that shoots";
    }
    if (fight.able == 0 && fight.shooters > 1) {
        return fmt::format("none of your {} towers can hit {}", fight.shooters, sort);
    }
    if (3 * unable >= fight.shooters) {
        return fmt::format("{} cannot hit {}", someTowers(unable, fight.shooters), sort);
    }
    if (fight.reaching == 0) {
        return fmt::format("no tower that can hit {} had {} in range", them, them);
    }
    if (2 * fight.reaching <= fight.shooters) {
        return fmt::format("only {} had {} in range", someTowers(fight.reaching, fight.shooters), them);
    }
    if (3 * fight.wrecked >= fight.reaching) {
        return fmt::format("{} had been knocked out", someTowers(fight.wrecked, fight.shooters));
    }
    return std::nullopt;
}

std::string_view blameFor(sim::MissCause cause) {
    switch (cause) {
    case sim::MissCause::Distance: return ", most of all at long range";
    case sim::MissCause::Angle: return ", most of all while the turrets turned";
    case sim::MissCause::Cover: return ", most of all because of cover";
    case sim::MissCause::Damaged: return ", most of all from damaged towers";
    case sim::MissCause::UnderFire:
    case sim::MissCause::Rattled: return ", most of all from towers under fire";
    case sim::MissCause::Rapid: return ", most of all in rapid fire";
    case sim::MissCause::Dodged: return ", most of all by dodging";
    case sim::MissCause::Luck: break;
    }
    return "";
}

Cause wastedShots(const Fight& fight, const sim::MonsterKind& monster, std::string_view them) {
    constexpr std::int64_t enoughToJudge = 8;
    if (!fight.watched && sim::findEffect<sim::Unseen>(monster.effects) != nullptr) {
        return "nothing along the way shows the unseen to your towers";
    }
    if (fight.healed >= 0.25 * fight.damage && fight.healed > 0) {
        return fmt::format("healing undid {:.0f}% of the damage", 100 * std::min(fight.healed / fight.damage, 1.0));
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
        return fmt::format("{:.0f}% of the shots at {} missed{}", 100 * missing, them, blameFor(worst->first));
    }
    if (stopped >= 0.3) {
        return fmt::format("{} stopped {:.0f}% of the damage", monster.armour > 0 ? "armour" : "resistance",
                           100 * stopped);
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
    const std::string_view them = plural ? "them" : "it";
    if (Cause cause = lackOfTowers(fight, monster, them)) {
        return *cause;
    }
    if (Cause cause = wastedShots(fight, monster, them)) {
        return *cause;
    }
    const double left = fight.healthLeft / static_cast<double>(fight.leaks);
    const std::string_view their = plural ? "their" : "its";
    if (left >= 0.9 && fight.shots < 2 * fight.leaks) {
        return fmt::format("your towers hardly fired at {}", them);
    }
    return left <= 0.25 ? fmt::format("a near thing, with {:.0f}% of {} health left", std::max(100 * left, 1.0), their)
                        : fmt::format("your towers took only {:.0f}% of {} health", 100 * (1 - left), their);
}

} // namespace waymark::lab
