// The coach's work on one finished game, on a thread of its own.
#pragma once

#include "lab/coach/review.hpp"

#include <atomic>
#include <future>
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
    void cancel() { stop_ = true; }

    const lab::Played& game() const { return game_; }
    const std::optional<lab::Account>& account() const { return account_; }
    const std::optional<lab::Review>& review() const { return review_; }
    double progress() const { return progress_; }

private:
    lab::Played game_;
    std::optional<lab::Account> account_;
    std::optional<lab::Review> review_;
    std::atomic<bool> stop_ = false;
    std::atomic<double> progress_ = 0;
    // Their ends wait for the thread, so they come after all that it uses.
    std::future<std::optional<lab::Account>> accounting_;
    std::future<lab::Review> reviewing_;
};

} // namespace waymark::ui
