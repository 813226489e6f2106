// Where each sprite lies in assets/atlas.png, and the looks that are made of them.
#pragma once

#include "ui/draw_list.hpp"
#include "ui/looks/looks.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace waymark::ui {

struct Sprite {
    Rect area;    ///< In texels. Empty for a sprite that the atlas lacks, which draws nothing.
    Point anchor; ///< Texels from the area's top left to the feet, or to the pivot of one that turns.
    Point mount;  ///< For a tower, tiles from its anchor to its turret.

    explicit operator bool() const { return area.width > 0; }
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
    float pixelsPerTile() const { return pixelsPerTile_; }
    const Looks& looks() const { return looks_; }
    Looks& looks() { return looks_; }

private:
    Looks looks_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    float pixelsPerTile_ = 128;
};

} // namespace waymark::ui
