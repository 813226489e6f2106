#include "lab/coach/account.hpp"

#include "lab/coach/causes.hpp"
#include "lab/coach/leak_log.hpp"
#include "lab/coach/naming.hpp"
#include "lab/whereabouts.hpp"
#include "platform/task.hpp"
#include "sim/combat/damage.hpp"
#include "sim/crowd/ailments.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace waymark::lab {
namespace {

std::string leakWords(const Breakthrough& breach, const sim::MonsterKind& monster, const std::string& why) {
    const std::string title = titleFor(breach.count, monster);
    if (breach.wave == 0) {
        return trn("{0} {1} got through: {2}.", "{0} {1} got through: {2}.", breach.count, title, why);
    }
    if (breach.count == 1 && monster.boss) {
        return tr("Wave {0}'s {1} got through: {2}.", breach.wave, title, why);
    }
    return trn("One {1} from wave {2} got through: {3}.", "{0} of wave {2}'s {1} got through: {3}.", breach.count,
               title, breach.wave, why);
}

class Witness {
public:
    explicit Witness(const sim::Level& level) : level_(level) {}

    void note(const sim::State& state, const sim::Events& events) {
        log_.note(events);
        noteTowers(state);
        noteLingering(state);
        for (const sim::Event& event : events) {
            if (event.type == sim::EventType::Wave) {
                account_.waveStarts.push_back(event.tick);
            } else if (event.type == sim::EventType::Shot) {
                noteShot(event);
            } else if (event.type == sim::EventType::Damage) {
                const sim::Slot slot = lastSlotOf(state, event.monster);
                noteDamage(event.monster, event.monsterKind, sim::poseOf(state, slot).position, event.value);
            } else if (event.type == sim::EventType::Heal) {
                caseOf(event.monster, event.monsterKind).fight.healed += event.value;
            } else if (event.type == sim::EventType::Leak) {
                noteLeak(state, event);
            }
        }
    }

    Account conclude(const sim::State& end) {
        const std::optional<LeakLog::Wave> culprit = end.outcome == sim::Outcome::Lost ? log_.culprit() : std::nullopt;
        std::vector<const Case*> leaky;
        for (const auto& [key, entry] : cases_) {
            if (entry.breach.lives > 0) {
                leaky.push_back(&entry);
            }
        }
        std::ranges::stable_sort(leaky, std::greater{}, [&](const Case* entry) {
            return std::pair(culprit && culprit->number == entry->breach.wave, entry->breach.lives);
        });
        account_.breaches.reserve(leaky.size());
        for (const Case* entry : leaky) {
            account_.breaches.push_back(inWords(*entry));
        }
        if (!leaky.empty() && leaky.front()->gold >= 2 * cheapestTower()) {
            account_.unspent = tr("You had {} gold unspent at the time.", leaky.front()->gold);
        }
        account_.damage.reserve(tiles_.size());
        for (const auto& [index, tile] : tiles_) {
            account_.damage.push_back(tile);
        }
        return std::move(account_);
    }

private:
    struct Case {
        Fight fight;
        Breakthrough breach;
        sim::Gold gold = 0; ///< In hand at the first leak.
    };

    Case& caseOf(sim::MonsterId monster, sim::MonsterKindId kind) { return cases_[{log_.waveOf(monster), kind}]; }

    TileDamage& tileAt(Vec2 point) {
        const sim::Map& map = level_.map;
        const Tile at = tileOf({std::clamp(point.x, 0.0, map.width - 1.0), std::clamp(point.y, 0.0, map.height - 1.0)});
        return tiles_.try_emplace(map.indexOf(at), TileDamage{at}).first->second;
    }

    void noteTowers(const sim::State& state) {
        account_.towers.resize(state.towersBuilt);
        for (const sim::Tower& tower : state.towers) {
            sim::Tower& before = account_.towers[sim::indexOf(tower.id) - 1];
            if (tower.health < before.health && tower.kind == before.kind) {
                tileAt(centreOf(tower.at)).taken += before.health - tower.health;
            }
            if (tower.health <= 0) {
                wreckedAt_[tower.id] = state.tick;
            }
            before = tower;
        }
    }

    /// Poison and burns make no events.
    void noteLingering(const sim::State& state) {
        if (state.afflictions.empty()) {
            return;
        }
        sim::forEachMonster(state, [&](sim::Slot slot) {
            state.afflictions.forEachActing(state.monsters.id[slot], [&](const sim::Affliction& laid) {
                if (sim::lingers(laid.ailment)) {
                    noteDamage(laid.monster, state.monsters.kind[slot], sim::poseOf(state, slot).position,
                               sim::lingeringDamage(laid.ailment, laid.amount, sim::kindOf(state, slot)) /
                                   sim::ticksPerSecond);
                }
            });
        });
    }

    void noteDamage(sim::MonsterId monster, sim::MonsterKindId kind, Vec2 at, double damage) {
        caseOf(monster, kind).fight.damage += damage;
        tileAt(at).done += damage;
    }

    void noteShot(const sim::Event& event) {
        Fight& fight = caseOf(event.monster, event.monsterKind).fight;
        ++fight.shots;
        if (!event.hit) {
            ++fight.misses[event.cause];
            return;
        }
        const sim::TowerKind& tower = level_.rules[event.towerKind];
        fight.fired += tower.damage;
        fight.landed += std::min(sim::damageTo(tower, level_.rules[event.monsterKind]), tower.damage);
    }

    void noteLeak(const sim::State& state, const sim::Event& event) {
        const sim::Slot slot = lastSlotOf(state, event.monster);
        const std::size_t wave = log_.waveOf(event.monster);
        Case& entry = caseOf(event.monster, event.monsterKind);
        if (entry.fight.leaks++ == 0) {
            const bool ofWave = wave < account_.waveStarts.size();
            noteDefence(entry.fight, state, slot, wreckedAt_, ofWave ? account_.waveStarts[wave] : 0);
            entry.gold = state.gold;
            entry.breach = {.wave = ofWave ? static_cast<std::int64_t>(wave + 1) : 0,
                            .monster = event.monsterKind,
                            .firstAt = event.tick,
                            .exit = tileOf(event.at)};
        }
        entry.fight.healthLeft += state.monsters.health[slot] / state.monsters.fullHealth[slot];
        ++entry.breach.count;
        entry.breach.lives += static_cast<std::int64_t>(event.value);
    }

    Breakthrough inWords(const Case& entry) const {
        Breakthrough breach = entry.breach;
        const sim::MonsterKind& monster = level_.rules[breach.monster];
        breach.why = whyItLeaked(entry.fight, monster, true);
        breach.words = leakWords(breach, monster, whyItLeaked(entry.fight, monster, breach.count > 1));
        return breach;
    }

    sim::Gold cheapestTower() const {
        sim::Gold least = std::numeric_limits<sim::Gold>::max() / 2;
        for (const sim::TowerKindId kind : level_.allow) {
            if (!level_.rules[kind].wall) {
                least = std::min(least, std::max<sim::Gold>(level_.rules[kind].cost.value_or(0), 1));
            }
        }
        return least;
    }

    const sim::Level& level_;
    Account account_;
    LeakLog log_;
    std::map<std::pair<std::size_t, sim::MonsterKindId>, Case> cases_; ///< By wave and kind.
    std::map<std::size_t, TileDamage> tiles_;
    std::map<sim::TowerId, sim::Tick> wreckedAt_;
};

} // namespace

std::optional<Account> accountOf(const Played& game, const std::atomic<bool>* stop) {
    Witness witness(game.level());
    sim::Match match(game.start(), game.orders);
    sim::Events events;
    while (match.state().tick < game.end.tick && match.state().outcome == sim::Outcome::Running) {
        if (stop != nullptr && *stop) {
            return std::nullopt;
        }
        platform::giveWay();
        events.clear();
        match.advance(events);
        witness.note(match.state(), events);
    }
    Account account = witness.conclude(match.state());
    // One that was sold on the tick of its building was never seen.
    std::erase_if(account.towers, [](const sim::Tower& tower) { return tower.id == sim::TowerId::None; });
    return account;
}

} // namespace waymark::lab
