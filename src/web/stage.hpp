// Plays a DrawList through the page, and measures text by its fonts.
#pragma once

#include "ui/draw_list.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

namespace waymark::web {

class Stage final : public ui::TextMeasure {
public:
    float width(std::string_view utf8, ui::Font font, float size) const override;
    void useGuestFonts(const ui::GuestFonts& fonts) const override;

    void draw(const ui::DrawList& list);
    void play(const ui::DrawList& list, const std::string& soundFolder);
    /// Has the pictures made, and the text measured, afresh.
    void forgetDrawing();

private:
    void bakePictures(const ui::DrawList& list);
    void teach(const std::string& sound, const std::string& folder);

    std::map<const ui::Picture*, std::weak_ptr<const ui::Picture>> baked_;
    std::shared_ptr<const ui::GuestSheet> guests_;
    std::set<std::string> taught_;
    mutable std::map<std::tuple<ui::Font, float, std::string>, float, std::less<>> widths_;
};

} // namespace waymark::web
