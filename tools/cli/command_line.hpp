// How a command declares its arguments. CLI11 stays behind this, since it is slow to compile.
#pragma once

#include "waymark/diagnostics.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace waymark::cli {

enum class Status : std::uint8_t { Done = 0, Failed = 1, BadUsage = 2 };

/// A name without dashes is positional. Each target must last until the command has run.
class Arguments {
public:
    explicit Arguments(CLI::App& command) : command_(command) {}

    void required(const std::string& name, std::string& target, const std::string& help);
    void required(const std::string& name, std::vector<std::string>& target, const std::string& help);
    void option(const std::string& name, std::optional<std::string>& target, const std::string& help);
    /// A whole number, in decimal, from `least` to `most`.
    void number(const std::string& name, std::optional<std::uint64_t>& target, const std::string& help,
                std::uint64_t least = 0, std::uint64_t most = UINT64_MAX);
    /// Any number from `least` to `most`.
    void real(const std::string& name, std::optional<double>& target, const std::string& help, double least,
              double most);
    /// Names with commas between them. The option may be given again, and with `bare` it may have no names at all.
    void names(const std::string& name, std::optional<std::vector<std::string>>& target, const std::string& help,
               bool bare = false);
    /// So many numbers with commas between them, as `shape` shows: "X,Y". The option may be given again.
    void tuples(const std::string& name, std::vector<std::vector<double>>& target, const std::string& help,
                const std::string& shape);
    void choice(const std::string& name, std::optional<std::string>& target, const std::string& help,
                const std::vector<std::string>& choices);
    void flag(const std::string& name, bool& target, const std::string& help);

private:
    CLI::App& command_;
};

using Action = std::function<Status()>;

struct Command {
    std::string name;
    std::string summary;
    /// Declares the arguments, and gives what to run once they are parsed.
    Action (*declare)(Arguments& arguments);
};

/// Parses the arguments and runs the command that they name.
Status dispatch(const std::vector<Command>& commands, int count, const char* const* arguments);

/// Says what is wrong with an option, and gives Status::BadUsage.
Status misuse(std::string_view option, std::string_view problem);

/// Prints to standard error, and gives Status::Failed.
Status fail(const Diagnostics& diagnostics);

} // namespace waymark::cli
