// The towers on offer that answer a monster, each with its reason.
#pragma once

#include "lab/advice/answers.hpp"
#include "ui/kit/gui.hpp"

namespace waymark::ui {

/// Keeps the answers to the last monster, so it serves one level only.
class AnswerList {
public:
    static constexpr float rowHeight = 36;

    /// Shows as many as fit.
    void draw(Gui& gui, Rect area, const sim::Level& level, sim::MonsterKindId monster);

private:
    std::optional<sim::MonsterKindId> monster_;
    std::vector<lab::Answer> answers_;
};

} // namespace waymark::ui
