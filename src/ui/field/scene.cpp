#include "ui/field/scene.hpp"

#include "sim/combat/towers.hpp"

#include <cmath>
#include <numbers>

namespace waymark::ui {
namespace {

template <class Id>
ActorMemory& claim(std::vector<ActorMemory>& table, Id id) {
    const auto number = static_cast<std::uint32_t>(id);
    ActorMemory& memory = table[number % table.size()];
    if (memory.id != number) {
        memory = {number};
    }
    return memory;
}

void follow(ActorMemory& memory, Vec2 value, sim::Tick tick) {
    if (memory.tick != tick) {
        memory.before = memory.tick == tick - 1 ? memory.now : value;
        memory.tick = tick;
    }
    memory.now = value;
}

} // namespace

KindFigures::KindFigures(const Atlas& atlas, const sim::Level& level) {
    for (const sim::TowerKind& kind : level.rules.towers) {
        towers.emplace_back(atlas, kind);
    }
    for (const sim::MonsterKind& kind : level.rules.monsters) {
        monsters.emplace_back(atlas, kind);
    }
    if (level.hero) {
        hero.emplace(atlas, *level.hero);
    }
    for (const sim::Spell& spell : level.rules.spells) {
        spells.emplace_back(atlas, spell);
    }
}

const BurstLook& KindFigures::burstOf(const sim::Event& event) const {
    if (event.type == sim::EventType::SpellLanded) {
        return *(*this)[event.spell].burst;
    }
    return *(event.tower != sim::TowerId::None ? (*this)[event.towerKind].shot : hero->shot).burst;
}

const ActorMemory& ActorMemories::find(const std::vector<ActorMemory>& table, std::uint32_t id) {
    static constexpr ActorMemory blank;
    const ActorMemory& memory = table[id % table.size()];
    return memory.id == id ? memory : blank;
}

void ActorMemories::observe(const sim::State& state, const sim::Events& events) {
    for (const sim::Tower& tower : state.towers) {
        follow(claim(towers_, tower.id), tower.aim, state.tick);
    }
    if (heroOf(state)) {
        follow(hero_, heroOf(state)->position, state.tick);
    }
    for (const sim::Event& event : events) {
        const double time = sim::toSeconds(event.tick - 1);
        switch (event.type) {
        case sim::EventType::Shot: claim(towers_, event.tower).firedAt = time; break;
        case sim::EventType::HeroShot: hero_.firedAt = time; break;
        case sim::EventType::Damage: claim(monsters_, event.monster).hurtAt = time; break;
        case sim::EventType::HeroBack: hero_.before = hero_.now; break;
        case sim::EventType::Attack:
        case sim::EventType::HeroAttack:
            claim(monsters_, event.monster).firedAt = time;
            if (event.hit) {
                (event.type == sim::EventType::Attack ? claim(towers_, event.tower) : hero_).hurtAt =
                    time + monsterShotSeconds;
            }
            break;
        default: break;
        }
    }
}

void ActorMemories::raise(sim::TowerId tower, double seconds) {
    claim(towers_, tower).raisedAt = seconds;
}

Vec2 Scene::placeOf(sim::Slot slot) const {
    const Vec2 place = sim::positionBefore(state, slot, lag);
    return view.overlay ? place : place + figures[state.monsters.kind[slot]].stray(state.monsters.id[slot]);
}

Vec2 Scene::heroPlace() const {
    const Vec2 place = heroOf(state)->standing() ? memories.hero().smoothed(heroOf(state)->position, state.tick, lag)
                                                 : centreOf(state.level->hero->at);
    return clearOfTowers(state, place);
}

Vec2 clearOfTowers(const sim::State& state, Vec2 place) {
    const sim::Tower* tower = sim::towerAt(state, tileOf(place));
    if (tower == nullptr) {
        return place;
    }
    const Vec2 offset = place - centreOf(tower->at);
    return place + Vec2{0.52, 0.44} * (1 - 2 * std::max(std::abs(offset.x), std::abs(offset.y)));
}

float Scene::pulse(double rate) const {
    return view.reducedMotion ? 0 : static_cast<float>(std::sin(2 * std::numbers::pi * rate * view.seconds));
}

} // namespace waymark::ui
