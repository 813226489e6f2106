// A second sheet of sprites, which grows as they are asked for: an author's own, and built-in ones in other colours.
#pragma once

#include "io/media/image.hpp"
#include "ui/draw_list.hpp"

#include <functional>
#include <map>

namespace waymark::ui {

struct Sprite {
    Rect area;    ///< In texels. Empty for a sprite that the atlas lacks, which draws nothing.
    Point anchor; ///< Texels from the area's top left to the feet, or to the pivot of one that turns.
    Point mount;  ///< For a tower, tiles from its anchor to its turret.

    explicit operator bool() const { return area.width > 0; }
};

/// How a PNG file is cut up and sized.
struct SheetCut {
    std::string path;
    int columns = 1;
    int rows = 1;
    int longerSide = 128; ///< Of a frame, in texels.
    Point anchor;         ///< In shares of a frame.
    std::optional<std::uint32_t> recolour{};
};

/// What it gives stays where it is for as long as it lives.
class Annex {
public:
    /// `atlasPath` is the picture of the built-in sprites. It is read when one is first recoloured.
    explicit Annex(std::string atlasPath = {}) : atlasPath_(std::move(atlasPath)) {}

    /// For a client that holds that picture already, and has no such file.
    void readAtlasWith(std::function<io::Image(Rect)> reader) { atlasReader_ = std::move(reader); }

    /// In reading order. None if the file cannot be read, or there is no room left.
    const std::vector<Sprite>& framesOf(const SheetCut& cut);
    /// Null if that cannot be done. `model` is the one whose main colour changes.
    const Sprite* recoloured(const Sprite& sprite, const Sprite& model, std::uint32_t colour);

    /// A new object whenever its pixels have changed; null while it is empty.
    std::shared_ptr<const GuestSheet> sheet();

private:
    std::optional<Rect> place(const io::Image& image);
    /// Empty if the atlas cannot be read.
    io::Image partOfAtlas(Rect area);

    std::function<io::Image(Rect)> atlasReader_;
    std::string atlasPath_;
    std::optional<io::Image> atlas_;
    std::map<std::string, std::vector<Sprite>> made_;
    io::Image pixels_;
    int shelfTop_ = 0;
    int shelfBottom_ = 0;
    int shelfEnd_ = 0;
    std::shared_ptr<const GuestSheet> sheet_;
};

} // namespace waymark::ui
