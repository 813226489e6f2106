// The Kinds page: monsters, towers, units, spells and the hero, each with its form.
#include "io/edit/pack_edit.hpp"
#include "io/rules/catalogue.hpp"
#include "io/rules/rulebook.hpp"
#include "ui/editor/inspector.hpp"
#include "json/json_edit.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>

namespace waymark::ui {
namespace {

constexpr std::array<std::string_view, 5> kindSections{"monsters", "towers", "units", "spells", "hero"};

enum class KindPart : std::uint8_t { Numbers, Look, Effects };

KindPart partOf(std::string_view key) {
    static constexpr auto look = std::to_array<std::string_view>(
        {"title", "description", "sprite", "tint", "recolour", "frames", "rows", "scale", "anchor", "sound", "turret",
         "shot", "shot_frames", "shot_scale", "shot_anchor", "shot_sound"});
    static constexpr auto effects =
        std::to_array<std::string_view>({"effects", "weapon", "homing", "skills", "upgrades"});
    return std::ranges::count(look, key) > 0      ? KindPart::Look
           : std::ranges::count(effects, key) > 0 ? KindPart::Effects
                                                  : KindPart::Numbers;
}

/// The kind on show.
struct ShownKind {
    std::string section;
    std::string name;

    io::Address address() const { return section == "hero" ? io::Address{section} : io::Address{section, name}; }
    bool isIn(const ParsedDraft& parsed, DraftFile file) const {
        return io::valueAt(parsed.root(file), address()) != nullptr;
    }
};

bool isBuiltIn(const ParsedDraft& parsed, const ShownKind& kind) {
    const io::Names& names = rulesetOf(parsed).book->names;
    const json::NameIndex& index = kind.section == "monsters" ? names.monsters
                                   : kind.section == "towers" ? names.towers
                                   : kind.section == "units"  ? names.units
                                                              : names.spells;
    return kind.section == "hero" || index.find(kind.name);
}

void showKind(Choices& choices, const ParsedDraft& parsed, const ShownKind& kind) {
    choices.kind = kind.name;
    choices.fieldsScrolled = 0;
    choices.file =
        kind.isIn(parsed, DraftFile::Pack) && !kind.isIn(parsed, DraftFile::Level) ? DraftFile::Pack : DraftFile::Level;
}

/// Whether no other level of the pack names the kind. If one does, it says so.
bool isFreeToChange(const EditorContext& context, const ShownKind& kind) {
    if (!kind.isIn(*context.parsed, DraftFile::Pack) || isBuiltIn(*context.parsed, kind)) {
        return true;
    }
    for (const std::string& level : io::levelsListedIn(context.parsed->pack->text)) {
        const std::string text =
            platform::readFile(platform::pathIn(platform::folderOf(context.draft.path()), level + ".json"))
                .value.value_or("");
        if (level != platform::stemOf(context.draft.path()) && io::isEditable(text) &&
            (!io::mentionsOf(text, io::levelShape(), kind.section, kind.name).empty() ||
             io::valueAt(&json::Document(text).root(), kind.address()) != nullptr)) {
            context.gui.toast(tr("The pack's level “{0}” uses {1}. Take it out there first.", level, kind.name), true);
            return false;
        }
    }
    return true;
}

/// One step to undo, in the level and in its pack.
void changeBothFiles(Draft& draft, const std::function<std::string(const std::string&)>& edit) {
    draft.endGesture();
    draft.adjust(edit(draft.text()));
    if (draft.inPack()) {
        draft.adjust(edit(draft.text(DraftFile::Pack)), DraftFile::Pack);
    }
    draft.endGesture();
}

void askForFreeName(const EditorContext& context, const std::string& section, NameQuestion question) {
    question.objection = [names = namesIn(*context.parsed, section)](const std::string& name) {
        const bool taken =
            std::ranges::any_of(names, [&](const std::string& other) { return json::sameName(other, name); });
        return std::string(taken ? tr("There is one of that name already.") : "");
    };
    context.popups.askName(std::move(question));
}

void askForNewKind(const EditorContext& context, const ShownKind& model) {
    const bool shared = context.parsed->pack && context.choices.file == DraftFile::Pack &&
                        (isBuiltIn(*context.parsed, model) || model.isIn(*context.parsed, DraftFile::Pack));
    const DraftFile file = shared ? DraftFile::Pack : DraftFile::Level;
    const std::string entry = model.name.empty() ? R"({"health": 40, "range": 1, "damage": 4, "reload": 1})"
                                                 : R"({"base": )" + json::jsonString(model.name) + "}";
    NameQuestion question{.heading = tr("A new kind"),
                          .words = model.name.empty() ? tr("Its name:")
                                                      : tr("It starts as a copy of {}. Its name:", model.name)};
    question.accept = [&draft = context.draft, &choices = context.choices, file, entry,
                       section = model.section](const std::string& name) {
        draft.change(io::withValue(draft.text(file), {section, name}, entry), file);
        showKind(choices, *draft.parsed(), {section, name});
        choices.kindsScrolled = 0;
    };
    askForFreeName(context, model.section, std::move(question));
}

void askToRenameKind(const EditorContext& context, const ShownKind& kind) {
    NameQuestion question{tr("Rename"), tr("Its name in the file. All that names it follows."), kind.name};
    question.accept = [&draft = context.draft, &choices = context.choices, kind](const std::string& name) {
        changeBothFiles(draft, [&](const std::string& text) {
            return io::withKindRenamed(text, io::levelShape(), kind.section, kind.name, name);
        });
        choices.kind = name;
    };
    askForFreeName(context, kind.section, std::move(question));
}

void moveKindToPack(const EditorContext& context, const ShownKind& kind) {
    Draft& draft = context.draft;
    const json::Value& entry = *io::valueAt(context.parsed->root(DraftFile::Level), kind.address());
    const json::Document& document = context.parsed->level->document;
    std::string pack = draft.text(DraftFile::Pack);
    if (kind.isIn(*context.parsed, DraftFile::Pack) && entry.is(json::JsonType::Object)) {
        for (const json::Value& member : entry) {
            pack = io::withValue(pack, io::below(kind.address(), std::string(member.key())),
                                 json::compactText(document, member));
        }
    } else {
        pack = io::withValue(pack, kind.address(), json::compactText(document, entry));
    }
    draft.endGesture();
    draft.adjust(std::move(pack), DraftFile::Pack);
    draft.adjust(io::withoutValue(draft.text(), kind.address()));
    draft.endGesture();
    context.choices.file = DraftFile::Pack;
}

void removeKind(const EditorContext& context, const ShownKind& kind, DraftFile file) {
    const DraftFile other = file == DraftFile::Pack ? DraftFile::Level : DraftFile::Pack;
    if (isBuiltIn(*context.parsed, kind) || (file == DraftFile::Level && kind.isIn(*context.parsed, other))) {
        context.draft.change(io::withoutValue(context.draft.text(file), kind.address()), file);
    } else if (isFreeToChange(context, kind)) {
        changeBothFiles(context.draft, [&](const std::string& text) {
            return io::withoutKind(text, io::levelShape(), kind.section, kind.name);
        });
    }
}

void kindList(const EditorContext& context, Rect area, const ShownKind& shown, const std::vector<std::string>& names) {
    Gui& gui = context.gui;
    if (button(gui, "new-kind", cutBottom(area, 36, 6),
               {.label = tr("New"),
                .icon = "plus",
                .tone = Tone::Primary,
                .tip = {tr("A new kind"), tr("It starts as a copy of the chosen one.")}})) {
        askForNewKind(context, shown);
    }
    Rows rows;
    rows.addGrid(names.size(), 1, 36, [&](Rect place, std::size_t index) {
        const ShownKind kind{shown.section, names[index]};
        const Pressed pressed = button(gui, "kind/" + kind.name, place, {.chosen = kind.name == shown.name});
        if (pressed) {
            showKind(context.choices, *context.parsed, kind);
        }
        Rect face = padded(pressed.face, 6, 2);
        drawKind(gui, *context.parsed, kind.section, kind.name, cutLeft(face, 30, 6));
        const bool own = kind.isIn(*context.parsed, DraftFile::Level);
        if (own || kind.isIn(*context.parsed, DraftFile::Pack)) {
            gui.text(own ? trc("in four letters", "level") : trc("in four letters", "pack"), cutRight(face, 34, 2),
                     {Font::Body, 12, palette::gold.light}, Align::Right);
        }
        const sim::Look* look = lookOf(*context.parsed, kind.section, kind.name);
        gui.text(look != nullptr ? tr(look->title) : kind.name, face, style::strong);
    });
    rows.show(gui, "kind-list", area, context.choices.kindsScrolled);
}

void kindHeading(const EditorContext& context, Rect area, const ShownKind& kind) {
    Gui& gui = context.gui;
    const ParsedDraft& parsed = *context.parsed;
    const DraftFile file = parsed.pack ? context.choices.file : DraftFile::Level;
    const Rect picture = cutLeft(area, area.height, 10);
    card(gui, picture);
    drawKind(gui, parsed, kind.section, kind.name, picture.inset(4));
    Rect buttons = centred(area, area.width, 34);
    const bool builtIn = isBuiltIn(parsed, kind);
    const bool goes = !builtIn && (file == DraftFile::Pack || !kind.isIn(parsed, DraftFile::Pack));
    if (kind.isIn(parsed, file) &&
        button(gui, "delete-kind", cutRight(buttons, 86, 4),
               {.label = goes || kind.section == "hero" ? tr("Delete") : trc("to the built-in values", "Reset"),
                .tone = Tone::Danger,
                .tip = {.text = tr("Takes its entry out of the file. Undo brings it back.")}})) {
        removeKind(context, kind, file);
    }
    if (!builtIn && button(gui, "rename-kind", cutRight(buttons, 90, 4), {.label = tr("Rename")}) &&
        isFreeToChange(context, kind)) {
        askToRenameKind(context, kind);
    }
    if (parsed.pack && kind.section != "hero" && kind.isIn(parsed, DraftFile::Level) &&
        button(gui, "kind-to-pack", cutRight(buttons, 140, 4),
               {.label = tr("Move to pack"), .tip = {.text = tr("Every level of the pack then has it.")}})) {
        moveKindToPack(context, kind);
    }
    area.width = buttons.width;
    const sim::Look* look = lookOf(parsed, kind.section, kind.name);
    gui.text(look != nullptr ? tr(look->title) : kind.name, cutTop(area, area.height * 0.6F), style::heading);
    gui.text(builtIn ? tr("Built in, as “{}”", kind.name) : tr("Your own, as “{}”", kind.name), area, style::note);
}

/// For a spell or the hero, which a level has only if it says so. Says whether this one is missing.
bool offerMissingKind(const EditorContext& context, Rect area, const ShownKind& kind, DraftFile file) {
    const ParsedDraft& parsed = *context.parsed;
    const bool hero = kind.section == "hero";
    const bool offered =
        std::ranges::any_of(parsed.rules.spells, [&](const sim::Spell& spell) { return spell.name == kind.name; });
    if (kind.isIn(parsed, file) || (hero ? file == DraftFile::Pack || (parsed.lastGood && parsed.lastGood->hero)
                                         : kind.section != "spells" || offered)) {
        return false;
    }
    paragraph(context.gui, hero ? tr("This level has no hero.") : tr("This spell is not on offer."), area, style::body);
    cutTop(area, 8);
    if (button(context.gui, "offer-kind", {area.x, area.y, 220, 40},
               {.label = hero ? tr("Place one on the map") : tr("Offer it"), .tone = Tone::Primary})) {
        if (hero) {
            context.choices.view = EditorView::Map;
            context.choices.tab = Tab::Place;
            context.choices.inHand.clear();
        } else {
            offerSpell(context, file, kind.name, true);
        }
    }
    return true;
}

void kindForm(const EditorContext& context, Rect area, const ShownKind& kind) {
    const std::array parts{tr("Numbers"), tr("Look and sound"), tr("Effects")};
    Choices& choices = context.choices;
    kindHeading(context, cutTop(area, 56, 6), kind);
    const DraftFile file = fileSwitch(context, area);
    if (file == DraftFile::Pack && !isBuiltIn(*context.parsed, kind) && !kind.isIn(*context.parsed, file)) {
        paragraph(context.gui, tr("Only this level has it. Press Move to pack to share it."), area, style::body);
        return;
    }
    if (offerMissingKind(context, area, kind, file)) {
        return;
    }
    Rect row = cutTop(area, 30, 8);
    if (tabs(context.gui, "part", cutLeft(row, 456), parts, choices.kindPart)) {
        choices.fieldsScrolled = 0;
    }
    ValueWriter writer = writerOf(context, file, kind.section, kind.name);
    const bool onlyChanges = isBuiltIn(*context.parsed, kind) && kind.section != "spells" && kind.section != "hero";
    writer.kept = onlyChanges ? 0 : kind.address().size();
    const io::Shape& section = *io::levelShape().field(kind.section);
    const io::Shape& record = kind.section == "hero"     ? section
                              : kind.section == "spells" ? section.parts.back().item()
                                                         : section.item();
    Inspector inspector(context, std::move(writer));
    inspector.addRecord(kind.address(), record,
                        [&](std::string_view key) { return partOf(key) == static_cast<KindPart>(choices.kindPart); });
    inspector.show(area);
}

} // namespace

void kindsPage(const EditorContext& context, Rect area) {
    const std::array titles{tr("Monsters"), tr("Towers"), tr("Units"), tr("Spells"), tr("Hero")};
    Choices& choices = context.choices;
    Rect side = cutLeft(area, 216, 14);
    const Rect chooser = cutTop(side, 63, 8);
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const Rect place = index < 2 ? cell(chooser, index, 2, 2, 3) : cell(chooser, index + 1, 3, 2, 3);
        if (button(context.gui, "section/" + std::string(kindSections.at(index)), place,
                   {.label = titles.at(index), .chosen = index == choices.section})) {
            choices.section = index;
            choices.kind.clear();
            choices.kindsScrolled = 0;
        }
    }
    ShownKind kind{std::string(kindSections.at(choices.section)), choices.kind};
    const std::vector<std::string> names =
        kind.section == "hero" ? std::vector{kind.section} : namesIn(*context.parsed, kind.section);
    if (std::ranges::count(names, kind.name) == 0) {
        kind.name = names.empty() ? "" : names.front();
        showKind(choices, *context.parsed, kind);
    }
    if (kind.section == "hero") {
        paragraph(context.gui,
                  tr("The player leads him about the map. Choose a unit as his base, or give him numbers and skills of "
                     "his own."),
                  side, style::note);
    } else {
        kindList(context, side, kind, names);
    }
    if (kind.name.empty()) {
        paragraph(context.gui,
                  tr("These rules have no units. Press New for a soldier, and give a tower the Garrison effect."), area,
                  style::body);
    } else {
        kindForm(context, area, kind);
    }
}

} // namespace waymark::ui
