#include "lab/chronicle.hpp"

#include "lab/whereabouts.hpp"
#include "json/translate.hpp"

namespace waymark::lab {

namespace {

/// Plans and the command line know a kind by its name, and a translation only by its title.
std::string nameForPlayer(const sim::MonsterKind& kind) {
    return json::isTranslated(kind.title) ? tr(kind.title) : kind.name;
}

} // namespace

std::string leaksText(const WaveRecord& wave, const sim::Rules& rules) {
    std::string text;
    for (const auto& [kind, count] : wave.leaks) {
        text += (text.empty() ? "" : ", ") + std::to_string(count) + " x " + nameForPlayer(rules[kind]);
    }
    return text;
}

void Chronicle::note(const sim::State& state, const sim::Events& events) {
    // A tick's spawns from waves come before its kills, and a kill or a summons is followed by the spawns of its young.
    std::size_t birthWave = waves_.size() - 1;
    for (const sim::Event& event : events) {
        if (event.type == sim::EventType::Wave) {
            birthWave = waves_.size();
            WaveRecord& wave = waves_.emplace_back(WaveRecord{.gold = state.gold});
            for (const sim::Tower& tower : state.towers) {
                wave.towers.emplace_back(tower.kind, tower.at);
            }
        } else if (event.type == sim::EventType::Summon) {
            birthWave = waveOf_[sim::indexOf(event.monster) - 1];
        } else if (event.type == sim::EventType::Spawn || event.type == sim::EventType::Kill ||
                   event.type == sim::EventType::Leak) {
            noteMonster(state, event, birthWave);
        }
    }
    for (const sim::Tower& tower : state.towers) {
        towers_[tower.id] = {state.rules()[tower.kind].family, {tower.paid, tower.tally}};
    }
}

void Chronicle::noteMonster(const sim::State& state, const sim::Event& event, std::size_t& birthWave) {
    const sim::Slot slot = lastSlotOf(state, event.monster);
    if (event.type == sim::EventType::Spawn) {
        waveOf_.push_back(static_cast<std::uint32_t>(birthWave));
        waves_[birthWave].health += state.monsters.fullHealth[slot];
        return;
    }
    birthWave = waveOf_[sim::indexOf(event.monster) - 1];
    WaveRecord& wave = waves_[birthWave];
    if (event.type == sim::EventType::Kill) {
        wave.bounty += static_cast<sim::Gold>(event.value);
        wave.farthest = std::max(wave.farthest, progressOf(state, slot));
        deaths_.push_back(event.at);
    } else {
        ++wave.leaks[event.monsterKind];
        wave.livesLost += static_cast<std::int64_t>(event.value);
        wave.farthest = 1;
    }
}

std::map<sim::TowerKindId, FamilyRecord> Chronicle::families() const {
    std::map<sim::TowerKindId, FamilyRecord> families;
    for (const auto& [id, entry] : towers_) {
        const FamilyRecord& tower = entry.second;
        FamilyRecord& family = families[entry.first];
        family.spent += tower.spent;
        family.tally.shots += tower.tally.shots;
        family.tally.hits += tower.tally.hits;
        family.tally.kills += tower.tally.kills;
        family.tally.damage += tower.tally.damage;
    }
    return families;
}

} // namespace waymark::lab
