#include "sim/terms/terms.hpp"

#include "sim/model/fields.hpp"
#include "sim/terms/endless.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

void takeAway(Level& level, const Challenge& challenge) {
    const auto banned = [&](TowerKindId kind) { return std::ranges::count(challenge.ban, kind) > 0; };
    std::erase_if(level.allow, banned);
    for (TowerKind& kind : level.rules.towers) {
        std::erase_if(kind.upgrades, banned);
    }
    if (!challenge.spells) {
        level.rules.spells.clear();
    }
    level.lives = challenge.lives > 0 ? challenge.lives : level.lives;
    level.plots = challenge.plots;
    if (challenge.purse > 0) {
        level.gold = challenge.purse;
        level.rules.economy.call = 0;
        for (MonsterKind& kind : level.rules.monsters) {
            kind.bounty = 0;
        }
        for (Wave& wave : level.waves) {
            wave.gold = 0;
        }
    }
}

void improve(TowerKind& kind, const Perk& perk) {
    for (const Effect& effect : perk.effects) {
        if (std::ranges::count(kind.effects, effect.index(), &Effect::index) == 0) {
            kind.effects.push_back(effect);
        }
    }
    kind.hurts = kind.hurts == Hurts::Nothing ? kind.hurts : perk.hurts.value_or(kind.hurts);
    // However many there are, the result is one that a level could have written.
    kind.multishot = std::min(kind.multishot + perk.multishot, std::max(kind.multishot, 8));
    kind.damage = std::min(kind.damage * perk.damage, ranges::amount.most);
    kind.reload = std::min(kind.reload * perk.reload, ranges::seconds.most);
    kind.range = std::clamp(kind.range * perk.range, ranges::reach.least, ranges::reach.most);
    kind.turn = std::clamp(kind.turn * perk.turn, std::min(kind.turn, 1.0), std::max(kind.turn, 3600.0));
}

void offer(Level& level, TowerKindId id) {
    const TowerKind& kind = level.rules[id];
    level.maxTier = std::max(level.maxTier, kind.tier);
    if (kind.tier == 1 && kind.cost && (!kind.wall || level.routing == Routing::Open) &&
        std::ranges::count(level.allow, id) == 0) {
        level.allow.push_back(id);
    }
}

void unlock(Level& level, const Setup& setup) {
    for (const std::string& name : setup.unlocked) {
        if (const auto id = findNamed<TowerKindId>(level.rules.towers, name)) {
            offer(level, *id);
        }
    }
    for (const BroughtSpell& brought : setup.spells) {
        if (!findNamed<SpellId>(level.rules.spells, brought.name)) {
            Spell& spell = level.rules.spells.emplace_back(brought);
            spell.title = spell.title.empty() ? spell.name : spell.title;
            spell.sprite = spell.sprite.empty() ? spell.name : spell.sprite;
        }
    }
}

} // namespace

const Challenge* challengeOf(const Level& level, std::string_view name) {
    const auto found = std::ranges::find(level.challenges, name, &Challenge::name);
    return found != level.challenges.end() ? &*found : nullptr;
}

std::shared_ptr<const Level> levelFor(std::shared_ptr<const Level> level, const Setup& setup) {
    // A classic game with nothing unlocked has its last waves come round again, as it always had.
    const bool mixes = setup.endless && (!setup.unlocked.empty() || level->ruleset != "classic");
    if (level->settled || (setup.challenge.empty() && setup.perks.empty() && !mixes && !setup.sandbox)) {
        return level;
    }
    const auto played = std::make_shared<Level>(*level);
    played->settled = true;
    for (const Perk& perk : setup.perks) {
        for (TowerKind& kind : played->rules.towers) {
            if (played->rules[kind.family].name == perk.tower) {
                improve(kind, perk);
            }
        }
    }
    if (mixes) {
        unlock(*played, setup);
        addEndlessWaves(*played, setup.unlocked);
    }
    if (setup.sandbox) {
        played->gold = sandboxGold;
        for (std::size_t index = 0; index < played->rules.towers.size(); ++index) {
            offer(*played, idAt<TowerKindId>(index));
        }
    }
    if (const Challenge* challenge = challengeOf(*level, setup.challenge)) {
        takeAway(*played, *challenge);
    }
    return played;
}

} // namespace waymark::sim
