#include "ui/play/hint_button.hpp"

#include "lab/advice/hint.hpp"

#include <future>

namespace waymark::ui {
namespace {

void showHint(const Hud& hud, const lab::Hint& hint, Rect buttonArea) {
    std::string action = hint.action;
    if (hint.tower && hint.at) {
        hud.view.hint = Ghost{*hint.tower, *hint.at};
    }
    if (const sim::Gold lacking = sim::priceOf(hud.state(), hint.command) - hud.state().gold; lacking > 0) {
        action += " (" + std::to_string(lacking) + " more gold)";
    }
    if (hint.at) {
        speechBubble(hud, *hint.at, action, hint.reason);
    } else {
        const bool repairs = std::holds_alternative<sim::Repair>(hint.command);
        speechBubble(hud.gui, repairs ? hud.gui.toUnits(hud.gui.find("repair-all")->pixels) : buttonArea, action,
                     hint.reason);
    }
}

} // namespace

struct HintButton::Parts {
    std::atomic<bool> stop = false;
    std::future<std::optional<lab::Hint>> thinking; ///< Its end waits for the thread, so it comes after `stop`.
    std::optional<lab::Hint> hint;
    double secondsShown = 0;

    // The position that was asked about.
    std::shared_ptr<const sim::Level> level;
    std::size_t orders = 0;
    sim::Tick tick = 0;
};

HintButton::HintButton() : parts_(std::make_unique<Parts>()) {}

HintButton::~HintButton() {
    parts_->stop = true;
}

bool HintButton::active() const {
    return parts_->thinking.valid() || parts_->hint;
}

void HintButton::update(Gui& gui, const Session& session, double seconds) {
    constexpr double longestShown = 15;
    Parts& parts = *parts_;
    parts.secondsShown += parts.hint ? seconds : 0;
    if (session.state().level != parts.level || session.match().done().size() != parts.orders ||
        session.state().tick < parts.tick || session.over() || parts.secondsShown > longestShown) {
        parts.stop = true;
        parts.hint.reset();
    }
    if (parts.thinking.valid() && parts.thinking.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        std::optional<lab::Hint> hint = parts.thinking.get();
        if (!parts.stop) {
            parts.hint = std::move(hint);
            if (!parts.hint) {
                gui.toast("Nothing is worth buying just now.");
            }
        }
    }
}

void HintButton::layOut(const Hud& hud, Rect buttonArea) {
    Parts& parts = *parts_;
    if (parts.hint) {
        showHint(hud, *parts.hint, buttonArea);
        if (hud.orderButton("follow-hint", buttonArea,
                            {.icon = "check", .tone = Tone::Primary, .key = "H", .tip = {"Do it"}},
                            parts.hint->command)) {
            parts.hint.reset();
        }
        return;
    }
    const bool thinking = parts.thinking.valid();
    if (thinking) {
        speechBubble(hud.gui, buttonArea, "Thinking…");
    }
    if (button(hud.gui, "hint", buttonArea,
               {.icon = "hint",
                .key = "H",
                .tip = thinking ? Tip{} : Tip{"Hint", "Suggests a next order."},
                .enabled = !thinking && !hud.session.over() && !hud.session.watching()})) {
        parts.stop = false;
        parts.secondsShown = 0;
        parts.level = hud.state().level;
        parts.orders = hud.session.match().done().size();
        parts.tick = hud.state().tick;
        parts.thinking = std::async(std::launch::async,
                                    [state = hud.state(), &stop = parts.stop] { return lab::suggest(state, stop); });
    }
}

} // namespace waymark::ui
