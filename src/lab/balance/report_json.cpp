#include "lab/balance/balance.hpp"

#include <nlohmann/json.hpp>

namespace waymark::lab {
namespace {

using Json = nlohmann::ordered_json;

double toThousandths(double value) {
    return std::round(value * 1000) / 1000;
}

Json ratio(double part, std::int64_t whole) {
    return whole > 0 ? Json(toThousandths(part / static_cast<double>(whole))) : Json();
}

Json orNull(std::optional<double> value) {
    return value ? Json(toThousandths(*value)) : Json();
}

Json toJson(const Worth& worth) {
    Json json;
    json["choice"] = worth.choice;
    json["worth"] = orNull(worth.gain);
    json["noise"] = orNull(worth.noise);
    json["headroom_without"] = toThousandths(worth.without.mean());
    json["runs"] = worth.without.runs;
    json["hit_rate"] = orNull(worth.without.hitRate);
    return json;
}

Json toJson(const WorthReport& report) {
    Json json;
    json["headroom"] = toThousandths(report.headroom.mean());
    json["runs"] = report.headroom.runs;
    json["scatter"] = orNull(report.scatter);
    json["hit_rate"] = orNull(report.headroom.hitRate);
    json["choices"] = Json::array();
    for (const Worth& worth : report.choices) {
        json["choices"].push_back(toJson(worth));
    }
    if (report.defaultModes) {
        json["default_modes"]["worth"] = orNull(report.defaultModes->gain);
        json["default_modes"]["noise"] = orNull(report.defaultModes->noise);
    }
    return json;
}

Json toJson(const PlayerReport& player) {
    const Trials& trials = player.trials;
    Json json;
    json["player"] = player.name;
    json["games"] = trials.games;
    json["wins"] = trials.wins;
    json["win_rate"] = toThousandths(trials.winRate());
    json["interval"] = std::vector{toThousandths(trials.interval().low), toThousandths(trials.interval().high)};
    json["lives"] = toThousandths(trials.meanLives());
    json["three_stars"] = trials.threeStars;
    json["seconds"] = ratio(sim::toSeconds(trials.ticks), trials.games);
    json["hit_rate"] = orNull(trials.hitRate());
    return json;
}

Json toJson(const WaveReport& wave, std::size_t number, const sim::Rules& rules) {
    Json json;
    json["wave"] = number;
    json["health"] = std::round(wave.health);
    json["damage_on_hand"] = std::round(wave.damageOnHand);
    json["gold"] = wave.gold;
    json["bounty"] = wave.bounty;
    json["leaks"] = Json::object();
    for (const auto& [kind, count] : wave.leaks) {
        json["leaks"][rules[kind].name] = count;
    }
    json["lives_lost"] = wave.livesLost;
    json["farthest"] = toThousandths(wave.farthest);
    json["best_buy"] = wave.bestBuy ? Json(rules[*wave.bestBuy].name) : Json();
    return json;
}

Json toJson(const FamilyRecord& family, const std::string& name) {
    Json json;
    json["tower"] = name;
    json["gold"] = family.spent;
    json["damage"] = std::round(family.tally.damage);
    json["damage_per_gold"] = ratio(family.tally.damage, family.spent);
    json["shots"] = family.tally.shots;
    json["hit_rate"] = ratio(static_cast<double>(family.tally.hits), family.tally.shots);
    json["kills"] = family.tally.kills;
    return json;
}

} // namespace

std::string jsonOf(const BalanceReport& report) {
    const sim::Rules& rules = report.level->rules;
    Json json;
    json["level"] = report.level->name;
    json["lives"] = report.level->lives;
    for (const char* list : {"players", "waves", "towers"}) {
        json[list] = Json::array();
    }
    for (const PlayerReport& player : report.players) {
        json["players"].push_back(toJson(player));
    }
    for (const WaveReport& wave : report.waves) {
        json["waves"].push_back(toJson(wave, json["waves"].size() + 1, rules));
    }
    for (const auto& [kind, family] : report.solution.chronicle.families()) {
        json["towers"].push_back(toJson(family, rules[kind].name));
    }
    if (report.worth) {
        json["worth"] = toJson(*report.worth);
    }
    json["findings"] = report.findings;
    // As ASCII, so that no control character of a level's text reaches a terminal.
    return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace waymark::lab
