// Finds the health at which a plan wins half of its games: up a little after each win, and down after each loss.
// A stricter share would not be steady, since some plans lose a quarter of their games at any health.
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
