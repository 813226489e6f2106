// What the game keeps of a player between runs.
#pragma once

#include "io/foundation.hpp"
#include "sim/model/state.hpp"

#include <functional>
#include <string>
#include <vector>

namespace waymark::io {

inline constexpr double leastInterfaceScale = 0.8;
inline constexpr double mostInterfaceScale = 1.25;

/// An action that the player has moved from its usual key.
struct KeyBinding {
    std::string action;
    std::string key;
    friend bool operator==(const KeyBinding&, const KeyBinding&) = default;
};

struct Settings {
    double musicVolume = 1;
    double soundVolume = 1;
    double interfaceScale = 1;
    bool fullScreen = false;
    bool reducedMotion = false;
    bool pauseBetweenWaves = false;
    bool pauseUnfocused = true;
    bool openAllLevels = false;
    std::string language{}; ///< A code, such as "de". Empty for the system's.
    std::vector<KeyBinding> keys{};
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A player's best on one level of a campaign.
struct LevelRecord {
    std::string level;
    // Stars, for each difficulty.
    int easy = 0;
    int normal = 0;
    int hard = 0;
    std::int64_t bestWave = 0; ///< In endless mode.
    sim::Par best{};           ///< Of wins on normal or harder: the most lives, and then the least gold spent.
    bool unaided = false;      ///< One of those took no hint and never went back.
    std::vector<std::string> challenges{}; ///< Those won, in order of name.
    // The same as bestWave, for each difficulty.
    std::int64_t easyWave = 0;
    std::int64_t normalWave = 0;
    std::int64_t hardWave = 0;

    /// Of its best win, without the challenges'.
    int stars() const;
    std::int64_t& waveOn(sim::Difficulty difficulty);
    int& starsOn(sim::Difficulty difficulty);
    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

struct Progress {
    std::vector<LevelRecord> levels;
    std::vector<std::string> perks{}; ///< Those bought, each after the prefix of its campaign's levels.
};

/// `settings.json` and `progress.json` in a folder. A damaged one is set aside. One that cannot be read or moved, or
/// that a newer release wrote, is never written: the game goes on with the defaults.
/// Each write merges with what another window may have written since.
class Profile {
public:
    /// `onSettings` is called before the rest is read, so that a notice about that can be in their language.
    explicit Profile(const std::string& folder, const std::function<void(const Settings&)>& onSettings = {});

    /// What the player should be told about the loading.
    const std::vector<std::string>& notices() const { return notices_; }

    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    /// Writes those that have changed here. The others stay as the file has them.
    [[nodiscard]] Failure saveSettings();

    LevelRecord recordOf(const std::string& level) const;
    /// Keeps the better of each figure, and saves if any has changed.
    [[nodiscard]] Failure improve(const LevelRecord& record);
    bool owns(const std::string& perk) const;
    /// Buys or gives back these, and saves.
    [[nodiscard]] Failure setOwned(const std::vector<std::string>& perks, bool owned);
    /// Takes in what other windows have won.
    void refresh();

private:
    struct Store {
        std::string path;
        bool writable = true;

        Failure write(const std::string& text) const;
    };
    template <class Record>
    Record load(Store& store);
    /// Reads, changes and writes a file while no other window does.
    template <class Record, class Change>
    Failure update(Store& store, const Change& change);

    std::string folder_;
    Store settingsStore_;
    Store progressStore_;
    std::vector<std::string> notices_;
    Settings settings_;
    Settings savedSettings_; ///< As `settings_` was when last read or written.
    Progress progress_;
};

} // namespace waymark::io
