// Long work on a thread of its own, so that the window stays alive.
#pragma once

#include "platform/task.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <utility>

namespace waymark::ui {

/// What passes between the work and the window.
struct JobSignals {
    std::atomic<bool> stop = false; ///< The work must soon end once this is set.
    std::atomic<double> share = 0;
};

template <class Result>
class Job {
public:
    explicit Job(std::function<Result(JobSignals&)> work)
        : work_(std::move(work)), result_(work_.get_future()), task_([this] { work_(signals_); }) {}
    /// Stops the work, and waits for its thread.
    ~Job() { stop(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    double share() const { return signals_.share; }
    void stop() { signals_.stop = true; }
    bool stopping() const { return signals_.stop; }
    bool done() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Once only, when it is done.
    Result take() { return result_.get(); }

private:
    JobSignals signals_;
    std::packaged_task<Result(JobSignals&)> work_;
    std::future<Result> result_;
    platform::Task task_; ///< Its end waits for the thread, so it comes after what that uses.
};

} // namespace waymark::ui
