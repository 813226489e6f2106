// Where each sprite lies in assets/atlas.png, and the looks that are made of them.
#pragma once

#include "ui/annex.hpp"
#include "ui/looks/looks.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace waymark::ui {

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
    /// A cache, so even a constant atlas adds to it.
    Annex& annex() const { return *annex_; }

private:
    Looks looks_;
    std::shared_ptr<Annex> annex_ = std::make_shared<Annex>();
    std::map<std::string, Sprite, std::less<>> sprites_;
    float pixelsPerTile_ = 128;
};

} // namespace waymark::ui
