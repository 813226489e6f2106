#include "io/game/game_file.hpp"

#include "io/encoder.hpp"
#include "io/game/plan_fields.hpp"
#include "io/game/snapshot.hpp"
#include "io/lowest_format.hpp"
#include "io/overwrite.hpp"
#include "io/rules/rulebook.hpp"
#include "io/stored_file.hpp"
#include "sim/terms/terms.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

constexpr sim::Tick checkpointPeriod = sim::Tick{5} * sim::ticksPerSecond;

std::vector<Checkpoint> readCheckpoints(Reader& reader, const Value& list) {
    std::vector<Checkpoint> checkpoints;
    if (!reader.expect(list, JsonType::Array)) {
        return checkpoints;
    }
    for (const Value& pair : list) {
        if (!pair.is(JsonType::Array) || pair.size() != 2) {
            reader.mismatch(pair, tr("a tick and a hash"));
            continue;
        }
        const double earliest = checkpoints.empty() ? 0 : static_cast<double>(checkpoints.back().tick + 1);
        const auto tick = reader.whole(*pair.item(0), {earliest, tickBounds.most});
        const std::string_view digits = pair.item(1)->text();
        const std::uint64_t hash = wholeNumberIn<std::uint64_t>(digits, 16).value_or(0);
        if (!sameName(digits, hashText(hash))) {
            reader.mismatch(*pair.item(1), tr("16 hexadecimal digits in quotes"), JsonType::String);
        } else if (tick) {
            checkpoints.push_back({*tick, hash});
        }
    }
    return checkpoints;
}

/// Stops the reading if the level has errors, since every name in the rest of the file depends on it.
LevelFile readEmbeddedLevel(Reader& reader, Members& members) {
    const Value* name = members.need("level_file");
    const Value* text = members.need("level");
    const Value* rules = members.need("rules");
    if (name == nullptr || text == nullptr || rules == nullptr) {
        reader.refuse(members.object().start(),
                      tr(R"(this is not a whole replay or save: it needs "level_file", "level" and "rules")"));
    }
    const std::size_t before = reader.errorCount();
    reader.text(*name);
    reader.text(*text);
    const Rulebook book = readRecordedRules(reader, *rules);
    if (reader.errorCount() != before) {
        throw Reader::Stop{};
    }
    LevelFile level = parseLevel(std::string(text->text()), std::string(name->text()), book);
    for (const Diagnostic& error : level.diagnostics) {
        reader.error(*text,
                     tr("in the embedded level, at line {}, column {}: {}", error.line, error.column, error.message));
    }
    if (!level) {
        throw Reader::Stop{};
    }
    // The level's own rules were not read, so only the file can tell what they need.
    level.format = std::max(level.format, reader.format());
    return level;
}

void checkSave(Reader& reader, const Value& snapshot, const GameFile& game) {
    const sim::State& state = *game.snapshot;
    const Encoder encoder(*state.level);
    if (encoder.text(state.setup) != encoder.text(game.setup) || state.tick != game.result.ticks ||
        (!game.orders.empty() && game.orders.back().tick > state.tick + 1)) {
        reader.errorAtKey(snapshot,
                          tr("the save is damaged: its snapshot does not follow from its seed, result and commands"));
    } else if (game.simulation == sim::simulationVersion && game.result.hash &&
               game.result.hash != hashText(hashOf(state))) {
        reader.errorAtKey(snapshot,
                          tr(R"(the save is damaged: its snapshot does not match the "hash" in its "result"; )"
                             "if you edited it on purpose, remove that hash"));
    }
}

void readGame(Reader& reader, Members& members, GameFile& game) {
    game.level = readEmbeddedLevel(reader, members);
    game.setup = readSetup(reader, members, *game.level.level);
    const std::shared_ptr<const sim::Level> played = sim::levelFor(game.level.level, game.setup);
    const Names names = namesOf(played->rules);
    Decoder decoder(reader, names);
    if (const Value* aided = members.take("aided", 2)) {
        decoder.read(*aided, game.aided, sim::Range{});
    }
    if (const Value* version = members.need("simulation")) {
        decoder.read(*version, game.simulation, sim::Range{0, 1e9});
    }
    if (const Value* result = members.need("result")) {
        if (decoder.readNew(*result, game.result) && !(game.result.outcome && game.result.ticks)) {
            reader.errorAtKey(*result, tr(R"("result" needs "outcome" and "ticks")"));
        }
    }
    if (const Value* commands = members.need("commands")) {
        game.orders = readOrders(decoder, *commands);
    }
    if (const Value* hashes = members.need("hashes")) {
        game.checkpoints = readCheckpoints(reader, *hashes);
    }
    if (const Value* snapshot = members.take("snapshot")) {
        if (const Value* pending = members.need("pending")) {
            game.pending = readOrders(decoder, *pending);
        }
        game.snapshot = readSnapshot(reader, *snapshot, played);
        if (reader.errorCount() == 0) {
            checkSave(reader, *snapshot, game);
        }
    }
}

} // namespace

void noteCheckpoint(std::vector<Checkpoint>& checkpoints, const sim::State& state) {
    while (!checkpoints.empty() && checkpoints.back().tick >= state.tick) {
        checkpoints.pop_back();
    }
    if (state.tick >= 0 && state.tick % checkpointPeriod == 0) {
        checkpoints.push_back({state.tick, hashOf(state)});
    }
}

GameFile replayOf(const LevelFile& level, const sim::Match& match, std::vector<Checkpoint> checkpoints) {
    std::erase_if(checkpoints, [&](const Checkpoint& checkpoint) { return checkpoint.tick > match.state().tick; });
    GameFile game{.level = level,
                  .setup = match.state().setup,
                  .orders = {match.done().begin(), match.done().end()},
                  .checkpoints = std::move(checkpoints),
                  .result = resultOf(match)};
    game.result.refused = 0; // Only the orders that were carried out are kept.
    return game;
}

GameFile saveOf(const LevelFile& level, const sim::Match& match, std::vector<Checkpoint> checkpoints) {
    GameFile game = replayOf(level, match, std::move(checkpoints));
    game.result.refused = std::ssize(match.refused());
    game.pending.assign(match.pending().begin(), match.pending().end());
    game.snapshot = match.state();
    return game;
}

std::string gameText(const GameFile& game) {
    const sim::Level& level = *game.level.level;
    std::vector<std::string> hashes;
    hashes.reserve(game.checkpoints.size());
    for (const Checkpoint& checkpoint : game.checkpoints) {
        hashes.push_back(fmt::format(R"([{}, "{}"])", checkpoint.tick, hashText(checkpoint.hash)));
    }
    // The snapshot follows from these, so it holds nothing newer than they do.
    const int format =
        std::max({game.level.format, level.pack.empty() && !game.aided ? 1 : 2, lowestFormatOf(game.setup),
                  lowestFormatOf(game.result), lowestFormatOf(game.orders), lowestFormatOf(game.pending)});
    std::vector<std::string> members = headerOf(game.snapshot ? FileKind::Save : FileKind::Replay, format);
    members.push_back(memberText("simulation", std::to_string(game.simulation)));
    members = Encoder(level).fields(game.setup, std::move(members));
    if (game.aided) {
        members.push_back(memberText("aided", "true"));
    }
    const std::shared_ptr<const sim::Level> played = sim::levelFor(game.level.level, game.setup);
    members.push_back(memberText("result", resultText(game.result)));
    members.push_back(memberText("commands", ordersText(game.orders, *played)));
    if (game.snapshot) {
        members.push_back(memberText("pending", ordersText(game.pending, *played)));
        members.push_back(memberText("snapshot", snapshotText(*game.snapshot)));
    }
    members.push_back(memberText("hashes", blockText("[]", hashes)));
    // People share these files, and the folders above a level are nobody else's business.
    members.push_back(memberText("level_file", jsonString(stemOf(game.level.name) + ".json")));
    members.push_back(memberText("level", jsonString(game.level.text)));
    members.push_back(memberText("rules", rulesText(level)));
    return blockText("{}", members) + '\n';
}

Loaded<GameFile> parseGame(std::string_view text, std::string_view name) {
    GameFile game;
    const Problems errors = readDocument(text, name, {FileKind::Replay, FileKind::Save},
                                         [&](Reader& reader, Members& members) { readGame(reader, members, game); });
    return loadedUnless(errors, std::move(game));
}

Loaded<GameFile> loadGame(const std::string& path) {
    const auto text = readFile(path, gameByteLimit);
    return text ? parseGame(*text, path) : Loaded<GameFile>{{}, text.diagnostics};
}

Failure writeGame(const std::string& path, const GameFile& game) {
    if (Failure refusal = mayOverwrite(path, game.snapshot ? FileKind::Save : FileKind::Replay)) {
        return refusal;
    }
    const std::string text = gameText(game);
    if (text.size() > gameByteLimit) {
        return tooLarge(path, gameByteLimit);
    }
    // A game can outgrow a limit of the reader, and must not then replace a file that opens.
    if (const auto again = parseGame(text, path); !again) {
        return fileError(path, tr("not written, since it would not open: {}", again.diagnostics.front().message));
    }
    return writeFile(path, text);
}

sim::Match startReplay(const GameFile& game) {
    std::vector<sim::Order> orders = game.orders;
    orders.insert(orders.end(), game.pending.begin(), game.pending.end());
    return sim::Match(sim::newGame(game.level.level, game.setup), std::move(orders));
}

sim::Match resumeSave(const GameFile& game) {
    return sim::Match(game.snapshot.value(), game.pending, game.orders);
}

std::optional<sim::Tick> playBack(const GameFile& game, sim::Match& match,
                                  const std::function<bool(sim::Tick)>& mayGoOn) {
    const sim::Tick end = *game.result.ticks;
    sim::Events events;
    const auto runTo = [&](sim::Tick tick) {
        while (match.state().tick < tick && match.state().outcome == sim::Outcome::Running &&
               (!mayGoOn || mayGoOn(match.state().tick))) {
            events.clear();
            match.advance(events);
        }
    };
    if (game.simulation != sim::simulationVersion) {
        // A finished game may now take longer to finish.
        runTo(game.result.outcome == sim::Outcome::Running ? end : std::max(end, defaultTickLimit));
        return std::nullopt;
    }
    for (const Checkpoint& checkpoint : game.checkpoints) {
        runTo(std::min(checkpoint.tick, end));
        if (hashOf(match.state()) != checkpoint.hash) {
            return checkpoint.tick;
        }
    }
    runTo(end);
    // Orders given during a pause are part of the state, though their tick has not run.
    for (const sim::Order& order : game.orders) {
        if (order.tick == end + 1) {
            match.order(order.command, events);
        }
    }
    return !game.result.hash || game.result.hash == hashText(hashOf(match.state())) ? std::nullopt : std::optional(end);
}

} // namespace waymark::io
