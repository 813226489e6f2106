#include "commands.hpp"
#include "platform/process.hpp"

#include <cstdio>
#include <exception>

int main(int count, char** arguments) {
    using namespace waymark::cli;
    const std::vector<Command> commands{
        {"new", "Write a commented starter level, or pack", newCommand},
        {"generate", "Write a new level, and the plan that proves it", generateCommand},
        {"import", "Convert a Tiled map into a level", importCommand},
        {"check", "Validate levels, and warn of what is probably unmeant", checkCommand},
        {"pack", "Check a pack, and write it as one file", packCommand},
        {"schema", "Print the JSON Schema of a level", schemaCommand},
        {"texts", "Print the texts of a pack, as a template to translate", textsCommand},
        {"paths", "Print a level's paths as loaded", pathsCommand},
        {"trace", "Print one monster's position on every tick, as CSV", traceCommand},
        {"test", "Check levels against the pathing invariants, their baselines and their plans", testCommand},
        {"courses", "Print the built-in suite of courses, for another engine to walk", coursesCommand},
        {"verify", "Check a trace of another engine's movement", verifyCommand},
        {"solve", "Search for a plan that wins", solveCommand},
        {"review", "Say where a game was decided, and what would have won it", reviewCommand},
        {"balance", "Report how hard a level is", balanceCommand},
        {"maze", "Find the longest maze that some walls can make of an open field", mazeCommand},
        {"run", "Play a level, and print the result", runCommand},
        {"resume", "Go on from a save", resumeCommand},
        {"replay", "Play a replay again, and compare its hashes", replayCommand},
    };
    waymark::platform::prepareProcess();
    try {
        const Status status = dispatch(commands, count, arguments);
        if (std::fflush(stdout) == 0) {
            return static_cast<int>(status);
        }
        std::perror("waymark-cli: cannot write the output");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "waymark-cli: %s\n", error.what());
    }
    return static_cast<int>(Status::Failed);
}
