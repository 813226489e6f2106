// Walks through the real game's screens, and points at all that has a tip.
#pragma once

#include "io/level/level_file.hpp"
#include "io/pack/pack.hpp"
#include "io/rules/catalogue.hpp"
#include "ui/author.hpp"

#include <functional>
#include <set>
#include <thread>

namespace waymark::ui {

class Tour {
public:
    static constexpr const char* editedLevel = WAYMARK_SOURCE_DIR "/levels/frontier/levy-bridge.json";

    /// `look` is called with each label on the way, and the place where it was first seen.
    Tour(const Home& home, Options options, std::function<void(const Gui::Label&, const std::string&)> look)
        : home_(home), options_(std::move(options)), look_(std::move(look)) {
        home.write("waymark/settings.json", R"({"open_all_levels": true, "reduced_motion": true})");
        options_.levelFolder = WAYMARK_SOURCE_DIR "/levels";
        options_.seed = 1;
    }

    void menus() {
        Author player(options_);
        pointAtAll(player);
        visit(player, {"settings", "language", "close", "keys", "close", "close", "own-levels", "close", "packs"});
        visit(player, {"close", "skirmish", "routing/1", "page/1", "page/2", "close", "encyclopedia"});
        for (const char* ruleset : {"ruleset/0", "ruleset/1"}) {
            for (const char* chapter : {"chapter/0", "chapter/1", "chapter/2", "chapter/3"}) {
                visit(player, {ruleset, chapter});
                do {
                    for (const std::string& id : idsOn(player)) {
                        if (id.starts_with("article/")) {
                            visit(player, {id});
                        }
                    }
                } while (turnPage(player, "articles") || turnPage(player, "notes"));
            }
        }
    }

    void campaign(const std::string& opener, const std::string& folder) {
        Author player(options_);
        visit(player, {opener});
        pointAtAll(player);
        if (player.has("upgrades")) {
            visit(player, {"upgrades", "towers/next", "close"});
        }
        const std::vector<std::string> levels = io::loadPack(options_.levelFolder + "/" + folder).value.value().levels;
        const std::string stages = "stage/" + folder;
        for (const std::string& level : levels) {
            visit(player, {stages + level});
            for (const std::string& id : idsOn(player)) {
                if (id.starts_with("challenge/")) {
                    visit(player, {id});
                }
            }
            while (turnPage(player, "monsters")) {
            }
            player.click("close");
        }
        visit(player, {"stage/" + folder + levels.back()});
        pointAtAll(player);
        visit(player, {"endless", "sandbox", "difficulty/custom", "play", "sandbox"});
        pointAtAll(player);
    }

    /// A game that is lost, and the coach on it.
    void battle() {
        Options options = options_;
        options.file = home_.write("level.json", R"({"format": 2, "ruleset": "frontier", "name": "Toll Road",
            "gold": 600, "lives": 2, "hero": {"at": [9, 5]}, "spells": ["meteor", "smoke"],
            "map": ["............", "............", "S##########E", "............", "............", "............"],
            "waves": [{"groups": [{"monster": "marksman"}, {"monster": "bat", "count": 6, "interval": 0.2}]},
                      {"delay": 300, "message": "A shaman heals. Kill it first.", "monster": "shaman"}]})");
        Author player(options);
        player.build({2, 3}, "cannon");
        player.clickTile({2, 3});
        pointAtAll(player);
        visit(player, {"deselect", "hint"});
        waitUntil(player, [&] { return player.has("follow-hint"); });
        visit(player, {"start"});
        player.wait(1);
        visit(player, {"pause"});
        player.clickTile({2, 3});
        for (const char* page : {"inspect/1", "inspect/2", "inspect/3", "hero"}) {
            visit(player, {page});
            pointAtAll(player);
        }
        visit(player, {"hero", "menu", "restart", "keep-playing", "resume", "speed/16", "pause"});
        waitUntil(player, [&] { return player.has("coach"); }, 0.1);
        pointAtAll(player);
        visit(player, {"coach"});
        waitUntil(player, [&] { return !player.has("stop-coach"); });
        visit(player, {"try-mend"});
    }

    void editor() {
        Options options = options_;
        options.file = editedLevel;
        options.edit = true;
        Author player(options);
        for (const char* id :
             {"tab/0",          "tab/1",         "tab/2",  "tab/3",          "tab/4",         "view/1",
              "group-more",     "done",          "tune",   "cancel-tuning",  "draft-waves",   "cancel-drafting",
              "view/2",         "part/1",        "part/2", "section/towers", "part/0",        "section/units",
              "section/spells", "section/hero",  "view/3", "topic/spells",   "topic/setting", "topic/economy",
              "topic/hit",      "topic/families"}) {
            player.click(id);
            read(player, std::string("editor, ") + id);
        }
    }

private:
    void read(const Player& player, const std::string& place) {
        for (const Gui::Label& label : player.gui().labels()) {
            if (seen_.emplace(label.text, label.shortened).second) {
                look_(label, place);
            }
        }
    }

    void visit(Player& player, std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) {
            player.click(id);
            read(player, id);
        }
    }

    bool turnPage(Player& player, const std::string& list) {
        const bool more = player.has(list + "/next") && player.widget(list + "/next").enabled;
        if (more) {
            visit(player, {list + "/next"});
        }
        return more;
    }

    /// Of the widgets that nothing covers.
    static std::set<std::string> idsOn(const Player& player) {
        constexpr int step = 16;
        std::set<std::string> ids;
        for (int y = 0; y < static_cast<int>(player.size.y); y += step) {
            for (int x = 0; x < static_cast<int>(player.size.x); x += step) {
                const Gui::Widget* widget = player.gui().widgetAt({static_cast<float>(x), static_cast<float>(y)});
                if (widget != nullptr && !widget->id.empty()) {
                    ids.insert(widget->id);
                }
            }
        }
        return ids;
    }

    void pointAtAll(Player& player) {
        for (const std::string& id : idsOn(player)) {
            if (player.has(id)) {
                player.hover(player.widget(id).pixels.centre());
                player.send({});
                read(player, id);
            }
        }
    }

    void waitUntil(Player& player, const std::function<bool()>& done, double secondsAFrame = 0) {
        while (!done()) {
            std::this_thread::yield();
            player.send({}, secondsAFrame);
            read(player, "waiting");
        }
    }

    const Home& home_;
    Options options_;
    std::function<void(const Gui::Label&, const std::string&)> look_;
    std::set<std::pair<std::string, bool>> seen_;
};

} // namespace waymark::ui
