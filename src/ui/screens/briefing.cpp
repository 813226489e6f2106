#include "io/tables.hpp"
#include "lab/advice/answers.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/model/roster.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"
#include "ui/text/words.hpp"

#include <set>

namespace waymark::ui {
namespace {

constexpr float monsterHeight = 98;

class BriefingDialog final : public Screen {
public:
    BriefingDialog(Shell& shell, io::LevelFile file)
        : shell_(shell), file_(std::move(file)), stage_(shell.stageOf(file_)),
          monsters_(sim::monstersOf(*file_.level)) {
        setup_.seed = shell.options().seed.value_or(1);
        for (std::size_t earlier = 0; earlier < stage_.value_or(0); ++earlier) {
            if (const auto& level = shell.stages()[earlier].file.level) {
                for (const sim::MonsterKindId kind : sim::monstersOf(*level)) {
                    met_.insert(level->rules[kind].name);
                }
            }
        }
        if (const std::optional<io::GameFile> saved = shell.loadAutosave()) {
            saveWarning_ = "Playing replaces your saved game of " + saved->level.level->name + ".";
        }
        std::ranges::stable_partition(monsters_, [&](sim::MonsterKindId kind) { return isNew(kind); });
    }

    std::string name() const override { return "Briefing"; }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, file_.level->name, 940, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        choices(gui, cutBottom(area, 66, 14));
        ground(gui, cutLeft(area, 420, 20));
        monsters(gui, area);
    }

private:
    bool isNew(sim::MonsterKindId kind) const { return stage_ && !met_.contains(file_.level->rules[kind].name); }

    void ground(Gui& gui, Rect area) {
        const sim::Level& level = *file_.level;
        const Rect figures = cutBottom(area, 40, 8);
        well(gui, figures);
        const std::array<Fact, 3> facts{{{"wave", "Waves", setup_.endless ? "∞" : std::to_string(level.waves.size())},
                                         {"coin", "Gold", brief(level.gold)},
                                         {"heart", "Lives", brief(level.lives)}}};
        for (std::size_t index = 0; index < facts.size(); ++index) {
            Rect place = padded(cell(figures, index, facts.size()), 12, 0);
            listFacts(gui, {&facts.at(index), 1}, place, place.height);
        }
        const std::string words = level.description + (level.author.empty() ? "" : " By " + level.author + ".");
        Rect text = cutBottom(
            area, std::min(paragraphHeight(gui, words, area.width, style::body), 4 * style::lineHeight(style::body)),
            10);
        paragraph(gui, words, text, style::body);
        thumbnail_.draw(gui, area, level);
        const bool own = file_.name.starts_with(shell_.ownLevelFolder() + "/");
        if (button(gui, "edit", {area.right() - 50, area.y + 8, 42, 40},
                   {.icon = "edit", .tip = {own ? "Edit" : "Edit a copy"}})) {
            shell_.show(own ? editorScreen(shell_, file_.name) : newLevelScreen(shell_, file_.text));
        }
    }

    void monsters(Gui& gui, Rect area) {
        Rect heading = cutTop(area, 28, 6);
        const std::size_t perPage = howMany(area.height + 6, monsterHeight + 6);
        const Page page = pager(gui, "monsters", cutRight(heading, 130), monsters_.size(), perPage, page_);
        gui.text("Who is coming", heading, style::heading);
        for (std::size_t index = page.first; index < page.end; ++index) {
            monsterCard(gui, cell(area, index - page.first, 1, perPage, 6), monsters_[index]);
        }
    }

    void monsterCard(Gui& gui, Rect area, sim::MonsterKindId id) {
        const sim::Level& level = *file_.level;
        const sim::MonsterKind& kind = level.rules[id];
        card(gui, area);
        explain(gui, "monster/" + kind.name, area, {.title = kind.title, .facts = factsOf(kind, level.rules)});
        area = centred(area, area.width - 20, 78);
        drawPortrait(gui.painter(), kind, gui.toPixels(cutLeft(area, 78, 12)));
        Rect line = cutTop(area, 28);
        if (isNew(id)) {
            const Rect badge = centred(cutRight(line, 54, 6), 54, 22);
            gui.box(badge, 11, palette::enemy.base, palette::enemy.shade);
            gui.text("NEW", badge, {Font::Heading, 15, palette::cream}, Align::Centre);
        }
        gui.text(kind.title, line, style::coloured(style::heading, palette::ink));
        gui.text(kind.description, cutTop(area, 24), {Font::Body, 15, palette::ink});
        const std::vector<lab::Answer> answers = lab::answersTo(level, id);
        gui.text(answers.empty() ? "No tower on offer is made for it."
                                 : "Try " + level.rules[answers.front().tower].title + ": " +
                                       std::string(answers.front().why) + ".",
                 area, style::coloured(style::note, style::sepia));
    }

    void choices(Gui& gui, Rect area) {
        constexpr auto& names = io::spellings<sim::Difficulty>;
        io::LevelRecord record = stage_ ? shell_.recordOf(*stage_) : io::LevelRecord{};
        const Rect row = cutLeft(area, 420, 20);
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto difficulty = static_cast<sim::Difficulty>(index);
            const double health = sim::healthFactor({.level = file_.level, .setup = {.difficulty = difficulty}}, 0);
            const Pressed pressed =
                button(gui, "difficulty/" + std::to_string(index), cell(row, index, names.size(), 1, 6),
                       {.tip = {capitalised(names.at(index)), "Monsters have " + percent(health) + " of their health."},
                        .chosen = setup_.difficulty == difficulty});
            if (pressed) {
                setup_.difficulty = difficulty;
            }
            Rect face = padded(pressed.face, 4, 6);
            if (stage_) {
                stars(gui, centred(cutBottom(face, 19), 63, 19), record.starsOn(difficulty));
            }
            gui.text(capitalised(names.at(index)), face, style::heading, Align::Centre);
        }
        if (button(gui, "play", cutRight(area, 220, 20),
                   {.label = "To battle",
                    .icon = "sword",
                    .tone = Tone::Primary,
                    .key = "Enter",
                    .tip = {.text = saveWarning_}})) {
            shell_.show(playScreen(shell_, file_, setup_));
        }
        toggle(gui, "endless", cutTop(area, 40), "Endless mode", setup_.endless);
        gui.text(record.bestWave > 0 ? "Best wave: " + std::to_string(record.bestWave) : "Waves never stop.",
                 cutTop(area, 18), style::note);
    }

    Shell& shell_;
    io::LevelFile file_;
    std::optional<std::size_t> stage_;
    std::vector<sim::MonsterKindId> monsters_;
    std::set<std::string> met_; ///< The monsters of earlier stages.
    std::string saveWarning_;
    sim::Setup setup_;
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
