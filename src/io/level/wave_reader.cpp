#include "io/level/wave_reader.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

class WaveReader {
public:
    WaveReader(Decoder& decoder, const Rulebook& book, const PathSet& paths)
        : decoder_(decoder), reader_(decoder.reader()), book_(book), paths_(paths) {
        for (std::size_t index = 0; index < paths.paths.size(); ++index) {
            const sim::Path& path = paths.paths[index];
            const auto id = sim::idAt<sim::PathId>(index);
            if (path.lane().number == 0) {
                (path.air() ? air_ : ground_).push_back({id, path.lane().of});
                addName(path.road(), {id, path.lane().of});
            }
            addName(path.name(), {id, 1});
        }
        // The author's own air paths come before the spawns' flights.
        if (air_.size() > paths.flights.size()) {
            air_.resize(air_.size() - paths.flights.size());
        }
    }

    sim::Wave read(const Value& value, bool first) {
        sim::Wave wave;
        wave.delay = first ? 0 : wave.delay;
        Members members(reader_, value);
        decoder_.readFields(members, wave);
        const bool misspelt = value.find("monster") == nullptr && value.find("group") != nullptr;
        if (const Value* groups = misspelt ? members.need("groups") : members.take("groups")) {
            readGroups(*groups, wave);
            refuseStrays<GroupEntry>(
                members, phrase(R"({} is a group's key; move it into one of this wave's "groups")"), "path");
        } else if (!misspelt) {
            GroupEntry only = readGroup(members);
            only.delay = 0; // It was the wave's.
            wave.groups.push_back(only);
        }
        members.finish();
        return wave;
    }

private:
    void addName(const std::string& word, LaneRange lanes) {
        if (names_.add(word)) {
            named_.push_back(lanes);
        }
    }

    /// Keys of another record that stand one level too high or too low. Waves and groups both have a `delay`.
    template <class Record>
    void refuseStrays(Members& members, std::string_view advice, std::string_view otherKey = "delay") {
        const auto refuse = [&](std::string_view key, auto&&... /*rest*/) {
            if (key != "delay" && members.object().find(key) != nullptr) {
                reader_.errorAtKey(*members.take(key), tr(advice, cited(key)));
            }
        };
        sim::Fields<Record>::list(refuse);
        refuse(otherKey);
    }

    void readGroups(const Value& groups, sim::Wave& wave) {
        if (!groups.is(JsonType::Array) || groups.size() == 0) {
            reader_.mismatch(groups,
                             tr("a list of one group or more, such as {}", R"([{"monster": "grunt", "count": 5}])"));
            return;
        }
        for (const Value& value : groups) {
            Members members(reader_, value);
            GroupEntry group = readGroup(members);
            refuseStrays<sim::Wave>(members, phrase(R"({} is a wave's key; move it out, beside "groups")"));
            members.finish();
            if (group.after && !wave.groups.empty()) {
                const sim::Group& previous = wave.groups.back();
                group.delay += previous.delay + (previous.beatOf(previous.count - 1) + 1) * previous.interval;
            }
            wave.groups.push_back(group);
        }
    }

    GroupEntry readGroup(Members& members) {
        GroupEntry group;
        decoder_.readNewFields(members, group);
        const Value* path = members.take("path");
        const Value* monster = members.take("monster");
        const bool known = monster != nullptr && book_.names.monsters.find(monster->text());
        if (!paths_.allNamed) {
            return group;
        }
        std::vector<LaneRange> roads;
        if (path == nullptr) {
            if (known) {
                roads = defaultRoads(*monster, group);
            }
        } else if (!path->is(JsonType::Array)) {
            addRoad(*path, group, known, roads);
        } else if (path->size() == 0) {
            reader_.mismatch(*path, tr("a name, or a list of one name or more"));
        } else {
            for (const Value& item : *path) {
                addRoad(item, group, known, roads);
            }
        }
        formUp(group, group.formation, roads, groupsRead_++);
        return group;
    }

    const std::vector<LaneRange>& defaultRoads(const Value& monster, const GroupEntry& group) {
        const bool takesAir = !air_.empty() && (book_.rules[group.monster].flying || ground_.empty());
        if (takesAir) {
            checkCanFly(monster, group);
        }
        return takesAir ? air_ : ground_;
    }

    void addRoad(const Value& word, const GroupEntry& group, bool monsterKnown, std::vector<LaneRange>& roads) {
        if (const auto index = reader_.named(word, names_)) {
            const LaneRange road = roads.emplace_back(named_[*index]);
            if (monsterKnown && paths_.paths[sim::indexOf(road.first)].air()) {
                checkCanFly(word, group);
            } else if (monsterKnown && !paths_.flights.empty() && book_.rules[group.monster].flying) {
                roads.back().first = paths_.flights[sim::indexOf(road.first)];
            }
        }
    }

    void checkCanFly(const Value& place, const GroupEntry& group) {
        const auto walker = book_.broods[sim::indexOf(group.monster)].walker;
        // On an open field the young of a flier find their own way from where they fall.
        if (!walker || (!paths_.flights.empty() && book_.rules[group.monster].flying)) {
            return;
        }
        const std::string name = cited(book_.rules[group.monster].name);
        const std::string fault = *walker == group.monster
                                      ? tr("{} cannot fly", name)
                                      : tr("{} brings {}, which cannot fly", name, cited(book_.rules[*walker].name));
        reader_.error(place, tr(R"({}, so it cannot take an air path; give its group a "path" on the ground)", fault));
    }

    Decoder& decoder_;
    Reader& reader_;
    const Rulebook& book_;
    const PathSet& paths_;
    std::vector<LaneRange> ground_;
    std::vector<LaneRange> air_;
    NameIndex names_{phrase("path")}; ///< Of roads, and of their single lanes.
    std::vector<LaneRange> named_;    ///< What each of those stands for.
    std::uint64_t groupsRead_ = 0;
};

} // namespace

void refuseCrowds(Reader& reader, const Value& list, const Rulebook& book) {
    if (list.size() > waveLimit) {
        reader.refuse(list.start(), tr("there are {} waves, past the limit of {}", list.size(), waveLimit));
    }
    double total = 0;
    const auto count = [&](const Value& group) {
        const Value* monster = group.find("monster");
        const Value* number = group.find("count");
        const auto kind = monster != nullptr ? book.names.monsters.find(monster->text()) : std::nullopt;
        total += std::max(number != nullptr ? number->number() : 1, 1.0) *
                 static_cast<double>(kind ? book.broods[*kind].size : 1);
        if (total > monsterLimit) {
            reader.refuse(number != nullptr ? number->span().begin : group.start(),
                          tr(R"(with this "count", the level has more monsters than the limit of {}, )"
                             "those from splits and summons included",
                             monsterLimit));
        }
    };
    for (const Value& wave : list) {
        if (const Value* groups = wave.find("groups")) {
            for (const Value& group : *groups) {
                count(group);
            }
        } else {
            count(wave);
        }
    }
}

std::vector<sim::Wave> readWaves(Decoder& decoder, const Value& list, const Rulebook& book, const PathSet& paths) {
    Reader& reader = decoder.reader();
    std::vector<sim::Wave> waves;
    if (!list.is(JsonType::Array) || list.size() == 0) {
        reader.mismatch(list, tr("a list of one wave or more, such as {}", R"([{"monster": "grunt", "count": 5}])"));
        return waves;
    }
    WaveReader waveReader(decoder, book, paths);
    for (const Value& value : list) {
        waves.push_back(waveReader.read(value, waves.empty()));
    }
    return waves;
}

} // namespace waymark::io
