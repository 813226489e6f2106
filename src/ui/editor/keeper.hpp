// Guards the author's work: saves it, keeps a spare copy, and asks before anything is lost.
#pragma once

#include "ui/editor/draft.hpp"
#include "ui/editor/spare_copy.hpp"
#include "ui/kit/question.hpp"
#include "ui/play/file_watch.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace waymark::ui {

class Shell;

/// What a save, or dropping the edits, leads on to.
enum class AfterSaving : std::uint8_t { Stay, Leave, Quit, OpenNext };

class DraftKeeper {
public:
    /// A draft that is not `named` takes its file's name from the level's when first saved.
    DraftKeeper(Shell& shell, Draft& draft, bool named, SpareCopy spare);

    std::string title() const;
    /// Whether there are edits, and the author has not said what becomes of them.
    bool mustAsk() const { return !settled_ && draft_.edited(); }

    void keepSpare();
    void keepSpareWhenDue(double seconds);
    /// Takes up a change on disk, unless the author is busy.
    void followDisk(double seconds, bool busy);

    /// Asks first, if there are edits.
    void go(AfterSaving afterSaving);
    /// Likewise, to another level.
    void open(const std::string& path);
    void save(AfterSaving afterSaving);
    void makePack(const std::string& name);

    /// Where the file is, for the Level tab.
    void fileNote(Gui& gui, Rect area);
    /// Shows the question that is open, if any.
    void ask(Gui& gui);

private:
    enum class Question : std::uint8_t { None, Unsaved, ChangedOnDisk, NotWritten };

    void finish();
    void saveAmongOwn();
    void conclude(const platform::Failure& failure);
    /// A question with two answers and Cancel. Gives 0 or 1 when one of those is chosen.
    std::optional<std::size_t> choose(Gui& gui, std::string_view heading, const std::string& words,
                                      const std::array<Answer, 2>& answers);

    Shell& shell_;
    Draft& draft_;
    bool named_;
    FileWatch watch_;
    FileWatch packWatch_;
    SpareCopy spare_;
    double spareWait_ = 0;
    Question question_ = Question::None;
    AfterSaving afterSaving_ = AfterSaving::Stay;
    std::string failure_;
    std::string nextPath_; ///< For AfterSaving::OpenNext.
    bool settled_ = false;
};

} // namespace waymark::ui
