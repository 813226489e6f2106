#include "sim/combat/damage.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/routes/steering.hpp"
#include "sim/units/hero.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// A homing shot that has not caught its target by then lands anyway: a rolled hit is a promise.
constexpr Tick longestChase = Tick{5} * ticksPerSecond;

bool hasTrait(const MonsterKind& kind, Trait trait) {
    switch (trait) {
    case Trait::Ground: return !kind.flying;
    case Trait::Air: return kind.flying;
    case Trait::Armed: return kind.weapon.has_value();
    case Trait::Armoured: break;
    }
    return kind.armour > 0;
}

double damageNow(const State& state, const Attack& attack, Slot slot) {
    return damageTo(attack, kindOf(state, slot)) * (1 + ailmentOf(state, state.monsters.id[slot], Ailment::Expose));
}

Tally* tallyOf(State& state, TowerId id) {
    Tower* tower = findTower(state, id);
    return tower != nullptr ? &tower->tally : nullptr;
}

/// Returns the health taken. Only the blow that takes the last of it counts as the kill.
double wound(State& state, Slot slot, double damage, Tally* tally) {
    double& health = state.monsters.health[slot];
    const double taken = std::min(health, damage);
    health -= taken;
    const bool kills = taken > 0 && health == 0;
    if (kills) {
        state.index.dying.push_back(slot);
    }
    if (tally != nullptr) {
        tally->damage += taken;
        tally->kills += kills ? 1 : 0;
    }
    return taken;
}

/// One shot as it lands, on its target and on whatever its effects reach.
class Landing {
public:
    Landing(State& state, const Shot& shot, Events& events)
        : state_(state), shot_(shot), events_(events), attack_(attackOf(state, shot)),
          tally_(shot.source == Source::Hero ? &heroOf(state)->tally : tallyOf(state, shot.tower)) {}

    void land() {
        Slot target = slotOf(state_, shot_.target);
        state_.index.struck.clear();
        if (target != noSlot) {
            strike(target, 1);
        }
        if (shot_.source == Source::Spell) {
            burst({state_.rules()[shot_.spell].radius, 1}, EventType::SpellLanded, target);
            target = state_.index.struck.empty() ? noSlot : state_.index.struck.front();
        } else if (const auto* splash = findEffect<Splash>(attack_.effects)) {
            burst(*splash, EventType::Blast, target);
        }
        if (const auto* chain = findEffect<Chain>(attack_.effects); chain != nullptr && target != noSlot) {
            leap(*chain, target);
        }
    }

private:
    void report(Event event, Vec2 from) {
        event.tower = shot_.tower;
        event.towerKind = shot_.kind;
        event.spell = shot_.spell;
        event.from = from;
        events_.push_back(event);
    }

    void strike(Slot slot, double share) {
        state_.index.struck.push_back(slot);
        if (const double taken = wound(state_, slot, damageNow(state_, attack_, slot) * share, tally_); taken > 0) {
            report(eventAbout(state_, EventType::Damage, slot, taken), shot_.position);
        }
        for (const Effect& effect : attack_.effects) {
            if (const auto* slow = std::get_if<Slow>(&effect)) {
                afflict(state_, slot, Ailment::Slow, slow->amount, slow->duration, shot_.tower);
            } else if (const auto* poison = std::get_if<Poison>(&effect)) {
                afflict(state_, slot, Ailment::Poison, poison->damage, poison->duration, shot_.tower);
            } else if (const auto* expose = std::get_if<Expose>(&effect)) {
                afflict(state_, slot, Ailment::Expose, expose->amount, expose->duration, shot_.tower);
            }
        }
    }

    void burst(const Splash& splash, EventType type, Slot spared) {
        report({.tick = state_.tick, .type = type, .at = shot_.goal, .value = splash.radius}, shot_.position);
        for (const Slot slot : monstersNear(state_, shot_.goal, splash.radius, attack_.hurts)) {
            if (slot != spared) {
                const double away = distance(shot_.goal, poseOf(state_, slot).position);
                strike(slot, 1 - (1 - splash.edge) * (away > 0 ? std::min(away / splash.radius, 1.0) : 0));
            }
        }
    }

    void leap(const Chain& chain, Slot last) {
        const std::vector<Slot>& struck = state_.index.struck;
        double share = 1;
        for (int jump = 0; jump < chain.jumps; ++jump) {
            const Vec2 from = poseOf(state_, last).position;
            last = noSlot;
            double nearest = 0;
            for (const Slot slot : monstersNear(state_, from, chain.radius, attack_.hurts)) {
                const double away = distance(from, poseOf(state_, slot).position);
                if ((last == noSlot || away < nearest) && state_.monsters.health[slot] > 0 &&
                    std::find(struck.begin(), struck.end(), slot) == struck.end()) {
                    last = slot;
                    nearest = away;
                }
            }
            if (last == noSlot) {
                return;
            }
            share *= chain.keep;
            report(eventAbout(state_, EventType::Leap, last), from);
            strike(last, share);
        }
    }

    State& state_;
    const Shot& shot_;
    Events& events_;
    const Attack& attack_;
    Tally* tally_;
};

void poisonMonsters(State& state) {
    const std::vector<Affliction>& all = state.afflictions;
    for (std::size_t place = 0; place < all.size(); ++place) {
        const Affliction& poison = all[place];
        const bool outdone = place + 1 < all.size() && all[place + 1].monster == poison.monster &&
                             all[place + 1].ailment == Ailment::Poison;
        if (poison.ailment == Ailment::Poison && !outdone) {
            wound(state, slotOf(state, poison.monster), poison.amount / ticksPerSecond, tallyOf(state, poison.tower));
        }
    }
}

void healMonsters(State& state, Events& events) {
    Monsters& monsters = state.monsters;
    auto& heals = state.index.heals;
    heals.clear();
    for (const Slot healer : state.index.loose) {
        const auto* heal = findEffect<Heal>(kindOf(state, healer).effects);
        if (heal == nullptr || monsters.health[healer] == 0) {
            continue;
        }
        for (const Slot slot : monstersNear(state, poseOf(state, healer).position, heal->radius, Hurts::Both)) {
            if (slot != healer && monsters.health[slot] > 0 && monsters.health[slot] < monsters.fullHealth[slot]) {
                heals.emplace_back(slot, heal->amount);
            }
        }
    }
    // Heals do not stack: each monster's strongest sorts last, and only that one is given.
    std::sort(heals.begin(), heals.end());
    for (std::size_t place = 0; place < heals.size(); ++place) {
        const auto [slot, amount] = heals[place];
        if (place + 1 == heals.size() || heals[place + 1].first != slot) {
            const double healed = std::min(monsters.health[slot] + amount, monsters.fullHealth[slot]);
            events.push_back(eventAbout(state, EventType::Heal, slot, healed - monsters.health[slot]));
            monsters.health[slot] = healed;
        }
    }
}

} // namespace

double damageTo(const Attack& attack, const MonsterKind& kind) {
    if (!canHurt(attack.hurts, kind.flying)) {
        return 0;
    }
    double damage = attack.damage;
    double armour = kind.armour;
    for (const Effect& effect : attack.effects) {
        if (const auto* bonus = std::get_if<Bonus>(&effect); bonus != nullptr && hasTrait(kind, bonus->against)) {
            damage *= bonus->factor;
        } else if (const auto* pierce = std::get_if<Pierce>(&effect)) {
            armour *= 1 - pierce->amount;
        }
    }
    return damage * (1 - armour);
}

const Attack& attackOf(const State& state, const Shot& shot) {
    switch (shot.source) {
    case Source::Hero: return *state.level->hero;
    case Source::Spell: return state.rules()[shot.spell];
    case Source::Tower: break;
    }
    return state.rules()[shot.kind];
}

double damageInFlight(const State& state, Slot slot) {
    double damage = 0;
    for (const Shot& shot : state.inFlight) {
        damage += shot.target == state.monsters.id[slot] ? damageNow(state, attackOf(state, shot), slot) : 0;
    }
    return damage;
}

void launch(State& state, const Tower& tower, MonsterId target, Vec2 goal) {
    const TowerKind& kind = state.rules()[tower.kind];
    const Vec2 from = centreOf(tower.at);
    Tick flight = 0;
    if (kind.homing) {
        flight = longestChase;
    } else if (kind.shotSpeed > 0) {
        flight = toTicks(distance(from, goal) / kind.shotSpeed);
    }
    state.inFlight.push_back({.tower = tower.id,
                              .kind = tower.kind,
                              .target = target,
                              .position = from,
                              .goal = goal,
                              .firedAt = state.tick,
                              .landsAt = state.tick + flight});
}

void trackShots(State& state) {
    Index& index = state.index;
    for (const Slot slot : index.aimedAt) {
        index.incoming[slot] = 0;
    }
    index.aimedAt.clear();
    for (Shot& shot : state.inFlight) {
        if (const Slot slot = slotOf(state, shot.target); slot != noSlot) {
            shot.goal = poseOf(state, slot).position;
            index.incoming[slot] += damageNow(state, attackOf(state, shot), slot);
            index.aimedAt.push_back(slot);
        }
        if (shot.source == Source::Tower) {
            const std::optional<Steering>& homing = state.rules()[shot.kind].homing;
            if (homing && steer(shot.position, shot.velocity, shot.goal, *homing)) {
                shot.landsAt = state.tick;
            }
        }
    }
}

void landDamage(State& state, Events& events) {
    poisonMonsters(state);
    const auto due = [&](const Shot& shot) { return shot.landsAt <= state.tick; };
    for (const Shot& shot : state.inFlight) {
        if (due(shot)) {
            Landing(state, shot, events).land();
        }
    }
    std::erase_if(state.inFlight, due);
    for (const Blow& blow : state.index.blows) {
        if (Tower* tower = findTower(state, blow.tower)) {
            setHealth(state, *tower, tower->health - blow.damage, events);
        } else {
            hurtHero(state, blow.damage, events);
        }
    }
    state.index.blows.clear();
    if (state.tick % ticksPerSecond == 0) {
        healMonsters(state, events);
    }
}

} // namespace waymark::sim
