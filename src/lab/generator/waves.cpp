#include "lab/generator/waves.hpp"

#include "io/rules/catalogue.hpp"
#include "lab/generator/ideas.hpp"
#include "lab/language/level_words.hpp"
#include "sim/model/reach.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

namespace waymark::lab {
namespace {

enum class WaveRole : std::uint8_t { Screen, Gun, Support, Rabble, Flier, Boss };
constexpr std::size_t waveRoleCount = 6;

template <class Ability>
bool isAbleTo(const sim::MonsterKind& kind) {
    return sim::findEffect<Ability>(kind.effects) != nullptr;
}

double toughnessOf(const sim::MonsterKind& kind) {
    return kind.health / (1 - kind.armour);
}

WaveRole waveRoleOf(const sim::MonsterKind& kind) {
    constexpr double screenToughness = 105;
    if (kind.boss || kind.flying) {
        return kind.boss ? WaveRole::Boss : WaveRole::Flier;
    }
    if (kind.weapon || isAbleTo<sim::Sap>(kind)) {
        return WaveRole::Gun;
    }
    if (isAbleTo<sim::Heal>(kind) || (kind.channels && !isAbleTo<sim::Blink>(kind) && !isAbleTo<sim::Smash>(kind))) {
        return WaveRole::Support;
    }
    return toughnessOf(kind) >= screenToughness ? WaveRole::Screen : WaveRole::Rabble;
}

/// What one takes of a wave's strength. A bounty is its designer's own word on that, if it has a fair one.
double waveCostOf(const sim::MonsterKind& kind) {
    const bool splits = isAbleTo<sim::Split>(kind);
    return std::max({static_cast<double>(kind.bounty), toughnessOf(kind) / 30, 2.0}) * (splits ? 1.8 : 1);
}

/// Whether a tower can hurt it, and it has a path to take and any prey that it needs.
bool canMeet(const sim::Level& level, const sim::MonsterKind& kind) {
    const bool walkable = std::ranges::any_of(level.paths, [](const sim::Path& path) { return !path.air(); });
    const bool flownTo = std::ranges::any_of(level.paths, &sim::Path::air);
    bool drops = false;
    forEachEffect(kind.effects, [&](const sim::Breeds auto& ability) {
        drops = drops || !level.rules[ability.offspring().kind].flying;
    });
    const auto hurts = [&](sim::TowerKindId tower) { return canHurt(level.rules[tower].hurts, kind.flying); };
    const bool hasPath = kind.flying ? !drops || !flownTo : walkable;
    return hasPath && (kind.hunts == 0 || level.hero) &&
           (std::ranges::any_of(level.allow, hurts) || std::ranges::any_of(level.placed, hurts, &sim::Placed::tower));
}

double tenths(double seconds) {
    return static_cast<double>(std::llround(10 * seconds)) / 10;
}

class WaveDrafter {
public:
    WaveDrafter(const sim::Level& level, const std::vector<std::string>& monsters, Dice& dice)
        : level_(level), dice_(dice) {
        for (const std::string& name : monsters) {
            const auto id = sim::findNamed<sim::MonsterKindId>(level.rules.monsters, name);
            if (id && canMeet(level, level.rules[*id])) {
                cast_.at(static_cast<std::size_t>(waveRoleOf(level.rules[*id]))).push_back(&level.rules[*id]);
            }
        }
        for (const sim::Path& path : level.paths) {
            if (path.lane().number == 0) {
                (path.air() ? skies_ : roads_).push_back(&path);
            }
        }
        dice.shuffle(roads_);
    }

    std::vector<io::WaveSketch> run(int count) {
        std::vector<io::WaveSketch> waves;
        if (std::ranges::all_of(cast_, &Kinds::empty)) {
            return waves;
        }
        const double means = std::clamp(std::sqrt(static_cast<double>(level_.gold) / 480), 0.6, 2.0);
        const double growth = dice_.roll(38, 48);
        const int rest = dice_.roll(14, 19) + (level_.routing == sim::Routing::Open ? 4 : 0);
        const int phase = dice_.roll(0, 1);
        for (number_ = 0; number_ < count; ++number_) {
            wave_ = {.delay = number_ == 0 ? 0.0 : rest};
            strength_ = means * (70 + growth * number_);
            last_ = number_ + 1 == count;
            chooseRoad();
            compose(number_ == 0 ? 0 : (number_ + phase) % 3, count);
            waves.push_back(std::move(wave_));
        }
        return waves;
    }

private:
    using Kinds = std::vector<const sim::MonsterKind*>;

    const Kinds& kinds(WaveRole role) const { return cast_.at(static_cast<std::size_t>(role)); }
    bool has(WaveRole role) const { return !kinds(role).empty(); }

    /// Each road has a wave to itself first. Later ones take turns or come by all, and the last comes by all.
    void chooseRoad() {
        const auto number = static_cast<std::size_t>(number_);
        const bool alone = roads_.size() > 1 && !last_ && (number < roads_.size() || dice_.percent(50));
        road_ = alone ? roads_[turn_++ % roads_.size()] : nullptr;
        const auto elsewhere = [&](const sim::Path* other) {
            return other == road_ || sideOf(*other) != sideOf(*road_);
        };
        if (alone && std::ranges::all_of(roads_, elsewhere)) {
            wave_.message = sideOf(*road_);
        } else if (!alone && roads_.size() > 1 && !std::exchange(metAll_, true)) {
            wave_.message = roads_.size() == 2 ? phrase("Both ways at once.") : phrase("Every way at once.");
        }
    }

    std::string_view sideOf(const sim::Path& path) const {
        const Vec2 start = path.tokens().front();
        const double across = (start.x + 0.5) / level_.map.width - 0.5;
        const double down = (start.y + 0.5) / level_.map.height - 0.5;
        if (std::abs(across) > std::abs(down)) {
            return across < 0 ? phrase("From the west.") : phrase("From the east.");
        }
        return down < 0 ? phrase("From the north.") : phrase("From the south.");
    }

    /// Most of a wave is a convoy. In two waves of three, something quick comes with it.
    void compose(int variation, int count) {
        const bool flight = has(WaveRole::Flier) && number_ > 0 && (variation > 0 || last_);
        const bool rush = number_ == 0 || variation == 1 || (variation == 2 && !flight && dice_.percent(50));
        if (last_ && has(WaveRole::Boss) && count > waveCountOfShort) {
            boss();
        }
        // Now and then the quick ones are the wave, so that one kind of defence will not do for all.
        const bool raid = (flight || rush) && !last_ && number_ > 1 && number_ >= lastRaid_ + 3;
        lastRaid_ = raid ? number_ : lastRaid_;
        convoy(raid ? 0.35 : flight || rush ? 0.75 : 1);
        if (flight) {
            add(WaveRole::Flier, raid ? 0.7 : 0.4, dice_.roll(5, 9), 8);
        }
        if (rush && (!flight || dice_.percent(40))) {
            const int delay = number_ == 0 ? 0 : dice_.roll(6, 12);
            add(WaveRole::Rabble, raid && !flight ? 0.7 : 0.3, delay, 7);
        }
        for (std::size_t role = 0; wave_.groups.empty(); ++role) {
            add(static_cast<WaveRole>(role), 1, 0, 10);
        }
    }

    /// The guns set out once the screen is ahead of them, so that a tower that shoots the leader never gets to them.
    void convoy(double share) {
        const double span = 5 + 0.9 * number_;
        const WaveRole screen = has(WaveRole::Screen) ? WaveRole::Screen : WaveRole::Rabble;
        const std::size_t other = rarerOf(screen);
        if (other > 0 && number_ > 2 && dice_.percent(50)) {
            add(screen, 0.24 * share, 0, span, 0);
            add(screen, 0.24 * share, 1, span, other);
        } else {
            add(screen, 0.48 * share, 0, span, number_ > 0 && dice_.percent(40) ? other : 0);
        }
        const bool mixed = kinds(WaveRole::Gun).size() > 1 && number_ > 1 && (last_ || dice_.percent(70));
        add(WaveRole::Gun, (mixed ? 0.42 : 0.56) * share, 4, span + 1, 0);
        if (mixed) {
            add(WaveRole::Gun, 0.22 * share, 5, span, rarerOf(WaveRole::Gun));
        }
        if (number_ > 1 && (last_ || dice_.percent(65))) {
            add(WaveRole::Support, 0.12, 4.5, span / 2);
        }
    }

    /// The place of any kind of a role but its first; 0 if it has no other.
    std::size_t rarerOf(WaveRole role) { return kinds(role).size() > 1 ? 1 + dice_.below(kinds(role).size() - 1) : 0; }

    void boss() {
        const sim::MonsterKind& kind = *dice_.among(kinds(WaveRole::Boss));
        // At its full health the level would be a test of damage alone.
        wave_.groups.push_back({.monster = kind.name, .healthScale = 0.5});
        wave_.message = arrivalOf(kind);
    }

    /// A group with a share of the wave's strength, which sets out over `span` seconds. With no `which`, the kinds of
    /// its role take turns.
    void add(WaveRole role, double share, double delay, double span, std::optional<std::size_t> which = {}) {
        if (!has(role)) {
            return;
        }
        const std::size_t place = which ? *which : uses_.at(static_cast<std::size_t>(role))++;
        const sim::MonsterKind& kind = *kinds(role)[place % kinds(role).size()];
        constexpr long long largestGroup = 24;
        auto count = std::clamp(std::llround(share * strength_ / waveCostOf(kind)), 1LL, largestGroup);
        if (last_) { // No path may go unused.
            count = std::max<long long>(count, std::ssize(kind.flying && !skies_.empty() ? skies_ : roads_));
        }
        io::GroupSketch group{.monster = kind.name, .count = static_cast<double>(count), .delay = delay};
        group.interval = count > 1 ? tenths(std::clamp(span / group.count, 0.3, 3.0)) : 1;
        if (road_ != nullptr && !kind.flying) {
            group.paths = {road_->road()};
        }
        formUp(group, role);
        wave_.groups.push_back(std::move(group));
    }

    /// On a wide road the screen marches abreast, and the rabble straggle.
    void formUp(io::GroupSketch& group, WaveRole role) const {
        const sim::Path* road = road_ != nullptr ? road_ : roads_.size() == 1 ? roads_.front() : nullptr;
        if (road == nullptr || road->lane().of == 1 || group.count <= road->lane().of) {
            return;
        }
        if (role == WaveRole::Screen) {
            group.formation = io::Formation::Ranks;
            group.interval = tenths(std::min(group.interval * road->lane().of, 4.0));
        } else if (role == WaveRole::Rabble) {
            group.formation = io::Formation::Loose;
        }
    }

    /// A boss needs more waves than this to build up to.
    static constexpr int waveCountOfShort = 5;

    const sim::Level& level_;
    Dice& dice_;
    std::array<Kinds, waveRoleCount> cast_;
    std::array<std::size_t, waveRoleCount> uses_{};
    std::vector<const sim::Path*> roads_; ///< One lane of each.
    std::vector<const sim::Path*> skies_;
    std::size_t turn_ = 0;
    bool metAll_ = false;
    int lastRaid_ = -1;

    // The wave in hand.
    int number_ = 0;
    bool last_ = false;
    double strength_ = 0;
    const sim::Path* road_ = nullptr; ///< Null for all.
    io::WaveSketch wave_;
};

/// The kinds that the level can fight, less those that only come of others.
std::vector<const sim::MonsterKind*> recruitsOf(const sim::Level& level) {
    std::set<sim::MonsterKindId> bred;
    for (const sim::MonsterKind& kind : level.rules.monsters) {
        forEachEffect(kind.effects, [&](const sim::Breeds auto& ability) {
            const sim::MonsterKindId young = ability.offspring().kind;
            if (isAbleTo<sim::Phase>(kind) || level.rules[young].name.starts_with(kind.name)) {
                bred.insert(young);
            }
        });
    }
    std::vector<const sim::MonsterKind*> recruits;
    for (std::size_t index = 0; index < level.rules.monsters.size(); ++index) {
        if (!bred.contains(sim::idAt<sim::MonsterKindId>(index)) && canMeet(level, level.rules.monsters[index])) {
            recruits.push_back(&level.rules.monsters[index]);
        }
    }
    return recruits;
}

/// One whose monsters the level has and whose towers it offers; with fliers, if it has paths for them.
const LevelIdea* ideaThatSuits(const sim::Level& level, Dice& dice) {
    const bool skies = std::ranges::count_if(level.paths, &sim::Path::air) > std::ssize(level.flights);
    const auto kindOf = [&](std::string_view name) {
        return sim::findNamed<sim::MonsterKindId>(level.rules.monsters, name);
    };
    const auto offered = [&](std::string_view name) {
        return std::ranges::any_of(level.allow, [&](sim::TowerKindId id) { return level.rules[id].name == name; });
    };
    const auto flies = [&](std::string_view name) { return level.rules[*kindOf(name)].flying; };
    std::vector<const LevelIdea*> suited;
    for (const LevelIdea& idea : levelIdeas()) {
        if (std::ranges::all_of(idea.monsters, [&](std::string_view name) { return kindOf(name).has_value(); }) &&
            std::ranges::all_of(idea.towers, offered) && (!skies || std::ranges::any_of(idea.monsters, flies))) {
            suited.push_back(&idea);
        }
    }
    return suited.empty() ? nullptr : dice.among(suited);
}

} // namespace

std::vector<io::WaveSketch> draftWaves(const sim::Level& level, const std::vector<std::string>& monsters, int count,
                                       Dice& dice) {
    return WaveDrafter(level, monsters, dice).run(count);
}

std::vector<std::string> castFor(const sim::Level& level, Dice& dice) {
    constexpr int mostOfARole = 2;
    const io::Ruleset* ruleset = io::builtInCatalogue().find(level.ruleset);
    const auto isOwn = [&](const sim::MonsterKind* kind) {
        return ruleset == nullptr || !sim::findNamed<sim::MonsterKindId>(ruleset->rules.monsters, kind->name);
    };
    std::vector<const sim::MonsterKind*> recruits = recruitsOf(level);
    dice.shuffle(recruits);
    std::ranges::stable_partition(recruits, isOwn);
    const LevelIdea* idea = ideaThatSuits(level, dice);
    std::vector<std::string> cast;
    std::array<int, waveRoleCount> taken{};
    for (const sim::MonsterKind* kind : recruits) {
        const WaveRole role = waveRoleOf(*kind);
        if (int& count = taken.at(static_cast<std::size_t>(role));
            isOwn(kind) || (idea == nullptr && count < (role == WaveRole::Boss ? 1 : mostOfARole))) {
            ++count;
            cast.push_back(kind->name);
        }
    }
    if (idea != nullptr) {
        cast.insert(cast.end(), idea->monsters.begin(), idea->monsters.end());
    }
    return cast;
}

} // namespace waymark::lab
