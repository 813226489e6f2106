#include "lab/solver/coverage.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/odds.hpp"
#include "sim/combat/threat.hpp"
#include "sim/model/roster.hpp"

#include <algorithm>
#include <map>

namespace waymark::lab {
namespace {

// These bound the coverage's time on the largest levels; no hand-made one comes near them.
constexpr std::size_t mostStreams = 48;
constexpr std::size_t mostSites = 400;
constexpr std::size_t fewestSites = 8;
constexpr double mostSteps = 4e7;

/// What a wave matters, against the one before it.
constexpr double foresight = 0.55;

using StreamKey = std::pair<sim::MonsterKindId, sim::PathId>;

class StreamList {
public:
    void add(const Stream& more) {
        const auto [entry, isNew] = places_.try_emplace({more.monster, more.path}, streams.size());
        if (isNew) {
            streams.push_back({more.monster, more.path});
        }
        streams[entry->second].health += more.health;
        streams[entry->second].count += more.count;
    }

    std::vector<Stream> streams;

private:
    std::map<StreamKey, std::size_t> places_;
};

double healthWithYoung(const sim::Rules& rules, sim::MonsterKindId kind) {
    double health = 0;
    std::vector<std::pair<sim::MonsterKindId, double>> unborn{{kind, 1}};
    // Summoners may raise their own kind, so the family tree need not end.
    for (int kinds = 0; kinds < 1000 && !unborn.empty(); ++kinds) {
        const std::pair<sim::MonsterKindId, double> next = unborn.back();
        unborn.pop_back();
        health += next.second * rules[next.first].health;
        sim::forEachEffect(rules[next.first].effects, [&](const sim::Breeds auto& ability) {
            if (const auto young = ability.offspring(); !young.replaces && young.kind != next.first) {
                unborn.emplace_back(young.kind, next.second * young.count);
            }
        });
    }
    return health;
}

double rateOf(const sim::Fighter& fighter, const sim::MonsterKind& monster) {
    if (!sim::canHurt(fighter.hurts, monster.flying)) {
        return 0;
    }
    const double reload = sim::toSeconds(std::max<sim::Tick>(sim::toTicks(fighter.reload), 1));
    const auto lingering = [&](const auto* effect) {
        return effect != nullptr ? effect->damage * std::min(effect->duration / reload, 1.5) : 0;
    };
    return sim::damageTo(fighter, monster) / reload + lingering(sim::findEffect<sim::Poison>(fighter.effects)) +
           lingering(sim::findEffect<sim::Burn>(fighter.effects));
}

/// How far from its path a monster harms towers, and how much a second.
std::pair<double, double> menaceOf(const sim::MonsterKind& monster) {
    if (const std::optional<sim::Weapon>& weapon = monster.weapon) {
        return {weapon->range, weapon->damage / std::max(weapon->reload + weapon->windUp, sim::toSeconds(1))};
    }
    // One blow in all, as if spread over some seconds.
    if (const auto* sap = sim::findEffect<sim::Sap>(monster.effects)) {
        return {sap->range, sap->damage / 6};
    }
    const auto* explode = sim::findEffect<sim::Explode>(monster.effects);
    return explode != nullptr ? std::pair(explode->radius, explode->damage / 6) : std::pair(0.0, 0.0);
}

} // namespace

std::vector<Stream> streamsOf(const sim::Level& level, const sim::Wave& wave) {
    StreamList list;
    for (const sim::Group& group : wave.groups) {
        const double health = healthWithYoung(level.rules, group.monster) * group.healthScale;
        const auto paths = static_cast<int>(group.paths.size());
        for (int place = 0; place < std::min(paths, group.count); ++place) {
            const int count = (group.count - place + paths - 1) / paths;
            list.add({group.monster, group.paths[place], health * count, static_cast<double>(count)});
        }
    }
    return list.streams;
}

double tilesCovered(const sim::Level& level, const sim::TowerKind& kind, Tile at, const sim::Path& path, bool flying) {
    constexpr double mostSamples = 24;
    std::vector<sim::Stretch> stretches;
    const double range = sim::rangeAt(level, kind, at);
    path.stretchesNear(centreOf(at), range, stretches);
    double tiles = 0;
    for (const auto [from, to] : stretches) {
        const double samples = std::min(std::ceil(3 * (to - from) + 1), mostSamples);
        for (int sample = 0; sample < samples; ++sample) {
            const Vec2 point = path.poseAt(std::max(from + (to - from) * (sample + 0.5) / samples, 0.0)).position;
            if (sim::sees(level.map, centreOf(at), range, point, flying)) {
                tiles += sim::restingOdds(level, kind, at, point, flying).chance() * (to - from) / samples;
            }
        }
    }
    // Soldiers guard only the road about their rally point.
    if (const auto* garrison = sim::findEffect<sim::Garrison>(kind.effects); garrison != nullptr && kind.damage == 0) {
        const sim::UnitKind& soldier = level.rules[garrison->unit];
        return 2 * (soldier.range + soldier.leash) * tiles / (tiles + 1);
    }
    return tiles;
}

double damageRate(const sim::Rules& rules, const sim::TowerKind& tower, const sim::MonsterKind& monster) {
    constexpr double onDuty = 0.6; // Soldiers fall, and walk back.
    const auto* garrison = sim::findEffect<sim::Garrison>(tower.effects);
    return rateOf(tower, monster) +
           (garrison != nullptr ? onDuty * garrison->count * rateOf(rules[garrison->unit], monster) : 0);
}

double spread(const sim::TowerKind& tower, const Stream& stream) {
    if (stream.count <= 2) {
        return 1;
    }
    double struck = 1;
    if (const auto* splash = sim::findEffect<sim::Splash>(tower.effects)) {
        struck += std::min(splash->radius, 4.0) * (1 + splash->edge) / 2;
    }
    if (const auto* chain = sim::findEffect<sim::Chain>(tower.effects)) {
        struck += std::min(chain->jumps, 4) * chain->keep / 2;
    }
    return struck;
}

bool keepsSoldiers(const sim::TowerKind& tower) {
    return sim::findEffect<sim::Garrison>(tower.effects) != nullptr;
}

bool picksTargets(const sim::TowerKind& tower) {
    return tower.hurts != sim::Hurts::Nothing || keepsSoldiers(tower);
}

Coverage::Coverage(const sim::Level& level) : level_(level), bites_(level.rules.towers.size()) {
    for (const sim::MonsterKindId kind : sim::monstersOf(level)) {
        harmsTowers_ = harmsTowers_ || menaceOf(level.rules[kind]).second > 0;
        hasUnseen_ = hasUnseen_ || sim::findEffect<sim::Unseen>(level.rules[kind].effects) != nullptr;
    }
    weighStreams();
    const std::vector<sim::TowerKindId> kinds = sim::obtainableKinds(level);
    chooseSites(kinds);
    weighDanger();
    for (const sim::TowerKindId kind : kinds) {
        std::vector<float>& table = bites_[sim::indexOf(kind)];
        for (const Tile site : sites_) {
            const std::vector<float> row = bite(kind, site);
            table.insert(table.end(), row.begin(), row.end());
        }
    }
}

void Coverage::weighStreams() {
    std::vector<std::vector<Stream>> byWave;
    StreamList all;
    for (const sim::Wave& wave : level_.waves) {
        for (const Stream& stream : byWave.emplace_back(streamsOf(level_, wave))) {
            all.add(stream);
        }
    }
    streams_ = std::move(all.streams);
    std::stable_sort(streams_.begin(), streams_.end(),
                     [](const Stream& a, const Stream& b) { return a.health > b.health; });
    streams_.resize(std::min(streams_.size(), mostStreams));

    std::vector<double> urgency(streams_.size());
    urgency_.resize(byWave.size());
    for (std::size_t wave = byWave.size(); wave-- > 0;) {
        double total = 0;
        for (const Stream& stream : byWave[wave]) {
            total += stream.health;
        }
        for (std::size_t place = 0; place < streams_.size(); ++place) {
            urgency[place] *= foresight;
            for (const Stream& stream : byWave[wave]) {
                if (stream.monster == streams_[place].monster && stream.path == streams_[place].path) {
                    urgency[place] += stream.health / total;
                }
            }
        }
        urgency_[wave] = urgency;
    }
}

void Coverage::chooseSites(const std::vector<sim::TowerKindId>& kinds) {
    double reach = 0;
    for (const sim::TowerKindId kind : kinds) {
        reach = std::max(reach, level_.rules[kind].range);
    }
    double road = 0;
    double segments = 0;
    for (const Stream& stream : streams_) {
        road += level_[stream.path].length();
        segments += static_cast<double>(level_[stream.path].segments().size()) + 100;
    }
    const double stride = std::max(0.5, road * 4 * reach * reach / mostSteps);
    const sim::Map& map = level_.map;
    std::vector<double> traffic(map.tiles.size());
    for (const Stream& stream : streams_) {
        const sim::Path& path = level_[stream.path];
        for (int sample = 0; sample * stride < path.length() + stride; ++sample) {
            const Vec2 point = path.poseAt(sample * stride).position;
            sim::forEachTileNear(map, point, reach, [&](Tile tile) {
                const double away = sim::distance(point, centreOf(tile));
                traffic[map.indexOf(tile)] += away <= reach + stride ? stream.health / (1 + away * away) : 0;
            });
        }
    }
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (sim::isBuildable(map.at({x, y})) && traffic[map.indexOf({x, y})] > 0) {
                sites_.push_back({x, y});
            }
        }
    }
    std::stable_sort(sites_.begin(), sites_.end(),
                     [&](Tile a, Tile b) { return traffic[map.indexOf(a)] > traffic[map.indexOf(b)]; });
    const auto affordable = static_cast<std::size_t>(mostSteps / (segments * static_cast<double>(kinds.size() + 1)));
    sites_.resize(std::min(sites_.size(), std::clamp(affordable, fewestSites, mostSites)));
}

void Coverage::weighDanger() {
    std::vector<sim::Stretch> stretches;
    double worst = 0;
    for (const Tile site : sites_) {
        double& danger = danger_.emplace_back();
        for (const Stream& stream : streams_) {
            const sim::MonsterKind& monster = level_.rules[stream.monster];
            if (const auto [reach, rate] = menaceOf(monster); rate > 0) {
                stretches.clear();
                level_[stream.path].stretchesNear(centreOf(site), reach, stretches);
                for (const auto [from, to] : stretches) {
                    danger += stream.count * rate * (to - from) / monster.speed;
                }
            }
        }
        danger *= sim::inCover(level_.map, centreOf(site), false) ? level_.rules.hit.cover : 1;
        worst = std::max(worst, danger);
    }
    for (double& danger : danger_) {
        danger = worst > 0 ? danger / worst : 0;
    }
}

std::span<const double> Coverage::urgency(std::int64_t started) const {
    return urgency_[std::clamp<std::int64_t>(started - 1, 0, static_cast<std::int64_t>(urgency_.size()) - 1)];
}

std::vector<float> Coverage::bite(sim::TowerKindId kind, Tile at) const {
    const sim::TowerKind& tower = level_.rules[kind];
    std::map<std::pair<sim::PathId, bool>, double> seen;
    std::vector<float> bites;
    bites.reserve(streams_.size());
    for (const Stream& stream : streams_) {
        const sim::MonsterKind& monster = level_.rules[stream.monster];
        const auto [tiles, isNew] = seen.try_emplace({stream.path, monster.flying});
        if (isNew) {
            tiles->second = tilesCovered(level_, tower, at, level_[stream.path], monster.flying);
        }
        const double health = stream.health / stream.count;
        // What a shot does beyond killing is wasted.
        const double rate =
            std::min(damageRate(level_.rules, tower, monster), health / std::max(tower.reload, sim::toSeconds(1)));
        bites.push_back(static_cast<float>(rate * spread(tower, stream) * tiles->second / monster.speed / health));
    }
    return bites;
}

std::span<const float> Coverage::biteAtSite(sim::TowerKindId kind, std::size_t site) const {
    const std::vector<float>& table = bites_[sim::indexOf(kind)];
    return table.empty() ? std::span<const float>{} : std::span(table).subspan(site * streams_.size(), streams_.size());
}

} // namespace waymark::lab
