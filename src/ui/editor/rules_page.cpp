// The Rules page: what is on offer, and the numbers that belong to no one kind.
#include "ui/editor/inspector.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>

namespace waymark::ui {
namespace {

struct RuleTopic {
    std::string_view key;
    std::string_view title;
};
constexpr auto ruleTopics = std::to_array<RuleTopic>({{"allow", phrase("Towers on offer")},
                                                      {"spells", phrase("Spells on offer")},
                                                      {"setting", phrase("Start, art and music")},
                                                      {"challenges", phrase("Challenges")},
                                                      {"economy", phrase("Economy")},
                                                      {"hit", phrase("Chance to hit")},
                                                      {"families", phrase("Tower families")},
                                                      {"targeting", phrase("Targeting")}});

void offerCards(const EditorContext& context, Rect area, const std::string& section,
                const std::vector<std::string>& names, const std::vector<std::string>& offered,
                const std::function<void(const std::string&, bool)>& offer) {
    Gui& gui = context.gui;
    Rows rows;
    rows.addGrid(names.size(), howMany(area.width, 118), 104, [&](Rect place, std::size_t index) {
        const std::string& name = names[index];
        const bool on =
            std::ranges::any_of(offered, [&](const std::string& other) { return json::sameName(other, name); });
        const sim::Look* look = lookOf(*context.parsed, section, name);
        const Pressed pressed = button(gui, "offer/" + name, place.inset(2), {.tone = on ? Tone::Card : Tone::Plain});
        Rect face = pressed.face.inset(6);
        gui.text(look != nullptr ? tr(look->title) : name, cutBottom(face, 18, 2),
                 {Font::Strong, 14, on ? palette::ink : style::muted}, Align::Centre);
        drawKind(gui, *context.parsed, section, name, face);
        gui.icon(on ? "check" : "lock", {face.right() - 20, face.y, 20, 20});
        if (pressed) {
            offer(name, !on);
        }
    });
    rows.show(gui, "offers", area, context.choices.fieldsScrolled);
}

const sim::Rules& rulesIn(const ParsedDraft& parsed, DraftFile file) {
    return file == DraftFile::Pack && parsed.packAlone ? parsed.packAlone->rules : parsed.rules;
}

void towerOffers(const EditorContext& context, Rect area, DraftFile file) {
    const ValueWriter writer = writerOf(context, file);
    const json::Value* own = io::valueAt(context.parsed->root(file), {"allow"});
    const json::Value* list = own != nullptr ? own : writer.beneath->document.root().find("allow");
    Rect row = cutTop(area, 32, 8);
    if (own != nullptr && button(context.gui, "allow-usual", cutRight(row, 150, 8), {.label = tr("The usual ones")})) {
        writer.unset({"allow"});
    }
    context.gui.text(tr("Click a tower to offer it to the player, or to take it away."), row, style::note);
    std::vector<std::string> offered;
    if (list != nullptr) {
        for (const json::Value& name : *list) {
            offered.emplace_back(name.text());
        }
    }
    // One that is listed in error stays in sight, so that it can be taken out.
    json::NameIndex names("tower");
    for (const sim::TowerKind& kind : rulesIn(*context.parsed, file).towers) {
        if (kind.tier <= 1 && kind.cost) {
            names.add(kind.name);
        }
    }
    for (const std::string& name : offered) {
        names.add(name);
    }
    offerCards(context, area, "towers", {names.names().begin(), names.names().end()}, offered,
               [&](const std::string& name, bool on) {
                   context.draft.change(
                       io::withNameListed(context.draft.text(file), {"allow"}, name, on, &writer.beneath->document),
                       file);
               });
}

std::vector<std::string> spellsOnOffer(const ParsedDraft& parsed, DraftFile file) {
    const std::vector<sim::Spell>& spells = rulesIn(parsed, file).spells;
    std::vector<std::string> names(spells.size());
    std::ranges::transform(spells, names.begin(), &sim::Spell::name);
    return names;
}

} // namespace

void offerSpell(const EditorContext& context, DraftFile file, const std::string& name, bool offered) {
    const json::Value* own = io::valueAt(context.parsed->root(file), {"spells"});
    const std::string& text = context.draft.text(file);
    if (own != nullptr && own->is(json::JsonType::Object)) {
        if (!offered && own->find(name) == nullptr) {
            context.gui.toast(tr("The pack offers {}. Choose The whole pack to take it away.", name), true);
        }
        context.draft.change(
            offered ? io::withValue(text, {"spells", name}, "{}") : io::withoutValue(text, {"spells", name}), file);
        return;
    }
    // A level's list replaces its pack's, so it starts with all that are on offer.
    std::vector<std::string> inherited = spellsOnOffer(*context.parsed, file);
    std::ranges::transform(inherited, inherited.begin(), json::jsonString);
    const ParsedText beneath("{" + json::memberText("spells", json::inlineText("[]", inherited)) + "}");
    context.draft.change(io::withNameListed(text, {"spells"}, name, offered, &beneath.document), file);
}

void rulesPage(const EditorContext& context, Rect area) {
    static constexpr auto settingKeys = std::to_array<std::string_view>(
        {"ruleset", "region", "landmark", "background", "music", "epilogue", "gold", "lives", "max_tier", "par"});
    Choices& choices = context.choices;
    Rect side = cutLeft(area, 216, 14);
    for (std::size_t index = 0; index < ruleTopics.size(); ++index) {
        const RuleTopic& topic = ruleTopics.at(index);
        if (button(context.gui, "topic/" + std::string(topic.key), cutTop(side, 38, 4),
                   {.label = tr(topic.title), .chosen = index == choices.topic})) {
            choices.topic = index;
            choices.fieldsScrolled = 0;
        }
    }
    const DraftFile file = fileSwitch(context, area);
    const std::string key(ruleTopics.at(choices.topic).key);
    if (key == "allow") {
        towerOffers(context, area, file);
        return;
    }
    if (key == "spells") {
        context.gui.text(tr("Click a spell to offer it to the player, or to take it away."), cutTop(area, 32, 8),
                         style::note);
        offerCards(context, area, key, namesIn(*context.parsed, key), spellsOnOffer(*context.parsed, file),
                   [&](const std::string& name, bool on) { offerSpell(context, file, name, on); });
        return;
    }
    if (key == "challenges" && file == DraftFile::Pack) {
        context.gui.text(tr("Each level has challenges of its own."), cutTop(area, 32, 8), style::note);
        return;
    }
    Inspector inspector(context, writerOf(context, file));
    if (key == "setting") {
        inspector.addRecord({}, io::levelShape(),
                            [](std::string_view one) { return std::ranges::count(settingKeys, one) > 0; });
    } else {
        inspector.addValue({key}, *io::levelShape().field(key));
    }
    inspector.show(area);
}

} // namespace waymark::ui
