#include "lab/generator/lattice.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

namespace waymark::lab {

Lattice::Lattice(std::vector<int> columns, std::vector<int> rows)
    : columns_(std::move(columns)), rows_(std::move(rows)),
      size_{static_cast<int>(columns_.size()), static_cast<int>(rows_.size())}, links_(columns_.size() * rows_.size()) {
}

bool Lattice::isGateOn(Tile node, Side side) const {
    return !isInner(node) && sideOf(node) == side;
}

Side Lattice::sideOf(Tile gate) const {
    if (gate.x == 0 || gate.x == size_.x - 1) {
        return gate.x == 0 ? Side::West : Side::East;
    }
    return gate.y == 0 ? Side::North : Side::South;
}

void Lattice::toggleLink(Tile from, std::size_t way) {
    links_[indexOf(from)] ^= 1U << way;
    links_[indexOf(stepped(from, fourWays[way]))] ^= 1U << (way ^ 2U);
}

Walk Lattice::enter(Side side, Dice& dice, bool middle) {
    const auto way = static_cast<std::size_t>(side);
    const bool upright = side == Side::North || side == Side::South;
    const int count = (upright ? size_.x : size_.y) - 2;
    const int margin = middle ? count / 3 : 0;
    const int along = dice.roll(1 + margin, count - margin);
    const Tile gate = upright ? Tile{along, side == Side::North ? 0 : size_.y - 1}
                              : Tile{side == Side::West ? 0 : size_.x - 1, along};
    const Tile inside = stepped(gate, fourWays[way]);
    if (degreeOf(inside) > 0) {
        return {};
    }
    toggleLink(gate, way);
    return {gate, inside};
}

bool Lattice::wander(Walk& walk, const Errand& errand, Dice& dice) {
    int patience = 120;
    return !walk.empty() && search(walk, errand, dice, patience);
}

bool Lattice::search(Walk& walk, const Errand& errand, Dice& dice, int& patience) {
    std::array<std::size_t, 4> ways{0, 1, 2, 3};
    dice.shuffle(ways);
    if (--patience < 0 || std::ssize(walk) > errand.most) {
        return false;
    }
    for (const std::size_t way : ways) {
        if (tryStep(walk, way, errand, dice, patience)) {
            return true;
        }
    }
    return false;
}

bool Lattice::tryStep(Walk& walk, std::size_t way, const Errand& errand, Dice& dice, int& patience) {
    const Tile from = walk.back();
    const Tile to = stepped(from, fourWays[way]);
    const unsigned here = links_[indexOf(from)];
    const Tile before = walk[walk.size() - std::min<std::size_t>(walk.size(), 2)];
    const bool turns = before != from && stepped(before, fourWays[way]) != from;
    // A corner within a tile of the edge would look like a slip.
    const bool hugsEdge = turns && ((!isInner(before) && squaredGap(tileOf(before), tileOf(from)) < 4) ||
                                    (!isInner(to) && squaredGap(tileOf(to), tileOf(from)) < 4));
    if ((here & (1U << way)) != 0 || hugsEdge) {
        return false;
    }
    const unsigned athwart = way % 2 == 0 ? 0b1010U : 0b0101U;
    const bool arrives = std::ssize(walk) >= errand.least && errand.arrives(to);
    const bool passable = isInner(to) && (degreeOf(to) == 0 || (errand.crosses && links_[indexOf(to)] == athwart));
    if (!arrives && !passable) {
        return false;
    }
    toggleLink(from, way);
    walk.push_back(to);
    if (arrives || search(walk, errand, dice, patience)) {
        return true;
    }
    walk.pop_back();
    toggleLink(from, way);
    return false;
}

int Lattice::degreeOf(Tile node) const {
    return std::popcount(links_[indexOf(node)]);
}

int Lattice::crossings() const {
    return static_cast<int>(std::ranges::count(links_, 0b1111U));
}

int Lattice::emptiness() const {
    std::vector<Tile> used;
    std::vector<Tile> bare;
    for (int y = 1; y < size_.y - 1; ++y) {
        for (int x = 1; x < size_.x - 1; ++x) {
            (degreeOf({x, y}) > 0 ? used : bare).push_back({x, y});
        }
    }
    int total = 0;
    for (const Tile node : bare) {
        int nearest = std::numeric_limits<int>::max();
        for (const Tile other : used) {
            nearest = std::min(nearest, squaredGap(node, other));
        }
        total += nearest - 1;
    }
    return total;
}

} // namespace waymark::lab
