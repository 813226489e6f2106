#include "lab/solver/mutation.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace waymark::lab {
namespace {

/// The tile of the tower that a step is about, or null.
Tile* towerTile(sim::Command& step) {
    return std::visit(
        [](auto& command) -> Tile* {
            using Type = std::decay_t<decltype(command)>;
            if constexpr (std::is_same_v<Type, sim::Build> || std::is_same_v<Type, sim::Upgrade> ||
                          std::is_same_v<Type, sim::Target> || std::is_same_v<Type, sim::Fire>) {
                return &command.at;
            } else {
                return nullptr;
            }
        },
        step);
}

/// A change may leave steps that make no sense, such as an upgrade before its build: the playout drops those.
class Mutator {
public:
    Mutator(const Coverage& coverage, Mutant& mutant, std::size_t place, Random& random)
        : coverage_(coverage), level_(coverage.level()), mutant_(mutant), steps_(mutant.strategy.steps), place_(place),
          random_(random) {}

    void changeSomething() {
        using Change = void (Mutator::*)();
        static constexpr std::array<std::pair<Change, int>, 10> changes{{{&Mutator::moveTower, 5},
                                                                         {&Mutator::changeFamily, 3},
                                                                         {&Mutator::addTower, 3},
                                                                         {&Mutator::addUpgrade, 4},
                                                                         {&Mutator::dropStep, 2},
                                                                         {&Mutator::reorder, 4},
                                                                         {&Mutator::switchFork, 1},
                                                                         {&Mutator::changeOrders, 3},
                                                                         {&Mutator::sendHero, 1},
                                                                         {&Mutator::startAfresh, 3}}};
        constexpr int totalWeight = std::accumulate(changes.begin(), changes.end(), 0,
                                                    [](int sum, auto change) { return sum + change.second; });
        auto roll = static_cast<int>(random_.below(totalWeight));
        for (const auto& [change, weight] : changes) {
            if (roll -= weight; roll < 0) {
                (this->*change)();
                return;
            }
        }
    }

private:
    struct Standing {
        Tile at;
        sim::TowerKindId kind{};
    };

    void touch(std::size_t place) { mutant_.firstChange = std::min(mutant_.firstChange, place); }
    auto stepAt(std::size_t place) { return steps_.begin() + static_cast<std::ptrdiff_t>(place); }

    void insert(std::size_t place, const sim::Command& step) {
        steps_.insert(stepAt(place), step);
        touch(place);
    }

    /// The towers once the steps before `place_` are taken.
    std::vector<Standing> standing() const {
        std::vector<Standing> towers;
        towers.reserve(level_.placed.size() + place_);
        for (const sim::Placed& placed : level_.placed) {
            towers.push_back({placed.at, placed.tower});
        }
        for (std::size_t place = 0; place < place_; ++place) {
            if (const auto* build = std::get_if<sim::Build>(&steps_[place])) {
                towers.push_back({build->at, build->tower});
            } else if (const auto* upgrade = std::get_if<sim::Upgrade>(&steps_[place])) {
                for (Standing& tower : towers) {
                    tower.kind = tower.at == upgrade->at ? *upgrade->to : tower.kind;
                }
            }
        }
        return towers;
    }

    /// The step at `place_` if it is of this type, or else the nearest such before it.
    template <class Step>
    Step* nearest() {
        for (std::size_t place = std::min(place_ + 1, steps_.size()); place-- > 0;) {
            if (auto* step = std::get_if<Step>(&steps_[place])) {
                place_ = place;
                touch(place);
                return step;
            }
        }
        return nullptr;
    }

    /// The best of a few sites drawn at random, so that good ones are likely and any is possible.
    Tile goodSite(sim::TowerKindId kind) {
        const std::size_t stream = random_.below(coverage_.streams().size());
        std::size_t best = random_.below(coverage_.sites().size());
        for (std::size_t draws = random_.below(coverage_.sites().size() / 8 + 2); draws > 0; --draws) {
            const std::size_t site = random_.below(coverage_.sites().size());
            const float mine = coverage_.biteAtSite(kind, site)[stream];
            const float theirs = coverage_.biteAtSite(kind, best)[stream];
            best = mine > theirs || (mine == theirs && site < best) ? site : best;
        }
        return coverage_.sites()[best];
    }

    Tile siteNear(Tile at) {
        std::vector<Tile> near;
        for (const Tile site : coverage_.sites()) {
            if (site != at && sim::within(centreOf(site), centreOf(at), 2.3)) {
                near.push_back(site);
            }
        }
        return near.empty() ? random_.among(coverage_.sites()) : random_.among(near);
    }

    /// If another tower has the new tile, the two change places.
    void moveTower() {
        const auto* build = nearest<sim::Build>();
        if (build == nullptr) {
            return;
        }
        const Tile from = build->at;
        const Tile to = random_.share() < 0.5 ? siteNear(from) : goodSite(build->tower);
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            if (Tile* at = towerTile(steps_[place]); at != nullptr && (*at == from || *at == to)) {
                *at = *at == from ? to : from;
                touch(place);
            }
        }
    }

    /// Makes the later upgrades of a tile follow from what it has now become.
    void continueFrom(sim::TowerKindId kind, Tile at) {
        for (std::size_t place = place_ + 1; place < steps_.size(); ++place) {
            auto* upgrade = std::get_if<sim::Upgrade>(&steps_[place]);
            if (upgrade != nullptr && upgrade->at == at && !level_.rules[kind].upgrades.empty()) {
                kind = random_.among(level_.rules[kind].upgrades);
                upgrade->to = kind;
            }
        }
    }

    void changeFamily() {
        if (auto* build = nearest<sim::Build>()) {
            build->tower = random_.among(level_.allow);
            continueFrom(build->tower, build->at);
        }
    }

    void addTower() {
        if (level_.allow.empty() || coverage_.sites().empty()) {
            return;
        }
        const sim::TowerKindId kind = random_.among(level_.allow);
        const std::vector<Standing> towers = standing();
        const bool beside = !towers.empty() && random_.share() < 0.3;
        insert(place_, sim::Build{kind, beside ? siteNear(random_.among(towers).at) : goodSite(kind)});
    }

    void addUpgrade() {
        std::vector<Standing> towers = standing();
        std::erase_if(towers, [&](const Standing& tower) { return level_.rules[tower.kind].upgrades.empty(); });
        if (!towers.empty()) {
            const Standing tower = random_.among(towers);
            insert(place_, sim::Upgrade{tower.at, random_.among(level_.rules[tower.kind].upgrades)});
        }
    }

    void dropStep() {
        if (place_ < steps_.size()) {
            steps_.erase(stepAt(place_));
            touch(place_);
        }
    }

    void reorder() {
        const std::size_t reach = random_.share() < 0.7 ? 3 : steps_.size();
        const std::size_t other = place_ + 1 + random_.below(reach);
        if (other < steps_.size()) {
            const bool forward = random_.share() < 0.6;
            std::rotate(stepAt(place_), stepAt(forward ? other : place_ + 1), stepAt(other + 1));
            touch(place_);
        }
    }

    void switchFork() {
        if (auto* upgrade = nearest<sim::Upgrade>()) {
            for (const Standing& tower : standing()) {
                if (tower.at == upgrade->at && !level_.rules[tower.kind].upgrades.empty()) {
                    upgrade->to = random_.among(level_.rules[tower.kind].upgrades);
                    continueFrom(*upgrade->to, tower.at);
                }
            }
        }
    }

    void changeOrders() {
        const std::vector<Standing> towers = standing();
        if (towers.empty()) {
            return;
        }
        const Standing tower = random_.among(towers);
        const auto mode = sim::idAt<sim::ModeId>(random_.below(level_.rules.modes.size()));
        const double which = random_.share();
        if (which < 0.4) {
            insert(place_, sim::Target{tower.at, mode});
        } else if (which < 0.7) {
            insert(place_, sim::TargetAll{level_.rules[tower.kind].family, mode});
        } else {
            insert(place_, sim::Fire{tower.at, which < 0.95 ? sim::FireMode::Rapid : sim::FireMode::Aimed});
        }
    }

    void sendHero() {
        if (level_.hero) {
            const sim::Path& path = level_[random_.among(coverage_.streams()).path];
            const Tile post = tileOf(path.poseAt(random_.share() * path.length()).position);
            insert(random_.share() < 0.5 ? 0 : place_, sim::Send{post});
        }
    }

    void startAfresh() {
        steps_.resize(place_);
        mutant_.strategy.preference = randomPreference(level_.rules, random_);
        touch(place_);
    }

    const Coverage& coverage_;
    const sim::Level& level_;
    Mutant& mutant_;
    std::vector<sim::Command>& steps_;
    std::size_t place_;
    Random& random_;
};

} // namespace

TowerPreference randomPreference(const sim::Rules& rules, Random& random) {
    TowerPreference ofFamily(rules.towers.size());
    for (double& favour : ofFamily) {
        favour = 0.5 + 1.2 * random.share();
    }
    const double forUpgrades = 0.8 + random.share();
    TowerPreference preference;
    preference.reserve(rules.towers.size());
    for (const sim::TowerKind& kind : rules.towers) {
        preference.push_back(ofFamily[sim::indexOf(kind.family)] *
                             (kind.tier > 1 ? forUpgrades * (0.8 + 0.4 * random.share()) : 1));
    }
    return preference;
}

Mutant mutate(const Coverage& coverage, const Strategy& parent, const Idea& idea) {
    constexpr std::size_t unchanged = std::numeric_limits<std::size_t>::max();
    Random random(idea.seed);
    Mutant mutant{parent, unchanged};
    // A second change now and then crosses a valley that no single one can.
    while (mutant.firstChange == unchanged || random.share() < 0.2) {
        const std::size_t place = random.below((random.share() < 0.7 ? idea.troubleStep : idea.steps) + 1);
        Mutator(coverage, mutant, std::min(place, mutant.strategy.steps.size()), random).changeSomething();
    }
    return mutant;
}

} // namespace waymark::lab
