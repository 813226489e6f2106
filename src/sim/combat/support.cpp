#include "sim/combat/support.hpp"

#include "sim/combat/towers.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

void addSupport(Support& support, const Effects& effects) {
    forEachEffect(effects, [&](const GivesSupport auto& effect) { effect.give(support); });
}

} // namespace

double supportReachOf(const State& state, const Tower& tower) {
    return supports(state.rules()[tower.kind]) ? cacheOf(state, tower).range : 0;
}

void giveSupport(State& state, const Tower& giver) {
    Index& index = state.index;
    const Effects& effects = state.rules()[giver.kind].effects;
    const double reach = supportReachOf(state, giver);
    index.supportReach = std::max(index.supportReach, reach);
    if (findEffect<Watch>(effects) != nullptr) {
        index.watchReach = std::max(index.watchReach, cacheOf(state, giver).range);
    }
    forEachTowerNear(state, centreOf(giver.at), giver.working() ? reach : 0, [&](std::size_t place) {
        if (state.towers[place].id != giver.id) {
            addSupport(index.towers[place].support, effects);
            wakeTower(state, state.towers[place]); // It may be mended now.
        }
    });
}

void gatherSupport(State& state, const Tower& tower) {
    Index& index = state.index;
    const Vec2 at = centreOf(tower.at);
    Support support;
    forEachTowerNear(state, at, index.supportReach, [&](std::size_t place) {
        const Tower& giver = state.towers[place];
        if (giver.id != tower.id && giver.working() && within(centreOf(giver.at), at, index.towers[place].range)) {
            addSupport(support, state.rules()[giver.kind].effects);
        }
    });
    for (std::size_t skill = 0; skill < index.heroSupport.skills; ++skill) {
        if (const UnitKind& hero = *state.level->hero; within(centreOf(index.heroSupport.tile), at, hero.range)) {
            addSupport(support, hero.skills[skill].effects);
        }
    }
    index.towers[&tower - state.towers.data()].support = support;
    wakeTower(state, tower);
}

void regatherSupport(State& state, Tile centre, double radius) {
    forEachTowerNear(state, centreOf(centre), radius,
                     [&](std::size_t place) { gatherSupport(state, state.towers[place]); });
}

[[gnu::flatten]] void followHeroSupport(State& state) {
    const Unit* hero = heroOf(state);
    const HeroSupportKey now = hero != nullptr && hero->standing() && !hero->skillReadyAt.empty()
                                   ? HeroSupportKey{tileOf(hero->position), hero->skillReadyAt.size()}
                                   : HeroSupportKey{};
    if (const HeroSupportKey before = std::exchange(state.index.heroSupport, now); before != now) {
        regatherSupport(state, before.tile, state.level->hero->range);
        regatherSupport(state, now.tile, state.level->hero->range);
    }
}

} // namespace waymark::sim
