// "Can it be won?": the solver on a thread of its own, and the dialog that shows how it goes.
#pragma once

#include "sim/level.hpp"
#include "ui/kit/widgets.hpp"

#include <memory>

namespace waymark::ui {

class Verdict {
public:
    Verdict(std::shared_ptr<const sim::Level> level, std::uint64_t seed);
    /// Stops the search, and waits for its thread.
    ~Verdict();
    Verdict(const Verdict&) = delete;
    Verdict& operator=(const Verdict&) = delete;

    /// Says whether the dialog is to close.
    bool layOut(Gui& gui);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::ui
