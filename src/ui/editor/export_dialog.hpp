#pragma once

#include "ui/kit/popups.hpp"

#include <string>

namespace waymark::ui {

/// Asks for a folder if there is a choice, writes a `.waypack` there of a level or its pack, and says what came of it.
void askToExport(Popups& popups, Gui& gui, const std::string& levelPath);

} // namespace waymark::ui
