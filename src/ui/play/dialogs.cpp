#include "ui/play/dialogs.hpp"

#include "lab/language/level_words.hpp"
#include "lab/stars.hpp"
#include "sim/terms/terms.hpp"
#include "ui/kit/question.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/review/debrief.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <array>
#include <cmath>

namespace waymark::ui {
namespace {

struct Option {
    Choice choice{};
    std::string_view id;
    ButtonLook look;
};

Choice choose(Gui& gui, Rect area, std::size_t columns, const std::vector<Option>& options) {
    Choice chosen = Choice::None;
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Option& option = options[index];
        if (button(gui, option.id, cell(area, index, columns, options.size() / columns, 8), option.look)) {
            chosen = option.choice;
        }
    }
    return chosen;
}

void earnedStars(Gui& gui, Rect area, int earned, double seconds) {
    area = centred(area, 250, area.height);
    for (int index = 0; index < 3; ++index) {
        const Rect place =
            moved(centred(cell(area, index, 3), 66, 66), 0, index == 1 ? -4 : 6).inset(index == 1 ? -7 : 0);
        const auto age = static_cast<float>(std::min(1.0, (seconds - 0.3 * index) * 5));
        gui.icon("star_empty", place);
        if (index < earned && age > 0) {
            gui.icon("star", place.inset(-26 * (1 - age)), palette::white.faded(age));
        }
    }
    explain(gui, "stars", area, {tr("Stars"), tr("Keep half your lives for two, and nine tenths for three.")});
}

void medal(Gui& gui, Rect area, std::string_view icon, bool won, const Tip& tip, std::string_view detail) {
    explain(gui, "medal/" + tip.title, area, tip);
    const Rect disc = centred(cutTop(area, 44), 42, 42);
    gui.box(disc, 21, won ? palette::gold.base : style::well, won ? palette::gold.shade : style::well);
    gui.icon(won ? icon : "lock", disc.inset(7), won ? palette::white : style::unlit);
    gui.text(tip.title, cutTop(area, 20), style::coloured(style::section, won ? palette::gold.light : style::muted),
             Align::Centre);
    gui.text(detail, cutTop(area, 16), {Font::Body, 12, style::muted}, Align::Centre);
}

void medals(Gui& gui, Rect area, const Session& session, sim::Par result) {
    const sim::Par par = session.level().par;
    medal(gui, cutLeft(area, 126), "hero", !session.aided(),
          {tr("Unaided"), tr("A win with no hint, and no going back.")},
          session.aided() ? tr("you had help") : tr("no hint or rewind"));
    medal(gui, cutRight(area, 126), "target", result.matches(par),
          {tr("Par"), tr("The solver kept {0}. You kept {1}.", parText(par), parText(result))},
          result.lives < par.lives ? trn("keep {} life", "keep {} lives", par.lives)
                                   : tr("spent {0} of {1}", result.gold, par.gold));
}

void figures(Gui& gui, Rect area, const sim::State& state) {
    const double hitRate =
        static_cast<double>(state.hits) / static_cast<double>(std::max<std::int64_t>(state.shots, 1));
    const std::vector<Fact> facts{
        {"heart", tr("Lives left"), tr("{0} of {1}", state.lives, state.level->lives)},
        {"clock", tr("Time"), clockTime(state.tick)},
        {"skull", tr("Kills"), std::to_string(state.kills)},
        {"warning", tr("Leaks"), std::to_string(state.leaks)},
        {"target", tr("Tower shots that hit"),
         state.shots > 0 ? tr("{0} of {1}", percent(hitRate), brief(state.shots)) : tr("none fired")},
        {"coin", tr("Gold left"), std::to_string(state.gold)}};
    well(gui, area);
    area = padded(area, 12, 6);
    listFacts(gui, facts, area, area.height / static_cast<float>(facts.size()));
}

void bestTower(Gui& gui, Rect area, const sim::State& state) {
    const auto best =
        std::ranges::max_element(state.towers, {}, [](const sim::Tower& tower) { return tower.tally.damage; });
    const sim::TowerKind& kind = state.rules()[best->kind];
    card(gui, area);
    area = area.inset(8);
    gui.text(tr("Best tower"), cutTop(area, 18), style::coloured(style::note, style::sepia), Align::Centre);
    gui.text(tr("{} damage", brief(std::llround(best->tally.damage))), cutBottom(area, 18),
             style::coloured(style::note, style::sepia), Align::Centre);
    gui.text(tr(kind.title), cutBottom(area, 22), {Font::Heading, 19, palette::ink}, Align::Centre);
    drawPortrait(gui.painter(), kind, gui.toPixels(area.inset(3)));
}

std::string verdict(const Session& session, const Ending& ending) {
    const sim::State& state = session.state();
    const std::string wave = std::to_string(state.schedule.started);
    if (state.outcome == sim::Outcome::Won) {
        if (!difficultyReached(state.setup)) {
            return tr("You held, but only Easy or harder earns stars.");
        }
        if (const sim::Challenge* challenge = sim::challengeOf(*state.level, state.setup.challenge)) {
            return tr("You met the challenge: {}.", tr(challenge->title));
        }
        return ending.endsCampaign ? tr("The last waymark stands. The campaign is won!")
                                   : tr("You held {}.", lab::nameOf(*state.level));
    }
    if (state.setup.endless) {
        if (ending.bestWave > state.schedule.started) {
            return tr("You reached wave {0}. Your best is {1}.", wave, ending.bestWave);
        }
        return ending.bestWave > 0 ? tr("You reached wave {}. That is your best!", wave)
                                   : tr("You reached wave {}.", wave);
    }
    return tr("Wave {0} of {1} broke through.", session.decisiveWave().number, state.level->waves.size());
}

Option mainOption(const Session& session, const Ending& ending) {
    const sim::State& state = session.state();
    Option first{Choice::Leave, "continue", {.label = tr("Continue"), .icon = "play"}};
    if (session.watching()) {
        first = {Choice::BackToWave, "back-to-wave", {.label = tr("Watch this wave again"), .icon = "rewind"}};
    } else if (state.outcome != sim::Outcome::Won) {
        // An endless game's verdict names the wave reached, which need not be the one that leaked.
        const std::int64_t wave = session.decisiveWave().number;
        const bool named = !state.setup.endless || wave == state.schedule.started;
        first = {Choice::BackToWave,
                 "back-to-wave",
                 {.label = named ? tr("Back to the start of this wave") : tr("Back to the start of wave {}", wave),
                  .icon = "rewind"}};
    } else if (ending.hasNextLevel) {
        first = {Choice::NextLevel, "next-level", {.label = tr("Next level"), .icon = "play"}};
    }
    first.look.tone = Tone::Primary;
    first.look.key = "Enter";
    return first;
}

} // namespace

Choice pauseMenu(Gui& gui, const Session& session, std::string_view leaveTo, bool autosaves, bool mayQuit) {
    const sim::Setup& setup = session.state().setup;
    Rect area = dialog(gui, tr("Paused"), 380, mayQuit ? 470 : 412);
    gui.text(lab::nameOf(session.level()), cutTop(area, 26), style::heading, Align::Centre);
    gui.text(tr("{0} · seed {1}", difficultyText(setup), setup.seed), cutTop(area, 20, 12), style::note, Align::Centre);
    const Tip saved{.text = !autosaves || session.watching() || session.over()
                                ? ""
                                : tr("Your game is saved, to go on with later.")};
    std::vector<Option> options{
        {Choice::Dismiss, "resume", {.label = tr("Resume"), .icon = "play", .tone = Tone::Primary, .key = "Escape"}},
        {Choice::Restart, "restart", {.label = tr("Restart"), .icon = "retry"}},
        {Choice::Encyclopedia, "encyclopedia", {.label = tr("Encyclopedia"), .icon = "book"}},
        {Choice::Settings, "settings", {.label = tr("Settings"), .icon = "settings"}},
        {Choice::Leave, "leave", {.label = std::string(leaveTo), .icon = "back", .tip = saved}}};
    if (mayQuit) {
        options.push_back({Choice::Quit, "quit", {.label = tr("Quit"), .icon = "close", .tip = saved}});
    }
    return choose(gui, area, 1, options);
}

Choice restartQuestion(Gui& gui, const Session& session) {
    const std::array<Answer, 2> answers{
        {{"keep-playing", {.label = tr("Keep playing"), .key = "Escape"}},
         {"confirm-restart", {.label = tr("Restart"), .icon = "retry", .tone = Tone::Danger, .key = "Enter"}}}};
    const std::string words =
        trn("You would give up {1} of play and {0} order.", "You would give up {1} of play and {0} orders.",
            session.match().done().size(), clockTime(session.end()));
    const std::string_view answer = question(gui, tr("Start again?"), words, answers);
    return answer.empty() ? Choice::None : answer == "keep-playing" ? Choice::Dismiss : Choice::Restart;
}

Choice catchingUpPanel(Gui& gui, const Session& session) {
    Rect area = centred(gui.window(), 400, 164);
    panel(gui, area);
    area = area.inset(16);
    std::vector<Option> options{{Choice::Leave, "cancel", {.label = tr("Cancel"), .key = "Escape"}}};
    if (session.watching()) {
        options.push_back({Choice::Dismiss, "watch-so-far", {.label = tr("Watch so far"), .icon = "eye"}});
    }
    const Choice choice =
        choose(gui, centred(cutBottom(area, 42, 12), times(options.size(), 184), 42), options.size(), options);
    gui.text(tr("Replaying the orders…"), cutTop(area, 28, 2), style::heading, Align::Centre);
    gui.text(tr("{0} of {1}", clockTime(session.state().tick), clockTime(session.goal())), cutTop(area, 20, 6),
             style::note, Align::Centre);
    meter(gui, area, session.catchingUp().value_or(1), palette::gold.base);
    return choice;
}

Choice resultsDialog(Gui& gui, const Session& session, const Ending& ending, std::string_view leaveTo,
                     Debrief& debrief) {
    const sim::State& state = session.state();
    const bool won = state.outcome == sim::Outcome::Won;
    const bool asWritten = state.setup.challenge.empty();
    const std::string epilogue = won && asWritten ? tr(state.level->epilogue) : "";
    const float storyHeight =
        epilogue.empty() ? 0 : std::min(paragraphHeight(gui, epilogue, 490, style::body) + 8, 110.0F);
    Rect area =
        dialog(gui, won ? tr("Victory") : tr("Defeat"), 560, 500 + storyHeight, won ? palette::player : palette::enemy);
    const Rect emblem = won ? cutTop(area, 84, 2) : Rect{};
    if (ending.result) {
        medals(gui, emblem, session, *ending.result);
    }
    if (won && !asWritten) {
        gui.icon(difficultyReached(state.setup) ? "star" : "star_empty", centred(emblem, 80, 80));
    } else if (won) {
        earnedStars(gui, emblem, difficultyReached(state.setup) ? lab::starsOf(state) : 0, ending.secondsShown);
    }
    gui.text(verdict(session, ending), cutTop(area, 28, 10), style::heading, Align::Centre);
    if (!won) {
        debrief.strip(gui, cutTop(area, 78, 8));
    }
    Rect story = centred(cutTop(area, storyHeight), 490, storyHeight);
    paragraph(gui, epilogue, story, style::body);

    Rect row = cutBottom(area, 46, 8);
    if (won) {
        debrief.opener(gui, cutLeft(row, 112, 8));
    }
    const Choice other = choose(gui, row, 3,
                                {{Choice::Restart, "retry", {.label = tr("Retry"), .icon = "retry"}},
                                 {Choice::Dismiss,
                                  "review",
                                  {.label = tr("Look back"),
                                   .icon = "eye",
                                   .tip = {tr("Look back"), tr("See the field, and use the timeline.")}}},
                                 {Choice::Leave, "leave", {.label = std::string(leaveTo), .icon = "back"}}});
    std::vector options{mainOption(session, ending)};
    if (won && asWritten && !session.watching()) {
        options.push_back({Choice::KeepGoing,
                           "keep-going",
                           {.label = tr("Keep going"),
                            .icon = "endless",
                            .tip = {.text = tr("Your towers stay, and the waves never stop.")}}});
    }
    const Choice main = choose(gui, cutBottom(area, 54, 12), options.size(), options);
    if (!state.towers.empty()) {
        bestTower(gui, cutRight(area, 160, 10), state);
    }
    figures(gui, area, state);
    return main != Choice::None ? main : other;
}

} // namespace waymark::ui
