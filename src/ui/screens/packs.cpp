// The packs that the player has, and those that wait to be installed.
#include "io/pack/bundle.hpp"
#include "platform/archive.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/question.hpp"
#include "ui/screens/screens.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

class PacksDialog final : public Screen {
public:
    explicit PacksDialog(Shell& shell) : shell_(shell) { look(); }

    std::string name() const override { return tr("Packs"); }

    void layOut(Gui& gui) override {
        constexpr std::size_t rows = 5;
        if (std::exchange(stale_, false)) {
            look();
        }
        Rect area = dialog(gui, tr("Packs"), 900, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect foot = cutBottom(area, 46, 10);
        stale_ = button(gui, "refresh", cutRight(foot, 50, 8), {.icon = "retry", .tip = {tr("Look again")}}).clicked;
        const Page page = pager(gui, "packs", centred(cutRight(foot, 150, 8), 150, 36), entries_.size(), rows, page_);
        if (shell_.options().inBrowser) {
            gui.text(tr("To install a .waypack, drop it on the page. Exports arrive as downloads."), foot, style::note);
        } else {
            gui.text(tr("To install a .waypack, open it with Waymark, or put it in this folder. Exports go there too."),
                     cutTop(foot, 22), style::note);
            gui.text(shell_.options().exchangeFolder, foot, style::strong);
        }
        for (std::size_t index = page.first; index < page.end; ++index) {
            row(gui, cell(area, index - page.first, 1, rows, 6), entries_[index]);
        }
        if (removing_) {
            askToRemove(gui);
        }
    }

private:
    struct Entry {
        std::string path;
        platform::Loaded<io::Pack> pack;
        bool offered = false; ///< It lies in the exchange folder.
        int stars = 0;
    };

    void look() {
        entries_.clear();
        shell_.takeStockOfPacks();
        const auto add = [&](const std::string& path, const std::string& prefix) {
            Entry& entry = entries_.emplace_back(Entry{path, io::loadPack(path)});
            const std::string start = entry.pack && prefix == "packs/" ? prefix + entry.pack->id + "/" : prefix;
            for (const std::string& level : entry.pack ? entry.pack->levels : std::vector<std::string>{}) {
                entry.stars += shell_.profile().recordOf(start + level).stars();
            }
        };
        for (const std::string& path : shell_.campaigns().paths()) {
            add(path, "packs/");
        }
        for (const auto& builtIn : {shell_.campaigns().frontier(), shell_.campaigns().classic()}) {
            if (builtIn) {
                add(builtIn->pack.folder, builtIn->keyPrefix);
            }
        }
        for (const std::string& path : platform::entriesOf(shell_.options().exchangeFolder)) {
            if (platform::isArchive(path)) {
                entries_.insert(entries_.begin(), {path, io::loadPack(path), true});
            }
        }
    }

    bool hasInstalled(const io::Pack& pack) const {
        return std::ranges::any_of(entries_, [&](const Entry& each) {
            return each.pack && each.pack->id == pack.id && shell_.campaigns().isInstalled(each.path);
        });
    }

    void row(Gui& gui, Rect area, const Entry& entry) {
        const std::string id = (entry.offered ? "offered/" : "pack/") + platform::fileNameOf(entry.path);
        entry.offered ? well(gui, area) : card(gui, area);
        area = padded(area, 12, 8);
        const auto place = [&](float width) { return centred(cutRight(area, width, 6), width, 44); };
        if (entry.pack && entry.offered) {
            if (button(gui, id, place(170),
                       {.label = hasInstalled(*entry.pack) ? tr("Install again") : tr("Install"), .icon = "plus"})) {
                conclude(shell_.campaigns().install(*entry.pack), tr("Installed {}.", tr(entry.pack->name)));
            }
        } else if (entry.pack) {
            if (button(gui, id, place(116), {.label = tr("Play"), .icon = "play", .tone = Tone::Primary})) {
                shell_.show(screenForFile(shell_, entry.path));
            }
            if (button(gui, id + "/export", place(48),
                       {.icon = "save", .tip = {tr("Export"), tr("Writes it as one file, to send to a friend.")}})) {
                const std::string path = freePathFor(*entry.pack);
                conclude(io::writePack(*entry.pack, path),
                         shell_.options().inBrowser ? tr("Sent {} to your downloads.", platform::fileNameOf(path))
                                                    : tr("Wrote {}", path));
            }
        }
        if (shell_.campaigns().isInstalled(entry.path) &&
            button(gui, id + "/remove", place(48), {.icon = "close", .tip = {tr("Remove")}})) {
            removing_ = entry.path;
        }
        const Colour ink = entry.offered ? palette::cream : palette::ink;
        const TextStyle small = style::coloured(style::note, entry.offered ? style::muted : style::sepia);
        if (!entry.pack) {
            gui.text(platform::fileNameOf(entry.path), cutTop(area, 26), style::coloured(style::heading, ink));
            paragraph(gui, entry.pack.diagnostics.front().message, area, small);
            return;
        }
        const io::Pack& pack = *entry.pack;
        if (!entry.offered) {
            pill(gui, cutRight(area, 96).centre(), "star",
                 std::to_string(entry.stars) + " / " + std::to_string(3 * pack.levels.size()));
        }
        gui.text(tr(pack.name), cutTop(area, 26), style::coloured(style::heading, ink));
        std::string about = trn("{} level", "{} levels", pack.levels.size());
        about = pack.author.empty() ? about : tr("{0}, by {1}", about, json::printable(pack.author));
        gui.text(entry.offered ? tr("{0}, in {1}", about, platform::fileNameOf(entry.path)) : about, cutTop(area, 18),
                 small);
        gui.text(json::printable(tr(pack.description)), area, small);
    }

    std::string freePathFor(const io::Pack& pack) const {
        const std::string start = platform::pathIn(shell_.options().exchangeFolder, pack.id);
        std::string path = start + ".waypack";
        for (int number = 2; platform::fileExists(path); ++number) {
            path = start + "-" + std::to_string(number) + ".waypack";
        }
        return path;
    }

    void conclude(const Diagnostics& errors, const std::string& done) {
        errors.empty() ? shell_.gui().toast(done) : shell_.report(tr("Nothing was written"), errors.front());
        stale_ = true;
    }

    void askToRemove(Gui& gui) {
        const std::array<Answer, 2> answers{{{"keep", {.label = tr("Keep it"), .key = "Escape"}},
                                             {"confirm-remove", {.label = tr("Remove"), .tone = Tone::Danger}}}};
        const std::string_view answer =
            question(gui, tr("Remove this pack?"),
                     tr("Your stars and saved games are kept, in case you install it again."), answers);
        if (answer == "confirm-remove") {
            shell_.campaigns().remove(*removing_);
            stale_ = true;
        }
        if (!answer.empty()) {
            removing_.reset();
        }
    }

    Shell& shell_;
    std::vector<Entry> entries_;
    bool stale_ = false;
    std::optional<std::string> removing_;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Screen> packsDialog(Shell& shell) {
    return std::make_unique<PacksDialog>(shell);
}

} // namespace waymark::ui
