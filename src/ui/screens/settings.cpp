// The small dialogs: settings, the choice of a language, and a notice.
#include "ui/kit/rows.hpp"
#include "ui/screens/key_settings.hpp"
#include "ui/screens/screens.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace waymark::ui {
namespace {

class LanguageDialog final : public Screen {
public:
    explicit LanguageDialog(Shell& shell) : shell_(shell), offered_(shell.languages().offered()) {}

    std::string name() const override { return tr("Language"); }

    void layOut(Gui& gui) override {
        constexpr float height = 44;
        Rect area = dialog(gui, name(), 460, 62 + times(offered_.size() + 1, height + 4));
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        std::string& stored = shell_.profile().settings().language;
        Rows rows;
        rows.addGrid(offered_.size() + 1, 1, height, [&](Rect place, std::size_t index) {
            const std::string code = index == 0 ? "" : offered_[index - 1].code;
            if (button(gui, "language/" + (index == 0 ? "system" : code), place,
                       {.label = index == 0 ? tr("The system's language") : labelOf(offered_[index - 1]),
                        .tone = code == stored ? Tone::Primary : Tone::Plain,
                        .chosen = code == stored})) {
                stored = code;
                shell_.languages().choose(code);
                shell_.pop();
            }
        });
        rows.show(gui, "languages", area, scrolled_);
    }

private:
    Shell& shell_;
    std::vector<io::Language> offered_;
    std::size_t scrolled_ = 0;
};

/// The dialogs that it opens change the settings too, and it saves for them.
class SettingsDialog final : public Screen {
public:
    explicit SettingsDialog(Shell& shell) : shell_(shell), stored_(shell.settings()), scale_(stored_.interfaceScale) {}

    std::string name() const override { return tr("Settings"); }

    void layOut(Gui& gui) override {
        io::Settings& settings = shell_.profile().settings();
        Rect area = dialog(gui, name(), 580, 580);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        const float height = area.height / 10;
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
            gui.text(label, cutLeft(line, 190), style::body);
            const Rect figure = cutRight(line, 56);
            const Slide slide = slider(gui, id, line, value, least, most, 0.05);
            gui.text(percent(value), figure, style::strong, Align::Right);
            sliding = sliding || slide.moving;
            return slide.done;
        };
        const auto opener = [&](std::string_view id, Rect line, std::string_view label, const std::string& value) {
            const Rect place = centred(cutRight(line, 290, 8), 290, 34);
            gui.text(label, line, style::body);
            return button(gui, id, place, {.label = value}).clicked;
        };
        if (opener("language", row("book"), tr("Language"), spokenLabel())) {
            shell_.push(std::make_unique<LanguageDialog>(shell_));
        }
        if (opener("keys", row("edit"), tr("Keys"), tr("Change the keys"))) {
            shell_.push(keysDialog(shell_));
        }
        dial("music", row("music"), tr("Music"), settings.musicVolume, 0, 1);
        if (dial("sound", row("sound"), tr("Sounds"), settings.soundVolume, 0, 1)) {
            gui.sound("coin");
        }
        // A new scale moves the slider, so it waits for the player to let go.
        if (dial("scale", row("plus"), tr("Interface size"), scale_, io::leastInterfaceScale, io::mostInterfaceScale)) {
            settings.interfaceScale = scale_;
        }
        toggle(gui, "full-screen", row("eye"), tr("Full screen"), settings.fullScreen);
        toggle(gui, "reduced-motion", row("freeze"), tr("Reduced motion"), settings.reducedMotion);
        toggle(gui, "pause-between-waves", row("wave"), tr("Pause between waves"), settings.pauseBetweenWaves);
        toggle(gui, "pause-unfocused", row("pause"), tr("Pause on losing focus"), settings.pauseUnfocused);
        toggle(gui, "open-all", row("lock"), tr("Open all levels"), settings.openAllLevels);
        if (!sliding && settings != stored_) {
            stored_ = settings;
            shell_.report(tr("Your settings were not saved"), shell_.profile().saveSettings());
        }
    }

private:
    std::string spokenLabel() const {
        const auto spoken = std::ranges::find(offered_, shell_.languages().spoken(), &io::Language::code);
        return spoken != offered_.end() ? labelOf(*spoken) : "";
    }

    Shell& shell_;
    std::vector<io::Language> offered_ = shell_.languages().offered();
    io::Settings stored_;
    double scale_;
};

class NoticeDialog final : public Screen {
public:
    NoticeDialog(Shell& shell, std::string notice) : shell_(shell), notice_(std::move(notice)) {}

    std::string name() const override { return tr("Notice"); }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, name(), 620, 140 + std::max(56.0F, paragraphHeight(gui, notice_, 500, style::body)));
        if (button(gui, "ok", centred(cutBottom(area, 48, 14), 160, 48),
                   {.label = tr("OK"), .tone = Tone::Primary, .key = "Enter"})) {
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
