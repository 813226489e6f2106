#include "client/window.hpp"

#include "client/compat.hpp"
#include "client/renderer.hpp"
#include "client/system.hpp"

#include <algorithm>
#include <future>
#include <iterator>
#include <stdexcept>

namespace waymark::client {
namespace {

/// A little under a sixtieth of a second, so that it never fights a display that sets the pace itself.
constexpr float shortestFrame = 0.016F;
/// SFML 2 cannot wait for an event with a time limit.
constexpr float pollingInterval = 0.025F;
/// SFML does not tell when a window that was covered needs drawing again, so it is drawn this often in any case.
constexpr float longestStill = 3;

/// The largest of the usual 16:9 sizes that leaves room on the monitor.
sf::Vector2u sizeForDesktop() {
    const ui::Rect monitor = mainMonitor();
    const sf::Vector2u desktop(sf::Vector2f(monitor.width, monitor.height));
    for (const sf::Vector2u size : {sf::Vector2u(2560, 1440), {1920, 1080}, {1600, 900}}) {
        if (size.x * 9 <= desktop.x * 8 && size.y * 9 <= desktop.y * 8) {
            return size;
        }
    }
    return {std::min(1280U, desktop.x), std::min(720U, desktop.y)};
}

} // namespace

struct Window::Parts {
    sf::RenderWindow window;
    std::optional<Renderer> renderer;
    ui::Atlas atlas;
    sf::Image icon;
    sf::Vector2u windowedSize;
    bool paced = true;
    bool fullScreen = false;
    std::string title = "Waymark";
    ui::Point pointer{-1, -1};
    sf::Clock sinceRead;
    std::optional<ui::DrawList> still; ///< What showIfChanged last drew, while the window has it.
    sf::Clock sinceStill;

    void dress() {
        if (!window.setActive()) {
            throw std::runtime_error("cannot open a window: the display has no OpenGL");
        }
        window.setVerticalSyncEnabled(paced);
        setIcon(window, icon);
        showTitle();
    }

    void showTitle() { window.setTitle(sf::String::fromUtf8(title.begin(), title.end())); }

    void collect(std::vector<ui::InputEvent>& events) {
        while (auto event = nextEvent(window, pointer)) {
            pointer = event->at;
            events.push_back(std::move(*event));
        }
        std::ranges::move(missedKeyPresses(), std::back_inserter(events));
    }
};

Window::Window(const std::string& dataFolder, std::optional<WindowSize> size, bool paced) {
    // Failures are reported here in the game's own words; the rest is chatter, such as a lack of vertical sync.
    sf::err().rdbuf(nullptr);
    std::future<AtlasImage> image =
        std::async(std::launch::async, [&] { return AtlasImage(dataFolder + "/assets/atlas.png"); });
    parts_ = std::make_unique<Parts>();
    parts_->atlas = ui::Atlas::load(dataFolder + "/assets/atlas.json");
    if (const std::string path = dataFolder + "/assets/icon.png"; !parts_->icon.loadFromFile(path)) {
        throw std::runtime_error("cannot read " + path);
    }
    parts_->windowedSize = size ? sf::Vector2u(size->width, size->height) : sizeForDesktop();
    parts_->paced = paced;
    openWindow(parts_->window, parts_->windowedSize);
    parts_->dress();
    parts_->renderer.emplace(parts_->window, dataFolder + "/fonts", image.get());
    parts_->sinceRead.restart();
}

Window::~Window() = default;

const ui::Atlas& Window::atlas() const {
    return parts_->atlas;
}

const ui::TextMeasure& Window::measure() const {
    return parts_->renderer->measure();
}

ui::Input Window::read(double patience) {
    Parts& parts = *parts_;
    if (parts.paced) {
        sf::sleep(sf::seconds(shortestFrame) - parts.sinceRead.getElapsedTime());
    }
    ui::Input input;
    parts.collect(input.events);
    while (input.events.empty() && parts.sinceRead.getElapsedTime().asSeconds() < patience) {
        sf::sleep(sf::seconds(pollingInterval));
        parts.collect(input.events);
    }
    const sf::Vector2f size(parts.window.getSize());
    input.size = {size.x, size.y};
    input.seconds = parts.sinceRead.restart().asSeconds();
    return input;
}

int Window::show(const ui::DrawList& list) {
    parts_->still.reset();
    const int calls = parts_->renderer->draw(parts_->window, list);
    parts_->window.display();
    return calls;
}

void Window::showIfChanged(const ui::DrawList& list) {
    const std::optional<ui::DrawList>& still = parts_->still;
    if (!still || still->items != list.items || still->vertices != list.vertices ||
        parts_->sinceStill.getElapsedTime().asSeconds() > longestStill) {
        show(list);
        parts_->still = list;
        parts_->sinceStill.restart();
    }
}

void Window::setTitle(const std::string& utf8) {
    if (utf8 != parts_->title) {
        parts_->title = utf8;
        parts_->showTitle();
    }
}

void Window::setFullScreen(bool fullScreen) {
    if (fullScreen != parts_->fullScreen) {
        if (fullScreen) {
            parts_->windowedSize = parts_->window.getSize();
        }
        parts_->fullScreen = fullScreen;
        client::setFullScreen(parts_->window, fullScreen, parts_->windowedSize);
        parts_->dress();
    }
}

} // namespace waymark::client
