// What `trace`, `test` and `verify` share.
#pragma once

#include "command_line.hpp"
#include "io/level/level_file.hpp"
#include "lab/pathing/itinerary.hpp"
#include "lab/pathing/reports.hpp"

namespace waymark::cli {

/// By default, the first monster to come and the first path.
platform::Loaded<lab::Pairing> pairingNamed(const io::LevelFile& file, const std::optional<std::string>& monsterName,
                                            const std::optional<std::string>& pathName);

/// Prints results as they come, and writes their pictures and the JUnit report.
class Reporter {
public:
    void declare(Arguments& arguments);
    /// Clears the pictures of the last run.
    platform::Failure begin();
    void add(lab::LevelReport report);
    /// `scope` follows the totals, if it is not empty.
    Status finish(std::string_view scope = {}) const;

private:
    std::string folder() const;

    bool json_ = false;
    std::optional<std::string> junit_;
    std::optional<std::string> out_;
    std::vector<std::string> pictureNames_;
    std::vector<lab::LevelReport> reports_;
};

} // namespace waymark::cli
