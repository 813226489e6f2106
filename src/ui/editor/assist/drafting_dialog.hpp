// "Draft waves": shows a set of waves for the author's map, and puts it in place of theirs if they take it.
#pragma once

#include "ui/editor/assist/assist_choices.hpp"
#include "ui/editor/draft.hpp"
#include "ui/kit/gui.hpp"

#include <memory>
#include <vector>

namespace waymark::ui {

class DraftingDialog {
public:
    DraftingDialog(Draft& draft, AssistChoices& choices);

    /// Says whether it is to close.
    bool layOut(Gui& gui);

private:
    void redraft();
    void waveRow(Gui& gui, Rect area, std::size_t wave) const;

    Draft& draft_;
    AssistChoices& choices_;
    std::shared_ptr<const sim::Level> level_; ///< Null if it has errors that are not in its waves.
    std::vector<io::WaveSketch> waves_;
};

} // namespace waymark::ui
