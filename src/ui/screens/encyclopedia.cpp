// Every kind with its numbers, all read from the rules.
#include "io/rules/catalogue.hpp"
#include "sim/model/roster.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/screens/screens.hpp"
#include "ui/text/rule_notes.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

namespace waymark::ui {
namespace {

/// A ruleset as a level that offers everything, and has no waves.
std::shared_ptr<const sim::Level> everythingOf(const io::Ruleset& ruleset) {
    sim::Level level{.ruleset = ruleset.name, .rules = ruleset.rules, .hero = sim::HeroPost{ruleset.hero, {}}};
    for (std::size_t index = 0; index < level.rules.towers.size(); ++index) {
        if (const sim::TowerKind& kind = level.rules.towers[index]; kind.tier == 1 && kind.cost) {
            level.allow.push_back(sim::idAt<sim::TowerKindId>(index));
        }
    }
    return std::make_shared<sim::Level>(std::move(level));
}

using Article = std::variant<const sim::TowerKind*, const sim::MonsterKind*, const sim::UnitKind*, const sim::Spell*>;

const sim::Look& lookOf(const Article& article) {
    return *std::visit([](const sim::Look* look) { return look; }, article);
}

void drawPicture(Gui& gui, const Article& article, Rect area) {
    std::visit(
        sim::Overloaded{[&](const sim::Spell* spell) { gui.icon(iconOf(gui, *spell), area.inset(area.height / 10)); },
                        [&](const auto* kind) { drawPortrait(gui.painter(), *kind, gui.toPixels(area)); }},
        article);
}

std::vector<Fact> pricedFactsOf(const sim::TowerKind& kind, const sim::Rules& rules) {
    constexpr std::size_t mostNamed = 6;
    std::vector<Fact> facts = factsOf(kind, rules);
    if (kind.cost) {
        facts.insert(facts.begin(),
                     {"coin", kind.tier == 1 ? tr("Price") : tr("Price of the upgrade"), std::to_string(*kind.cost)});
    }
    std::vector<std::string> upgrades;
    for (std::size_t index = 0; index < std::min(kind.upgrades.size(), mostNamed); ++index) {
        upgrades.push_back(tr(rules[kind.upgrades[index]].title));
    }
    if (!upgrades.empty()) {
        facts.push_back(
            {"upgrade", tr("Upgrades to"), eitherOf(upgrades) + (kind.upgrades.size() > mostNamed ? "…" : "")});
    }
    return facts;
}

std::vector<Article> towerArticles(const sim::Level& level) {
    std::vector<sim::TowerKindId> kinds = sim::towersOf(level);
    std::ranges::stable_sort(
        kinds, {}, [&](sim::TowerKindId id) { return std::pair(level.rules[id].family, level.rules[id].tier); });
    std::vector<Article> articles;
    articles.reserve(kinds.size());
    for (const sim::TowerKindId id : kinds) {
        articles.emplace_back(&level.rules[id]);
    }
    return articles;
}

std::vector<Article> monsterArticles(const sim::Level& level) {
    std::vector<Article> articles;
    for (const sim::MonsterKindId id : sim::monstersOf(level)) {
        articles.emplace_back(&level.rules[id]);
    }
    for (std::size_t index = 0; level.waves.empty() && index < level.rules.monsters.size(); ++index) {
        articles.emplace_back(&level.rules.monsters[index]);
    }
    return articles;
}

/// The heroes, then the soldiers, then the spells.
std::vector<Article> powerArticles(const sim::Level& level) {
    const sim::Rules& rules = level.rules;
    std::vector<bool> kept(rules.units.size());
    for (const sim::TowerKindId tower : sim::towersOf(level)) {
        if (const auto* garrison = sim::findEffect<sim::Garrison>(rules[tower].effects)) {
            kept[sim::indexOf(garrison->unit)] = true;
        }
    }
    std::vector<Article> articles;
    const auto addUnits = [&](bool soldiers) {
        for (std::size_t index = 0; index < kept.size(); ++index) {
            if (kept[index] == soldiers) {
                articles.emplace_back(&rules.units[index]);
            }
        }
    };
    if (level.waves.empty()) {
        addUnits(false);
    }
    if (level.hero && articles.empty()) {
        articles.emplace_back(&*level.hero);
    }
    addUnits(true);
    for (const sim::Spell& spell : rules.spells) {
        articles.emplace_back(&spell);
    }
    return articles;
}

void listSkills(Gui& gui, Rect area, const sim::UnitKind& kind) {
    for (const sim::Skill& skill : kind.skills) {
        if (area.height < 60) {
            break;
        }
        Rect row = cutTop(area, 22);
        gui.icon("skill", cutLeft(row, 20, 4));
        gui.text(tr(skill.title), row, style::section);
        paragraph(gui, tr(skill.description) + " " + termsOf(skill) + ".", area, {Font::Body, 13, style::muted});
        listFacts(gui, factsOf(skill), area, 17);
        cutTop(area, 5);
    }
}

/// One level's pages.
class Volume {
public:
    explicit Volume(std::shared_ptr<const sim::Level> level)
        : level_(std::move(level)), chapters_{towerArticles(*level_), monsterArticles(*level_), powerArticles(*level_)},
          notes_(ruleNotesOf(*level_)) {}

    void turnToStart() { chosen_ = page_ = 0; }

    void layOut(Gui& gui, Rect area, std::size_t chapter) {
        if (chapter == chapters_.size()) {
            rulesPage(gui, area);
        } else if (const std::vector<Article>& articles = chapters_.at(chapter); articles.empty()) {
            gui.text(tr("This level has none."), area, style::body, Align::Centre);
        } else {
            index(gui, area, chapter == 0, articles);
            show(gui, area, articles[chosen_]);
        }
    }

private:
    void rulesPage(Gui& gui, Rect area) {
        constexpr std::size_t perPage = 8;
        const Rect arrows = notes_.size() > perPage ? cutBottom(area, 30, 6) : Rect{};
        const Page page = pager(gui, "notes", centred(arrows, 170, 30), notes_.size(), perPage, page_);
        for (std::size_t entry = page.first; entry < page.end; ++entry) {
            const Fact& note = notes_[entry];
            Rect place = cell(area, entry - page.first, 2, 4, 8);
            well(gui, place);
            place = padded(place, 12, 0);
            gui.icon(note.icon, centred(cutLeft(place, 42, 12), 42, 42));
            const TextStyle letters{Font::Body, place.height < 95 ? 14.0F : 15.0F, palette::cream};
            place = centred(place, place.width,
                            std::min(place.height, 26 + paragraphHeight(gui, note.value, place.width, letters)));
            gui.text(note.label, cutTop(place, 26), style::coloured(style::heading, palette::gold.light));
            paragraph(gui, note.value, place, letters);
        }
    }

    /// Cuts its room from the left of `whole`. Towers run down the columns, so that each built-in family has one.
    void index(Gui& gui, Rect& whole, bool towers, const std::vector<Article>& articles) {
        const std::size_t count = articles.size();
        const std::size_t columns = towers ? (count > 24 ? 8 : 6) : count > 16 ? 5 : count > 3 ? 4 : 1;
        const std::size_t rows = columns == 1 ? 3 : columns == 5 ? 5 : 4;
        Rect area = cutLeft(whole, towers ? times(columns, 50) + 180 : columns > 1 ? 390.0F : 150.0F, 14);
        const Rect arrows = count > columns * rows ? cutBottom(area, 30, 6) : Rect{};
        const Page page = pager(gui, "articles", centred(arrows, 170, 30), count, columns * rows, page_);
        for (std::size_t entry = page.first; entry < page.end; ++entry) {
            const sim::Look& look = lookOf(articles[entry]);
            const std::size_t place = entry - page.first;
            const Pressed pressed =
                button(gui, "article/" + look.name,
                       cell(area, towers ? place % rows * columns + place / rows : place, columns, rows, 6),
                       {.tone = Tone::Card, .chosen = entry == chosen_});
            if (pressed) {
                chosen_ = entry;
            }
            Rect face = padded(pressed.face, 1, 2);
            captionCard(gui, face, tr(look.title), columns > 4 ? 12 : 14);
            drawPicture(gui, articles[entry], face.inset(3));
        }
    }

    void show(Gui& gui, Rect area, const Article& article) {
        const sim::Rules& rules = level_->rules;
        const sim::Look& look = lookOf(article);
        Rect head = cutTop(area, area.height < 440 ? 110 : 132, 8);
        card(gui, head);
        head = head.inset(10);
        drawPicture(gui, article, cutLeft(head, head.width < 400 ? 84 : 112, 12));
        gui.text(tr(look.title), cutTop(head, head.height - 60, 2), {Font::Heading, 32, palette::ink});
        paragraph(gui, tr(look.description), head, {Font::Body, head.width < 300 ? 14.0F : 16.0F, style::sepia});

        const auto side = [&] {
            const Rect place = cutRight(area, 256, 8);
            well(gui, place);
            return padded(place, 10, 6);
        };
        const std::vector<Fact> facts =
            std::visit(sim::Overloaded{[&](const sim::TowerKind* kind) { return pricedFactsOf(*kind, rules); },
                                       [&](const sim::Spell* spell) { return factsOf(*spell); },
                                       [&](const sim::UnitKind* kind) {
                                           if (!kind->skills.empty()) {
                                               listSkills(gui, side(), *kind);
                                           }
                                           return factsOf(*kind, rules);
                                       },
                                       [&](const sim::MonsterKind* kind) {
                                           Rect place = side();
                                           gui.text(tr("Answered by"), cutTop(place, 28), style::section);
                                           answers_.draw(gui, place, *level_,
                                                         static_cast<sim::MonsterKindId>(kind - rules.monsters.data()));
                                           return factsOf(*kind, rules);
                                       }},
                       article);
        well(gui, area);
        area = padded(area, 10, 6);
        listFacts(gui, facts, area, std::clamp(area.height / times(factRows(gui, facts, area.width), 1), 16.0F, 30.0F));
    }

    std::shared_ptr<const sim::Level> level_;
    std::array<std::vector<Article>, 3> chapters_;
    std::vector<Fact> notes_;
    AnswerList answers_;
    std::size_t chosen_ = 0;
    std::size_t page_ = 0;
};

class EncyclopediaDialog final : public Screen {
public:
    /// With no level, it has a volume for each ruleset.
    EncyclopediaDialog(Shell& shell, std::shared_ptr<const sim::Level> level) : shell_(shell) {
        if (level) {
            volumes_.emplace_back(std::move(level));
            return;
        }
        for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
            volumes_.emplace_back(everythingOf(ruleset));
            rulesets_.push_back(ruleset.name);
        }
    }

    std::string name() const override { return tr("Encyclopedia"); }

    void layOut(Gui& gui) override {
        const std::array names{tr("Towers"), tr("Monsters"), tr("Units and spells"), tr("Rules")};
        Rect area = dialog(gui, tr("Encyclopedia"), 1000, 620);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect row = cutTop(area, 42, 12);
        std::vector<std::string> titles(rulesets_.size());
        std::ranges::transform(rulesets_, titles.begin(), titleOfName);
        bool turned =
            titles.size() > 1 && tabs(gui, "ruleset", cutLeft(row, times(titles.size(), 110), 24), titles, volume_);
        turned = tabs(gui, "chapter", row, names, chapter_) || turned;
        if (turned) {
            volumes_[volume_].turnToStart();
        }
        volumes_[volume_].layOut(gui, area, chapter_);
    }

private:
    Shell& shell_;
    std::vector<Volume> volumes_;
    std::vector<std::string> rulesets_;
    std::size_t volume_ = 0;
    std::size_t chapter_ = 0;
};

} // namespace

std::unique_ptr<Screen> encyclopediaDialog(Shell& shell, std::shared_ptr<const sim::Level> level) {
    return std::make_unique<EncyclopediaDialog>(shell, std::move(level));
}

} // namespace waymark::ui
