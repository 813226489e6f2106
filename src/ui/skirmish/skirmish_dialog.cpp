#include "ui/skirmish/skirmish_dialog.hpp"

#include "lab/language/level_words.hpp"
#include "lab/solver/random.hpp"
#include "platform/clock.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text_fields.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"
#include "ui/skirmish/option_tabs.hpp"
#include "ui/skirmish/shelf.hpp"
#include "ui/text/words.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {
namespace {

constexpr std::size_t skirmishRows = 7;

std::string dayText(std::chrono::sys_days day) {
    constexpr std::array days{phrase("Sun"), phrase("Mon"), phrase("Tue"), phrase("Wed"),
                              phrase("Thu"), phrase("Fri"), phrase("Sat")};
    constexpr std::array months{phrase("Jan"), phrase("Feb"), phrase("Mar"), phrase("Apr"),
                                phrase("May"), phrase("Jun"), phrase("Jul"), phrase("Aug"),
                                phrase("Sep"), phrase("Oct"), phrase("Nov"), phrase("Dec")};
    const std::chrono::year_month_day date(day);
    return trc("weekday, day and month", "{0} {1} {2}", tr(days.at(std::chrono::weekday(day).c_encoding())),
               static_cast<unsigned>(date.day()), tr(months.at(static_cast<unsigned>(date.month()) - 1)));
}

class SkirmishDialog final : public Screen {
public:
    SkirmishDialog(Shell& shell, SkirmishPage page, LevelMaker make)
        : shell_(shell), make_(std::move(make)), shelf_(shell.options().userFolder), keptCodes_(shelf_.codes()),
          today_(platform::today()), luck_(shell.options().seed ? *shell.options().seed : std::random_device{}()) {
        recipe_ = lab::recipeOf(nextSeed());
        recipe_.routing = sim::Routing::Roads;
        turnTo(page);
    }

    void paste(std::string_view code) {
        typed_ = oneLineOf(code);
        readTyped();
    }

    std::string name() const override { return page_ == SkirmishPage::Daily ? tr("Daily") : tr("Skirmish"); }

    void update(double /*seconds*/) override {
        if (job_ && job_->done()) {
            const lab::Generated made = job_->take();
            job_.reset();
            receive(made);
        }
    }

    void layOut(Gui& gui) override {
        if (shell_.screens().back().get() != this) {
            return; // The briefing is as large, and would leave two ribbons in sight.
        }
        Rect area = dialog(gui, name(), 1000, 580);
        if (fields_.typing()) {
            hear(gui);
        }
        fields_.begin(gui);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect side = cutRight(area, 464, 20);
        const std::array pages{tr("Skirmish"), tr("Daily"), tr("Played")};
        if (auto page = static_cast<std::size_t>(page_); tabs(gui, "page", cutTop(side, 40, 12), pages, page)) {
            turnTo(static_cast<SkirmishPage>(page));
        }
        actions(gui, cutBottom(side, 54, 8));
        codeBox(gui, cutBottom(side, 74, 8));
        switch (page_) {
        case SkirmishPage::Custom: options(gui, side); break;
        case SkirmishPage::Daily: dailies(gui, side); break;
        case SkirmishPage::Kept: kept(gui, side); break;
        }
        hear(gui);
        preview(gui, area);
        if (job_) {
            progress(gui);
        }
    }

private:
    /// A level that has been made, or else its outline.
    struct Entry {
        io::LevelFile file;
        bool made = false;
    };

    std::uint64_t nextSeed() { return luck_.below(lab::shortSeeds); }
    io::LevelRecord recordOf(const std::string& code) const { return shell_.profile().recordOf("skirmish/" + code); }

    const Entry& entryOf(const std::string& code) {
        constexpr std::size_t mostHeld = 64;
        if (!entries_.contains(code)) {
            if (entries_.size() >= mostHeld) {
                entries_.clear();
            }
            Entry entry{shelf_.find(code)};
            entry.made = static_cast<bool>(entry.file);
            if (const std::optional<lab::Recipe> recipe = lab::readCode(code).recipe; recipe && !entry.made) {
                entry.file = io::parseLevel(lab::outlineOf(*recipe), code);
            }
            entries_.emplace(code, std::move(entry));
        }
        return entries_.at(code);
    }

    void choose(const std::string& code) {
        code_ = typed_ = code;
        objection_.clear();
        thumbnail_ = {};
    }

    void turnTo(SkirmishPage page) {
        page_ = page;
        listPage_ = 0;
        if (page == SkirmishPage::Kept && !keptCodes_.empty()) {
            choose(keptCodes_.front());
        } else {
            choose(lab::codeOf(page == SkirmishPage::Daily ? lab::dailyRecipe(today_) : recipe_));
        }
    }

    /// A code can be pasted with no click on its field.
    void hear(Gui& gui) {
        const std::optional<InputEvent> event = gui.typed();
        if (event && fields_.typing()) {
            fields_.type(*event);
        } else if (event && !job_ && event->type == InputEvent::Type::Text && json::characterCount(event->text) > 1) {
            paste(event->text);
        }
    }

    /// One of another version opens only if its level is kept.
    void readTyped() {
        const lab::ReadCode read = lab::readCode(typed_);
        if (read.recipe || (!read.code.empty() && entryOf(read.code).made)) {
            recipe_ = read.recipe.value_or(recipe_);
            page_ = read.recipe ? SkirmishPage::Custom : SkirmishPage::Kept;
            choose(read.code);
        } else {
            objection_ = capitalised(read.problem) + ".";
            unfinished_ = read.unfinished;
        }
    }

    void codeBox(Gui& gui, Rect area) {
        Rect line = cutTop(area, 34, 2);
        gui.text(tr("Code"), cutLeft(line, 86, 6), style::body);
        const bool wrong = !objection_.empty() && (!unfinished_ || !fields_.typing());
        if (fields_.field(gui, "code", line, typed_, {.placeholder = tr("Type a code"), .wrong = wrong})) {
            typed_ = fields_.typed();
            readTyped();
        }
        if (!wrong) {
            gui.text(tr("Share it to give a friend this level, or enter theirs."), cutTop(area, 20), style::note,
                     Align::Right);
        } else {
            paragraph(gui, objection_, area, {Font::Body, 13, style::alarm});
        }
    }

    void options(Gui& gui, Rect area) {
        const float pitch = std::min(52.0F, (area.height - 22) / 5);
        const auto labelled = [&](std::string_view label) {
            Rect line = cutTop(area, 38, pitch - 38);
            gui.text(label, cutLeft(line, 86, 6), style::body);
            return line;
        };
        const lab::Recipe before = recipe_;
        sizeTabs(gui, labelled(tr("Size")), recipe_.size);
        regionTabs(gui, labelled(tr("Region")), recipe_.region);
        routingTabs(gui, labelled(trc("roads or open field", "Ground")), recipe_.routing);
        lengthTabs(gui, labelled(tr("Length")), recipe_.length);
        gradeTabs(gui, labelled(tr("Difficulty")), recipe_.grade);
        gui.text(gradeText(recipe_.grade), moved(cutTop(area, 20), 0, 42 - pitch), style::note, Align::Right);
        if (recipe_ != before) {
            choose(lab::codeOf(recipe_));
        }
    }

    void row(Gui& gui, const std::string& id, Rect area, const std::string& label, const std::string& code) {
        const Pressed pressed = button(gui, id, area, {.chosen = code == code_});
        Rect face = padded(pressed.face, 10, 0);
        stars(gui, centred(cutRight(face, 60, 6), 60, 19), recordOf(code).stars());
        gui.text(label, cutLeft(face, 122, 4), style::strong);
        const io::LevelFile& file = entryOf(code).file;
        gui.text(file ? lab::nameOf(*file.level) : trc("file", "Damaged"), face, style::body);
        if (pressed) {
            choose(code);
        }
    }

    void dailies(Gui& gui, Rect area) {
        constexpr std::size_t daysBack = 52 * skirmishRows;
        const Page page =
            pager(gui, "days", centred(cutBottom(area, 26, 4), 170, 26), daysBack, skirmishRows, listPage_);
        for (std::size_t back = page.first; back < page.end; ++back) {
            const std::chrono::sys_days day = today_ - std::chrono::days(back);
            row(gui, "day/" + std::to_string(back), cell(area, back - page.first, 1, skirmishRows, 3),
                back == 0 ? tr("Today") : dayText(day), lab::codeOf(lab::dailyRecipe(day)));
        }
    }

    void kept(Gui& gui, Rect area) {
        const Page page =
            pager(gui, "kept", centred(cutBottom(area, 26, 4), 170, 26), keptCodes_.size(), skirmishRows, listPage_);
        for (std::size_t index = page.first; index < page.end; ++index) {
            row(gui, "kept/" + std::to_string(index), cell(area, index - page.first, 1, skirmishRows, 3),
                keptCodes_[index], keptCodes_[index]);
        }
        if (keptCodes_.empty()) {
            gui.text(tr("The levels that you play are kept here."), area, style::note, Align::Centre);
        }
    }

    void preview(Gui& gui, Rect area) {
        const Entry& entry = entryOf(code_);
        if (!entry.file) {
            paragraph(gui, tr("{} is damaged, and this version cannot make it again.", shelf_.pathOf(code_)), area,
                      style::body);
            return;
        }
        const sim::Level& level = *entry.file.level;
        standing(gui, cutBottom(area, 62, 8), entry);
        Rect about = cutBottom(area, 3 * style::lineHeight(style::body), 2);
        paragraph(gui, lab::descriptionOf(level), about, style::body);
        gui.text(lab::nameOf(level), cutBottom(area, 30, 8), style::coloured(style::heading, palette::gold.light));
        thumbnail_.draw(gui, area, level);
    }

    void standing(Gui& gui, Rect area, const Entry& entry) const {
        const io::LevelRecord record = recordOf(code_);
        const sim::Par par = entry.file.level->par;
        const bool won = record.best.lives > 0;
        const bool matched = won && entry.made && record.best.matches(par);
        well(gui, area);
        area = padded(area, 12, 6);
        stars(gui, centred(cutRight(area, 96, 8), 96, 32), record.stars());
        Rect upper = cutTop(area, area.height / 2);
        gui.text(tr("Par"), cutLeft(upper, 90, 6), style::section);
        gui.text(entry.made ? parText(par) : tr("Set when you first play it"), upper,
                 entry.made ? style::body : style::note);
        gui.text(tr("Your best"), cutLeft(area, 90, 6), style::section);
        gui.text(matched ? tr("{} · par met", parText(record.best))
                 : won   ? parText(record.best)
                         : tr("No win on Normal or Hard yet"),
                 area, won ? style::coloured(style::body, matched ? palette::good : palette::cream) : style::note);
    }

    void actions(Gui& gui, Rect area) {
        if (page_ == SkirmishPage::Custom &&
            button(gui, "another", cutLeft(area, 190, 8), {.label = tr("Another map"), .icon = "retry"})) {
            recipe_.seed = nextSeed();
            choose(lab::codeOf(recipe_));
        }
        const Entry& entry = entryOf(code_);
        if (!button(gui, "play-skirmish", area,
                    {.label = tr("Play"),
                     .icon = "play",
                     .tone = Tone::Primary,
                     .key = "Enter",
                     .enabled = entry.file && objection_.empty()})) {
            return;
        }
        if (entry.made) {
            openBriefing(shell_, entry.file);
        } else {
            job_.emplace([make = make_, recipe = *lab::readCode(code_).recipe](JobSignals& signals) {
                return make(recipe,
                            {.stop = &signals.stop, .onProgress = [&](double share) { signals.share = share; }});
            });
        }
    }

    void progress(Gui& gui) {
        gui.raise();
        Rect area = dialog(gui, lab::nameOf(*entryOf(code_).file.level), 500, 236);
        const Rect cancel = centred(cutBottom(area, 44, 10), 180, 44);
        gui.text(tr("Proving that it can be won…"), cutTop(area, 32, 8), style::heading, Align::Centre);
        meter(gui, cutTop(area, 20, 6), job_->share(), palette::gold.base);
        gui.text(tr("The solver sets its health and its par, once only."), area, style::note, Align::Centre);
        if (button(gui, "cancel-making", cancel, {.label = tr("Cancel"), .key = "Escape"})) {
            job_.reset();
        }
    }

    void receive(const lab::Generated& made) {
        if (made.text.empty()) {
            shell_.gui().toast(tr("The level was not made, since {}.", made.tuning.problem), true);
            return;
        }
        shell_.report(tr("The level is not kept for next time"), shelf_.keep(code_, made));
        keptCodes_ = shelf_.codes();
        const Entry& entry = entries_[code_] = {io::parseLevel(made.text, shelf_.pathOf(code_)), true};
        openBriefing(shell_, entry.file);
    }

    Shell& shell_;
    LevelMaker make_;
    SkirmishShelf shelf_;
    std::vector<std::string> keptCodes_;
    std::chrono::sys_days today_;
    lab::Random luck_;
    std::map<std::string, Entry> entries_; ///< By code.

    SkirmishPage page_ = SkirmishPage::Custom;
    std::size_t listPage_ = 0;
    lab::Recipe recipe_;      ///< What the options show.
    std::string code_;        ///< Of the level on show.
    std::string typed_;       ///< What its field holds.
    std::string objection_;   ///< To that.
    bool unfinished_ = false; ///< It is only too short.
    TextFields fields_{[] {}, [this] { choose(std::string(code_)); }};
    Thumbnail thumbnail_;
    std::optional<Job<lab::Generated>> job_;
};

} // namespace

std::unique_ptr<Screen> skirmishDialog(Shell& shell, SkirmishPage page, LevelMaker make) {
    return std::make_unique<SkirmishDialog>(shell, page, std::move(make));
}

std::unique_ptr<Screen> skirmishDialog(Shell& shell, std::string_view code) {
    auto dialog = std::make_unique<SkirmishDialog>(shell, SkirmishPage::Custom, lab::generate);
    dialog->paste(code);
    return dialog;
}

} // namespace waymark::ui
