#include "ui/field/effects/scars.hpp"

#include "ui/field/noise.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

constexpr std::size_t keptScarLimit = 4000;
constexpr int drawnScarLimit = 120;

bool leavesRubble(const sim::Event& event) {
    return event.type == sim::EventType::Disabled || event.type == sim::EventType::Breached;
}

std::int64_t squareOf(const sim::Event& event) {
    constexpr double side = 0.8;
    const std::int64_t square = std::llround(event.at.y / side) * 100'003 + std::llround(event.at.x / side);
    // The remains of one kind must not keep out those of a boss.
    const auto sort = event.type == sim::EventType::Kill
                          ? 64 + static_cast<std::int64_t>(sim::indexOf(event.monsterKind) % 960)
                          : static_cast<std::int64_t>(event.type);
    return 1024 * square + sort;
}

/// A road littered with every one of the dead would hide the living.
bool leavesRemains(const sim::Rules& rules, const sim::Event& event) {
    return event.type == sim::EventType::Kill &&
           (rules[event.monsterKind].boss || chanceAt(static_cast<std::uint32_t>(event.monster), 4) < 0.2F);
}

void drawScar(const Scene& scene, const sim::Event& event, float opacity) {
    RandomSequence random(event.tick, std::lround(event.at.x * 16));
    const bool mirrored = random.chance(0.5F);
    if (leavesRubble(event)) {
        scene.stamp("prop/debris", scene.feetAt(event.at) + Point{mirrored ? 0.24F : -0.24F, 0.22F} * scene.unit(),
                    0.8F, {.tint = palette::white.faded(opacity), .mirrored = mirrored});
    } else if (event.type == sim::EventType::Kill) {
        const Figure& figure = scene.figures[event.monsterKind];
        const bool boss = scene.state.rules()[event.monsterKind].boss;
        scene.stamp(figure.death->remains, scene.feetAt(event.at + figure.stray(event.monster)),
                    std::clamp(0.75F * figure.height, 0.45F, 1.7F),
                    {.tint = figure.tint.faded(opacity * (boss ? 0.75F : 0.55F)), .mirrored = mirrored});
    } else {
        const BurstLook& look = scene.figures.burstOf(scene.state.rules(), event);
        const float radius = std::min(static_cast<float>(event.value), 2.0F) * scene.camera.tileSize() / scene.unit();
        scene.stamp(look.stain, scene.camera.toPixel(event.at), radius * look.stainSize * random.roll(0.65F, 0.9F),
                    {.tint = palette::white.faded(0.5F * look.stainOpacity * opacity), .mirrored = mirrored});
    }
}

} // namespace

bool burstsOnGround(const sim::Rules& rules, const sim::Event& event) {
    return event.type == sim::EventType::SpellLanded || event.type == sim::EventType::Explosion ||
           (event.type == sim::EventType::Blast && event.tower != sim::TowerId::None &&
            rules[event.towerKind].hurts == sim::Hurts::Ground);
}

void Scars::observe(const sim::State& state, const sim::Events& events) {
    // A tick that is played again may go another way. An order plays none, and comes with the same tick as before.
    const auto isOrder = [](const sim::Event& event) {
        return event.type >= sim::EventType::Built && event.type <= sim::EventType::Cast;
    };
    if (state.tick != lastTick_ && std::ranges::none_of(events, isOrder)) {
        const auto [first, last] = causes_.equal_range(state.tick);
        std::for_each(first, last, [&](const auto& cause) { taken_.erase(squareOf(cause.second)); });
        causes_.erase(first, last);
    }
    lastTick_ = state.tick;
    for (const sim::Event& event : events) {
        const bool marks =
            leavesRubble(event) || leavesRemains(state.rules(), event) || burstsOnGround(state.rules(), event);
        if (marks && state.level->map.at(tileOf(event.at)) != sim::Terrain::Water) {
            add(event);
        }
    }
}

void Scars::add(const sim::Event& event) {
    const std::int64_t square = squareOf(event);
    if (const auto found = taken_.find(square); found != taken_.end()) {
        if (found->second <= event.tick) {
            return;
        }
        // That one is from a future that has been left.
        const auto [first, last] = causes_.equal_range(found->second);
        causes_.erase(std::find_if(first, last, [&](const auto& cause) { return squareOf(cause.second) == square; }));
    } else if (causes_.size() >= keptScarLimit) {
        return;
    }
    taken_[square] = event.tick;
    causes_.emplace(event.tick, event);
}

void Scars::draw(const Scene& scene) const {
    // The newest of those in view, with the oldest underneath.
    const auto end = causes_.upper_bound(scene.state.tick);
    const auto shows = [&](const sim::Event& event) { return scene.shows(scene.camera.toPixel(event.at)); };
    auto first = end;
    for (int count = 0; first != causes_.begin() && count < drawnScarLimit;) {
        count += shows((--first)->second) ? 1 : 0;
    }
    for (; first != end; ++first) {
        if (shows(first->second)) {
            drawScar(scene, first->second, ramp(static_cast<float>(scene.now - sim::toSeconds(first->first)), 0.3F, 1));
        }
    }
}

} // namespace waymark::ui
