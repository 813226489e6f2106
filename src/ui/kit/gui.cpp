#include "ui/kit/gui.hpp"

#include "ui/kit/layout.hpp"
#include "json/text.hpp"

#include <cmath>
#include <utility>

namespace waymark::ui {
namespace {

using Type = InputEvent::Type;

/// No panel shows more, so a level's megabyte of text is never measured.
constexpr std::size_t longestText = 2000;

float scaleFor(Point size, float interfaceScale) {
    constexpr float leastLegible = 0.9F;
    const float natural = std::max(leastLegible, std::min(size.x / 1280, size.y / 720));
    return std::min({natural * interfaceScale, size.x / 1024, size.y / 576});
}

/// How far a line shrinks to fit.
float smallestOf(float size) {
    return std::ceil(size * 0.8F);
}

/// The start of the letter that holds a byte.
std::size_t letterStart(std::string_view text, std::size_t byte) {
    while (byte > 0 && byte < text.size() && !json::startsCharacter(text[byte])) {
        --byte;
    }
    return byte;
}

std::string printable(std::string_view text) {
    std::string line(text.substr(0, letterStart(text, longestText)));
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return line;
}

/// The length of the longest start of `text`, in whole letters, that `fits`.
std::size_t longestStart(std::string_view text, const auto& fits) {
    std::size_t least = 0;
    std::size_t most = text.size();
    while (least < most) {
        const std::size_t middle = (least + most + 1) / 2;
        if (fits(text.substr(0, letterStart(text, middle)))) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return letterStart(text, least);
}

} // namespace

Gui::Gui(const Atlas& atlas, const TextMeasure& measure) : painter_(list_, atlas, measure) {}

DrawList& Gui::frame(const Input& input, float interfaceScale, const LayOut& layOut) {
    size_ = {std::max(input.size.x, 1.0F), std::max(input.size.y, 1.0F)};
    scale_ = scaleFor(size_, interfaceScale);
    seconds_ += input.seconds;
    std::erase_if(toasts_, [&](Toast& toast) { return (toast.secondsLeft -= input.seconds) <= 0; });

    painting_ = false;
    for (const InputEvent& event : input.events) {
        if (event.type <= Type::Wheel) {
            hearPointer(event);
        }
        if (event.type == Type::FocusLost) {
            active_.clear(); // The release may go to another window.
        } else if (event.type != Type::Move && event.type != Type::Close) {
            pass(nullptr, layOut); // The last event, or a new size, may have moved things.
            if (event.type == Type::Key) {
                hearKey(event, layOut);
            } else {
                pass(&event, layOut);
            }
        }
    }
    painting_ = true;
    pass(nullptr, layOut);
    for (const std::string& name : sounds_) {
        painter_.sound(name);
    }
    sounds_.clear();
    return list_;
}

void Gui::hearPointer(const InputEvent& event) {
    const bool still = std::exchange(mouse_, event.at) == event.at && event.type == Type::Move;
    if (focus_.shown()) {
        if (still) {
            return;
        }
        focus_.hide();
        active_.clear();
    }
    pointer_ = event.at;
    trail_.push_back(pointer_);
}

bool Gui::pass(const InputEvent* event, const LayOut& layOut) {
    const Widget* under = focus_.shown() ? focus_.widget() : widgetAt(pointer_);
    hot_ = under != nullptr ? under->id : "";
    if (event != nullptr && event->type == Type::Press) {
        active_ = hot_;
        activeButton_ = event->button;
        lastPointer_ = pointer_;
    }
    event_ = event;
    shift_ = event != nullptr && event->shift;
    list_.vertices.clear();
    list_.items.clear();
    list_.sounds.clear();
    painter_.startLayer();
    widgets_.clear();
    firstOnTop_ = 0;
    keyHolder_.clear();
    labels_.clear();
    tooltip_.reset();
    modals_ = 0;
    textLayer_ = 0;

    layOut();

    if (event != nullptr && event->type == Type::Release && event->button == activeButton_) {
        active_.clear();
    }
    const bool taken = std::exchange(event_, nullptr) != event;
    lastModals_ = modals_;
    lastKeyHolder_ = keyHolder_;
    followFocus();
    trail_.clear();
    lastPointer_ = pointer_;
    return taken;
}

Rect Gui::toPixels(Rect area) const {
    const float x = std::round(area.x * scale_);
    const float y = std::round(area.y * scale_);
    return {x, y, std::round(area.right() * scale_) - x, std::round(area.bottom() * scale_) - y};
}

Rect Gui::toUnits(Rect pixels) const {
    return {pixels.x / scale_, pixels.y / scale_, pixels.width / scale_, pixels.height / scale_};
}

Touch Gui::touch(std::string_view id, Rect area, const Traits& traits) {
    widgets_.push_back({traits, std::string(id), toPixels(area), {}});
    Touch result;
    if (id.empty() || !onTop()) { // A dialog may use the ids of what it covers.
        return result;
    }
    const bool active = id == active_;
    result.hovered = id == hot_ && (active || active_.empty());
    result.focused = focus_.isOn(id);
    result.step = result.focused && traits.enabled ? step_ : Point{};
    if (!active) {
        return result;
    }
    const bool up = event_ != nullptr && event_->type == Type::Release && event_->button == activeButton_;
    const bool left = activeButton_ == Button::Left;
    if (!traits.enabled) {
        if (up && left && result.hovered) {
            sound("refuse");
        }
        return result;
    }
    result.down = !up;
    result.held = left && !up;
    result.released = left && up;
    result.clicked = result.released && result.hovered;
    result.rightClicked = up && activeButton_ == Button::Right && result.hovered;
    result.shift = up && event_->shift;
    result.dragged = toUnits(pointer_ - lastPointer_);
    return result;
}

Touch Gui::touchMap(std::string_view id, Rect open) {
    const Touch result = touch(id, window(), {.role = Role::Map});
    widgets_.back().open = toPixels(open);
    return result;
}

void Gui::modal(float dimming) {
    ++modals_;
    raise();
    tooltip_.reset();
    painter_.startLayer();
    painter_.rect(toPixels(window()), palette::ink.faded(dimming));
    block(window());
    firstOnTop_ = widgets_.size();
}

bool Gui::key(std::string_view name) {
    if (event_ == nullptr || event_->type != Type::Key || event_->repeat || !onTop() ||
        keys_.bound(name) != (event_->control ? "Ctrl+" : "") + event_->text) {
        return false;
    }
    event_ = nullptr;
    return true;
}

std::optional<InputEvent> Gui::typed() {
    if (event_ == nullptr || (event_->type != Type::Key && event_->type != Type::Text) || !onTop()) {
        return std::nullopt;
    }
    return *std::exchange(event_, nullptr);
}

float Gui::wheel(Rect area) {
    if (event_ == nullptr || event_->type != Type::Wheel || !onTop() || !area.contains(pointer())) {
        return 0;
    }
    return std::exchange(event_, nullptr)->wheel;
}

void Gui::startLayer(Rect area) {
    // Badges and shadows stand a little outside what they belong to.
    painter_.startSteadyLayer(toPixels(area.inset(-12)));
}

Rect Gui::place(Rect area) {
    const Rect pixels = toPixels(area);
    if (!painter_.isSteadyAt(pixels)) {
        startLayer(area);
    }
    return pixels;
}

void Gui::box(Rect area, float radius, Colour top, Colour bottom) {
    const Rect pixels = place(area);
    if (painting_ && pixels.width > 0 && pixels.height > 0) {
        painter_.roundedRect(pixels, std::min({radius * scale_, pixels.width / 2, pixels.height / 2}), top, bottom);
    }
}

void Gui::border(Rect area, float radius, float width, Colour colour) {
    const Rect pixels = place(area);
    if (painting_) {
        painter_.roundedFrame(pixels, std::min({radius * scale_, pixels.width / 2, pixels.height / 2}),
                              std::max(1.0F, std::round(width * scale_)), colour);
    }
}

void Gui::icon(std::string_view name, Rect area, Colour tint) {
    painter_.fitted("icon/" + std::string(name), place(area), tint);
}

TextStyle Gui::inPixels(TextStyle style) const {
    style.size = std::max(1.0F, std::round(style.size * scale_));
    style.outline = std::round(style.outline * scale_);
    return style;
}

float Gui::width(std::string_view utf8, const TextStyle& style) const {
    return std::ceil(painter_.width(printable(utf8), inPixels(style))) / scale_;
}

bool Gui::fits(std::string_view utf8, float room, const TextStyle& style) const {
    TextStyle least = inPixels(style);
    least.size = smallestOf(least.size);
    return utf8.empty() || painter_.width(printable(utf8), least) <= room * scale_;
}

void Gui::text(std::string_view utf8, Rect area, TextStyle style, Align align) {
    if (!painting_ || utf8.empty()) {
        return;
    }
    if (!fits(utf8, area.width + 1 / scale_, style)) {
        TextStyle half = style;
        half.size = std::min(smallestOf(style.size), std::floor(area.height / 2.1F));
        if (const std::vector<std::string> lines = wrap(utf8, area.width, half);
            half.size >= leastTextSize && lines.size() == 2 && utf8[lines[0].size()] == ' ') {
            line(lines[0], moved(area, 0, -0.55F * half.size), half, align);
            line(lines[1], moved(area, 0, 0.55F * half.size), half, align);
            return;
        }
    }
    line(utf8, area, style, align);
}

void Gui::line(std::string_view utf8, Rect area, TextStyle style, Align align) {
    std::string line = printable(utf8);
    style = inPixels(style);
    const Rect pixels = place(area);
    const auto fits = [&](std::string_view words) { return painter_.width(words, style) <= pixels.width + 1; };
    const float smallest =
        std::min(smallestOf(style.size), std::ceil(std::max(style.size * 0.6F, leastTextSize * scale_)));
    while (style.size > smallest && !fits(line)) {
        --style.size;
    }
    const bool shortened = !fits(line);
    if (shortened) {
        line.resize(longestStart(line, [&](std::string_view start) { return fits(std::string(start) + "…"); }));
        line += "…";
    }
    const float used = painter_.width(line, style);
    const float spare = pixels.width - used;
    const float indent = align == Align::Centre ? spare / 2 : align == Align::Right ? spare : 0;
    const Point at{std::round(pixels.x + indent), std::round(pixels.centre().y)};
    painter_.text(line, at, style);
    labels_.push_back(
        {std::move(line), {at.x, at.y - style.size * 0.4F, used, style.size * 0.8F}, shortened, textLayer_});
}

std::vector<std::string> Gui::wrap(std::string_view utf8, float room, const TextStyle& style) const {
    const std::string whole = printable(utf8);
    std::vector<std::string> lines;
    for (std::string_view rest = whole; !rest.empty();) {
        std::size_t end = rest.size();
        if (width(rest, style) > room) {
            end = longestStart(rest, [&](std::string_view start) { return width(start, style) <= room; });
            if (const std::size_t space = rest.rfind(' ', end); space != std::string_view::npos && space > 0) {
                end = space;
            } else if (end == 0) {
                end = rest.size();
            }
        }
        lines.emplace_back(rest.substr(0, end));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ', end)));
    }
    return lines;
}

void Gui::sound(std::string_view name) {
    sounds_.emplace_back(name);
}

void Gui::toast(std::string text, bool warning) {
    constexpr std::size_t most = 3;
    constexpr double secondsALetter = 0.07;
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
    if (toasts_.size() == most) {
        toasts_.erase(toasts_.begin());
    }
    const double seconds = 1.5 + secondsALetter * static_cast<double>(json::characterCount(text));
    toasts_.push_back({std::move(text), warning, seconds});
}

const Widget* Gui::find(std::string_view id) const {
    const auto found =
        std::find_if(widgets_.rbegin(), widgets_.rend(), [&](const Widget& widget) { return widget.id == id; });
    return found == widgets_.rend() ? nullptr : &*found;
}

const Widget* Gui::widgetAt(Point pixel) const {
    const auto found = std::find_if(widgets_.rbegin(), widgets_.rend(),
                                    [&](const Widget& widget) { return widget.pixels.contains(pixel); });
    return found == widgets_.rend() ? nullptr : &*found;
}

} // namespace waymark::ui
