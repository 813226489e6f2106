// The editor's document: a level's text and its pack's, their past, and their files.
#pragma once

#include "io/edit/level_edit.hpp"
#include "io/level/level_file.hpp"
#include "platform/files.hpp"
#include "json/document.hpp"
#include "json/reader.hpp"

#include <deque>

namespace waymark::ui {

enum class DraftFile : std::uint8_t { Level, Pack };

/// A text, and its values.
struct ParsedText {
    explicit ParsedText(std::string source) : text(std::move(source)) {}

    std::string text;
    json::Document document{text};
};

/// All that one version of the text says.
struct ParsedDraft {
    io::LevelFile file;
    io::LevelSketch sketch;
    sim::Rules rules;
    json::NameIndex monsterNames{"monster"}; ///< Beside `rules`, which may hold 100,000 of each.
    json::NameIndex towerNames{"tower"};
    std::vector<io::PathSketch> drawn; ///< Or an open field's routes. Empty where the ground paths are listed.
    json::Problems problems;           ///< The errors, or if there are none, the warnings.
    std::shared_ptr<const ParsedText> level{};
    std::shared_ptr<const ParsedText> pack{}; ///< Null if it is in none, or if that is not editable.
    /// The last version with no errors, if there has been one. It tells what a key that is left out stands for.
    std::shared_ptr<const sim::Level> lastGood{};
    /// Likewise, what the pack alone gives its levels. It has no map or waves.
    std::shared_ptr<const sim::Level> packAlone{};

    const sim::Level* resolved(DraftFile which) const {
        return (which == DraftFile::Pack ? packAlone : lastGood).get();
    }

    /// Null for a pack that it does not have.
    const json::Value* root(DraftFile which) const {
        const std::shared_ptr<const ParsedText>& held = which == DraftFile::Pack ? pack : level;
        return held ? &held->document.root() : nullptr;
    }
};

class Draft {
public:
    /// `text` must be editable. `onDisk` is what the file holds, if it exists.
    Draft(std::string path, std::string text, std::optional<std::string> onDisk);

    const std::string& path() const { return path_; }
    bool inPack() const { return parsed_->pack != nullptr; }
    const std::string& text(DraftFile file = DraftFile::Level) const {
        return (file == DraftFile::Pack ? parsed_->pack : parsed_->level)->text;
    }
    /// A change makes a new one, so whoever holds this can go on reading it.
    const std::shared_ptr<const ParsedDraft>& parsed() const { return parsed_; }

    /// One step to undo.
    void change(std::string text, DraftFile file = DraftFile::Level);
    /// Part of a gesture, such as a stroke or the typing of a name, which is undone as a whole.
    void adjust(std::string text, DraftFile file = DraftFile::Level);
    void endGesture();
    void cancelGesture();

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

    /// Whether closing would lose anything that the author did.
    bool edited() const { return text() != clean_ || packEdited(); }
    bool packEdited() const { return inPack() && text(DraftFile::Pack) != packOnDisk_; }
    std::string packPath() const;
    bool hasFile() const { return onDisk_.has_value(); }
    /// What the file held when it was last read or written.
    const std::optional<std::string>& onDisk() const { return onDisk_; }
    /// Whether saving would overwrite what something else has written.
    bool changedOnDisk() const;
    /// Takes up a change on disk, unless there are edits or the file is not editable. Says whether it did.
    bool followDisk();
    /// After a failure, the draft is as it was.
    [[nodiscard]] platform::Failure save();

    /// Goes on with a copy in a folder, named after `title`. A level in a pack takes all the pack along.
    [[nodiscard]] platform::Failure saveCopyIn(const std::string& folder, std::string_view title);
    /// Goes on with a copy that is the one level of a new pack, in a folder of its own inside `folder`.
    [[nodiscard]] platform::Failure saveAsPack(const std::string& folder, std::string_view name,
                                               std::string_view title);

private:
    struct Texts {
        std::string level;
        std::optional<std::string> pack;

        friend bool operator==(const Texts&, const Texts&) = default;
    };

    Texts texts() const;
    void read(Texts texts);
    void step(Texts texts);
    void moveTo(const std::string& path);
    void markSaved();

    std::string path_;
    std::optional<std::string> onDisk_;
    std::optional<std::string> packOnDisk_;
    std::string clean_;
    std::shared_ptr<const ParsedDraft> parsed_;
    std::deque<Texts> past_;
    std::vector<Texts> future_;
    bool inGesture_ = false;
};

} // namespace waymark::ui
