// The editor's document: a level's text, its past, and its file.
#pragma once

#include "io/edit/level_edit.hpp"
#include "io/level/level_file.hpp"
#include "platform/files.hpp"
#include "json/reader.hpp"

#include <deque>

namespace waymark::ui {

/// All that one version of the text says.
struct ParsedDraft {
    io::LevelFile file;
    io::LevelSketch sketch;
    sim::Rules rules;
    json::NameIndex monsterNames{"monster"}; ///< Beside `rules`, which may hold 100,000 of each.
    json::NameIndex towerNames{"tower"};
    std::vector<io::PathSketch> drawn; ///< Or an open field's routes. Empty where the ground paths are listed.
    json::Problems problems;           ///< The errors, or if there are none, the warnings.
};

class Draft {
public:
    /// `text` must be editable. `onDisk` is what the file holds, if it exists.
    Draft(std::string path, std::string text, std::optional<std::string> onDisk);

    const std::string& path() const { return path_; }
    const std::string& text() const { return parsed_->file.text; }
    /// A change makes a new one, so whoever holds this can go on reading it.
    const std::shared_ptr<const ParsedDraft>& parsed() const { return parsed_; }

    /// One step to undo.
    void change(std::string text);
    /// Part of a gesture, such as a stroke or the typing of a name, which is undone as a whole.
    void adjust(std::string text);
    void endGesture();
    void cancelGesture();

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

    /// Whether closing would lose anything that the author did.
    bool edited() const { return text() != clean_; }
    bool hasFile() const { return onDisk_.has_value(); }
    /// What the file held when it was last read or written.
    const std::optional<std::string>& onDisk() const { return onDisk_; }
    /// Whether saving would overwrite what something else has written.
    bool changedOnDisk() const;
    /// Takes up a change on disk, unless there are edits or the file is not editable. Says whether it did.
    bool followDisk();
    /// After a failure, the draft is as it was.
    [[nodiscard]] platform::Failure save();
    /// Goes on under another path, where there must be no file yet.
    [[nodiscard]] platform::Failure saveAs(const std::string& path);

private:
    void read(std::string text);
    void markSaved();

    std::string path_;
    std::optional<std::string> onDisk_;
    std::string clean_;
    std::shared_ptr<const ParsedDraft> parsed_;
    std::deque<std::string> past_;
    std::vector<std::string> future_;
    bool inGesture_ = false;
};

} // namespace waymark::ui
