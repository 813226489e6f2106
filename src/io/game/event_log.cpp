#include "io/game/event_log.hpp"

#include "io/foundation.hpp"

#include <fmt/format.h>

namespace waymark::io {
namespace {

/// What follows `"event": `, with named places for the event's fields. Empty for one that is not logged.
constexpr std::string_view layoutOf(sim::EventType type, bool hasTower) {
    using enum sim::EventType;
    switch (type) {
    case Wave: return R"("wave", "wave": {value})";
    case Spawn: return R"("spawn", "monster": {monster})";
    case Kill: return R"("kill", "monster": {monster})";
    case Leak: return R"("leak", "monster": {monster})";
    case Target: return R"("target", "tower": {tower}, "monster": {monster}, "threat": {value})";
    case Shot: return R"("shot", "tower": {tower}, "monster": {monster}, "chance": {value}, "hit": {hit})";
    case Attack: return R"("attack", "tower": {tower}, "monster": {monster}, "chance": {value}, "hit": {hit})";
    case UnitShot:
        return hasTower
                   ? R"("soldier_shot", "tower": {tower}, "rank": {rank}, "monster": {monster}, "chance": {value}, "hit": {hit})"
                   : R"("hero_shot", "monster": {monster}, "chance": {value}, "hit": {hit})";
    case UnitAttack:
        return hasTower
                   ? R"("soldier_attack", "tower": {tower}, "rank": {rank}, "monster": {monster}, "chance": {value}, "hit": {hit})"
                   : R"("hero_attack", "monster": {monster}, "chance": {value}, "hit": {hit})";
    case Damage: return R"("damage", "tower": {tower}, "monster": {monster}, "health": {value})";
    case Heal: return R"("heal", "monster": {monster}, "health": {value})";
    case Disabled: return R"("disable", "tower": {tower})";
    case Recovered: return R"("recover", "tower": {tower})";
    case UnitFell: return hasTower ? R"("soldier_fall", "tower": {tower}, "rank": {rank})" : R"("hero_fall")";
    case UnitBack: return hasTower ? R"("soldier_return", "tower": {tower}, "rank": {rank})" : R"("hero_return")";
    case Built: return R"("build", "tower": {tower}, "gold": {value})";
    case Upgraded: return R"("upgrade", "tower": {tower}, "gold": {value})";
    case Repaired: return R"("repair", "tower": {tower}, "gold": {value})";
    case Sold: return R"("sell", "tower": {tower}, "gold": {value})";
    case Called: return R"("call", "gold": {value})";
    case Cast: return R"("cast", "spell": {spell})";
    case WindUp: return R"("wind_up", "monster": {monster}, "tower": {tower})";
    case Broken: return R"("break", "monster": {monster})";
    case Explosion: return R"("explode", "monster": {monster}, "at": {at})";
    case Hex: return R"("hex", "tower": {tower}, "monster": {monster})";
    case Stunned: return R"("stun", "tower": {tower}, "seconds": {value})";
    case Blink: return R"("blink", "monster": {monster}, "at": {at})";
    case Summon: return R"("summon", "monster": {monster}, "count": {value})";
    case Phase: return R"("phase", "monster": {monster})";
    case Smoke: return R"("smoke", "at": {at})";
    case Ignited: return R"("ignite", "at": {at})";
    case Rallied: return R"("rally", "tower": {tower}, "at": {at})";
    case Learned: return R"("learn", "skill": {skill})";
    case Breached: return R"("breach", "monster": {monster}, "tower": {tower}, "at": {at})";
    default: return {};
    }
}

} // namespace

void appendEventLines(std::string& log, const sim::Events& events, const sim::Level& level) {
    for (const sim::Event& event : events) {
        const std::string_view layout = layoutOf(event.type, event.tower != sim::TowerId::None);
        if (layout.empty()) {
            continue;
        }
        const std::string spell = event.type == sim::EventType::Cast ? jsonString(level.rules[event.spell].name) : "";
        log += fmt::format(R"({{"tick": {}, "event": )", event.tick);
        log += fmt::format(fmt::runtime(layout), fmt::arg("tower", sim::indexOf(event.tower)),
                           fmt::arg("monster", sim::indexOf(event.monster)), fmt::arg("value", event.value),
                           fmt::arg("hit", event.hit), fmt::arg("spell", spell), fmt::arg("rank", event.rank),
                           fmt::arg("skill", event.skill),
                           fmt::arg("at", event.type >= sim::EventType::WindUp ? placeText(event.at) : ""));
        log += "}\n";
    }
}

} // namespace waymark::io
