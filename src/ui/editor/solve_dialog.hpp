// "Can it be won?": the solver on a thread of its own, and the dialog that shows how it goes.
#pragma once

#include "sim/model/level.hpp"
#include "ui/kit/widgets.hpp"

#include <memory>

namespace waymark::ui {

class SolveDialog {
public:
    SolveDialog(std::shared_ptr<const sim::Level> level, std::uint64_t seed);
    /// Stops the search, and waits for its thread.
    ~SolveDialog();
    SolveDialog(const SolveDialog&) = delete;
    SolveDialog& operator=(const SolveDialog&) = delete;

    /// Says whether the dialog is to close.
    bool layOut(Gui& gui);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::ui
