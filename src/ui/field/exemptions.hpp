// Who is drawn however crowded the picture is. The many come first, and would otherwise hide a boss or a lone healer.
#pragma once

#include "ui/field/scene.hpp"

#include <array>
#include <cstdint>

namespace waymark::ui {

/// The first few of each kind, and any that the player has picked out. Good for one pass over the monsters.
class Exemptions {
public:
    explicit Exemptions(const Scene& scene) : scene_(scene) {}

    bool isLeftFor(sim::Slot slot) const {
        const sim::MonsterId id = scene_.state.monsters.id[slot];
        return used_[placeOf(slot)] < forEachKind || id == scene_.state.marked || scene_.view.picksOut(id);
    }

    void noteDrawn(sim::Slot slot) { ++used_[placeOf(slot)]; }

private:
    static constexpr std::uint32_t forEachKind = 8;

    /// Beyond so many, kinds share theirs, so that the work stays bounded.
    std::size_t placeOf(sim::Slot slot) const { return sim::indexOf(scene_.state.monsters.kind[slot]) % used_.size(); }

    const Scene& scene_;
    std::array<std::uint32_t, 128> used_{};
};

} // namespace waymark::ui
