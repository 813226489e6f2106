// The coach after a game: its first words among the results, and its dialog.
#pragma once

#include "ui/review/advice_note.hpp"
#include "ui/review/damage_map.hpp"
#include "ui/review/review_job.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace waymark::ui {

/// A way to win that the player has picked, to watch or to try.
struct Lesson {
    AdviceNote note;
    lab::Rewind from;
    std::optional<io::GameFile> replay{}; ///< For watching.
};

class Debrief {
public:
    /// Sets the coach to work as a game ends, and calls it off if the game goes on.
    void update(const Session& session);
    bool busy() const { return job_ && !job_->review(); }
    bool isOpen() const { return open_; }

    /// The button that opens the dialog.
    void opener(Gui& gui, Rect area);
    /// Its first words and its progress, with that button.
    void strip(Gui& gui, Rect area);
    std::optional<Lesson> layOut(Gui& gui, const Session& session);

private:
    void start(const Session& session);
    void showLeaks(Gui& gui, Rect area) const;
    void showProgress(Gui& gui, Rect area);
    void showWin(Gui& gui, Rect area) const;
    std::optional<Lesson> showWays(Gui& gui, Rect area, const Session& session);

    std::unique_ptr<ReviewJob> job_;
    std::uint64_t hash_ = 0; ///< Of the end that the job is about.
    bool over_ = false;
    bool open_ = false;
    std::size_t page_ = 0;
    DamageMap map_;
};

} // namespace waymark::ui
