// The widgets, and the look that they share. Those that take an id can be found by it.
#pragma once

#include "ui/kit/gui.hpp"

#include <span>

namespace waymark::ui {

namespace style {

inline constexpr Colour muted = rgb(0xbfb2d1);
inline constexpr Colour well = rgb(0x30263f);
inline constexpr Colour sepia = rgb(0x73563f);
inline constexpr Colour alarm = rgb(0xff9384);
inline constexpr Colour unlit = rgb(0x9a92a6); ///< Tints what is out of reach.

// On plum.
inline constexpr TextStyle title{Font::Heading, 34, palette::cream, 2};
inline constexpr TextStyle heading{Font::Heading, 22, palette::cream};
inline constexpr TextStyle section{Font::Heading, 16, palette::gold.light};
inline constexpr TextStyle body{Font::Body, 16, palette::cream};
inline constexpr TextStyle strong{Font::Strong, 14, palette::cream};
inline constexpr TextStyle note{Font::Body, 14, muted};

constexpr TextStyle coloured(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}
constexpr float lineHeight(const TextStyle& style) {
    return style.size * 1.35F;
}

} // namespace style

/// Plum with brass trim. It stops the pointer.
void panel(Gui& gui, Rect area);
/// Parchment, for ink-coloured text.
void card(Gui& gui, Rect area);
/// A darker patch of a panel.
void well(Gui& gui, Rect area);
/// A panel with a ribbon across its top edge, in the middle of the window. Gives the room inside it.
Rect sheet(Gui& gui, std::string_view title, float width, float height, const Ramp& cloth = palette::player);
/// A sheet that shuts out everything under it.
Rect dialog(Gui& gui, std::string_view title, float width, float height, const Ramp& cloth = palette::player);

enum class Tone : std::uint8_t { Plain, Primary, Danger, Card };

struct ButtonLook {
    std::string label{};
    std::string icon{};
    Tone tone = Tone::Plain;
    std::string key{}; ///< An action's usual key. The bound one presses it too, and is shown on it.
    Tip tip{};
    bool enabled = true;
    bool chosen = false;
    bool round = false;
};

struct Pressed {
    bool clicked = false;
    bool hovered = false;
    Rect face{}; ///< Where to draw more on it; this sinks while it is held.

    explicit operator bool() const { return clicked; }
};

Pressed button(Gui& gui, std::string_view id, Rect area, const ButtonLook& look);

/// A row of buttons, `id/0` onward, of which one is chosen. Says whether the choice changed.
bool tabs(Gui& gui, std::string_view id, Rect area, std::span<const std::string> labels, std::size_t& chosen);
/// A label and a switch. Says whether it changed.
bool toggle(Gui& gui, std::string_view id, Rect area, std::string_view label, bool& on);

struct Slide {
    bool moving = false;
    bool done = false; ///< The player lets go now.
};
/// Sets `value` to a multiple of `step`. The track fills from 0, or from `least` if that is above it.
Slide slider(Gui& gui, std::string_view id, Rect area, double& value, double least, double most, double step);

/// The entries of a list that one page shows.
struct Page {
    std::size_t first = 0;
    std::size_t end = 0;
};
/// Arrows, `id/back` and `id/next`, at the ends of `area`; nothing if one page holds all. The wheel turns it too.
Page pager(Gui& gui, std::string_view id, Rect area, std::size_t count, std::size_t perPage, std::size_t& page);

/// A bar that is `share` full.
void meter(Gui& gui, Rect area, double share, Colour colour);
/// An icon and a number in a dark pill, centred on a point.
void pill(Gui& gui, Point centre, std::string_view icon, std::string_view text, Colour colour = palette::cream);
/// So many of three stars.
void stars(Gui& gui, Rect area, int earned);
/// Shows a tip while the pointer is on an area.
void explain(Gui& gui, std::string_view id, Rect area, const Tip& tip);

/// Wraps text into the top of `area`, and cuts what it used from that.
void paragraph(Gui& gui, std::string_view text, Rect& area, TextStyle style, Align align = Align::Left);
/// A little smaller, if the wrapped text would be too tall for the area. `paragraph` does this itself.
TextStyle styleToFit(const Gui& gui, std::string_view text, Rect area, TextStyle style);
float paragraphHeight(const Gui& gui, std::string_view text, float width, const TextStyle& style);
/// The text's own if it fits on a line of the usual width; else that, or more for a text that would be too tall.
float paragraphWidth(const Gui& gui, std::string_view text, const TextStyle& style, float usual);
/// Writes a title at the foot of a card's face, on two lines if its words need them, and cuts what it used from that.
void captionCard(Gui& gui, Rect& face, std::string_view title, float size);

inline constexpr float factHeight = 21;
/// A fact whose value is too long for its row takes two.
std::size_t factRows(const Gui& gui, std::span<const Fact> facts, float width);
/// Lists as many as fit in the top of `area`, and cuts what it used from that.
void listFacts(Gui& gui, std::span<const Fact> facts, Rect& area, float rowHeight = factHeight);

/// The focus, the toasts and the tooltip. It goes last in a pass.
void drawOverlays(Gui& gui);

} // namespace waymark::ui
