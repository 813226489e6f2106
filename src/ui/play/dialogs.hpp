// The dialogs that stop a battle.
#pragma once

#include "ui/kit/widgets.hpp"
#include "ui/play/session.hpp"

#include <optional>

namespace waymark::ui {

class Debrief;

enum class Choice : std::uint8_t {
    None,
    Dismiss,
    Restart,
    BackToWave,
    Encyclopedia,
    Settings,
    Leave,
    NextLevel,
    KeepGoing,
    Quit
};

/// `leaveTo` names where Leave goes.
Choice pauseMenu(Gui& gui, const Session& session, std::string_view leaveTo, bool autosaves, bool mayQuit);

/// Gives Restart once the player has said yes, and Dismiss for no.
Choice restartQuestion(Gui& gui, const Session& session);

/// While the session catches up. Gives Leave to give up, and Dismiss to watch what there is of a replay.
Choice catchingUpPanel(Gui& gui, const Session& session);

struct Ending {
    bool hasNextLevel = false;
    bool endsCampaign = false;
    std::int64_t bestWave = 0;        ///< On this difficulty.
    std::optional<sim::Par> result{}; ///< Of a win that can earn medals.
    double secondsShown = 0;          ///< The stars come one by one.
};
Choice resultsDialog(Gui& gui, const Session& session, const Ending& ending, std::string_view leaveTo,
                     Debrief& debrief);

} // namespace waymark::ui
