#include "lab/pathing/suite.hpp"

#include "io/file_kind.hpp"
#include "io/game/plan_file.hpp"
#include "io/pack/bundle.hpp"
#include "lab/pathing/checks.hpp"
#include "platform/clock.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace waymark::lab {
namespace {

constexpr std::string_view baselineEnding = ".paths.json";

void compareWithBaseline(const io::LevelFile& file, const Baseline& present, LevelReport& report) {
    const std::string path = platform::siblingOf(file.name, "paths");
    if (!platform::fileExists(path)) {
        report.failures.push_back(
            fileFailure("no-baseline", file.name, fmt::format("{} is missing; write it with --update", path)));
        return;
    }
    const auto text = platform::readFile(path, platform::gameByteLimit);
    const auto approved = text ? parseBaseline(*text, path) : platform::Loaded<Baseline>{{}, text.diagnostics};
    if (approved) {
        compareBaselines(file, *approved, present, report);
    } else {
        report.failures.push_back(fileFailure("bad-baseline", file.name, approved.diagnostics));
    }
}

std::vector<std::string> changesSince(const std::string& path, const io::LevelFile& file, const Baseline& present) {
    const auto text = platform::readFile(path, platform::gameByteLimit);
    const auto approved = text ? parseBaseline(*text, path) : platform::Loaded<Baseline>{};
    if (!approved) {
        return {json::printable(path) +
                (platform::fileExists(path) ? ": the last one could not be read" : ": the first baseline")};
    }
    LevelReport comparison;
    compareBaselines(file, *approved, present, comparison);
    std::vector<std::string> changes(comparison.failures.size());
    std::ranges::transform(comparison.failures, changes.begin(), &PathingFailure::message);
    if (changes.empty()) {
        changes.push_back(json::printable(path) +
                          (approved->traffic ? ": no route has changed" : ": it now holds who goes where"));
    }
    return changes;
}

void updateBaseline(const io::LevelFile& file, const Baseline& present, LevelReport& report) {
    const std::string path = platform::siblingOf(file.name, "paths");
    const std::string text = baselineText(present);
    if (platform::readFile(path, platform::gameByteLimit).value == text) {
        return;
    }
    if (io::isFromNewerRelease(path)) {
        report.failures.push_back(
            fileFailure("bad-baseline", file.name, path + " is from a newer release, and was left as it is"));
        return;
    }
    std::vector<std::string> changes = changesSince(path, file, present);
    if (const platform::Failure failure = text.size() > platform::gameByteLimit
                                              ? platform::tooLarge(path, platform::gameByteLimit)
                                              : platform::writeFile(path, text)) {
        report.failures.push_back(fileFailure("bad-baseline", file.name, Diagnostics{*failure}));
    } else {
        report.baselineWritten = true;
        report.changes = std::move(changes);
    }
}

void runPlan(const io::LevelFile& file, const std::string& path, LevelReport& report) {
    const platform::Loaded<io::Plan> plan = io::loadPlan(path, *file.level);
    if (!plan) {
        report.failures.push_back(fileFailure("bad-plan", file.name, plan.diagnostics));
        return;
    }
    sim::Match match = io::startPlan(file.level, *plan);
    match.runTo(io::defaultTickLimit);
    report.planRun = true;
    for (const sim::Refused& refused : match.refused()) {
        report.notes.push_back(json::printable(path) + ": " + io::refusalText(refused, *match.state().level));
    }
    if (const std::vector<std::string> wrong = io::mismatches(plan->expect, io::resultOf(match)); !wrong.empty()) {
        report.failures.push_back(fileFailure("plan", file.name, path + ": " + json::joined(wrong, "; ")));
    }
}

PathingFailures orphansIn(const std::vector<std::string>& paths, const std::vector<std::string>& levels) {
    PathingFailures failures;
    std::set<std::string> baselines;
    for (const std::string& file : platform::filesIn(paths).value.value_or(std::vector<std::string>{})) {
        if (file.ends_with(baselineEnding) && platform::fileExists(file)) {
            baselines.insert(file);
        } else if (const auto level = io::levelOfPlan(file);
                   file.ends_with(".plan.json") && platform::fileExists(file) && (!level || !io::levelsIn({*level}))) {
            failures.push_back(
                fileFailure("no-level", file, "there is no level beside it of that name; delete or rename this plan"));
        }
    }
    for (const std::string& level : levels) {
        baselines.erase(platform::siblingOf(level, "paths"));
    }
    for (const std::string& baseline : baselines) {
        const std::string level = baseline.substr(0, baseline.size() - baselineEnding.size()) + ".json";
        if (!platform::fileExists(level) || !io::levelsIn({level})) {
            failures.push_back(fileFailure("no-level", baseline,
                                           fmt::format("there is no level {}; delete or rename this baseline", level)));
        }
    }
    return failures;
}

} // namespace

LevelReport testLevel(const io::LevelFile& file, Baselines baselines) {
    const platform::Stopwatch watch;
    LevelReport report{file.name};
    if (!file) {
        report.failures.push_back(fileFailure("bad-level", file.name, file.diagnostics));
        return report;
    }
    const Baseline present = checkInvariants(file, report);
    if (!report.failures.empty()) {
        report.notes.push_back(json::printable(file.name) + ": an invariant failed, so the baseline was left alone");
    } else if (baselines == Baselines::Update) {
        updateBaseline(file, present, report);
    } else {
        compareWithBaseline(file, present, report);
    }
    for (const std::string& plan : io::plansOf(file.name)) {
        runPlan(file, plan, report);
    }
    for (const PathingFailure& trip : report.cutShort) {
        report.notes.push_back(trip.message);
    }
    report.seconds = watch.seconds();
    return report;
}

std::vector<LevelReport> testLevels(const std::vector<std::string>& paths, Baselines baselines,
                                    const std::function<void(const LevelReport&)>& done) {
    std::vector<LevelReport> reports;
    const auto finish = [&](LevelReport report) {
        if (done) {
            done(report);
        }
        reports.push_back(std::move(report));
    };
    const auto found = io::levelsIn(paths);
    const std::vector<std::string> levels = found.value.value_or(std::vector<std::string>{});
    for (const std::string& level : levels) {
        if (!io::isManifest(level)) { // A broken one is reported below.
            finish(testLevel(io::loadLevel(level), baselines));
        }
    }
    for (const PathingFailure& orphan : orphansIn(paths, levels)) {
        finish({orphan.level, {orphan}});
    }
    if (const Diagnostics errors = io::packErrorsIn(paths); !errors.empty()) {
        finish({errors.front().file, {fileFailure("bad-pack", errors.front().file, errors)}});
    }
    if (!found) {
        const std::string& place = found.diagnostics.front().file;
        finish({place, {fileFailure("no-levels", place, found.diagnostics)}});
    }
    return reports;
}

std::string pictureName(const PathingFailure& failure, std::vector<std::string>& taken) {
    constexpr std::size_t longestStem = 120;
    std::string stem = json::folded(failure.level.empty() ? failure.path
                                                          : fmt::format("{}-{}-{}", platform::stemOf(failure.level),
                                                                        failure.path, failure.monster));
    // No shell or file system gives a meaning to a character beyond ASCII, so those stay.
    std::ranges::replace_if(
        stem, [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-'; },
        '_');
    stem = json::printable(stem);
    std::size_t end = std::min(stem.size(), longestStem);
    while (!json::startsCharacter(stem[end])) {
        --end;
    }
    stem.resize(end);
    const auto earlier = std::ranges::count(taken, stem);
    taken.push_back(stem);
    return earlier == 0 ? stem + ".svg" : fmt::format("{}.{}.svg", stem, earlier + 1);
}

} // namespace waymark::lab
