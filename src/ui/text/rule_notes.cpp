#include "ui/text/rule_notes.hpp"

#include "sim/combat/monster_fire.hpp"
#include "ui/text/words.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {
namespace {

template <class Effect, class Kind>
bool anyHas(const std::vector<Kind>& kinds) {
    return std::ranges::any_of(kinds,
                               [](const Kind& kind) { return sim::findEffect<Effect>(kind.effects) != nullptr; });
}

template <class Number>
bool anyWeaponHas(const sim::Rules& rules, Number sim::Weapon::* member) {
    return std::ranges::any_of(rules.monsters,
                               [&](const sim::MonsterKind& kind) { return kind.weapon && *kind.weapon.*member > 0; });
}

std::vector<Fact> firefightNotes(const sim::Level& level) {
    const sim::Rules& rules = level.rules;
    const sim::HitTable& hit = rules.hit;
    const auto mapHas = [&](sim::Terrain terrain) {
        return level.waves.empty() ? hit.pinned > 0 : std::ranges::count(level.map.tiles, terrain) > 0;
    };
    std::vector<Fact> notes;
    const auto add = [&](bool used, Fact note) {
        if (used) {
            notes.push_back(std::move(note));
        }
    };
    add(anyWeaponHas(rules, &sim::Weapon::windUp),
        {"windup", "Wind-ups", "A filling ring is a heavy shot on its way. Kill or pin the monster before it closes."});
    add(hit.pinned > 0,
        {"pin", "Pinning",
         "Every shot rattles a shooter, hit or miss. Under " + percent(hit.pinned) + " composure it cowers, reloads ×" +
             number(hit.pinnedReload) + " and stops channelling. Towers too."});
    add(hit.ranging > 0, {"range", "Ranging in",
                          "Each miss at one target adds " + percent(hit.ranging) + " to a tower's accuracy, up to " +
                              number(sim::mostRangingMisses) + " times."});
    add(hit.scatter > 0, {"meteor", "Missed shells",
                          "One that misses still bursts, " + tiles(hit.scatter) + " from its target. So do theirs."});
    add(mapHas(sim::Terrain::Ruin) || anyHas<sim::Fume>(rules.monsters) || anyHas<sim::Smoke>(rules.spells),
        {"ruin", "Cover",
         "In ruins or smoke, or beside a shield, the chance to be hit is ×" + number(hit.cover) +
             ". It serves both sides."});
    add(mapHas(sim::Terrain::Hill),
        {"hill", "High ground",
         "A tower on a hill has ×" + number(hit.highGround) + " the range, and so better odds at any distance."});
    add(anyHas<sim::Burn>(rules.towers) || anyHas<sim::Burn>(rules.spells),
        {"fire", "Fire",
         "Brush burns for " + number(hit.fireTime) + " s at " + number(hit.fireDamage) +
             " damage a second, spreads, and never gives cover again."});
    add(anyHas<sim::Garrison>(rules.towers),
        {"soldier", "Soldiers",
         "Each holds one walker, and draws fire. The fallen come back. Click one to move their rally point."});
    add(anyWeaponHas(rules, &sim::Weapon::burst) || anyWeaponHas(rules, &sim::Weapon::leaps),
        {"bomb", "Spread out",
         "Bursts strike every tower in their circle, and hexes leap between towers within " + tiles(sim::hexReach) +
             "."});
    add(anyWeaponHas(rules, &sim::Weapon::stun), {"stun", "Stuns",
                                                  "A stunned tower cannot fire. Once free, it is safe from stuns for " +
                                                      number(sim::toSeconds(sim::stunRespite)) + " s."});
    add(anyHas<sim::Unseen>(rules.monsters),
        {"unseen", "The unseen", "Nobody aims at one until it is close, watched or revealed. A burst still hurts it."});
    add(anyHas<sim::Burrow>(rules.monsters),
        {"burrow", "Underground", "No shot or burst reaches a mound. Poison and fire laid before go on hurting."});
    add(anyHas<sim::Barrier>(rules.monsters) || anyHas<sim::Ward>(rules.monsters),
        {"barrier", "Barriers", "The blue bar goes before any health does, and comes back."});
    add(std::ranges::any_of(rules.monsters, &sim::MonsterKind::channels),
        {"drum", "Channelling",
         "Healers, drummers and summoners count as firing. Their circle goes out while they are pinned."});
    add(anyHas<sim::Phase>(rules.monsters),
        {"skull", "Phases", "Some monsters change as they are hurt. A notch in a boss's bar shows when."});
    add(level.hero && !level.hero->skills.empty(),
        {"skill", "Skills", "The hero earns them by dealing damage, and uses them with no orders."});
    return notes;
}

} // namespace

std::vector<Fact> ruleNotesOf(const sim::Level& level) {
    const sim::Rules& rules = level.rules;
    const sim::HitTable& hit = rules.hit;
    std::vector<Fact> notes = firefightNotes(level);
    notes.insert(
        notes.end(),
        {
            {"target", "Threat", "A tower scores all that it sees, and shoots the highest. Its mode sets the weights."},
            {"range", "Distance",
             "At the edge of its range, a tower's hit chance is " + percent(hit.distance) + " lower."},
            {"eye", "Rock and brush",
             "Rock blocks sight of walkers. In brush, their chance to be hit is ×" + number(hit.cover) + "."},
            {"warning", "Under fire",
             "Being shot at takes " + percent(hit.underFire) + " off the chance for a while, and rattles the tower."},
            {"repair", "Damage",
             "A battered tower aims up to " + percent(hit.health) + " worse. At no health it is disabled."},
            {"fast", "Rapid fire",
             "Reload ×" + number(hit.rapidReload) + ", hit chance ×" + number(hit.rapid) +
                 ". Best where accuracy is to spare."},
            {"sell", "Selling",
             "A sale returns " + percent(rules.economy.refund) + " of what you paid. Undo returns it all."},
            {"call", "Calling early",
             "Each second of waiting that you skip pays " + number(rules.economy.call) + " gold."},
        });
    return notes;
}

} // namespace waymark::ui
