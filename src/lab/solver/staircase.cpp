#include "lab/solver/staircase.hpp"

#include "lab/solver/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace waymark::lab {
namespace {

constexpr int longRun = 4;
constexpr double firstRise = 0.035;

} // namespace

Staircase::Staircase(double guess) : health_(std::clamp(guess, leastHealth, mostHealth)) {}

void Staircase::note(bool won) {
    if (run_ != 0 && won != (run_ > 0)) {
        firstTurn_ = turns_++ == 0 ? played_.size() : firstTurn_;
        run_ = 0;
    }
    run_ += won ? 1 : -1;
    played_.push_back(health_);
    // The steps shrink with each turn, and grow in a run so long that the answer must be far off.
    const int overdue = std::max(std::abs(run_) - longRun, 0);
    const double rise = std::min(firstRise / (1 + turns_ / 8.0) * (1 + overdue * overdue), 0.25);
    health_ = std::clamp(won ? health_ * (1 + rise) : health_ / (1 + rise), leastHealth, mostHealth);
}

bool Staircase::settled() const {
    return (turns_ >= 3 && std::abs(run_) <= longRun) || (run_ > 0 && health_ == mostHealth) ||
           (run_ < 0 && health_ == leastHealth);
}

double Staircase::estimate() const {
    if (turns_ == 0) {
        return health_;
    }
    const auto from = static_cast<std::ptrdiff_t>(std::max(firstTurn_, played_.size() / 3));
    return std::accumulate(played_.begin() + from, played_.end(), health_) /
           static_cast<double>(std::ssize(played_) - from + 1);
}

} // namespace waymark::lab
