#include "ui/looks/figures.hpp"

#include "sim/model/geometry.hpp"
#include "ui/looks/portraits.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

/// A turret is drawn from above, and squashed to this for the view from the south.
constexpr float foreshortening = 0.7F;
constexpr float turretLayer = 0.027F;
constexpr double restingAim = 335;
constexpr float hoverHeight = 0.42F;
constexpr double swarmHealth = 20;
/// A part has a joint for each frame of the walk, and then these many more.
constexpr std::size_t fightingPoses = 2;

/// A monster may borrow a unit's sprite, and a unit any monster's.
const Sprite& frameOf(const Atlas& atlas, const std::string& name, const std::string& ending) {
    const std::string frame = name + ending;
    for (const char* folder : {"monster/", "unit/"}) {
        if (const Sprite& sprite = atlas[folder + frame]) {
            return sprite;
        }
    }
    return atlas[frame];
}

bool isPng(const std::string& name) {
    return platform::hasEnding(name, ".png");
}

/// An author's picture is kept at its size on screen, up to this scale.
constexpr double largestKept = 2.5;

float leftToScale(const Frames& own, const sim::Look& kind) {
    return static_cast<float>(kind.scale / (own.empty() ? 1 : std::min(kind.scale, largestKept)));
}

/// None if it names no PNG file that is at hand. `tiles` is a frame's longer side, before any scale.
Frames ownFrames(const Atlas& atlas, SheetCut cut, double tiles, double scale, std::optional<Vec2> anchor) {
    Frames frames;
    if (isPng(cut.path)) {
        cut.longerSide = std::max(static_cast<int>(tiles * std::min(scale, largestKept) * atlas.pixelsPerTile()), 4);
        cut.anchor = anchor ? Point{static_cast<float>(anchor->x), static_cast<float>(anchor->y)} : cut.anchor;
        for (const Sprite& frame : atlas.annex().framesOf(cut)) {
            frames.push_back(&frame);
        }
    }
    return frames;
}

Frames ownFrames(const Atlas& atlas, const sim::Look& kind, double tiles, Point usualAnchor) {
    return ownFrames(atlas, {fileOf(kind, kind.sprite), kind.frames, kind.rows, 0, usualAnchor, kind.recolour}, tiles,
                     kind.scale, kind.anchor);
}

const Sprite* inColour(const Atlas& atlas, const sim::Look& kind, const Sprite& sprite, const Sprite& model) {
    const Sprite* changed = kind.recolour ? atlas.annex().recoloured(sprite, model, *kind.recolour) : nullptr;
    return changed != nullptr ? changed : &sprite;
}

/// All that a tower at rest covers, from its feet.
Rect extentOf(const TowerFigure& figure, float perTexel) {
    const Sprite& body = *figure.body;
    Rect extent{-body.anchor.x * perTexel, -body.anchor.y * perTexel, body.area.width * perTexel,
                body.area.height * perTexel};
    const Sprite& turret = *figure.turret;
    const Point turn{static_cast<float>(directionAt(restingAim).x), static_cast<float>(directionAt(restingAim).y)};
    for (const float u : {0.0F, turret.area.width}) {
        for (const float v : {0.0F, turret.area.height}) {
            const auto [x, y] = (Point{u, v} - turret.anchor) * perTexel;
            extent = extent.joined({body.mount.x + x * turn.x - y * turn.y,
                                    body.mount.y + (x * turn.y + y * turn.x) * foreshortening - 2 * turretLayer});
        }
    }
    return {extent.x * figure.scale, extent.y * figure.scale, extent.width * figure.scale,
            extent.height * figure.scale};
}

} // namespace

std::string fileOf(const sim::Look& kind, const std::string& name) {
    const std::optional<std::string> inward = platform::inwardName(name);
    return name.empty() || kind.folder.empty() || !inward ? "" : platform::pathIn(kind.folder, *inward);
}

void ShotFigure::dress(const Atlas& atlas, const sim::Look& kind, const auto& shooter) {
    const std::string name = isPng(shooter.shot) ? "arrow" : shooter.shot;
    frames = ownFrames(atlas, {fileOf(kind, shooter.shot), shooter.shotFrames, 1, 0, {0.5F, 0.5F}}, 0.45,
                       shooter.shotScale, shooter.shotAnchor);
    scale = static_cast<float>(shooter.shotScale / (frames.empty() ? 1 : std::min(shooter.shotScale, largestKept)));
    if (frames.empty()) {
        frames.push_back(&atlas["shot/" + name]);
    }
    sprite = frames.front();
    look = &atlas.looks().shots[name];
    burst = &atlas.looks().bursts[look->burst];
    sound = fileOf(kind, shooter.shotSound);
    sound = sound.empty() ? std::string(atlas.looks().soundOfShot(name)) : sound;
}

ShotFigure::ShotFigure(const Atlas& atlas, const sim::Fighter& kind) {
    dress(atlas, kind, kind);
}

ShotFigure::ShotFigure(const Atlas& atlas, const sim::MonsterKind& kind) {
    dress(atlas, kind, kind.weapon.value_or(sim::Weapon{.shot = ""}));
}

TowerFigure::TowerFigure(const Atlas& atlas, const sim::TowerKind& kind)
    : frames(ownFrames(atlas, kind, 1.15, {0.5F, 0.8F})), turret(&atlas[""]), scale(leftToScale(frames, kind)),
      shot(atlas, kind), tint(rgb(kind.tint)) {
    if (frames.empty()) {
        const std::string name = isPng(kind.sprite) ? "archer" : kind.sprite;
        const Sprite& plain = atlas["tower/" + name];
        frames.push_back(inColour(atlas, kind, plain, plain));
        turret = inColour(atlas, kind, atlas["turret/" + name], plain);
    }
    const double turretScale = std::min(kind.scale / scale, largestKept);
    if (const Frames own = ownFrames(atlas, {fileOf(kind, kind.turret), 1, 1, 0, {0.5F, 0.5F}}, 0.8, turretScale, {});
        !own.empty()) {
        turret = own.front();
    }
    body = frames.front();
    barrel_ = (turret->area.width - turret->anchor.x) / atlas.pixelsPerTile();
    const float perTexel = 1 / atlas.pixelsPerTile();
    const float turretTop =
        body->mount.y - 2 * turretLayer - std::max(0.45F * barrel_, 0.6F * turret->anchor.y * perTexel);
    const float top = std::min(-body->anchor.y * perTexel, turretTop);
    const float width = body->area.width * perTexel;
    bounds = {-width / 2 * scale, top * scale, width * scale,
              ((body->area.height - body->anchor.y) * perTexel - top) * scale};
}

Point TowerFigure::muzzle(Vec2 aim) const {
    const Point reach = Point{static_cast<float>(aim.x), static_cast<float>(aim.y) * foreshortening} * barrel_;
    return (*turret ? body->mount * scale : Point{0, bounds.y * 0.7F}) + reach * (0.9F * scale) -
           Point{0, 2 * turretLayer};
}

void TowerFigure::draw(Painter& painter, Point feet, float tileSize, Colour shade) const {
    drawBody(painter, feet, tileSize, {shade});
    drawTurret(painter, feet, tileSize, {shade}, directionAt(restingAim), 0);
}

void TowerFigure::drawBody(Painter& painter, Point feet, float tileSize, SpriteTransform transform,
                           double seconds) const {
    transform.tint = filtered(tint, transform.tint);
    painter.sprite(*frames.after(seconds), feet, tileSize * scale, transform);
}

void TowerFigure::drawTurret(Painter& painter, Point feet, float tileSize, SpriteTransform transform, Vec2 aim,
                             float recoil) const {
    tileSize *= scale;
    const Colour colour = filtered(tint, transform.tint);
    const Point kick = Point{static_cast<float>(aim.x), static_cast<float>(aim.y) * foreshortening} * (-0.11F * recoil);
    const Point mount = Point{body->mount.x * transform.stretch.x, body->mount.y * transform.stretch.y} + kick;
    transform.degrees = static_cast<float>(degreesOf(aim));
    transform.stretch.y *= foreshortening;
    // Darker copies beneath give it thickness, but would show through one that is not opaque.
    constexpr std::array layers{rgb(0x645c78), rgb(0x968ea4), rgb(0xffffff)};
    const bool solid = colour.a == 255 && !transform.glow && tileSize >= 24;
    const std::size_t step = tileSize < 64 ? 2 : 1; // From afar the middle one would be a pixel thick.
    for (std::size_t layer = solid ? 0 : 2; layer < layers.size(); layer += step) {
        transform.tint = filtered(colour, layers[layer]);
        const Point lift{0, static_cast<float>(layer) * turretLayer};
        painter.sprite(*turret, feet + (mount - lift) * tileSize, tileSize, transform);
    }
}

Figure::Figure(const Atlas& atlas, const sim::Look& kind, ShotFigure fired, const char* standIn, bool flying,
               bool frail)
    : frames(ownFrames(atlas, kind, 0.9, {0.5F, 0.96F})), aiming(&atlas[""]), striking(aiming),
      look(&atlas.looks().figures[kind.sprite]), death(&atlas.looks().deaths[look->death]), shot(std::move(fired)),
      tint(rgb(kind.tint)), swarms(frail), scale(look->size * (frail ? 0.76F : 1) * leftToScale(frames, kind)) {
    const bool anchored = !frames.empty() && kind.anchor && !flying;
    if (frames.empty()) {
        wear(atlas, kind, isPng(kind.sprite) ? standIn : kind.sprite);
    }
    frames.resize(std::max<std::size_t>(frames.size(), 2), frames.front());
    width = scale * frames[0]->area.width / atlas.pixelsPerTile();
    height = scale * frames[0]->area.height / atlas.pixelsPerTile();
    // Measured from the sprite's lower edge, since a flier may wear a walker's sprite and the other way round.
    const float clearance = flying     ? hoverHeight
                            : anchored ? scale * frames[0]->anchor.y / atlas.pixelsPerTile() - height
                                       : -0.04F;
    lift = clearance + height - scale * frames[0]->anchor.y / atlas.pixelsPerTile();
    middle = clearance + height / 2;
}

void Figure::wear(const Atlas& atlas, const sim::Look& kind, const std::string& name) {
    const Sprite& first = frameOf(atlas, name, "");
    const auto worn = [&](const Sprite& sprite) { return inColour(atlas, kind, sprite, first); };
    frames.push_back(worn(first));
    while (const Sprite& frame = frameOf(atlas, name, "_" + std::to_string(frames.size() + 1))) {
        frames.push_back(worn(frame));
    }
    aiming = worn(frameOf(atlas, name, "_aim"));
    striking = worn(frameOf(atlas, name, "_blow"));
    const auto nextPart = [&] { return "monster/" + name + "/" + std::to_string(parts.size() + 1); };
    for (std::string part = nextPart(); atlas.posesOf(part).size() > fightingPoses; part = nextPart()) {
        parts.push_back({worn(atlas[part]), atlas.posesOf(part)});
    }
}

Figure::Figure(const Atlas& atlas, const sim::MonsterKind& kind)
    : Figure(atlas, kind, {atlas, kind}, kind.flying ? "bat" : "grunt", kind.flying, kind.health <= swarmHealth) {
    stepsAside = !kind.flying && !kind.boss && (kind.channels || (kind.weapon && kind.weapon->windUp > 0));
    // A walker keeps its feet on a road one tile wide.
    spread = kind.boss ? 0 : kind.flying ? 0.62 : swarms ? 0.4 : width > 1.1F ? 0.14 : 0.28;
}

Figure::Figure(const Atlas& atlas, const sim::UnitKind& kind)
    : Figure(atlas, kind, {atlas, kind}, "hero", false, false) {}

Vec2 Figure::stray(sim::MonsterId id) const {
    if (stepsAside && !swarms) {
        return Vec2{0.2, 0.2} * (sim::indexOf(id) % 2 == 0 ? 1 : -1);
    }
    // Steps of these two irrational shares leave no two near neighbours in the same spot.
    const auto share = [&](double step) {
        const double steps = step * static_cast<double>(sim::indexOf(id));
        return 2 * (steps - std::floor(steps)) - 1; // Far quicker than fmod, and a horde asks on every frame.
    };
    return Vec2{share(0.7548776662), share(0.6180339887) - 0.15} * spread;
}

void Figure::draw(Painter& painter, Point anchor, float tileSize, const Posture& posture,
                  const SpriteTransform& transform) const {
    if (parts.empty()) {
        const Sprite* frame = posture.blow > 0.3F && *striking ? striking
                              : posture.windUp > 0 && *aiming  ? aiming
                                                               : frames.after(posture.strides);
        painter.sprite(*frame, anchor, scale * tileSize, transform);
        return;
    }
    for (const auto& [sprite, poses] : parts) {
        const std::size_t steps = poses.size() - fightingPoses;
        const double along = (posture.strides - std::floor(posture.strides)) * static_cast<double>(steps);
        const auto step = static_cast<std::size_t>(along);
        const Joint joint = poses[step % steps]
                                .toward(poses[(step + 1) % steps], static_cast<float>(along - std::floor(along)))
                                .toward(poses[steps], posture.windUp)
                                .toward(poses[steps + 1], posture.blow);
        painter.part(*sprite, joint, anchor, scale * tileSize, transform);
    }
}

void drawPortrait(Painter& painter, const sim::TowerKind& kind, Rect area, Colour shade) {
    const TowerFigure figure(painter.atlas(), kind);
    const Rect extent = extentOf(figure, 1 / painter.atlas().pixelsPerTile());
    // At least a tile across, so that a small tower looks smaller than its upgrade.
    const float tileSize =
        std::min(area.width / std::max(extent.width, 1.0F), area.height / std::max(extent.height, 1.0F));
    figure.draw(painter, area.centre() - extent.centre() * tileSize, tileSize, shade);
}

void drawPortrait(Painter& painter, const sim::MonsterKind& kind, Rect area, Colour shade) {
    const Figure figure(painter.atlas(), kind);
    const float spare = 1 - std::min(1.0F, std::max(figure.width, figure.height) / figure.scale / 0.7F);
    painter.fitted(*figure.frames[0], area.inset(spare * std::min(area.width, area.height) / 3),
                   filtered(figure.tint, shade));
}

void drawPortrait(Painter& painter, const sim::UnitKind& kind, Rect area, Colour shade) {
    const Figure figure(painter.atlas(), kind);
    painter.fitted(*figure.frames[0], area, filtered(figure.tint, shade));
}

} // namespace waymark::ui
