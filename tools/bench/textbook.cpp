// The yardstick: a tick as a first tutorial would write it. Each of 10,000 monsters moves by trigonometry, and each of
// 500 towers measures its distance to every one of them.
#include "bench.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace waymark::bench {
namespace {

constexpr double range = 3;
constexpr double stride = 1.5 / 60;

struct Walker {
    Vec2 place;
    Vec2 exit;
    double facing = 0;
    double health = 1e6;
};

struct Gun {
    Vec2 place;
    double aim = 0;
};

double angleOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

void walk(Walker& walker) {
    walker.facing = angleOf(walker.exit - walker.place);
    walker.place = walker.place + Vec2{std::cos(walker.facing), std::sin(walker.facing)} * stride;
}

double threatOf(const Gun& gun, const Walker& walker, double distance) {
    const double angle = (1 + std::cos(angleOf(walker.place - gun.place) - gun.aim)) / 2;
    const bool oncoming = std::cos(angleOf(gun.place - walker.place) - walker.facing) > std::numbers::sqrt3 / 2;
    const double progress = 10 / (10 + walker.exit.x - walker.place.x);
    return 0.3 * (1 - distance / range) + 0.2 * angle + (oncoming ? 0.1 : 0) + 0.3 * progress;
}

void shoot(Gun& gun, std::vector<Walker>& walkers) {
    Walker* target = nullptr;
    double highest = 0;
    for (Walker& walker : walkers) {
        const Vec2 offset = walker.place - gun.place;
        if (const double distance = std::sqrt(offset.x * offset.x + offset.y * offset.y); distance <= range) {
            if (const double threat = threatOf(gun, walker, distance); threat > highest) {
                highest = threat;
                target = &walker;
            }
        }
    }
    if (target != nullptr) {
        gun.aim = angleOf(target->place - gun.place);
        target->health -= 1;
    }
}

} // namespace

// The quickest of several ticks counts, so that a disturbance cannot flatter the ratios.
double textbookSeconds() {
    constexpr int lanes = 32;
    std::vector<Walker> walkers;
    std::vector<Gun> guns;
    for (int k = 0; k < 10'000; ++k) {
        const double row = 2 + 4 * (k % lanes);
        const int rank = k / lanes;
        walkers.push_back({.place = {2 + 0.39 * rank, row}, .exit = {125, row}});
        if (k % 20 == 0) {
            guns.push_back({.place = centreOf({4 + k % 119, 3 + 4 * (k / 20 % lanes)})});
        }
    }
    double quickest = std::numeric_limits<double>::max();
    for (int tick = 0; tick < 10; ++tick) {
        const double start = cpuSeconds();
        for (Walker& walker : walkers) {
            walk(walker);
        }
        for (Gun& gun : guns) {
            shoot(gun, walkers);
        }
        benchmark::DoNotOptimize(walkers.data());
        quickest = std::min(quickest, cpuSeconds() - start);
    }
    return quickest;
}

} // namespace waymark::bench
