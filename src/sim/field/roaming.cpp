#include "sim/field/roaming.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Moves along one axis by under a tile, and says whether something solid stopped it. One axis at a time, it never
/// slips between two towers that touch at a corner.
bool slide(const Map& ground, Vec2& position, double Vec2::* axis, double by) {
    const double sign = by < 0 ? -1 : 1;
    Vec2 beyond = centreOf(tileOf(position));
    beyond.*axis += sign;
    const double room = std::max((beyond.*axis - position.*axis) * sign - solidReach, 0.0);
    const bool stopped = !ground.isOpen(tileOf(beyond)) && by * sign > room;
    position.*axis += stopped ? room * sign : by;
    return stopped;
}

/// Counts any checkpoint on the tile that it is on, and says whether that is its exit.
bool tread(State& state, Slot slot) {
    const Flow& flow = state.index.ways->flow;
    int& leg = state.monsters.stride[slot].leg;
    const Footing on = flow.footingOn(tileOf(state.monsters.position[slot]), {}, leg);
    leg = on.leg;
    return flow.stepsFrom(on) == 0;
}

} // namespace

Vec2 nextCentreOf(const State& state, Slot slot) {
    const Flow& flow = state.index.ways->flow;
    const Footing on = footingOf(state, slot);
    return centreOf(flow.stepsFrom(on) > 0 ? flow.after(on).tile : on.tile);
}

bool canRunAt(const State& state, Slot slot, Vec2 point) {
    return !isOnField(state, slot) || kindOf(state, slot).movement == Movement::Walk ||
           firstEntered(state.index.ground, state.monsters.position[slot], point, isObstacle).value_or(tileOf(point)) ==
               tileOf(point);
}

bool slideOnField(State& state, Slot slot, bool hunts) {
    constexpr double longestPiece = 0.4;
    Vec2& velocity = state.monsters.velocity[slot];
    const int pieces = static_cast<int>(length(velocity) / ticksPerSecond / longestPiece) + 1;
    for (int piece = 0; piece < pieces; ++piece) {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (slide(state.index.ground, state.monsters.position[slot], axis,
                      velocity.*axis / ticksPerSecond / pieces)) {
                velocity.*axis = 0;
            }
            if (tread(state, slot) && !hunts) {
                return true;
            }
        }
    }
    return false;
}

void jumpOnField(State& state, Slot slot, double tiles) {
    Vec2& position = state.monsters.position[slot];
    while (tiles > 0 && !tread(state, slot)) {
        const Vec2 next = nextCentreOf(state, slot);
        const double gap = distance(position, next);
        position = gap <= tiles ? next : position + (next - position) * (tiles / gap);
        tiles -= gap;
    }
    tread(state, slot);
}

} // namespace waymark::sim
