// The game's window: input comes out of it, and frames go in.
#pragma once

#include "ui/atlas.hpp"
#include "ui/input.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace waymark::client {

struct WindowSize {
    unsigned width = 0;
    unsigned height = 0;
};

class Window {
public:
    /// With no size given it takes one that suits the desktop. Throws std::runtime_error if an asset is missing.
    /// A `paced` window shows about 60 frames a second at the most.
    Window(const std::string& dataFolder, std::optional<WindowSize> size, bool paced);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    const ui::Atlas& atlas() const;
    const ui::TextMeasure& measure() const;

    /// What has happened since the last call. If nothing has, it first waits up to `patience` seconds.
    ui::Input read(double patience = 0);
    /// Gives the number of draw calls.
    int show(const ui::DrawList& list);
    /// As `show`, but draws nothing if the window has that very picture already.
    void showIfChanged(const ui::DrawList& list);

    void setTitle(const std::string& utf8);
    void setFullScreen(bool fullScreen);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::client
