#include "lab/solver/mutation.hpp"

#include "lab/solver/casting.hpp"
#include "lab/solver/tune.hpp"
#include "lab/solver/whims.hpp"
#include "sim/model/roster.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {
namespace {

constexpr std::array<std::size_t, 6> callThresholds{0, 1, 3, 6, 12, 1000};
constexpr std::array<double, 4> repairThresholds{0, 0.01, 0.35, 0.7};

bool hasGunners(const sim::Level& level) {
    return std::ranges::any_of(sim::monstersOf(level),
                               [&](sim::MonsterKindId kind) { return harmsTowers(level.rules[kind]); });
}

/// A change may leave steps that make no sense, such as an upgrade before its build: the pilot drops those. One that
/// does not apply touches nothing, and another is drawn.
class Mutator {
public:
    Mutator(const Problem& problem, Mutant& mutant, const Idea& idea, Random& random)
        : problem_(problem), level_(*problem.level), mutant_(mutant), steps_(mutant.strategy.steps),
          taste_(mutant.strategy.taste), doctrine_(mutant.strategy.doctrine), idea_(idea), random_(random),
          horizon_(std::min(idea.step, steps_.size())),
          place_(horizon_ - random.below(std::min<std::size_t>(horizon_, random.chance(0.4) ? 4 : horizon_) + 1)) {}

    void changeSomething() {
        struct Change {
            void (Mutator::*make)();
            double often;
            double oftenIfBold;
        };
        static constexpr std::array<Change, 18> changes{{{&Mutator::moveTower, 4, 1},
                                                         {&Mutator::changeFamily, 3, 2},
                                                         {&Mutator::addTower, 3, 1},
                                                         {&Mutator::addUpgrade, 4, 2},
                                                         {&Mutator::dropTower, 3, 2},
                                                         {&Mutator::reorder, 4, 1},
                                                         {&Mutator::switchFork, 2, 2},
                                                         {&Mutator::sellTower, 0.5, 0},
                                                         {&Mutator::adviseAfresh, 1, 4},
                                                         {&Mutator::relocate, 0.2, 2.5},
                                                         {&Mutator::swapFamily, 0.2, 1.5},
                                                         {&Mutator::retarget, 3, 2},
                                                         {&Mutator::switchFire, 1.5, 1.5},
                                                         {&Mutator::postUnits, 2, 1.5},
                                                         {&Mutator::recast, 1.5, 1},
                                                         {&Mutator::changeCalls, 1.5, 1},
                                                         {&Mutator::changeRepairs, 0.5, 0.7},
                                                         {&Mutator::changeQuarry, 0.4, 0.2}}};
        const auto weightOf = [&](const Change& change) { return idea_.bold ? change.oftenIfBold : change.often; };
        double roll = 0;
        for (const Change& change : changes) {
            roll += weightOf(change);
        }
        roll *= random_.share();
        for (const Change& change : changes) {
            if (roll -= weightOf(change); roll < 0) {
                mutant_.op = static_cast<int>(&change - changes.data());
                (this->*change.make)();
                return;
            }
        }
    }

private:
    struct Standing {
        Tile at;
        sim::TowerKindId kind{};
    };

    void touch(std::size_t place) { mutant_.firstStep = std::min(mutant_.firstStep, place); }
    auto stepAt(std::size_t place) { return steps_.begin() + static_cast<std::ptrdiff_t>(place); }
    bool mayBuild() const { return !level_.allow.empty() && !problem_.coverage.sites().empty(); }
    Tile anyOpenSite() { return openSite(1 + static_cast<int>(random_.below(1'000'000))); }

    void insert(std::size_t place, const sim::Command& step) {
        steps_.insert(stepAt(place), step);
        touch(place);
    }

    /// The towers once so many steps are taken.
    std::vector<Standing> standing(std::size_t steps) const {
        std::vector<Standing> towers;
        towers.reserve(level_.placed.size() + steps);
        for (const sim::Placed& placed : level_.placed) {
            towers.push_back({placed.at, placed.tower});
        }
        for (const sim::Command& step : std::span(steps_).first(steps)) {
            if (const auto* build = std::get_if<sim::Build>(&step)) {
                towers.push_back({build->at, build->tower});
            } else if (const auto* upgrade = std::get_if<sim::Upgrade>(&step)) {
                for (Standing& tower : towers) {
                    tower.kind = tower.at == upgrade->at ? upgrade->to.value_or(tower.kind) : tower.kind;
                }
            } else if (const auto* sell = std::get_if<sim::Sell>(&step)) {
                std::erase_if(towers, [&](const Standing& tower) { return tower.at == sell->at; });
            }
        }
        return towers;
    }

    std::optional<Standing> anyTower(std::size_t steps) {
        const std::vector<Standing> towers = standing(steps);
        return towers.empty() ? std::nullopt : std::optional(random_.among(towers));
    }

    /// One of the steps of this type that could have prevented the leak. It moves `place_` there.
    template <class Step>
    Step* anyStep() {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < std::min(horizon_ + 1, steps_.size()); ++place) {
            if (std::holds_alternative<Step>(steps_[place])) {
                places.push_back(place);
            }
        }
        if (places.empty()) {
            return nullptr;
        }
        place_ = random_.among(places);
        return std::get_if<Step>(&steps_[place_]);
    }

    /// Of a few sites near a tile, the one from which such a tower does most.
    Tile siteNear(Tile at, sim::TowerKindId kind) {
        const Coverage& coverage = problem_.coverage;
        std::vector<std::size_t> near;
        for (std::size_t site = 0; site < coverage.sites().size(); ++site) {
            const Vec2 centre = centreOf(coverage.sites()[site]);
            if (coverage.sites()[site] != at && sim::within(centre, centreOf(at), 2.3) &&
                (!problem_.without.spread || sim::within(centre, taste_.spot, clumpRadius))) {
                near.push_back(site);
            }
        }
        if (near.empty()) {
            return anyOpenSite();
        }
        const std::size_t stream = random_.below(coverage.streams().size());
        const std::array drawn{random_.among(near), random_.among(near), random_.among(near)};
        return coverage.sites()[std::ranges::max(
            drawn, {}, [&](std::size_t site) { return coverage.biteAtSite(kind, site)[stream]; })];
    }

    Tile siteFor(sim::TowerKindId kind, Tile near) {
        const double which = random_.share();
        if (which < 0.45) {
            return siteNear(near, kind);
        }
        return which < 0.8 || problem_.without.spread ? anyOpenSite() : goodSite(problem_.coverage, kind, random_);
    }

    /// If another tower has the new tile, the two change places.
    void exchange(Tile from, Tile to) {
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            if (Tile* at = towerTile(steps_[place]); at != nullptr && (*at == from || *at == to)) {
                *at = *at == from ? to : from;
                touch(place);
            }
        }
    }

    void moveTower() {
        if (const auto* build = anyStep<sim::Build>()) {
            exchange(build->at, siteFor(build->tower, build->at));
        }
    }

    /// Makes the upgrades of a tile after a step follow from what it has now become.
    void continueFrom(std::size_t step, sim::TowerKindId kind, Tile at, double fork) {
        touch(step);
        for (sim::Command& later : std::span(steps_).subspan(step + 1)) {
            auto* upgrade = std::get_if<sim::Upgrade>(&later);
            const std::vector<sim::TowerKindId>& choices = level_.rules[kind].upgrades;
            if (upgrade != nullptr && upgrade->at == at && !choices.empty()) {
                kind = choices[static_cast<std::size_t>(fork * static_cast<double>(choices.size()))];
                upgrade->to = kind;
            }
        }
    }

    void changeFamily() {
        auto* build = anyStep<sim::Build>();
        if (build == nullptr) {
            return;
        }
        if (const sim::TowerKindId kind = random_.among(level_.allow); kind != build->tower) {
            build->tower = kind;
            continueFrom(place_, kind, build->at, random_.share());
            if (random_.chance(0.3)) {
                exchange(build->at, anyOpenSite());
            }
        }
    }

    void swapFamily() {
        const auto* chosen = anyStep<sim::Build>();
        if (chosen == nullptr) {
            return;
        }
        const sim::TowerKindId from = chosen->tower;
        const sim::TowerKindId to = random_.among(level_.allow);
        const double fork = random_.share();
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            if (auto* build = std::get_if<sim::Build>(&steps_[place]); build != nullptr && build->tower == from) {
                build->tower = to;
                continueFrom(place, to, build->at, fork);
            }
        }
    }

    void addTower() {
        if (!mayBuild()) {
            return;
        }
        const std::optional<Standing> other = anyTower(steps_.size());
        const sim::TowerKindId kind = random_.among(level_.allow);
        Tile at = other ? siteFor(kind, other->at) : anyOpenSite();
        if (std::ranges::any_of(standing(steps_.size()), [&](const Standing& tower) { return tower.at == at; })) {
            at = anyOpenSite();
        }
        insert(place_, sim::Build{kind, at});
        if (random_.chance(0.3)) {
            upgradeAt(place_ + 1, {at, kind});
        }
    }

    /// Often all the way, since a middle tier may be a poor buy on the way to a good one.
    void upgradeAt(std::size_t place, Standing tower) {
        for (bool more = true; more && !level_.rules[tower.kind].upgrades.empty(); more = random_.chance(0.5)) {
            tower.kind = random_.among(level_.rules[tower.kind].upgrades);
            insert(place++, sim::Upgrade{tower.at, tower.kind});
        }
    }

    void addUpgrade() {
        if (const std::optional<Standing> tower = anyTower(place_)) {
            upgradeAt(place_, *tower);
        }
    }

    /// Takes out a step, or puts it off to the end, with all that is later done to its tower.
    void dropTower() {
        if (place_ >= steps_.size()) {
            return;
        }
        touch(place_);
        const Tile* tile = towerTile(steps_[place_]);
        const bool bought =
            std::holds_alternative<sim::Build>(steps_[place_]) || std::holds_alternative<sim::Upgrade>(steps_[place_]);
        if (!bought) {
            steps_.erase(stepAt(place_));
            return;
        }
        const auto isOther = [at = *tile](sim::Command step) {
            const Tile* other = towerTile(step);
            return other == nullptr || *other != at;
        };
        const std::size_t until = std::min(steps_.size(), place_ + 2 + random_.below(steps_.size()));
        if (random_.chance(0.5)) {
            std::stable_partition(stepAt(place_), stepAt(until), isOther);
        } else {
            steps_.erase(std::stable_partition(stepAt(place_), steps_.end(), isOther), steps_.end());
        }
    }

    /// Brings a later step forward, with those of its tower that it needs.
    void reorder() {
        const std::size_t other = place_ + 1 + random_.below(random_.chance(0.6) ? 3 : steps_.size());
        if (other >= steps_.size()) {
            return;
        }
        if (const Tile* tile = towerTile(steps_[other])) {
            const auto isSame = [at = *tile](sim::Command step) {
                const Tile* its = towerTile(step);
                return its != nullptr && *its == at;
            };
            if (std::is_partitioned(stepAt(place_), stepAt(other + 1), isSame)) {
                return;
            }
            std::stable_partition(stepAt(place_), stepAt(other + 1), isSame);
        } else {
            std::rotate(stepAt(place_), stepAt(other), stepAt(other + 1));
        }
        touch(place_);
    }

    void switchFork() {
        auto* upgrade = anyStep<sim::Upgrade>();
        if (upgrade == nullptr) {
            return;
        }
        for (const Standing& tower : standing(place_)) {
            if (tower.at == upgrade->at && level_.rules[tower.kind].upgrades.size() > 1) {
                if (const sim::TowerKindId to = random_.among(level_.rules[tower.kind].upgrades); to != upgrade->to) {
                    upgrade->to = to;
                    continueFrom(place_, to, tower.at, random_.share());
                }
            }
        }
    }

    /// For its gold, or to put another kind in its place.
    void sellTower() {
        if (const std::optional<Standing> tower = anyTower(place_)) {
            insert(place_, sim::Sell{tower->at});
            if (mayBuild() && random_.chance(0.5)) {
                const sim::TowerKindId kind = random_.among(level_.allow);
                insert(place_ + 1, sim::Build{kind, tower->at});
                continueFrom(place_ + 1, kind, tower->at, random_.share());
            }
        }
    }

    void adviseAfresh() {
        const auto isBought = [](const sim::Command& step) { return !std::holds_alternative<sim::Send>(step); };
        steps_.erase(std::remove_if(stepAt(place_), steps_.end(), isBought), steps_.end());
        if (random_.chance(0.3)) {
            drawFavour(problem_, taste_, random_);
        } else {
            nudgeFavour(problem_, taste_, random_);
        }
        if (!problem_.without.spread && random_.chance(0.3)) {
            nudgeGround(problem_, taste_, random_);
        }
        touch(place_);
    }

    /// The same purchases on other ground.
    void relocate() {
        const bool far = random_.chance(0.5);
        (far ? drawGround : nudgeGround)(problem_, taste_, random_);
        touch(0);
        // A clump that has only shifted keeps the towers that are still within it.
        if (!far && problem_.without.spread && random_.chance(0.6)) {
            return;
        }
        int whim = 0;
        for (sim::Command& step : steps_) {
            if (const auto* build = std::get_if<sim::Build>(&step)) {
                exchange(build->at, openSite(--whim));
            } else if (auto* send = std::get_if<sim::Send>(&step); send != nullptr && far) {
                send->at = roadNear(problem_.coverage, taste_.spot, random_);
            }
        }
    }

    /// Changes the drill of every kind, of a tower's family, or of its kind alone.
    void redrill(sim::TowerKindId kind, const auto& change) {
        const double which = random_.share();
        const auto isMeant = [&](sim::TowerKindId other) {
            return which < 0.15 || other == kind ||
                   (which < 0.7 && level_.rules[other].family == level_.rules[kind].family);
        };
        doctrine_.drills.resize(level_.rules.towers.size());
        for (std::size_t other = 0; other < doctrine_.drills.size(); ++other) {
            if (isMeant(sim::idAt<sim::TowerKindId>(other))) {
                change(doctrine_.drills[other]);
            }
        }
        const auto brings = [&](const sim::Command& step) {
            const auto* build = std::get_if<sim::Build>(&step);
            const auto* upgrade = std::get_if<sim::Upgrade>(&step);
            return (build != nullptr && isMeant(build->tower)) ||
                   (upgrade != nullptr && isMeant(upgrade->to.value_or(kind)));
        };
        touch(level_.placed.empty() ? std::ranges::find_if(steps_, brings) - steps_.begin() : 0);
    }

    Drill drillOf(sim::TowerKindId kind) const {
        return doctrine_.drills.empty() ? Drill{} : doctrine_.drills[sim::indexOf(kind)];
    }

    void retarget() {
        const std::optional<Standing> tower = anyTower(horizon_);
        if (!tower || problem_.without.fixesTargeting() || level_.rules[tower->kind].hurts == sim::Hurts::Nothing) {
            return;
        }
        const sim::Rules& rules = level_.rules;
        const sim::Threat present = drillOf(tower->kind).weights.value_or(rules[rules[tower->kind].targeting].weights);
        const sim::Threat weights = otherWeights(rules, present, random_);
        if (weights == present) {
            return;
        }
        if (random_.chance(0.15)) {
            insert(horizon_, targetingOrder(rules, tower->at, weights));
        } else {
            redrill(tower->kind, [&](Drill& drill) { drill.weights = weights; });
        }
    }

    void switchFire() {
        const std::optional<Standing> tower = anyTower(horizon_);
        if (!tower || problem_.without.fixesFire() || level_.rules[tower->kind].hurts == sim::Hurts::Nothing) {
            return;
        }
        const sim::FireMode mode =
            drillOf(tower->kind).fire.value_or(usualFire(level_.rules[tower->kind])) == sim::FireMode::Rapid
                ? sim::FireMode::Aimed
                : sim::FireMode::Rapid;
        if (random_.chance(0.25)) {
            insert(horizon_, sim::Fire{tower->at, mode});
        } else {
            redrill(tower->kind, [&](Drill& drill) { drill.fire = mode; });
        }
    }

    void postUnits() {
        if (!level_.hero) {
            return;
        }
        const std::optional<Standing> tower = anyTower(horizon_);
        const bool beside = tower && level_.map.contains(tower->at) && random_.chance(0.8);
        const Vec2 anyPoint{random_.between(0, level_.map.width), random_.between(0, level_.map.height)};
        const Tile post = roadNear(problem_.coverage, beside ? centreOf(tower->at) : anyPoint, random_);
        if (auto* send = random_.chance(0.6) ? anyStep<sim::Send>() : nullptr) {
            send->at = post;
            touch(place_);
        } else {
            insert(place_, sim::Send{post});
        }
    }

    void recast() {
        if (!doctrine_.castings.empty()) {
            Casting& casting = doctrine_.castings[random_.below(doctrine_.castings.size())];
            casting = otherCasting(casting, random_);
            touch(0);
        }
    }

    /// Of the wave that leaked, of one before it, or of all.
    void changeCalls() {
        std::vector<std::size_t>& below = doctrine_.callBelow;
        below.resize(level_.waves.size());
        const std::size_t threshold = random_.among(callThresholds);
        const std::size_t wave =
            std::min(random_.chance(0.5) ? idea_.wave : random_.below(idea_.wave + 1), below.size() - 1);
        if (threshold == below[wave]) {
            return;
        }
        if (random_.chance(idea_.bold ? 0.6 : 0.15)) {
            std::ranges::fill(below, threshold);
            touch(0);
        } else {
            below[wave] = threshold;
            mutant_.firstWave = std::min(mutant_.firstWave, wave);
        }
    }

    void changeRepairs() {
        if (const double below = random_.among(repairThresholds);
            below != doctrine_.repairBelow && hasGunners(level_)) {
            doctrine_.repairBelow = below;
            touch(0);
        }
    }

    void changeQuarry() {
        if (!problem_.without.fixesTargeting()) {
            const sim::MonsterKindId kind = random_.among(sim::monstersOf(level_));
            doctrine_.quarry = doctrine_.quarry && random_.chance(0.5) ? std::nullopt : std::optional(kind);
            touch(0);
        }
    }

    const Problem& problem_;
    const sim::Level& level_;
    Mutant& mutant_;
    std::vector<sim::Command>& steps_;
    Taste& taste_;
    Doctrine& doctrine_;
    const Idea& idea_;
    Random& random_;
    std::size_t horizon_; ///< The steps that were taken by the time of the leak.
    std::size_t place_;   ///< Where among them the change falls.
};

} // namespace

Strategy plainStrategy(const Problem& problem) {
    Strategy strategy;
    if (problem.without.spread && !problem.coverage.sites().empty()) {
        strategy.taste = {.spot = centreOf(problem.coverage.sites().front()), .reach = clumpRadius};
    }
    for (const sim::Spell& spell : problem.level->rules.spells) {
        strategy.doctrine.castings.push_back(usualCasting(spell));
    }
    return strategy;
}

Strategy randomStrategy(const Problem& problem, Random& random) {
    const sim::Level& level = *problem.level;
    Strategy strategy = plainStrategy(problem);
    drawFavour(problem, strategy.taste, random);
    drawGround(problem, strategy.taste, random);
    strategy.doctrine.callBelow.assign(level.waves.size(), random.among(std::array<std::size_t, 4>{1, 1, 1, 4}));
    const double hasty = tune("HASTY", 1) * random.among(std::array{0.0, 0.0, 0.4, 1.0});
    const std::uint64_t switches = random.below(1U << 30U);
    const double repairBelow = random.among(repairThresholds);
    strategy.doctrine.repairBelow = hasGunners(level) ? repairBelow : 0;
    for (const sim::TowerKind& kind : level.rules.towers) {
        // Each family draws once, whatever is forbidden.
        const bool rapid = Random(switches + sim::indexOf(kind.family)).chance(hasty);
        strategy.doctrine.drills.push_back({.fire = rapid ? std::optional(sim::FireMode::Rapid) : std::nullopt});
    }
    if (level.hero) {
        strategy.steps.emplace_back(sim::Send{roadNear(problem.coverage, strategy.taste.spot, random)});
    }
    return strategy;
}

Mutant mutate(const Problem& problem, const Strategy& parent, const Idea& idea) {
    Random random(idea.seed);
    Mutant mutant{parent};
    // A second change now and then crosses a valley that no single one can.
    while (std::min(mutant.firstStep, mutant.firstWave) == Mutant::untouched || random.chance(0.15)) {
        Mutator(problem, mutant, idea, random).changeSomething();
    }
    return mutant;
}

} // namespace waymark::lab
