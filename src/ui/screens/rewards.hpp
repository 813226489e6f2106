// What games earn a player, and what that brings to the next game.
#pragma once

#include "ui/play/session.hpp"
#include "ui/screens/shell.hpp"

#include <optional>
#include <string>
#include <vector>

namespace waymark::ui {

/// What a level's progress is kept under: its place in a campaign, or its skirmish code. Empty if it has neither.
std::string recordKeyOf(const std::optional<Stage>& stage, const sim::Level& level);

/// Whether medals are to be had in it: the level as written, on normal or harder, with a par.
bool awardsMedals(const sim::State& state);
/// What a game has earned so far, but for the key. For a win with medals it plays the orders again.
io::LevelRecord earningsOf(const Session& session);

struct StarCount {
    int earned = 0; ///< Those of each level's best win, and one for each challenge.
    int possible = 0;
    int spent = 0;
};
StarCount starsIn(const Shell& shell, const std::shared_ptr<const Campaign>& campaign);

/// Those bought, as far as the stars still pay for them.
std::vector<sim::Perk> perksIn(const Shell& shell, const std::shared_ptr<const Campaign>& campaign);

/// Makes it endless, with the towers, spells and monsters of every open level of the campaign.
sim::Setup endlessSetup(const Shell& shell, const std::optional<Stage>& stage, const sim::Level& level,
                        sim::Setup setup);

} // namespace waymark::ui
