#include "command_line.hpp"

#include "json/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

namespace waymark::cli {

void Arguments::required(const std::string& name, std::string& target, const std::string& help) {
    command_.add_option(name, target, help)->required();
}

void Arguments::required(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    command_.add_option(name, target, help)->required();
}

void Arguments::option(const std::string& name, std::optional<std::string>& target, const std::string& help) {
    command_.add_option_function<std::string>(name, [&target](const std::string& text) { target = text; }, help);
}

void Arguments::number(const std::string& name, std::optional<std::uint64_t>& target, const std::string& help,
                       std::uint64_t least, std::uint64_t most) {
    // CLI11 would read 010 as 8, and -1 as the largest number there is.
    const auto read = [&target, name, least, most](const std::string& text) {
        const auto number = json::wholeNumberIn<std::uint64_t>(text);
        if (!number || *number < least || *number > most) {
            throw CLI::ValidationError(
                name, fmt::format("{} is not a whole number from {} to {}", json::cited(text), least, most));
        }
        target = number;
    };
    command_.add_option_function<std::string>(name, read, help)->type_name("N");
}

void Arguments::real(const std::string& name, std::optional<double>& target, const std::string& help, double least,
                     double most) {
    const auto read = [&target, name, least, most](const std::string& text) {
        char* end = nullptr;
        const double number = std::strtod(text.c_str(), &end);
        if (text.empty() || *end != '\0' || std::isnan(number) || number < least || number > most) {
            throw CLI::ValidationError(name,
                                       fmt::format("{} is not a number from {} to {}", json::cited(text), least, most));
        }
        target = number;
    };
    command_.add_option_function<std::string>(name, read, help)->type_name("X");
}

void Arguments::names(const std::string& name, std::optional<std::vector<std::string>>& target, const std::string& help,
                      bool bare) {
    const auto read = [&target](const CLI::results_t& given) {
        std::vector<std::string>& all = target.emplace();
        for (const std::string& text : given) {
            if (!json::trimmed(text).empty()) {
                all.emplace_back(json::trimmed(text));
            }
        }
        return true;
    };
    command_.add_option(name, read, help)
        ->expected(bare ? 0 : 1, 1)
        ->delimiter(',')
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->type_name(bare ? "[LIST]" : "LIST");
}

void Arguments::tuples(const std::string& name, std::vector<std::vector<double>>& target, const std::string& help,
                       const std::string& shape) {
    const auto read = [&target, name, shape](const CLI::results_t& given) {
        for (const std::string& text : given) {
            std::vector<double>& numbers = target.emplace_back();
            bool sound = std::ranges::count(text, ',') == std::ranges::count(shape, ',');
            for (const std::string& part : CLI::detail::split(text, ',')) {
                char* end = nullptr;
                sound = std::abs(numbers.emplace_back(std::strtod(part.c_str(), &end))) <= 1e9 && sound &&
                        !part.empty() && *end == '\0';
            }
            if (!sound || text.ends_with(',')) {
                throw CLI::ValidationError(name,
                                           fmt::format("{} is not numbers in the form {}", json::cited(text), shape));
            }
        }
        return true;
    };
    command_.add_option(name, read, help)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->type_name(shape);
}

void Arguments::choice(const std::string& name, std::optional<std::string>& target, const std::string& help,
                       const std::vector<std::string>& choices) {
    option(name, target, help);
    command_.get_option(name)->transform(CLI::IsMember(choices, CLI::ignore_case));
}

void Arguments::flag(const std::string& name, bool& target, const std::string& help) {
    command_.add_flag(name, target, help);
}

Status dispatch(const std::vector<Command>& commands, int count, const char* const* arguments) {
    CLI::App app("Checks, plays and tests Waymark levels, with no window.", "waymark-cli");
    app.set_version_flag("--version", "waymark-cli " WAYMARK_VERSION);
    app.allow_windows_style_options(false); // A path may start with a slash.
    app.require_subcommand(1);
    std::vector<Action> actions;
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        Arguments declared(*app.add_subcommand(command.name, command.summary));
        actions.push_back(command.declare(declared));
        names.emplace_back(command.name);
    }
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::Done;
    } catch (const CLI::ParseError& error) {
        std::string message = error.what();
        if (app.get_subcommands().empty()) {
            message = count > 1 ? fmt::format("unknown command {}; {}", json::cited(arguments[1]),
                                              json::adviceOn(arguments[1], names))
                                : "a command is needed; " + json::adviceOn("", names);
        }
        fmt::print(stderr, "waymark-cli: {}\nRun with --help for more information.\n", json::printable(message));
        return Status::BadUsage;
    }
    return actions[std::ranges::find(names, app.get_subcommands().front()->get_name()) - names.begin()]();
}

Status misuse(std::string_view option, std::string_view problem) {
    fmt::print(stderr, "waymark-cli: {}: {}\n", option, json::printable(problem));
    return Status::BadUsage;
}

Status fail(const Diagnostics& diagnostics) {
    fmt::print(stderr, "{}", toText(diagnostics));
    return Status::Failed;
}

} // namespace waymark::cli
