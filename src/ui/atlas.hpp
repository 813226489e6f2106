// Where each sprite lies in assets/atlas.png, and the looks that are made of them.
#pragma once

#include "ui/annex.hpp"
#include "ui/looks/looks.hpp"

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::ui {

/// Moves one part of a figure about the figure's anchor: a matrix by its columns, in texels.
struct Joint {
    Point across{1, 0};
    Point down{0, 1};
    Point shift{};

    constexpr Point operator()(Point at) const { return across * at.x + down * at.y + shift; }
    constexpr Joint toward(const Joint& other, float share) const {
        return {across + (other.across - across) * share, down + (other.down - down) * share,
                shift + (other.shift - shift) * share};
    }
};

class Atlas {
public:
    /// An atlas with no sprites.
    Atlas() = default;
    /// Reads the text of atlas.json. Throws std::runtime_error if it is damaged.
    explicit Atlas(std::string_view json);
    /// Likewise from its file, with the looks.json beside that.
    static Atlas load(const std::string& path);

    const Sprite& operator[](std::string_view name) const;
    /// For a part of a figure, its joint in each frame of the walk, then in the wind-up and the blow. Else none.
    std::span<const Joint> posesOf(std::string_view name) const;
    float pixelsPerTile() const { return pixelsPerTile_; }
    const Looks& looks() const { return looks_; }
    Looks& looks() { return looks_; }
    /// A cache, so even a constant atlas adds to it.
    Annex& annex() const { return *annex_; }

private:
    Looks looks_;
    std::shared_ptr<Annex> annex_ = std::make_shared<Annex>();
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, std::vector<Joint>, std::less<>> poses_;
    float pixelsPerTile_ = 128;
};

} // namespace waymark::ui
