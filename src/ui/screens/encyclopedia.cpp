// Every kind with its numbers, all read from the rules.
#include "sim/model/roster.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/screens/screens.hpp"
#include "ui/text/words.hpp"

namespace waymark::ui {
namespace {

/// The built-in rules as a level that offers everything.
std::shared_ptr<const sim::Level> everything() {
    const io::Ruleset& ruleset = io::builtInRules();
    sim::Level level{.rules = ruleset.rules, .hero = sim::HeroPost{ruleset.hero, {}}};
    for (std::size_t index = 0; index < level.rules.towers.size(); ++index) {
        if (const sim::TowerKind& kind = level.rules.towers[index]; kind.tier == 1 && kind.cost) {
            level.allow.push_back(sim::idAt<sim::TowerKindId>(index));
        }
    }
    return std::make_shared<sim::Level>(std::move(level));
}

struct Article {
    const sim::Look* look = nullptr;
    std::vector<Fact> facts;
    std::function<void(Gui&, Rect)> picture;
    std::optional<sim::MonsterKindId> monster{};
    std::vector<sim::TowerKindId> upgrades{};
};

auto portraitOf(const auto& kind) {
    return [&kind](Gui& gui, Rect area) { drawPortrait(gui.painter(), kind, gui.toPixels(area)); };
}

std::vector<Article> towerArticles(const sim::Level& level) {
    std::vector<sim::TowerKindId> kinds = sim::towersOf(level);
    std::ranges::stable_sort(
        kinds, {}, [&](sim::TowerKindId id) { return std::pair(level.rules[id].family, level.rules[id].tier); });
    std::vector<Article> articles;
    for (const sim::TowerKindId id : kinds) {
        const sim::TowerKind& kind = level.rules[id];
        std::vector<Fact> facts = factsOf(kind);
        if (kind.cost) {
            facts.insert(facts.begin(),
                         {"coin", kind.tier == 1 ? "Price" : "Price of the upgrade", std::to_string(*kind.cost)});
        }
        articles.push_back(
            {.look = &kind, .facts = std::move(facts), .picture = portraitOf(kind), .upgrades = kind.upgrades});
    }
    return articles;
}

std::vector<Article> monsterArticles(const sim::Level& level) {
    std::vector<sim::MonsterKindId> kinds = sim::monstersOf(level);
    for (std::size_t index = 0; level.waves.empty() && index < level.rules.monsters.size(); ++index) {
        kinds.push_back(sim::idAt<sim::MonsterKindId>(index));
    }
    std::vector<Article> articles;
    articles.reserve(kinds.size());
    for (const sim::MonsterKindId id : kinds) {
        const sim::MonsterKind& kind = level.rules[id];
        articles.push_back({&kind, factsOf(kind, level.rules), portraitOf(kind), id});
    }
    return articles;
}

std::vector<Article> powerArticles(const sim::Level& level) {
    std::vector<Article> articles;
    if (level.hero) {
        articles.push_back({&*level.hero, factsOf(*level.hero), portraitOf(*level.hero)});
    }
    for (const sim::Spell& spell : level.rules.spells) {
        articles.push_back({&spell, factsOf(spell), [&spell](Gui& gui, Rect area) {
                                gui.icon(iconOf(gui, spell), area.inset(area.height / 10));
                            }});
    }
    return articles;
}

/// How a shot is decided, with the level's own coefficients.
void rulesPage(Gui& gui, Rect area, const sim::Rules& rules) {
    const sim::HitTable& hit = rules.hit;
    const std::array<Fact, 8> notes{{
        {"target", "Threat", "A tower scores all that it sees, and shoots the highest. Its mode sets the weights."},
        {"range", "Distance", "At the edge of its range, a tower's hit chance is " + percent(hit.distance) + " lower."},
        {"eye", "Rock and brush",
         "Rock blocks sight of walkers. In brush, their chance to be hit is ×" + number(hit.cover) + "."},
        {"warning", "Under fire",
         "Being shot at takes " + percent(hit.underFire) + " off the chance for a while, and rattles the tower."},
        {"repair", "Damage",
         "A battered tower aims up to " + percent(hit.health) + " worse. At no health it is disabled."},
        {"fast", "Rapid fire",
         "Reload ×" + number(hit.rapidReload) + ", hit chance ×" + number(hit.rapid) +
             ". Best where accuracy is to spare."},
        {"sell", "Selling",
         "A sale returns " + percent(rules.economy.refund) + " of what you paid. Undo returns it all."},
        {"call", "Calling early", "Each second of waiting that you skip pays " + number(rules.economy.call) + " gold."},
    }};
    for (std::size_t index = 0; index < notes.size(); ++index) {
        Rect place = cell(area, index, 2, 4, 8);
        well(gui, place);
        place = centred(place, place.width - 24, 68);
        gui.icon(notes.at(index).icon, centred(cutLeft(place, 42, 12), 42, 42));
        gui.text(notes.at(index).label, cutTop(place, 26), style::coloured(style::heading, palette::gold.light));
        paragraph(gui, notes.at(index).value, place, {Font::Body, 15, palette::cream});
    }
}

class EncyclopediaDialog final : public Screen {
public:
    EncyclopediaDialog(Shell& shell, std::shared_ptr<const sim::Level> level)
        : shell_(shell), level_(std::move(level)),
          chapters_{towerArticles(*level_), monsterArticles(*level_), powerArticles(*level_)} {}

    std::string name() const override { return "Encyclopedia"; }

    void layOut(Gui& gui) override {
        static constexpr std::array<std::string_view, 4> names{"Towers", "Monsters", "Hero and spells", "Rules"};
        Rect area = dialog(gui, "Encyclopedia", 980, 620);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        if (tabs(gui, "chapter", cutTop(area, 42, 12), names, chapter_)) {
            chosen_ = 0;
            page_ = 0;
        }
        if (chapter_ == chapters_.size()) {
            rulesPage(gui, area, level_->rules);
        } else if (const std::vector<Article>& articles = chapters_.at(chapter_); articles.empty()) {
            gui.text("This level has none.", area, style::body, Align::Centre);
        } else {
            const std::size_t columns = chapter_ == 0 ? 6 : articles.size() > 3 ? 4 : 1;
            index(gui, cutLeft(area, columns == 6 ? 480.0F : columns == 4 ? 380.0F : 150.0F, 16), columns, articles);
            show(gui, area, articles[chosen_]);
        }
    }

private:
    /// Towers run down the columns, so that each built-in family has one.
    void index(Gui& gui, Rect area, std::size_t columns, const std::vector<Article>& articles) {
        const std::size_t rows = columns == 1 ? 3 : 4;
        const Rect arrows = articles.size() > columns * rows ? cutBottom(area, 30, 6) : Rect{};
        const Page page = pager(gui, "articles", centred(arrows, 170, 30), articles.size(), columns * rows, page_);
        for (std::size_t entry = page.first; entry < page.end; ++entry) {
            const Article& article = articles[entry];
            const std::size_t place = entry - page.first;
            const Pressed pressed =
                button(gui, "article/" + article.look->name,
                       cell(area, chapter_ == 0 ? place % rows * columns + place / rows : place, columns, rows, 6),
                       {.tone = Tone::Card, .chosen = entry == chosen_});
            if (pressed) {
                chosen_ = entry;
            }
            Rect face = padded(pressed.face, 3, 2);
            gui.text(article.look->title, cutBottom(face, 20),
                     {Font::Strong, chapter_ == 0 ? 12.0F : 14.0F, palette::ink}, Align::Centre);
            article.picture(gui, face.inset(3));
        }
    }

    void show(Gui& gui, Rect area, const Article& article) {
        Rect head = cutTop(area, 132, 10);
        card(gui, head);
        head = head.inset(12);
        article.picture(gui, cutLeft(head, 112, 14));
        gui.text(article.look->title, cutTop(head, 44), {Font::Heading, 32, palette::ink});
        paragraph(gui, article.look->description, head, style::coloured(style::body, style::sepia));

        if (article.monster) {
            Rect side = cutRight(area, 270, 8);
            well(gui, side);
            side = padded(side, 10, 6);
            gui.text("Answered by", cutTop(side, 28), style::section);
            answers_.draw(gui, side, *level_, *article.monster);
        }
        well(gui, area);
        area = padded(area, 12, 8);
        std::vector<Fact> facts = article.facts;
        for (const sim::TowerKindId upgrade : article.upgrades) {
            if (facts.back().label != "Upgrades to") {
                facts.push_back({"upgrade", "Upgrades to", level_->rules[upgrade].title});
            } else {
                facts.back().value += " or " + level_->rules[upgrade].title;
            }
        }
        listFacts(gui, facts, area, std::clamp(area.height / static_cast<float>(facts.size()), 17.0F, 30.0F));
    }

    Shell& shell_;
    std::shared_ptr<const sim::Level> level_;
    std::array<std::vector<Article>, 3> chapters_;
    AnswerList answers_;
    std::size_t chapter_ = 0;
    std::size_t chosen_ = 0;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Screen> encyclopediaDialog(Shell& shell, std::shared_ptr<const sim::Level> level) {
    return std::make_unique<EncyclopediaDialog>(shell, level ? std::move(level) : everything());
}

} // namespace waymark::ui
