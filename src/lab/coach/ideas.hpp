// Changes worth trying, drawn by what went wrong in a game.
#pragma once

#include "lab/coach/changes.hpp"
#include "lab/coach/rehearsal.hpp"
#include "lab/solver/random.hpp"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace waymark::lab {

class Ideas {
public:
    /// `take` is a game of `script`, with its moments. All must outlive it.
    Ideas(const Rehearsal& rehearsal, std::span<const OwnTower> holdings, const Script& script, const Take& take,
          Random& random);

    /// Nothing if the sort that it drew has no use here.
    std::optional<Change> draw();
    /// The same change at another place or time, or taken further.
    std::optional<Change> vary(const Change& change);

private:
    using Kinds = std::vector<sim::TowerKindId>;

    void findTrouble();
    void weighStreams();
    void findPlugs();
    const Moment& momentAt(sim::Tick tick) const;
    double worthOf(std::span<const float> bite) const;
    double worthAt(sim::TowerKindId kind, Tile at) const;
    const std::vector<double>& worthBySite(sim::TowerKindId kind);
    bool isFree(Tile tile) const;

    std::optional<std::size_t> drawAmong(std::span<const double> weights);
    sim::Tick drawTime();
    std::optional<Tile> drawSite(sim::TowerKindId kind);
    std::optional<Tile> drawNeighbour(Tile tile);
    Kinds upgraded(Kinds kinds, std::size_t steps, std::optional<Tile> at);
    std::optional<Kinds> drawKinds(std::size_t steps, std::optional<Tile> at);
    std::optional<std::size_t> drawSuspect(bool misplaced);

    std::optional<Change> addition();
    std::optional<Change> plug();
    std::optional<Change> upgrade();
    std::optional<Change> move();
    std::optional<Change> exchange();
    std::optional<Change> economy();
    std::optional<Change> retraining();
    std::optional<Change> order();
    std::optional<Change> spell();
    std::optional<Change> patience();

    const Played& game_;
    const sim::Level& level_;
    const Coverage& coverage_;
    std::span<const OwnTower> holdings_;
    const Take& take_;
    Random& random_;

    sim::Tick trouble_ = 0;            ///< By when the leaks had begun to tell, or the player's game had ended.
    const sim::State* then_ = nullptr; ///< The game shortly before that.
    std::vector<sim::Tick> chances_;   ///< Just before each wave that had started by then.
    sim::Tick lastPurchase_ = 0;
    std::vector<bool> taken_;    ///< By tile: some order builds there.
    std::vector<double> weight_; ///< By stream: how much it matters.
    std::vector<double> met_;    ///< By stream: the bite of the towers that stood.
    std::vector<Tile> plugs_;    ///< On an open field, where one more tower makes the way longest.
    std::map<sim::TowerKindId, std::vector<double>> worthBySite_;
};

} // namespace waymark::lab
