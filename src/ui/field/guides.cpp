#include "ui/field/guides.hpp"

#include "sim/combat/towers.hpp"
#include "sim/field/field.hpp"
#include "sim/units/garrisons.hpp"
#include "sim/units/units.hpp"
#include "ui/field/maze_guides.hpp"
#include "ui/field/path_marks.hpp"
#include "ui/field/reach_guides.hpp"
#include "ui/field/sight_guides.hpp"
#include "ui/field/terrain/landscape.hpp"

#include <array>

namespace waymark::ui {
namespace {

/// Guides that come one to a tile or a monster stop at this many.
constexpr std::size_t guideLimit = 1500;

constexpr Colour friendlyRange = rgb(0x78bcff);

void drawRange(const Scene& scene, Vec2 centre, double range, Colour colour) {
    const Point at = scene.camera.toPixel(centre);
    const float radius = static_cast<float>(range) * scene.camera.tileSize();
    scene.painter.halo(at, std::max(0.0F, radius - 0.9F * scene.unit()), radius, colour.faded(0), colour.faded(0.34F));
    scene.painter.ring(at, radius, scene.stroke() * 1.3F + 2, palette::ink.faded(0.55F));
    scene.painter.ring(at, radius, scene.stroke(), colour);
}

void drawDashedRange(const Scene& scene, Vec2 centre, double range, Colour colour) {
    const Point at = scene.camera.toPixel(centre);
    const float radius = static_cast<float>(range) * scene.camera.tileSize();
    constexpr int dashes = 40;
    constexpr float step = 360.0F / dashes;
    for (int dash = 0; dash < dashes; ++dash) {
        const float from = static_cast<float>(dash) * step;
        scene.painter.arc(at, radius, scene.stroke() + 3, from, step * 0.6F, palette::ink.faded(0.5F));
        scene.painter.arc(at, radius, scene.stroke() + 1, from, step * 0.6F, colour);
    }
}

/// Rings the towers that one standing at `tile` would help.
void drawSupported(const Scene& scene, const sim::TowerKind& kind, Tile tile) {
    if (!sim::supports(kind)) {
        return;
    }
    std::size_t drawn = 0;
    sim::forEachTowerNear(scene.state, centreOf(tile), sim::rangeAt(*scene.state.level, kind, tile),
                          [&](std::size_t place) {
                              const Tile other = scene.state.towers[place].at;
                              if (const Point feet = scene.feetAt(centreOf(other));
                                  other != tile && scene.shows(feet) && ++drawn < guideLimit) {
                                  scene.painter.ring(feet, Point{0.56F, 0.38F} * scene.unit(), scene.stroke() * 1.5F,
                                                     palette::gold.light);
                              }
                          });
}

void drawBuildable(const Scene& scene) {
    const Camera& camera = scene.camera;
    const sim::Map& map = scene.state.level->map;
    drawGrid(scene.painter, camera);
    if (camera.tileSize() < 10) {
        return;
    }
    const Tile least = tileOf(camera.toMap({}));
    const Tile most = tileOf(camera.toMap({camera.window().width, camera.window().height}));
    const Colour colour =
        scene.state.level->region == sim::Region::Snow ? palette::player.base.faded(0.5F) : palette::white.faded(0.55F);
    const float arm = std::round(camera.tileSize() * 0.08F);
    const float half = std::max(1.0F, std::round(camera.tileSize() / 64));
    for (int y = std::max(least.y, 0); y <= std::min(most.y, map.height - 1); ++y) {
        for (int x = std::max(least.x, 0); x <= std::min(most.x, map.width - 1); ++x) {
            if (sim::isBuildable(map.at({x, y})) && sim::towerAt(scene.state, {x, y}) == nullptr) {
                const Point centre =
                    camera.areaOf({x, y}).centre() - Point{0, riseAt(map, centreOf({x, y})) * camera.tileSize()};
                const Point at{std::round(centre.x), std::round(centre.y)};
                scene.painter.rect({at.x - arm, at.y - half, 2 * arm, 2 * half}, colour);
                scene.painter.rect({at.x - half, at.y - arm, 2 * half, arm - half}, colour);
                scene.painter.rect({at.x - half, at.y + half, 2 * half, arm - half}, colour);
            }
        }
    }
}

void drawTileMark(const Scene& scene, Tile tile, Colour colour, float grow = 0) {
    const Rect area = scene.camera.areaOf(tile).inset(-grow * scene.unit());
    scene.painter.roundedRect(area, area.width * 0.16F, colour.faded(0.35F));
    scene.painter.roundedFrame(area, area.width * 0.16F, scene.stroke() * 1.3F, colour);
}

/// The way from a barracks to its rally point.
void drawRallyPoint(const Scene& scene, Tile barracks, Tile point) {
    const Point feet = scene.feetAt(clearOfTowers(scene.state, centreOf(point)));
    scene.painter.dashedLine(feet, scene.feetAt(centreOf(barracks)), scene.stroke() * 1.3F, 0.14F * scene.unit(),
                             palette::player.base);
    scene.painter.ring(feet, Point{0.55F, 0.45F} * scene.unit(), scene.stroke() * 1.3F, palette::player.base);
    scene.stamp("prop/rally", feet + Point{0.55F * scene.unit(), 0}, 1.1F); // Clear of the men.
}

/// Short of gold, a player still wants to know how good a place is.
bool isFreeGround(const sim::State& state, Tile tile) {
    const sim::Tower* standing = sim::towerAt(state, tile);
    return sim::isBuildable(state.level->map.at(tile)) && (standing == nullptr || state.rules()[standing->kind].wall);
}

void drawPlacement(Scene& scene, const Ghost& ghost) {
    const sim::TowerKind& kind = scene.state.rules()[ghost.kind];
    if (isFreeGround(scene.state, ghost.at)) {
        drawBlindSpots(scene, kind, ghost.at);
        drawSupported(scene, kind, ghost.at);
        if (sim::findEffect<sim::Garrison>(kind.effects) != nullptr) {
            drawRallyPoint(scene, ghost.at, sim::firstRallyPoint(scene.state, kind, ghost.at));
        }
    }
    if (!kind.wall) {
        drawRange(scene, centreOf(ghost.at), sim::rangeAt(*scene.state.level, kind, ghost.at),
                  ghost.allowed ? rgb(0xb8ffa0) : palette::bad);
    }
    drawTileMark(scene, ghost.at, ghost.allowed ? palette::good : palette::bad);
}

void drawFootRing(const Scene& scene, Vec2 place, float width, Colour colour) {
    const Point radii = Point{0.5F, 0.3F} * (width * scene.unit());
    scene.painter.ring(scene.feetAt(place), radii, scene.stroke() * 1.4F + 2, palette::ink.faded(0.5F));
    scene.painter.ring(scene.feetAt(place), radii, scene.stroke() * 1.4F, colour);
}

void drawReach(const Scene& scene, const sim::Tower& tower, bool selected) {
    const sim::State& state = scene.state;
    const sim::TowerKind& kind = state.rules()[tower.kind];
    if (kind.wall) {
        return;
    }
    const double range = sim::cacheOf(state, tower).range;
    if (const std::optional<Tile> point = sim::rallyPointOf(state, tower)) {
        drawRallyPoint(scene, tower.at, *point);
    }
    if (!selected) {
        scene.painter.ring(scene.camera.toPixel(centreOf(tower.at)),
                           static_cast<float>(range) * scene.camera.tileSize(), scene.stroke() * 0.7F,
                           palette::white.faded(0.55F));
        return;
    }
    drawBlindSpots(scene, kind, tower.at);
    drawRange(scene, centreOf(tower.at), range, friendlyRange);
    drawSupported(scene, kind, tower.at);
    if (scene.view.upgrade) {
        drawDashedRange(scene, centreOf(tower.at),
                        sim::rangeAt(*state.level, state.rules()[*scene.view.upgrade], tower.at), palette::gold.light);
    }
}

/// Its gun's, and that of a burst at its death.
void drawReach(const Scene& scene, sim::Slot slot) {
    const sim::MonsterKind& kind = sim::kindOf(scene.state, slot);
    const Vec2 place = sim::positionBefore(scene.state, slot, scene.lag);
    if (kind.weapon) {
        drawRange(scene, place, kind.weapon->range, palette::enemy.light);
    }
    if (const auto* explode = sim::findEffect<sim::Explode>(kind.effects)) {
        drawDashedRange(scene, place, explode->radius, palette::bad);
    }
}

/// For a soldier, where he may be sent. For the hero, where he strikes, and how far he goes to meet a monster.
void drawReach(const Scene& scene, const sim::Unit& unit) {
    const sim::UnitKind& kind = sim::kindOf(scene.state, unit);
    if (const sim::Tower* barracks = sim::findTower(scene.state, unit.home)) {
        drawReach(scene, *barracks, true);
    } else if (unit.standing()) {
        drawRange(scene, unit.position, kind.range, friendlyRange);
    }
    if (unit.post && kind.leash > 0) {
        drawDashedRange(scene, centreOf(*unit.post), kind.leash, friendlyRange);
    }
}

void drawSubject(const Scene& scene, const Subject& subject, bool selected) {
    const sim::State& state = scene.state;
    const Colour ring = selected ? palette::gold.light : palette::white.faded(0.8F);
    if (const sim::Tower* tower = sim::findTower(state, subject.tower)) {
        drawReach(scene, *tower, selected);
        drawFootRing(scene, centreOf(tower->at) + Vec2{0, 0.04}, 1.16F, ring);
    } else if (const sim::Slot slot = sim::slotOf(state, subject.monster); slot != sim::noSlot) {
        if (selected) {
            drawReach(scene, slot);
        }
        drawFootRing(scene, scene.placeOf(slot), scene.figures[state.monsters.kind[slot]].width, ring);
    } else if (const sim::Unit* unit = unitOf(state, subject)) {
        if (selected) {
            drawReach(scene, *unit);
        }
        if (unit->standing()) {
            drawFootRing(scene, scene.placeOf(*unit), subject.hero ? 0.85F : 0.6F, ring);
        }
    }
}

void drawHeroRoute(const Scene& scene) {
    const sim::Unit* hero = heroOf(scene.state);
    if (hero == nullptr || !hero->standing()) {
        return;
    }
    drawFootRing(scene, scene.placeOf(*hero), 0.72F, palette::player.light);
    // From the far end, so that the dashes stand still as he walks.
    for (std::size_t leg = hero->route.size(); leg-- > 0;) {
        scene.painter.dashedLine(scene.feetAt(hero->route[leg]),
                                 scene.feetAt(leg == 0 ? scene.placeOf(*hero) : hero->route[leg - 1]),
                                 scene.stroke() * 1.3F, 0.16F * scene.unit(), palette::player.base);
    }
    if (!hero->route.empty()) {
        scene.stamp("prop/flag", scene.feetAt(clearOfTowers(scene.state, hero->route.back())), 0.8F);
    }
}

void drawTargetLine(const Scene& scene, Point from, sim::MonsterId target) {
    const sim::Slot slot = sim::slotOf(scene.state, target);
    if (slot == sim::noSlot) {
        return;
    }
    const Point to = scene.bodyOf(slot);
    const float dash = 0.15F * scene.unit();
    const float phase = scene.view.reducedMotion ? 0 : static_cast<float>(std::fmod(scene.now + 1, 1.0)) * 8 * dash;
    const float radius = 0.3F * scene.unit();
    const Point end = to + pointAt(degreesAlong(from - to), radius);
    for (const auto& [extra, colour] : {std::pair(2.0F, palette::ink.faded(0.6F)), {0.0F, palette::gold.light}}) {
        scene.painter.dashedLine(from, end, scene.stroke() + extra, dash, colour, phase);
        scene.painter.ring(to, radius, scene.stroke() + extra, colour);
    }
}

void drawOverlay(const Scene& scene) {
    constexpr std::array colours{palette::gold.light, palette::player.light, palette::enemy.light, palette::good,
                                 palette::magic.light};
    const std::size_t paths = scene.state.level->paths.size();
    for (std::size_t index = 0; index < paths; ++index) {
        drawTokens(scene.painter, scene.camera, sim::presentPath(scene.state, sim::idAt<sim::PathId>(index)),
                   colours[index % colours.size()], paths);
    }
    std::size_t drawn = 0;
    sim::forEachMonster(scene.state, [&](sim::Slot slot) {
        const Point at = scene.camera.toPixel(scene.placeOf(slot));
        if (drawn >= guideLimit || !scene.shows(at)) {
            return;
        }
        ++drawn;
        const auto degrees = static_cast<float>(degreesOf(sim::poseOf(scene.state, slot).heading));
        const Point neck = at + pointAt(degrees, 0.55F * scene.unit());
        for (const auto& [extra, colour] : {std::pair(2.5F, palette::ink), {0.0F, palette::white}}) {
            scene.painter.line(at, neck, scene.stroke() + extra, colour);
            const float size = 0.11F * scene.unit() + extra;
            scene.painter.polygon(std::array{neck + pointAt(degrees, size * 1.3F), neck + pointAt(degrees + 120, size),
                                             neck + pointAt(degrees - 120, size)},
                                  colour);
        }
    });
}

void drawGhost(const Scene& scene, const Ghost& ghost, Colour tint) {
    scene.figures[ghost.kind].draw(scene.painter, scene.feetAt(centreOf(ghost.at)), scene.unit(), tint);
}

void drawRefusal(const Scene& scene, Vec2 place) {
    scene.stamp("icon/close", scene.camera.toPixel(place), 0.95F, {palette::bad});
}

} // namespace

void drawGroundGuides(Scene& scene) {
    const FieldView& view = scene.view;
    if (view.grid || view.placing) {
        drawBuildable(scene);
    }
    drawMazeGuides(scene);
    std::vector<const sim::Path*> routes;
    routes.reserve(view.routes.size() + view.reroute.size());
    for (const sim::Path& route : view.reroute) {
        routes.push_back(&route);
    }
    for (const sim::PathId id : view.routes) {
        if (const sim::Path& path = sim::presentPath(scene.state, id); path.air() || view.reroute.empty()) {
            routes.push_back(&path);
        }
    }
    drawRoutes(scene.painter, scene.camera, routes, view.reducedMotion ? 0 : view.seconds);
    drawHeroRoute(scene);
    drawSubject(scene, view.hovered, false);
    drawSubject(scene, view.selected, true);
    if (view.hint) {
        drawTileMark(scene, view.hint->at, palette::gold.light, 0.05F * scene.pulse(1));
    }
    if (view.placing) {
        drawPlacement(scene, *view.placing);
    }
    for (const Ghost& ghost : view.row) {
        drawTileMark(scene, ghost.at, ghost.allowed ? palette::good : palette::bad);
    }
    if (view.destination) {
        drawTileMark(scene, view.destination->at, view.destination->allowed ? palette::player.light : palette::bad);
    }
    if (view.spell) {
        drawRange(scene, view.spell->at, scene.state.rules()[view.spell->spell].radius,
                  view.spell->allowed ? palette::gold.light : palette::bad);
    }
}

void drawUpperGuides(Scene& scene) {
    const FieldView& view = scene.view;
    if (const sim::Tower* tower = sim::findTower(scene.state, view.selected.tower)) {
        drawTargetLine(scene,
                       scene.feetAt(centreOf(tower->at)) + scene.muzzleOf(tower->kind, centreOf(tower->at), tower->aim),
                       tower->target);
    } else if (const sim::Unit* unit = unitOf(scene.state, view.selected)) {
        drawTargetLine(scene, scene.bodyAt(scene.placeOf(*unit), scene.figures[*unit]), unit->target);
    }
    if (view.hint && (!view.placing || view.placing->at != view.hint->at)) {
        drawGhost(scene, *view.hint, palette::white.faded(0.6F + 0.15F * scene.pulse(1)));
        const float height = scene.figures[view.hint->kind].bounds.y - 0.3F + 0.08F * scene.pulse(1);
        scene.stamp("icon/upgrade", scene.feetAt(centreOf(view.hint->at)) + Point{0, height * scene.unit()}, 0.9F,
                    {.degrees = 180});
    }
    if (view.placing) {
        if (isFreeGround(scene.state, view.placing->at) &&
            scene.state.rules()[view.placing->kind].hurts != sim::Hurts::Nothing) {
            drawOdds(scene, *view.placing); // Over the brush, where they matter most.
        }
        if (isFreeGround(scene.state, view.placing->at) && !scene.state.rules()[view.placing->kind].wall) {
            drawMonstersReach(scene, view.placing->at);
        }
        drawGhost(scene, *view.placing,
                  view.placing->allowed ? palette::white.faded(0.88F) : rgb(0xff9088).faded(0.65F));
        if (!view.placing->allowed) {
            drawRefusal(scene, centreOf(view.placing->at));
        }
    }
    for (const Ghost& ghost : view.row) {
        if (ghost.allowed) {
            drawGhost(scene, ghost, palette::white.faded(0.85F));
        } else {
            drawRefusal(scene, centreOf(ghost.at));
        }
    }
    if (view.destination && view.destination->allowed) {
        scene.stamp(view.selected.soldier ? "prop/rally" : "prop/flag",
                    scene.feetAt(clearOfTowers(scene.state, centreOf(view.destination->at))), 1);
    } else if (view.destination) {
        drawRefusal(scene, centreOf(view.destination->at));
    }
    if (view.spell && view.spell->allowed) {
        scene.stamp("icon/" + scene.state.rules()[view.spell->spell].sprite, scene.camera.toPixel(view.spell->at),
                    1.2F);
    } else if (view.spell) {
        drawRefusal(scene, view.spell->at);
    }
    if (view.overlay) {
        drawOverlay(scene);
    }
}

} // namespace waymark::ui
