// Finds the health at which a plan wins three games in four: up a little after each win, and down three times as far
// after each loss.
#pragma once

#include <cstddef>
#include <vector>

namespace waymark::lab {

class Staircase {
public:
    explicit Staircase(double guess);

    /// What to play next.
    double health() const { return health_; }
    void note(bool won);

    int games() const { return static_cast<int>(played_.size()); }
    /// Whether it has both won and lost lately, or can go no further.
    bool settled() const;
    double estimate() const;

private:
    double health_;
    std::vector<double> played_; ///< The health of each game.
    int turns_ = 0;
    int run_ = 0; ///< Wins in a row, or if negative losses.
    std::size_t firstTurn_ = 0;
};

} // namespace waymark::lab
