#include "sim/crowd/crowd.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/field/footing.hpp"
#include "sim/model/state_fields.hpp"

#include <algorithm>
#include <tuple>

namespace waymark::sim {
namespace {

/// Calls visit(array) for each array that has an entry for every slot; `presence` last, so that visits may read it.
void forEachColumn(State& state, auto&& visit) {
    Fields<Monsters>::list([&](auto, auto column, auto...) { visit(state.monsters.*column); });
    visit(state.index.whereabouts);
    visit(state.index.held);
    visit(state.index.struck);
    visit(state.index.exposed);
    visit(state.index.pose);
    visit(state.index.left);
    visit(state.index.slow);
    visit(state.index.incoming);
    visit(state.index.victim);
    visit(state.index.wakesAt);
    visit(state.index.presence);
}

/// The gone stay in a list until it is compacted, so it is given room for them while the crowd is still growing.
void keepRoom(auto& list, std::size_t living) {
    if (const std::size_t room = 2 * living + 64; list.capacity() < room) {
        list.reserve(2 * room);
    }
}

bool steers(const State& state, Slot slot) {
    return kindOf(state, slot).movement == Movement::Steer;
}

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

void addLoose(State& state, Slot slot) {
    Index& index = state.index;
    index.presence[slot] = Presence::Loose;
    notePlace(state, slot);
    index.loose.push_back(slot);
    if (steers(state, slot)) {
        index.steering.push_back({slot});
    } else {
        index.walking.push_back({slot});
    }
    index.fastestPace = std::max(index.fastestPace, state.monsters.pace[slot]);
}

/// Puts a monster in its lane if it is one of a crowd and has only ever walked plainly, and among the loose if not.
void enrol(State& state, Slot slot) {
    // Fewer are quicker to move than to search for.
    constexpr std::size_t fewestToQueue = 48;
    const Monsters& monsters = state.monsters;
    const MonsterKind& kind = kindOf(state, slot);
    Index& index = state.index;
    const std::size_t offset = indexOf(monsters.id[slot]) - index.firstId;
    keepRoom(index.slotOfId, index.living);
    index.slotOfId.resize(offset + 1, noSlot);
    index.slotOfId[offset] = slot;
    index.whereabouts[slot] = inTheOpen(kind.flying);
    const bool acts = isActive(kind, state.rules().hit);
    index.left[slot] = -1;
    if (index.living >= fewestToQueue && !isOnField(state, slot) && !steers(state, slot) && !kind.weapon && !acts &&
        !hasAura(kind) && monsters.base[slot] == 0 && monsters.pace[slot] == kind.speed) {
        Lane* lane = laneOf(state, slot);
        if (lane != nullptr && (lane->entries.empty() || lane->entries.back().since <= monsters.since[slot])) {
            keepRoom(lane->entries, lane->entries.size() - lane->front);
            lane->entries.push_back({monsters.since[slot], slot});
            index.presence[slot] = Presence::Queued;
            index.anyQueued = true;
            return;
        }
    }
    addLoose(state, slot);
    if (monsters.pace[slot] != kind.speed) {
        index.hindered.push_back(slot);
    }
    if (kind.weapon || acts) {
        index.armed.push_back(slot);
    }
    if (acts) {
        index.acting.push_back(slot);
        index.whereabouts[slot] = workOutWhereabouts(state, slot);
    }
}

/// Empties the lists but keeps their memory.
void enrolAll(State& state) {
    Index& index = state.index;
    for (std::vector<Lane>& lanes : index.lanes) {
        for (Lane& lane : lanes) {
            lane.entries.clear();
            lane.front = 0;
        }
    }
    for (TowerCache& cache : index.towers) {
        cache.track = {}; // A walker that was held at its spawn may be queued again, with another start.
    }
    index.loose.clear();
    index.walking.clear();
    index.steering.clear();
    index.hindered.clear();
    index.goneLoose = 0;
    index.armed.clear();
    index.acting.clear();
    index.slotOfId.clear();
    index.living = state.monsters.id.size();
    index.firstId =
        index.living > 0 ? static_cast<std::uint32_t>(state.monsters.id.front()) : state.monstersSpawned + 1;
    for (Slot slot = 0; slot < index.living; ++slot) {
        enrol(state, slot);
    }
    spoilGrid(state);
    fillGrid(state);
}

Slot addMonster(State& state, MonsterKindId kindId, PathId path, double healthScale, Tick firstTick) {
    Monsters& monsters = state.monsters;
    const MonsterKind& kind = state.rules()[kindId];
    const auto slot = static_cast<Slot>(monsters.id.size());
    forEachColumn(state, [&](auto& column) {
        keepRoom(column, state.index.living);
        column.emplace_back();
    });
    monsters.id[slot] = idAt<MonsterId>(++state.monstersSpawned);
    monsters.kind[slot] = kindId;
    monsters.path[slot] = path;
    monsters.health[slot] = monsters.fullHealth[slot] = kind.health * healthScale;
    monsters.pace[slot] = kind.speed;
    monsters.since[slot] = state.tick;
    monsters.status[slot].bornAt = keepsTime(kind) ? firstTick : 0;
    ++state.index.living;
    return slot;
}

Slot admit(State& state, Slot slot) {
    enrol(state, slot);
    if (!steers(state, slot) && (isOnField(state, slot) ? tilesLeft(state, slot) <= slack
                                                        : pathOf(state, slot).endsAt(state.monsters.base[slot]))) {
        state.index.leaking.push_back(slot);
    }
    return slot;
}

/// The arc length of a walker, or of the nearest point on the leg that one who steers is flying.
double placeOnPath(const State& state, Slot slot) {
    const Path& path = pathOf(state, slot);
    if (!steers(state, slot)) {
        return std::min(distanceOf(state, slot), path.length());
    }
    const std::uint32_t token = waypointOf(state, slot);
    const Vec2 from = path.tokens()[token - 1];
    return path.lengthTo(token - 1) +
           distance(from, nearestOnSegment(from, path.tokens()[token], state.monsters.position[slot]));
}

std::optional<Hindrance> hindranceOf(Ailment ailment) {
    switch (ailment) {
    case Ailment::Slow: return Hindrance::Slow;
    case Ailment::Poison: return Hindrance::Poison;
    case Ailment::Burn: return Hindrance::Burn;
    default: return std::nullopt;
    }
}

auto orderOf(const Affliction& affliction) {
    return std::tie(affliction.monster, affliction.ailment, affliction.amount);
}

} // namespace

Vec2 positionBefore(const State& state, Slot slot, double lag) {
    const Monsters& monsters = state.monsters;
    if (steers(state, slot)) {
        return monsters.position[slot] - monsters.velocity[slot] * (lag / ticksPerSecond);
    }
    const double distance = distanceOf(state, slot) - lag * covered(1, monsters.pace[slot]);
    const double drawn = std::max(distance, monsters.base[slot]);
    return isOnField(state, slot) ? drawnOnField(state, slot, drawn) : pathOf(state, slot).poseAt(drawn).position;
}

std::uint32_t waypointOf(const State& state, Slot slot) {
    if (isOnField(state, slot)) {
        return waypointOnField(state, slot);
    }
    const Path& path = pathOf(state, slot);
    return steers(state, slot)
               ? std::min(state.monsters.waypoint[slot], static_cast<std::uint32_t>(path.tokens().size() - 1))
               : path.waypointAt(distanceOf(state, slot));
}

double workOutTilesLeft(const State& state, Slot slot) {
    if (isOnField(state, slot)) {
        return tilesLeftOnField(state, slot);
    }
    const Path& path = pathOf(state, slot);
    if (!steers(state, slot)) {
        return std::max(path.length() - distanceOf(state, slot), 0.0);
    }
    const std::uint32_t token = waypointOf(state, slot);
    return distance(state.monsters.position[slot], path.tokens()[token]) + (path.length() - path.lengthTo(token));
}

double ailmentOf(const State& state, MonsterId monster, Ailment ailment) {
    const auto after =
        std::partition_point(state.afflictions.begin(), state.afflictions.end(), [&](const Affliction& other) {
            return std::tie(other.monster, other.ailment) <= std::tie(monster, ailment);
        });
    if (after == state.afflictions.begin()) {
        return 0;
    }
    const Affliction& strongest = *(after - 1);
    return strongest.monster == monster && strongest.ailment == ailment ? strongest.amount : 0;
}

bool isImmune(const MonsterKind& kind, Hindrance hindrance) {
    bool immune = false;
    forEachEffect(kind.effects, [&](const Resists auto& ability) { immune = immune || ability.resists(hindrance); });
    return immune;
}

Slot spawnMonster(State& state, MonsterKindId kind, PathId path, double healthScale) {
    const Slot slot = addMonster(state, kind, path, healthScale, state.tick);
    if (steers(state, slot)) {
        state.monsters.position[slot] = pathOf(state, slot).tokens().front();
        state.monsters.waypoint[slot] = 1;
    }
    if (isOnField(state, slot)) {
        setOut(state, slot);
    }
    return admit(state, slot);
}

Slot spawnYoung(State& state, MonsterKindId kind, Slot parent, int birthOrder) {
    // Walkers are born in a row, so that they can be seen and counted.
    constexpr double spacing = 0.25;
    Monsters& monsters = state.monsters;
    const Slot slot = addMonster(state, kind, monsters.path[parent],
                                 monsters.fullHealth[parent] / kindOf(state, parent).health, state.tick + 1);
    monsters.status[slot].unpaid = monsters.status[parent].unpaid;
    monsters.status[slot].bountyScale = monsters.status[parent].bountyScale;
    if (isOnField(state, slot) || isOnField(state, parent)) {
        setDownYoung(state, slot, parent, spacing * birthOrder);
    } else if (steers(state, slot)) {
        monsters.position[slot] = poseOf(state, parent).position;
        monsters.waypoint[slot] = waypointOf(state, parent);
    } else {
        monsters.base[slot] = std::max(placeOnPath(state, parent) - spacing * birthOrder, 0.0);
    }
    return admit(state, slot);
}

void changeKind(State& state, Slot slot, MonsterKindId kind) {
    Monsters& monsters = state.monsters;
    const double growth = state.rules()[kind].health / kindOf(state, slot).health;
    monsters.kind[slot] = kind;
    monsters.health[slot] *= growth;
    monsters.fullHealth[slot] *= growth;
    monsters.firing[slot] = 0;
    state.index.hindered.push_back(slot);
    state.index.wakesAt[slot] = 0;
    monsters.status[slot].bornAt = state.tick + 1;
    monsters.status[slot].strikesAt = 0;
    const MonsterKind& form = state.rules()[kind];
    if (!form.weapon && !form.channels) {
        monsters.nerve[slot] = {}; // Nothing could pin it now.
    }
    const auto laid = std::ranges::equal_range(state.afflictions, monsters.id[slot], {}, &Affliction::monster);
    const auto shed = std::ranges::remove_if(laid, [&](const Affliction& affliction) {
        const std::optional<Hindrance> hindrance = hindranceOf(affliction.ailment);
        return hindrance && isImmune(form, *hindrance);
    });
    state.afflictions.erase(shed.begin(), shed.end());
    state.index.whereabouts[slot] = workOutWhereabouts(state, slot);
}

void removeMonster(State& state, Slot slot) {
    Index& index = state.index;
    const MonsterId id = state.monsters.id[slot];
    index.pose[slot] = poseOf(state, slot);
    index.goneLoose += index.presence[slot] == Presence::Loose ? 1 : 0;
    index.presence[slot] = Presence::Gone;
    index.slotOfId[indexOf(id) - index.firstId] = noSlot;
    --index.living;
    if (state.marked == id) {
        state.marked = MonsterId::None;
    }
}

void loosen(State& state, Slot slot) {
    if (state.index.presence[slot] == Presence::Queued) {
        addLoose(state, slot);
    }
}

void afflictSoon(State& state, Slot slot, Ailment ailment, double amount, double duration, TowerId tower) {
    if (const auto hindrance = hindranceOf(ailment); hindrance && isImmune(kindOf(state, slot), *hindrance)) {
        return;
    }
    state.index.laid.push_back({state.monsters.id[slot], ailment, amount, state.tick + toTicks(duration), tower});
    if (ailment == Ailment::Expose) {
        state.index.exposed[slot] = std::max(state.index.exposed[slot], amount);
    }
}

void settleAfflictions(State& state) {
    // Up to so many, making room for each is quicker than merging.
    constexpr std::size_t mostToInsert = 256;
    std::vector<Affliction>& all = state.afflictions;
    std::vector<Affliction>& laid = state.index.laid;
    const auto before = [](const Affliction& a, const Affliction& b) { return orderOf(a) < orderOf(b); };
    // Of the same ailment and amount, the first that lasts longest stays.
    const auto renew = [](Affliction& kept, const Affliction& added) {
        kept = kept.until < added.until ? added : kept;
    };
    if (laid.size() <= mostToInsert) {
        for (const Affliction& added : laid) {
            const auto place = std::ranges::lower_bound(all, added, before);
            if (place == all.end() || before(added, *place)) {
                all.insert(place, added);
            } else {
                renew(*place, added);
            }
        }
    } else {
        std::ranges::stable_sort(laid, before);
        const auto middle = all.insert(all.end(), laid.begin(), laid.end());
        std::inplace_merge(all.begin(), middle, all.end(), before);
        auto kept = all.begin();
        for (auto next = kept + 1; next != all.end(); ++next) {
            if (before(*kept, *next)) {
                *++kept = *next;
            } else {
                renew(*kept, *next);
            }
        }
        all.erase(kept + 1, all.end());
    }
    laid.clear();
}

void afflict(State& state, Slot slot, Ailment ailment, double amount, double duration, TowerId tower) {
    afflictSoon(state, slot, ailment, amount, duration, tower);
    settleAfflictions(state);
}

void compact(State& state) {
    Index& index = state.index;
    forEachColumn(state, [&](auto& column) {
        std::size_t kept = 0;
        for (Slot slot = 0; slot < column.size(); ++slot) {
            if (isAlive(state, slot)) {
                column[kept++] = column[slot];
            }
        }
        column.resize(kept);
    });
    index.aimedAt.clear();
    std::fill(index.incoming.begin(), index.incoming.end(), 0);
    enrolAll(state);
}

void reindexMonsters(State& state) {
    const std::size_t count = state.monsters.id.size();
    forEachColumn(state, [&](auto& column) { column.resize(count); });
    state.index.lanes.resize(state.level->paths.size());
    enrolAll(state);
    for (const Affliction& affliction : state.afflictions) {
        if (const Slot slot = slotOf(state, affliction.monster);
            slot != noSlot && affliction.ailment == Ailment::Expose) {
            state.index.exposed[slot] = affliction.amount; // The strongest comes last.
        }
    }
}

Event eventAbout(const State& state, EventType type, Slot slot, double value) {
    return {.tick = state.tick,
            .type = type,
            .monster = state.monsters.id[slot],
            .monsterKind = state.monsters.kind[slot],
            .at = poseOf(state, slot).position,
            .value = value};
}

} // namespace waymark::sim
