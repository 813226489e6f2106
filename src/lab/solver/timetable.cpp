#include "lab/solver/timetable.hpp"

#include "io/game/plan_file.hpp"
#include "lab/whereabouts.hpp"
#include "sim/step.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// Spells are kept for monsters that have come this far.
constexpr double alarmingProgress = 0.6;
constexpr sim::Tick ticksBetweenLooks = 20;

std::optional<sim::Cast> castAtLeader(const sim::State& state, sim::SpellId id) {
    const sim::Spell& spell = state.rules()[id];
    std::optional<sim::Cast> cast;
    double farthest = alarmingProgress;
    sim::forEachMonster(state, [&](sim::Slot slot) {
        if (progressOf(state, slot) > farthest && sim::canHurt(spell.hurts, sim::kindOf(state, slot).flying)) {
            farthest = progressOf(state, slot);
            // On a tile's centre, which reads well in a plan, unless the spell is too small for that.
            const sim::Pose pose = sim::poseOf(state, slot);
            const Vec2 ahead =
                pose.position + pose.heading * std::min(state.monsters.pace[slot] * spell.delay, spell.radius / 2);
            cast = {id, spell.radius >= 1 ? centreOf(tileOf(ahead)) : ahead};
        }
    });
    return cast;
}

class Lockstep {
public:
    Lockstep(std::span<const sim::Command> steps, std::vector<sim::State> games, sim::Tick patience)
        : steps_(steps), games_(std::move(games)), delay_{patience} {}

    Timetable run(Effort limit) {
        const sim::State& lead = games_.front();
        while (lead.outcome == sim::Outcome::Running && result_.effort < limit && lead.tick < io::defaultTickLimit &&
               !(steps_.empty() && lead.rules().spells.empty())) {
            events_.clear();
            shop();
            if (lead.tick % ticksBetweenLooks == 0) {
                castSpells();
            }
            for (sim::State& game : games_) {
                sim::step(game, events_);
                result_.effort += effortOfTick(game);
            }
        }
        return std::move(result_);
    }

private:
    void give(const sim::Command& command) {
        result_.orders.push_back({games_.front().tick + 1, command});
        for (sim::State& game : games_) {
            sim::apply(game, command, events_);
        }
    }

    void shop() {
        const sim::State& lead = games_.front();
        for (; !steps_.empty(); steps_ = steps_.subspan(1)) {
            const sim::Gold price = sim::priceOf(lead, steps_.front());
            const bool affordable = std::all_of(games_.begin(), games_.end(), [&](const sim::State& game) {
                return game.gold >= price || game.outcome != sim::Outcome::Running;
            });
            if (!delay_.allows(affordable, price, lead.tick)) {
                return;
            }
            if (!sim::check(lead, steps_.front())) {
                give(steps_.front());
            }
        }
    }

    void castSpells() {
        const sim::State& lead = games_.front();
        for (std::size_t spell = 0; spell < lead.rules().spells.size(); ++spell) {
            if (const auto cast = castAtLeader(lead, sim::idAt<sim::SpellId>(spell));
                cast && !sim::check(lead, *cast)) {
                give(*cast);
            }
        }
    }

    std::span<const sim::Command> steps_;
    std::vector<sim::State> games_;
    PurchaseDelay delay_;
    sim::Events events_;
    Timetable result_;
};

} // namespace

Timetable timetableOf(std::span<const sim::Command> steps, std::vector<sim::State> games, sim::Tick patience,
                      Effort limit) {
    return Lockstep(steps, std::move(games), patience).run(limit);
}

} // namespace waymark::lab
