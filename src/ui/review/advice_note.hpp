// The coach's changes, kept in sight over a battle while they are shown or tried.
#pragma once

#include "lab/coach/mending.hpp"
#include "ui/play/hud.hpp"

#include <span>
#include <string>
#include <vector>

namespace waymark::ui {

struct AdviceNote {
    std::string title;
    std::vector<lab::Correction> changes{};
    std::vector<Ghost> later{}; ///< The towers still to build, which a rewind took away.
    std::size_t page = 0;
};

/// The note, and each change's number on its tile. Says whether its button was pressed, which closes it, or
/// in the game that the coach is `showing` goes back.
bool adviceNote(const Hud& hud, AdviceNote& note, bool showing);

/// As many changes from `first` on as fit in the top of `area`, numbered. Cuts what it used from that.
void listChanges(Gui& gui, std::span<const lab::Correction> changes, Page page, Rect& area, const TextStyle& style);

/// As `paragraph`, but one that is too long for `area` ends in an ellipsis.
void clippedParagraph(Gui& gui, std::string_view text, Rect& area, const TextStyle& usual);

} // namespace waymark::ui
