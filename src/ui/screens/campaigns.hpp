// The packs that the player has: built in, installed, or opened from a file.
#pragma once

#include "io/level/level_file.hpp"
#include "io/pack/pack.hpp"

#include <memory>

namespace waymark::ui {

struct Campaign {
    io::Pack pack;
    std::string keyPrefix; ///< What its levels' progress and saves are kept under.
    std::vector<io::LevelFile> levels{};

    bool isBuiltIn() const { return !keyPrefix.starts_with("packs/"); }
};

/// A level's place in a campaign.
struct Stage {
    std::shared_ptr<const Campaign> campaign;
    std::size_t index = 0;

    const io::LevelFile& file() const { return campaign->levels[index]; }
    std::string key() const { return campaign->keyPrefix + campaign->pack.levels[index]; }
    bool isLast() const { return index + 1 == campaign->levels.size(); }
    Stage next() const { return {campaign, index + 1}; }
};

class Campaigns {
public:
    Campaigns(const std::string& levelFolder, const std::string& userFolder);

    /// Null for one that is not there.
    const std::shared_ptr<const Campaign>& classic() const { return classic_; }
    const std::shared_ptr<const Campaign>& frontier() const { return frontier_; }

    /// Reads a pack afresh.
    platform::Loaded<std::shared_ptr<const Campaign>> open(const std::string& path);
    /// Where a level belongs, be it from a file or out of a save.
    std::optional<Stage> stageOf(const io::LevelFile& level);

    /// The paths of those installed, and then of those among the player's own levels.
    std::vector<std::string> paths() const;
    bool isInstalled(const std::string& path) const;
    /// Whether it is among those, or built in.
    bool isKept(const Campaign& campaign) const;
    /// Takes the place of an installed pack of the same name and author. Gives the errors, if nothing was written.
    [[nodiscard]] Diagnostics install(const io::Pack& pack) const;
    /// For one that is installed. Its stars and saves stay.
    void remove(const std::string& path);

private:
    std::optional<Stage> knownStageOf(const io::LevelFile& level) const;

    std::string installFolder_;
    std::string ownFolder_;
    std::vector<std::shared_ptr<const Campaign>> known_;
    std::shared_ptr<const Campaign> classic_;
    std::shared_ptr<const Campaign> frontier_;
};

} // namespace waymark::ui
