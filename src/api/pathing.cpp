#include "waymark/pathing.hpp"

#include "api/level_access.hpp"
#include "lab/movers/foreign.hpp"
#include "lab/pathing/checks.hpp"
#include "lab/pathing/suite.hpp"

namespace waymark {
namespace {

PathingFailures errorsOf(const io::LevelFile& file) {
    return {lab::fileFailure("bad-level", file.name, file.diagnostics)};
}

/// A caller sees no notes, so a trip that was cut short must not pass for a sound one.
void addFailures(PathingFailures& all, const lab::LevelReport& report) {
    all.insert(all.end(), report.failures.begin(), report.failures.end());
    all.insert(all.end(), report.cutShort.begin(), report.cutShort.end());
}

} // namespace

PathingFailures testLevels(const std::string& fileOrFolder) {
    PathingFailures failures;
    for (const lab::LevelReport& report : lab::testLevels({fileOrFolder}, lab::Baselines::Compare)) {
        addFailures(failures, report);
    }
    return failures;
}

PathingFailures checkPathing(const Level& level) {
    const io::LevelFile& file = LevelAccess::fileOf(level);
    if (!file) {
        return errorsOf(file);
    }
    lab::LevelReport report{file.name};
    lab::checkInvariants(file, report);
    PathingFailures failures;
    addFailures(failures, report);
    return failures;
}

PathingFailures checkPathing(const Level& level, const Mover& mover) {
    return checkPathing(level, mover, {});
}

PathingFailures checkPathing(const Level& level, const Mover& mover, const PathingOptions& options) {
    const io::LevelFile& file = LevelAccess::fileOf(level);
    return file ? lab::checkMover(file, mover, options) : errorsOf(file);
}

PathingFailures checkPathing(const Course& course, const Mover& mover) {
    return checkPathing(course, mover, {});
}

PathingFailures checkPathing(const Course& course, const Mover& mover, const PathingOptions& options) {
    return lab::checkMover(course, mover, options);
}

PathingFailures checkPathing(const Mover& mover, const PathingOptions& options) {
    return lab::checkMover(mover, options);
}

} // namespace waymark
