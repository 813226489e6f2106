#include "ui/screens/rewards.hpp"

#include "lab/par.hpp"
#include "lab/stars.hpp"
#include "sim/model/roster.hpp"
#include "ui/play/difficulty.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

StarCount starsWonIn(const Shell& shell, const std::shared_ptr<const Campaign>& campaign) {
    StarCount count;
    for (std::size_t index = 0; index < campaign->levels.size(); ++index) {
        const io::LevelRecord record = shell.recordOf({campaign, index});
        count.earned += record.stars();
        count.possible += 3;
        if (const std::shared_ptr<const sim::Level>& level = campaign->levels[index].level) {
            for (const sim::Challenge& challenge : level->challenges) {
                count.earned += static_cast<int>(std::ranges::count(record.challenges, challenge.name));
                ++count.possible;
            }
        }
    }
    return count;
}

void bringAlong(const sim::Level& from, const sim::Level& to, sim::Setup& setup) {
    const auto unlock = [&](const std::string& name) {
        if (setup.unlocked.size() < io::setupListLimit && name.size() <= io::setupNameLimit &&
            std::ranges::count(setup.unlocked, name) == 0) {
            setup.unlocked.push_back(name);
        }
    };
    for (const sim::Wave& wave : from.waves) {
        for (const sim::Group& group : wave.groups) {
            unlock(from.rules[group.monster].name);
        }
    }
    for (const sim::TowerKindId kind : sim::obtainableKinds(from)) {
        unlock(from.rules[kind].name);
    }
    for (const sim::Spell& spell : from.rules.spells) {
        if (setup.spells.size() < io::setupListLimit && spell.name.size() <= io::setupNameLimit &&
            !sim::findNamed<sim::SpellId>(to.rules.spells, spell.name) &&
            !sim::findNamed<sim::SpellId>(setup.spells, spell.name)) {
            setup.spells.push_back({spell});
        }
    }
}

} // namespace

std::string recordKeyOf(const std::optional<Stage>& stage, const sim::Level& level) {
    return stage ? stage->key() : level.code.empty() ? "" : "skirmish/" + level.code;
}

bool awardsMedals(const sim::State& state) {
    const sim::Setup& setup = state.setup;
    return state.level->par.lives > 0 && setup.challenge.empty() && !setup.endless && !setup.sandbox &&
           difficultyReached(setup) >= sim::Difficulty::Normal;
}

io::LevelRecord earningsOf(const Session& session) {
    const sim::State& state = session.state();
    const std::optional<sim::Difficulty> reached = difficultyReached(state.setup);
    io::LevelRecord record;
    if (!reached || state.setup.sandbox) {
        return record;
    }
    if (state.setup.endless) {
        record.bestWave = record.waveOn(*reached) = state.schedule.started;
    } else if (state.outcome == sim::Outcome::Won && !state.setup.challenge.empty()) {
        record.challenges = {state.setup.challenge};
    } else if (state.outcome == sim::Outcome::Won) {
        record.starsOn(*reached) = lab::starsOf(state);
        if (awardsMedals(state)) {
            record.best = lab::resultOf(session.match());
            record.unaided = !session.aided();
        }
    }
    return record;
}

StarCount starsIn(const Shell& shell, const std::shared_ptr<const Campaign>& campaign) {
    StarCount count = starsWonIn(shell, campaign);
    for (const sim::Perk& perk : perksIn(shell, campaign)) {
        count.spent += perk.stars;
    }
    return count;
}

std::vector<sim::Perk> perksIn(const Shell& shell, const std::shared_ptr<const Campaign>& campaign) {
    int left = starsWonIn(shell, campaign).earned;
    std::vector<sim::Perk> perks;
    for (const sim::Perk& perk : campaign->pack.perks) {
        if (perk.stars <= left && shell.profile().owns(campaign->keyPrefix + perk.name)) {
            left -= perk.stars;
            perks.push_back(perk);
        }
    }
    return perks;
}

sim::Setup endlessSetup(const Shell& shell, const std::optional<Stage>& stage, const sim::Level& level,
                        sim::Setup setup) {
    setup.endless = true;
    bringAlong(level, level, setup);
    for (std::size_t index = 0; stage && index < stage->campaign->levels.size(); ++index) {
        if (const Stage other{stage->campaign, index}; other.file() && shell.isOpen(other)) {
            bringAlong(*other.file().level, level, setup);
        }
    }
    return setup;
}

} // namespace waymark::ui
