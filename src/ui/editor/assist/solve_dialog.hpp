// "Can it be won?": the solver on a thread of its own, and the dialog that shows how it goes.
#pragma once

#include "io/game/game_file.hpp"
#include "sim/model/level.hpp"
#include "ui/kit/widgets.hpp"

#include <memory>

namespace waymark::ui {

class SolveDialog {
public:
    /// `plan` is the text of the last one found, or empty. The search starts from it, and leaves its own there.
    SolveDialog(std::shared_ptr<const sim::Level> level, std::uint64_t seed, std::string& plan);
    /// Stops the search, and waits for its thread.
    ~SolveDialog();
    SolveDialog(const SolveDialog&) = delete;
    SolveDialog& operator=(const SolveDialog&) = delete;

    enum class Wish : std::uint8_t { None, Close, Watch };
    Wish layOut(Gui& gui);
    /// The game of the plan that was found. `level` is the one that was searched.
    io::GameFile replay(const io::LevelFile& level) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    std::string& plan_;
};

} // namespace waymark::ui
