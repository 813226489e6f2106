// The dialogs that fill in the inspector's values, and the kinds that they offer.
#include "io/edit/level_folder.hpp"
#include "io/edit/pack_edit.hpp"
#include "io/edit/resolved.hpp"
#include "io/rules/catalogue.hpp"
#include "io/rules/rulebook.hpp"
#include "ui/editor/inspector.hpp"
#include "ui/looks/portraits.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <limits>

namespace waymark::ui {
namespace {

using TextTaker = std::function<void(const std::string&)>;

template <class Kind>
const Kind* kindNamed(const std::vector<Kind>& kinds, std::string_view name) {
    const auto found = std::ranges::find_if(kinds, [&](const Kind& kind) { return json::sameName(kind.name, name); });
    return found != kinds.end() ? &*found : nullptr;
}

template <class Kind>
void drawSpriteAs(Gui& gui, const std::string& sprite, Rect area) {
    Kind kind;
    kind.sprite = sprite;
    drawPortrait(gui.painter(), kind, gui.toPixels(area));
}

void askForMedia(Popups& popups, Gui& gui, const Draft& draft, const std::string& ending, const TextTaker& take) {
    popups.askFile(
        {ending == ".png"   ? tr("Choose a picture")
         : ending == ".ogg" ? tr("Choose a sound")
                            : tr("Choose a file…"),
         "", ending, [&gui, &draft, take](const std::string& path) {
             const platform::Loaded<std::string> name = io::importMedia(path, platform::folderOf(draft.path()));
             if (name) {
                 take(*name);
             } else {
                 gui.toast(tr("{0} cannot be used: {1}", platform::fileNameOf(path), name.diagnostics.front().message),
                           true);
             }
         }});
}

PickOption pictureFileOption(const EditorContext& context, const TextTaker& take) {
    return {"file", tr("A PNG file…"), [&popups = context.popups, &gui = context.gui, &draft = context.draft, take] {
                askForMedia(popups, gui, draft, ".png", take);
            }};
}

std::vector<PickOption> spriteOptions(const EditorContext& context, const std::string& section, const TextTaker& take) {
    const std::string what = section == "hero"       ? section
                             : section == "families" ? "tower"
                                                     : section.substr(0, section.size() - 1);
    json::NameIndex sprites("sprite");
    for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
        if (const auto own = ruleset.book->sprites.find(what); own != ruleset.book->sprites.end()) {
            for (const std::string& sprite : own->second) {
                sprites.add(sprite);
            }
        }
    }
    const auto draw = what == "monster" ? drawSpriteAs<sim::MonsterKind>
                      : what == "tower" ? drawSpriteAs<sim::TowerKind>
                                        : drawSpriteAs<sim::UnitKind>;
    std::vector<PickOption> options{pictureFileOption(context, take)};
    if (what != "spell") {
        options.front().picture = [&gui = context.gui](Rect area) { gui.icon("edit", area.inset(10)); };
    }
    for (const std::string& sprite : sprites.names()) {
        options.push_back({sprite, sprite, [take, sprite] { take(sprite); }});
        if (what != "spell") {
            options.back().picture = [&gui = context.gui, draw, sprite](Rect area) { draw(gui, sprite, area); };
        }
    }
    return options;
}

std::vector<PickOption> nameOptions(const EditorContext& context, const std::string& section, const TextTaker& take) {
    std::vector<PickOption> options;
    for (const std::string& name : namesIn(*context.parsed, section)) {
        options.push_back({name, name, [take, name] { take(name); }});
        if (const sim::Look* look = lookOf(*context.parsed, section, name)) {
            options.back().label = tr(look->title);
            options.back().picture = [&gui = context.gui, parsed = context.parsed, section, name](Rect area) {
                drawKind(gui, *parsed, section, name, area);
            };
        }
    }
    return options;
}

} // namespace

const io::Ruleset& rulesetOf(const ParsedDraft& parsed) {
    const io::Ruleset* ruleset =
        io::builtInCatalogue().find(parsed.lastGood ? parsed.lastGood->ruleset : parsed.sketch.ruleset);
    return ruleset != nullptr ? *ruleset : io::builtInRules();
}

std::vector<std::string> namesIn(const ParsedDraft& parsed, std::string_view section) {
    if (section == "levels") {
        return parsed.pack ? io::levelsListedIn(parsed.pack->text) : std::vector<std::string>{};
    }
    json::NameIndex names("name");
    // The author's own come first.
    for (const DraftFile file : {DraftFile::Level, DraftFile::Pack}) {
        if (const json::Value* entries = io::valueAt(parsed.root(file), {std::string(section)});
            entries != nullptr && entries->is(json::JsonType::Object)) {
            for (const json::Value& entry : *entries) {
                names.add(entry.key());
            }
        }
    }
    const auto addFrom = [&](std::string_view key, const auto& kinds) {
        for (std::size_t index = 0; key == section && index < kinds.size(); ++index) {
            names.add(kinds[index].name);
        }
    };
    addFrom("monsters", parsed.rules.monsters);
    addFrom("towers", parsed.rules.towers);
    addFrom("units", parsed.rules.units);
    addFrom("targeting", parsed.rules.modes);
    addFrom("spells", rulesetOf(parsed).rules.spells);
    return {names.names().begin(), names.names().end()};
}

const sim::Look* lookOf(const ParsedDraft& parsed, std::string_view section, std::string_view name) {
    if (section == "monsters") {
        const std::optional<std::size_t> index = parsed.monsterNames.find(name);
        return index ? &parsed.rules.monsters[*index] : nullptr;
    }
    if (section == "towers") {
        const std::optional<std::size_t> index = parsed.towerNames.find(name);
        return index ? &parsed.rules.towers[*index] : nullptr;
    }
    if (section == "units") {
        return kindNamed(parsed.rules.units, name);
    }
    if (section == "hero") {
        return parsed.lastGood && parsed.lastGood->hero ? &*parsed.lastGood->hero : &rulesetOf(parsed).hero;
    }
    const sim::Spell* offered = section == "spells" ? kindNamed(parsed.rules.spells, name) : nullptr;
    return offered != nullptr || section != "spells" ? offered : kindNamed(rulesetOf(parsed).rules.spells, name);
}

void drawKind(Gui& gui, const ParsedDraft& parsed, std::string_view section, std::string_view name, Rect area) {
    const sim::Look* look = lookOf(parsed, section, name);
    if (look == nullptr || section == "spells") {
        gui.icon(look == nullptr ? "warning" : look->sprite == "freeze" ? "freeze" : "meteor", area);
    } else if (section == "monsters") {
        drawPortrait(gui.painter(), static_cast<const sim::MonsterKind&>(*look), gui.toPixels(area));
    } else if (section == "towers") {
        drawPortrait(gui.painter(), static_cast<const sim::TowerKind&>(*look), gui.toPixels(area));
    } else {
        drawPortrait(gui.painter(), static_cast<const sim::UnitKind&>(*look), gui.toPixels(area));
    }
}

void pickValue(const EditorContext& context, const ValueWriter& writer, const io::Address& address,
               const io::Shape& shape) {
    const TextTaker take = [writer, address](const std::string& text) { writer.set(address, json::jsonString(text)); };
    if (shape.type == io::Shape::Type::File) {
        askForMedia(context.popups, context.gui, context.draft, shape.ending, take);
        return;
    }
    std::vector<PickOption> options;
    if (shape.key == "sprite") {
        options = spriteOptions(context, std::get<std::string>(address.front()), take);
    } else if (shape.type == io::Shape::Type::Name) {
        options = nameOptions(context, shape.names, take);
    } else if (!shape.ending.empty()) {
        options.push_back(pictureFileOption(context, take));
    }
    for (const std::string& word : shape.words) {
        options.push_back({word, labelOfChoice(word), [take, word] { take(word); }});
    }
    context.popups.askOption(shape.key.empty() ? tr("Choose one") : labelOf(shape.key), std::move(options));
}

void addValueAt(const EditorContext& context, const ValueWriter& writer, const io::Address& address,
                const io::Shape& shape) {
    using Type = io::Shape::Type;
    const auto seed = [&](const io::Shape& form) {
        return io::seedOf(form, [&](std::string_view section) {
            // A monster that named itself would split or summon for ever.
            std::vector<std::string> names = namesIn(*context.parsed, section);
            std::erase_if(names,
                          [&](const std::string& name) { return address.size() > 1 && address[1] == io::Step(name); });
            return names.empty() ? std::string() : names.front();
        });
    };
    const io::Address end = io::below(address, std::numeric_limits<std::size_t>::max());
    if (shape.type == Type::Dictionary) {
        const TextTaker take = [writer, address, json = seed(shape.item())](const std::string& key) {
            if (io::valueAt(writer.draft->parsed()->root(writer.file), io::below(address, key)) == nullptr) {
                writer.set(io::below(address, key), json);
            }
        };
        if (shape.names.empty()) {
            context.popups.askName({.heading = labelOf(shape.key), .words = tr("The new one's name:"), .accept = take});
        } else {
            context.popups.askOption(labelOf(shape.key), nameOptions(context, shape.names, take));
        }
    } else if (shape.type != Type::List) {
        writer.set(address, seed(shape));
    } else if (shape.item().type == Type::Either) {
        std::vector<PickOption> options;
        options.reserve(shape.item().parts.size());
        for (const io::Shape& form : shape.item().parts) {
            options.push_back({std::string(form.tag()), labelOfChoice(form.tag()),
                               [writer, end, json = seed(form)] { writer.set(end, json); }});
        }
        context.popups.askOption(tr("Add an effect"), std::move(options));
    } else if (shape.item().type == Type::Name || shape.item().type == Type::Choice) {
        pickValue(context, writer, end, shape.item());
    } else {
        writer.set(end, seed(shape.item()));
    }
}

} // namespace waymark::ui
