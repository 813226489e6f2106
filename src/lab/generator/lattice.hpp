// The junctions that generated roads run between. Keeping to them leaves room to build between any two stretches.
#pragma once

#include "lab/generator/ground.hpp"

#include <vector>

namespace waymark::lab {

/// Neighbouring nodes, by their column and row in a lattice.
using Walk = std::vector<Tile>;

enum class Side : std::uint8_t { West, North, East, South };

class Lattice {
public:
    /// The tiles of its columns and rows. The first and last of each are the map's edges, where the gates are.
    Lattice(std::vector<int> columns, std::vector<int> rows);

    Tile tileOf(Tile node) const { return {columns_[node.x], rows_[node.y]}; }
    /// Those that are no gates.
    int nodeCount() const { return (size_.x - 2) * (size_.y - 2); }
    bool isGateOn(Tile node, Side side) const;
    /// The side that a gate is on.
    Side sideOf(Tile gate) const;
    /// A gate and the node inside it; or nothing, if that is taken. With `middle`, from the middle third of its side.
    Walk enter(Side side, Dice& dice, bool middle = false);

    struct Errand {
        int least = 0; ///< Steps in the whole walk.
        int most = 0;
        TileTest arrives;
        bool crosses = false; ///< Whether it may go straight over other road.
    };
    /// Goes on from the end of a walk, by chance. Says whether it arrived; if not, the lattice is of no further use.
    bool wander(Walk& walk, const Errand& errand, Dice& dice);

    /// How many roads meet at a node.
    int degreeOf(Tile node) const;
    int crossings() const;
    /// Grows with how far the nodes with no road are from any.
    int emptiness() const;

private:
    bool isInner(Tile node) const { return node.x > 0 && node.y > 0 && node.x < size_.x - 1 && node.y < size_.y - 1; }
    std::size_t indexOf(Tile node) const { return static_cast<std::size_t>(node.y) * size_.x + node.x; }
    void toggleLink(Tile from, std::size_t way);
    bool search(Walk& walk, const Errand& errand, Dice& dice, int& patience);
    bool tryStep(Walk& walk, std::size_t way, const Errand& errand, Dice& dice, int& patience);

    std::vector<int> columns_;
    std::vector<int> rows_;
    Tile size_;
    std::vector<unsigned> links_; ///< For each node, a bit for each of fourWays that road leaves it by.
};

} // namespace waymark::lab
