#include "io/rules/rulebook.hpp"

#include "io/encoder.hpp"
#include "io/level/level_fields.hpp"
#include "io/rules/families.hpp"
#include "io/rules/kind_checks.hpp"
#include "io/rules/kind_graphs.hpp"
#include "io/rules/rule_fields.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// The file that kinds are read from.
struct Layer {
    /// A level's: it may use these pictures. Null for a ruleset, which brings its own, and for a recording, which
    /// must open even if a picture is gone.
    const Catalogue* catalogue = nullptr;
    /// Whether it holds every kind, with no ruleset beneath.
    bool whole = false;
    /// A pack's: a level is yet to be laid over it.
    bool pack = false;
};

/// The kinds of one key, such as `towers`: those that the ruleset has, and then the file's new ones.
struct Section {
    const Layer& layer;
    NameIndex& names;
    std::vector<std::string>& sprites;
    std::size_t builtIn = 0;
    Sources sources{};
};

template <class Kind>
constexpr bool hasLook = std::derived_from<Kind, sim::Look>;

/// New kinds are numbered in order of name, so that the order of a level's keys changes no hash.
/// A ruleset's keep their own order, which is that of the tower cards.
Section declare(Reader& reader, const Value* object, const Layer& layer, Rulebook& book, NameIndex& names) {
    Section section{layer, names, book.sprites[names.what()], names.names().size()};
    // Only a level has a limit, since a recording holds its kinds and the ruleset's together.
    const std::size_t limit = layer.catalogue != nullptr ? kindLimit : SIZE_MAX;
    auto entries = object != nullptr ? reader.entries(*object, limit) : Sources{};
    if (!layer.whole) {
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
std::string fittingSprite(const sim::UnitKind& /*kind*/) {
    return "militia";
}
std::string fittingSprite(const sim::Spell& /*kind*/) {
    return "meteor";
}

/// One of the pictures that any ruleset has for such a thing, or a file.
std::string readSprite(Reader& reader, const Value& value, const Catalogue& catalogue, std::string_view what) {
    if (namesFile(value.text())) {
        reader.noteFormat(2);
        reader.noteFile({&value, pngFile.ending});
        return std::string(value.text());
    }
    std::vector<std::string_view> choices;
    std::size_t inClassic = 0;
    for (const Ruleset& ruleset : catalogue.rulesets()) {
        if (const auto own = ruleset.book->sprites.find(what); own != ruleset.book->sprites.end()) {
            choices.insert(choices.end(), own->second.begin(), own->second.end());
        }
        inClassic = ruleset.name == classicName ? choices.size() : inClassic;
    }
    const auto choice = reader.choice(value, choices);
    reader.noteFormat(choice.value_or(0) < inClassic ? 1 : 2);
    return std::string(choice ? choices[*choice] : value.text());
}

/// How one picture is cut up and placed says nothing of the next.
void dropLayoutOfBase(sim::Look& kind, const Value& source) {
    const auto lacks = [&](std::string_view key) { return source.find("sprite") != nullptr && !source.find(key); };
    kind.frames = lacks("frames") ? 1 : kind.frames;
    kind.rows = lacks("rows") ? 1 : kind.rows;
    kind.anchor = lacks("anchor") ? std::nullopt : kind.anchor;
}

/// Fills in what was left blank. A ruleset's kinds all have their own pictures.
template <class Kind>
void finishLook(Reader& reader, Kind& kind, const Value& source, const Section& section) {
    if (trimmed(kind.title).empty()) {
        kind.title = kind.name;
    }
    dropLayoutOfBase(kind, source);
    const Value* sprite = source.find("sprite");
    if (section.layer.catalogue != nullptr && sprite != nullptr && sprite->is(JsonType::String)) {
        kind.sprite = readSprite(reader, *sprite, *section.layer.catalogue, section.names.what());
    } else if (kind.sprite.empty()) {
        kind.sprite = section.layer.whole ? kind.name : fittingSprite(kind);
    }
    if (section.layer.whole) {
        section.sprites.push_back(kind.sprite);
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

/// What hurts nothing has no use for the numbers of a shot, though format 1 asked for them.
template <class Kind>
void needKeys(Reader& reader, Members& members, const Kind& kind) {
    bool harmless = false;
    if constexpr (std::derived_from<Kind, sim::Attack>) {
        harmless = kind.hurts == sim::Hurts::Nothing;
    }
    for (const std::string_view key : requiredKeys<Kind>()) {
        if (!harmless || (key != "damage" && key != "reload")) {
            members.need(key);
        } else if (members.take(key) == nullptr) {
            reader.noteFormat(2);
        }
    }
}

template <class Kind>
void readKind(Decoder& decoder, const Section& section, std::size_t index, Kind& kind) {
    Members members(decoder.reader(), *section.sources[index]);
    const bool isNew = members.take("base") == nullptr && index >= section.builtIn;
    if constexpr (hasLook<Kind>) {
        decoder.readFields(members, kind);
        if (isNew) {
            needKeys(decoder.reader(), members, kind);
        }
        finishLook(decoder.reader(), kind, members.object(), section);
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
                reader.error(*named, tr(R"("base" forms a cycle that leads back to {}; remove it here)",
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

/// Keeps only the spells that `value` names, as a list or by its keys. Keys add to a pack's, and a list replaces them.
void offerSpells(Reader& reader, const Value* value, const Sources& sources, const Layer& layer, Rulebook& book) {
    std::vector<bool> offered(sources.begin(), sources.end());
    if (value == nullptr || !value->is(JsonType::Array)) {
        for (const std::string& name : book.inherited.spells) {
            offered[*book.names.spells.find(name)] = true;
        }
    }
    if (value != nullptr && value->is(JsonType::Array)) {
        for (const Value& name : *value) {
            if (const auto index = reader.named(name, book.names.spells)) {
                if (offered[*index]) {
                    reader.error(name, tr("{} is listed twice; remove one", cited(name.text())));
                }
                offered[*index] = true;
            }
        }
    } else if (value != nullptr && !value->is(JsonType::Object)) {
        reader.mismatch(*value, tr("a list of names, or an object with an entry for each spell"));
    }
    if (layer.pack) {
        std::ranges::copy_if(book.names.spells.names(), std::back_inserter(book.inherited.spells),
                             [&](const std::string& name) -> bool { return offered[*book.names.spells.find(name)]; });
        return;
    }
    std::erase_if(book.rules.spells,
                  [&](const sim::Spell& spell) { return !offered[*book.names.spells.find(spell.name)]; });
    book.names.spells = Names().spells;
    for (const sim::Spell& spell : book.rules.spells) {
        book.names.spells.add(spell.name);
    }
}

/// Leaves accelerations underived, since a level may yet change a speed.
void layOver(Reader& reader, Members& members, const Layer& layer, Rulebook& book) {
    const Value* spellsValue = members.take("spells");
    const bool definesSpells = spellsValue != nullptr && spellsValue->is(JsonType::Object);
    const Section monsters = declare(reader, members.take("monsters"), layer, book, book.names.monsters);
    const Section towers = declare(reader, members.take("towers"), layer, book, book.names.towers);
    const Section units = declare(reader, members.take("units", 2), layer, book, book.names.units);
    const Section modes = declare(reader, members.take("targeting"), layer, book, book.names.modes);
    const Section spells = declare(reader, definesSpells ? spellsValue : nullptr, layer, book, book.names.spells);
    if (book.names.modes.names().empty()) {
        reader.refuse(members.object().start(), tr(R"(the rules need at least one mode in "targeting"; add it)"));
    }

    Decoder decoder(reader, book.names);
    sim::Rules& rules = book.rules;
    sim::TowerKind blankTower;
    blankTower.targeting = sim::idAt<sim::ModeId>(book.names.modes.find("threat").value_or(0));
    sim::UnitKind blankUnit;
    blankUnit.targeting = blankTower.targeting;
    readKinds(decoder, units, rules.units, blankUnit);
    readKinds(decoder, monsters, rules.monsters);
    readKinds(decoder, towers, rules.towers, blankTower);
    readKinds(decoder, modes, rules.modes);
    readKinds(decoder, spells, rules.spells);
    if (const Value* families = members.take("families", 2)) {
        changeFamilies(decoder, *families, rules.towers, towers.sources);
    }
    if (const Value* hit = members.take("hit")) {
        decoder.read(*hit, rules.hit);
    }
    if (const Value* economy = members.take("economy")) {
        decoder.read(*economy, rules.economy);
    }
    offerSpells(reader, spellsValue, spells.sources, layer, book);
    checkMonsters(reader, rules, monsters.sources);
    checkTowers(reader, rules, towers.sources, units.sources);
    for (std::size_t unit = 0; unit < rules.units.size(); ++unit) {
        checkSkills(reader, rules.units[unit], units.sources[unit]);
    }
    deriveTiers(reader, rules.towers, towers.sources);
    book.broods = deriveBroods(reader, rules.monsters, monsters.sources);
}

/// Starts the hero from the unit that `base` names, if there is one.
void takeHeroBase(Reader& reader, Members& members, Rulebook& book) {
    const Value* base = members.take("base", 2);
    if (const auto unit = base != nullptr ? reader.named(*base, book.names.units) : std::nullopt) {
        static_cast<sim::UnitKind&>(*book.hero) = book.rules.units[*unit];
        book.hero->name = "hero";
    }
}

void readHero(Reader& reader, const Value& value, const Layer& layer, Rulebook& book) {
    Members members(reader, value);
    takeHeroBase(reader, members, book);
    const sim::HeroPost usual = *book.hero;
    sim::HeroPost& hero = *book.hero;
    Decoder decoder(reader, book.names);
    layer.pack || book.inherited.postsHero ? decoder.readFields(members, hero) : decoder.readNewFields(members, hero);
    members.finish();
    dropLayoutOfBase(hero, value);
    const Value* sprite = value.find("sprite");
    if (layer.catalogue != nullptr && sprite != nullptr && sprite->is(JsonType::String)) {
        hero.sprite = readSprite(reader, *sprite, *layer.catalogue, "hero");
    }
    if (trimmed(hero.title).empty()) {
        hero.title = usual.title;
    }
    checkSkills(reader, hero, &value);
}

Rulebook blankBook(std::string_view name) {
    Rulebook book{.ruleset = std::string(name)};
    sim::HeroPost& hero = book.hero.emplace();
    hero.name = hero.sprite = "hero";
    return book;
}

/// Taking an upgrade away from one of the ruleset's towers is not meant to put that upgrade on a card.
std::vector<sim::TowerKindId> usualOffer(const sim::Rules& rules, const Rulebook& beneath) {
    std::vector<sim::TowerKindId> allow;
    for (std::size_t index = 0; index < rules.towers.size(); ++index) {
        const sim::TowerKind& kind = rules.towers[index];
        const auto before = beneath.names.towers.find(kind.name);
        if (kind.tier == 1 && kind.cost && (!before || beneath.rules.towers[*before].tier <= 1)) {
            allow.push_back(sim::idAt<sim::TowerKindId>(index));
        }
    }
    return allow;
}

/// The rules that a game is played by.
Rulebook resolve(Reader& reader, Members& members, const Layer& layer, const Rulebook& beneath) {
    Rulebook book = beneath;
    layOver(reader, members, layer, book);
    deriveAccelerations(book.rules);
    const Value* hero = members.take("hero");
    const bool declined = hero != nullptr && hero->is(JsonType::Null) && !book.inherited.level.pack.empty();
    if (hero != nullptr && !declined) {
        readHero(reader, *hero, layer, book);
    } else if (declined || !book.inherited.postsHero) {
        book.hero.reset();
    }
    book.allow = usualOffer(book.rules, beneath);
    return book;
}

/// Of the towers that a level could offer, keeps those that its pack does, and its own new ones unless the pack has a
/// list.
void narrowOffer(Rulebook& book, const Rulebook& pack) {
    std::vector<sim::TowerKindId> allow;
    std::ranges::copy_if(pack.allow, std::back_inserter(allow),
                         [&](sim::TowerKindId id) { return book.rules[id].tier == 1 && book.rules[id].cost; });
    std::ranges::copy_if(book.allow, std::back_inserter(allow), [&](sim::TowerKindId id) {
        return !pack.inherited.listsTowers && sim::indexOf(id) >= pack.rules.towers.size();
    });
    book.allow = std::move(allow);
}

/// The ruleset that `ruleset` names, or else classic.
const Ruleset& takeRuleset(Reader& reader, Members& members, const Catalogue& catalogue) {
    std::size_t chosen = 0;
    if (const Value* name = members.take("ruleset")) {
        const auto choice = reader.choice(*name, catalogue.names());
        if (!choice) {
            throw Reader::Stop{}; // Every kind that the level names would be unknown too.
        }
        chosen = *choice;
    }
    reader.noteFormat(chosen == 0 ? 1 : 2);
    return catalogue.rulesets()[chosen];
}

} // namespace

Ruleset readRuleset(Reader& reader, Members& members, std::string_view name) {
    Rulebook book = blankBook(name);
    layOver(reader, members, {.whole = true}, book);
    if (const Value* hero = members.need("hero")) {
        Members fields(reader, *hero);
        takeHeroBase(reader, fields, book);
        Decoder(reader, book.names).readFields(fields, *book.hero);
        fields.finish();
    }
    book.sprites["hero"] = book.rules.units.empty() ? std::vector{book.hero->sprite} : book.sprites["unit"];
    Ruleset ruleset{.name = book.ruleset, .rules = book.rules, .hero = static_cast<const sim::UnitKind&>(*book.hero)};
    deriveAccelerations(ruleset.rules);
    ruleset.book = std::make_shared<const Rulebook>(std::move(book));
    return ruleset;
}

Rulebook readRules(Reader& reader, Members& members, const Catalogue& catalogue, const Rulebook* pack) {
    const Ruleset& ruleset = takeRuleset(reader, members, catalogue);
    Rulebook book = resolve(reader, members, {.catalogue = &catalogue}, pack != nullptr ? *pack : *ruleset.book);
    if (pack != nullptr) {
        narrowOffer(book, *pack);
    }
    return book;
}

Rulebook readPackRules(Reader& reader, Members& members, const Catalogue& catalogue, const Ruleset* instead) {
    const Ruleset& own = takeRuleset(reader, members, catalogue);
    const Rulebook& beneath = *(instead != nullptr ? *instead : own).book;
    const Layer layer{.catalogue = &catalogue, .pack = true};
    Rulebook book = beneath;
    layOver(reader, members, layer, book);
    if (const Value* hero = members.take("hero")) {
        readHero(reader, *hero, layer, book);
        book.inherited.postsHero = hero->find("at") != nullptr;
    }
    Decoder decoder(reader, book.names);
    const Value* allow = members.take("allow");
    book.inherited.listsTowers = allow != nullptr;
    book.allow = allow != nullptr ? readAllow(decoder, *allow, book.rules) : usualOffer(book.rules, beneath);
    return book;
}

Rulebook readRecordedRules(Reader& reader, const Value& object) {
    Members members(reader, object);
    const Value* name = members.take("ruleset", 2);
    Rulebook book = name == nullptr
                        ? resolve(reader, members, {}, *builtInRules().book)
                        : resolve(reader, members, {.whole = true}, blankBook(reader.text(*name).value_or("")));
    if (const Value* allow = name != nullptr ? members.need("allow") : nullptr) {
        Decoder decoder(reader, book.names);
        book.allow = readAllow(decoder, *allow, book.rules);
    }
    if (const Value* pack = members.take("pack", 2)) {
        book.inherited.level.pack = reader.text(*pack).value_or("");
    }
    if (const Value* inherited = members.take("inherited", 2)) {
        Decoder(reader, book.names).read(*inherited, book.inherited.level);
    }
    members.finish();
    return book;
}

std::vector<sim::TowerKindId> readAllow(Decoder& decoder, const Value& list, const sim::Rules& rules) {
    Reader& reader = decoder.reader();
    std::vector<sim::TowerKindId> allow;
    if (!reader.expect(list, JsonType::Array)) {
        return allow;
    }
    std::vector<bool> listed(rules.towers.size());
    for (const Value& name : list) {
        sim::TowerKindId id{};
        if (!decoder.readNew(name, id)) {
            continue;
        }
        const sim::TowerKind& kind = rules[id];
        if (listed[sim::indexOf(id)]) {
            reader.error(name, tr("{} is listed twice; remove one", cited(kind.name)));
        } else if (kind.tier > 1) {
            reader.error(name,
                         tr(R"({} is an upgrade, which cannot be built; list {}, and limit upgrades with "max_tier")",
                            cited(kind.name), cited(rules[kind.family].name)));
        } else if (!kind.cost) {
            reader.error(name, tr(R"({} has no "cost", so it can only be placed; give it one)", cited(kind.name)));
        }
        listed[sim::indexOf(id)] = true;
        allow.push_back(id);
    }
    return allow;
}

} // namespace waymark::io
