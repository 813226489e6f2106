// Skirmish and Daily: choosing a generated level, and making it.
#pragma once

#include "lab/generator/generator.hpp"
#include "ui/screens/shell.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace waymark::ui {

enum class SkirmishPage : std::uint8_t { Custom, Daily, Kept };

using LevelMaker = std::function<lab::Generated(const lab::Recipe&, const lab::Labour&)>;

/// For Shell::push. `make` is called on a thread of its own.
std::unique_ptr<Screen> skirmishDialog(Shell& shell, SkirmishPage page, LevelMaker make = lab::generate);
/// Likewise, as if the code had been typed in.
std::unique_ptr<Screen> skirmishDialog(Shell& shell, std::string_view code);

} // namespace waymark::ui
