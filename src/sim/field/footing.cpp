#include "sim/field/footing.hpp"

#include "sim/combat/towers.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

const Flow& flowOf(const State& state) {
    return state.index.ways->flow;
}

/// At the exit, the heading that it came by.
Heading headingAfter(const Flow& flow, const Footing& at) {
    return flow.stepsFrom(at) > 0 ? flow.after(at).heading : at.heading;
}

/// Whether the centre that a walker steps to is a token of its route, with more to come.
bool stepsToAToken(const State& state, Slot slot) {
    const Flow& flow = flowOf(state);
    const Footing to = footingOf(state, slot);
    return state.monsters.stride[slot].steps > 0 && flow.stepsFrom(to) > 0 &&
           (flow.after(to).heading != to.heading || flow.isOnCheckpoint(to));
}

void standOn(State& state, Slot slot, const Footing& at) {
    state.monsters.stride[slot] = {.to = at.tile, .heading = at.heading, .leg = at.leg, .before = at.heading};
    state.monsters.waypoint[slot] = 1;
}

/// For one in the air, by the tokens of its flight. An air path of the author's passes them all.
int checkpointsPassed(const State& state, Slot slot) {
    const Level& level = *state.level;
    if (isOnField(state, slot)) {
        return state.monsters.stride[slot].leg;
    }
    const bool onFlight = std::ranges::count(level.flights, state.monsters.path[slot]) > 0;
    return static_cast<int>(onFlight ? waypointOf(state, slot) - 1 : level.checkpoints.size());
}

void setDownFlier(State& state, Slot young, Slot parent) {
    Monsters& monsters = state.monsters;
    monsters.path[young] = state.level->flights[indexOf(monsters.path[parent])];
    const Path& flight = pathOf(state, young);
    const Vec2 at = positionOf(state, parent);
    const auto leg = static_cast<std::uint32_t>(checkpointsPassed(state, parent));
    if (kindOf(state, young).movement == Movement::Steer) {
        monsters.position[young] = at;
        monsters.waypoint[young] = leg + 1;
    } else {
        const Vec2 from = flight.tokens()[leg];
        monsters.base[young] =
            flight.lengthTo(leg) + distance(from, nearestOnSegment(from, flight.tokens()[leg + 1], at));
    }
}

} // namespace

std::vector<Vec2> routeOf(const State& state, Slot slot) {
    std::vector<Vec2> tokens;
    if (isOnField(state, slot)) {
        tokens = flowOf(state).routeFrom(footingOf(state, slot));
    } else {
        const std::span<const Vec2> ahead = pathOf(state, slot).tokens().subspan(waypointOf(state, slot));
        tokens.assign(ahead.begin(), ahead.end());
    }
    tokens.insert(tokens.begin(), positionOf(state, slot));
    return tokens;
}

Pose poseOnField(const State& state, Slot slot) {
    const Stride& stride = state.monsters.stride[slot];
    if (isOnCentre(state, slot)) {
        return {centreOf(stride.to), directionOf(headingAfter(flowOf(state), footingOf(state, slot)))};
    }
    const Vec2 direction = directionOf(stride.heading);
    return {centreOf(stride.to) - direction +
                direction * (distanceOf(state, slot) - static_cast<double>(stride.steps - 1)),
            direction};
}

double tilesLeftOnField(const State& state, Slot slot) {
    const Flow& flow = flowOf(state);
    const Footing at = footingOf(state, slot);
    if (kindOf(state, slot).movement == Movement::Walk) {
        return std::max(
            static_cast<double>(state.monsters.stride[slot].steps + flow.stepsFrom(at)) - distanceOf(state, slot), 0.0);
    }
    const Footing next = flow.stepsFrom(at) > 0 ? flow.after(at) : at;
    return distance(state.monsters.position[slot], centreOf(next.tile)) + flow.stepsFrom(next);
}

std::uint32_t waypointOnField(const State& state, Slot slot) {
    const bool onToken =
        kindOf(state, slot).movement == Movement::Walk && isOnCentre(state, slot) && stepsToAToken(state, slot);
    return state.monsters.waypoint[slot] + (onToken ? 1 : 0);
}

Vec2 drawnOnField(const State& state, Slot slot, double distance) {
    constexpr double bend = 0.4;
    const Stride& stride = state.monsters.stride[slot];
    const Vec2 direction = directionOf(stride.heading);
    // A parabola from `bend` before a centre to `bend` past it.
    const auto round = [](Vec2 centre, Vec2 in, Vec2 out, double past) {
        const double share = std::clamp((past + bend) / (2 * bend), 0.0, 1.0);
        return centre - in * (bend * (1 - share) * (1 - share)) + out * (bend * share * share) +
               in * std::min(past + bend, 0.0);
    };
    const double toGo = static_cast<double>(stride.steps) - distance;
    if (stride.steps == 0) {
        return centreOf(stride.to);
    }
    if (toGo < bend) {
        return round(centreOf(stride.to), direction, directionOf(headingAfter(flowOf(state), footingOf(state, slot))),
                     -std::max(toGo, 0.0));
    }
    return toGo > 1 - bend ? round(centreOf(stride.to) - direction, directionOf(stride.before), direction, 1 - toGo)
                           : centreOf(stride.to) - direction * toGo;
}

void catchUp(State& state, Slot slot) {
    const Flow& flow = flowOf(state);
    const double distance = distanceOf(state, slot);
    Stride& stride = state.monsters.stride[slot];
    while (distance > static_cast<double>(stride.steps) + slack && flow.stepsFrom(stride.to, stride.leg) > 0) {
        const Footing next = flow.after(footingOf(state, slot));
        state.monsters.waypoint[slot] += stepsToAToken(state, slot) ? 1 : 0;
        stride = {next.tile, next.heading, next.leg, stride.steps + 1,
                  stride.steps > 0 ? stride.heading : next.heading};
    }
}

void setOut(State& state, Slot slot) {
    standOn(state, slot, flowOf(state).footingOn(tileOf(pathOf(state, slot).tokens().front())));
}

void setDownYoung(State& state, Slot young, Slot parent, double behind) {
    Monsters& monsters = state.monsters;
    const bool walks = kindOf(state, young).movement == Movement::Walk;
    if (kindOf(state, young).flying) {
        setDownFlier(state, young, parent);
        return;
    }
    if (walks && isOnField(state, parent) && kindOf(state, parent).movement == Movement::Walk) {
        // No farther back than its parent's step, which is all that is sure to be open.
        const auto steps = static_cast<double>(monsters.stride[parent].steps);
        monsters.stride[young] = monsters.stride[parent];
        monsters.waypoint[young] = monsters.waypoint[parent];
        monsters.base[young] =
            isOnCentre(state, parent) ? steps : std::max(distanceOf(state, parent) - behind, steps - 1 + 2 * slack);
        return;
    }
    // A flier may die over a tower, or over a yard with no way out.
    const Flow& flow = flowOf(state);
    const Pose pose = poseOf(state, parent);
    const int leg = checkpointsPassed(state, parent);
    const Tile landing =
        *nearestTile(flow.ground(), pose.position, [&](Tile tile) { return flow.stepsFrom(tile, leg) != Flow::noWay; });
    standOn(state, young, flow.footingOn(landing, headingOf(pose.heading), leg));
    if (!isOnField(state, parent)) {
        const std::vector<PathId>& flights = state.level->flights;
        monsters.path[young] =
            idAt<PathId>(static_cast<std::size_t>(std::ranges::find(flights, monsters.path[parent]) - flights.begin()) %
                         flights.size());
    }
    if (!walks) {
        monsters.position[young] = landing == tileOf(pose.position) ? pose.position : centreOf(landing);
    }
}

std::optional<Tile> wallToBreak(const State& state, Slot slot) {
    if (!isOnField(state, slot)) {
        return std::nullopt;
    }
    const Flow& flow = flowOf(state);
    const Footing at = footingOf(state, slot);
    std::optional<Tile> best;
    int least = flow.stepsFrom(at) - 2;
    for (const Heading heading : allHeadings) {
        const Tower* tower = towerAt(state, stepFrom(at.tile, heading));
        if (tower == nullptr || !state.rules()[tower->kind].wall) {
            continue;
        }
        for (const Heading onward : allHeadings) {
            if (const int steps = flow.stepsFrom(stepFrom(tower->at, onward), at.leg); steps < least) {
                least = steps;
                best = tower->at;
            }
        }
    }
    return best;
}

} // namespace waymark::sim
