#include "ui/field/effects/recent_events.hpp"

#include "sim/combat/odds.hpp"
#include "ui/field/noise.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace waymark::ui {
namespace {

using sim::EventType;

constexpr std::size_t limitPerType = 40;
constexpr float grandSeconds = 3.4F;

bool isShot(EventType type) {
    return type >= EventType::Shot && type <= EventType::UnitAttack;
}

/// 0 for a type that does not show.
float lifeOf(EventType type) {
    switch (type) {
    case EventType::Shot:
    case EventType::UnitShot:
    case EventType::Attack:
    case EventType::UnitAttack: return 0.3F;
    case EventType::Damage:
    case EventType::Leap: return 0.22F;
    case EventType::Kill:
    case EventType::Leak:
    case EventType::Sold: return 1.1F;
    case EventType::Blast:
    case EventType::Explosion:
    case EventType::Phase:
    case EventType::Learned: return 2.2F;
    case EventType::Hex: return 0.35F;
    case EventType::Breached:
    case EventType::Broken:
    case EventType::Stunned:
    case EventType::Disabled: return 1.3F;
    case EventType::Blink:
    case EventType::Summon:
    case EventType::SpellLanded: return 4;
    case EventType::Heal:
    case EventType::Recovered:
    case EventType::UnitFell:
    case EventType::UnitBack:
    case EventType::Built:
    case EventType::Upgraded:
    case EventType::Repaired: return 0.7F;
    default: return 0;
    }
}

float lifeOf(const sim::Event& event) {
    return saysMiss(event) || (event.type == EventType::UnitShot && event.skill > 0) ? missSeconds : lifeOf(event.type);
}

/// What has words stays longer in a fast game.
float dragOf(const sim::Event& event, float life, double speed) {
    const bool worded = life >= missSeconds && event.type != EventType::Blast && event.type != EventType::SpellLanded;
    return static_cast<float>(std::max(1.0, speed / (worded ? 2 : 4)));
}

/// Past the target and to one side.
Vec2 wideOf(const sim::Event& event) {
    const Vec2 way = sim::unitOr(event.at - event.from, {1, 0});
    RandomSequence random(event.tick, static_cast<std::uint32_t>(event.tower),
                          static_cast<std::uint32_t>(event.monster));
    const double wide = random.roll(0.45F, 0.7F);
    const double side = random.chance(0.5F) ? wide : -wide;
    return event.at + way * random.roll(0.25F, 0.55F) + Vec2{-way.y, way.x} * side;
}

void planTowerShot(const sim::State& state, RecentEvent& recent) {
    const sim::Event& event = recent.event;
    const sim::TowerKind& kind = state.rules()[event.towerKind];
    const bool bursts = state.rules().hit.scatter > 0 && sim::findEffect<sim::Splash>(kind.effects) != nullptr;
    const double speed = kind.homing ? kind.homing->speed : kind.shotSpeed;
    if (bursts && !event.hit) {
        recent.lands = event.at + sim::scatterOf(state.rules().hit, sim::rollOf(state, tileOf(event.from)));
    }
    recent.inState = speed > 0 && (event.hit || bursts);
    const double seconds = speed > 0 ? sim::distance(event.from, bursts ? recent.lands : event.at) / speed : 0;
    recent.flight =
        event.hit && recent.inState ? 0 : static_cast<float>(std::clamp(seconds, 0.08, bursts ? 10.0 : 1.0));
}

/// Works out how long it is on its way, and where a miss falls: for one that bursts, just where the game has it.
void planFlight(const sim::State& state, RecentEvent& recent) {
    const sim::Event& event = recent.event;
    const sim::HitTable& table = state.rules().hit;
    constexpr auto monsterFlight = static_cast<float>(monsterShotSeconds);
    recent.lands = isMiss(event) ? wideOf(event) : event.at;
    switch (event.type) {
    case EventType::Shot: planTowerShot(state, recent); break;
    case EventType::UnitShot:
        recent.flight = static_cast<float>(std::clamp(sim::distance(event.from, event.at) / 16, 0.1, 0.2));
        break;
    case EventType::Attack:
    case EventType::UnitAttack:
        if (!event.hit && table.scatter > 0 && state.rules()[event.monsterKind].weapon->burst > 0) {
            recent.lands = event.at + sim::scatterOf(table, sim::rollOf(state, event.monster));
        }
        [[fallthrough]];
    case EventType::Hex:
    case EventType::Stunned: recent.flight = monsterFlight; break;
    case EventType::Explosion: recent.flight = event.from == event.at ? 0 : monsterFlight; break;
    default: break;
    }
}

bool isFoiled(const sim::State& state, const sim::Event& event, const ActorMemories& memories) {
    if (event.type == EventType::Kill) {
        return memories[event.monster].strikesAt > sim::toSeconds(event.tick);
    }
    bool deflected = false;
    if (const sim::Slot slot = sim::slotOf(state, event.monster);
        event.type == EventType::Damage && slot != sim::noSlot) {
        sim::forEachEffect(sim::kindOf(state, slot).effects, [&](const sim::Deflects auto& ability) {
            deflected = deflected || ability.deflection(sim::MonsterView(state, slot), event.from) < 1;
        });
    }
    return deflected;
}

} // namespace

bool isGrand(const sim::Rules& rules, const sim::Event& event) {
    return (event.type == EventType::Spawn || event.type == EventType::Phase || event.type == EventType::Kill) &&
           rules[event.monsterKind].boss;
}

bool isMiss(const sim::Event& event) {
    return isShot(event.type) && !event.hit;
}

bool saysMiss(const sim::Event& event) {
    const bool ofUnit = event.type == EventType::UnitShot || event.type == EventType::UnitAttack;
    return isMiss(event) && (!ofUnit || event.tower == sim::TowerId::None);
}

std::size_t& RecentEvents::countOf(const RecentEvent& recent) {
    const sim::Event& event = recent.event;
    return counts_[recent.grand ? typeCount + 1 : saysMiss(event) ? typeCount : static_cast<std::size_t>(event.type)];
}

bool RecentEvents::hasRoomForWord(const sim::Event& event) const {
    constexpr int most = 3;
    constexpr double apart = 3;
    int said = 0;
    return std::ranges::none_of(recents_, [&](const RecentEvent& recent) {
        // A broken wind-up is good news, which misses must not crowd out.
        return recent.said && (recent.event.type == EventType::Broken) == (event.type == EventType::Broken) &&
               (++said == most || sim::within(recent.event.at, event.at, apart));
    });
}

RecentEvent* RecentEvents::earlierSum(const sim::Event& event) {
    constexpr double nearby = 1.2;
    constexpr float lately = 0.55F;
    if (event.type != EventType::Kill && event.type != EventType::Leak) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(recents_, [&](const RecentEvent& recent) {
        return recent.event.type == event.type && recent.event.value > 0 &&
               recent.ageAt(sim::toSeconds(event.tick), never) < lately &&
               sim::within(recent.event.at, event.at, nearby);
    });
    return found == recents_.end() ? nullptr : &*found;
}

void RecentEvents::observe(const sim::State& state, const sim::Events& events, const ActorMemories& memories,
                           Rect inView, double speed) {
    expire(sim::toSeconds(state.tick - 1), never);
    for (sim::Event event : events) {
        if (RecentEvent* earlier = earlierSum(event)) {
            earlier->event.value += std::exchange(event.value, 0);
        }
        RecentEvent recent{.event = event, .grand = isGrand(state.rules(), event)};
        const float life = recent.grand ? grandSeconds : lifeOf(event);
        std::size_t& count = countOf(recent);
        const bool seen =
            recent.grand || inView.contains({static_cast<float>(event.at.x), static_cast<float>(event.at.y)});
        if (life == 0 || count >= limitPerType || !seen) {
            continue;
        }
        ++count;
        recent.ordered = event.type >= EventType::Built && event.type <= EventType::Sold;
        recent.start = recent.ordered ? std::numeric_limits<double>::infinity() : sim::toSeconds(event.tick - 1);
        recent.drag = recent.ordered ? 1 : dragOf(event, life, speed);
        recent.foiled = isFoiled(state, event, memories);
        recent.said = (saysMiss(event) || event.type == EventType::Broken ||
                       (recent.foiled && event.type == EventType::Damage)) &&
                      hasRoomForWord(event);
        planFlight(state, recent);
        recent.life = recent.flight + std::max(life, recent.foiled ? 0.7F : 0);
        recents_.push_back(recent);
    }
}

std::vector<sim::TowerId> RecentEvents::startOrdered(double seconds) {
    std::vector<sim::TowerId> towers;
    for (RecentEvent& recent : recents_) {
        if (std::isinf(recent.start)) {
            recent.start = seconds;
            towers.push_back(recent.event.tower);
        }
    }
    return towers;
}

void RecentEvents::expire(double game, double player) {
    std::erase_if(recents_, [&](const RecentEvent& recent) {
        const bool over = recent.ageAt(game, player) >= recent.life;
        countOf(recent) -= over ? 1 : 0;
        return over;
    });
}

} // namespace waymark::ui
