#include "io/rules/rulebook.hpp"

#include "io/embedded.hpp"
#include "io/encoder.hpp"
#include "io/rules/kind_graphs.hpp"
#include "io/rules/rule_fields.hpp"
#include "io/stored_file.hpp"

#include <stdexcept>

namespace waymark::io {
namespace {

/// The kinds of one key, such as `towers`: those that the ruleset has, and then the file's new ones.
struct Section {
    NameIndex& names;
    std::size_t builtIn = 0;
    Sources sources{};
};

template <class Kind>
constexpr bool hasLook = std::derived_from<Kind, sim::Look>;

/// New kinds are numbered in order of name, so that the order of a level's keys changes no hash.
/// A ruleset's keep their own order, which is that of the tower cards.
Section declare(Reader& reader, const Value* object, NameIndex& names) {
    Section section{names, names.names().size()};
    auto entries = object != nullptr ? reader.entries(*object, kindLimit) : Sources{};
    if (section.builtIn > 0) {
        std::ranges::sort(entries, naturalLess, [](const Value* entry) { return trimmed(entry->key()); });
    }
    for (const Value* entry : entries) {
        names.add(entry->key());
    }
    section.sources.resize(names.names().size());
    for (const Value* entry : entries) {
        section.sources[*names.find(entry->key())] = entry;
    }
    return section;
}

std::string fittingSprite(const sim::MonsterKind& kind) {
    return kind.flying ? "bat" : "grunt";
}
std::string fittingSprite(const sim::TowerKind& /*kind*/) {
    return "archer";
}
std::string fittingSprite(const sim::Spell& /*kind*/) {
    return "meteor";
}

/// Fills in what was left blank. `builtIn` is empty while a ruleset is read, whose kinds all have their own pictures.
template <class Kind>
void finishLook(Reader& reader, Kind& kind, const Value& source, std::span<const std::string> builtIn) {
    if (trimmed(kind.title).empty()) {
        kind.title = kind.name;
    }
    if (const Value* sprite = source.find("sprite"); sprite && sprite->is(JsonType::String) && !builtIn.empty()) {
        const std::vector<std::string_view> choices(builtIn.begin(), builtIn.end());
        kind.sprite = choices[reader.choice(*sprite, choices).value_or(0)];
    } else if (kind.sprite.empty()) {
        kind.sprite = builtIn.empty() ? kind.name : fittingSprite(kind);
    }
}

template <class Kind>
void copyBase(Kind& kind, const Kind& base) {
    Kind copy = base;
    if constexpr (hasLook<Kind>) {
        copy.title = kind.title;
    }
    if constexpr (std::same_as<Kind, sim::TowerKind>) {
        copy.upgrades.clear();
    }
    copy.name = kind.name;
    kind = std::move(copy);
}

template <class Kind>
void readKind(Decoder& decoder, const Section& section, std::size_t index, Kind& kind) {
    Members members(decoder.reader(), *section.sources[index]);
    const bool isNew = members.take("base") == nullptr && index >= section.builtIn;
    if constexpr (hasLook<Kind>) {
        isNew ? decoder.readNewFields(members, kind) : decoder.readFields(members, kind);
        finishLook(decoder.reader(), kind, members.object(), section.names.names().first(section.builtIn));
    } else {
        decoder.readFields(members, kind.weights);
    }
    members.finish();
}

/// Reads each entry of a section after the one that it is based on.
template <class Kind>
void readKinds(Decoder& decoder, const Section& section, std::vector<Kind>& kinds,
               const Kind& blank = blankRecord<Kind>()) {
    enum class Mark : std::uint8_t { New, Open, Done };
    Reader& reader = decoder.reader();
    kinds.resize(section.sources.size(), blank);
    std::vector<Mark> marks(kinds.size());
    for (std::size_t first = 0; first < kinds.size(); ++first) {
        std::vector<std::size_t> chain;
        std::optional<std::size_t> base = first;
        while (base && section.sources[*base] != nullptr && marks[*base] == Mark::New) {
            marks[*base] = Mark::Open;
            chain.push_back(*base);
            const Value* named = section.sources[*base]->find("base");
            base = named != nullptr ? reader.named(*named, section.names) : std::nullopt;
            if (base && marks[*base] == Mark::Open) {
                reader.error(*named, fmt::format(R"("base" forms a cycle that leads back to {}; remove it here)",
                                                 cited(section.names.names()[chain.back()])));
                base.reset();
            }
        }
        for (; !chain.empty(); chain.pop_back()) {
            const std::size_t index = chain.back();
            kinds[index].name = section.names.names()[index];
            if (base) {
                copyBase(kinds[index], kinds[*base]);
            }
            readKind(decoder, section, index, kinds[index]);
            marks[index] = Mark::Done;
            base = index;
        }
    }
}

void deriveAcceleration(auto& mover) {
    if (mover.acceleration == derivedAcceleration) {
        mover.acceleration = std::clamp(75 * mover.speed * (1 - mover.friction) / mover.friction,
                                        allowed::acceleration.least, allowed::acceleration.most);
    }
}

void deriveAccelerations(sim::Rules& rules) {
    for (sim::MonsterKind& monster : rules.monsters) {
        deriveAcceleration(monster);
    }
    for (sim::TowerKind& tower : rules.towers) {
        if (tower.homing) {
            deriveAcceleration(*tower.homing);
        }
    }
}

void checkHunters(Reader& reader, const std::vector<sim::MonsterKind>& monsters, const Sources& sources) {
    for (std::size_t kind = 0; kind < monsters.size(); ++kind) {
        if (sources[kind] && monsters[kind].hunts > 0 && monsters[kind].movement != sim::Movement::Steer) {
            const Value* hunts = sources[kind]->find("hunts");
            reader.errorAtKey(hunts != nullptr ? *hunts : *sources[kind],
                              R"(a monster that hunts must steer; give it "movement": "steer", or "hunts": 0)");
        }
    }
}

void checkShotSpeeds(Reader& reader, const Sources& sources) {
    for (const Value* tower : sources) {
        const Value* speed = tower != nullptr ? tower->find("shot_speed") : nullptr;
        if (speed != nullptr && speed->number() > 0 && speed->number() < allowed::speed.least) {
            reader.mismatch(*speed,
                            fmt::format("0, or a number from {} to {}", allowed::speed.least, allowed::speed.most));
        }
    }
}

/// Keeps only the spells that `value` names, as a list or by its keys.
void offerSpells(Reader& reader, const Value* value, const Sources& sources, Rulebook& book) {
    std::vector<bool> offered(sources.begin(), sources.end());
    if (value != nullptr && value->is(JsonType::Array)) {
        for (const Value& name : *value) {
            if (const auto index = reader.named(name, book.names.spells)) {
                if (offered[*index]) {
                    reader.error(name, fmt::format("{} is listed twice; remove one", cited(name.text())));
                }
                offered[*index] = true;
            }
        }
    } else if (value != nullptr && !value->is(JsonType::Object)) {
        reader.mismatch(*value, "a list of names, or an object with an entry for each spell");
    }
    std::erase_if(book.rules.spells,
                  [&](const sim::Spell& spell) { return !offered[*book.names.spells.find(spell.name)]; });
    book.names.spells = Names().spells;
    for (const sim::Spell& spell : book.rules.spells) {
        book.names.spells.add(spell.name);
    }
}

/// Leaves accelerations underived, since a level may yet change a speed.
void layOver(Reader& reader, Members& members, Rulebook& book) {
    const Value* spellsValue = members.take("spells");
    const bool definesSpells = spellsValue != nullptr && spellsValue->is(JsonType::Object);
    const Section monsters = declare(reader, members.take("monsters"), book.names.monsters);
    const Section towers = declare(reader, members.take("towers"), book.names.towers);
    const Section modes = declare(reader, members.take("targeting"), book.names.modes);
    const Section spells = declare(reader, definesSpells ? spellsValue : nullptr, book.names.spells);

    Decoder decoder(reader, book.names);
    sim::Rules& rules = book.rules;
    sim::TowerKind blankTower;
    blankTower.targeting = sim::idAt<sim::ModeId>(book.names.modes.find("threat").value_or(0));
    readKinds(decoder, monsters, rules.monsters);
    readKinds(decoder, towers, rules.towers, blankTower);
    readKinds(decoder, modes, rules.modes);
    readKinds(decoder, spells, rules.spells);
    if (const Value* hit = members.take("hit")) {
        decoder.read(*hit, rules.hit);
    }
    if (const Value* economy = members.take("economy")) {
        decoder.read(*economy, rules.economy);
    }
    offerSpells(reader, spellsValue, spells.sources, book);
    checkHunters(reader, rules.monsters, monsters.sources);
    checkShotSpeeds(reader, towers.sources);
    deriveTiers(reader, rules.towers, towers.sources);
    book.broods = deriveBroods(reader, rules.monsters, monsters.sources);
}

Rulebook readClassic() {
    Rulebook book;
    const Problems errors =
        readDocument(classicText, "classic.json", {FileKind::Other}, [&](Reader& reader, Members& members) {
            layOver(reader, members, book);
            sim::HeroPost& hero = book.hero.emplace();
            hero.name = hero.sprite = "hero";
            if (const Value* value = members.need("hero")) {
                Decoder(reader, book.names).read(*value, hero);
            }
        });
    if (!errors.empty()) {
        throw std::logic_error("the built-in rules are broken:\n" + toText(diagnosticsOf(errors)));
    }
    return book;
}

const Rulebook& classic() {
    static const Rulebook book = readClassic();
    return book;
}

void readHero(Reader& reader, const Value& value, Rulebook& book) {
    sim::HeroPost& hero = *book.hero;
    Members members(reader, value);
    Decoder(reader, book.names).readNewFields(members, hero);
    members.finish();
    if (const Value* sprite = value.find("sprite"); sprite && sprite->is(JsonType::String)) {
        reader.choice(*sprite, wordList("hero"));
    }
    hero.sprite = classic().hero->sprite;
    if (trimmed(hero.title).empty()) {
        hero.title = classic().hero->title;
    }
}

} // namespace

const Ruleset& builtInRules() {
    static const Ruleset ruleset = [] {
        Ruleset whole{classic().rules, static_cast<const sim::UnitKind&>(*classic().hero)};
        deriveAccelerations(whole.rules);
        return whole;
    }();
    return ruleset;
}

Rulebook readRules(Reader& reader, Members& members) {
    Rulebook book = classic();
    layOver(reader, members, book);
    deriveAccelerations(book.rules);
    if (const Value* hero = members.take("hero")) {
        readHero(reader, *hero, book);
    } else {
        book.hero.reset();
    }
    return book;
}

std::string rulesText(const sim::Level& level) {
    const Encoder encoder(level, Encoder::Absent::Null);
    const auto section = [&]<class Kind>(std::string_view key, const std::vector<Kind>& kinds) {
        std::vector<std::string> entries;
        for (const Kind& kind : kinds) {
            if constexpr (hasLook<Kind>) {
                entries.push_back(memberText(kind.name, encoder.text(kind)));
            } else {
                entries.push_back(memberText(kind.name, encoder.text(kind.weights)));
            }
        }
        return memberText(key, blockText("{}", entries));
    };
    const sim::Rules& rules = level.rules;
    std::vector members{memberText("hit", encoder.text(rules.hit)), memberText("economy", encoder.text(rules.economy)),
                        section("targeting", rules.modes),          section("towers", rules.towers),
                        section("monsters", rules.monsters),        section("spells", rules.spells)};
    if (level.hero) {
        members.push_back(memberText("hero", encoder.text(*level.hero)));
    }
    return blockText("{}", members);
}

} // namespace waymark::io
