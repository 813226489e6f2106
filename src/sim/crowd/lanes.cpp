#include "sim/crowd/lanes.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/crowd/course.hpp"
#include "sim/field/footing.hpp"

namespace waymark::sim {
namespace {

/// Takes over the first empty lane if need be, which keeps the empty ones last. Null if its path has too many kinds
/// already: every lane is looked at on every tick.
Lane* laneOf(State& state, Slot slot) {
    constexpr std::size_t mostLanes = 32;
    std::vector<Lane>& lanes = state.index.lanes[indexOf(state.monsters.path[slot])];
    for (Lane& lane : lanes) {
        if (lane.kind == state.monsters.kind[slot] || lane.entries.empty()) {
            lane.kind = state.monsters.kind[slot];
            return &lane;
        }
    }
    return lanes.size() < mostLanes ? &lanes.emplace_back(Lane{.kind = state.monsters.kind[slot]}) : nullptr;
}

/// Says whether anyone is left in the lane.
bool listAtExit(State& state, const Path& path, Lane& lane) {
    Index& index = state.index;
    const double speed = state.rules()[lane.kind].speed;
    for (std::size_t place = lane.front; place < lane.entries.size(); ++place) {
        const Lane::Entry entry = lane.entries[place];
        if (index.presence[entry.slot] != Presence::Queued) {
            lane.front += place == lane.front ? 1 : 0;
        } else if (path.endsAt(covered(state.tick - entry.since, speed))) {
            index.leaking.push_back(entry.slot);
        } else {
            break;
        }
    }
    return lane.front < lane.entries.size();
}

bool isPlain(const MonsterKind& kind) {
    return kind.movement == Movement::Walk && !kind.weapon && !kind.channels && !actsEachTick(kind) && !hasAura(kind);
}

} // namespace

bool enqueue(State& state, Slot slot) {
    // Fewer are as quickly found by the radar.
    constexpr std::size_t fewestToQueue = 48;
    const Monsters& monsters = state.monsters;
    const MonsterKind& kind = kindOf(state, slot);
    if (monsterCount(state) < fewestToQueue || isOnField(state, slot) || !isPlain(kind) || monsters.base[slot] != 0 ||
        monsters.pace[slot] != kind.speed) {
        return false;
    }
    Lane* lane = laneOf(state, slot);
    if (lane == nullptr || (!lane->entries.empty() && lane->entries.back().since > monsters.since[slot])) {
        return false;
    }
    keepRoom(lane->entries, lane->entries.size() - lane->front);
    lane->entries.push_back({monsters.since[slot], slot});
    state.index.presence[slot] = Presence::Queued;
    state.index.anyQueued = true;
    return true;
}

void loosen(State& state, Slot slot) {
    if (state.index.presence[slot] == Presence::Queued) {
        state.index.presence[slot] = Presence::Walking;
        notePlace(state, slot);
    }
}

void emptyLanes(State& state) {
    Index& index = state.index;
    index.lanes.resize(state.level->paths.size());
    for (std::vector<Lane>& lanes : index.lanes) {
        for (Lane& lane : lanes) {
            lane.entries.clear();
            lane.front = 0;
        }
    }
    for (TowerCache& cache : index.towers) {
        cache.track = {}; // A walker that was held at its spawn may be queued again, with another start.
    }
}

/// Also moves the lanes that have emptied to the back, where no search looks.
void listQueuedAtExit(State& state) {
    const Path* path = state.level->paths.data();
    state.index.anyQueued = false;
    for (std::vector<Lane>& lanes : state.index.lanes) {
        for (auto lane = lanes.begin(); lane != lanes.end() && !lane->entries.empty();) {
            if (listAtExit(state, *path, *lane)) {
                state.index.anyQueued = true;
                ++lane;
            } else {
                lane->entries.clear();
                lane->front = 0;
                std::rotate(lane, lane + 1, lanes.end());
            }
        }
        ++path;
    }
}

} // namespace waymark::sim
