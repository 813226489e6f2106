#include "ui/looks/conditions.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/cover.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace waymark::ui {
namespace {

using sim::Ailment;

/// Shelter is told of as cover.
constexpr std::array<std::pair<Ailment, Condition>, 7> ailmentConditions{{
    {Ailment::Slow, {"freeze", phrase("Slowed"), phrase("speed −{%}"), 0, true}},
    {Ailment::Poison, {"skull", phrase("Poisoned"), phrase("{}/s"), 0, true, rgb(0x9cf070)}},
    {Ailment::Burn, {"fire", phrase("Burning"), phrase("{}/s")}},
    {Ailment::Expose, {"target", phrase("Exposed"), phrase("takes +{%}"), 0, true}},
    {Ailment::Reveal, {"flare", phrase("Revealed"), phrase("seen, with no cover"), 0, true}},
    {Ailment::Hasten, {"drum", phrase("Hastened"), phrase("speed +{%}"), 0, true}},
    {Ailment::Embolden, {"wave", phrase("Steadied"), phrase("{%} calm"), 0, true}},
}};

void note(Conditions& conditions, bool holds, const Condition& condition) {
    if (holds) {
        conditions.push_back(condition);
    }
}

double wholeSecondsUntil(const sim::State& state, sim::Tick tick) {
    return std::max(std::ceil(sim::toSeconds(tick - state.tick)), 0.0);
}

Condition inCover(const sim::State& state) {
    return {"ruin", phrase("In cover"), phrase("shots at it ×{}"), state.rules().hit.cover, true};
}

void noteNerve(const sim::State& state, const sim::Nerve& nerve, bool pinned, bool ours, Conditions& conditions) {
    const sim::HitTable& table = state.rules().hit;
    const double composure = sim::composureOf(nerve, table, state.tick);
    note(conditions, pinned,
         ours ? Condition{"pin", phrase("Pinned"), phrase("reload ×{}"), table.pinnedReload, true}
              : Condition{"pin", phrase("Pinned"), phrase("silenced, speed ×{}"), table.pinnedPace, true});
    note(conditions, sim::isUnderFire(nerve, state.tick),
         {"warning", phrase("Under fire"), phrase("chance −{%}"), table.underFire, ours && !pinned});
    note(conditions, composure < 1, {"eye", phrase("Rattled"), phrase("composure {%}"), composure});
}

} // namespace

void listConditions(const sim::State& state, sim::Slot monster, bool held, Conditions& conditions) {
    const sim::MonsterKind& kind = sim::kindOf(state, monster);
    const sim::MonsterStatus& status = state.monsters.status[monster];
    const sim::Whereabouts whereabouts = sim::whereaboutsOf(state, monster);
    note(conditions, status.strikesAt > 0,
         {"windup", phrase("Winding up"), phrase("fires in {} s"),
          std::ceil(10 * sim::toSeconds(status.strikesAt - state.tick)) / 10});
    note(conditions, kind.movement == sim::Movement::Steer && sim::lureOf(state, monster),
         {"bomb", phrase("Running at a tower")});
    note(conditions, has(whereabouts, sim::Whereabouts::Buried),
         {"burrow", phrase("Underground"), phrase("out of reach")});
    note(conditions, has(whereabouts, sim::Whereabouts::Unseen),
         {"unseen", phrase("Unseen"), phrase("only bursts hurt it"), 0, true});
    if (kind.weapon || kind.channels) {
        noteNerve(state, state.monsters.nerve[monster], sim::isPinned(state, monster), false, conditions);
    }
    note(conditions, status.barrier > 0,
         {"barrier", phrase("Barrier"), phrase("takes {} more"), std::ceil(status.barrier)});
    for (std::size_t index = 0; !state.afflictions.empty() && index < ailmentConditions.size(); ++index) {
        auto [ailment, condition] = ailmentConditions.at(index);
        condition.amount = sim::ailmentOf(state, state.monsters.id[monster], ailment);
        note(conditions, condition.amount > 0, condition);
    }
    note(conditions, held, {"sword", phrase("Held"), "", 0, true});
    note(conditions, sim::hasCover(state, monster), inCover(state));
    note(conditions, status.unpaid, {"summon", phrase("Summoned"), phrase("pays nothing")});
}

void listConditions(const sim::State& state, const sim::Tower& tower, Conditions& conditions) {
    const sim::HitTable& table = state.rules().hit;
    const sim::Support& support = sim::cacheOf(state, tower).support;
    if (!tower.working()) {
        conditions.push_back(
            {"warning", phrase("Disabled"), phrase("for {} s"), wholeSecondsUntil(state, tower.recoversAt)});
        return;
    }
    note(conditions, sim::isStunned(state, tower),
         {"stun", phrase("Stunned"), phrase("for {} s"), wholeSecondsUntil(state, tower.stunnedUntil)});
    noteNerve(state, tower.nerve, sim::isPinned(tower.nerve, table, state.tick), true, conditions);
    note(conditions, sim::hasCover(state, tower), inCover(state));
    note(conditions, state.level->map.at(tower.at) == sim::Terrain::Hill,
         {"hill", phrase("High ground"), phrase("range ×{}"), table.highGround});
    note(conditions, tower.misses > 0,
         {"range", phrase("Ranging in"), phrase("accuracy +{%}"), table.ranging * tower.misses});
    note(conditions, support.accuracy > 0, {"eye", phrase("Steadied"), phrase("accuracy +{%}"), support.accuracy});
    note(conditions, support.calm > 0, {"eye", phrase("Calmed"), phrase("rattles {%} less"), support.calm});
    note(conditions, support.haste > 0, {"fast", phrase("Hastened"), "{%}", support.haste});
    note(conditions, support.mend > 0, {"repair", phrase("Mended"), phrase("{}/s"), support.mend});
    note(conditions, support.shield > 0, {"shield", phrase("Shielded"), phrase("takes {%} less"), support.shield});
}

void listConditions(const sim::State& state, const sim::Unit& unit, Conditions& conditions) {
    if (!unit.standing()) {
        const bool waits = unit.home != sim::TowerId::None && !sim::findTower(state, unit.home)->working();
        conditions.push_back({"skull", phrase("Fallen"),
                              waits ? phrase("until his tower works") : phrase("back in {} s"),
                              wholeSecondsUntil(state, unit.returnsAt)});
        return;
    }
    noteNerve(state, unit.nerve, sim::isPinned(unit.nerve, state.rules().hit, state.tick), true, conditions);
    note(conditions, unit.holding != sim::MonsterId::None, {"sword", phrase("Holding a monster")});
    note(conditions, sim::hasCover(state, unit.position, false), inCover(state));
}

double suppressionOf(const sim::State& state, const sim::Nerve& nerve) {
    const sim::HitTable& table = state.rules().hit;
    const double lost = 1 - sim::composureOf(nerve, table, state.tick);
    return table.pinned > sim::leastComposure && lost > 0 ? lost / std::max(1 - table.pinned, lost) : 0;
}

} // namespace waymark::ui
