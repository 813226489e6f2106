// "Tune": finds the health that gives the level a difficulty, and sets it if the author agrees.
#pragma once

#include "lab/generator/tuning.hpp"
#include "ui/editor/assist/assist_choices.hpp"
#include "ui/editor/draft.hpp"
#include "ui/kit/gui.hpp"
#include "ui/kit/job.hpp"

#include <optional>
#include <string>

namespace waymark::ui {

class TuningDialog {
public:
    /// The draft must have no errors. The text of the plan that proves the tuning is left in `plan`.
    TuningDialog(Draft& draft, AssistChoices& choices, std::string& plan)
        : draft_(draft), choices_(choices), plan_(plan), tuned_(draft.parsed()) {}

    /// Says whether it is to close.
    bool layOut(Gui& gui);

private:
    bool ask(Gui& gui);
    bool wait(Gui& gui);
    bool offer(Gui& gui);
    std::string findings() const;

    Draft& draft_;
    AssistChoices& choices_;
    std::string& plan_;
    std::shared_ptr<const ParsedDraft> tuned_;
    std::optional<Job<lab::Tuning>> job_;
    std::optional<lab::Tuning> result_;
};

} // namespace waymark::ui
