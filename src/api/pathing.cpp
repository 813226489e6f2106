#include "waymark/pathing.hpp"

#include "api/level_access.hpp"
#include "lab/pathing/checks.hpp"
#include "lab/pathing/suite.hpp"

namespace waymark {
namespace {

PathingFailures errorsOf(const io::LevelFile& file) {
    return {lab::fileFailure("bad-level", file.name, file.diagnostics)};
}

} // namespace

PathingFailures testLevels(const std::string& fileOrFolder) {
    PathingFailures failures;
    for (const lab::LevelReport& report : lab::testLevels({fileOrFolder}, lab::Baselines::Compare)) {
        failures.insert(failures.end(), report.failures.begin(), report.failures.end());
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
    return report.failures;
}

PathingFailures checkPathing(const Level& level, const Mover& mover) {
    const io::LevelFile& file = LevelAccess::fileOf(level);
    return file ? lab::checkMover(file, mover) : errorsOf(file);
}

PathingFailures checkPathing(const Course& course, const Mover& mover) {
    return lab::checkMover(course, mover);
}

} // namespace waymark
