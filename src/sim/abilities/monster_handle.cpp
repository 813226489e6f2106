#include "sim/abilities/ability.hpp"
#include "sim/combat/cover.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/field/roaming.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {

Pose MonsterView::pose() const {
    return poseOf(state_, slot_);
}

double MonsterView::health() const {
    return state_.monsters.health[slot_];
}

double MonsterView::fullHealth() const {
    return state_.monsters.fullHealth[slot_];
}

double MonsterView::healthScale() const {
    return fullHealth() / kindOf(state_, slot_).health;
}

double MonsterView::barrier() const {
    return state_.monsters.status[slot_].barrier;
}

bool MonsterView::suffers(Ailment ailment) const {
    return ailmentOf(state_, state_.monsters.id[slot_], ailment) > 0;
}

Tick MonsterView::age() const {
    return std::max<Tick>(state_.tick - state_.monsters.status[slot_].bornAt, 0);
}

std::optional<Vec2> MonsterView::nearestTower(double radius) const {
    // The pose of one that steers is worked out from this, so it is not read here.
    const Vec2 from =
        kindOf(state_, slot_).movement == Movement::Steer ? state_.monsters.position[slot_] : pose().position;
    // On an open field one that steers is stopped short of a tower's tile, and must count as touching it.
    const double reach = isOnField(state_, slot_) ? std::max(radius, solidReach + 0.02) : radius;
    const Tower* nearest = nearestWorkingTower(
        state_, from, reach, [&](const Tower& tower) { return canRunAt(state_, slot_, centreOf(tower.at)); });
    return nearest != nullptr ? std::optional(centreOf(nearest->at)) : std::nullopt;
}

bool MonsterView::isWatched(double radius) const {
    const Vec2 at = pose().position;
    bool watched = false;
    forEachTowerNear(state_, at, std::max(radius, state_.index.watchReach), [&](std::size_t place) {
        const Tower& tower = state_.towers[place];
        const bool watches = findEffect<Watch>(state_.rules()[tower.kind].effects) != nullptr;
        const double reach = watches ? std::max(radius, state_.index.towers[place].range) : radius;
        watched = watched || (tower.working() && within(centreOf(tower.at), at, reach));
    });
    return watched || nearestUnit(state_, at, radius, [](const Unit&) { return true; }) != nullptr;
}

void MonsterHandle::report(EventType type, double value) const {
    events_.push_back(eventAbout(game_, type, slot(), value));
}

double MonsterHandle::heal(double amount) const {
    const double before = health();
    game_.monsters.health[slot()] = std::min(before + amount, fullHealth());
    return health() - before;
}

void MonsterHandle::setBarrier(double barrier) const {
    game_.monsters.status[slot()].barrier = barrier;
}

void MonsterHandle::afflict(Ailment ailment, double amount, double duration) const {
    afflictSoon(game_, slot(), ailment, amount, duration);
}

void MonsterHandle::bear(MonsterKindId kind, int count, bool unpaid, double carry) {
    // By place, since the young add theirs to the same list. Their slots are the highest, so it stays in order.
    const auto left = std::ranges::equal_range(game_.index.overkills, slot(), {}, &Overkill::slot);
    const auto first = left.begin() - game_.index.overkills.begin();
    const auto end = carry > 0 ? left.end() - game_.index.overkills.begin() : first;
    for (int k = 0; k < count; ++k) {
        const Slot young = spawnYoung(game_, kind, slot(), born_++);
        game_.monsters.status[young].unpaid |= unpaid;
        events_.push_back(eventAbout(game_, EventType::Spawn, young));
        for (auto place = first; place < end; ++place) {
            const Overkill overkill = game_.index.overkills[place];
            if (canHurt(attackOf(game_, overkill.shot).hurts, whereaboutsOf(game_, young))) {
                Impact(game_, overkill.shot, events_).hurt(young, overkill.share * carry);
            }
        }
    }
}

void MonsterHandle::become(MonsterKindId kind) const {
    changeKind(game_, slot(), kind);
    report(EventType::Phase);
}

void MonsterHandle::jump(double tiles) const {
    constexpr double lastStretch = 1;
    const Vec2 from = pose().position;
    if (const double room = tilesLeft(game_, slot()) - lastStretch; room > 0) {
        jumpAlong(game_, slot(), std::min(room, tiles));
        report(EventType::Blink);
        events_.back().from = from;
    }
}

void MonsterHandle::breakWall() const {
    if (const std::optional<Tile> wall = wallToBreak(game_, slot())) {
        game_.index.breaches.push_back({slot(), *wall});
    }
}

void MonsterHandle::explode(double damage, double radius) const {
    burstAmongDefenders(game_, slot(), pose().position, radius, {.damage = damage}, events_);
}

void MonsterHandle::laySmoke(double radius, double duration) const {
    sim::laySmoke(game_, pose().position, radius, duration, events_);
}

void MonsterHandle::perish() const {
    lowerHealth(game_, slot(), 0);
    game_.monsters.status[slot()].unpaid = true;
    game_.index.dying.push_back(slot());
}

} // namespace waymark::sim
