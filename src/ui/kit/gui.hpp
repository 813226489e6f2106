// The core of the widget kit. A screen lays itself out in one function, which both draws and answers input.
//
// That function runs once for each click or key, so that none is lost in a slow frame, and once more to be shown.
// Lengths are units: pixels of a 1280 x 720 window. However small the window, it is at least 1024 x 576 units.
#pragma once

#include "ui/input.hpp"
#include "ui/kit/focus.hpp"
#include "ui/kit/keymap.hpp"
#include "ui/kit/layout.hpp"
#include "ui/painter.hpp"
#include "ui/palette.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {

/// What the pointer does to a widget in this pass.
struct Touch {
    bool hovered = false;
    bool down = false;     ///< Some button went down on it, and is still down.
    bool held = false;     ///< That is the left button.
    bool released = false; ///< That button comes up now, wherever the pointer is.
    bool clicked = false;  ///< It comes up over the widget.
    bool rightClicked = false;
    bool shift = false;
    Point dragged{};      ///< How far the pointer has moved since the last pass, with any button down on the widget.
    bool focused = false; ///< The keyboard is on it, and has put the pointer there.
    Point step{};         ///< How far a key moves it now, if its role is to be stepped: 1 for an arrow.
};

/// No text shrinks below this to fit.
inline constexpr float leastTextSize = 10;

enum class Trend : std::uint8_t { Better, Mixed, Worse };

/// A line of a table of numbers.
struct Fact {
    std::string icon;
    std::string label;
    std::string value{};
    std::string after{}; ///< What the value would become.
    Trend trend = Trend::Better;
};

struct Tip {
    std::string title{};
    std::string text{};
    std::vector<Fact> facts{};
    std::string warning{};
};

struct Toast {
    std::string text;
    bool warning = false;
    double secondsLeft = 0;
};

class Gui {
public:
    using Widget = ui::Widget;
    using LayOut = std::function<void()>;
    struct Label {
        std::string text;
        Rect pixels;
        bool shortened = false;
        int layer = 0; ///< Text of a higher layer may lie over that of a lower.
    };

    Gui(const Atlas& atlas, const TextMeasure& measure);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    DrawList& frame(const Input& input, float interfaceScale, const LayOut& layOut);

    Rect window() const { return {0, 0, size_.x / scale_, size_.y / scale_}; }
    float scale() const { return scale_; }
    Rect toPixels(Rect area) const;
    Rect toUnits(Rect pixels) const;
    Point toUnits(Point pixel) const { return pixel * (1 / scale_); }
    /// Whether this pass is the one that is shown. Costly pictures may skip the others.
    bool painting() const { return painting_; }
    double seconds() const { return seconds_; }

    // Input.

    Point pointer() const { return toUnits(pointer_); }
    Point pointerPixel() const { return pointer_; }
    /// The pixels that the pointer has passed through since the last pass, so that a slow frame cuts no corners.
    const std::vector<Point>& trail() const { return trail_; }
    /// Whether a button goes down in this pass, wherever the pointer is.
    bool pressing() const { return event_ != nullptr && event_->type == InputEvent::Type::Press; }
    /// Makes an area answer to the pointer. Of those that overlap, the last laid out wins.
    Touch touch(std::string_view id, Rect area, bool enabled = true) { return touch(id, area, Traits{enabled}); }
    Touch touch(std::string_view id, Rect area, const Traits& traits);
    /// Likewise for a map, which lies under the whole window and is in sight in `open`.
    Touch touchMap(std::string_view id, Rect open);
    /// Keeps the pointer from what lies under an area.
    void block(Rect area) { touch("", area); }
    /// Dims all that is laid out so far, and keeps the pointer and the keys from it.
    void modal(float dimming = 0.6F);
    /// Whether no modal is still to come in this pass.
    bool onTop() const { return modals_ >= lastModals_; }
    /// Takes this pass's key if it is that one, or the one that the player has bound in its place. `name` is one from
    /// InputEvent, or such as "Ctrl+Z". A held key counts once.
    bool key(std::string_view name);
    /// Whether this pass's key or click came with Shift.
    bool shift() const { return shift_; }
    /// Takes this pass's key or typed text, whatever it is.
    std::optional<InputEvent> typed();
    /// Takes the wheel's notches, if the pointer is in the area.
    float wheel(Rect area);

    // The keyboard's focus.

    const Keymap& keys() const { return keys_; }
    void setKeys(Keymap keys) { keys_ = std::move(keys); }
    const Focus& focus() const { return focus_; }
    void showFocus(std::string_view id);
    /// Whether Enter goes to the focus, and not to a button that has it for its key.
    bool focusTakesEnter() const;
    /// Gives a widget every key while it is laid out so, even those that would move the focus.
    void holdKeys(std::string_view id);
    /// Puts the pointer at the cursor of a map that has the focus. `mark` is the pixels to be framed.
    void aim(Point pixel, Rect mark);
    /// What to draw a frame round.
    std::optional<Widget> focusMark() const;

    // Drawing. `painter` works in pixels; the rest in units.

    Painter& painter() { return painter_; }
    /// Starts a steady layer, which is drawn again only when something in it changes. So does drawing outside one.
    void startLayer(Rect area);
    void box(Rect area, float radius, Colour colour) { box(area, radius, colour, colour); }
    void box(Rect area, float radius, Colour top, Colour bottom);
    void border(Rect area, float radius, float width, Colour colour);
    /// The sprite `icon/NAME`.
    void icon(std::string_view name, Rect area, Colour tint = {});
    /// One line, halfway down the area. If too long it shrinks a little; then it takes two lines if the area is tall
    /// enough; else it shrinks more, and at last ends in an ellipsis.
    void text(std::string_view utf8, Rect area, TextStyle style, Align align = Align::Left);
    float width(std::string_view utf8, const TextStyle& style) const;
    /// Whether `text` would need no ellipsis.
    bool fits(std::string_view utf8, float room, const TextStyle& style) const;
    std::vector<std::string> wrap(std::string_view utf8, float room, const TextStyle& style) const;
    /// Lets what follows cover the text so far, as a pop-up does.
    void raise() { ++textLayer_; }
    void sound(std::string_view name);
    /// Drops the sounds that the painter has played in this pass.
    void hush() { list_.sounds.clear(); }

    // What floats over a screen. `drawOverlays` shows it.

    void tooltip(Rect beside, Tip tip) { tooltip_ = {beside, std::move(tip)}; }
    const std::optional<std::pair<Rect, Tip>>& tooltip() const { return tooltip_; }
    void toast(std::string text, bool warning = false);
    std::vector<Toast>& toasts() { return toasts_; }

    // The last pass, for pointing at a widget and for tests.

    const Widget* find(std::string_view id) const;
    /// The widget that a click on a pixel would reach.
    const Widget* widgetAt(Point pixel) const;
    /// Those that no modal covers.
    std::span<const Widget> topWidgets() const { return std::span(widgets_).subspan(firstOnTop_); }
    const std::vector<Label>& labels() const { return labels_; }

private:
    /// Says whether something took the event for itself.
    bool pass(const InputEvent* event, const LayOut& layOut);
    void hearPointer(const InputEvent& event);
    void hearKey(const InputEvent& event, const LayOut& layOut);
    // These two say whether the key was theirs.
    bool steerFocus(const InputEvent& event, const LayOut& layOut);
    bool workFocus(const InputEvent& event, const LayOut& layOut);
    /// With no `way`, in reading order. A list scrolls to its end before the focus leaves it.
    void moveFocus(Point way, bool backward, const LayOut& layOut);
    void followFocus();
    /// As toPixels, for something about to be drawn there.
    Rect place(Rect area);
    void line(std::string_view utf8, Rect area, TextStyle style, Align align);
    TextStyle inPixels(TextStyle style) const;

    DrawList list_;
    Painter painter_;
    Point size_{1, 1};
    float scale_ = 1;
    double seconds_ = 0;
    bool painting_ = false;

    const InputEvent* event_ = nullptr;
    Point pointer_{-1, -1};
    Point lastPointer_;
    Point mouse_{-1, -1}; ///< Where the pointer is, but for the keyboard.
    bool shift_ = false;
    std::vector<Point> trail_;
    std::string hot_;
    std::string active_; ///< The widget on which a button went down.
    Button activeButton_ = Button::Left;
    int modals_ = 0;
    int lastModals_ = 0;
    int textLayer_ = 0;

    Keymap keys_;
    Focus focus_;
    std::string keyHolder_;
    std::string lastKeyHolder_; ///< That of the last whole pass.
    Point step_;
    Rect cursorMark_;

    std::vector<Widget> widgets_;
    std::size_t firstOnTop_ = 0;
    std::vector<Label> labels_;
    std::vector<std::string> sounds_;
    std::optional<std::pair<Rect, Tip>> tooltip_;
    std::vector<Toast> toasts_;
};

} // namespace waymark::ui
