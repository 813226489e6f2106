// Scorch marks, rubble and remains, which stay for the rest of a battle.
#pragma once

#include "ui/field/scene.hpp"

#include <cstdint>
#include <map>
#include <unordered_map>

namespace waymark::ui {

/// Each is kept with its tick, so a game that is wound back shows just those that it had then.
class Scars {
public:
    void observe(const sim::State& state, const sim::Events& events);
    void draw(const Scene& scene) const;

private:
    void add(const sim::Event& event);

    std::multimap<sim::Tick, sim::Event> causes_;
    /// A small square of the ground takes one of each sort: the tick of that one.
    std::unordered_map<std::int64_t, sim::Tick> taken_;
    sim::Tick lastTick_ = sim::longAgo;
};

/// Whether it is a burst that marks the ground.
bool burstsOnGround(const sim::Rules& rules, const sim::Event& event);

} // namespace waymark::ui
