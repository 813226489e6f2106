#include "lab/solver/casting.hpp"

#include "lab/trials.hpp"
#include "lab/whereabouts.hpp"
#include "sim/combat/odds.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// Keeps a look at a great crowd cheap.
constexpr std::size_t mostCatches = 60;

struct Catch {
    Vec2 at;
    int count = 1;
    double worth = 1;
};

std::vector<Catch> towersUnderFire(const sim::State& state) {
    std::vector<Catch> catches;
    for (const sim::Tower& tower : state.towers) {
        if (catches.size() < mostCatches && tower.working() && sim::isUnderFire(tower.nerve, state.tick)) {
            catches.push_back({centreOf(tower.at), 1, static_cast<double>(tower.paid + 1)});
        }
    }
    return catches;
}

std::vector<Catch> monstersToCatch(const sim::State& state, const sim::Spell& spell, const Casting& casting,
                                   double lateness) {
    std::vector<Catch> catches;
    sim::forEachMonster(state, [&](sim::Slot slot) {
        const sim::MonsterKind& kind = sim::kindOf(state, slot);
        if (catches.size() >= mostCatches || !sim::canHurt(spell.hurts, kind.flying) ||
            (casting.aim == Casting::Aim::Gunners && state.monsters.firing[slot] == 0)) {
            return;
        }
        if (const double progress = progressOf(state, slot); progress >= casting.after) {
            const sim::Pose pose = sim::poseOf(state, slot);
            const double health = state.monsters.health[slot];
            catches.push_back(
                {pose.position +
                     pose.heading * std::min(state.monsters.pace[slot] * (spell.delay + lateness), 2 * spell.radius),
                 std::max(kind.lives, 1), (spell.damage > 0 ? std::min(health, spell.damage) : health) * progress});
        }
    });
    return catches;
}

} // namespace

Casting usualCasting(const sim::Spell& spell) {
    return spell.hurts == sim::Hurts::Nothing ? Casting{.aim = Casting::Aim::TowersUnderFire, .crowd = 2} : Casting{};
}

std::optional<sim::Cast> castOf(const sim::State& state, sim::SpellId id, const Casting& casting, double lateness) {
    // With time in hand, or it would be refused after a cast that came late.
    const sim::Tick readyAt = state.spellReadyAt[sim::indexOf(id)];
    if (casting.aim == Casting::Aim::Never || (readyAt > 0 && state.tick < readyAt + sim::Tick{mostLateness})) {
        return std::nullopt;
    }
    const sim::Spell& spell = state.rules()[id];
    const std::vector<Catch> catches = casting.aim == Casting::Aim::TowersUnderFire
                                           ? towersUnderFire(state)
                                           : monstersToCatch(state, spell, casting, lateness);
    std::optional<sim::Cast> cast;
    double most = 0;
    for (const Catch& centre : catches) {
        // On a tile's centre, which reads well in a plan, unless the spell is too small for that.
        Catch all{spell.radius >= 1 ? centreOf(tileOf(centre.at)) : centre.at, 0, 0};
        for (const Catch& other : catches) {
            if (sim::within(other.at, all.at, spell.radius)) {
                all.count += other.count;
                all.worth += other.worth;
            }
        }
        if (all.count >= casting.crowd && all.worth > most) {
            most = all.worth;
            cast = {id, all.at};
        }
    }
    return cast;
}

} // namespace waymark::lab
