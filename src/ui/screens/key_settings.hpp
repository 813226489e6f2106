// Rebinding the keys, and keeping them among the settings.
#pragma once

#include "ui/screens/shell.hpp"

#include <memory>

namespace waymark::ui {

/// Gives the kit the keys that the settings hold, and tells the player of any that cannot be used.
void bindStoredKeys(Shell& shell);
std::unique_ptr<Screen> keysDialog(Shell& shell);

} // namespace waymark::ui
