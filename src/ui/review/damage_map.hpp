// A game's map, with where damage was done and taken, where monsters got out, and what the coach would change.
#pragma once

#include "lab/coach/account.hpp"
#include "lab/coach/mending.hpp"
#include "ui/screens/thumbnail.hpp"

#include <span>

namespace waymark::ui {

class DamageMap {
public:
    /// With its key along the foot.
    void draw(Gui& gui, Rect area, const sim::State& end, const lab::Account& account,
              std::span<const lab::Correction> marks);

private:
    Thumbnail thumbnail_;
};

/// The disc that ties a change's words to its place.
void changeNumber(Gui& gui, Point centre, std::size_t number);

} // namespace waymark::ui
