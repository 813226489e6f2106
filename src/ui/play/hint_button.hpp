// The hint button, which thinks on a thread of its own.
#pragma once

#include "ui/play/hud.hpp"

#include <memory>

namespace waymark::ui {

class HintButton {
public:
    HintButton();
    HintButton(const HintButton&) = delete;
    HintButton& operator=(const HintButton&) = delete;
    ~HintButton();

    /// Collects a finished hint, and drops one that the game has left behind. It never waits.
    void update(Gui& gui, const Session& session, double seconds);
    /// The button, and the hint as a ghost with its reason.
    void layOut(const Hud& hud, Rect buttonArea);
    /// Whether it is thinking, or showing a hint.
    bool active() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::ui
