// `new`, `check`, `pack`, `schema` and `texts`.
#include "commands.hpp"
#include "io/file_kind.hpp"
#include "io/game/plan_file.hpp"
#include "io/language/phrasebook.hpp"
#include "io/level/level_file.hpp"
#include "io/level/schema.hpp"
#include "io/pack/bundle.hpp"
#include "lab/language/texts.hpp"
#include "lab/proof.hpp"
#include "lab/solver/solver.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace waymark::cli {
namespace {

/// A fault in a pack's own file comes with each of its levels.
Diagnostics withoutRepeats(Diagnostics all) {
    std::set<std::string> said;
    std::erase_if(all, [&](const Diagnostic& each) { return !said.insert(toText(each)).second; });
    return all;
}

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
    std::vector<std::string> paths;
    std::vector<std::string> catalogues;
    for (const std::string& path : options.paths) {
        (platform::hasEnding(path, io::phrasebookEnding) ? catalogues : paths).push_back(path);
    }
    const auto found = paths.empty() ? platform::Loaded<std::vector<std::string>>{} : io::levelsIn(paths);
    const std::vector<std::string> levels = found.value.value_or(std::vector<std::string>{});
    Diagnostics all = found.diagnostics;
    for (const std::string& path : levels) {
        const Diagnostics own = io::diagnosticsOf(io::loadLevel(path));
        all.insert(all.end(), own.begin(), own.end());
    }
    std::ranges::copy(io::packErrorsIn(paths), std::back_inserter(all));
    for (const std::string& path : catalogues) {
        std::ranges::copy(io::loadPhrasebook(path).diagnostics, std::back_inserter(all));
    }
    all = withoutRepeats(std::move(all));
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
            fmt::print("{} ok{}\n",
                       paths.empty() ? json::counted(std::ssize(catalogues), "catalogue")
                                     : json::counted(std::ssize(levels), "level"),
                       warnings > 0 ? ", with " + json::counted(warnings, "warning") : "");
        }
    }
    return passed ? Status::Done : Status::Failed;
}

platform::Loaded<io::Bundle> bundleIfRead(const platform::Loaded<io::Pack>& pack) {
    return pack ? io::bundleOf(*pack) : platform::Loaded<io::Bundle>{{}, pack.diagnostics};
}

Status printTexts(const std::string& path) {
    const platform::Loaded<io::Pack> read = io::loadPack(path);
    const platform::Loaded<io::Bundle> bundle = bundleIfRead(read);
    if (!bundle) {
        return fail(withoutRepeats(bundle.diagnostics));
    }
    fmt::print("{}", lab::templateOf(*read, bundle->levels));
    return Status::Done;
}

Status pack(const std::string& folder, const std::optional<std::string>& output) {
    const platform::Loaded<io::Pack> read = io::loadPack(folder);
    const platform::Loaded<io::Bundle> bundle = bundleIfRead(read);
    if (!bundle) {
        return fail(withoutRepeats(bundle.diagnostics));
    }
    const std::string path =
        output.value_or(platform::fileNameOf(platform::folderOf(platform::truePath(read->pathOf("a")))) + ".waypack");
    if (const platform::Failure failure = io::writeBundle(*bundle, path)) {
        return fail({*failure});
    }
    for (const io::LevelFile& level : bundle->levels) {
        fmt::print(stderr, "{}", toText(io::diagnosticsOf(level)));
        const bool proved = lab::isProved(level, lab::defaultBudget);
        fmt::print("{}: {}\n", json::printable(platform::stemOf(level.name)),
                   proved ? "proved, by a winning plan"
                          : (io::plansOf(level.name).empty() ? "no plan" : "its plan does not win on normal") +
                                std::string("; try waymark-cli solve"));
    }
    for (const std::string& name : bundle->leftOut) {
        fmt::print(stderr, "left out, since nothing names it: {}\n", json::printable(name));
    }
    fmt::print("Wrote {}.\n", json::printable(path));
    return Status::Done;
}

} // namespace

Action checkCommand(Arguments& arguments) {
    const auto options = std::make_shared<CheckOptions>();
    arguments.required("PATH", options->paths, "Levels, packs, .po catalogues, or folders to search");
    arguments.flag("--json", options->json, "Print the findings as one JSON object");
    arguments.flag("--strict", options->strict, "Fail on warnings too");
    return [options] { return check(*options); };
}

Action newCommand(Arguments& arguments) {
    const auto path = std::make_shared<std::string>();
    const auto pack = std::make_shared<bool>(false);
    arguments.required("LEVEL", *path, "The file to write, which must not exist yet");
    arguments.flag("--pack", *pack, "Start a pack of three levels, in a folder of that name");
    return [path, pack] {
        if (const platform::Failure failure =
                *pack ? io::writeStarterPack(*path) : platform::writeNewFile(*path, io::starterLevel())) {
            return fail({*failure});
        }
        fmt::print(stderr, "wrote {0}; play it with: waymark {0}\n", json::printable(*path));
        return Status::Done;
    };
}

Action packCommand(Arguments& arguments) {
    const auto folder = std::make_shared<std::string>();
    const auto output = std::make_shared<std::optional<std::string>>();
    arguments.required("FOLDER", *folder, "A folder with a pack.json");
    arguments.option("-o,--output", *output, "The .waypack to write; by default, the folder's name with that ending");
    return [folder, output] { return pack(*folder, *output); };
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

Action textsCommand(Arguments& arguments) {
    const auto path = std::make_shared<std::optional<std::string>>();
    arguments.option("--pack", *path, "The pack whose own texts to print; by default, those of the built-in rules");
    return [path] {
        if (*path) {
            return printTexts(**path);
        }
        fmt::print("{}", lab::builtInTemplate());
        return Status::Done;
    };
}

} // namespace waymark::cli
