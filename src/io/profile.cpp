#include "io/profile.hpp"

#include "io/decoder.hpp"
#include "io/encoder.hpp"
#include "io/level/level_fields.hpp"
#include "io/lowest_format.hpp"
#include "io/stored_file.hpp"
#include "platform/file_lock.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <set>

namespace waymark::sim {

template <>
struct Fields<io::KeyBinding> {
    static constexpr auto required = io::wordList("action", "key");
    static void list(auto&& field) {
        field("action", &io::KeyBinding::action, Range{}, "What the key does.");
        field("key", &io::KeyBinding::key, Range{}, "The key's name.");
    }
};

template <>
struct Fields<io::Settings> {
    static void list(auto&& field) {
        using io::Settings;
        field("music_volume", &Settings::musicVolume, Range{0, 1}, "How loud the music is.");
        field("sound_volume", &Settings::soundVolume, Range{0, 1}, "How loud the effects are.");
        field("interface_scale", &Settings::interfaceScale, Range{io::leastInterfaceScale, io::mostInterfaceScale},
              "Multiplies the size of panels and text.");
        field("full_screen", &Settings::fullScreen, Range{}, "Whether the game fills the screen.");
        field("reduced_motion", &Settings::reducedMotion, Range{}, "Stills what moves only for show.");
        field("pause_between_waves", &Settings::pauseBetweenWaves, Range{}, "Pauses once before each wave.");
        field("pause_unfocused", &Settings::pauseUnfocused, Range{}, "Pauses when the window loses the focus.");
        field("open_all_levels", &Settings::openAllLevels, Range{}, "Opens levels that are not yet earned.");
        field("language", &Settings::language, Range{}, since(2, "A language's code, in place of the system's."));
        field("keys", &Settings::keys, Range{}, since(2, "The actions that are not on their usual keys."));
    }
};

template <>
struct Fields<io::LevelRecord> {
    static constexpr auto required = io::wordList("level");
    static void list(auto&& field) {
        using io::LevelRecord;
        field("level", &LevelRecord::level, Range{}, "The level's name in the campaign.");
        field("easy", &LevelRecord::easy, Range{0, 3}, "Stars on easy.");
        field("normal", &LevelRecord::normal, Range{0, 3}, "Stars on normal.");
        field("hard", &LevelRecord::hard, Range{0, 3}, "Stars on hard.");
        field("best_wave", &LevelRecord::bestWave, Range{0, 1e15}, "The latest wave reached in endless mode.");
        field("best", &LevelRecord::best, Range{}, since(2, "The best win."));
        field("unaided", &LevelRecord::unaided, Range{}, since(2, "Whether it was won with no hint or rewind."));
        field("challenges", &LevelRecord::challenges, Range{}, since(2, "The challenges won."));
        field("easy_wave", &LevelRecord::easyWave, Range{0, 1e15}, since(2, "The best wave on easy."));
        field("normal_wave", &LevelRecord::normalWave, Range{0, 1e15}, since(2, "The best wave on normal."));
        field("hard_wave", &LevelRecord::hardWave, Range{0, 1e15}, since(2, "The best wave on hard."));
    }
};

template <>
struct Fields<io::Progress> {
    static constexpr auto required = io::wordList("levels");
    static void list(auto&& field) {
        field("levels", &io::Progress::levels, Range{}, "The best on each level.");
        field("upgrades", &io::Progress::perks, Range{}, since(2, "The star upgrades bought."));
    }
};

} // namespace waymark::sim

namespace waymark::io {
namespace {

template <class Record>
constexpr FileKind kindOfRecord = std::same_as<Record, Settings>   ? FileKind::Settings
                                  : std::same_as<Record, Progress> ? FileKind::Progress
                                                                   : FileKind::Campaign;

template <class Record>
Loaded<Record> parseRecord(std::string_view text, std::string_view name) {
    Record record;
    const Names none;
    const Problems errors = readDocument(text, name, {kindOfRecord<Record>}, [&](Reader& reader, Members& members) {
        Decoder(reader, none).readNewFields(members, record);
    });
    return loadedUnless(errors, std::move(record));
}

template <class Record>
std::string textOf(const Record& record) {
    const sim::Level none; // These records name nothing of a level.
    return blockText("{}", Encoder(none).fields(record, headerOf(kindOfRecord<Record>, lowestFormatOf(record)))) + "\n";
}

void keepBest(Progress& progress, const Progress& other) {
    for (const LevelRecord& record : other.levels) {
        auto best = std::ranges::find(progress.levels, record.level, &LevelRecord::level);
        if (best == progress.levels.end()) {
            best = progress.levels.insert(best, {record.level});
        }
        for (const auto stars : {&LevelRecord::easy, &LevelRecord::normal, &LevelRecord::hard}) {
            (*best).*stars = std::max((*best).*stars, record.*stars);
        }
        for (const auto wave :
             {&LevelRecord::bestWave, &LevelRecord::easyWave, &LevelRecord::normalWave, &LevelRecord::hardWave}) {
            (*best).*wave = std::max((*best).*wave, record.*wave);
        }
        best->best = best->best.matches(record.best) ? best->best : record.best;
        best->unaided = best->unaided || record.unaided;
        std::set won(best->challenges.begin(), best->challenges.end());
        won.insert(record.challenges.begin(), record.challenges.end());
        best->challenges.assign(won.begin(), won.end());
    }
}

} // namespace

int LevelRecord::stars() const {
    return std::max({easy, normal, hard});
}

int& LevelRecord::starsOn(sim::Difficulty difficulty) {
    return difficulty == sim::Difficulty::Easy ? easy : difficulty == sim::Difficulty::Hard ? hard : normal;
}

std::int64_t& LevelRecord::waveOn(sim::Difficulty difficulty) {
    return difficulty == sim::Difficulty::Easy ? easyWave : difficulty == sim::Difficulty::Hard ? hardWave : normalWave;
}

Failure Profile::Store::write(const std::string& text) const {
    if (!writable) {
        return fileError(path, tr("this release could not read the file, and leaves it as it is"));
    }
    return writeFile(path, text);
}

template <class Record>
Record Profile::load(Store& store) {
    const std::string_view what = factsOf(kindOfRecord<Record>).noun;
    if (!fileExists(store.path)) {
        return {};
    }
    const auto leave = [&](const std::string& why) {
        store.writable = false;
        notices_.push_back(tr("Your {} {}. It is left untouched, so changes last only until you quit. "
                              "The file is {}",
                              tr(what), why, printable(store.path)));
        return Record{};
    };
    const Loaded<std::string> text = readFile(store.path);
    if (!text) {
        return leave(tr("could not be read ({})", text.diagnostics.front().message));
    }
    Loaded<Record> record = parseRecord<Record>(*text, store.path);
    if (record) {
        return std::move(*record);
    }
    if (isFromNewerRelease(store.path)) {
        return leave(tr("is from a newer release of Waymark"));
    }
    const std::string damage = tr("is damaged ({})", record.diagnostics.front().message);
    const Loaded<std::string> aside = setAside(store.path);
    if (!aside) {
        return leave(damage);
    }
    notices_.push_back(
        tr("Your {} {}, so the game starts a new one. The old one is kept as {}", tr(what), damage, printable(*aside)));
    return {};
}

template <class Record, class Change>
Failure Profile::update(Store& store, const Change& change) {
    if (Failure failure = makeFolder(folder_)) {
        return failure;
    }
    const FileLock turn(folder_, FileLock::IfTaken::Wait);
    store.writable = true;
    auto record = load<Record>(store);
    change(record);
    return store.write(textOf(record));
}

Profile::Profile(const std::string& folder, const std::function<void(const Settings&)>& onSettings)
    : folder_(folder), settingsStore_{folder + "/settings.json"}, progressStore_{folder + "/progress.json"},
      settings_(load<Settings>(settingsStore_)), savedSettings_(settings_) {
    if (onSettings) {
        onSettings(settings_);
    }
    progress_ = load<Progress>(progressStore_);
}

Failure Profile::saveSettings() {
    Failure failure = update<Settings>(settingsStore_, [&](Settings& stored) {
        const bool fresh = !fileExists(settingsStore_.path); // Or it was damaged, and is set aside.
        sim::Fields<Settings>::list([&](auto /*key*/, auto member, auto&&... /*rest*/) {
            if (fresh || settings_.*member != savedSettings_.*member) {
                stored.*member = settings_.*member;
            }
        });
    });
    if (!failure) {
        savedSettings_ = settings_;
    }
    return failure;
}

LevelRecord Profile::recordOf(const std::string& level) const {
    const auto found = std::ranges::find(progress_.levels, level, &LevelRecord::level);
    return found != progress_.levels.end() ? *found : LevelRecord{level};
}

Failure Profile::improve(const LevelRecord& record) {
    const LevelRecord before = recordOf(record.level);
    keepBest(progress_, {{record}});
    if (recordOf(record.level) == before) {
        return std::nullopt;
    }
    return update<Progress>(progressStore_, [&](Progress& stored) {
        keepBest(stored, progress_);
        if (!fileExists(progressStore_.path)) { // Or it was damaged, and is set aside.
            stored.perks = progress_.perks;
        }
        progress_.levels = stored.levels;
    });
}

bool Profile::owns(const std::string& perk) const {
    return std::ranges::count(progress_.perks, perk) > 0;
}

Failure Profile::setOwned(const std::vector<std::string>& perks, bool owned) {
    const auto change = [&](Progress& progress) {
        std::erase_if(progress.perks, [&](const std::string& perk) { return std::ranges::count(perks, perk) > 0; });
        if (owned) {
            progress.perks.insert(progress.perks.end(), perks.begin(), perks.end());
        }
    };
    change(progress_);
    return update<Progress>(progressStore_, [&](Progress& stored) {
        keepBest(stored, progress_);
        change(stored);
    });
}

void Profile::refresh() {
    const Loaded<Progress> stored =
        parseRecord<Progress>(readFile(progressStore_.path).value.value_or(""), progressStore_.path);
    if (stored) {
        keepBest(progress_, *stored);
        progress_.perks = stored->perks;
    }
}

} // namespace waymark::io
