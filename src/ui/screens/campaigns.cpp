#include "ui/screens/campaigns.hpp"

#include "io/pack/bundle.hpp"
#include "platform/archive.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

std::shared_ptr<const Campaign> campaignOf(io::Pack pack, std::string keyPrefix) {
    Campaign campaign{std::move(pack), std::move(keyPrefix)};
    for (const std::string& level : campaign.pack.levels) {
        campaign.levels.push_back(io::loadLevel(campaign.pack.pathOf(level)));
    }
    return std::make_shared<const Campaign>(std::move(campaign));
}

bool isSameFolder(const std::string& one, const std::string& other) {
    return platform::truePath(platform::pathIn(one, ".")) == platform::truePath(platform::pathIn(other, "."));
}

} // namespace

Campaigns::Campaigns(const std::string& levelFolder, const std::string& userFolder)
    : installFolder_(userFolder + "/packs"), ownFolder_(userFolder + "/levels") {
    const auto builtIn = [&](const std::string& prefix) -> std::shared_ptr<const Campaign> {
        platform::Loaded<io::Pack> pack = io::loadPack(levelFolder + "/" + prefix + "pack.json");
        return pack ? known_.emplace_back(campaignOf(std::move(*pack), prefix)) : nullptr;
    };
    classic_ = builtIn("");
    frontier_ = builtIn("frontier/");
}

platform::Loaded<std::shared_ptr<const Campaign>> Campaigns::open(const std::string& path) {
    platform::Loaded<io::Pack> pack = io::loadPack(path);
    if (!pack) {
        return {{}, std::move(pack.diagnostics)};
    }
    const auto old =
        std::ranges::find_if(known_, [&](const auto& each) { return isSameFolder(each->pack.folder, pack->folder); });
    std::string prefix = old != known_.end() && (*old)->isBuiltIn() ? (*old)->keyPrefix : "packs/" + pack->id + "/";
    std::shared_ptr<const Campaign>& place = old != known_.end() ? *old : known_.emplace_back();
    place = campaignOf(std::move(*pack), std::move(prefix));
    return {place, {}};
}

std::optional<Stage> Campaigns::knownStageOf(const io::LevelFile& level) const {
    std::optional<Stage> found;
    for (const std::shared_ptr<const Campaign>& campaign : known_) {
        for (std::size_t index = 0; index < campaign->levels.size(); ++index) {
            // Two packs may hold the same text, under other rules or none.
            const io::LevelFile& each = campaign->levels[index];
            if (each.text == level.text && (!each || !level || each.level->pack == level.level->pack) &&
                (!found || (found->file().name != level.name && each.name == level.name))) {
                found = Stage{campaign, index};
            }
        }
    }
    return found;
}

std::optional<Stage> Campaigns::stageOf(const io::LevelFile& level) {
    std::optional<Stage> stage = knownStageOf(level);
    if (stage && stage->file().name == level.name) {
        return stage;
    }
    if (const std::optional<std::string> manifest =
            platform::fileExists(level.name) ? io::packOf(level.name) : std::nullopt) {
        const auto campaign = open(*manifest);
        for (std::size_t index = 0; campaign && index < (*campaign)->levels.size(); ++index) {
            if (const Stage own{*campaign, index};
                platform::truePath(own.file().name) == platform::truePath(level.name) &&
                own.file().text == level.text) {
                // A copy of a built-in level counts as that level, as one with no pack beside it does.
                return stage && stage->campaign->isBuiltIn() && own.campaign->pack.id == stage->campaign->pack.id
                           ? stage
                           : own;
            }
        }
    }
    for (const std::string& path : stage ? std::vector<std::string>{} : paths()) {
        if (platform::readFile(platform::pathIn(path, platform::stemOf(level.name) + ".json")).value == level.text &&
            open(path)) {
            stage = knownStageOf(level);
        }
    }
    return stage;
}

std::vector<std::string> Campaigns::paths() const {
    std::vector<std::string> all = platform::entriesOf(installFolder_);
    std::ranges::copy(platform::entriesOf(ownFolder_), std::back_inserter(all));
    all.push_back(ownFolder_);
    std::erase_if(all, [](const std::string& path) { return io::isManifest(path) || !io::isPack(path); });
    return all;
}

bool Campaigns::isInstalled(const std::string& path) const {
    return platform::folderOf(path) == installFolder_ && platform::isArchive(path);
}

bool Campaigns::isKept(const Campaign& campaign) const {
    return campaign.isBuiltIn() || std::ranges::any_of(paths(), [&](const std::string& path) {
               return isSameFolder(path, campaign.pack.folder);
           });
}

Diagnostics Campaigns::install(const io::Pack& pack) const {
    return io::writePack(pack, platform::pathIn(installFolder_, pack.id + std::string(platform::archiveEnding)));
}

void Campaigns::remove(const std::string& path) {
    std::erase_if(known_, [&](const auto& each) { return each->pack.folder == path; });
    platform::removeAll(path);
}

} // namespace waymark::ui
