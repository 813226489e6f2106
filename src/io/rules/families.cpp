#include "io/rules/families.hpp"

#include "io/rules/rule_fields.hpp"
#include "json/translate.hpp"

#include <cmath>
#include <set>

namespace waymark::io {
namespace {

/// With the limit on kinds, this bounds the work that a file can ask for.
constexpr std::size_t familyLimit = 100;

/// Each takes the place of one of its type, unless that type repeats, so a branch keeps what makes it special.
void addEffects(sim::Effects& effects, const sim::Effects& added) {
    for (const sim::Effect& effect : added) {
        const bool repeats = std::visit([]<class Type>(const Type&) { return sim::Repeats<Type>; }, effect);
        const auto same = std::ranges::find(effects, effect.index(), &sim::Effect::index);
        if (same != effects.end() && !repeats) {
            *same = effect;
        } else {
            effects.push_back(effect);
        }
    }
}

void setKeys(Decoder& decoder, const Value& entry, const Value* own, sim::TowerKind& kind) {
    Reader& reader = decoder.reader();
    Members members(reader, entry);
    sim::TowerKind changed = kind;
    decoder.readFields(members, changed);
    members.take("multiply");
    members.finish();
    sim::Fields<sim::TowerKind>::list([&](std::string_view key, auto member, auto&&... /*rest*/) {
        const Value* given = entry.find(key);
        if (given == nullptr) {
            return;
        }
        if (std::ranges::count(keysOfOneTower, key) > 0) {
            reader.errorAtKey(*given, tr(R"({} belongs to one tower; give it under "towers")", cited(key)));
        } else if (key == "effects") {
            addEffects(kind.effects, changed.effects);
        } else if (own == nullptr || own->find(key) == nullptr) {
            kind.*member = changed.*member;
        }
    });
    if (kind.effects.size() > effectLimit) {
        reader.errorAtKey(entry, tr("this gives {} more effects than the limit of {}", cited(kind.name), effectLimit));
    }
    if (kind.shotSpeed > 0 && kind.shotSpeed < allowed::speed.least && entry.find("shot_speed") != nullptr) {
        reader.mismatch(
            *entry.find("shot_speed"),
            tr("0, or a number from {} to {}", numberText(allowed::speed.least), numberText(allowed::speed.most)),
            JsonType::Number);
    }
}

void multiply(double& value, double factor) {
    value *= factor;
}
void multiply(std::optional<sim::Gold>& cost, double factor) {
    if (cost) {
        cost = static_cast<sim::Gold>(std::floor(static_cast<double>(*cost) * factor + 0.5 + sim::slack));
    }
}
double numberIn(double value) {
    return value;
}
double numberIn(std::optional<sim::Gold> cost) {
    return static_cast<double>(cost.value_or(0));
}

void scaleKeys(Reader& reader, const Value& scale, sim::TowerKind& kind) {
    Members members(reader, scale);
    sim::Fields<sim::TowerKind>::list([&](std::string_view key, auto member, auto bounds, auto /*about*/) {
        if constexpr (requires { multiply(kind.*member, 1.0); }) {
            const Value* given = std::ranges::count(scaledKeys, key) > 0 ? members.take(key) : nullptr;
            if (const auto factor = given != nullptr ? reader.number(*given, familyScale) : std::nullopt) {
                multiply(kind.*member, *factor);
                if (const double value = numberIn(kind.*member); value < bounds.least || value > bounds.most) {
                    reader.error(*given,
                                 tr("this makes the {} of {} {}; keep that from {} to {}", cited(key), cited(kind.name),
                                    numberText(value), numberText(bounds.least), numberText(bounds.most)));
                }
            }
        }
    });
    members.finish();
}

} // namespace

std::vector<sim::TowerKindId> familyOf(const std::vector<sim::TowerKind>& towers, sim::TowerKindId root) {
    std::vector<sim::TowerKindId> family{root};
    std::set<sim::TowerKindId> seen{root};
    for (std::size_t head = 0; head < family.size(); ++head) {
        for (const sim::TowerKindId next : towers[sim::indexOf(family[head])].upgrades) {
            if (seen.insert(next).second) {
                family.push_back(next);
            }
        }
    }
    return family;
}

void changeFamilies(Decoder& decoder, const Value& families, std::vector<sim::TowerKind>& towers,
                    const Sources& sources) {
    Reader& reader = decoder.reader();
    const NameIndex& names = decoder.names().towers;
    struct Change {
        std::vector<sim::TowerKindId> family;
        const Value* entry;
    };
    std::vector<Change> changes;
    for (const Value* entry : reader.entries(families, familyLimit)) {
        if (const auto root = names.find(entry->key()); !root) {
            reader.errorAtKey(*entry, names.unknown(entry->key()));
        } else if (reader.expect(*entry, JsonType::Object)) {
            changes.push_back({familyOf(towers, sim::idAt<sim::TowerKindId>(*root)), entry});
        }
    }
    // A branch comes after the family that holds it, whatever their order in the file.
    std::ranges::sort(changes, {},
                      [](const Change& change) { return std::pair(-std::ssize(change.family), change.family[0]); });
    for (const auto& [family, entry] : changes) {
        for (const sim::TowerKindId id : family) {
            setKeys(decoder, *entry, sources[sim::indexOf(id)], towers[sim::indexOf(id)]);
        }
    }
    for (const auto& [family, entry] : changes) {
        for (const sim::TowerKindId id : family) {
            if (const Value* scale = entry->find("multiply")) {
                scaleKeys(reader, *scale, towers[sim::indexOf(id)]);
            }
        }
    }
}

} // namespace waymark::io
