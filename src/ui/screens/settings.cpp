// The small dialogs: settings, and a notice.
#include "ui/screens/screens.hpp"
#include "ui/text/words.hpp"

namespace waymark::ui {
namespace {

class SettingsDialog final : public Screen {
public:
    explicit SettingsDialog(Shell& shell) : shell_(shell), stored_(shell.settings()), scale_(stored_.interfaceScale) {}

    std::string name() const override { return "Settings"; }

    void layOut(Gui& gui) override {
        io::Settings& settings = shell_.profile().settings();
        Rect area = dialog(gui, "Settings", 540, 510);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        const float height = area.height / 8;
        const auto row = [&](std::string_view icon) {
            Rect line = cutTop(area, height);
            well(gui, padded(line, 0, 3));
            line = padded(line, 12, 0);
            gui.icon(icon, centred(cutLeft(line, 28, 10), 28, 28));
            return line;
        };
        bool sliding = false;
        const auto dial = [&](std::string_view id, Rect line, std::string_view label, double& value, double least,
                              double most) {
            gui.text(label, cutLeft(line, 140), style::body);
            const Rect figure = cutRight(line, 50);
            const Slide slide = slider(gui, id, line, value, least, most, 0.05);
            gui.text(percent(value), figure, style::strong, Align::Right);
            sliding = sliding || slide.moving;
            return slide.done;
        };
        dial("music", row("music"), "Music", settings.musicVolume, 0, 1);
        if (dial("sound", row("sound"), "Sounds", settings.soundVolume, 0, 1)) {
            gui.sound("coin");
        }
        // A new scale moves the slider, so it waits for the player to let go.
        if (dial("scale", row("plus"), "Interface size", scale_, io::leastInterfaceScale, io::mostInterfaceScale)) {
            settings.interfaceScale = scale_;
        }
        toggle(gui, "full-screen", row("eye"), "Full screen", settings.fullScreen);
        toggle(gui, "reduced-motion", row("freeze"), "Reduced motion", settings.reducedMotion);
        toggle(gui, "pause-between-waves", row("wave"), "Pause between waves", settings.pauseBetweenWaves);
        toggle(gui, "pause-unfocused", row("pause"), "Pause on losing focus", settings.pauseUnfocused);
        toggle(gui, "open-all", row("lock"), "Open all levels", settings.openAllLevels);
        if (!sliding && settings != stored_) {
            stored_ = settings;
            shell_.report("Your settings were not saved", shell_.profile().saveSettings());
        }
    }

private:
    Shell& shell_;
    io::Settings stored_;
    double scale_;
};

class NoticeDialog final : public Screen {
public:
    NoticeDialog(Shell& shell, std::string notice) : shell_(shell), notice_(std::move(notice)) {}

    std::string name() const override { return "Notice"; }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, "Notice", 620, 140 + std::max(56.0F, paragraphHeight(gui, notice_, 500, style::body)));
        if (button(gui, "ok", centred(cutBottom(area, 48, 14), 160, 48),
                   {.label = "OK", .tone = Tone::Primary, .key = "Enter"})) {
            shell_.pop();
        }
        gui.icon("warning", centred(cutLeft(area, 56, 16), 56, 56));
        paragraph(gui, notice_, area, style::body);
    }

private:
    Shell& shell_;
    std::string notice_;
};

} // namespace

bool closeButton(Gui& gui, Rect room) {
    return button(gui, "close", {room.right() - 8, room.y - 58, 44, 44},
                  {.icon = "close", .tone = Tone::Danger, .key = "Escape", .round = true})
        .clicked;
}

std::unique_ptr<Screen> settingsDialog(Shell& shell) {
    return std::make_unique<SettingsDialog>(shell);
}

std::unique_ptr<Screen> noticeDialog(Shell& shell, std::string notice) {
    return std::make_unique<NoticeDialog>(shell, std::move(notice));
}

} // namespace waymark::ui
