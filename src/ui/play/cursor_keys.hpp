// What the keyboard has on the battlefield beside its cursor: jumps to towers and monsters, and a line of help.
#pragma once

#include "ui/play/hud.hpp"

namespace waymark::ui {

/// Takes the cursor to the next tower or monster, and selects it unless something is being placed or sent.
void jumpCursor(const Hud& hud);
/// What the cursor is on. It takes a whole tile, since a monster is seldom at the middle of one.
Subject subjectAtCursor(const Hud& hud, Vec2 point);
/// Names the cursor's keys, until the player has moved it about.
void cursorHelp(const Hud& hud);

} // namespace waymark::ui
