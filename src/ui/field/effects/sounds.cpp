#include "ui/field/effects/sounds.hpp"

#include "ui/field/effects/recent_events.hpp"
#include "ui/field/noise.hpp"

#include <cmath>
#include <utility>

namespace waymark::ui {
namespace {

using sim::EventType;

/// A sound of combat does not start again sooner than this, however many cause it.
constexpr double soundGap = 0.09;

struct SoundCue {
    std::string name; ///< Empty for none.
    float volume = 1;
};

/// The kind whose own `sound` is for such an event, or null.
const sim::Look* kindThatSounds(const sim::State& state, const sim::Event& event) {
    const sim::Rules& rules = state.rules();
    switch (event.type) {
    case EventType::Kill: return &rules[event.monsterKind];
    case EventType::Built:
    case EventType::Upgraded: return &rules[event.towerKind];
    case EventType::SpellLanded: return &rules[event.spell];
    case EventType::UnitFell:
        if (event.tower == sim::TowerId::None) {
            return &*state.level->hero;
        }
        return &rules[sim::findEffect<sim::Garrison>(rules[event.towerKind].effects)->unit];
    default: return nullptr;
    }
}

SoundCue cueFor(const Scene& scene, const sim::Event& event) {
    const KindFigures& figures = scene.figures;
    const sim::Rules& rules = scene.state.rules();
    if (const sim::Look* kind = kindThatSounds(scene.state, event);
        kind != nullptr && !fileOf(*kind, kind->sound).empty()) {
        return {fileOf(*kind, kind->sound)};
    }
    switch (event.type) {
    case EventType::Shot: return {figures[event.towerKind].shot.sound, 0.7F};
    case EventType::UnitShot:
        return {figures.unitOf(rules, event).shot.sound, event.tower == sim::TowerId::None ? 0.8F : 0.45F};
    case EventType::Attack:
    case EventType::UnitAttack: return {figures[event.monsterKind].shot.sound, 0.7F};
    case EventType::Damage: return {"hit", 0.5F};
    case EventType::Blast:
    case EventType::Explosion:
    case EventType::SpellLanded: return {figures.burstOf(rules, event).sound, figures.burstOf(rules, event).volume};
    case EventType::Kill:
        return {rules[event.monsterKind].boss ? "boss_death" : figures[event.monsterKind].death->sound};
    case EventType::Spawn: return {rules[event.monsterKind].boss ? "boss_entry" : ""};
    case EventType::Leak: return {"leak"};
    case EventType::Heal: return {"heal", 0.5F};
    case EventType::Disabled: return {"disabled"};
    case EventType::UnitFell: return {event.tower == sim::TowerId::None ? "disabled" : "death"};
    case EventType::UnitBack: return {event.tower == sim::TowerId::None ? "repair" : ""};
    case EventType::Recovered:
    case EventType::Repaired: return {"repair"};
    case EventType::Built: return {"build"};
    case EventType::Upgraded: return {"upgrade"};
    case EventType::Sold: return {"sell"};
    case EventType::Called: return {event.value > 0 ? "coin" : ""};
    case EventType::WindUp: return {"windup", 0.6F};
    case EventType::Broken: return {"broken"};
    case EventType::Stunned: return {"freeze", 0.6F};
    case EventType::Blink: return {"blink", 0.7F};
    case EventType::Summon: return {"summon", 0.7F};
    case EventType::Phase: return {"phase", rules[event.monsterKind].boss ? 1 : 0.4F};
    case EventType::Smoke: return {"smoke", 0.6F};
    case EventType::Ignited: return {"burn", 0.6F};
    case EventType::Rallied: return {"rally"};
    case EventType::Learned: return {"skill"};
    default: return {};
    }
}

} // namespace

void FieldSounds::observe(const sim::State& state, const sim::Events& events) {
    for (const sim::Event& event : events) {
        heard_.try_emplace({event.type, event.towerKind, event.monsterKind, event.spell,
                            event.tower == sim::TowerId::None, event.hit, event.value > 0},
                           event);
    }
    newMark_ = newMark_ || (marked_.value_or(state.marked) != state.marked && state.marked != sim::MonsterId::None);
    marked_ = state.marked;
}

void FieldSounds::play(const Scene& scene) {
    const double seconds = scene.view.seconds;
    const auto sound = [&](const SoundCue& cue) {
        double& last = soundedAt_.try_emplace(cue.name, never).first->second;
        if (!cue.name.empty() && std::abs(seconds - last) >= soundGap) {
            last = seconds;
            // A little out of tune each time, so that a volley is not one note.
            scene.painter.sound(cue.name, cue.volume,
                                0.94F + 0.12F * chanceAt(std::llround(seconds * 1000), std::ssize(cue.name)));
        }
    };
    for (const auto& [cause, event] : heard_) {
        sound(cueFor(scene, event));
        if (saysMiss(event)) {
            sound({"miss", 0.6F});
        } else if (event.type == EventType::Kill && event.value > 0) {
            sound({"coin", 0.45F});
        }
    }
    heard_.clear();
    if (std::exchange(newMark_, false)) {
        sound({"mark"});
    }
}

} // namespace waymark::ui
