// `test`, and its way of reporting.
#include "commands.hpp"
#include "io/overwrite.hpp"
#include "lab/pathing/suite.hpp"
#include "trips.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <cstdio>
#include <fmt/format.h>
#include <utility>

namespace waymark::cli {
namespace {

struct TestOptions {
    std::vector<std::string> paths;
    bool update = false;
    Reporter reporter;
};

void printReport(const lab::LevelReport& report) {
    const std::string file = json::printable(report.file);
    if (report.failures.empty()) {
        fmt::print("ok    {}: {}{}{}\n", file, json::counted(static_cast<std::int64_t>(report.trips), "trip"),
                   report.planRun ? ", plan" : "", report.baselineWritten ? ", baseline written" : "");
    } else {
        fmt::print("FAIL  {}{}\n", file, report.baselineWritten ? ": baseline written" : "");
    }
    for (const std::string& change : report.changes) {
        fmt::print("      {}\n", change);
    }
    std::fflush(stdout); // So that a log of both streams reads in order.
    for (std::size_t place = 0; place < report.failures.size(); ++place) {
        const std::string& picture = report.pictures[place];
        fmt::print(stderr, "{}\n{}", report.failures[place].message,
                   picture.empty() ? "" : "  see " + json::printable(picture) + '\n');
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

Status test(TestOptions& options) {
    if (const platform::Failure refusal = options.reporter.begin()) {
        return fail({*refusal});
    }
    lab::testLevels(options.paths, options.update ? lab::Baselines::Update : lab::Baselines::Compare,
                    [&](const lab::LevelReport& report) { options.reporter.add(report); });
    return options.reporter.finish();
}

} // namespace

void Reporter::declare(Arguments& arguments) {
    arguments.flag("--json", json_, "Print the results as one JSON object");
    arguments.option("--junit", junit_, "Write a JUnit report to this file");
    arguments.option("--out", out_, "The folder for pictures of failures; by default, waymark-failures");
}

std::string Reporter::folder() const {
    return out_.value_or("").empty() ? "waymark-failures" : *out_;
}

platform::Failure Reporter::begin() {
    if (platform::Failure refusal = junit_ ? io::mayOverwrite(*junit_, io::FileKind::Other) : platform::Failure{}) {
        return refusal;
    }
    const std::string mark = fmt::format(R"(class="{}")", lab::pictureMark);
    for (const std::string& file : platform::entriesOf(folder())) {
        if (file.ends_with(".svg") && platform::holdsData(file) &&
            platform::readFile(file).value.value_or("").find(mark) != std::string::npos) {
            platform::removeAll(file);
        }
    }
    return std::nullopt;
}

void Reporter::add(lab::LevelReport report) {
    for (PathingFailure& failure : report.failures) {
        std::string& picture = report.pictures.emplace_back(
            failure.svg.empty() ? "" : folder() + "/" + lab::pictureName(failure, pictureNames_));
        if (const platform::Failure unwritten =
                picture.empty() ? std::nullopt : platform::writeFile(picture, std::exchange(failure.svg, {}))) {
            fail({*unwritten});
            picture.clear();
        }
    }
    if (!json_) {
        printReport(report);
    }
    reports_.push_back(std::move(report));
}

Status Reporter::finish(std::string_view scope) const {
    const auto passed = std::ranges::count_if(reports_, [](const auto& report) { return report.failures.empty(); });
    if (json_) {
        fmt::print("{}", lab::jsonText(reports_));
    } else {
        if (std::ranges::any_of(reports_, differsFromBaseline)) {
            fmt::print(stderr, "If a change of route is meant, approve it with --update.\n");
        }
        fmt::print("{} passed, {} failed{}\n", passed, std::ssize(reports_) - passed, scope);
    }
    if (const platform::Failure failure =
            junit_ ? platform::writeFile(*junit_, lab::junitText(reports_)) : platform::Failure{}) {
        return fail({*failure});
    }
    return passed == std::ssize(reports_) ? Status::Done : Status::Failed;
}

Action testCommand(Arguments& arguments) {
    const auto options = std::make_shared<TestOptions>();
    arguments.required("PATH", options->paths, "Levels, or folders to search");
    arguments.flag("--update", options->update,
                   "Write each level's baseline, unless an invariant fails, and say what changed");
    options->reporter.declare(arguments);
    return [options] { return test(*options); };
}

} // namespace waymark::cli
