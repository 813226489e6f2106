#include "io/game/snapshot.hpp"

#include "io/decoder.hpp"
#include "io/encoder.hpp"
#include "io/game/field_audit.hpp"
#include "io/rules/rule_fields.hpp"
#include "sim/combat/cover.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/footing.hpp"
#include "sim/units/units.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// The index has an entry for every id from the oldest living monster on.
constexpr std::size_t mostIdsInPlay = 20'000'000;

/// Holds the fields, each within its own range already, to what the simulation assumes of them together.
class Audit {
public:
    Audit(Reader& reader, const Value& snapshot, const sim::State& state)
        : reader_(reader), snapshot_(snapshot), state_(state), level_(*state.level) {}

    void run() {
        schedule();
        if (columnsMatch()) {
            monsters();
        }
        towers();
        units();
        ground();
        shots();
        require(state_.spellReadyAt.size() == level_.rules.spells.size(), "spell_ready_at",
                phrase("needs one tick for each spell"));
        require((state_.lives == 0) == (state_.outcome == sim::Outcome::Lost), "lives",
                phrase("must be 0 in a lost game, and only then"));
    }

private:
    bool require(bool holds, std::string_view key, std::string_view rule) {
        if (!holds) {
            reportDamage(reader_, *snapshot_.find(key), key, rule);
        }
        return holds;
    }

    static bool isUnit(Vec2 direction) { return std::abs(sim::length(direction) - 1) < 1e-6; }
    bool isOnMap(Vec2 point) const { return level_.map.contains(tileOf(point)); }

    void schedule() {
        const sim::Schedule& schedule = state_.schedule;
        const auto check = [&](bool holds, std::string_view rule) { return require(holds, "schedule", rule); };
        if (!check(state_.setup.endless || schedule.started <= std::ssize(level_.waves),
                   phrase("is past the last wave"))) {
            return;
        }
        check(schedule.startedAt <= state_.tick + 1, phrase("has a wave that started in the future"));
        if (schedule.nextAt) {
            check(sim::nextWave(state_) != nullptr && schedule.spawned.empty(),
                  phrase("times a wave that cannot be next"));
            check(*schedule.nextAt <= state_.tick + 1 + sim::toTicks(allowed::seconds.most),
                  phrase("has too long a wait"));
            check(*schedule.nextAt > state_.tick, phrase(R"(has a wave that was due by this "tick")"));
        }
        if (!schedule.spawned.empty() && check(schedule.started > 0, phrase("has spawns before the first wave"))) {
            const std::vector<sim::Group>& groups = sim::waveAt(state_, schedule.started - 1)->groups;
            const auto fits = [](int spawned, const sim::Group& group) { return spawned <= group.count; };
            const auto onTime = [&](int spawned, const sim::Group& group) {
                return spawned == group.count || schedule.startedAt + group.spawnOffset(spawned) > state_.tick;
            };
            if (check(std::ranges::equal(schedule.spawned, groups, fits),
                      phrase("does not fit the groups of its wave"))) {
                check(std::ranges::equal(schedule.spawned, groups, onTime),
                      phrase(R"(has a monster that was due by this "tick")"));
            }
        }
    }

    bool columnsMatch() {
        bool match = true;
        sim::Fields<sim::Monsters>::list([&](auto /*key*/, auto column, auto... /*rest*/) {
            match = match && (state_.monsters.*column).size() == state_.monsters.id.size();
        });
        return require(match, "monsters", phrase("has lists of different lengths"));
    }

    /// A drum at most doubles a speed. One that has just changed its kind keeps its old pace until the next tick.
    double fastestOf(sim::Slot slot) const {
        if (state_.monsters.status[slot].bornAt > state_.tick) {
            return sim::bounds::speed.most;
        }
        const bool hastened = ailmentOf(state_, state_.monsters.id[slot], sim::Ailment::Hasten) > 0;
        return kindOf(state_, slot).speed * (hastened ? sim::mostHaste : 1);
    }

    void monsters() {
        const sim::Monsters& monsters = state_.monsters;
        const auto check = [&](bool holds, std::string_view rule) { return require(holds, "monsters", rule); };
        check(state_.kills + state_.leaks + std::ssize(monsters.id) == state_.monstersSpawned,
              phrase("with kills and leaks does not add up to those spawned"));
        sim::MonsterId last = sim::MonsterId::None;
        for (sim::Slot slot = 0; slot < monsters.id.size(); ++slot) {
            const sim::MonsterKind& kind = kindOf(state_, slot);
            const sim::Path& path = pathOf(state_, slot);
            const std::size_t id = indexOf(monsters.id[slot]);
            check(monsters.id[slot] > last && id <= state_.monstersSpawned &&
                      state_.monstersSpawned - id < mostIdsInPlay,
                  phrase("has an id out of order, or one that was never given out"));
            check(monsters.health[slot] > 0 && monsters.health[slot] <= monsters.fullHealth[slot],
                  phrase("has health that is 0 or above its full health"));
            check(monsters.pace[slot] <= fastestOf(slot), phrase("has one faster than its kind"));
            check(monsters.status[slot].bornAt <= state_.tick + 1, phrase("has one born in the future"));
            check(monsters.status[slot].strikesAt == 0 ||
                      (kind.weapon && kind.weapon->windUp > 0 && monsters.readyAt[slot] <= state_.tick &&
                       monsters.status[slot].strikesAt <= state_.tick + sim::atLeastATick(kind.weapon->windUp)),
                  phrase("has one winding up that cannot be"));
            check(monsters.nerve[slot].shotAt <= state_.tick, phrase("has one shot at in the future"));
            check(monsters.since[slot] <= state_.tick, phrase("has one that set off in the future"));
            check(kind.flying || !path.air(), phrase("has a walker on an air path"));
            if (isOnField(state_, slot)) {
                last = monsters.id[slot];
                continue; // See auditField.
            }
            if (kind.movement == sim::Movement::Steer) {
                check(monsters.waypoint[slot] >= 1 && monsters.waypoint[slot] < path.tokens().size(),
                      phrase("has a waypoint that its path lacks"));
            } else {
                check(distanceOf(state_, slot) <= path.length(), phrase("has a walker past the end of its path"));
            }
            last = monsters.id[slot];
        }
    }

    void towers() {
        const auto check = [&](bool holds, std::string_view rule) { return require(holds, "towers", rule); };
        check(state_.towers.size() <= sim::towerLimit, phrase("has more than the limit on towers"));
        std::vector<bool> taken(level_.map.tiles.size());
        sim::TowerId last = sim::TowerId::None;
        for (const sim::Tower& tower : state_.towers) {
            check(tower.id > last && indexOf(tower.id) <= state_.towersBuilt,
                  phrase("has an id out of order, or one that was never given out"));
            check(tower.health <= level_.rules[tower.kind].health, phrase("has health above its kind's"));
            check(isUnit(tower.aim), phrase("has an aim that is no direction"));
            check(tower.nerve.shotAt <= state_.tick, phrase("has one shot at in the future"));
            if (check(isBuildable(level_.map.at(tower.at)), phrase("has one where none can stand"))) {
                check(!taken[level_.map.indexOf(tower.at)], phrase("has two on one tile"));
                taken[level_.map.indexOf(tower.at)] = true;
            }
            last = tower.id;
        }
    }

    /// Whether they are the level's hero and then each tower's whole garrison, in order.
    bool unitsAreMustered() const {
        auto unit = state_.units.begin();
        const auto takes = [&](auto fits) {
            if (unit == state_.units.end()) {
                return false;
            }
            return fits(*unit++);
        };
        bool right = !level_.hero ||
                     takes([](const sim::Unit& hero) { return hero.home == sim::TowerId::None && hero.rank == 0; });
        for (const sim::Tower& tower : state_.towers) {
            const auto* garrison = sim::findEffect<sim::Garrison>(level_.rules[tower.kind].effects);
            for (int rank = 0; garrison != nullptr && rank < garrison->count; ++rank) {
                right = right && takes([&](const sim::Unit& soldier) {
                            return soldier.home == tower.id && soldier.rank == rank && soldier.kind == garrison->unit &&
                                   soldier.post;
                        });
            }
        }
        return right && unit == state_.units.end();
    }

    void units() {
        const auto check = [&](bool holds, std::string_view rule) {
            return require(holds, snapshot_.find("hero") != nullptr ? "hero" : "units", rule);
        };
        if (!check(unitsAreMustered(),
                   phrase("must hold the hero if the level has one, each tower's soldiers, and no others"))) {
            return;
        }
        for (const sim::Unit& unit : state_.units) {
            const sim::UnitKind& kind = kindOf(state_, unit);
            check(isOnMap(unit.position) && (!unit.post || level_.map.contains(*unit.post)) &&
                      std::ranges::all_of(unit.route, [&](Vec2 point) { return isOnMap(point); }),
                  phrase("stands or goes off the map"));
            check(unit.route.size() <= level_.map.tiles.size(), phrase("has a route longer than the map allows"));
            check(unit.health <= kind.health, phrase("has health above his full health"));
            check(unit.nerve.shotAt <= state_.tick, phrase("has one shot at in the future"));
            check(isUnit(unit.facing), phrase("faces no direction"));
            check(unit.skillReadyAt.size() <= kind.skills.size(), phrase("has more skills than he can learn"));
        }
    }

    void ground() {
        const auto order = [](const sim::BrushFire& fire) { return std::pair(fire.at.y, fire.at.x); };
        const auto isOnBrush = [&](const sim::BrushFire& fire) {
            return level_.map.at(fire.at) == sim::Terrain::Brush;
        };
        require(std::ranges::adjacent_find(state_.fires, std::greater_equal{}, order) == state_.fires.end() &&
                    std::ranges::all_of(state_.fires, isOnBrush),
                "fires", phrase("is out of order, or has one where there is no brush"));
        require(
            std::ranges::all_of(state_.fires, [&](const sim::BrushFire& fire) { return fire.litAt <= state_.tick; }),
            "fires", phrase("has one lit in the future"));
        require(state_.clouds.size() <= sim::cloudLimit, "clouds", phrase("has more than the limit on clouds"));
    }

    void shots() {
        for (const sim::Shot& shot : state_.inFlight) {
            require((shot.source != sim::Source::Unit ||
                     (level_.hero && shot.tower == sim::TowerId::None && shot.skill == 0)) &&
                        (shot.source != sim::Source::Spell || !level_.rules.spells.empty()),
                    "in_flight", phrase("has a shot from a hero or a spell that the level lacks"));
            require(shot.firedAt <= shot.landsAt && shot.firedAt <= state_.tick + 1, "in_flight",
                    phrase("has a shot whose times are out of order"));
        }
    }

    Reader& reader_;
    const Value& snapshot_;
    const sim::State& state_;
    const sim::Level& level_;
};

} // namespace

std::string snapshotText(sim::State state) {
    sim::compact(state);
    const Encoder encoder(*state.level, Encoder::Absent::Null);
    std::vector<std::string> members = encoder.fields(state);
    // Format 1 has room for the hero alone, and whatever fits is still written its way.
    if (state.units.size() <= (state.level->hero ? 1 : 0)) {
        *std::ranges::find_if(members, [](const std::string& member) { return member.starts_with(R"("units")"); }) =
            memberText("hero", state.units.empty() ? "null" : encoder.text(state.units.front()));
    }
    return blockText("{}", members);
}

std::optional<sim::State> readSnapshot(Reader& reader, const Value& value, std::shared_ptr<const sim::Level> level) {
    const std::size_t before = reader.errorCount();
    const Names names = namesOf(level->rules, level->paths);
    sim::State state{.level = std::move(level)};
    Decoder decoder(reader, names, Decoder::Omissions::Refused);
    Members members(reader, value);
    const Value* hero = members.take("hero");
    decoder.readFields(members, state, hero != nullptr ? "units" : "");
    if (hero != nullptr && !hero->is(JsonType::Null)) {
        decoder.read(*hero, state.units.emplace_back());
    }
    members.finish();
    if (state.monsters.status.empty()) {
        state.monsters.status.resize(state.monsters.id.size());
    }
    if (state.monsters.stride.empty()) {
        state.monsters.stride.resize(state.monsters.id.size());
    }
    if (reader.errorCount() == before) {
        Audit(reader, value, state).run();
    }
    if (const auto damage = reader.errorCount() == before ? auditField(state) : std::nullopt) {
        reportDamage(reader, *value.find(damage->key), damage->key, damage->rule);
    }
    if (reader.errorCount() != before) {
        return std::nullopt;
    }
    sim::reindex(state);
    return state;
}

} // namespace waymark::io
