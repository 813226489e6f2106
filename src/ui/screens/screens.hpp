// Every screen. To add one, derive from Screen in a file of its own, and declare its maker here.
#pragma once

#include "io/game/game_file.hpp"
#include "ui/screens/shell.hpp"

#include <functional>

namespace waymark::ui {

class SpareCopy;

// For Shell::show.

std::unique_ptr<Screen> titleScreen(Shell& shell);
std::unique_ptr<Screen> campaignScreen(Shell& shell, std::shared_ptr<const Campaign> campaign);
std::unique_ptr<Screen> playScreen(Shell& shell, io::LevelFile level, const sim::Setup& setup);
/// Goes on from a save, or plays a replay.
std::unique_ptr<Screen> playScreen(Shell& shell, const io::GameFile& game);
std::unique_ptr<Screen> playScreen(Shell& shell, const SavedGame& saved);
/// The map of a pack; the game in a level, a plan, a replay or a save, or else its errors.
std::unique_ptr<Screen> screenForFile(Shell& shell, const std::string& path);
using Opener = std::function<std::unique_ptr<Screen>(Shell&, const std::string& path)>;
/// Opens the file as soon as it is mended.
std::unique_ptr<Screen> errorScreen(Shell& shell, const std::string& path, Diagnostics errors,
                                    Opener open = screenForFile);
/// The editor on a file, which need not exist; or else the errors that keep it out of the editor.
std::unique_ptr<Screen> editorScreen(Shell& shell, const std::string& path);
/// The editor on the work that a copy holds.
std::unique_ptr<Screen> recoveredEditorScreen(Shell& shell, SpareCopy copy);
/// The editor on a level's text, which is saved among the player's own.
std::unique_ptr<Screen> newLevelScreen(Shell& shell, std::string text);
/// A game inside the editor. It touches neither the autosave nor the campaign, and leaves by calling `back`.
std::unique_ptr<Screen> trialScreen(Shell& shell, io::LevelFile level, std::function<void()> back);
/// Likewise, of a replay.
std::unique_ptr<Screen> trialScreen(Shell& shell, const io::GameFile& replay, std::function<void()> back);

// For Shell::push.

std::unique_ptr<Screen> ownLevelsDialog(Shell& shell);
std::unique_ptr<Screen> packsDialog(Shell& shell);
/// What a campaign's stars buy.
std::unique_ptr<Screen> upgradesDialog(Shell& shell, std::shared_ptr<const Campaign> campaign);
std::unique_ptr<Screen> settingsDialog(Shell& shell);
/// Of a level's own rules, or with none, of the built-in ones.
std::unique_ptr<Screen> encyclopediaDialog(Shell& shell, std::shared_ptr<const sim::Level> level = nullptr);
std::unique_ptr<Screen> noticeDialog(Shell& shell, std::string notice);

/// Opens the dialog before a level, or the errors of one that did not load.
void openBriefing(Shell& shell, const io::LevelFile& level);

/// Asks about the editor's work that was left unsaved: all of it, or with a file named, that file's.
void offerRecovery(Shell& shell, const std::string& file);

/// The cross at the corner of a dialog's room. Escape presses it too.
bool closeButton(Gui& gui, Rect room);

/// One page of errors, each with its place and the line at fault.
void listErrors(Gui& gui, Rect area, const Diagnostics& errors, std::size_t& page);

} // namespace waymark::ui
