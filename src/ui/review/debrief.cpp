#include "ui/review/debrief.hpp"

#include "lab/coach/naming.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/screens/screens.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {
namespace {

constexpr TextStyle coachWords{Font::Body, 15, palette::cream};

void coachSection(Gui& gui, Rect& area, std::string_view title) {
    gui.text(title, cutTop(area, 22, 3), style::section);
}

io::GameFile replayOfOrders(const Session& session, const std::vector<sim::Order>& orders) {
    sim::Match match(sim::newGame(session.state().level, session.state().setup), orders);
    match.runTo(io::defaultTickLimit);
    return io::replayOf(session.file(), match);
}

/// The towers that a mend has yet to build at its start, as far as the player's game went.
std::vector<Ghost> laterTowers(const lab::Mend& mend, sim::Tick end) {
    std::vector<Ghost> towers;
    for (const sim::Order& order : std::span(mend.orders).subspan(std::min(mend.from.orders, mend.orders.size()))) {
        if (const auto* build = std::get_if<sim::Build>(&order.command); build != nullptr && order.tick <= end) {
            towers.push_back({build->tower, build->at});
        }
    }
    return towers;
}

/// "Show me" and "Try from there", for a mend or a rescue.
std::optional<Lesson> offerLesson(Gui& gui, const std::string& id, Rect area, const Session& session, const auto& way,
                                  const AdviceNote& note, bool first) {
    if (button(gui, "show-" + id, cell(area, 0, 2, 1, 8), {.label = tr("Show me"), .icon = "eye"})) {
        return Lesson{{note.title, note.changes}, way.from, replayOfOrders(session, way.orders)};
    }
    if (button(gui, "try-" + id, cell(area, 1, 2, 1, 8),
               {.label = tr("Try from there"),
                .icon = "rewind",
                .tone = first ? Tone::Primary : Tone::Plain,
                .key = first ? "Enter" : ""})) {
        return Lesson{note, way.from};
    }
    return std::nullopt;
}

bool shareACause(const lab::Breakthrough& one, const lab::Breakthrough& other) {
    return one.wave == other.wave && one.why == other.why;
}

/// A breach, and the later ones of its wave that have the same cause.
std::string breachWords(std::span<const lab::Breakthrough> breaches, const sim::Rules& rules) {
    std::vector<std::string> others;
    for (const lab::Breakthrough& other : breaches.subspan(1)) {
        if (shareACause(breaches.front(), other)) {
            others.push_back(tr("{0} {1}", other.count, lab::titleFor(other.count, rules[other.monster])));
        }
    }
    return breaches.front().words + (others.empty() ? "" : " " + tr("Likewise {}.", json::joined(others, ", ")));
}

std::vector<lab::Correction> marksOf(const std::optional<lab::Review>& review) {
    if (review && review->idleGold) {
        return {{review->idleGold->words, review->idleGold->at}};
    }
    return review && review->mend ? review->mend->changes : std::vector<lab::Correction>{};
}

} // namespace

void Debrief::start(const Session& session) {
    job_.reset();
    job_ = std::make_unique<ReviewJob>(session.match());
    hash_ = sim::hashOf(session.state());
    page_ = 0;
    map_ = {};
}

void Debrief::update(const Session& session) {
    const bool wasOver = std::exchange(over_, session.over());
    // A finished review is kept, for a player who looks back and returns to the same end.
    if (over_ && (!job_ || job_->game().end.level != session.state().level ||
                  (!wasOver && hash_ != sim::hashOf(session.state())))) {
        start(session);
    } else if (!over_ && busy()) {
        job_.reset();
    }
    open_ = open_ && over_;
    if (job_) {
        job_->poll();
    }
}

void Debrief::opener(Gui& gui, Rect area) {
    const bool won = job_ && job_->game().end.outcome == sim::Outcome::Won;
    if (button(gui, "coach", area,
               {.label = tr("Coach"),
                .icon = "hint",
                .key = won ? "" : "C",
                .tip = {tr("Coach"), won ? tr("How you compare with par, and which gold did least.")
                                         : tr("Where it was decided, and what would have won.")},
                .enabled = job_ != nullptr})) {
        open_ = true;
    }
}

void Debrief::strip(Gui& gui, Rect area) {
    well(gui, area);
    area = padded(area, 10, 6);
    Rect side = cutRight(area, 140, 10);
    const Rect foot = cutBottom(side, 18, 2);
    opener(gui, side);
    if (busy()) {
        meter(gui, centred(foot, foot.width, 8), job_->progress(), palette::gold.base);
    } else if (job_ && job_->review()->rescue) {
        gui.text(tr("It found a win"), foot, style::coloured(style::note, palette::good), Align::Centre);
    }
    if (job_ && job_->account()) {
        const std::string words = lab::headlineOf(*job_->account());
        area =
            centred(area, area.width, std::min(paragraphHeight(gui, words, area.width, coachWords) + 1, area.height));
        clippedParagraph(gui, words, area, coachWords);
    }
}

void Debrief::showLeaks(Gui& gui, Rect area) const {
    const lab::Account& account = *job_->account();
    const sim::State& end = job_->game().end;
    coachSection(gui, area, end.outcome == sim::Outcome::Lost ? tr("Where it was decided") : tr("What got through"));
    if (account.breaches.empty()) {
        clippedParagraph(gui, lab::headlineOf(account), area, coachWords);
    }
    const std::span<const lab::Breakthrough> all = account.breaches;
    for (std::size_t place = 0; place < all.size(); ++place) {
        const lab::Breakthrough& breach = all[place];
        if (std::ranges::any_of(all.first(place),
                                [&](const lab::Breakthrough& told) { return shareACause(told, breach); })) {
            continue;
        }
        const bool leads = place == 0;
        const std::string words = breachWords(all.subspan(place), end.rules()) +
                                  (leads && !account.unspent.empty() ? " " + account.unspent : "");
        const TextStyle& letters = leads ? coachWords : style::note;
        const float height = std::max(paragraphHeight(gui, words, area.width - 42, letters) + 1, 36.0F);
        if (height > area.height && !leads) {
            break;
        }
        Rect row = cutTop(area, std::min(height, area.height), 5);
        const Rect column = cutLeft(row, 36, 6);
        drawPortrait(gui.painter(), end.rules()[breach.monster], gui.toPixels({column.x, column.y, 36, 36}));
        clippedParagraph(gui, words, row, letters);
    }
}

void Debrief::showProgress(Gui& gui, Rect area) {
    const bool won = job_->game().end.outcome == sim::Outcome::Won;
    coachSection(gui, area, won ? tr("Against par") : tr("What would have won"));
    clippedParagraph(gui, tr("Playing your game again, in other ways…"), area, coachWords);
    cutTop(area, 8);
    meter(gui, cutTop(area, 16, 12), job_->progress(), palette::gold.base);
    if (button(gui, "stop-coach", cell(cutTop(area, 40), 0, 2, 1, 8), {.label = tr("Stop"), .icon = "close"})) {
        job_->cancel();
    }
}

void Debrief::showWin(Gui& gui, Rect area) const {
    const lab::Review& review = *job_->review();
    coachSection(gui, area, tr("Against par"));
    clippedParagraph(gui, lab::verdictOf(review), area, coachWords);
    if (review.idleGold) {
        cutTop(area, 16);
        coachSection(gui, area, tr("The gold that did least"));
        listChanges(gui, marksOf(review), {0, 1}, area, coachWords);
    }
}

std::optional<Lesson> Debrief::showWays(Gui& gui, Rect area, const Session& session) {
    constexpr std::size_t perPage = 3;
    const lab::Review& review = *job_->review();
    std::optional<Lesson> lesson;
    // One that is no later than the mend would only be the mend again.
    const bool rescues = review.rescue && (!review.mend || review.rescue->from.tick > review.mend->from.tick);
    Rect room = area;
    cutBottom(room, rescues ? 126 : 0);
    const float top = room.y;
    coachSection(gui, room, tr("What would have won"));
    if (review.mend) {
        const std::vector<lab::Correction>& changes = review.mend->changes;
        const std::string verdict = lab::verdictOf(review);
        cutBottom(room, std::min(paragraphHeight(gui, verdict, room.width, style::note), 60.0F) + 49);
        const Page page = pager(gui, "changes", {area.right() - 150, top - 4, 150, 26}, changes.size(), perPage, page_);
        listChanges(gui, changes, page, room, changes.size() < perPage ? style::body : coachWords);
        room.height = 60;
        clippedParagraph(gui, verdict, room, style::note);
        cutTop(room, 9);
        lesson =
            offerLesson(gui, "mend", cutTop(room, 40), session, *review.mend,
                        {tr("What would have won"), changes, laterTowers(*review.mend, session.state().tick)}, true);
    } else {
        clippedParagraph(gui, lab::verdictOf(review), room, coachWords);
    }
    cutTop(area, room.y - top, 12);
    if (rescues) {
        coachSection(gui, area, tr("Your last chance"));
        Rect words = cutTop(
            area, std::min(paragraphHeight(gui, lab::rescueWords(*review.rescue), area.width, coachWords) + 1, 42.0F),
            8);
        clippedParagraph(gui, lab::rescueWords(*review.rescue), words, coachWords);
        if (std::optional<Lesson> later =
                offerLesson(gui, "rescue", cutTop(area, 40), session, *review.rescue,
                            {tr("How the solver goes on"), review.rescue->opening}, !review.mend)) {
            lesson = std::move(later);
        }
    }
    if (review.finding == lab::Conclusion::Stopped &&
        button(gui, "resume-coach", cell(cutTop(area, 40), 0, 2, 1, 8), {.label = tr("Ask again"), .icon = "retry"})) {
        start(session);
    }
    return lesson;
}

std::optional<Lesson> Debrief::layOut(Gui& gui, const Session& session) {
    Rect area = dialog(gui, tr("The coach"), 960, 560, palette::magic);
    if (closeButton(gui, area)) {
        open_ = false;
    }
    Rect left = cutLeft(area, 440, 22);
    if (const std::optional<lab::Account>& account = job_->account()) {
        const sim::Map& map = session.level().map;
        const float tall = left.width * static_cast<float>(map.height + 1) / (static_cast<float>(map.width) + 1.6F);
        map_.draw(gui, cutTop(left, std::clamp(tall, 120.0F, 280.0F) + 23, 6), job_->game().end, *account,
                  marksOf(job_->review()));
        showLeaks(gui, left);
    }
    if (busy()) {
        showProgress(gui, area);
    } else if (job_->review()->finding == lab::Conclusion::Won) {
        showWin(gui, area);
    } else {
        return showWays(gui, area, session);
    }
    return std::nullopt;
}

} // namespace waymark::ui
