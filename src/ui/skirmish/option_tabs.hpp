// The generator's options as rows of buttons, for a skirmish and for the editor. Each says whether it changed.
#pragma once

#include "lab/generator/recipe.hpp"
#include "ui/kit/gui.hpp"

#include <string>

namespace waymark::ui {

bool sizeTabs(Gui& gui, Rect area, lab::MapSize& size);
bool regionTabs(Gui& gui, Rect area, sim::Region& region);
bool routingTabs(Gui& gui, Rect area, sim::Routing& routing);
bool lengthTabs(Gui& gui, Rect area, lab::Length& length);
bool gradeTabs(Gui& gui, Rect area, lab::Grade& grade);

/// What its headroom means, in a sentence.
std::string gradeText(lab::Grade grade);

} // namespace waymark::ui
