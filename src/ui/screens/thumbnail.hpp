// A level's map in a frame, baked again only when its size changes.
#pragma once

#include "ui/field/terrain/landscape.hpp"
#include "ui/kit/gui.hpp"

namespace waymark::ui {

class Thumbnail {
public:
    void draw(Gui& gui, Rect area, const sim::Level& level) {
        const Rect pixels = gui.toPixels(area.inset(3));
        const auto width = static_cast<int>(pixels.width);
        const auto height = static_cast<int>(pixels.height);
        if (!gui.painting() || width < 1 || height < 1) {
            return;
        }
        if (!picture_ || picture_->width != width || picture_->height != height) {
            picture_ = thumbnailOf(level, gui.painter().atlas(), width, height);
        }
        gui.painter().picture(picture_, pixels);
        gui.border(area, 9, 5, palette::ink);
    }

private:
    std::shared_ptr<const Picture> picture_;
};

} // namespace waymark::ui
