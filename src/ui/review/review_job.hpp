// The coach's work on one finished game, on a thread of its own.
#pragma once

#include "lab/coach/review.hpp"
#include "ui/kit/job.hpp"

#include <optional>

namespace waymark::ui {

class ReviewJob {
public:
    explicit ReviewJob(const sim::Match& match);
    ReviewJob(const ReviewJob&) = delete;
    ReviewJob& operator=(const ReviewJob&) = delete;
    ~ReviewJob() { cancel(); }

    /// Collects what has been finished. It never waits.
    void poll();
    /// The review then comes soon, and says that it was stopped.
    void cancel() { signals_.stop = true; }

    const lab::Played& game() const { return game_; }
    const std::optional<lab::Account>& account() const { return account_; }
    const std::optional<lab::Review>& review() const { return review_; }
    double progress() const { return signals_.share; }

private:
    lab::Played game_;
    std::optional<lab::Account> account_;
    std::optional<lab::Review> review_;
    JobSignals signals_; ///< For both steps, so that a stop between them is not lost.
    // Their ends wait for the thread, so they come after all that it uses.
    std::optional<Job<std::optional<lab::Account>>> accounting_;
    std::optional<Job<lab::Review>> reviewing_;
};

} // namespace waymark::ui
