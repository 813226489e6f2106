// Changes to what a strategy builds, where and in which order.
#include "lab/search/mutator.hpp"
#include "lab/search/whims.hpp"

#include <algorithm>
#include <array>

namespace waymark::lab {

/// Of a few sites near a tile, the one from which such a tower does most.
Tile Mutator::siteNear(Tile at, sim::TowerKindId kind) {
    const Coverage& coverage = problem_.coverage;
    std::vector<std::size_t> near;
    for (std::size_t site = 0; site < coverage.sites().size(); ++site) {
        const Vec2 centre = centreOf(coverage.sites()[site]);
        if (coverage.sites()[site] != at && sim::within(centre, centreOf(at), 2.3) &&
            (!problem_.without.spread || sim::within(centre, preference_.spot, clumpRadius))) {
            near.push_back(site);
        }
    }
    if (near.empty()) {
        return anyOpenSite();
    }
    const std::size_t stream = random_.below(coverage.streams().size());
    const std::array drawn{random_.among(near), random_.among(near), random_.among(near)};
    return coverage.sites()[std::ranges::max(
        drawn, {}, [&](std::size_t site) { return coverage.biteAtSite(kind, site, stream); })];
}

Tile Mutator::siteFor(sim::TowerKindId kind, Tile near) {
    const double which = random_.share();
    if (which < 0.45) {
        return siteNear(near, kind);
    }
    return which < 0.8 || problem_.without.spread ? anyOpenSite() : goodSite(problem_.coverage, kind, random_);
}

/// If another tower has the new tile, the two change places.
void Mutator::exchange(Tile from, Tile to) {
    for (std::size_t place = 0; place < steps_.size(); ++place) {
        if (Tile* at = towerTile(steps_[place]); at != nullptr && (*at == from || *at == to)) {
            *at = *at == from ? to : from;
            touch(place);
        }
    }
}

void Mutator::moveTower() {
    if (const auto* build = anyBuild(Yield::Poor)) {
        exchange(build->at, siteFor(build->tower, build->at));
    }
}

/// Makes the upgrades of a tile after a step follow from what it has now become.
void Mutator::continueFrom(std::size_t step, sim::TowerKindId kind, Tile at, double fork) {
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

void Mutator::changeFamily() {
    auto* build = anyBuild(Yield::Poor);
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

void Mutator::swapFamily() {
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

/// Turns a few towers, whatever they were, into one end form.
void Mutator::convert() {
    if (!mayBuild()) {
        return;
    }
    const sim::TowerKindId family = random_.among(level_.allow);
    const double fork = random_.share();
    const double share = random_.among(std::array{0.2, 0.35, 0.6});
    for (std::size_t place = 0; place < steps_.size(); ++place) {
        if (auto* build = std::get_if<sim::Build>(&steps_[place]); build != nullptr && random_.chance(share)) {
            build->tower = family;
            continueFrom(place, family, build->at, fork);
        }
    }
}

void Mutator::changeMazeShare() {
    if (!problem_.maze.tiles.empty()) {
        doctrine_.mazeShare = random_.between(0.15, 1);
        touch(0);
    }
}

void Mutator::addTower() {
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
void Mutator::upgradeAt(std::size_t place, Standing tower) {
    for (bool more = true; more && !level_.rules[tower.kind].upgrades.empty(); more = random_.chance(0.5)) {
        tower.kind = random_.among(level_.rules[tower.kind].upgrades);
        insert(place++, sim::Upgrade{tower.at, tower.kind});
    }
}

void Mutator::addUpgrade() {
    if (const std::optional<Standing> tower = anyTower(place_)) {
        upgradeAt(place_, *tower);
    }
}

void Mutator::eraseTower(std::size_t from, Tile at) {
    const auto isAbout = [&](sim::Command step) {
        const Tile* tile = towerTile(step);
        return tile != nullptr && *tile == at;
    };
    steps_.erase(std::remove_if(stepAt(from), steps_.end(), isAbout), steps_.end());
    touch(from);
}

/// Gives up one tower to take another to its end form.
void Mutator::concentrate() {
    const sim::Build* good = anyBuild(Yield::Good);
    const sim::Build* build = anyBuild(Yield::Poor);
    if (good == nullptr || build == nullptr || good == build) {
        return;
    }
    const std::vector<Standing> towers = standing(horizon_);
    const auto found = std::ranges::find(towers, good->at, &Standing::at);
    std::optional<Standing> other = found != towers.end() && random_.chance(0.6) ? *found : anyTower(horizon_);
    if (!other || other->at == build->at || level_.rules[other->kind].upgrades.empty()) {
        return;
    }
    eraseTower(place_, build->at);
    const std::size_t until = std::min(horizon_, steps_.size());
    std::size_t place = std::min(place_, until);
    for (std::size_t step = place; step < until; ++step) {
        const Tile* at = towerTile(steps_[step]);
        place = at != nullptr && *at == other->at ? step + 1 : place;
    }
    for (int tiers = 0; tiers < 4 && !level_.rules[other->kind].upgrades.empty(); ++tiers) {
        other->kind = random_.among(level_.rules[other->kind].upgrades);
        insert(place, sim::Upgrade{other->at, other->kind});
        place = std::min(place + 1 + random_.below(3), steps_.size());
    }
}

/// Moves a tower beside another, and often makes it the same kind.
void Mutator::imitate() {
    const auto* model = anyBuild(Yield::Good);
    auto* build = anyBuild(Yield::Poor);
    if (model == nullptr || build == nullptr || model == build || !level_.map.contains(model->at)) {
        return;
    }
    if (random_.chance(0.5)) {
        build->tower = model->tower;
        continueFrom(place_, build->tower, build->at, random_.share());
    }
    exchange(build->at, siteNear(model->at, build->tower));
}

/// Takes out a step, or puts it off to the end, with all that is later done to its tower.
void Mutator::dropTower() {
    if (const sim::Build* poor = random_.chance(0.35) ? anyBuild(Yield::Poor) : nullptr) {
        eraseTower(place_, poor->at);
        return;
    }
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
        eraseTower(place_, *tile);
    }
}

/// Brings a later step forward, with those of its tower that it needs.
void Mutator::reorder() {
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

void Mutator::switchFork() {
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
void Mutator::sellTower() {
    if (const std::optional<Standing> tower = anyTower(place_)) {
        insert(place_, sim::Sell{tower->at});
        if (mayBuild() && random_.chance(0.5)) {
            const sim::TowerKindId kind = random_.among(level_.allow);
            insert(place_ + 1, sim::Build{kind, tower->at});
            continueFrom(place_ + 1, kind, tower->at, random_.share());
        }
    }
}

void Mutator::adviseAfresh() {
    const auto isBought = [](const sim::Command& step) { return !std::holds_alternative<sim::Send>(step); };
    steps_.erase(std::remove_if(stepAt(place_), steps_.end(), isBought), steps_.end());
    if (random_.chance(0.3)) {
        drawFavour(problem_, preference_, random_);
    } else {
        nudgeFavour(problem_, preference_, random_);
    }
    if (!problem_.without.spread && random_.chance(0.3)) {
        nudgeGround(problem_, preference_, random_);
    }
    touch(place_);
}

/// The same purchases on other ground.
void Mutator::relocate() {
    const bool far = random_.chance(0.5);
    (far ? drawGround : nudgeGround)(problem_, preference_, random_);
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
            send->at = roadNear(problem_.coverage, preference_.spot, random_);
        }
    }
}

} // namespace waymark::lab
