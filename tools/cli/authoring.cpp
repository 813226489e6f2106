// `new`, `check` and `schema`.
#include "commands.hpp"
#include "io/file_kind.hpp"
#include "io/level/level_file.hpp"
#include "io/level/schema.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace waymark::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
    bool strict = false;
};

using Json = nlohmann::ordered_json;

Json diagnosticJson(const Diagnostic& diagnostic) {
    Json json{{"file", diagnostic.file},
              {"line", diagnostic.line},
              {"column", diagnostic.column},
              {"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
              {"message", diagnostic.message}};
    if (!diagnostic.suggestion.empty()) {
        json["suggestion"] = diagnostic.suggestion;
    }
    return json;
}

Status check(const CheckOptions& options) {
    const auto found = io::levelsIn(options.paths);
    const std::vector<std::string> levels = found.value.value_or(std::vector<std::string>{});
    Diagnostics all = found.diagnostics;
    for (const std::string& path : levels) {
        const Diagnostics own = io::diagnosticsOf(io::loadLevel(path));
        all.insert(all.end(), own.begin(), own.end());
    }
    const auto errors = std::ranges::count(all, Severity::Error, &Diagnostic::severity);
    const auto warnings = std::ssize(all) - errors;
    const bool passed = errors == 0 && (warnings == 0 || !options.strict);
    if (options.json) {
        Json report{{"ok", passed}, {"levels", levels.size()}, {"errors", errors}, {"warnings", warnings}};
        std::ranges::transform(all, std::back_inserter(report["diagnostics"] = Json::array()), diagnosticJson);
        fmt::print("{}\n", report.dump(2));
    } else {
        fmt::print(stderr, "{}", toText(all));
        if (passed) {
            fmt::print("{} ok{}\n", json::counted(std::ssize(levels), "level"),
                       warnings > 0 ? ", with " + json::counted(warnings, "warning") : "");
        }
    }
    return passed ? Status::Done : Status::Failed;
}

} // namespace

Action checkCommand(Arguments& arguments) {
    const auto options = std::make_shared<CheckOptions>();
    arguments.required("PATH", options->paths, "Levels, or folders to search");
    arguments.flag("--json", options->json, "Print the findings as one JSON object");
    arguments.flag("--strict", options->strict, "Fail on warnings too");
    return [options] { return check(*options); };
}

Action newCommand(Arguments& arguments) {
    const auto path = std::make_shared<std::string>();
    arguments.required("LEVEL", *path, "The file to write, which must not exist yet");
    return [path] {
        if (const platform::Failure failure = platform::writeNewFile(*path, io::starterLevel())) {
            return fail({*failure});
        }
        fmt::print(stderr, "wrote {0}; play it with: waymark {0}\n", json::printable(*path));
        return Status::Done;
    };
}

Action schemaCommand(Arguments& arguments) {
    const auto name = std::make_shared<std::optional<std::string>>();
    const std::vector<std::string_view> names = io::builtInCatalogue().names();
    arguments.choice("--ruleset", *name, "Offer the names of this ruleset alone", {names.begin(), names.end()});
    return [name] {
        const io::Catalogue& all = io::builtInCatalogue();
        fmt::print("{}", io::levelSchema(*name ? std::span(all.find(**name), 1) : all.rulesets()));
        return Status::Done;
    };
}

} // namespace waymark::cli
