// `test`.
#include "commands.hpp"
#include "io/overwrite.hpp"
#include "lab/pathing/suite.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <cstdio>
#include <fmt/format.h>

namespace waymark::cli {
namespace {

struct TestOptions {
    std::vector<std::string> paths;
    bool update = false;
    std::optional<std::string> junit;
    std::optional<std::string> out;
};

void printReport(const lab::LevelReport& report, const std::string& folder, std::vector<std::string>& pictures) {
    const std::string file = json::printable(report.file);
    if (report.failures.empty()) {
        fmt::print("ok    {}: {}{}{}\n", file, json::counted(static_cast<std::int64_t>(report.trips), "trip"),
                   report.planRun ? ", plan" : "", report.baselineWritten ? ", baseline written" : "");
    } else {
        fmt::print("FAIL  {}{}\n", file, report.baselineWritten ? ": baseline written" : "");
    }
    std::fflush(stdout); // So that a log of both streams reads in order.
    for (const PathingFailure& failure : report.failures) {
        fmt::print(stderr, "{}\n", failure.message);
        if (!failure.svg.empty()) {
            const std::string picture = folder + "/" + lab::pictureName(failure, pictures);
            const platform::Failure unwritten = platform::writeFile(picture, failure.svg);
            fmt::print(stderr, "  {}", unwritten ? toText(*unwritten) : "see " + json::printable(picture) + '\n');
        }
    }
    for (const std::string& note : report.notes) {
        fmt::print(stderr, "note: {}\n", note);
    }
}

bool differsFromBaseline(const lab::LevelReport& report) {
    return std::ranges::any_of(report.failures, [](const PathingFailure& failure) {
        return failure.fault == "differs" || failure.fault == "new-trip" || failure.fault == "lost-trip";
    });
}

Status test(const TestOptions& options) {
    if (const platform::Failure refusal =
            options.junit ? io::mayOverwrite(*options.junit, io::FileKind::Other) : platform::Failure{}) {
        return fail({*refusal});
    }
    const std::string folder = options.out.value_or("").empty() ? "waymark-failures" : *options.out;
    std::vector<std::string> pictures;
    const std::vector<lab::LevelReport> reports =
        lab::testLevels(options.paths, options.update ? lab::Baselines::Update : lab::Baselines::Compare,
                        [&](const lab::LevelReport& report) { printReport(report, folder, pictures); });
    if (std::ranges::any_of(reports, differsFromBaseline)) {
        fmt::print(stderr, "If a change of route is meant, approve it with --update.\n");
    }
    const auto passed = std::ranges::count_if(reports, [](const auto& report) { return report.failures.empty(); });
    fmt::print("{} passed, {} failed\n", passed, std::ssize(reports) - passed);
    if (const platform::Failure failure =
            options.junit ? platform::writeFile(*options.junit, lab::junitText(reports)) : platform::Failure{}) {
        return fail({*failure});
    }
    return passed == std::ssize(reports) ? Status::Done : Status::Failed;
}

} // namespace

Action testCommand(Arguments& arguments) {
    const auto options = std::make_shared<TestOptions>();
    arguments.required("PATH", options->paths, "Levels, or folders to search");
    arguments.flag("--update", options->update, "Write each level's baseline, unless an invariant fails");
    arguments.option("--junit", options->junit, "Write a JUnit report to this file");
    arguments.option("--out", options->out, "The folder for pictures of failures; by default, waymark-failures");
    return [options] { return test(*options); };
}

} // namespace waymark::cli
