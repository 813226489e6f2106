#include "lab/pathing/baseline.hpp"

#include "io/decoder.hpp"
#include "io/stored_file.hpp"
#include "lab/pathing/invariants.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace waymark::lab {
namespace {

using json::Members;
using json::Value;

constexpr sim::Range anyNumber{-1e9, 1e9}; // `flawIn` judges a course once it is whole.
constexpr sim::Range anyTick{0, longestTrip};
constexpr sim::Range anyReach{0, 1000};
constexpr sim::Range anyTime{0, 86'400};
constexpr std::size_t entryLimit = 100'000;

std::string tokensText(const std::vector<Vec2>& tokens) {
    constexpr std::size_t tokensALine = 8;
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        std::string& line = index % tokensALine == 0 ? lines.emplace_back() : lines.back().append(", ");
        line += json::placeText(tokens[index]);
    }
    return lines.size() == 1 ? json::inlineText("[]", lines) : json::blockText("[]", lines);
}

std::string gaitText(const Course& course) {
    return course.steers ? fmt::format(R"("speed": {}, "acceleration": {}, "friction": {})", course.speed,
                                       course.acceleration, course.friction)
                         : fmt::format(R"("speed": {})", course.speed);
}

/// Members to follow the gait's. Format 1 has none of them.
std::string habitsText(const Habits& habits) {
    std::string text;
    for (const auto& [name, value] : habitsInWords(habits)) {
        text += value.empty() ? "" : ", " + json::memberText(name, value);
    }
    return text;
}

std::string tripText(const RecordedTrip& trip) {
    std::vector<std::string> members{json::memberText("path", json::jsonString(trip.path)),
                                     json::memberText("monster", json::jsonString(trip.monster))};
    if (trip.hunts > 0) {
        members.push_back(json::memberText("hunts", json::numberText(trip.hunts)));
    }
    if (trip.byTower) {
        members.push_back(json::memberText("tower", "true"));
    }
    members.push_back(json::memberText("out", trip.out ? std::to_string(*trip.out) : "null"));
    std::vector<std::string> marks;
    marks.reserve(trip.marks.size());
    for (const BaselinePoint& mark : trip.marks) {
        marks.push_back(fmt::format("[{}, {}, {}]", mark.tick, roundedCoordinate(mark.position.x),
                                    roundedCoordinate(mark.position.y)));
    }
    members.push_back(json::memberText("marks", json::inlineText("[]", marks)));
    return json::inlineText("{}", members);
}

std::string namedText(const std::map<std::string, std::string>& texts) {
    std::vector<std::string> members;
    members.reserve(texts.size());
    for (const auto& [name, text] : texts) {
        members.push_back(json::memberText(name, text));
    }
    return json::blockText("{}", members);
}

std::string namesText(const Traffic::Names& names) {
    std::vector<std::string> quoted(names.size());
    std::ranges::transform(names, quoted.begin(), json::jsonString);
    return json::inlineText("[]", quoted);
}

void addTraffic(const Traffic& traffic, std::vector<std::string>& members) {
    std::vector<std::string> waves;
    for (const auto& wave : traffic.waves) {
        std::vector<std::string> monsters;
        monsters.reserve(wave.size());
        for (const auto& [monster, paths] : wave) {
            monsters.push_back(json::memberText(monster, namesText(paths)));
        }
        waves.push_back(json::inlineText("{}", monsters));
    }
    members.insert(members.end(), {json::memberText("fliers", namesText(traffic.fliers)),
                                   json::memberText("air_paths", namesText(traffic.airPaths)),
                                   json::memberText("waves", json::blockText("[]", waves))});
}

class BaselineReader {
public:
    explicit BaselineReader(json::Reader& reader) : reader_(reader), decoder_(reader, names_) {}

    Baseline read(Members& members) {
        for (const Value* path : entriesOf(members.need("paths"))) {
            if (names_.paths.add(path->key())) {
                decoder_.read(*path, tokens_.emplace_back(), anyNumber);
            }
        }
        for (const Value* monster : entriesOf(members.need("monsters"))) {
            if (names_.monsters.add(monster->key())) {
                gaits_.push_back(readGait(*monster));
            }
        }
        Baseline baseline;
        if (const Value* trips = members.need("trips");
            trips != nullptr && reader_.expect(*trips, json::JsonType::Array)) {
            for (const Value& trip : *trips) {
                baseline.trips.push_back(readTrip(trip));
            }
        }
        if (const Value* waves = members.take("waves");
            waves != nullptr && reader_.expect(*waves, json::JsonType::Array)) {
            baseline.traffic = {namesIn(members.take("fliers")), namesIn(members.take("air_paths"))};
            for (const Value& wave : *waves) {
                auto& taken = baseline.traffic->waves.emplace_back();
                for (const Value* monster : entriesOf(&wave)) {
                    taken[json::folded(monster->key())] = namesIn(monster);
                }
            }
        }
        return baseline;
    }

private:
    std::vector<const Value*> entriesOf(const Value* object) {
        return object != nullptr ? reader_.entries(*object, entryLimit) : std::vector<const Value*>{};
    }

    Traffic::Names namesIn(const Value* list) {
        std::vector<std::string> written;
        readIfGiven(list, written, {});
        Traffic::Names names;
        for (const std::string& name : written) {
            names.insert(json::folded(name));
        }
        return names;
    }

    template <class Target>
    void readIfGiven(const Value* value, Target& target, sim::Range range) {
        if (value != nullptr) {
            decoder_.read(*value, target, range);
        }
    }

    /// An object whose members are all needed. `read` is given a function that takes a key, a target and a range.
    template <class Habit>
    void readHabit(const Value* value, std::optional<Habit>& habit, auto&& read) {
        if (value != nullptr) {
            Members members(reader_, *value);
            read(habit.emplace(), [&](std::string_view key, auto& target, sim::Range range) {
                this->readIfGiven(members.need(key), target, range);
            });
            members.finish();
        }
    }

    Habits readHabits(Members& members) {
        Habits habits;
        readHabit(members.take("blink"), habits.blink, [](Blinking& blink, const auto& member) {
            member("tiles", blink.tiles, anyReach);
            member("every", blink.every, anyTime);
            member("limit", blink.limit, anyReach);
        });
        readHabit(members.take("burrow"), habits.burrow, [](Burrowing& burrow, const auto& member) {
            member("every", burrow.every, anyTime);
            member("duration", burrow.duration, anyTime);
        });
        readHabit(members.take("wind_up"), habits.windUp, [](WindingUp& windUp, const auto& member) {
            member("range", windUp.range, anyReach);
            member("reload", windUp.reload, anyTime);
            member("seconds", windUp.seconds, anyTime);
        });
        readIfGiven(members.take("saps"), habits.saps, anyReach);
        return habits;
    }

    Trip readGait(const Value& value) {
        Course gait;
        Members members(reader_, value);
        readIfGiven(members.need("speed"), gait.speed, anyNumber);
        gait.steers = members.take("acceleration") != nullptr || members.take("friction") != nullptr;
        if (gait.steers) {
            readIfGiven(members.need("acceleration"), gait.acceleration, anyNumber);
            readIfGiven(members.need("friction"), gait.friction, anyNumber);
        }
        const Habits habits = readHabits(members);
        members.finish();
        return {gait, habits};
    }

    std::vector<BaselinePoint> readMarks(const Value* list) {
        std::vector<BaselinePoint> marks;
        if (list == nullptr || !reader_.expect(*list, json::JsonType::Array)) {
            return marks;
        }
        for (const Value& entry : *list) {
            if (!entry.is(json::JsonType::Array) || entry.size() != 3) {
                reader_.mismatch(entry, "[tick, x, y]");
                continue;
            }
            // Marks come in order of tick, so that a comparison meets every one.
            const double earliest = marks.empty() ? 0 : static_cast<double>(marks.back().tick + 1);
            BaselinePoint& mark = marks.emplace_back();
            readIfGiven(entry.item(0), mark.tick, {earliest, anyTick.most});
            readIfGiven(entry.item(1), mark.position.x, anyNumber);
            readIfGiven(entry.item(2), mark.position.y, anyNumber);
        }
        return marks;
    }

    RecordedTrip readTrip(const Value& value) {
        RecordedTrip trip;
        sim::PathId path{};
        sim::MonsterKindId monster{};
        Members members(reader_, value);
        readIfGiven(members.need("path"), path, {});
        readIfGiven(members.need("monster"), monster, {});
        readIfGiven(members.take("hunts"), trip.hunts, anyReach);
        readIfGiven(members.take("tower"), trip.byTower, {});
        readIfGiven(members.need("out"), trip.out, anyTick);
        trip.marks = readMarks(members.need("marks"));
        members.finish();
        if (reader_.errorCount() > 0) {
            return trip;
        }
        trip.path = names_.paths.names()[indexOf(path)];
        trip.monster = names_.monsters.names()[indexOf(monster)];
        trip.course = gaits_[indexOf(monster)].course;
        trip.habits = gaits_[indexOf(monster)].habits;
        trip.course.tokens = tokens_[indexOf(path)];
        if (const auto flaw = flawIn(trip.course)) {
            reader_.error(value, fmt::format("no monster could make this trip: {}", *flaw));
        }
        return trip;
    }

    json::Reader& reader_;
    io::Names names_;
    io::Decoder decoder_;
    std::vector<std::vector<Vec2>> tokens_;
    std::vector<Trip> gaits_; ///< With no tokens.
};

} // namespace

std::array<HabitWords, 4> habitsInWords(const Habits& habits) {
    const auto& [blink, burrow, windUp, saps] = habits;
    return {{
        {"blink",
         blink ? fmt::format(R"({{"tiles": {}, "every": {}, "limit": {}}})", blink->tiles, blink->every, blink->limit)
               : ""},
        {"burrow", burrow ? fmt::format(R"({{"every": {}, "duration": {}}})", burrow->every, burrow->duration) : ""},
        {"wind_up", windUp ? fmt::format(R"({{"range": {}, "reload": {}, "seconds": {}}})", windUp->range,
                                         windUp->reload, windUp->seconds)
                           : ""},
        {"saps", saps > 0 ? json::numberText(saps) : ""},
    }};
}

std::string baselineText(const Baseline& baseline) {
    int format = baseline.traffic ? 2 : 1;
    std::map<std::string, std::string> paths;
    std::map<std::string, std::string> monsters;
    std::vector<std::string> trips;
    for (const RecordedTrip& trip : baseline.trips) {
        paths[trip.path] = tokensText(trip.course.tokens);
        const std::string habits = habitsText(trip.habits);
        monsters[trip.monster] = "{" + gaitText(trip.course) + habits + "}";
        format = habits.empty() ? format : 2;
        trips.push_back(tripText(trip));
    }
    std::vector<std::string> members = io::headerOf(io::FileKind::Baseline, format);
    members.insert(members.end(),
                   {json::memberText("paths", namedText(paths)), json::memberText("monsters", namedText(monsters)),
                    json::memberText("trips", json::blockText("[]", trips))});
    if (baseline.traffic) {
        addTraffic(*baseline.traffic, members);
    }
    return json::blockText("{}", members) + "\n";
}

platform::Loaded<Baseline> parseBaseline(std::string_view text, std::string_view name) {
    Baseline baseline;
    const json::Problems errors =
        io::readDocument(text, name, {io::FileKind::Baseline}, [&](json::Reader& reader, Members& members) {
            baseline = BaselineReader(reader).read(members);
        });
    return io::loadedUnless(errors, std::move(baseline));
}

} // namespace waymark::lab
