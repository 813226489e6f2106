#include "sim/crowd/lookout.hpp"

#include "sim/crowd/nearby.hpp"

namespace waymark::sim {

[[gnu::noinline, gnu::flatten]] bool lookAfresh(State& state, Lookout& lookout, Vec2 from, double radius, Hurts hurts) {
    constexpr double outlook = 3; // Tiles beyond the radius.
    const float farthest = single((radius + outlook) * (radius + outlook));
    Floats nearest = fourOf(farthest);
    state.index.radar.scan(state.tick, from, radius + outlook, traitsOf(hurts),
                           [&](const Blips&, const Echoes& echoes) {
                               nearest = smallerOf(nearest, onlyOr(echoes.near, echoes.square, farthest));
                           });
    const double gap = std::sqrt(smallestOf(nearest)) - radius - Radar::wandering - Radar::rounding;
    if (gap > 0) {
        lookout = {from, state.tick + ticksToPass(gap, state.index.fastest) - 1, radius + gap + hair};
        state.index.anyLookout = true;
    }
    return gap > 0;
}

[[gnu::noinline]] void heedSurprises(State& state) {
    Index& index = state.index;
    const auto ends = [&](Lookout& lookout) {
        const bool holds = state.tick <= lookout.until;
        const bool surprised = holds && index.surprises.mayBeNear(lookout.from, lookout.reach);
        lookout.until = surprised ? longAgo : lookout.until;
        index.anyLookout |= holds;
        return surprised;
    };
    if (std::exchange(index.anyLookout, false)) {
        for (const std::uint32_t place : index.spots) {
            TowerCache& cache = index.towers[place];
            if (index.lockedOn[place] == noSlot ? ends(cache.lookout)
                                                : state.tick <= index.lastTenure && ends(cache.lock.tenure)) {
                index.firing.set(place);
            }
        }
        for (UnitCache& cache : index.units) {
            ends(cache.lookout);
        }
    }
    index.surprises.clear();
}

} // namespace waymark::sim
