// A plan, made ready to watch.
#pragma once

#include "io/game/game_file.hpp"

#include <optional>
#include <string>

namespace waymark::ui {

/// The plan `NAME.plan.json` on the level `NAME.json` beside it.
platform::Loaded<io::GameFile> replayOfPlan(const std::string& path, std::optional<std::uint64_t> seed);

} // namespace waymark::ui
