#include "ui/editor/inspector.hpp"

#include "io/edit/resolved.hpp"
#include "ui/text/words.hpp"
#include "json/json_edit.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace waymark::ui {
namespace {

using ShapeType = io::Shape::Type;

constexpr float fieldRowHeight = 32;
constexpr float stepperWidth = 146;
constexpr float controlWidth = 2 * stepperWidth + 8;

bool holdsParts(const io::Shape& shape) {
    return shape.type == ShapeType::Record || shape.type == ShapeType::List || shape.type == ShapeType::Dictionary;
}

/// Whether its control has nothing to show until it is given a value.
bool needsFirstValue(const io::Shape& shape) {
    return shape.type == ShapeType::Number || shape.type == ShapeType::Point ||
           (shape.type == ShapeType::Record && shape.nullable);
}

std::string pickerLabel(const io::Shape& shape, const std::string& text) {
    if (!text.empty()) {
        return shape.type == ShapeType::Choice ? trc("choice", json::printable(text)) : json::printable(text);
    }
    return shape.type == ShapeType::File ? tr("Choose a file…") : tr("Choose…");
}

double stepFor(const io::Shape& shape, double value) {
    if (!shape.whole && std::abs(value) < 10) {
        return shape.most <= 1 ? 0.05 : 0.1;
    }
    return std::abs(value) >= 100 ? 10 : 1;
}

NumberLook stepperLook(const io::Shape& shape, double value) {
    return {.label = "", .least = shape.least, .most = shape.most, .step = stepFor(shape, value), .whole = shape.whole};
}

std::optional<std::uint32_t> colourIn(std::string_view text) {
    text = json::trimmed(text);
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    return text.size() == 6 ? json::wholeNumberIn<std::uint32_t>(text, 16) : std::nullopt;
}

std::string spaced(std::string_view word) {
    std::string label = capitalised(word);
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::string colourJson(std::uint32_t colour) {
    return fmt::format("\"#{:06x}\"", colour);
}

} // namespace

std::string labelOf(std::string_view key) {
    return spaced(trc("key", key));
}

std::string labelOfChoice(std::string_view word) {
    return spaced(trc("choice", word));
}

ValueWriter writerOf(const EditorContext& context, DraftFile file, std::string_view section, std::string_view kind) {
    const sim::Level* level = context.parsed->resolved(file);
    return {&context.draft, file,
            std::make_shared<const ParsedText>(level != nullptr ? io::resolvedText(*level, section, kind) : "{}")};
}

ValueWriter plainWriterOf(const EditorContext& context, DraftFile file) {
    return {&context.draft, file, std::make_shared<const ParsedText>("{}")};
}

DraftFile fileSwitch(const EditorContext& context, Rect& area) {
    const std::array files{tr("This level"), tr("The whole pack")};
    if (!context.parsed->pack) {
        return DraftFile::Level;
    }
    Rect row = cutTop(area, 30, 6);
    context.gui.text(tr("Changes are for"), cutLeft(row, 150, 6), style::body);
    if (auto file = static_cast<std::size_t>(context.choices.file);
        tabs(context.gui, "file", cutLeft(row, controlWidth), files, file)) {
        context.choices.file = static_cast<DraftFile>(file);
    }
    return context.choices.file;
}

void Inspector::addRecord(const io::Address& address, const io::Shape& record, const KeyFilter& wanted) {
    for (const io::Shape& part : record.parts) {
        if (!wanted || wanted(part.key)) {
            addValue(io::below(address, part.key), part);
        }
    }
}

void Inspector::addValue(const io::Address& address, const io::Shape& shape) {
    add({address, &shape, labelOf(shape.key)});
}

void Inspector::show(Rect area) const {
    rows_.show(context_.gui, "fields", area, context_.choices.fieldsScrolled);
}

void Inspector::add(Field field) {
    field.own = io::valueAt(context_.parsed->root(writer_.file), field.address);
    field.value = field.own != nullptr ? field.own : io::valueAt(&writer_.beneath->document.root(), field.address);
    if (field.value != nullptr && field.value->is(json::JsonType::Null)) {
        field.value = nullptr;
    }
    field.shape = &field.shape->formOf(field.value);
    if (!field.shape->tag().empty()) {
        field.label = labelOfChoice(field.shape->tag());
    }
    field.id = "field/" + io::addressText(field.address);
    rows_.add(fieldRowHeight, [this, field](Rect area) { row(field, area); });
    addParts(field);
}

void Inspector::addParts(const Field& field) {
    const io::Shape& shape = *field.shape;
    const int depth = field.depth + 1;
    if (shape.type == ShapeType::Record && (field.value != nullptr || !shape.nullable)) {
        for (const io::Shape& part : shape.parts) {
            if (part.key != "type" || shape.tag().empty()) {
                add({io::below(field.address, part.key), &part, labelOf(part.key), depth, false, field.sparse});
            }
        }
    } else if (shape.type == ShapeType::List && field.value != nullptr && field.value->is(json::JsonType::Array)) {
        for (std::size_t index = 0; index < field.value->size(); ++index) {
            add({io::below(field.address, index), &shape.item(), std::to_string(index + 1), depth, true});
        }
    } else if (shape.type == ShapeType::Dictionary) {
        json::NameIndex keys("key");
        for (const json::Value* holder : {io::valueAt(&writer_.beneath->document.root(), field.address), field.own}) {
            if (holder != nullptr && holder->is(json::JsonType::Object)) {
                for (const json::Value& entry : *holder) {
                    keys.add(entry.key());
                }
            }
        }
        for (const std::string& key : keys.names()) {
            add({io::below(field.address, key), &shape.item(), key, depth, true, !shape.names.empty()});
        }
    }
}

void Inspector::row(const Field& field, Rect area) const {
    Gui& gui = context_.gui;
    const io::Shape& shape = *field.shape;
    gui.box(area, 6, style::well.faded(holdsParts(shape) ? 1.0F : 0.35F));
    Rect label = cutLeft(area, 150, 6);
    cutLeft(label, 14.0F * static_cast<float>(field.depth) + 6);
    if (!shape.about.empty()) {
        explain(gui, field.id + "/about", label, {field.label, tr(shape.about)});
    }
    gui.text(field.label, label,
             holdsParts(shape)
                 ? style::section
                 : style::coloured(style::body, field.own != nullptr ? palette::gold.light : palette::cream));
    const Rect place = cutLeft(area, controlWidth, 4);
    clearButton(field, cutLeft(area, 30, 4));
    if (const auto* index = std::get_if<std::size_t>(&field.address.back());
        index != nullptr && *index > 0 &&
        button(gui, field.id + "/up", cutLeft(area, 44, 4),
               {.label = trc("in a list", "Up"), .tip = {tr("Swap with the one before")}})) {
        io::Address before = field.address;
        before.back() = *index - 1;
        context_.draft.change(
            io::withItemsSwapped(context_.draft.text(writer_.file), before, &writer_.beneath->document), writer_.file);
    }
    cutLeft(area, 4);
    constexpr TextStyle small{Font::Body, 13, style::muted};
    if (const float height = paragraphHeight(gui, tr(shape.about), std::max(area.width, 1.0F), small);
        area.width > 150 && height < 36) {
        area = centred(area, area.width, height + 1);
        paragraph(gui, tr(shape.about), area, small);
    }
    control(field, place);
}

void Inspector::clearButton(const Field& field, Rect area) const {
    Gui& gui = context_.gui;
    if (field.entry && (field.own != nullptr || std::holds_alternative<std::size_t>(field.address.back()))) {
        if (button(gui, field.id + "/remove", area, {.icon = "close", .tip = {tr("Remove")}})) {
            writer_.unset(field.address);
        }
    } else if (field.own != nullptr) {
        if (button(gui, field.id + "/reset", area,
                   {.icon = "undo", .tip = {tr("Back to the usual"), tr("Takes this key out of the file.")}})) {
            writer_.unset(field.address);
        }
    } else if (field.shape->nullable && field.value != nullptr &&
               button(gui, field.id + "/remove", area, {.icon = "close", .tip = {tr("Have none")}})) {
        writer_.set(field.address, "null");
    }
}

void Inspector::control(const Field& field, Rect area) const {
    Gui& gui = context_.gui;
    const io::Shape& shape = *field.shape;
    const json::Document usual(field.sparse || shape.usual.empty() ? std::string_view("null") : shape.usual);
    Field shown = field;
    if (shown.value == nullptr && !usual.root().is(json::JsonType::Null)) {
        shown.value = &usual.root();
    }
    // A number out of range stands for one that each level works out for itself.
    if (field.own == nullptr && shape.type == ShapeType::Number && shown.value != nullptr &&
        shown.value->number() < shape.least) {
        shown.value = nullptr;
    }
    const std::string text(shown.value != nullptr ? shown.value->text() : "");
    const bool missing = shown.value == nullptr && needsFirstValue(shape);
    if (missing || shape.type == ShapeType::List || shape.type == ShapeType::Dictionary) {
        const bool full = !missing && shown.value != nullptr && static_cast<double>(shown.value->size()) >= shape.most;
        if (button(gui, field.id + "/add", cutLeft(area, stepperWidth),
                   {.label = holdsParts(shape) ? tr("Add") : trc("give it a value", "Set"),
                    .icon = "plus",
                    .enabled = !full})) {
            addValueAt(context_, writer_, field.address, shape);
        }
    } else if (shape.type == ShapeType::Flag) {
        if (bool on = shown.value != nullptr && shown.value->boolean();
            toggle(gui, field.id, cutLeft(area, 74), "", on)) {
            writer_.set(field.address, on ? "true" : "false");
        }
    } else if (shape.type == ShapeType::Number) {
        number(shown, area);
    } else if (shape.type == ShapeType::Point) {
        point(shown, area);
    } else if (shape.type == ShapeType::Colour) {
        colour(shown, area);
    } else if (shape.type == ShapeType::Text && shape.key != "sprite") {
        context_.form.text(
            gui, field.id, area, text, "",
            [&](const std::string& typed) { return writer_.with(field.address, json::jsonString(typed)); },
            writer_.file);
    } else if (shape.type != ShapeType::Record && button(gui, field.id, area, {.label = pickerLabel(shape, text)})) {
        pickValue(context_, writer_, field.address, shape);
    }
}

void Inspector::number(const Field& field, Rect area) const {
    // What was worked out, such as an acceleration, has more decimals than anyone would read.
    const double value = field.own != nullptr ? field.value->number() : std::round(field.value->number() * 1e4) / 1e4;
    context_.form.number(
        context_.gui, field.id, cutLeft(area, stepperWidth - 4), value, stepperLook(*field.shape, value),
        [&](double typed) { return writer_.with(field.address, json::decimalText(typed)); }, writer_.file);
}

void Inspector::point(const Field& field, Rect area) const {
    std::array<double, 2> at{};
    for (std::size_t axis = 0; axis < at.size(); ++axis) {
        const json::Value* coordinate = io::coordinateOf(*field.value, axis);
        at.at(axis) = coordinate != nullptr ? coordinate->number() : 0;
    }
    for (std::size_t axis = 0; axis < at.size(); ++axis) {
        const auto edit = [&](double typed) {
            return writer_.with(field.address, fmt::format("[{}, {}]", json::decimalText(axis == 0 ? typed : at[0]),
                                                           json::decimalText(axis == 1 ? typed : at[1])));
        };
        context_.form.number(context_.gui, field.id + (axis == 0 ? "/x" : "/y"), cutLeft(area, stepperWidth - 4, 16),
                             at.at(axis), stepperLook(*field.shape, at.at(axis)), edit, writer_.file);
    }
}

void Inspector::colour(const Field& field, Rect area) const {
    static constexpr std::array<std::uint32_t, 10> swatches{0xf0ead8, 0xd9483f, 0xf08a30, 0xf2d03c, 0x5fb050,
                                                            0x3cc4c4, 0x3f74d1, 0x8a4fbf, 0xf08ac0, 0x484050};
    Gui& gui = context_.gui;
    const std::string text(field.value != nullptr ? field.value->text() : "");
    const auto edit = [&](const std::string& typed) {
        const std::optional<std::uint32_t> colour = colourIn(typed);
        return colour ? writer_.with(field.address, colourJson(*colour)) : context_.draft.text(writer_.file);
    };
    const Rect box = cutLeft(area, 92, 4);
    context_.form.text(gui, field.id, box, text, "#rrggbb", edit, writer_.file);
    if (context_.form.typingIn(field.id) && !colourIn(context_.form.typed())) {
        gui.tooltip(box, {.warning = tr("Six hex digits, as in #3f74d1")});
    }
    for (std::size_t index = 0; index < swatches.size(); ++index) {
        const Rect place = padded(cell(area, index, swatches.size(), 1, 1), 0, 3);
        const Touch touch = gui.touch(field.id + "/" + std::to_string(index), place);
        gui.box(place, 4, touch.hovered || colourIn(text) == swatches.at(index) ? palette::white : palette::ink);
        gui.box(place.inset(2), 3, rgb(swatches.at(index)));
        if (touch.clicked) {
            writer_.set(field.address, colourJson(swatches.at(index)));
        }
    }
}

} // namespace waymark::ui
