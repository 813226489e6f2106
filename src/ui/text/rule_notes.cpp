#include "ui/text/rule_notes.hpp"

#include "sim/combat/monster_fire.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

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
        {"windup", tr("Wind-ups"),
         tr("A filling ring is a heavy shot on its way. Kill or pin the monster before it closes.")});
    add(hit.pinned > 0, {"pin", tr("Pinning"),
                         tr("Every shot rattles a shooter, hit or miss. Under {0} composure it cowers, reloads ×{1} "
                            "and stops channelling. Towers too.",
                            percent(hit.pinned), number(hit.pinnedReload))});
    add(hit.ranging > 0, {"range", tr("Ranging in"),
                          trn("Each miss at one target adds {1} to a tower's accuracy, up to {0} time.",
                              "Each miss at one target adds {1} to a tower's accuracy, up to {0} times.",
                              sim::mostRangingMisses, percent(hit.ranging))});
    add(hit.scatter > 0, {"meteor", tr("Missed shells"),
                          tr("One that misses still bursts, {} from its target. So do theirs.", tiles(hit.scatter))});
    add(mapHas(sim::Terrain::Ruin) || anyHas<sim::Fume>(rules.monsters) || anyHas<sim::Smoke>(rules.spells),
        {"ruin", tr("Cover"),
         tr("In ruins or smoke, or beside a shield, the chance to be hit is ×{}. It serves both sides.",
            number(hit.cover))});
    add(mapHas(sim::Terrain::Hill),
        {"hill", tr("High ground"),
         tr("A tower on a hill has ×{} the range, and so better odds at any distance.", number(hit.highGround))});
    add(anyHas<sim::Burn>(rules.towers) || anyHas<sim::Burn>(rules.spells),
        {"fire", tr("Fire"),
         tr("Brush burns for {0} s at {1} damage a second, spreads, and never gives cover again.", number(hit.fireTime),
            number(hit.fireDamage))});
    add(anyHas<sim::Garrison>(rules.towers),
        {"soldier", tr("Soldiers"),
         tr("Each holds one walker, and draws fire. The fallen come back. Click one to move their rally point.")});
    add(anyWeaponHas(rules, &sim::Weapon::burst) || anyWeaponHas(rules, &sim::Weapon::leaps),
        {"bomb", tr("Spread out"),
         tr("Bursts strike every tower in their circle, and hexes leap between towers within {}.",
            tiles(sim::hexReach))});
    add(anyWeaponHas(rules, &sim::Weapon::stun),
        {"stun", trc("noun", "Stuns"),
         tr("A stunned tower cannot fire. Once free, it is safe from stuns for {} s.",
            number(sim::toSeconds(sim::stunRespite)))});
    add(anyHas<sim::Unseen>(rules.monsters),
        {"unseen", tr("The unseen"),
         tr("Nobody aims at one until it is close, watched or revealed. A burst still hurts it.")});
    add(anyHas<sim::Burrow>(rules.monsters),
        {"burrow", tr("Underground"),
         tr("No shot or burst reaches a mound. Poison and fire laid before go on hurting.")});
    add(anyHas<sim::Barrier>(rules.monsters) || anyHas<sim::Ward>(rules.monsters),
        {"barrier", tr("Barriers"), tr("The blue bar goes before any health does, and comes back.")});
    add(std::ranges::any_of(rules.monsters, &sim::MonsterKind::channels),
        {"drum", tr("Channelling"),
         tr("Healers, drummers and summoners count as firing. Their circle goes out while they are pinned.")});
    add(anyHas<sim::Phase>(rules.monsters),
        {"skull", tr("Phases"), tr("Some monsters change as they are hurt. A notch in a boss's bar shows when.")});
    add(level.hero && !level.hero->skills.empty(),
        {"skill", tr("Skills"), tr("The hero earns them by dealing damage, and uses them with no orders.")});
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
            {"target", tr("Threat"),
             tr("A tower scores all that it sees, and shoots the highest. Its mode sets the weights.")},
            {"range", tr("Distance"),
             tr("At the edge of its range, a tower's hit chance is {} lower.", percent(hit.distance))},
            {"eye", tr("Rock and brush"),
             tr("Rock blocks sight of walkers. In brush, their chance to be hit is ×{}.", number(hit.cover))},
            {"warning", tr("Under fire"),
             tr("Being shot at takes {} off the chance for a while, and rattles the tower.", percent(hit.underFire))},
            {"repair", tr("Damage"),
             tr("A battered tower aims up to {} worse. At no health it is disabled.", percent(hit.health))},
            {"fast", tr("Rapid fire"),
             hit.rapidSpray > 0 ? tr("Reload ×{0}, hit chance ×{1}. One tower can pin a whole squad of shooters.",
                                     number(hit.rapidReload), number(hit.rapid))
                                : tr("Reload ×{0}, hit chance ×{1}. Best where accuracy is to spare.",
                                     number(hit.rapidReload), number(hit.rapid))},
            {"sell", tr("Selling"),
             tr("A sale returns {} of what you paid. Undo returns it all.", percent(rules.economy.refund))},
            {"call", tr("Calling early"),
             tr("Each second of waiting that you skip pays {} gold.", number(rules.economy.call))},
        });
    return notes;
}

} // namespace waymark::ui
