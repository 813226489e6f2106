#include "ui/review/review_job.hpp"

namespace waymark::ui {

ReviewJob::ReviewJob(const sim::Match& match) : game_(match) {
    accounting_.emplace([this](JobSignals& /*own*/) { return lab::accountOf(game_, &signals_.stop); });
}

void ReviewJob::poll() {
    if (accounting_ && accounting_->done()) {
        account_ = accounting_->take();
        accounting_.reset();
        if (!account_) {
            review_ = {lab::Conclusion::Stopped};
            return;
        }
        reviewing_.emplace([this](JobSignals& /*own*/) {
            return lab::reviewOf(game_, *account_,
                                 {.budget = lab::defaultReviewBudget,
                                  .stop = &signals_.stop,
                                  .onProgress = [this](double share) { signals_.share = share; }});
        });
    }
    if (reviewing_ && reviewing_->done()) {
        review_ = reviewing_->take();
        reviewing_.reset();
    }
}

} // namespace waymark::ui
