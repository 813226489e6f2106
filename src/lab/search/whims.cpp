#include "lab/search/whims.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {
namespace {

/// The middle of good ground: mostly a site with much traffic about it.
Vec2 goodSpot(const SearchProblem& problem, Random& random) {
    const Coverage& coverage = problem.coverage;
    if (coverage.sites().empty() || coverage.level().allow.empty()) {
        return {};
    }
    const double rank = random.share();
    const Tile site = random.chance(0.6) ? coverage.sites()[static_cast<std::size_t>(
                                               rank * rank * rank * 0.5 * static_cast<double>(coverage.sites().size()))]
                                         : goodSite(coverage, random.among(coverage.level().allow), random);
    return centreOf(site);
}

} // namespace

Tile goodSite(const Coverage& coverage, sim::TowerKindId kind, Random& random) {
    const std::size_t stream = random.below(coverage.streams().size());
    std::size_t best = random.below(coverage.sites().size());
    for (std::size_t draws = 2 + random.below(coverage.sites().size() / 4); draws > 0; --draws) {
        const std::size_t site = random.below(coverage.sites().size());
        const float mine = coverage.biteAtSite(kind, site, stream);
        const float theirs = coverage.biteAtSite(kind, best, stream);
        best = mine > theirs || (mine == theirs && site < best) ? site : best;
    }
    return coverage.sites()[best];
}

Tile roadNear(const Coverage& coverage, Vec2 point, Random& random) {
    constexpr int draws = 24;
    const sim::Level& level = coverage.level();
    std::optional<Vec2> best;
    for (int draw = 0; draw < draws; ++draw) {
        const Stream stream = random.among(coverage.streams());
        const Vec2 other = level[stream.path].poseAt(random.share() * level[stream.path].length()).position;
        if (!best ||
            (!level.rules[stream.monster].flying && sim::distance(other, point) < sim::distance(*best, point))) {
            best = other;
        }
    }
    return tileOf(best.value_or(point));
}

void drawFavour(const SearchProblem& problem, TowerPreference& preference, Random& random) {
    const sim::Rules& rules = problem.level->rules;
    // The best plans use few kinds, so most preferences shun several.
    const double shunned = random.between(0, 0.7);
    std::vector<double> ofFamily(rules.towers.size());
    for (double& favour : ofFamily) {
        favour = random.between(0.6, 1.6);
        favour *= random.chance(shunned) ? 0.2 : 1;
    }
    const double forUpgrades = random.between(0.9, 2.2);
    std::vector<double> forItsUpgrades(rules.towers.size());
    for (double& favour : forItsUpgrades) {
        favour = forUpgrades * random.among(std::array{0.7, 1.0, 1.0, 2.0});
    }
    preference.favour.clear();
    for (const sim::TowerKind& kind : rules.towers) {
        const double own = forItsUpgrades[sim::indexOf(kind.family)] * random.between(0.7, 1.3);
        preference.favour.push_back(ofFamily[sim::indexOf(kind.family)] * (kind.tier > 1 ? own : 1));
    }
    preference.foresight = static_cast<int>(random.below(4));
}

void nudgeFavour(const SearchProblem& problem, TowerPreference& preference, Random& random) {
    const sim::Level& level = problem.coverage.level();
    preference.favour.resize(level.rules.towers.size(), 1);
    if (level.allow.empty()) {
        return;
    }
    const sim::TowerKindId family = random.among(level.allow);
    const double factor = random.among(std::array{0.3, 0.7, 1.5, 3.0});
    const int fromTier = random.chance(0.4) ? 2 : 1;
    const double forUpgrades = random.between(0.8, 1.3);
    for (std::size_t place = 0; place < preference.favour.size(); ++place) {
        const sim::TowerKind& kind = level.rules.towers[place];
        preference.favour[place] *= (kind.family == family && kind.tier >= fromTier ? factor : 1) *
                                    (kind.tier > 1 ? forUpgrades : 1) * random.between(0.87, 1.15);
    }
}

void drawGround(const SearchProblem& problem, TowerPreference& preference, Random& random) {
    preference.spot = goodSpot(problem, random);
    const double reach = random.among(std::array{clumpRadius, clumpRadius, 5.0, anywhere, anywhere});
    preference.reach = problem.without.spread ? clumpRadius : reach;
    preference.spacing = random.among(std::array{0.0, 0.0, 0.1, 0.4});
    preference.caution = random.among(std::array{0.0, 0.3, 0.8, 2.0});
}

void nudgeGround(const SearchProblem& problem, TowerPreference& preference, Random& random) {
    const Vec2 spot = preference.spot;
    drawGround(problem, preference, random);
    const auto shift = [&] { return 0.5 * (static_cast<double>(random.below(7)) - 3); };
    preference.spot = spot + Vec2{shift(), shift()};
}

sim::Threat otherWeights(const sim::Rules& rules, sim::Threat present, Random& random) {
    if (random.chance(0.6)) {
        return random.among(rules.modes).weights;
    }
    // The last two terms, the mark and the doomed, overrule the rest as they should.
    double& weight = present.*sim::threatTerms[random.below(sim::threatTerms.size() - 2)].member;
    const double change = random.among(std::array{-1.0, -0.3, 0.3, 1.0, 2.0});
    weight = weight != 0 && random.chance(0.3)
                 ? 0
                 : std::clamp(std::round(100 * (weight + change)) / 100, -sim::weightLimit, sim::weightLimit);
    return present;
}

Casting otherCasting(Casting present, Random& random) {
    using enum Casting::Aim;
    if (random.chance(0.3)) {
        present.aim = random.among(std::array{Crowd, Crowd, Gunners, Gunners, TowersUnderFire, Never});
    }
    if (random.chance(0.7)) {
        present.after = random.between(0, 0.85);
    }
    if (random.chance(0.6)) {
        present.crowd = random.among(std::array{1, 2, 3, 5, 8});
    }
    return present;
}

} // namespace waymark::lab
