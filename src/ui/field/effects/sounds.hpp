// What the battlefield plays for its events.
#pragma once

#include "ui/field/scene.hpp"

#include <map>
#include <optional>
#include <string_view>
#include <tuple>

namespace waymark::ui {

class FieldSounds {
public:
    /// Notes the events of a tick or a command, for the next frame.
    void observe(const sim::State& state, const sim::Events& events);
    /// Plays what was noted, each sound once however many caused it.
    void play(const Scene& scene);

private:
    /// All that chooses an event's sound.
    using Cause = std::tuple<sim::EventType, sim::TowerKindId, sim::MonsterKindId, sim::SpellId, bool, bool, bool>;

    std::map<Cause, sim::Event> heard_;
    std::map<std::string, double> soundedAt_;
    std::optional<sim::MonsterId> marked_;
    bool newMark_ = false;
};

} // namespace waymark::ui
