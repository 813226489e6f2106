// The skirmishes that have been made: each a level and its plan, named by its code, in `skirmish/` of the user's
// folder.
#pragma once

#include "io/level/level_file.hpp"
#include "lab/generator/generator.hpp"
#include "platform/files.hpp"

#include <string>
#include <vector>

namespace waymark::ui {

class SkirmishShelf {
public:
    explicit SkirmishShelf(const std::string& userFolder) : folder_(userFolder + "/skirmish") {}

    std::string pathOf(const std::string& code) const { return folder_ + "/" + code + ".json"; }
    /// It has no level if the file is missing, damaged or of another code.
    io::LevelFile find(const std::string& code) const;
    /// The latest first.
    std::vector<std::string> codes() const;
    /// A file that is in the way is set aside, since it may hold someone's edits.
    [[nodiscard]] platform::Failure keep(const std::string& code, const lab::Generated& made) const;

private:
    std::string folder_;
};

} // namespace waymark::ui
