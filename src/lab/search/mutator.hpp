// The kinds of change that `mutate` draws from.
#pragma once

#include "lab/search/mutation.hpp"

#include <algorithm>
#include <functional>

namespace waymark::lab {

/// A change may leave steps that make no sense, such as an upgrade before its build: the pilot drops those. One that
/// does not apply touches nothing, and another is drawn.
class Mutator {
public:
    Mutator(const SearchProblem& problem, Mutant& mutant, const Idea& idea, Random& random)
        : problem_(problem), level_(problem.coverage.level()), mutant_(mutant), steps_(mutant.strategy.steps),
          preference_(mutant.strategy.preference), doctrine_(mutant.strategy.doctrine), idea_(idea), random_(random),
          horizon_(std::min(idea.step, steps_.size())),
          place_(horizon_ - random.below(std::min<std::size_t>(horizon_, random.chance(0.4) ? 4 : horizon_) + 1)) {}

    void changeSomething();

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

    std::vector<Standing> standing(std::size_t steps) const;
    enum class Yield : std::uint8_t { Poor, Good };
    /// As anyStep, but mostly of a tower that did little, or much, for its gold.
    sim::Build* anyBuild(Yield yield);
    std::optional<Standing> anyTower(std::size_t steps);

    // What is built: building_changes.cpp.
    Tile siteNear(Tile at, sim::TowerKindId kind);
    Tile siteFor(sim::TowerKindId kind, Tile near);
    void exchange(Tile from, Tile to);
    void moveTower();
    void continueFrom(std::size_t step, sim::TowerKindId kind, Tile at, double fork);
    void changeFamily();
    void swapFamily();
    void convert();
    void addTower();
    void upgradeAt(std::size_t place, Standing tower);
    void addUpgrade();
    void eraseTower(std::size_t from, Tile at);
    void dropTower();
    void reorder();
    void switchFork();
    void concentrate();
    void imitate();
    void sellTower();
    void adviseAfresh();
    void relocate();

    // How it fights: fighting_changes.cpp.
    void redrill(sim::TowerKindId kind, const std::function<void(Drill&)>& change);
    Drill drillOf(sim::TowerKindId kind) const;
    void retarget();
    void switchFire();
    void postHero();
    void recast();
    void changeCalls();
    void changeRepairs();
    void rally();
    std::size_t troubledWave();
    void changeQuarry();
    void changeMazeShare();

    const SearchProblem& problem_;
    const sim::Level& level_;
    Mutant& mutant_;
    std::vector<sim::Command>& steps_;
    TowerPreference& preference_;
    Doctrine& doctrine_;
    const Idea& idea_;
    Random& random_;
    std::size_t horizon_; ///< The steps that were taken by the time of the leak.
    std::size_t place_;   ///< Where among them the change falls.
};

} // namespace waymark::lab
