// `new`, `check` and `schema`.
#include "commands.hpp"
#include "io/file_kind.hpp"
#include "io/level_file.hpp"
#include "io/schema.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace waymark::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
    bool strict = false;
};

std::string diagnosticJson(const Diagnostic& diagnostic) {
    const std::string suggestion =
        diagnostic.suggestion.empty() ? "" : ", " + io::memberText("suggestion", io::jsonString(diagnostic.suggestion));
    return fmt::format(R"({{"file": {}, "line": {}, "column": {}, "severity": "{}", "message": {}{}}})",
                       io::jsonString(diagnostic.file), diagnostic.line, diagnostic.column,
                       diagnostic.severity == Severity::Error ? "error" : "warning", io::jsonString(diagnostic.message),
                       suggestion);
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
        std::vector<std::string> lines;
        std::ranges::transform(all, std::back_inserter(lines), diagnosticJson);
        fmt::print(R"({{"ok": {}, "levels": {}, "errors": {}, "warnings": {}, "diagnostics": {}}})"
                   "\n",
                   passed, levels.size(), errors, warnings, io::blockText("[]", lines));
    } else {
        fmt::print(stderr, "{}", toText(all));
        if (passed) {
            fmt::print("{} ok{}\n", io::counted(std::ssize(levels), "level"),
                       warnings > 0 ? ", with " + io::counted(warnings, "warning") : "");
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
        if (const io::Failure failure = io::writeNewFile(*path, io::starterLevel())) {
            return fail({*failure});
        }
        fmt::print(stderr, "wrote {0}; play it with: waymark {0}\n", io::printable(*path));
        return Status::Done;
    };
}

Action schemaCommand(Arguments& /*arguments*/) {
    return [] {
        fmt::print("{}", io::levelSchema());
        return Status::Done;
    };
}

} // namespace waymark::cli
