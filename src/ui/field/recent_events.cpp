#include "ui/field/recent_events.hpp"

#include "ui/field/noise.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {
namespace {

using sim::EventType;

constexpr std::size_t limitPerType = 40;

bool isShot(EventType type) {
    return type >= EventType::Shot && type <= EventType::HeroAttack;
}

/// 0 for a type that does not show.
float lifeOf(EventType type) {
    switch (type) {
    case EventType::Shot:
    case EventType::HeroShot:
    case EventType::Attack:
    case EventType::HeroAttack: return 0.3F;
    case EventType::Damage:
    case EventType::Leap: return 0.22F;
    case EventType::Kill:
    case EventType::Leak:
    case EventType::Sold: return 1.1F;
    case EventType::Blast: return 2.2F;
    case EventType::SpellLanded: return 4;
    case EventType::Heal:
    case EventType::Disabled:
    case EventType::Recovered:
    case EventType::HeroFell:
    case EventType::HeroBack:
    case EventType::Built:
    case EventType::Upgraded:
    case EventType::Repaired: return 0.7F;
    default: return 0;
    }
}

/// How long a shot that is not in the state is drawn in flight.
float flightOf(const sim::State& state, const sim::Event& event) {
    if (event.type == EventType::Attack || event.type == EventType::HeroAttack) {
        return static_cast<float>(monsterShotSeconds);
    }
    if (event.type != EventType::Shot) {
        return 0.1F;
    }
    const sim::TowerKind& kind = state.rules()[event.towerKind];
    const double speed = kind.homing ? kind.homing->speed : kind.shotSpeed;
    if (speed <= 0) {
        return 0.08F;
    }
    return event.hit ? 0 : static_cast<float>(std::clamp(sim::distance(event.from, event.at) / speed, 0.08, 1.0));
}

} // namespace

bool isMiss(const sim::Event& event) {
    return isShot(event.type) && !event.hit;
}

Vec2 missPlace(const sim::Event& event) {
    // Past the target and to one side.
    const Vec2 way = sim::unitOr(event.at - event.from, {1, 0});
    RandomSequence random(event.tick, static_cast<std::uint32_t>(event.tower),
                          static_cast<std::uint32_t>(event.monster));
    const double wide = random.roll(0.45F, 0.7F);
    const double side = random.chance(0.5F) ? wide : -wide;
    return event.at + way * random.roll(0.25F, 0.55F) + Vec2{-way.y, way.x} * side;
}

std::size_t& RecentEvents::countOf(const sim::Event& event) {
    return counts_[isMiss(event) ? typeCount : static_cast<std::size_t>(event.type)];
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

void RecentEvents::observe(const sim::State& state, const sim::Events& events, Rect stage, double speed) {
    expire(sim::toSeconds(state.tick - 1), never);
    for (sim::Event event : events) {
        if (RecentEvent* earlier = earlierSum(event)) {
            earlier->event.value += std::exchange(event.value, 0);
        }
        const float life = isMiss(event) ? missSeconds : lifeOf(event.type);
        std::size_t& count = countOf(event);
        if (life == 0 || count >= limitPerType ||
            !stage.contains({static_cast<float>(event.at.x), static_cast<float>(event.at.y)})) {
            continue;
        }
        ++count;
        const bool ordered = event.type >= EventType::Built && event.type <= EventType::Sold;
        const bool worded = isMiss(event) || event.type == EventType::Kill || event.type == EventType::Leak;
        const float flight = isShot(event.type) ? flightOf(state, event) : 0;
        recents_.push_back({.event = event,
                            .ordered = ordered,
                            .start = ordered ? std::numeric_limits<double>::infinity() : sim::toSeconds(event.tick - 1),
                            .drag = ordered ? 1 : static_cast<float>(std::max(1.0, speed / (worded ? 2 : 4))),
                            .flight = flight,
                            .life = flight + life});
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
        countOf(recent.event) -= over ? 1 : 0;
        return over;
    });
}

} // namespace waymark::ui
