#include "io/game/field_audit.hpp"

#include "sim/field/field.hpp"
#include "sim/field/footing.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

bool isOnItsWay(const sim::State& state, const sim::Flow& flow, sim::Slot slot) {
    if (!isOnField(state, slot)) {
        return pathOf(state, slot).air();
    }
    const sim::Footing at = footingOf(state, slot);
    if (at.leg > std::ssize(state.level->checkpoints) || flow.stepsFrom(at) == sim::Flow::noWay ||
        flow.footingOn(at.tile, at.heading, at.leg).leg != at.leg) {
        return false;
    }
    const double toGo = static_cast<double>(state.monsters.stride[slot].steps) - distanceOf(state, slot);
    return kindOf(state, slot).movement == sim::Movement::Steer ||
           (toGo >= -2 * sim::slack && toGo <= 1 && flow.ground().isOpen(tileLeftBy(state, slot)));
}

} // namespace

std::optional<FieldDamage> auditField(const sim::State& state) {
    const sim::Level& level = *state.level;
    if (!isOpenField(state)) {
        return state.rubble.empty() ? std::nullopt
                                    : std::optional(FieldDamage{"rubble", phrase("is for an open field")});
    }
    sim::Map ground = level.map;
    for (const Tile tile : solidTilesOf(state)) {
        if (!isBuildable(ground.at(tile))) {
            return FieldDamage{"rubble", phrase("lies where none can")};
        }
        ground.tiles[ground.indexOf(tile)] = sim::Terrain::Rock;
    }
    const bool checkpointsOpen = std::ranges::all_of(level.checkpoints, [&](Tile tile) { return ground.isOpen(tile); });
    const sim::Flow flow(std::move(ground), level.checkpoints);
    if (!checkpointsOpen || !routesOver(level, flow)) {
        return FieldDamage{"towers", phrase("leaves a spawn no way out")};
    }
    for (sim::Slot slot = 0; slot < state.monsters.id.size(); ++slot) {
        if (!isOnItsWay(state, flow, slot)) {
            return FieldDamage{"monsters", phrase("has one that is not on a way out")};
        }
    }
    return std::nullopt;
}

} // namespace waymark::io
