// A dialog that asks before something is lost.
#pragma once

#include "ui/kit/widgets.hpp"

#include <span>
#include <string_view>

namespace waymark::ui {

struct Answer {
    std::string_view id;
    ButtonLook look;
};

/// Gives the id of the answer that is chosen in this pass, or else nothing.
std::string_view question(Gui& gui, std::string_view heading, std::string_view words, std::span<const Answer> answers);

} // namespace waymark::ui
