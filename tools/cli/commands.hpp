// Each command declares its arguments and gives its action. main.cpp lists them.
#pragma once

#include "command_line.hpp"

namespace waymark::cli {

// authoring.cpp
Action checkCommand(Arguments& arguments);
Action newCommand(Arguments& arguments);
Action packCommand(Arguments& arguments);
Action schemaCommand(Arguments& arguments);
Action textsCommand(Arguments& arguments);

// generating.cpp
Action generateCommand(Arguments& arguments);

// importing.cpp
Action importCommand(Arguments& arguments);

// inspecting.cpp
Action pathsCommand(Arguments& arguments);
Action traceCommand(Arguments& arguments);

// mazing.cpp
Action mazeCommand(Arguments& arguments);

// playing.cpp
Action runCommand(Arguments& arguments);
Action resumeCommand(Arguments& arguments);
Action replayCommand(Arguments& arguments);

// reviewing.cpp
Action reviewCommand(Arguments& arguments);

// solving.cpp
Action solveCommand(Arguments& arguments);
Action balanceCommand(Arguments& arguments);

// testing.cpp
Action testCommand(Arguments& arguments);

// verifying.cpp
Action coursesCommand(Arguments& arguments);
Action verifyCommand(Arguments& arguments);

/// The most that `--ticks` takes.
inline constexpr std::uint64_t mostTicks = 1'000'000'000'000;

} // namespace waymark::cli
