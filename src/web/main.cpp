// The game's side of page.hpp. The page has unpacked the game's files, and the player's, before the first call.
#include "io/edit/level_folder.hpp"
#include "io/file_kind.hpp"
#include "io/level/level_file.hpp"
#include "ui/app.hpp"
#include "ui/atlas.hpp"
#include "ui/kit/gui.hpp"
#include "ui/launch.hpp"
#include "web/page.hpp"
#include "web/stage.hpp"

#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace waymark::web {
namespace {

io::Image partOfAtlas(ui::Rect area) {
    io::Image part = io::Image::blank(static_cast<int>(area.width), static_cast<int>(area.height));
    pageReadAtlas(static_cast<int>(area.x), static_cast<int>(area.y), part.width, part.height, part.rgba.data());
    return part;
}

struct Game {
    Game() {
        ui::setFolders(options, "/game");
        options.record = options.userFolder + "/last.replay.json";
        atlas = ui::Atlas::load(options.assetFolder + "/atlas.json");
        atlas.annex().readAtlasWith(partOfAtlas);
    }

    void close() {
        if (app) {
            app->stop();
            app.reset();
        }
        events.clear();
    }

    /// What was dropped is gone after a reload, so it is edited among the player's own levels, if it can be put there.
    std::string ownCopyOf(const std::string& file) const {
        const io::LevelFile level = io::loadLevel(file);
        return level ? io::copyLevelInto(options.userFolder + "/levels", level.level->name, level, std::nullopt)
                           .value.value_or(file)
                     : file;
    }

    void open(const char* file, bool edit, const char* skirmish) {
        close();
        ui::Options these = options;
        these.file = edit ? ownCopyOf(file) : file;
        these.edit = edit;
        these.skirmish = skirmish;
        app.emplace(std::move(these), atlas, stage);
    }

    int frame(ui::Point size, double seconds) {
        if (!app) {
            open("", false, ""); // The page was left, and the browser has brought it back.
        }
        const ui::Input input{size, seconds, std::exchange(events, {})};
        const ui::DrawList& list = app->frame(input);
        stage.draw(list);
        stage.play(list, options.assetFolder + "/sounds");
        pageSetTitle(app->windowTitle().c_str());
        // What a click changes late in one frame shows only in the next.
        return (app->idle() && input.events.empty() ? 1 : 0) + (app->wantsFullScreen() ? 2 : 0);
    }

    ui::Options options{.inBrowser = true};
    ui::Atlas atlas;
    Stage stage;
    std::optional<ui::App> app;
    std::vector<ui::InputEvent> events;
    std::string words;
};

Game& game() {
    static Game only;
    return only;
}

/// A script cannot read the message of a C++ exception.
void tellingOfFailure(const auto& work) {
    try {
        work();
    } catch (const std::exception& error) {
        pageFail(error.what());
    }
}

} // namespace
} // namespace waymark::web

using namespace waymark;
using web::game;

void gameOpen(const char* file, bool edit, const char* skirmish) {
    web::tellingOfFailure([&] { game().open(file, edit, skirmish); });
}

int gameFrame(float width, float height, double seconds) {
    int wishes = 0;
    web::tellingOfFailure([&] { wishes = game().frame({width, height}, seconds); });
    return wishes;
}

void gameClose() {
    web::tellingOfFailure([] { game().close(); });
}

void gameHear(int type, float x, float y, int button, float wheel, const char* text, bool control, bool shift,
              bool repeat) {
    game().events.push_back({static_cast<ui::InputEvent::Type>(type),
                             {x, y},
                             static_cast<ui::Button>(button),
                             wheel,
                             text,
                             control,
                             shift,
                             repeat});
}

void gameForgetDrawing() {
    game().stage.forgetDrawing();
}

bool gameIsLevel(const char* file) {
    return io::kindOfFile(file) == io::FileKind::Level;
}

const char* gameWidgetAt(float x, float y) {
    const ui::Gui::Widget* widget = game().app ? game().app->gui().widgetAt({x, y}) : nullptr;
    return widget != nullptr ? widget->id.c_str() : "";
}

const ui::Rect* gameAreaOf(const char* widget) {
    const ui::Gui::Widget* found = game().app ? game().app->gui().find(widget) : nullptr;
    return found != nullptr && found->enabled ? &found->pixels : nullptr;
}

const char* gameWords() {
    std::string& words = game().words;
    words.clear();
    if (game().app) {
        for (const ui::Gui::Label& label : game().app->gui().labels()) {
            words += label.text + "\n";
        }
    }
    return words.c_str();
}
