#include "ui/field/battlefield.hpp"

#include "sim/combat/towers.hpp"
#include "sim/units/garrisons.hpp"
#include "ui/field/actors/actors.hpp"
#include "ui/field/effects/boss_plate.hpp"
#include "ui/field/effects/effects.hpp"
#include "ui/field/effects/scars.hpp"
#include "ui/field/effects/shots.hpp"
#include "ui/field/effects/sounds.hpp"
#include "ui/field/effects/weather.hpp"
#include "ui/field/guides.hpp"
#include "ui/field/intents.hpp"
#include "ui/field/smoke_and_fire.hpp"
#include "ui/field/terrain/landscape.hpp"
#include "ui/kit/layout.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace waymark::ui {
namespace {

using sim::EventType;

/// Where a figure's body is drawn, from the point at which it stands, with a little to spare for a moving target.
Rect boundsOf(const Figure& figure) {
    const float width = std::max(figure.width * 0.8F, 0.55F);
    const float height = std::max(figure.height, 0.6F);
    return {-width / 2, footing.y - figure.middle - height / 2, width, height + 0.1F};
}

/// One that would lie across another is left out, since neither could be read. The minor give way, and then the older.
void drawWords(Scene& scene) {
    Painter& painter = scene.painter;
    const float size = scene.wordSize();
    std::ranges::reverse(scene.words);
    std::ranges::stable_partition(scene.words, [](const Scene::Word& word) { return !word.minor; });
    const auto styleOf = [&](const Scene::Word& word) {
        return TextStyle{Font::Strong, size, word.colour, std::round(size / 4) / 2};
    };
    std::vector<Rect> taken;
    std::vector<std::pair<const Scene::Word*, Point>> shown;
    for (const Scene::Word& word : scene.words) {
        const float iconRoom = word.icon.empty() ? 0 : 1.15F * size;
        const Rect area = around(word.at, painter.width(word.text, styleOf(word)) + iconRoom + 2, size);
        const bool veiled = word.minor && scene.veilAt(word.at) < 1;
        if (!veiled && std::ranges::none_of(taken, [&](Rect other) { return overlap(area, other); })) {
            taken.push_back(area);
            shown.emplace_back(&word, Point{area.x + iconRoom + 1, word.at.y});
            painter.fitted(word.icon, {area.x, area.y, size, size}, {255, 255, 255, word.colour.a});
        }
    }
    for (const auto& [word, start] : shown) {
        painter.text(word->text, start, styleOf(*word));
    }
}

} // namespace

const sim::Unit* unitOf(const sim::State& state, const Subject& subject) {
    if (!subject.soldier) {
        return subject.hero ? heroOf(state) : nullptr;
    }
    const std::span<const sim::Unit> soldiers = sim::soldiersOf(state, subject.soldier->home);
    return subject.soldier->rank < std::ssize(soldiers) ? &soldiers[subject.soldier->rank] : nullptr;
}

struct Battlefield::Parts {
    std::shared_ptr<const sim::Level> level;
    Landscape landscape{*level};
    std::optional<KindFigures> figures{}; ///< From the first frame, which brings the atlas.
    ActorMemories memories{};
    RecentEvents recents{};
    FieldSounds sounds{};
    Scars scars{};

    // As of the last frame.
    Rect inView{-1e4F, -1e4F, 2e4F, 2e4F}; ///< The part of the map in view.
    double now = 0;
    double seconds = 0;
    double speed = 1;
    double sinceEnd = 0; ///< Seconds since the game ended, through which its last effects play out.
    bool over = false;

    void keepTime(const sim::State& state, double lag, double playerSeconds);
};

void Battlefield::Parts::keepTime(const sim::State& state, double lag, double playerSeconds) {
    const double passed = playerSeconds - std::exchange(seconds, playerSeconds);
    over = state.outcome != sim::Outcome::Running;
    sinceEnd = over ? sinceEnd + std::clamp(passed, 0.0, 0.1) * speed : 0;
    const double before = std::exchange(now, sim::toSeconds(state.tick) - lag / sim::ticksPerSecond + sinceEnd);
    if (passed > 0 && now > before && !over) {
        speed += 0.2 * (std::clamp((now - before) / passed, 1.0, 16.0) - speed);
    }
}

Battlefield::Battlefield(std::shared_ptr<const sim::Level> level)
    : parts_(std::make_unique<Parts>(Parts{std::move(level)})) {}
Battlefield::Battlefield(Battlefield&& other) noexcept = default;
Battlefield& Battlefield::operator=(Battlefield&& other) noexcept = default;
Battlefield::~Battlefield() = default;

void Battlefield::observe(const sim::State& state, const sim::Events& events) {
    Parts& parts = *parts_;
    parts.recents.observe(state, events, parts.memories, parts.inView, parts.speed);
    parts.memories.observe(state, events);
    parts.sounds.observe(state, events);
    remember(state, events);
}

void Battlefield::remember(const sim::State& state, const sim::Events& events) {
    parts_->scars.observe(state, events);
}

void Battlefield::reset() {
    parts_->memories = {};
    parts_->recents = {};
    parts_->sounds = {};
}

void Battlefield::draw(Painter& painter, const Camera& camera, const sim::State& state, double lag,
                       const FieldView& view) {
    Parts& parts = *parts_;
    if (!parts.figures) {
        parts.figures.emplace(painter.atlas(), *parts.level);
    }
    parts.keepTime(state, lag, view.seconds);
    for (const sim::TowerId raised : parts.recents.startOrdered(view.seconds)) {
        parts.memories.raise(raised, view.seconds);
    }
    parts.recents.expire(parts.now, view.seconds);
    const Vec2 corner = camera.toMap({});
    parts.inView = Rect{static_cast<float>(corner.x), static_cast<float>(corner.y),
                        camera.window().width / camera.tileSize(), camera.window().height / camera.tileSize()}
                       .inset(-4);

    const double ambientSeconds = view.reducedMotion ? 0 : view.seconds;
    Scene scene{painter, camera, state, view, *parts.figures, parts.memories, lag, parts.now};
    const std::vector<Prop> props = withFires(scene, parts.landscape.drawBackground(painter, camera));
    parts.scars.draw(scene);
    parts.landscape.drawRipples(painter, camera, ambientSeconds);
    for (const RecentEvent& recent : parts.recents.all()) {
        drawStain(scene, recent);
    }
    painter.startLayer();
    parts.landscape.drawOrnaments(painter, camera, ambientSeconds);
    drawGroundOfSmokeAndFire(scene);
    for (const RecentEvent& recent : parts.recents.all()) {
        drawCorpse(scene, recent);
    }
    drawGroundGuides(scene);
    drawGroundIntents(scene);
    drawActors(scene, props);
    painter.holdUpright();
    if (!parts.over) {
        drawUpperIntents(scene);
        drawShots(scene);
    }
    for (const RecentEvent& recent : parts.recents.all()) {
        drawEffect(scene, recent);
    }
    drawWeather(scene);
    painter.releaseUpright();
    drawUpperGuides(scene);
    if (view.words) {
        drawWords(scene);
        drawBossPlate(scene, parts.recents.all());
    }
    parts.sounds.play(scene);
}

bool Battlefield::animating() const {
    return std::ranges::any_of(parts_->recents.all(),
                               [&](const RecentEvent& recent) { return recent.ordered || parts_->over; });
}

Subject Battlefield::subjectAt(const sim::State& state, Vec2 point) const {
    const std::optional<KindFigures>& figures = parts_->figures;
    const auto offsetFrom = [&](Vec2 place) {
        return Point{static_cast<float>(point.x - place.x),
                     static_cast<float>(point.y - place.y) + riseAt(state.level->map, place)};
    };
    if (!figures) {
        return {};
    }
    if (heroOf(state) && heroOf(state)->standing() &&
        boundsOf(*figures->hero).contains(offsetFrom(clearOfTowers(state, heroOf(state)->position)))) {
        return {.hero = true};
    }
    Subject subject;
    float nearest = std::numeric_limits<float>::max();
    sim::forEachMonster(state, [&](sim::Slot slot) {
        const Figure& figure = (*figures)[state.monsters.kind[slot]];
        const Rect bounds = boundsOf(figure);
        const Point offset = offsetFrom(sim::poseOf(state, slot).position + cutOf(state, slot, 0) +
                                        figure.stray(state.monsters.id[slot]));
        const Point miss = offset - bounds.centre();
        // A flier is also taken at its shadow, which is where it really is.
        const bool under = bounds.contains(offset) || Rect{-0.25F, -0.25F, 0.5F, 0.5F}.contains(offset);
        if (const float far = miss.x * miss.x + miss.y * miss.y; under && far < nearest) {
            nearest = far;
            subject.monster = state.monsters.id[slot];
        }
    });
    for (const sim::Unit& unit : state.units) {
        const Rect bounds = boundsOf((*figures)[unit]).inset(0.08F);
        const Point offset = offsetFrom(clearOfTowers(state, unit.position));
        const Point miss = offset - bounds.centre();
        if (const float far = miss.x * miss.x + miss.y * miss.y;
            unit.home != sim::TowerId::None && unit.standing() && bounds.contains(offset) && far < nearest) {
            nearest = far;
            subject = {.soldier = SoldierId{unit.home, unit.rank}};
        }
    }
    // A boss is so large that it would keep the pointer from the towers beside its road.
    const sim::Slot found = sim::slotOf(state, subject.monster);
    const bool overTower =
        found != sim::noSlot && sim::kindOf(state, found).boss && sim::towerAt(state, tileOf(point)) != nullptr;
    if ((found != sim::noSlot && !overTower) || subject.soldier) {
        return subject;
    }
    // A tower takes its own tile, and its turret where that stands over the tile behind.
    const Tile tile = tileOf(point);
    if (const sim::Tower* tower = sim::towerAt(state, tile)) {
        return {.tower = tower->id};
    }
    const sim::Tower* below = sim::towerAt(state, {tile.x, tile.y + 1});
    if (below != nullptr &&
        (*figures)[below->kind].bounds.inset(0.08F).contains(offsetFrom(centreOf(below->at)) - footing)) {
        return {.tower = below->id};
    }
    return {};
}

std::optional<Miss> Battlefield::missAt(Vec2 point) const {
    std::optional<Miss> found;
    double nearest = 0.55;
    for (const RecentEvent& recent : parts_->recents.all()) {
        const sim::Event& event = recent.event;
        if (!saysMiss(event) || recent.ageAt(parts_->now, parts_->seconds) < recent.flight) {
            continue;
        }
        // The word rises from where the shot fell.
        const Vec2 word = recent.lands - Vec2{0, 0.2};
        if (const double far = sim::distance(word, point); far <= nearest) {
            nearest = far;
            found = {word, event.cause, event.value,
                     event.type == EventType::Attack || event.type == EventType::UnitAttack};
        }
    }
    return found;
}

} // namespace waymark::ui
