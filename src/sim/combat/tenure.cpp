#include "sim/combat/tenure.hpp"

#include "sim/crowd/nearby.hpp"
#include "sim/field/field.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// The most tiles that the fastest monster may go in one tenure.
constexpr double horizon = 2.5;

/// A line under the target's threat, over the tiles that the fastest monster goes from now.
struct Floor {
    double now = 0;
    double perTile = 0;
};

Floor floorOf(const State& state, const Tower& tower, const TowerCache& cache, Slot target) {
    const Threat& weights = tower.weights;
    const double share = state.monsters.pace[target] / std::max(state.index.fastest, hair);
    const Vec2 offset = positionOf(state, target) - centreOf(tower.at);
    const double distance = length(offset);
    const double progress = progressOf(tilesLeft(state, target));
    // A walker's distance stays under a chord. Progress stays over a tangent, along which one that steers may go back.
    const double farthest = cache.lock.steers ? distance + share * horizon
                                              : length(offset + cache.lock.course.direction * (share * horizon));
    const double advance = (cache.lock.steers ? -share : share) * (1 / halfProgress);
    const double perDistance = weights.distance / cache.range;
    // It is never more than one tick's turn from the aim.
    const double angle = std::min(weights.angle, weights.angle * (1 + cache.turnStep.x) / 2);
    return {weights.current + weights.firing * state.monsters.firing[target] + angle + std::min(weights.heading, 0.0) +
                std::min(weights.health, 0.0) + weights.distance - perDistance * distance + weights.progress * progress,
            weights.progress * progress * progress * advance - perDistance * (farthest - distance) * (1 / horizon)};
}

/// The most that one that steers could save on the tiles left, since it turns short of each token.
double shortcutOf(const Index& index) {
    return Radar::wandering + static_cast<double>(index.mostCorners) * 2 * widestReach(index.fastest);
}

/// How many tiles the fastest monster must go before any rival could be in range, and as high as the floor.
[[gnu::noinline, gnu::flatten]] double leadOf(const State& state, const Tower& tower, const TowerCache& cache,
                                              Slot target) {
    const Floor floor = floorOf(state, tower, cache, target);
    const Floats shortcut = fourOf(shortcutOf(state.index));
    Floats least = fourOf(horizon);
    const auto heed = [&](const Blips& blips, const Echoes& echoes) {
        const Floats distance = rootsOf(echoes.square);
        const Floats left = blips.left - echoes.gone - only(blips.haveAny(Blip::wanders), shortcut);
        const Sieve::Ceiling rival = cache.sieve.ceiling(blips, distance, left, horizon);
        const Floats closing = largerOf(rival.perTile - single(floor.perTile), fourOf(slack));
        const Floats tiles =
            largerOf(distance - single(cache.range) - echoes.blur, (single(floor.now) - rival.now) / closing);
        least = smallerOf(least, onlyOr(echoes.near & (blips.place != target), tiles, single(horizon)));
    };
    state.index.radar.scan(state.tick, centreOf(tower.at), cache.range + horizon, traitsOf(cache.hurts), heed);
    return smallestOf(least) - Radar::rounding;
}

} // namespace

bool renewTenure(State& state, std::size_t place) {
    Index& index = state.index;
    const Tower& tower = state.towers[place];
    TowerCache& cache = index.towers[place];
    const Slot target = index.lockedOn[place];
    // With no bonus for the present target, or in a throng, a lead is too short to pay for measuring it.
    const bool pays = tower.weights.current > 0 && index.radar.squares() == 1;
    // On a field, the tiles left change with every tower built.
    if (!pays || cache.lock.turnedTo || mayBeDoomed(state, target) || tower.weights.distance < 0 ||
        tower.weights.progress < 0 || state.marked != MonsterId::None || isOpenField(state)) {
        return false;
    }
    const double lead = leadOf(state, tower, cache, target);
    if (lead <= 0) {
        return false;
    }
    cache.lock.tenure = {centreOf(tower.at), state.tick + ticksToPass(lead, index.fastest) - 1,
                         cache.range + lead + hair};
    index.lastTenure = std::max(index.lastTenure, cache.lock.tenure.until);
    index.reliance[target] = Reliance::Threat;
    index.anyLookout = true;
    return true;
}

} // namespace waymark::sim
