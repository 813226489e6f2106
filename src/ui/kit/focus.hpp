// Which widget the keys are on. It is known by its id, so it outlasts the passes, and each dialog has its own.
#pragma once

#include "ui/kit/stops.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace waymark::ui {

class Focus {
public:
    /// It shows from the first key that moves it until the mouse next moves.
    bool shown() const { return !ids_.empty(); }
    bool isOn(std::string_view id) const { return shown() && ids_.back() == id; }
    /// As of the last `follow`; null while it is hidden.
    const Widget* widget() const { return widget_ ? &*widget_ : nullptr; }

    /// With no id, it goes where a new screen has it.
    void show(std::string_view id, std::size_t modals);
    void hide() { *this = {}; }
    /// After each pass. If its widget has gone, it takes the one nearest to `pointer`, or a new screen's first.
    void follow(std::span<const Widget> widgets, std::size_t modals, Point pointer);

private:
    std::vector<std::string> ids_;  ///< The screen's, and then that of each dialog over it.
    std::vector<std::string> seen_; ///< Every id of the last pass.
    std::optional<Widget> widget_;
};

} // namespace waymark::ui
