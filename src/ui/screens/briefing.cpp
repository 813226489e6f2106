#include "io/tables.hpp"
#include "lab/advice/answers.hpp"
#include "lab/language/level_words.hpp"
#include "sim/model/roster.hpp"
#include "sim/terms/terms.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/screens/rewards.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <set>

namespace waymark::ui {
namespace {

constexpr float monsterHeight = 86;

class BriefingDialog final : public Screen {
public:
    BriefingDialog(Shell& shell, io::LevelFile file)
        : shell_(shell), file_(std::move(file)), stage_(shell.campaigns().stageOf(file_)),
          monsters_(sim::monstersOf(*file_.level)) {
        setup_.seed = shell.options().seed.value_or(1);
        if (stage_) {
            setup_.perks = perksIn(shell, stage_->campaign);
        }
        for (std::size_t earlier = 0; stage_ && earlier < stage_->index; ++earlier) {
            if (const auto& level = stage_->campaign->levels[earlier].level) {
                for (const sim::MonsterKindId kind : sim::monstersOf(*level)) {
                    met_.insert(level->rules[kind].name);
                }
            }
        }
        std::ranges::stable_partition(monsters_, [&](sim::MonsterKindId kind) { return isNew(kind); });
    }

    std::string name() const override { return tr("Briefing"); }

    void enter() override {
        SavedGames& saves = shell_.saves();
        saved_ = saves.load(saves.pathFor(file_));
        if (!saved_ && !stage_) {
            saved_ = saves.load(saves.pathForText(file_));
        }
    }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, lab::nameOf(*file_.level), 940, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        choices(gui, cutBottom(area, 66, 14));
        Rect left = cutLeft(area, 420, 20);
        if (custom_) {
            customHealth(gui, cutBottom(left, 40, 8));
        }
        ground(gui, left);
        modes(gui, cutTop(area, 66, 4));
        if (saved_) {
            savedGame(gui, cutBottom(area, 56, 10));
        }
        monsters(gui, area);
    }

private:
    bool isNew(sim::MonsterKindId kind) const { return stage_ && !met_.contains(file_.level->rules[kind].name); }

    void ground(Gui& gui, Rect area) {
        const sim::Level& level = *file_.level;
        const Rect figures = cutBottom(area, 40, 8);
        well(gui, figures);
        const sim::Challenge* challenge = sim::challengeOf(level, setup_.challenge);
        const sim::Gold gold = challenge != nullptr && challenge->purse > 0 ? challenge->purse : level.gold;
        const int lives = challenge != nullptr && challenge->lives > 0 ? challenge->lives : level.lives;
        const std::array<Fact, 3> facts{
            {{"wave", tr("Waves"), setup_.endless ? "∞" : std::to_string(level.waves.size())},
             {"coin", tr("Gold"), setup_.sandbox ? "∞" : brief(gold)},
             {"heart", tr("Lives"), setup_.sandbox ? "∞" : brief(lives)}}};
        for (std::size_t index = 0; index < facts.size(); ++index) {
            Rect place = padded(cell(figures, index, facts.size()), 12, 0);
            listFacts(gui, {&facts.at(index), 1}, place, place.height);
        }
        if (!level.author.empty()) {
            gui.text(tr("Made by {}", level.author), cutBottom(area, 20, 2), style::note);
        }
        if (!level.description.empty()) {
            const float height = paragraphHeight(gui, lab::descriptionOf(level), area.width, style::body);
            Rect text = cutBottom(area, std::min(height, 4 * style::lineHeight(style::body)), 10);
            paragraph(gui, lab::descriptionOf(level), text, style::body);
        }
        thumbnail_.draw(gui, area, level);
        const bool own = file_.name.starts_with(shell_.ownLevelFolder() + "/");
        // A copy alone would lack its pack's kinds and pictures.
        if ((own || (level.pack.empty() && file_.files.empty())) &&
            button(gui, "edit", {area.right() - 50, area.y + 8, 42, 40},
                   {.icon = "edit", .tip = {own ? tr("Edit") : tr("Edit a copy")}})) {
            shell_.show(own ? editorScreen(shell_, file_.name) : newLevelScreen(shell_, file_.text));
        }
    }

    io::LevelRecord record() const { return shell_.profile().recordOf(recordKeyOf(stage_, *file_.level)); }

    /// The level as written, its challenges, endless and the sandbox.
    void modes(Gui& gui, Rect area) {
        const sim::Level& level = *file_.level;
        const io::LevelRecord best = record();
        const Rect row = cutTop(area, 38, 4);
        const std::size_t count = level.challenges.size() + 3;
        std::size_t place = 0;
        const auto offer = [&](const std::string& id, const std::string& label, const sim::Setup& mode, const Tip& tip,
                               bool won) {
            const bool chosen =
                setup_.challenge == mode.challenge && setup_.endless == mode.endless && setup_.sandbox == mode.sandbox;
            const Pressed pressed =
                button(gui, id, cell(row, place++, count, 1, 4),
                       {.tip = chosen ? Tip{} : tip, .enabled = tip.warning.empty(), .chosen = chosen});
            gui.text(label, padded(pressed.face, 4, 0),
                     {Font::Heading, 16, tip.warning.empty() ? palette::cream : style::unlit}, Align::Centre);
            if (won) {
                gui.icon("star", around({pressed.face.right() - 6, pressed.face.y + 2}, 20, 20));
            }
            if (chosen) {
                gui.text(tip.text, area, style::coloured(style::note, palette::cream));
            }
            if (pressed) {
                setup_.challenge = mode.challenge;
                setup_.endless = mode.endless;
                setup_.sandbox = mode.sandbox;
            }
        };
        const std::string upgrades =
            trn("You bring {} star upgrade.", "You bring {} star upgrades.", setup_.perks.size());
        offer("story", tr("Battle"), {},
              {tr("Battle"), tr("Outlast every wave.") + (setup_.perks.empty() ? "" : " " + upgrades)}, false);
        const bool earned = !stage_ || best.stars() > 0 || shell_.settings().openAllLevels;
        for (const sim::Challenge& challenge : level.challenges) {
            offer("challenge/" + challenge.name, tr(challenge.title), {.challenge = challenge.name},
                  {tr(challenge.title), termsOf(challenge, level.rules), {}, earned ? "" : tr("Win the battle first")},
                  std::ranges::count(best.challenges, challenge.name) > 0);
        }
        offer("endless", tr("Endless"), {.endless = true},
              {tr("Endless"), tr("All that you have unlocked, against all that you have met.")}, false);
        offer("sandbox", tr("Sandbox"), {.sandbox = true},
              {tr("Sandbox"), tr("Free gold, and any monster on demand. It earns no stars.")}, false);
    }

    /// What there is to beat in the chosen mode.
    void standing(Gui& gui, Rect area, io::LevelRecord best) {
        const sim::Par par = file_.level->par;
        std::vector<Fact> facts;
        if (const std::optional<sim::Difficulty> reached = difficultyReached(setup()); setup_.endless && reached) {
            const auto wave = [](std::int64_t number) { return number > 0 ? tr("wave {}", number) : tr("none yet"); };
            facts = {{"endless", tr("Best on {}", trc("name", io::spellingOf(*reached))), wave(best.waveOn(*reached))},
                     {"endless", tr("Best of all"), wave(best.bestWave)}};
        } else if (par.lives > 0 && setup_.challenge.empty() && !setup_.sandbox) {
            facts = {
                {best.unaided ? "hero" : "lock", tr("Unaided"), best.unaided ? trc("medal", "won") : tr("not yet")},
                {best.best.matches(par) ? "target" : "lock", tr("Par"),
                 best.best.matches(par) ? trc("medal", "won") : tr("{} gold", par.gold)}};
            explain(
                gui, "medals", area,
                {tr("Medals"),
                 tr("On Normal or Hard. Unaided is a win with no hint or rewind. Par is the solver's result: {} spent.",
                    parText(par)) +
                     (best.best.lives > 0 ? " " + tr("Your best is {}.", parText(best.best)) : "")});
        }
        if (!facts.empty()) {
            well(gui, area);
            area = padded(area, 10, 6);
            listFacts(gui, facts, area, area.height / 2);
        }
    }

    void monsters(Gui& gui, Rect area) {
        Rect heading = cutTop(area, 28, 6);
        const std::size_t perPage = howMany(area.height + 6, monsterHeight + 6);
        const Page page = pager(gui, "monsters", cutRight(heading, 130), monsters_.size(), perPage, page_);
        gui.text(tr("Who is coming"), heading, style::heading);
        for (std::size_t index = page.first; index < page.end; ++index) {
            monsterCard(gui, cell(area, index - page.first, 1, perPage, 6), monsters_[index]);
        }
    }

    void monsterCard(Gui& gui, Rect area, sim::MonsterKindId id) {
        const sim::Level& level = *file_.level;
        const sim::MonsterKind& kind = level.rules[id];
        card(gui, area);
        explain(gui, "monster/" + kind.name, area, {.title = tr(kind.title), .facts = factsOf(kind, level.rules)});
        area = centred(area, area.width - 20, 78);
        drawPortrait(gui.painter(), kind, gui.toPixels(cutLeft(area, 78, 12)));
        Rect line = cutTop(area, 28);
        if (isNew(id)) {
            const Rect badge = centred(cutRight(line, 54, 6), 54, 22);
            gui.box(badge, 11, palette::enemy.base, palette::enemy.shade);
            gui.text(tr("NEW"), badge, {Font::Heading, 15, palette::cream}, Align::Centre);
        }
        gui.text(tr(kind.title), line, style::coloured(style::heading, palette::ink));
        gui.text(tr(kind.description), cutTop(area, 24), {Font::Body, 15, palette::ink});
        const std::vector<lab::Answer> answers = lab::answersTo(level, id);
        gui.text(answers.empty()
                     ? tr("No tower on offer is made for it.")
                     : tr("Try {0}: {1}.", tr(level.rules[answers.front().tower].title), tr(answers.front().why)),
                 area, style::coloured(style::note, style::sepia));
    }

    void savedGame(Gui& gui, Rect area) {
        well(gui, area);
        area = padded(area, 8, 6);
        if (button(gui, "resume", cutRight(area, 150, 8),
                   {.label = tr("Resume"), .icon = "play", .tone = Tone::Primary, .key = "Enter"})) {
            shell_.show(playScreen(shell_, *saved_));
        }
        gui.icon("save", centred(cutLeft(area, 36, 8), 32, 32));
        gui.text(saved_->game.level.text == file_.text ? tr("Saved game") : tr("Saved game, of an earlier version"),
                 cutTop(area, 22), style::section);
        gui.text(standingText(*saved_->game.snapshot), area, style::coloured(style::note, palette::cream));
    }

    /// A custom difficulty is normal, with the health that the player sets.
    sim::Setup setup() const {
        sim::Setup chosen = setup_;
        if (custom_) {
            chosen.difficulty = sim::Difficulty::Normal;
            chosen.health = customHealth_;
        }
        return chosen;
    }

    void customHealth(Gui& gui, Rect area) {
        well(gui, area);
        area = padded(area, 12, 0);
        gui.text(tr("Health"), cutLeft(area, 56), style::body);
        const Rect earns = cutRight(area, 104);
        const Rect figure = cutRight(area, 50);
        slider(gui, "health", area, customHealth_, 0.25, 3, 0.05);
        gui.text(number(100 * customHealth_, 0) + "%", figure, style::strong, Align::Centre);
        const std::optional<sim::Difficulty> reached = difficultyReached(setup());
        gui.text(reached ? tr("Stars of {}", titleOfName(io::spellingOf(*reached))) : tr("No stars"), earns,
                 reached ? style::note : style::coloured(style::note, style::alarm), Align::Right);
    }

    void difficulties(Gui& gui, Rect row, io::LevelRecord record) {
        constexpr auto& names = io::spellings<sim::Difficulty>;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto difficulty = static_cast<sim::Difficulty>(index);
            const std::string health = percent(healthShare({.difficulty = difficulty}));
            const Pressed pressed =
                button(gui, "difficulty/" + std::to_string(index), cell(row, index, names.size() + 1, 1, 6),
                       {.tip = {titleOfName(names.at(index)), tr("Monsters have {} of their health.", health)},
                        .chosen = !custom_ && setup_.difficulty == difficulty});
            if (pressed) {
                setup_.difficulty = difficulty;
                custom_ = false;
            }
            Rect face = padded(pressed.face, 4, 6);
            if (stage_ || !file_.level->code.empty()) {
                stars(gui, centred(cutBottom(face, 19), 63, 19), record.starsOn(difficulty));
            }
            gui.text(titleOfName(names.at(index)), face, style::heading, Align::Centre);
        }
        const Tip tip{tr("Custom"),
                      tr("Set the monsters' health. A win earns the stars of the hardest difficulty that it reaches.")};
        const Pressed pressed = button(gui, "difficulty/custom", cell(row, names.size(), names.size() + 1, 1, 6),
                                       {.tip = custom_ ? Tip{} : tip, .chosen = custom_});
        custom_ = custom_ || pressed.clicked;
        gui.text(tr("Custom"), padded(pressed.face, 4, 6), style::heading, Align::Centre);
    }

    void choices(Gui& gui, Rect area) {
        difficulties(gui, cutLeft(area, 420, 20), record());
        const ButtonLook first{
            .label = tr("To battle"), .icon = "sword", .tone = Tone::Primary, .key = saved_ ? "" : "Enter"};
        const ButtonLook again{.label = tr("New game"),
                               .icon = "sword",
                               .tip = {.text = tr("Playing it replaces your saved game of this level.")}};
        if (button(gui, "play", cutRight(area, 210, 12), saved_ && !setup_.sandbox ? again : first)) {
            shell_.show(playScreen(shell_, file_,
                                   setup_.endless ? endlessSetup(shell_, stage_, *file_.level, setup()) : setup()));
        }
        standing(gui, area, record());
    }

    Shell& shell_;
    io::LevelFile file_;
    std::optional<Stage> stage_;
    std::vector<sim::MonsterKindId> monsters_;
    std::set<std::string> met_; ///< The monsters of earlier stages.
    std::optional<SavedGame> saved_;
    sim::Setup setup_;
    bool custom_ = false;
    double customHealth_ = 1.5;
    Thumbnail thumbnail_;
    std::size_t page_ = 0;
};

} // namespace

void openBriefing(Shell& shell, const io::LevelFile& level) {
    if (level) {
        shell.push(std::make_unique<BriefingDialog>(shell, level));
    } else {
        shell.show(errorScreen(shell, level.name, level.diagnostics));
    }
}

} // namespace waymark::ui
