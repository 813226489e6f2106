// Where stars are spent: a column for each tower.
#include "ui/looks/portraits.hpp"
#include "ui/screens/rewards.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {
namespace {

class UpgradesDialog final : public Screen {
public:
    UpgradesDialog(Shell& shell, std::shared_ptr<const Campaign> campaign)
        : shell_(shell), campaign_(std::move(campaign)) {
        for (const sim::Perk& perk : campaign_->pack.perks) {
            auto column = std::ranges::find_if(columns_, [&](const Column& each) {
                return each.perks.front()->tower == perk.tower && each.perks.size() < perksAColumn;
            });
            if (column == columns_.end()) {
                column = columns_.insert(column, columnFor(perk.tower));
            }
            column->perks.push_back(&perk);
        }
    }

    std::string name() const override { return tr("Upgrades"); }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, tr("Upgrades"), 1000, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        const StarCount count = starsIn(shell_, campaign_);
        const std::vector<sim::Perk> owned = perksIn(shell_, campaign_);
        Rect foot = cutBottom(area, 46, 10);
        if (button(gui, "reset", cutRight(foot, 170, 10),
                   {.label = tr("Reset"),
                    .icon = "undo",
                    .tip = {.text = tr("Returns every star.")},
                    .enabled = !owned.empty()})) {
            setOwned(campaign_->pack.perks, false);
        }
        const Page page = pager(gui, "towers", cutRight(foot, 130, 10), columns_.size(), columnsAPage, page_);
        Rect purse = cutLeft(foot, 190, 12);
        well(gui, purse);
        purse = padded(purse, 12, 8);
        gui.icon("star", cutLeft(purse, 30, 6));
        gui.text(tr("{} to spend", count.earned - count.spent), purse, style::heading);
        gui.text(tr("Click one again to get its stars back. They act in new games."), foot, style::note);
        for (std::size_t index = page.first; index < page.end; ++index) {
            layOutColumn(gui, cell(area, index - page.first, columnsAPage, 1, 8), columns_[index], owned,
                         count.earned - count.spent);
        }
    }

private:
    static constexpr std::size_t perksAColumn = 3;
    static constexpr std::size_t columnsAPage = 4;

    struct Column {
        const sim::TowerKind* kind = nullptr;
        bool met = false; ///< An open level offers it.
        std::vector<const sim::Perk*> perks{};
    };

    Column columnFor(const std::string& tower) const {
        for (std::size_t index = 0; index < campaign_->levels.size(); ++index) {
            const sim::Level* level = campaign_->levels[index].level.get();
            const auto id =
                level != nullptr ? sim::findNamed<sim::TowerKindId>(level->rules.towers, tower) : std::nullopt;
            if (id && std::ranges::count(level->allow, *id) > 0) {
                return {&level->rules[*id], shell_.isOpen({campaign_, index})};
            }
        }
        return {};
    }

    void setOwned(std::span<const sim::Perk> perks, bool owned) {
        std::vector<std::string> keys(perks.size());
        std::ranges::transform(perks, keys.begin(),
                               [&](const sim::Perk& perk) { return campaign_->keyPrefix + perk.name; });
        shell_.report(tr("Your upgrades were not saved"), shell_.profile().setOwned(keys, owned));
    }

    void layOutColumn(Gui& gui, Rect area, const Column& column, const std::vector<sim::Perk>& owned, int starsLeft) {
        well(gui, area);
        area = area.inset(6);
        Rect heading = cutTop(area, 64, 6);
        if (column.kind != nullptr) {
            drawPortrait(gui.painter(), *column.kind, gui.toPixels(cutLeft(heading, 70, 6)),
                         column.met ? palette::white : style::unlit);
        }
        gui.text(column.kind != nullptr ? tr(column.kind->title) : column.perks.front()->tower, heading,
                 style::heading);
        for (std::size_t index = 0; index < column.perks.size(); ++index) {
            const sim::Perk& perk = *column.perks[index];
            const bool has = std::ranges::count(owned, perk.name, &sim::Perk::name) > 0;
            const std::string objection = has                      ? ""
                                          : !column.met            ? tr("You have not met this tower yet")
                                          : perk.stars > starsLeft ? tr("Not enough stars")
                                                                   : "";
            layOutPerk(gui, cell(area, index, 1, perksAColumn, 6), perk, has, objection);
        }
    }

    void layOutPerk(Gui& gui, Rect area, const sim::Perk& perk, bool has, const std::string& objection) {
        const Pressed pressed = button(gui, "upgrade/" + perk.name, area,
                                       {.tone = has ? Tone::Primary : Tone::Card,
                                        .tip = {tr(perk.title), tr(perk.description), {}, objection},
                                        .enabled = objection.empty()});
        if (pressed) {
            setOwned({&perk, 1}, !has);
        }
        const Colour ink = objection.empty() ? palette::ink : palette::cream;
        Rect face = padded(pressed.face, 9, 6);
        Rect line = cutTop(face, 24, 2);
        if (has) {
            gui.icon("check", centred(cutRight(line, 24, 2), 22, 22));
        } else {
            pill(gui, cutRight(line, 44, 2).centre(), "star", std::to_string(perk.stars));
        }
        gui.text(tr(perk.title), line, {Font::Heading, 19, ink});
        paragraph(gui, tr(perk.description), face, {Font::Body, 14, ink});
    }

    Shell& shell_;
    std::shared_ptr<const Campaign> campaign_;
    std::vector<Column> columns_;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Screen> upgradesDialog(Shell& shell, std::shared_ptr<const Campaign> campaign) {
    return std::make_unique<UpgradesDialog>(shell, std::move(campaign));
}

} // namespace waymark::ui
