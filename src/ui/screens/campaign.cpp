// The map of a pack, with each level's place and stars.
#include "io/media/image.hpp"
#include "lab/language/level_words.hpp"
#include "lab/proof.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/looks/figures.hpp"
#include "ui/screens/island.hpp"
#include "ui/screens/rewards.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

constexpr std::size_t stagesAMap = 24;

/// About half a second of play for each level.
constexpr lab::Effort proofLimit = 400'000;

/// The challenges and medals that have been won on a level.
std::vector<Fact> honoursOf(const sim::Level& level, const io::LevelRecord& record) {
    std::vector<Fact> facts;
    for (const sim::Challenge& challenge : level.challenges) {
        if (std::ranges::count(record.challenges, challenge.name) > 0) {
            facts.push_back({"shield", tr(challenge.title), trc("medal", "won")});
        }
    }
    if (record.unaided) {
        facts.push_back({"hero", tr("Unaided"), tr("medal")});
    }
    if (level.par.lives > 0 && record.best.matches(level.par)) {
        facts.push_back({"target", tr("Par"), tr("medal")});
    }
    return facts;
}

class CampaignScreen final : public Screen {
public:
    CampaignScreen(Shell& shell, std::shared_ptr<const Campaign> campaign)
        : shell_(shell), campaign_(std::move(campaign)), pack_(campaign_->pack) {}

    std::string name() const override { return campaign_->keyPrefix.empty() ? tr("Campaign") : tr(pack_.name); }

    std::string music() const override {
        const std::string own = fileOf({.folder = folder()}, pack_.music);
        return own.empty() ? Screen::music() : own;
    }

    bool idle() const override { return proved_.size() == count(); }

    void enter() override {
        shell_.profile().refresh();
        shell_.bringForward(pack_);
        for (const io::LevelFile& level : campaign_->levels) {
            underWay_.push_back(platform::fileExists(shell_.saves().pathFor(level)));
        }
        kept_ = shell_.campaigns().isKept(*campaign_);
        page_ = std::min(firstUnwon(), count() - 1) / perPage();
    }

    /// One level a frame, so that the map answers at once.
    void update(double /*seconds*/) override {
        if (proved_.size() < count()) {
            proved_.push_back(lab::isProved(campaign_->levels[proved_.size()], proofLimit));
        }
    }

    void layOut(Gui& gui) override {
        const Rect pixels = gui.toPixels(gui.window());
        if (!picture_ || pixels != paintedAt_ || page_ != paintedPage_) {
            paint(gui.painter(), pixels);
        }
        gui.painter().picture(picture_, pixels);
        const auto placeOf = [&](Point at) {
            return Point{at.x * gui.window().width / chartSize.x, at.y * gui.window().height / chartSize.y};
        };
        for (const auto& [title, at] : names_) {
            gui.text(tr(title), around(placeOf(at), 190, 34), {Font::Heading, 27, palette::parchment, 2},
                     Align::Centre);
        }
        const std::size_t next = firstUnwon();
        for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
            const std::size_t index = paintedPage_ * perPage() + stop;
            marker(gui, {campaign_, index}, placeOf(stops_[stop].at), index == next);
        }
        corners(gui);
    }

private:
    std::size_t count() const { return campaign_->levels.size(); }
    std::string folder() const { return pack_.folder.empty() ? "." : pack_.folder; }
    /// An author's own stops all lie on one map.
    std::size_t perPage() const { return pack_.stops.empty() ? stagesAMap : count(); }

    std::size_t firstUnwon() const {
        std::size_t index = 0;
        while (index < count() && shell_.recordOf({campaign_, index}).stars() > 0) {
            ++index;
        }
        return index;
    }

    void placeStops(std::size_t first, std::size_t end) {
        const std::vector<Point> winding = windingStops(end - first);
        stops_.clear();
        for (std::size_t index = first; index < end; ++index) {
            const io::PackRegion* region = pack_.regionOf(pack_.levels[index]);
            const io::LevelFile& file = campaign_->levels[index];
            const Point at = pack_.stops.empty() ? winding[index - first]
                                                 : Point{static_cast<float>(pack_.stops[index].x) * chartSize.x,
                                                         static_cast<float>(pack_.stops[index].y) * chartSize.y};
            stops_.push_back({at, region != nullptr && region->region ? *region->region
                                  : file                              ? file.level->region
                                                                      : sim::Region{}});
        }
        names_.clear();
        std::vector<Point> taken;
        for (const io::PackRegion& region : pack_.regions) {
            std::vector<IslandStop> named;
            for (std::size_t index = first; index < end; ++index) {
                if (pack_.regionOf(pack_.levels[index]) == &region) {
                    named.push_back(stops_[index - first]);
                }
            }
            if (!named.empty() && stops_.size() <= 2 * stagesAMap) {
                names_.emplace_back(region.name, taken.emplace_back(placeOfName(stops_, named, taken)));
            }
        }
    }

    void paint(const Painter& painter, Rect pixels) {
        const std::size_t first = page_ * perPage();
        if (stops_.empty() || page_ != paintedPage_) {
            placeStops(first, std::min(first + perPage(), count()));
        }
        paintedAt_ = pixels;
        paintedPage_ = page_;
        const std::string path = fileOf({.folder = folder()}, pack_.map);
        if (const auto own = path.empty() ? platform::Loaded<io::Image>{} : io::loadPng(path)) {
            const auto width = static_cast<int>(pixels.width);
            const auto height = static_cast<int>(pixels.height);
            picture_ = std::make_shared<const Picture>(
                Picture{width,
                        height,
                        [fitted = io::resized(*own, width, height)] {
                            std::vector<Colour> colours(fitted.rgba.size() / 4);
                            for (std::size_t pixel = 0; pixel < colours.size(); ++pixel) {
                                const std::uint8_t* texel = &fitted.rgba[4 * pixel];
                                colours[pixel] = mix(palette::water.shade, {texel[0], texel[1], texel[2]},
                                                     static_cast<float>(texel[3]) / 255);
                            }
                            return colours;
                        },
                        {}});
        } else {
            picture_ =
                paintIsland(painter, {pixels.width, pixels.height}, stops_, std::max(firstUnwon() + 1, first) - first);
        }
    }

    void marker(Gui& gui, const Stage& stage, Point at, bool next) {
        const io::LevelFile& file = stage.file();
        const io::LevelRecord record = shell_.recordOf(stage);
        const bool open = shell_.isOpen(stage);
        const bool proved = stage.index < proved_.size() && proved_[stage.index];
        const std::string title = file ? lab::nameOf(*file.level) : pack_.levels[stage.index];
        Tip tip{title, open ? tr("Its file has errors.") : tr("Win the level before it first.")};
        if (open && file.level) {
            tip.text = tr(file.level->description);
        }
        if (proved) {
            tip.facts.push_back({"check", tr("Proved"), tr("a plan wins it")});
        }
        if (record.bestWave > 0) {
            tip.facts.push_back({"endless", tr("Best endless wave"), std::to_string(record.bestWave)});
        }
        const std::vector<Fact> honours = file ? honoursOf(*file.level, record) : std::vector<Fact>{};
        tip.facts.insert(tip.facts.end(), honours.begin(), honours.end());
        const float size = next ? 60.0F : open ? 50.0F : 42.0F;
        gui.painter().ellipse((at + Point{0, size * 0.42F}) * gui.scale(),
                              Point{size * 0.56F, size * 0.2F} * gui.scale(), palette::ink.faded(0.3F));
        if (next) {
            gui.painter().halo(at * gui.scale(), 20 * gui.scale(), 54 * gui.scale(), palette::cream,
                               palette::gold.light.faded(0));
            gui.painter().fitted("prop/flag", gui.toPixels(around(at + Point{-6, -52}, 44, 52)));
        }
        if (button(gui, "stage/" + stage.key(), around(at, size, size),
                   {.label = open ? std::to_string(stage.index + 1) : "",
                    .icon = open ? "" : "lock",
                    .tone = next ? Tone::Primary : Tone::Card,
                    .key = next ? "Enter" : "",
                    .tip = tip,
                    .enabled = open,
                    .round = true})) {
            openBriefing(shell_, file);
        }
        if (proved && open) {
            const Rect seal = around(at + Point{0.46F, 0.24F} * size, 19, 19);
            gui.box(seal, 9.5F, palette::ink);
            gui.icon("check", seal.inset(3));
        }
        if (record.stars() > 0) {
            stars(gui, around(at - Point{0, 33}, 66, 22), record.stars());
        }
        for (std::size_t index = 0; index < honours.size(); ++index) {
            const Rect seal = around(at + Point{index % 2 == 0 ? -36.0F : 36.0F, times(index / 2, 19) - 16}, 20, 20);
            gui.box(seal, 10, palette::ink);
            gui.icon(honours[index].icon, seal.inset(2));
        }
        if (open) {
            pill(gui, at + Point{0, size / 2 + 12}, underWay_[stage.index] ? "save" : "", title);
        }
    }

    void corners(Gui& gui) {
        Rect room = gui.window().inset(12);
        Rect bar = cutTop(room, 48);
        if (button(gui, "back", cutLeft(bar, 120, 8),
                   {.label = trc("screen", "Title"), .icon = "back", .key = "Escape"})) {
            shell_.show(titleScreen(shell_));
        }
        if (button(gui, "encyclopedia", cutLeft(bar, 52, 8), {.icon = "book", .tip = {tr("Encyclopedia")}})) {
            const io::LevelFile& last = campaign_->levels.back();
            shell_.push(encyclopediaDialog(shell_, campaign_->isBuiltIn() ? nullptr : last.level));
        }
        if (button(gui, "settings", cutLeft(bar, 52, 8), {.icon = "settings", .tip = {tr("Settings")}})) {
            shell_.push(settingsDialog(shell_));
        }
        Rect total = cutRight(bar, 164, 8);
        const Rect other = cutRight(bar, 140, 8);
        if (!kept_ && button(gui, "install", other,
                             {.label = tr("Install"),
                              .icon = "plus",
                              .tone = Tone::Primary,
                              .tip = {.text = tr("Keeps a copy under Packs.")}})) {
            const Diagnostics errors = shell_.campaigns().install(pack_);
            kept_ = errors.empty();
            shell_.takeStockOfPacks();
            kept_ ? gui.toast(tr("Installed {}.", tr(pack_.name)))
                  : shell_.report(tr("It was not installed"), errors.front());
        }
        const Rect heading = centred(gui.window(), std::min(bar.width, 400.0F), 0);
        explain(gui, "about", {heading.x, bar.y, heading.width, bar.height},
                {pack_.author.empty() ? "" : tr("Made by {}", pack_.author), tr(pack_.description)});
        gui.text(tr(pack_.name), {heading.x, bar.y, heading.width, bar.height}, style::title, Align::Centre);
        const StarCount won = starsIn(shell_, campaign_);
        Rect foot = cutBottom(room, 48);
        if (!pack_.perks.empty()) {
            const int left = won.earned - won.spent;
            const Rect place = cutRight(foot, 170);
            if (button(gui, "upgrades", place,
                       {.label = tr("Upgrades"),
                        .icon = "upgrade",
                        .key = "U",
                        .tip = {.text = tr("Stars change how towers play.")}})) {
                shell_.push(upgradesDialog(shell_, campaign_));
            }
            if (left > 0) {
                pill(gui, {place.x + 14, place.y}, "star", std::to_string(left), palette::gold.light);
            }
        }
        panel(gui, total);
        total = padded(total, 14, 9);
        gui.icon("star", cutLeft(total, 30, 4));
        gui.text(std::to_string(won.earned) + " / " + std::to_string(won.possible), total, style::heading,
                 Align::Centre);
        pager(gui, "maps", around({room.centre().x, foot.centre().y}, 190, 36), count(), perPage(), page_);
    }

    Shell& shell_;
    std::shared_ptr<const Campaign> campaign_;
    const io::Pack& pack_;
    bool kept_ = true;
    std::vector<bool> underWay_; ///< Whether each stage has a saved game.
    std::vector<bool> proved_;   ///< As far as they have been tried.
    std::size_t page_ = 0;

    std::shared_ptr<const Picture> picture_;
    Rect paintedAt_;
    std::size_t paintedPage_ = 0;
    std::vector<IslandStop> stops_;
    std::vector<std::pair<std::string, Point>> names_;
};

} // namespace

std::unique_ptr<Screen> campaignScreen(Shell& shell, std::shared_ptr<const Campaign> campaign) {
    return std::make_unique<CampaignScreen>(shell, std::move(campaign));
}

} // namespace waymark::ui
