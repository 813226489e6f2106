#include "lab/solver/advisor.hpp"

#include "lab/solver/random.hpp"
#include "sim/combat/towers.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// The share by which a tower is taken to raise the damage of those round it.
double boostOf(const Coverage& coverage, const sim::TowerKind& kind) {
    const double underFire = coverage.harmsTowers() ? 1 : 0;
    double boost = 0;
    for (const sim::Effect& effect : kind.effects) {
        boost += std::visit(
            sim::Overloaded{[](const sim::Slow& slow) { return 0.7 * slow.amount; },
                            [](const sim::Expose& expose) { return 0.5 * expose.amount; },
                            [](const sim::Haste& haste) { return haste.amount; },
                            [](const sim::Steady& steady) { return 0.25 * std::min(steady.accuracy, 1.0); },
                            [&](const sim::Shield& shield) { return 0.4 * underFire * shield.amount; },
                            [&](const sim::Mend& mend) { return 0.015 * underFire * std::min(mend.rate, 10.0); },
                            [&](const sim::Veil&) { return 0.1 * underFire; },
                            [&](const sim::Watch&) { return coverage.hasUnseen() ? 0.05 : 0; },
                            [&](const sim::Garrison& garrison) {
                                // They hold monsters under the towers' fire for as long as they last.
                                const sim::UnitKind& soldier = coverage.level().rules[garrison.unit];
                                const double health = garrison.count * soldier.health;
                                return 0.5 * health / (health + 500 * (1 - soldier.armour));
                            },
                            [](const auto&) { return 0.0; }},
            effect);
    }
    return boost;
}

/// The towers of a game, and what another would add to them.
class Defence {
public:
    Defence(const Coverage& coverage, const sim::State& state, int foresight)
        : coverage_(coverage), state_(state), urgency_(coverage.urgency(state.schedule.started + foresight)),
          total_(urgency_.size()) {
        std::vector<std::vector<float>> bites;
        bites.reserve(state.towers.size());
        for (const sim::Tower& tower : state.towers) {
            const std::vector<float>& bite = bites.emplace_back(biteOf(tower.kind, tower.at));
            for (std::size_t stream = 0; stream < total_.size(); ++stream) {
                total_[stream] += bite[stream];
            }
        }
        for (const std::vector<float>& bite : bites) {
            share_.push_back(gain(bite));
        }
    }

    std::vector<float> biteOf(sim::TowerKindId kind, Tile at) const {
        if (state_.rules()[kind].wall) {
            return std::vector<float>(total_.size());
        }
        const std::span<const Tile> sites = coverage_.sites();
        const auto site = std::find(sites.begin(), sites.end(), at);
        const std::span<const float> known =
            site != sites.end() ? coverage_.biteAtSite(kind, site - sites.begin()) : std::span<const float>{};
        return known.empty() ? coverage_.bite(kind, at) : std::vector(known.begin(), known.end());
    }

    /// Each stream counts for less the better it is already met, so that none is left open.
    double gain(std::span<const float> bite) const {
        constexpr double floor = 0.3;
        double sum = 0;
        for (std::size_t stream = 0; stream < total_.size(); ++stream) {
            sum += urgency_[stream] * bite[stream] / (floor + total_[stream] + bite[stream] / 2);
        }
        return sum;
    }

    /// What it adds through its neighbours, less what others like it already do.
    double help(const sim::TowerKind& kind, Tile at, double boost) const {
        double helped = 0;
        double rivals = 0;
        sim::forEachTowerNear(state_, centreOf(at), sim::rangeAt(*state_.level, kind, at), [&](std::size_t place) {
            const sim::Tower& tower = state_.towers[place];
            if (tower.at != at) {
                helped += share_[place];
                rivals += state_.rules()[tower.kind].family == kind.family ? 3 : 0;
            }
        });
        return boost * helped / (1 + rivals);
    }

    double share(std::size_t place) const { return share_[place]; }

private:
    const Coverage& coverage_;
    const sim::State& state_;
    std::span<const double> urgency_;
    std::vector<double> total_;
    std::vector<double> share_; ///< What each standing tower is worth.
};

/// What a preference makes of each site: 0 for one that is taken or out of its reach.
std::vector<double> likingFor(const Coverage& coverage, const sim::State& state, const TowerPreference& preference) {
    std::vector<double> liking(coverage.sites().size());
    for (std::size_t site = 0; site < liking.size(); ++site) {
        const Tile at = coverage.sites()[site];
        const sim::Tower* standing = sim::towerAt(state, at);
        if ((standing == nullptr || state.rules()[standing->kind].wall) &&
            sim::within(centreOf(at), preference.spot, preference.reach)) {
            double crowding = 0;
            if (preference.spacing > 0) {
                sim::forEachTowerNear(state, centreOf(at), 1.5, [&](std::size_t) { crowding += preference.spacing; });
            }
            liking[site] = 1 / (1 + crowding + preference.caution * coverage.danger(site));
        }
    }
    return liking;
}

Advice bestSite(const Coverage& coverage, std::span<const double> liking, const Defence& defence, sim::TowerKindId id) {
    const sim::TowerKind& kind = coverage.level().rules[id];
    if (liking.empty() || coverage.biteAtSite(id, 0).empty()) {
        return {};
    }
    const double boost = boostOf(coverage, kind);
    const bool supports = sim::supports(kind);
    Advice best;
    for (std::size_t site = 0; site < liking.size(); ++site) {
        if (liking[site] == 0) {
            continue;
        }
        const Tile at = coverage.sites()[site];
        const double own = defence.gain(coverage.biteAtSite(id, site));
        const bool helps = boost > 0 && (own > 0 || supports);
        if (const double worth = liking[site] * (own + (helps ? defence.help(kind, at, boost) : 0));
            worth > best.worth) {
            best = {sim::Build{id, at}, id, at, worth};
        }
    }
    return best;
}

} // namespace

std::vector<Advice> advise(const Coverage& coverage, const sim::State& state, const TowerPreference& preference) {
    const sim::Rules& rules = state.rules();
    const Defence defence(coverage, state, preference.foresight);
    const std::vector<double> liking = likingFor(coverage, state, preference);
    std::vector<Advice> all;
    const auto offer = [&](Advice advice) {
        const std::optional<sim::Refusal> refusal = sim::check(state, advice.command);
        if (advice.worth > 0 && (!refusal || sim::mayPass(*refusal))) {
            advice.worth *= (preference.favour.empty() ? 1 : preference.favour[sim::indexOf(advice.kind)]) /
                            static_cast<double>(sim::priceOf(state, advice.command) + 1);
            all.push_back(advice);
        }
    };
    for (const sim::TowerKindId kind : coverage.level().allow) {
        offer(bestSite(coverage, liking, defence, kind));
    }
    for (std::size_t place = 0; place < state.towers.size(); ++place) {
        const sim::Tower& tower = state.towers[place];
        for (const sim::TowerKindId to : rules[tower.kind].upgrades) {
            const double gain =
                defence.gain(defence.biteOf(to, tower.at)) - defence.share(place) +
                defence.help(rules[to], tower.at, boostOf(coverage, rules[to]) - boostOf(coverage, rules[tower.kind]));
            offer({sim::Upgrade{tower.at, to}, to, tower.at, gain});
        }
    }
    std::stable_sort(all.begin(), all.end(), [](const Advice& a, const Advice& b) { return a.worth > b.worth; });
    return all;
}

std::optional<Tile> adviseSite(const Coverage& coverage, const sim::State& state, const TowerPreference& preference,
                               sim::TowerKindId kind, std::span<const Tile> reserved, int whim) {
    std::vector<double> liking = likingFor(coverage, state, preference);
    Random random(static_cast<std::uint64_t>(whim));
    for (std::size_t site = 0; site < liking.size(); ++site) {
        const bool free = std::ranges::find(reserved, coverage.sites()[site]) == reserved.end();
        liking[site] *= !free ? 0 : whim > 0 ? random.between(0.7, 1) : 1;
    }
    const Advice best = bestSite(coverage, liking, Defence(coverage, state, preference.foresight), kind);
    return best.worth > 0 ? std::optional(best.at) : std::nullopt;
}

sim::Command targetingOrder(const sim::Rules& rules, Tile at, const sim::Threat& weights) {
    const auto mode = std::ranges::find(rules.modes, weights, &sim::TargetingMode::weights);
    if (mode == rules.modes.end()) {
        return sim::Weigh{at, weights};
    }
    return sim::Target{at, sim::idAt<sim::ModeId>(mode - rules.modes.begin())};
}

} // namespace waymark::lab
