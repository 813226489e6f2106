#include "io/game/plan_file.hpp"

#include "io/encoder.hpp"
#include "io/game/plan_fields.hpp"
#include "io/lowest_format.hpp"
#include "io/stored_file.hpp"
#include "sim/terms/terms.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// The `do` of each sim::Command, in order.
constexpr auto verbs = wordList("build", "upgrade", "sell", "target", "target", "target", "fire", "repair", "call",
                                "mark", "send", "cast", "rally", "spawn");
static_assert(verbs.size() == std::variant_size_v<sim::Command>);

/// Each once, to choose among.
std::span<const std::string_view> distinctVerbs() {
    static const std::vector<std::string_view> distinct = [] {
        std::vector<std::string_view> words;
        std::ranges::unique_copy(verbs, std::back_inserter(words));
        return words;
    }();
    return distinct;
}

/// Three commands share the verb `target`, and are told apart by their keys.
sim::Command blankCommand(std::string_view verb, const Value& value) {
    if (verb == "target" && value.find("weights") != nullptr) {
        return sim::Weigh{};
    }
    if (verb == "target" && value.find("tower") != nullptr && value.find("at") == nullptr) {
        return sim::TargetAll{};
    }
    return alternativeAt<sim::Command>(std::ranges::find(verbs, verb) - verbs.begin());
}

std::optional<sim::Order> readOrder(Decoder& decoder, const Value& value) {
    Reader& reader = decoder.reader();
    Members members(reader, value);
    sim::Order order;
    if (const Value* tick = members.need("tick")) {
        decoder.read(*tick, order.tick, tickBounds);
    }
    if (const Value* waits = members.take("wait", 2)) {
        decoder.read(*waits, order.waits, sim::Range{});
    }
    const Value* verb = members.take("do");
    if (verb == nullptr && value.is(JsonType::Object)) {
        reader.error(value, tr(R"(a command needs "do"; {})", adviceOn("", distinctVerbs())));
    }
    const auto choice = verb != nullptr ? reader.choice(*verb, distinctVerbs()) : std::nullopt;
    if (!choice) {
        return std::nullopt;
    }
    order.command = blankCommand(distinctVerbs()[*choice], value);
    std::visit([&](auto& command) { decoder.readNewFields(members, command); }, order.command);
    members.finish();
    return order;
}

std::string commandText(const sim::Command& command, const sim::Level& level, std::vector<std::string> members) {
    members.push_back(memberText("do", jsonString(verbs[command.index()])));
    return std::visit([&](const auto& record) { return inlineText("{}", Encoder(level).fields(record, members)); },
                      command);
}

/// Results name nothing of a level's.
Encoder resultEncoder() {
    static const sim::Level none;
    return Encoder(none);
}

} // namespace

std::optional<std::string> chooseChallenge(sim::Setup& setup, const sim::Level& level, std::string_view name) {
    setup.challenge = folded(name);
    if (setup.challenge.empty() || sim::challengeOf(level, setup.challenge) != nullptr) {
        return std::nullopt;
    }
    std::vector<std::string_view> known(level.challenges.size());
    std::ranges::transform(level.challenges, known.begin(), &sim::Challenge::name);
    return known.empty() ? tr(R"(the level has no "challenges")")
                         : tr("the level has no challenge {}; {}", cited(name), adviceOn(name, known));
}

sim::Setup readSetup(Reader& reader, Members& members, const sim::Level& level) {
    sim::Setup setup;
    const Names none;
    Decoder(reader, none).readFields(members, setup);
    if (const std::optional<std::string> problem = chooseChallenge(setup, level, std::string(setup.challenge))) {
        reader.error(*members.object().find("challenge"), *problem);
    }
    if (std::max({setup.perks.size(), setup.unlocked.size(), setup.spells.size()}) > setupListLimit) {
        reader.refuse(members.object().start(),
                      tr(R"("upgrades", "unlocked" and "spells" each hold at most {})", setupListLimit));
    }
    return setup;
}

std::vector<sim::Order> readOrders(Decoder& decoder, const Value& list) {
    std::vector<sim::Order> orders;
    if (decoder.reader().expect(list, JsonType::Array)) {
        for (const Value& value : list) {
            if (const auto order = readOrder(decoder, value)) {
                orders.push_back(*order);
            }
        }
    }
    std::ranges::stable_sort(orders, {}, &sim::Order::tick);
    return orders;
}

std::string ordersText(std::span<const sim::Order> orders, const sim::Level& level) {
    std::vector<std::string> lines;
    for (const sim::Order& order : orders) {
        std::vector members{memberText("tick", std::to_string(order.tick))};
        if (order.waits) {
            members.push_back(memberText("wait", "true"));
        }
        lines.push_back(commandText(order.command, level, std::move(members)));
    }
    return blockText("[]", lines);
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

Loaded<Plan> loadPlan(const std::string& path, const sim::Level& level) {
    const auto text = readFile(path, gameByteLimit);
    return text ? parsePlan(*text, path, level) : Loaded<Plan>{{}, text.diagnostics};
}

Loaded<Plan> parsePlan(std::string_view text, std::string_view name, const sim::Level& level) {
    Plan plan;
    const Problems errors =
        readDocument(text, name, {FileKind::Plan, FileKind::Replay}, [&](Reader& reader, Members& members) {
            plan.setup = readSetup(reader, members, level);
            const Names names = namesOf(sim::levelFor(level, plan.setup)->rules);
            Decoder decoder(reader, names);
            if (const Value* expect = members.take("expect")) {
                decoder.read(*expect, plan.expect);
            }
            if (const Value* commands = members.take("commands")) {
                plan.orders = readOrders(decoder, *commands);
            }
            if (kindOf(members.object()) == FileKind::Replay) {
                for (const std::string_view key :
                     {"simulation", "aided", "result", "hashes", "level_file", "level", "rules"}) {
                    members.take(key);
                }
            }
        });
    return loadedUnless(errors, std::move(plan));
}

std::optional<std::string> levelOfPlan(const std::string& path) {
    constexpr std::string_view ending = ".plan.json";
    if (!path.ends_with(ending)) {
        return std::nullopt;
    }
    const std::size_t name = path.size() - platform::fileNameOf(path).size();
    for (std::size_t dot = path.size() - ending.size(); dot != std::string::npos && dot > name;
         dot = path.rfind('.', dot - 1)) {
        for (const char* levelEnding : {".json", ".JSON"}) {
            if (std::string level = path.substr(0, dot) + levelEnding; platform::fileExists(level)) {
                return level;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> plansOf(const std::string& levelPath) {
    const std::string folder = platform::folderOf(levelPath);
    const std::string own = platform::siblingOf(levelPath, "plan");
    std::vector<std::string> plans;
    for (const std::string& entry : platform::entriesOf(folder.empty() ? "." : folder)) {
        const std::string name = platform::fileNameOf(entry);
        const std::string path = platform::pathIn(folder, name);
        if (name != platform::fileNameOf(own) && name.starts_with(platform::stemOf(levelPath) + ".") &&
            platform::fileNameOf(levelOfPlan(path).value_or("")) == platform::fileNameOf(levelPath)) {
            plans.push_back(path);
        }
    }
    if (platform::fileExists(own)) {
        plans.insert(plans.begin(), own);
    }
    return plans;
}

std::string planText(const Plan& plan, const sim::Level& level) {
    const Encoder encoder(level);
    const int format = std::max({lowestFormatOf(plan.setup), lowestFormatOf(plan.expect), lowestFormatOf(plan.orders)});
    auto members = encoder.fields(plan.setup, headerOf(FileKind::Plan, format));
    if (!encoder.fields(plan.expect).empty()) {
        members.push_back(memberText("expect", encoder.text(plan.expect)));
    }
    members.push_back(memberText("commands", ordersText(plan.orders, *sim::levelFor(level, plan.setup))));
    return blockText("{}", members) + '\n';
}

sim::Match startPlan(std::shared_ptr<const sim::Level> level, const Plan& plan) {
    return sim::Match(sim::newGame(std::move(level), plan.setup), plan.orders);
}

Result resultOf(const sim::Match& match) {
    const sim::State& state = match.state();
    return {.outcome = state.outcome,
            .ticks = state.tick,
            .lives = state.lives,
            .gold = state.gold,
            .kills = state.kills,
            .leaks = state.leaks,
            .shots = state.shots,
            .hits = state.hits,
            .refused = std::ssize(match.refused()),
            .hash = hashText(hashOf(state))};
}

std::string resultText(const Result& result) {
    return resultEncoder().text(result);
}

std::vector<std::string> mismatches(const Result& expected, const Result& actual) {
    const Encoder encoder = resultEncoder();
    std::vector<std::string> lines;
    sim::Fields<Result>::list([&](std::string_view key, auto member, sim::Range /*range*/, std::string_view /*about*/) {
        if (expected.*member && expected.*member != actual.*member) {
            lines.push_back(fmt::format("{}: expected {}, got {}", key, encoder.text(expected.*member),
                                        encoder.text(actual.*member)));
        }
    });
    return lines;
}

std::string refusalText(const sim::Refused& refused, const sim::Level& level) {
    return fmt::format("tick {}: refused {}: {}", refused.order.tick, commandText(refused.order.command, level, {}),
                       reasonFor(refused.refusal));
}

} // namespace waymark::io
