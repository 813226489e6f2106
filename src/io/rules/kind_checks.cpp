#include "io/rules/kind_checks.hpp"

#include "io/rules/rule_fields.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// At a key of a kind, or at the kind where it has that from elsewhere.
void errorIn(Reader& reader, const Value& source, std::string_view key, std::string message) {
    const Value* member = source.find(key);
    reader.errorAtKey(member != nullptr ? *member : source, std::move(message));
}

} // namespace

void checkMonsters(Reader& reader, const sim::Rules& rules, const Sources& sources) {
    for (std::size_t index = 0; index < rules.monsters.size(); ++index) {
        const sim::MonsterKind& kind = rules.monsters[index];
        const Value* source = sources[index];
        if (source != nullptr && kind.movement != sim::Movement::Steer) {
            if (kind.hunts > 0) {
                errorIn(reader, *source, "hunts",
                        tr(R"(a monster that hunts must steer; give it "movement": "steer", or "hunts": 0)"));
            }
            if (forEachEffect(kind.effects, [](const sim::Lures auto&) {})) {
                errorIn(reader, *source, "effects",
                        tr(R"(a monster that leaves the road must steer; give it "movement": "steer")"));
            }
        }
        forEachEffect(kind.effects, [&](const sim::Breeds auto& ability) {
            const sim::Offspring next = ability.offspring();
            const sim::MonsterKind& form = rules[next.kind];
            const Value* blamed = source != nullptr ? source : sources[sim::indexOf(next.kind)];
            if (next.replaces && blamed != nullptr && (form.movement != kind.movement || form.flying != kind.flying)) {
                errorIn(reader, *blamed, "effects",
                        tr(R"({} becomes {}, so give both the same "movement" and "flying")", cited(kind.name),
                           cited(form.name)));
            }
        });
    }
}

void checkTowers(Reader& reader, const sim::Rules& rules, const Sources& sources, const Sources& unitSources) {
    for (std::size_t index = 0; index < rules.towers.size(); ++index) {
        const Value* source = sources[index];
        if (const Value* speed = source != nullptr ? source->find("shot_speed") : nullptr;
            speed != nullptr && speed->number() > 0 && speed->number() < allowed::speed.least) {
            reader.mismatch(
                *speed,
                tr("0, or a number from {} to {}", numberText(allowed::speed.least), numberText(allowed::speed.most)),
                JsonType::Number);
        }
        const auto* garrison = sim::findEffect<sim::Garrison>(rules.towers[index].effects);
        if (garrison == nullptr || rules[garrison->unit].skills.empty()) {
            continue;
        }
        const std::string soldier = cited(rules[garrison->unit].name);
        if (source != nullptr) {
            errorIn(reader, *source, "effects",
                    tr(R"({} has "skills", which only a hero learns; base a unit on it with "skills": [])", soldier));
        } else if (const Value* unit = unitSources[sim::indexOf(garrison->unit)]) {
            errorIn(reader, *unit, "skills",
                    tr(R"({} is a soldier of {}, and only a hero learns "skills"; remove them)", soldier,
                       cited(rules.towers[index].name)));
        }
    }
}

void checkSkills(Reader& reader, const sim::UnitKind& kind, const Value* source) {
    if (source != nullptr && kind.skills.size() > skillLimit) {
        errorIn(reader, *source, "skills",
                tr("there are {} skills, past the limit of {}", kind.skills.size(), skillLimit));
    }
}

} // namespace waymark::io
