#include "ui/field/scene.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/towers.hpp"
#include "sim/field/footing.hpp"
#include "sim/units/units.hpp"
#include "ui/field/noise.hpp"
#include "ui/field/terrain/bends.hpp"
#include "ui/field/terrain/terrain_shapes.hpp"

#include <algorithm>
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
        Figure& figure = monsters.emplace_back(atlas, kind);
        if (level.routing == sim::Routing::Open && !kind.flying) {
            figure.spread *= 0.6; // Walls stand close on both hands.
        }
    }
    if (level.hero) {
        hero.emplace(atlas, *level.hero);
    }
    for (const sim::UnitKind& kind : level.rules.units) {
        units.emplace_back(atlas, kind);
    }
    for (const sim::Spell& spell : level.rules.spells) {
        spells.emplace_back(atlas, spell);
    }
}

const Figure& KindFigures::unitOf(const sim::Rules& rules, const sim::Event& event) const {
    return event.tower == sim::TowerId::None
               ? *hero
               : units[sim::indexOf(sim::findEffect<sim::Garrison>(rules[event.towerKind].effects)->unit)];
}

const ShotFigure& KindFigures::shotOf(const sim::Rules& rules, const sim::Event& event) const {
    const bool byUnit = event.tower == sim::TowerId::None ||
                        (rules[event.towerKind].hurts == sim::Hurts::Nothing &&
                         sim::findEffect<sim::Garrison>(rules[event.towerKind].effects) != nullptr);
    return byUnit ? unitOf(rules, event).shot : (*this)[event.towerKind].shot;
}

const BurstLook& KindFigures::burstOf(const sim::Rules& rules, const sim::Event& event) const {
    switch (event.type) {
    case sim::EventType::SpellLanded: return *(*this)[event.spell].burst;
    case sim::EventType::Explosion: return *(*this)[event.monsterKind].shot.burst;
    default: return *shotOf(rules, event).burst;
    }
}

const ActorMemory& ActorMemories::find(const std::vector<ActorMemory>& table, std::uint32_t id) {
    static constexpr ActorMemory blank;
    const ActorMemory& memory = table[id % table.size()];
    return memory.id == id ? memory : blank;
}

void ActorMemories::observe(const sim::State& state, const sim::Events& events) {
    for (const sim::Tower& tower : state.towers) {
        follow(claim(towers_, tower.id), sim::aimOf(state, tower), state.tick);
    }
    for (const sim::Unit& unit : state.units) {
        follow(claim(units_, numberOf(unit.home, unit.rank)), unit.position, state.tick);
    }
    std::erase_if(clouds_, [&](const auto& cloud) { return cloud.second < sim::toSeconds(state.tick) - 1; });
    for (const sim::Event& event : events) {
        const double time = sim::toSeconds(event.tick - 1);
        const auto unit = [&]() -> ActorMemory& { return claim(units_, numberOf(event.tower, event.rank)); };
        switch (event.type) {
        case sim::EventType::Shot: claim(towers_, event.tower).firedAt = time; break;
        case sim::EventType::UnitShot: unit().firedAt = time; break;
        case sim::EventType::Damage: claim(monsters_, event.monster).hurtAt = time; break;
        case sim::EventType::UnitBack: unit().before = unit().now; break;
        case sim::EventType::WindUp: claim(monsters_, event.monster).strikesAt = time + event.value; break;
        case sim::EventType::Broken: claim(monsters_, event.monster).strikesAt = never; break;
        case sim::EventType::Hex: claim(towers_, event.tower).hurtAt = time + monsterShotSeconds; break;
        case sim::EventType::Smoke: clouds_.emplace_back(event.at, time); break;
        case sim::EventType::Summon: claim(monsters_, event.monster).firedAt = time; break;
        case sim::EventType::Spawn:
        case sim::EventType::Phase:
            if (state.rules()[event.monsterKind].boss) {
                claim(monsters_, event.monster).roaredAt = time;
            }
            break;
        case sim::EventType::Breached:
        case sim::EventType::Attack:
        case sim::EventType::UnitAttack:
            claim(monsters_, event.monster).firedAt = time;
            claim(monsters_, event.monster).firedLeft = event.at.x < event.from.x;
            if (event.hit) {
                (event.type == sim::EventType::Attack ? claim(towers_, event.tower) : unit()).hurtAt =
                    time + monsterShotSeconds;
            }
            break;
        default: break;
        }
    }
}

double ActorMemories::laidAt(const sim::Cloud& cloud) const {
    const auto found = std::ranges::find(clouds_, cloud.at, &std::pair<Vec2, double>::first);
    return found != clouds_.end() ? found->second : never;
}

void ActorMemories::raise(sim::TowerId tower, double seconds) {
    claim(towers_, tower).raisedAt = seconds;
}

void ActorMemories::see(sim::MonsterId id, bool facesLeft, Vec2 cut) {
    ActorMemory& memory = claim(monsters_, id);
    memory.facesLeft = facesLeft;
    memory.cut = cut;
}

float Scene::veilAt(Point pixel) const {
    return std::ranges::any_of(bosses, [&](Rect body) { return body.contains(pixel); }) ? 0.3F : 1;
}

float Scene::statureAt(Point feet, const Figure& figure) const {
    constexpr float giant = 1.7F;
    const float room = (feet.y - camera.mapArea().y) / unit() + 0.1F;
    return figure.top() > giant ? std::min(std::max(room, giant) / figure.top(), 1.0F) : 1;
}

Point Scene::muzzleOf(sim::TowerKindId kind, Vec2 place, Vec2 aim) const {
    const Point muzzle = figures[kind].muzzle(aim);
    const Point fit = fitOf(state, figures[kind], tileOf(place));
    return Point{muzzle.x * fit.x, muzzle.y * fit.y} * unit();
}

Vec2 cutOf(const sim::State& state, sim::Slot slot, double lag) {
    if (sim::kindOf(state, slot).movement == sim::Movement::Steer || sim::isOnField(state, slot)) {
        return {};
    }
    const double distance = sim::distanceOf(state, slot) - lag * sim::covered(1, state.monsters.pace[slot]);
    return cornerCut(sim::pathOf(state, slot), std::max(distance, state.monsters.base[slot]));
}

Point fitOf(const sim::State& state, const TowerFigure& figure, Tile tile) {
    constexpr float headroom = 0.86F;
    const Tile back{tile.x, tile.y - 1};
    const sim::Tower* behind = sim::towerAt(state, back);
    if (behind == nullptr || state.rules()[behind->kind].wall) {
        return {1, 1};
    }
    const sim::Map& map = state.level->map;
    const float room = headroom + riseAt(map, centreOf(back)) - riseAt(map, centreOf(tile));
    const float height = std::clamp(room / std::max(-figure.bounds.y, 0.1F), 0.68F, 1.0F);
    return {(1 + height) / 2, height};
}

Vec2 Scene::placeOf(sim::Slot slot) const {
    const Vec2 place = sim::positionBefore(state, slot, lag);
    return view.overlay
               ? place
               : place + cutOf(state, slot, lag) + figures[state.monsters.kind[slot]].stray(state.monsters.id[slot]);
}

Vec2 Scene::placeOf(const sim::Unit& unit) const {
    return clearOfTowers(state, unit.standing() ? memories[unit].smoothed(unit.position, state.tick, lag)
                                                : centreOf(sim::homeOf(state, unit)));
}

float Scene::windUpOf(sim::Slot slot) const {
    const double left = sim::toSeconds(state.monsters.status[slot].strikesAt) - now;
    return static_cast<float>(std::clamp(1 - left / sim::kindOf(state, slot).weapon->windUp, 0.0, 1.0));
}

float riseAt(const sim::Map& map, Vec2 point) {
    const Tile tile = tileOf(point);
    if (map.at(tile) != sim::Terrain::Hill) {
        return 0;
    }
    // It falls away toward each side that has no hill beyond it, so that a walker climbs rather than jumps.
    const Vec2 offset = point - centreOf(tile);
    const auto share = [&](double across, Tile beyond) {
        return map.at(beyond) == sim::Terrain::Hill ? 1 : ramp(static_cast<float>(std::abs(across)), 0.5F, 0.2F);
    };
    return hillHeight * std::min(share(offset.x, {tile.x + (offset.x < 0 ? -1 : 1), tile.y}),
                                 share(offset.y, {tile.x, tile.y + (offset.y < 0 ? -1 : 1)}));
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
