#include "io/decoder.hpp"

#include "io/rules/rule_fields.hpp"
#include "sim/model/state_fields.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <functional>

namespace waymark::io {

Names namesOf(const sim::Rules& rules, std::span<const sim::Path> paths) {
    const auto addAll = [](NameIndex& index, const auto& entries) {
        for (const auto& entry : entries) {
            index.add(entry.name);
        }
    };
    Names names;
    addAll(names.monsters, rules.monsters);
    addAll(names.towers, rules.towers);
    addAll(names.units, rules.units);
    addAll(names.modes, rules.modes);
    addAll(names.spells, rules.spells);
    for (const sim::Path& path : paths) {
        names.paths.add(path.name());
    }
    return names;
}

void reportDamage(Reader& reader, const Value& field, std::string_view key, std::string_view rule) {
    reader.errorAtKey(field, tr("the save is damaged: {} {}", cited(key), tr(rule)));
}

void Decoder::read(const Value& value, sim::Afflictions& afflictions, sim::Range range) {
    const std::size_t errors = reader_.errorCount();
    std::vector<sim::Affliction> all;
    read(value, all, range);
    // Only the list can show it: Afflictions would sort them, and merge two alike.
    if (reader_.errorCount() == errors &&
        std::ranges::adjacent_find(all, std::greater_equal{}, sim::orderOf) != all.end()) {
        reportDamage(reader_, value, "afflictions", phrase("is out of order"));
    }
    afflictions = sim::Afflictions(std::move(all));
}

void Decoder::read(const Value& value, std::string& target, sim::WordRange letters) {
    if (const auto word = reader_.text(value, letters)) {
        target = folded(*word);
        if (target.empty()) {
            reader_.mismatch(value, tr(R"(a word, such as "fire")"));
        }
    }
}

void Decoder::read(const Value& value, std::string& target, FileName form) {
    assign(target, reader_.text(value));
    if (!value.text().empty()) {
        reader_.noteFormat(2);
        reader_.noteFile({&value, form.ending});
    }
}

void Decoder::read(const Value& value, std::string& target, OneOf choices) {
    if (!choices.fileEnding.empty() && namesFile(value.text())) {
        read(value, target, FileName{{}, choices.fileEnding});
    } else {
        TableDecoder::read(value, target, choices);
    }
}

void Decoder::read(const Value& value, sim::Effects& effects, EffectsOf place) {
    if (!reader_.expect(value, JsonType::Array)) {
        return;
    }
    if (value.size() > effectLimit) {
        reader_.mismatch(value, tr("a list of at most {}", effectLimit));
        return;
    }
    effects.clear();
    for (const Value& entry : value) {
        const std::size_t before = reader_.errorCount();
        Members members(reader_, entry);
        const Value* tag = members.take("type");
        if (tag == nullptr && entry.is(JsonType::Object)) {
            reader_.error(entry, tr(R"(an effect needs "type"; {})", adviceOn("", place.types)));
        }
        const auto choice = tag != nullptr ? reader_.choice(*tag, place.types) : std::nullopt;
        if (!choice) {
            continue;
        }
        const std::string_view type = place.types[*choice];
        auto effect = alternativeAt<sim::Effect>(std::ranges::find(effectTypes, type) - effectTypes.begin());
        std::visit([&](auto& record) { readNewFields(members, record); }, effect);
        members.finish();
        const bool repeats = std::visit([]<class Type>(const Type&) { return sim::Repeats<Type>; }, effect);
        if (!repeats && std::ranges::count(effects, effect.index(), &sim::Effect::index) > 0) {
            reader_.error(*tag, tr("there is a {} effect in this list already; keep one", cited(type)));
        }
        if (reader_.errorCount() == before) {
            effects.push_back(effect);
        }
    }
}

} // namespace waymark::io
