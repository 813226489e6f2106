#include "ui/kit/focus.hpp"

#include <algorithm>

namespace waymark::ui {

void Focus::show(std::string_view id, std::size_t modals) {
    ids_.resize(modals + 1);
    ids_.back() = id;
}

void Focus::follow(std::span<const Widget> widgets, std::size_t modals, Point pointer) {
    if (!shown()) {
        return;
    }
    const bool sameDepth = ids_.size() == modals + 1;
    ids_.resize(modals + 1);
    const Stops stops(widgets);
    const Widget* found = stops.find(ids_.back());
    if (found == nullptr) {
        const auto kept = std::ranges::count_if(
            seen_, [&](const std::string& id) { return std::ranges::find(widgets, id, &Widget::id) != widgets.end(); });
        const bool sameScreen = sameDepth && 3 * kept > std::ssize(seen_);
        found = sameScreen ? stops.nearest(pointer) : stops.first();
    }
    widget_ = found != nullptr ? std::optional(*found) : std::nullopt;
    ids_.back() = found != nullptr ? found->id : "";
    seen_.clear();
    for (const Widget& widget : widgets) {
        if (!widget.id.empty()) {
            seen_.push_back(widget.id);
        }
    }
}

} // namespace waymark::ui
