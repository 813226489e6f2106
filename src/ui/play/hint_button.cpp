#include "ui/play/hint_button.hpp"

#include "lab/advice/hint.hpp"
#include "lab/advice/retreat.hpp"
#include "ui/kit/job.hpp"
#include "json/translate.hpp"

#include <atomic>
#include <optional>
#include <variant>

namespace waymark::ui {
namespace {

using Counsel = std::variant<std::monostate, lab::Hint, lab::Retreat>;

Counsel counselFor(const lab::Played& game, const std::atomic<bool>& stop) {
    if (std::optional<lab::Retreat> retreat = lab::suggestRetreat(game, stop)) {
        return *retreat;
    }
    const std::optional<lab::Hint> hint = lab::suggest(game.end, stop);
    return hint ? Counsel(*hint) : Counsel();
}

void showHint(const Hud& hud, const lab::Hint& hint, Rect buttonArea) {
    std::string action = hint.action;
    if (hint.tower && hint.at) {
        hud.view.hint = Ghost{*hint.tower, *hint.at};
    }
    if (const sim::Gold lacking = sim::priceOf(hud.state(), hint.command) - hud.state().gold; lacking > 0) {
        action = tr("{0} ({1} more gold)", action, lacking);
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
    std::optional<Job<Counsel>> thinking;
    Counsel counsel;
    double secondsShown = 0;

    bool showing() const { return !std::holds_alternative<std::monostate>(counsel); }

    // The position that was asked about.
    std::shared_ptr<const sim::Level> level;
    std::size_t orders = 0;
    sim::Tick tick = 0;
};

HintButton::HintButton() : parts_(std::make_unique<Parts>()) {}

HintButton::~HintButton() = default;

bool HintButton::active() const {
    return parts_->thinking || parts_->showing();
}

void HintButton::update(Gui& gui, const Session& session, double seconds) {
    constexpr double longestShown = 15;
    Parts& parts = *parts_;
    parts.secondsShown += parts.showing() ? seconds : 0;
    if (session.state().level != parts.level || session.match().done().size() != parts.orders ||
        session.state().tick < parts.tick || session.over() || parts.secondsShown > longestShown) {
        if (parts.thinking) {
            parts.thinking->stop();
        }
        parts.counsel = {};
    }
    if (parts.thinking && parts.thinking->done()) {
        if (!parts.thinking->stopping()) {
            parts.counsel = parts.thinking->take();
            if (!parts.showing()) {
                gui.toast(tr("No order seems to help just now."));
            }
        }
        parts.thinking.reset();
    }
}

void HintButton::layOut(const Hud& hud, Rect buttonArea) {
    Parts& parts = *parts_;
    if (const auto* retreat = std::get_if<lab::Retreat>(&parts.counsel)) {
        speechBubble(hud.gui, buttonArea, retreat->action, retreat->reason);
        if (button(hud.gui, "follow-hint", buttonArea,
                   {.icon = "rewind", .tone = Tone::Primary, .key = "H", .tip = {tr("Go back")}})) {
            hud.memory.retreat = retreat->to;
            parts.counsel = {};
        }
        return;
    }
    if (const auto* hint = std::get_if<lab::Hint>(&parts.counsel)) {
        showHint(hud, *hint, buttonArea);
        if (hud.orderButton("follow-hint", buttonArea,
                            {.icon = "check", .tone = Tone::Primary, .key = "H", .tip = {tr("Do it")}},
                            hint->command)) {
            parts.counsel = {};
        }
        return;
    }
    const bool thinking = parts.thinking.has_value();
    if (thinking) {
        speechBubble(hud.gui, buttonArea, tr("Thinking…"));
    }
    if (button(hud.gui, "hint", buttonArea,
               {.icon = "hint",
                .key = "H",
                .tip = thinking ? Tip{} : Tip{tr("Hint"), tr("Suggests a next order, or where to go back to.")},
                .enabled = !thinking && !hud.session.over() && !hud.session.watching()})) {
        parts.secondsShown = 0;
        parts.level = hud.state().level;
        parts.orders = hud.session.match().done().size();
        parts.tick = hud.state().tick;
        parts.thinking.emplace(
            [game = lab::Played(hud.session.match())](JobSignals& signals) { return counselFor(game, signals.stop); });
    }
}

} // namespace waymark::ui
