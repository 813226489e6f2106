#include "lab/balance/charts.hpp"
#include "lab/balance/curve.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace waymark::lab {
namespace {

// Written out as XML text, so it holds none of the characters that XML escapes.
constexpr const char* style =
    "body{margin:0;background:#f7efdc;color:#2b2033;font:15px/1.45 Inter,system-ui,sans-serif}"
    "header{background:#3d3150;color:#f0dfb4;border-bottom:4px solid #c9a04e;padding:22px 0}"
    "header div,main{max-width:1100px;margin:auto;padding:0 20px;overflow-wrap:anywhere}"
    "h1,h2{font-family:League Spartan,Inter,system-ui,sans-serif;margin:0}h1{font-size:34px}h2{font-size:23px}"
    "h3{font-size:15px;margin:0}header p{margin:4px 0 0}"
    "section{background:#fffaf0;border:1px solid #e2d6bb;border-radius:10px;padding:18px 22px;margin:20px "
    "0;overflow-x:auto}"
    ".note{color:#6b6785;margin:2px 0 "
    "12px}.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(420px,100%),1fr));gap:18px 28px}"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums;margin-top:8px}"
    "th,td{padding:5px 10px;text-align:right;border-bottom:1px solid "
    "#eadfc6}th{color:#6b6785;font-weight:600;overflow-wrap:normal}"
    "th:first-child,td:first-child{text-align:left}svg{width:100%;display:block}svg text{font-size:11px;fill:#6b6785}"
    ".gauge{width:200px;height:14px;display:inline-block;vertical-align:middle}.map{border-radius:6px;max-height:520px}"
    ".map polyline{fill:none;stroke-linejoin:round}.road{stroke:#b08a5a;stroke-width:.08}"
    ".air{stroke:#8a4fbf;stroke-width:.06;stroke-dasharray:.2}.map circle{fill:#fff;stroke:#2b2033;stroke-width:.07}"
    ".legend{margin:0 0 4px}.legend span{border-left:13px solid;padding-left:6px;margin-right:16px}li{margin:4px 0}";

constexpr const char* red = "#d9483f";
constexpr const char* blue = "#3f74d1";

std::string percent(double share) {
    return fmt::format("{:.0f}%", 100 * share);
}

std::string hitRateText(std::optional<double> rate) {
    return rate ? percent(*rate) : "no shots";
}

pugi::xml_node addSection(pugi::xml_node main, const std::string& heading, const std::string& note) {
    const pugi::xml_node section = addElement(main, "section");
    addElement(section, "h2", {}, heading);
    addElement(section, "p", {{"class", "note"}}, note);
    return section;
}

pugi::xml_node addRow(pugi::xml_node table, const char* cell, std::initializer_list<std::string> texts) {
    const pugi::xml_node row = addElement(table, "tr");
    for (const std::string& text : texts) {
        addElement(row, cell, {}, json::printable(text));
    }
    return row;
}

pugi::xml_node addTable(pugi::xml_node section, std::initializer_list<std::string> headings) {
    const pugi::xml_node table = addElement(section, "table");
    addRow(table, "th", headings);
    return table;
}

void addPlayers(pugi::xml_node main, const BalanceReport& report) {
    const pugi::xml_node table = addTable(
        addSection(main, "Who wins",
                   "Each plays the same seeds, none of which the solver saw. The whisker is the 95% interval."),
        {"Player", "Lives left", "Three stars", "Hit rate", "Wins", "Win rate", "Interval", ""});
    for (const PlayerReport& player : report.players) {
        const Trials& trials = player.trials;
        const Interval interval = trials.interval();
        const pugi::xml_node row = addRow(
            table, "td",
            {player.name, fmt::format("{:.1f}", trials.meanLives()), std::to_string(trials.threeStars),
             hitRateText(trials.hitRate()), fmt::format("{} of {}", trials.wins, trials.games),
             percent(trials.winRate()), fmt::format("{:.0f} to {}", 100 * interval.low, percent(interval.high))});
        addGauge(addElement(row, "td"), trials.winRate(), interval);
    }
}

void addWorth(pugi::xml_node main, const WorthReport& report) {
    const pugi::xml_node table = addTable(
        addSection(
            main, "What each choice is worth",
            fmt::format("The solver wins with monsters of up to {:.2f} times their health: that is the headroom, "
                        "the mean of {}. A choice's worth is how much more there is with it than without. The "
                        "noise is one standard error, and the whisker two.",
                        report.headroom.mean(), json::counted(std::ssize(report.headroom.runs), "search", "searches"))),
        {"Choice", "Headroom without", "Hit rate without", "Worth", "Noise", ""});
    std::vector<Worth> rows = report.choices;
    if (report.defaultModes) {
        rows.insert(std::ranges::find(rows, "threat", &Worth::choice) + 1, *report.defaultModes)->choice =
            "threat, by default modes alone";
    }
    double top = 0.5;
    for (const Worth& worth : rows) {
        top = std::max(top, worth.gain.value_or(0) + 2 * worth.noise.value_or(0));
    }
    const auto scaled = [&](double gain) { return std::max(gain / top, 0.0); };
    for (const Worth& worth : rows) {
        const pugi::xml_node row =
            addRow(table, "td",
                   {worth.choice, fmt::format("{:.2f}", worth.without.mean()), hitRateText(worth.without.hitRate),
                    worth.gain ? fmt::format("{:+.0f}%", std::round(100 * *worth.gain) + 0.0) : "no win without",
                    worth.noise ? fmt::format("{:.1f}%", 100 * *worth.noise) : "unknown"});
        const double gain = worth.gain.value_or(report.headroom.mean() > 0 ? top : 0);
        addGauge(addElement(row, "td"), scaled(gain),
                 worth.noise ? std::optional(Interval{scaled(gain - 2 * *worth.noise), scaled(gain + 2 * *worth.noise)})
                             : std::nullopt);
    }
}

void addWaves(pugi::xml_node main, const BalanceReport& report) {
    const sim::Rules& rules = report.level->rules;
    const pugi::xml_node section =
        addSection(main, "By wave",
                   "In the solver's game. Damage on hand is an estimate of what its towers could deal to the wave.");
    const auto series = [&](const char* label, const char* colour, double (*figure)(const WaveReport&)) {
        Series one{label, colour, {}};
        for (const WaveReport& wave : report.waves) {
            one.values.push_back(figure(wave));
        }
        return one;
    };
    using W = const WaveReport&;
    const pugi::xml_node charts = addElement(section, "div", {{"class", "pair"}});
    addWaveChart(addElement(charts, "div"), {series("Monster health", red, [](W wave) { return wave.health; }),
                                             series("Damage on hand", blue, [](W wave) { return wave.damageOnHand; })});
    addWaveChart(addElement(charts, "div"),
                 {series("How far they got, % of path", "#8a4fbf", [](W wave) { return 100 * wave.farthest; })}, 100);
    addWaveChart(addElement(charts, "div"),
                 {series("Bounty", "#f2b63c", [](W wave) { return static_cast<double>(wave.bounty); }),
                  series("Gold in hand", "#6b4034", [](W wave) { return static_cast<double>(wave.gold); })});
    addWaveChart(addElement(charts, "div"),
                 {series("Lives lost", red, [](W wave) { return static_cast<double>(wave.livesLost); })});
    const pugi::xml_node table = addTable(
        section, {"Wave", "Health", "Damage on hand", "Gold in hand", "Bounty", "Got as far as", "Leaks", "Best buy"});
    for (std::size_t place = 0; place < report.waves.size(); ++place) {
        const WaveReport& wave = report.waves[place];
        addRow(table, "td",
               {std::to_string(place + 1), fmt::format("{:.0f}", wave.health), fmt::format("{:.0f}", wave.damageOnHand),
                std::to_string(wave.gold), std::to_string(wave.bounty), percent(wave.farthest),
                wave.leaks.empty() ? "none" : leaksText(wave, rules), wave.bestBuy ? rules[*wave.bestBuy].name : ""});
    }
}

void addTowers(pugi::xml_node main, const BalanceReport& report) {
    const pugi::xml_node table =
        addTable(addSection(main, "By tower", "With their upgrades. Slowing and support show in the damage of others."),
                 {"Tower", "Gold spent", "Damage", "Kills", "Hit rate", "Damage per gold", ""});
    const auto families = report.solution.chronicle.families();
    const auto perGold = [](const FamilyRecord& family) {
        return family.spent > 0 ? family.tally.damage / static_cast<double>(family.spent) : 0;
    };
    double best = 0;
    for (const auto& [kind, family] : families) {
        best = std::max(best, perGold(family));
    }
    for (const auto& [kind, family] : families) {
        const sim::Tally& tally = family.tally;
        const pugi::xml_node row = addRow(
            table, "td",
            {report.level->rules[kind].name, std::to_string(family.spent), fmt::format("{:.0f}", tally.damage),
             std::to_string(tally.kills),
             tally.shots > 0 ? percent(static_cast<double>(tally.hits) / static_cast<double>(tally.shots)) : "no shots",
             family.spent > 0 ? fmt::format("{:.1f}", perGold(family)) : "free"});
        addGauge(addElement(row, "td"), best > 0 ? perGold(family) / best : 0);
    }
}

void addMaps(pugi::xml_node main, const BalanceReport& report) {
    const sim::Map& map = report.level->map;
    std::vector<double> deaths(map.tiles.size());
    for (const Vec2 death : report.solution.chronicle.deaths()) {
        if (map.contains(tileOf(death))) {
            ++deaths[map.indexOf(tileOf(death))];
        }
    }
    const pugi::xml_node maps = addElement(
        addSection(main, "On the map", "The larger the square, the more. White dots are the solver's towers."), "div",
        {{"class", "pair"}});
    const auto addMap = [&](const char* heading, const std::vector<double>& values, const char* colour) {
        const pugi::xml_node box = addElement(maps, "div");
        addElement(box, "h3", {}, heading);
        addTileMap(box, report, values, colour);
    };
    addMap("The best tiles to build on", report.tileWorth, blue);
    addMap("Where monsters die", deaths, red);
}

/// Gives the part that takes the sections.
pugi::xml_node startPage(pugi::xml_document& document, const std::string& name, const std::string& subtitle) {
    document.append_child(pugi::node_doctype).set_value("html");
    const pugi::xml_node html = addElement(document, "html", {{"lang", "en"}});
    const pugi::xml_node head = addElement(html, "head");
    addElement(head, "meta", {{"charset", "utf-8"}});
    addElement(head, "meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
    addElement(head, "title", {}, json::printable(name) + ": balance");
    addElement(head, "style", {}, style);
    const pugi::xml_node body = addElement(html, "body");
    const pugi::xml_node banner = addElement(addElement(body, "header"), "div");
    addElement(banner, "h1", {}, json::printable(name));
    addElement(banner, "p", {}, "Waymark balance report. " + subtitle);
    return addElement(body, "main");
}

std::string finishPage(const pugi::xml_document& document, pugi::xml_node main,
                       const std::vector<std::string>& findings) {
    const pugi::xml_node list = addElement(addSection(main, "Findings", findings.empty() ? "None." : ""), "ul");
    for (const std::string& finding : findings) {
        addElement(list, "li", {}, json::printable(finding));
    }
    std::ostringstream page;
    document.save(page, "", pugi::format_raw | pugi::format_no_declaration | pugi::format_no_empty_element_tags);
    return page.str() + '\n';
}

} // namespace

std::string pageOf(const BalanceReport& report) {
    const sim::Level& level = *report.level;
    pugi::xml_document document;
    const pugi::xml_node main =
        startPage(document, level.name,
                  fmt::format("Waves: {}. Lives: {}. Gold: {}.", level.waves.size(), level.lives, level.gold));
    addPlayers(main, report);
    if (report.worth) {
        addWorth(main, *report.worth);
    }
    addWaves(main, report);
    addTowers(main, report);
    addMaps(main, report);
    return finishPage(document, main, report.findings);
}

std::string pageOf(const Curve& curve) {
    pugi::xml_document document;
    const pugi::xml_node main = startPage(document, curve.name, json::counted(std::ssize(curve.points), "level") + ".");
    const pugi::xml_node section = addSection(main, "The difficulty curve",
                                              "Pressure is a level's monsters' health, as a share of the most at which "
                                              "the solver wins. It should rise, and stay under 100%.");
    const pugi::xml_node charts = addElement(section, "div", {{"class", "pair"}});
    const pugi::xml_node table =
        addTable(section, {"Level", "Headroom", "Pressure", "The solver wins", "The naive builder wins"});
    Series pressure{"Pressure, %", red, {}};
    Series naive{"The naive builder wins, %", blue, {}};
    for (const CurvePoint& point : curve.points) {
        const BalanceReport& report = point.report;
        const auto winsOf = [&](Style who) {
            const auto found = std::ranges::find(report.players, who, &PlayerReport::style);
            return found != report.players.end() ? found->trials.winRate() : 0;
        };
        const double headroom = report.worth ? report.worth->headroom.mean() : 0;
        pressure.values.push_back(100 / std::max(headroom, 0.5));
        naive.values.push_back(100 * winsOf(Style::Naive));
        addRow(table, "td",
               {fmt::format("{}. {}", pressure.values.size(), report.level->name), fmt::format("{:.2f}", headroom),
                headroom > 0 ? percent(1 / headroom) : "no win", percent(winsOf(Style::Solver)),
                percent(winsOf(Style::Naive))});
    }
    addWaveChart(addElement(charts, "div"), {pressure}, 0, "Level");
    addWaveChart(addElement(charts, "div"), {naive}, 100, "Level");
    return finishPage(document, main, findingsOf(curve));
}

} // namespace waymark::lab
