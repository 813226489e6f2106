#include "ui/review/review_job.hpp"

#include <chrono>

namespace waymark::ui {
namespace {

bool hasArrived(const auto& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

ReviewJob::ReviewJob(const sim::Match& match)
    : game_(match), accounting_(std::async(std::launch::async, [this] { return lab::accountOf(game_, &stop_); })) {}

void ReviewJob::poll() {
    if (hasArrived(accounting_)) {
        account_ = accounting_.get();
        if (!account_) {
            review_ = {lab::Conclusion::Stopped};
            return;
        }
        reviewing_ = std::async(std::launch::async, [this] {
            return lab::reviewOf(game_, *account_,
                                 {.budget = lab::defaultReviewBudget,
                                  .stop = &stop_,
                                  .onProgress = [this](double share) { progress_ = share; }});
        });
    }
    if (hasArrived(reviewing_)) {
        review_ = reviewing_.get();
    }
}

} // namespace waymark::ui
