#include "ui/kit/widgets.hpp"

#include "json/translate.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace waymark::ui {
namespace {

Ramp rampOf(const ButtonLook& look) {
    if (!look.enabled) {
        return look.tone == Tone::Card ? Ramp{rgb(0x7d7380), rgb(0xa79d9f), rgb(0xb9b0ad)}
                                       : Ramp{rgb(0x372c47), rgb(0x483d5a), rgb(0x4d425f)};
    }
    if (look.chosen) {
        return look.tone == Tone::Card ? Ramp{palette::gold.shade, palette::gold.light, palette::cream}
                                       : Ramp{palette::player.shade, palette::player.base, rgb(0x5b92e6)};
    }
    switch (look.tone) {
    case Tone::Primary: return {palette::gold.shade, palette::gold.base, rgb(0xffd666)};
    case Tone::Danger: return {palette::enemy.shade, rgb(0xc63f3f), rgb(0xe2604c)};
    case Tone::Card: return {palette::road.shade, palette::parchment, palette::cream};
    case Tone::Plain: break;
    }
    return {rgb(0x413458), rgb(0x5d4c7c), rgb(0x705d92)};
}

Appeal appealOf(const ButtonLook& look) {
    if (look.tone == Tone::Primary || look.key == "Enter") {
        return look.key == "Enter" ? Appeal::Default : Appeal::Primary;
    }
    return look.key == "Escape" ? Appeal::Cancel : look.tone == Tone::Danger ? Appeal::Danger : Appeal::Plain;
}

void keyBadge(Gui& gui, Rect face, const ButtonLook& look) {
    constexpr TextStyle letters{Font::Strong, 10, palette::cream};
    const std::string name = gui.keys().label(look.key);
    const float width = std::max(15.0F, gui.width(name, letters) + 8);
    const float shift = look.round ? 0 : 3;
    const Rect badge{face.right() - width + shift,
                     face.y - (face.height < (look.round ? 42.0F : 32.0F) ? 10.0F : 4 + shift), width, 14};
    gui.box(badge, 4, palette::ink);
    gui.border(badge, 4, 1, palette::brass.faded(0.6F));
    gui.text(name, badge, letters, Align::Centre);
}

/// Where a label breaks into the two most even lines; npos if it is one word.
std::size_t evenBreakOf(std::string_view label) {
    const std::size_t middle = label.size() / 2;
    const std::size_t before = label.rfind(' ', middle);
    const std::size_t after = label.find(' ', middle);
    return before == std::string_view::npos || after - middle < middle - before ? after : before;
}

/// A label that is too long shrinks. Then it takes two lines, or else the icon's room. Says whether it is whole.
bool buttonContent(Gui& gui, Rect face, const ButtonLook& look) {
    const bool dark = look.tone == Tone::Card || (look.tone == Tone::Primary && look.enabled && !look.chosen);
    const Colour colour = dark ? palette::ink : look.enabled ? palette::cream : style::unlit;
    TextStyle letters = face.height < 29 ? TextStyle{Font::Strong, 13, colour}
                                         : TextStyle{Font::Heading, std::min(25.0F, face.height * 0.3F + 9), colour};
    const float side = std::min(face.height, face.width) * (look.label.empty() ? 0.72F : 0.66F);
    const float room = face.width - 6;
    float iconRoom = look.icon.empty() ? 0 : side + (look.label.empty() ? 0.0F : 7.0F);
    std::string_view upper = look.label;
    std::string_view lower;
    const auto fits = [&] {
        return gui.fits(upper, room - iconRoom, letters) && gui.fits(lower, room - iconRoom, letters);
    };
    if (const std::size_t space = evenBreakOf(upper); !fits() && space != std::string_view::npos && face.height >= 22) {
        lower = upper.substr(space + 1);
        upper = upper.substr(0, space);
        letters.size = std::min(letters.size * 0.8F, face.height * 0.46F);
    }
    iconRoom = fits() ? iconRoom : 0;
    if (!fits()) {
        letters.size = std::max(12.0F, letters.size * 0.8F);
    }
    const float width = std::max(gui.width(upper, letters), gui.width(lower, letters));
    Rect row = centred(face, std::min(room, iconRoom + width), face.height);
    if (iconRoom > 0) {
        gui.icon(look.icon, centred(cutLeft(row, side, iconRoom - side), side, side),
                 look.enabled ? palette::white : style::unlit.faded(0.7F));
    }
    if (lower.empty()) {
        gui.text(upper, row, letters);
    } else {
        gui.text(upper, moved(row, 0, -0.53F * letters.size), letters, Align::Centre);
        gui.text(lower, moved(row, 0, 0.53F * letters.size), letters, Align::Centre);
    }
    return fits();
}

void ribbon(Gui& gui, Point centre, std::string_view title, float widest, const Ramp& cloth) {
    const Rect band = around(centre, std::clamp(gui.width(title, style::title) + 72, 220.0F, widest), 54);
    gui.startLayer(padded(band, -50, 0));
    for (const float side : {-1.0F, 1.0F}) {
        for (const float edge : {3.0F, 0.0F}) {
            const float root = centre.x + side * (band.width / 2 - 10);
            const auto at = [&](float out, float down) {
                return Point{root + side * out, centre.y + down} * gui.scale();
            };
            const std::array tail{at(0, -14 - edge), at(50 + 2 * edge, -14 - edge), at(36 + edge, 9),
                                  at(50 + 2 * edge, 32 + edge), at(0, 32 + edge)};
            gui.painter().polygon(tail, edge > 0 ? palette::ink : cloth.shade);
        }
    }
    gui.box(band, 9, palette::ink);
    gui.box(band.inset(3), 6, mix(cloth.base, cloth.light, 0.3F), mix(cloth.base, cloth.shade, 0.35F));
    gui.border(band.inset(6), 4, 1, cloth.light.faded(0.6F));
    gui.text(title, padded(band, 16, 0), style::title, Align::Centre);
}

Colour colourOf(Trend trend) {
    return trend == Trend::Better ? palette::good : trend == Trend::Worse ? style::alarm : palette::gold.light;
}

/// Up for better, down for worse, and a diamond for some of each.
void trendMark(Gui& gui, Point centre, Trend trend) {
    const auto at = [&](float x, float y) { return (centre + Point{x, y}) * gui.scale(); };
    const float up = trend == Trend::Worse ? -1 : 1;
    if (trend == Trend::Mixed) {
        gui.painter().polygon(std::array{at(0, -5), at(5, 0), at(0, 5), at(-5, 0)}, colourOf(trend));
    } else {
        gui.painter().polygon(std::array{at(0, -5 * up), at(5, 4 * up), at(-5, 4 * up)}, colourOf(trend));
    }
}

/// Whether its value needs a row to itself.
bool wraps(const Gui& gui, const Fact& fact, float width) {
    constexpr float iconAndGaps = 32;
    constexpr float squeeze = 0.9F;
    return fact.after.empty() &&
           iconAndGaps + gui.width(fact.label, style::note) + squeeze * gui.width(fact.value, style::strong) > width;
}

float tipWidth(const Gui& gui, const Tip& tip) {
    const float wanted = std::max({gui.width(tip.title, style::section), gui.width(tip.text, style::note),
                                   gui.width(tip.warning, style::strong) + 22, tip.facts.empty() ? 0.0F : 275.0F});
    return std::min(wanted + 1, std::max(280.0F, paragraphWidth(gui, tip.text, style::note, 280)));
}

void drawTip(Gui& gui, Rect beside, const Tip& tip) {
    const float width = tipWidth(gui, tip);
    const float height = paragraphHeight(gui, tip.title, width, style::section) +
                         paragraphHeight(gui, tip.text, width, style::note) +
                         (tip.facts.empty() ? 0 : 4 + times(factRows(gui, tip.facts, width), factHeight)) +
                         (tip.warning.empty() ? 0 : 22.0F);
    Rect area = around(beside.centre(), width + 24, height + 16);
    const Rect bounds = gui.window().inset(6);
    if (beside.height > 120) {
        area.x = beside.centre().x < bounds.centre().x ? beside.right() + 6 : beside.x - 6 - area.width;
    } else {
        area.y = beside.y - 12 - area.height >= bounds.y ? beside.y - 12 - area.height : beside.bottom() + 10;
    }
    area = keptInside(area, bounds);
    gui.raise();
    gui.startLayer(area);
    gui.box(moved(area, 0, 3), 9, palette::ink.faded(0.3F));
    gui.box(area, 9, palette::ink);
    gui.border(area, 9, 1, palette::brass);
    area = padded(area, 12, 8);
    paragraph(gui, tip.title, area, style::section);
    paragraph(gui, tip.text, area, style::note);
    if (!tip.facts.empty()) {
        cutTop(area, 4);
        listFacts(gui, tip.facts, area);
    }
    if (!tip.warning.empty()) {
        Rect row = cutTop(area, 22);
        gui.icon("warning", cutLeft(row, 17, 5));
        gui.text(tip.warning, row, style::coloured(style::strong, style::alarm));
    }
}

void frameFocus(Gui& gui, Rect area, float radius) {
    gui.border(area.inset(-6), radius + 6, 8, palette::ink);
    gui.border(area.inset(-4), radius + 4, 3, palette::white);
}

/// White on ink, so that it shows on anything. A map's cursor is only its corners.
void drawFocus(Gui& gui, const Widget& mark) {
    const Rect area = gui.toUnits(mark.pixels);
    gui.startLayer(area);
    if (mark.role != Role::Map) {
        frameFocus(gui, area, std::min(8.0F, area.height * 0.25F));
        return;
    }
    const float arm = area.width * 0.28F;
    for (const auto& [grow, colour] : {std::pair(3.5F, palette::ink), {1.5F, palette::white}}) {
        for (const float x : {area.x, area.right()}) {
            for (const float y : {area.y, area.bottom()}) {
                gui.box(Rect{x == area.x ? x : x - arm, y, arm, 0}.inset(-grow), 2, colour);
                gui.box(Rect{x, y == area.y ? y : y - arm, 0, arm}.inset(-grow), 2, colour);
            }
        }
    }
}

} // namespace

void panel(Gui& gui, Rect area) {
    gui.block(area);
    gui.startLayer(area);
    gui.box(moved(area, 0, 4), 14, palette::ink.faded(0.3F));
    gui.box(area, 14, palette::ink);
    gui.box(area.inset(2), 12, rgb(0x483a5f), palette::plum);
    gui.border(area.inset(3), 11, 2, palette::brass);
    gui.startLayer(area);
}

void card(Gui& gui, Rect area) {
    gui.box(area, 10, palette::ink);
    gui.box(area.inset(2), 8, palette::cream, palette::parchment);
}

void well(Gui& gui, Rect area) {
    gui.box(area, 8, style::well);
}

Rect sheet(Gui& gui, std::string_view title, float width, float height, const Ramp& cloth) {
    const Rect room = gui.window();
    const Rect area = moved(centred(room, std::min(width, room.width - 24), std::min(height, room.height - 48)), 0, 12);
    panel(gui, area);
    ribbon(gui, {area.centre().x, area.y}, title, area.width - 100, cloth);
    gui.startLayer(area);
    return {area.x + 24, area.y + 46, area.width - 48, area.height - 66};
}

Rect dialog(Gui& gui, std::string_view title, float width, float height, const Ramp& cloth) {
    gui.modal();
    return sheet(gui, title, width, height, cloth);
}

Pressed button(Gui& gui, std::string_view id, Rect area, const ButtonLook& look) {
    const Touch touch = gui.touch(id, area, {.enabled = look.enabled, .appeal = appealOf(look), .framesItself = true});
    const bool clicked = touch.clicked || (look.enabled && !look.key.empty() && gui.key(look.key));
    if (clicked) {
        gui.sound("click");
    }
    if (touch.hovered && !touch.held && !(look.tip.title.empty() && look.tip.text.empty())) {
        gui.tooltip(area, look.tip);
    }

    const Ramp ramp = rampOf(look);
    const float radius = look.round ? area.height / 2 : std::min(10.0F, area.height * 0.25F);
    const float lip = area.height < 34 ? 2 : 4;
    const float sunk = touch.held && touch.hovered ? lip - 1 : 0;
    const float glow = touch.hovered && look.enabled ? 0.2F : 0;
    const Rect body{area.x, area.y + sunk, area.width, area.height - sunk};
    const Rect face{body.x + 2, body.y + 2, body.width - 4, area.height - 4 - lip};
    if (look.chosen && look.tone == Tone::Card) {
        gui.box(body.inset(-3), radius + 3, palette::gold.light);
    }
    gui.box(body, radius, palette::ink);
    gui.box(body.inset(2), radius - 2, ramp.shade);
    gui.box(face, radius - 2, mix(ramp.light, palette::white, glow), mix(ramp.base, palette::white, glow));
    if (look.chosen && look.tone != Tone::Card) {
        gui.border(body.inset(1), radius - 1, 2, palette::cream);
    }
    if (touch.focused) {
        frameFocus(gui, body, radius);
    }
    if (!buttonContent(gui, face, look) && touch.hovered && !gui.tooltip()) {
        gui.tooltip(area, {look.label});
    }
    if (!look.key.empty() && (look.key != "Enter" || touch.focused || !gui.focusTakesEnter())) {
        keyBadge(gui, face, look);
    }
    return {clicked, touch.hovered, face};
}

bool tabs(Gui& gui, std::string_view id, Rect area, std::span<const std::string> labels, std::size_t& chosen) {
    const std::size_t before = chosen;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (button(gui, std::string(id) + "/" + std::to_string(index), cell(area, index, labels.size(), 1, 3),
                   {.label = labels[index], .chosen = index == before})) {
            chosen = index;
        }
    }
    return chosen != before;
}

bool toggle(Gui& gui, std::string_view id, Rect area, std::string_view label, bool& on) {
    const Touch touch = gui.touch(id, area);
    if (touch.clicked) {
        on = !on;
        gui.sound("click");
    }
    Rect track = centred(cutRight(area, 66, 8), 66, 28);
    gui.text(label, area, style::body);
    gui.box(track, 14, palette::ink);
    gui.box(track.inset(2), 12, on ? palette::leaf.base : rgb(0x483d5a), on ? palette::leaf.light : rgb(0x5d4c7c));
    const Rect knob = (on ? cutRight(track, 28) : cutLeft(track, 28)).inset(4);
    gui.box(knob, 10, touch.hovered ? palette::white : palette::cream,
            touch.hovered ? palette::cream : palette::road.base);
    gui.text(on ? trc("switch", "On") : trc("switch", "Off"), moved(track, on ? 3 : -3, 0),
             {Font::Strong, 13, on ? palette::cream : style::muted}, Align::Centre);
    return touch.clicked;
}

Slide slider(Gui& gui, std::string_view id, Rect area, double& value, double least, double most, double step) {
    const Touch touch = gui.touch(id, area, {.role = Role::Slider});
    const bool stepped = touch.step.x != 0;
    const Rect track = centred(area, area.width - 18, 10);
    if (touch.held || touch.released || stepped) {
        const double wanted =
            stepped ? value + step * touch.step.x : least + (most - least) * (gui.pointer().x - track.x) / track.width;
        value = std::clamp(std::round(wanted / step) / (1 / step), least, most);
    }
    const auto along = [&](double at) {
        return track.x + track.width * static_cast<float>(std::clamp((at - least) / (most - least), 0.0, 1.0));
    };
    gui.box(track.inset(-1), 6, palette::ink);
    gui.box({std::min(along(0), along(value)), track.y + 1, std::abs(along(value) - along(0)), 8}, 4,
            value < 0 ? palette::enemy.light : palette::gold.light,
            value < 0 ? palette::enemy.base : palette::gold.base);
    const Rect knob = around({along(value), track.centre().y}, 20, 20);
    gui.box(knob, 10, palette::ink);
    gui.box(knob.inset(2), 8, touch.hovered ? palette::white : palette::cream,
            touch.hovered ? palette::cream : palette::road.base);
    return {touch.held, touch.released || stepped};
}

Page pager(Gui& gui, std::string_view id, Rect area, std::size_t count, std::size_t perPage, std::size_t& page) {
    const std::size_t last = count == 0 ? 0 : (count - 1) / perPage;
    page = std::min(page, last);
    if (last > 0) {
        const float notches = gui.wheel(area);
        const float width = std::min(36.0F, area.height);
        const std::string name(id);
        if (button(gui, name + "/back", cutLeft(area, width), {.label = "<", .enabled = page > 0}) ||
            (notches > 0 && page > 0)) {
            --page;
        }
        if (button(gui, name + "/next", cutRight(area, width), {.label = ">", .enabled = page < last}) ||
            (notches < 0 && page < last)) {
            ++page;
        }
        if (area.height < 50 && area.width > 40) {
            gui.text(std::to_string(page + 1) + " / " + std::to_string(last + 1), area, style::note, Align::Centre);
        }
    }
    return {page * perPage, std::min(count, (page + 1) * perPage)};
}

void meter(Gui& gui, Rect area, double share, Colour colour) {
    gui.box(area, 5, palette::ink);
    Rect fill = area.inset(area.height < 10 ? 1 : 2);
    fill.width *= static_cast<float>(std::clamp(share, 0.0, 1.0));
    gui.box(fill, 3, mix(colour, palette::white, 0.25F), colour);
}

void pill(Gui& gui, Point centre, std::string_view icon, std::string_view text, Colour colour) {
    const TextStyle letters{Font::Strong, 13, colour};
    const Rect area = keptInside(around(centre, gui.width(text, letters) + (icon.empty() ? 14.0F : 29.0F), 20),
                                 gui.window().inset(4));
    gui.box(area, 10, palette::ink);
    Rect row = padded(area, 4, 0);
    if (!icon.empty()) {
        gui.icon(icon, cutLeft(row, 15));
    }
    gui.text(text, row, letters, Align::Centre);
}

void stars(Gui& gui, Rect area, int earned) {
    for (int index = 0; index < 3; ++index) {
        gui.icon(index < earned ? "star" : "star_empty", cell(area, index, 3));
    }
}

void explain(Gui& gui, std::string_view id, Rect area, const Tip& tip) {
    if (gui.touch(id, area, {.role = Role::Note, .appeal = Appeal::None}).hovered) {
        gui.tooltip(area, tip);
    }
}

TextStyle styleToFit(const Gui& gui, std::string_view text, Rect area, TextStyle style) {
    const float smallest = std::max(style.size * 0.75F, leastTextSize);
    while (style.size - 1 >= smallest && paragraphHeight(gui, text, area.width, style) > area.height + 1) {
        --style.size;
    }
    return style;
}

void paragraph(Gui& gui, std::string_view text, Rect& area, TextStyle style, Align align) {
    style = styleToFit(gui, text, area, style);
    const float height = style::lineHeight(style);
    std::vector<std::string> lines = gui.wrap(text, area.width, style);
    if (const std::size_t room = howMany(area.height + 1, height); lines.size() > room) {
        lines[room - 1] += " " + lines[room] + "…";
        lines.resize(room);
    }
    for (const std::string& line : lines) {
        gui.text(line, cutTop(area, height), style, align);
    }
}

float paragraphHeight(const Gui& gui, std::string_view text, float width, const TextStyle& style) {
    return times(gui.wrap(text, width, style).size(), style::lineHeight(style));
}

float paragraphWidth(const Gui& gui, std::string_view text, const TextStyle& style, float usual) {
    constexpr float shape = 4; // A long text makes a block this many times as wide as it is tall.
    const float line = gui.width(text, style) + 1;
    const float block = std::sqrt(shape * line * style::lineHeight(style));
    return std::min({line, std::max(usual, block), gui.window().width - 80});
}

void captionCard(Gui& gui, Rect& face, std::string_view title, float size) {
    const TextStyle letters{Font::Strong, size, palette::ink};
    const std::size_t space = title.find_last_of(" -");
    cutBottom(face, 2);
    if (space != std::string_view::npos && 0.9F * gui.width(title, letters) > face.width) {
        gui.text(title.substr(space + 1), cutBottom(face, size), letters, Align::Centre);
        title = title.substr(0, title[space] == '-' ? space + 1 : space);
    }
    gui.text(title, cutBottom(face, size + 1), letters, Align::Centre);
}

std::size_t factRows(const Gui& gui, std::span<const Fact> facts, float width) {
    return facts.size() + static_cast<std::size_t>(
                              std::ranges::count_if(facts, [&](const Fact& fact) { return wraps(gui, fact, width); }));
}

void listFacts(Gui& gui, std::span<const Fact> facts, Rect& area, float rowHeight) {
    for (const Fact& fact : facts) {
        if (area.height + 1 < rowHeight) {
            break;
        }
        Rect row = cutTop(area, rowHeight);
        gui.icon(fact.icon, centred(cutLeft(row, 18, 6), 17, 17));
        if (wraps(gui, fact, area.width) && area.height + 1 >= rowHeight) {
            gui.text(fact.label, row, style::note);
            gui.text(fact.value, cutTop(area, rowHeight), style::strong, Align::Right);
            continue;
        }
        if (!fact.after.empty()) {
            trendMark(gui, cutRight(row, 10, 5).centre(), fact.trend);
        }
        const float labelRoom = fact.value.empty() && fact.after.empty() ? row.width : row.width * 0.6F;
        gui.text(fact.label, cutLeft(row, std::min(labelRoom, gui.width(fact.label, style::note)), 8), style::note);
        if (!fact.after.empty()) {
            const std::string change = (fact.value.empty() ? "" : "→ ") + fact.after;
            const float width = gui.width(change, style::strong);
            // A change too long to show both sides shows only the new one.
            const bool roomy = width + gui.width(fact.value, style::strong) + 5 <= row.width;
            gui.text(roomy ? change : fact.after, roomy ? cutRight(row, width, 5) : row,
                     style::coloured(style::strong, colourOf(fact.trend)), Align::Right);
            if (!roomy) {
                continue;
            }
        }
        gui.text(fact.value, row, style::strong, Align::Right);
    }
}

void drawOverlays(Gui& gui) {
    if (const std::optional<Widget> mark = gui.focusMark(); mark && !mark->framesItself) {
        drawFocus(gui, *mark);
    }
    float top = 108;
    for (const Toast& toast : gui.toasts()) {
        const float width = std::min(560.0F, gui.width(toast.text, style::body) + 1);
        const float height = paragraphHeight(gui, toast.text, width, style::body);
        Rect area{gui.window().centre().x - width / 2 - 30, top, width + 60, height + 18};
        top = area.bottom() + 6;
        gui.raise();
        gui.box(area, 10, palette::ink.faded(0.95F));
        gui.border(area, 10, 2, toast.warning ? palette::enemy.base : palette::brass);
        area = padded(area, 14, 9);
        gui.icon(toast.warning ? "warning" : "check", centred(cutLeft(area, 22, 9), 22, 22));
        paragraph(gui, toast.text, area, style::body);
    }
    if (const auto& tooltip = gui.tooltip()) {
        drawTip(gui, tooltip->first, tooltip->second);
    }
}

} // namespace waymark::ui
