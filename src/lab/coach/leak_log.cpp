#include "lab/coach/leak_log.hpp"

#include <algorithm>
#include <iterator>

namespace waymark::lab {

void LeakLog::note(const sim::Events& events) {
    // A tick's spawns from waves come first. Young follow the event of their parent.
    std::size_t birthWave = starts_.size() - 1;
    for (const sim::Event& event : events) {
        if (event.type == sim::EventType::Wave) {
            birthWave = starts_.size();
            starts_.push_back(event.tick);
        } else if (event.type == sim::EventType::Kill || event.type == sim::EventType::Summon) {
            birthWave = waveOf(event.monster);
        } else if (event.type == sim::EventType::Spawn && (runs_.empty() || runs_.back().wave != birthWave)) {
            runs_.push_back({event.monster, birthWave});
        } else if (event.type == sim::EventType::Leak && event.value > 0) {
            leaks_.push_back({event.tick, waveOf(event.monster), event.value});
        }
    }
}

std::size_t LeakLog::waveOf(sim::MonsterId monster) const {
    const auto after = std::ranges::upper_bound(runs_, monster, {}, &Run::first);
    return after == runs_.begin() ? 0 : std::prev(after)->wave;
}

void LeakLog::forgetAfter(const sim::State& state) {
    starts_.resize(std::min(starts_.size(), static_cast<std::size_t>(state.schedule.started)));
    std::erase_if(runs_, [&](const Run& run) { return sim::indexOf(run.first) > state.monstersSpawned; });
    std::erase_if(leaks_, [&](const Leak& leak) { return leak.tick > state.tick; });
}

std::optional<LeakLog::Wave> LeakLog::culprit() const {
    if (leaks_.empty() || leaks_.back().wave >= starts_.size()) {
        return std::nullopt;
    }
    std::vector<double> taken(leaks_.back().wave + 1);
    const sim::Tick since = starts_[leaks_.back().wave];
    for (auto leak = leaks_.rbegin(); leak != leaks_.rend() && leak->tick >= since; ++leak) {
        if (leak->wave < taken.size()) {
            taken[leak->wave] += leak->lives;
        }
    }
    const std::int64_t wave = std::ranges::max_element(taken) - taken.begin();
    return Wave{wave + 1, starts_[wave]};
}

} // namespace waymark::lab
