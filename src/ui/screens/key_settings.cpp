#include "ui/screens/key_settings.hpp"

#include "ui/kit/rows.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {
namespace {

/// "k" as "K", and "SPACE" as "Space".
std::string asKeyName(std::string typed) {
    for (std::size_t index = 0; index < typed.size(); ++index) {
        const auto letter = static_cast<unsigned char>(typed[index]);
        typed[index] = static_cast<char>(index == 0 ? std::toupper(letter) : std::tolower(letter));
    }
    return typed;
}

const KeyAction* actionOf(const io::KeyBinding& binding) {
    const auto found = std::ranges::find(keyActions(), binding.action, &KeyAction::name);
    return found == keyActions().end() ? nullptr : &*found;
}

std::string wordsOfAction(const KeyAction& action) {
    return tr(action.words, action.number);
}

class KeysDialog final : public Screen {
public:
    explicit KeysDialog(Shell& shell) : shell_(shell) {}

    std::string name() const override { return tr("Keys"); }

    void layOut(Gui& gui) override {
        Rect area = dialog(gui, name(), 980, 580);
        if (const std::optional<InputEvent> event = listening_ != nullptr ? gui.typed() : std::nullopt) {
            hear(gui, *event);
        }
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        foot(gui, cutBottom(area, 44, 6));
        constexpr std::size_t columns = 3;
        const std::size_t count = keyActions().size();
        const std::size_t rowCount = (count + columns - 1) / columns;
        Rows rows;
        rows.addGrid(rowCount * columns, columns, std::max(26.0F, area.height / times(rowCount, 1) - 4),
                     [&](Rect place, std::size_t index) {
                         if (const std::size_t down = index % columns * rowCount + index / columns; down < count) {
                             actionButton(gui, padded(place, 3, 0), keyActions()[down]);
                         }
                     });
        rows.show(gui, "key-list", area, scrolled_);
    }

private:
    void foot(Gui& gui, Rect area) {
        if (button(gui, "reset-keys", cutRight(area, 200, 12),
                   {.label = tr("Reset all"), .icon = "retry", .enabled = !shell_.settings().keys.empty()})) {
            shell_.profile().settings().keys.clear();
            keep(gui, {});
            listening_ = nullptr;
            message_ = tr("Every key is as it was at first.");
        }
        const std::string words = !message_.empty() ? message_
                                                    : tr("Choose an action, and press its new key. Tab always moves "
                                                         "the focus, Enter presses, and Esc goes back.");
        const TextStyle letters = message_.empty() ? style::note : style::coloured(style::strong, palette::gold.light);
        area = centred(area, area.width, std::min(area.height, paragraphHeight(gui, words, area.width, letters)));
        paragraph(gui, words, area, letters);
    }

    void actionButton(Gui& gui, Rect area, const KeyAction& action) {
        const std::string id = "key/" + std::string(action.name);
        const bool listening = listening_ == &action;
        const Pressed pressed = button(gui, id, area, {.chosen = listening});
        if (pressed) {
            listening_ = listening ? nullptr : &action;
            message_ =
                listening ? "" : tr("Press the new key for “{}”, or Esc to keep the old one.", wordsOfAction(action));
        }
        if (listening) {
            gui.holdKeys(id);
        }
        Rect face = padded(pressed.face, 8, 0);
        const std::string key = listening ? "?" : gui.keys().label(action.usual);
        const float width = std::max(26.0F, gui.width(key, style::strong) + 12);
        const Rect cap = centred(cutRight(face, width, 6), width, 20);
        gui.box(cap, 5, palette::ink);
        gui.text(key, cap, style::coloured(style::strong, palette::gold.light), Align::Centre);
        if (gui.keys().bound(action.usual) != action.usual) {
            gui.icon("edit", centred(cutRight(face, 16, 4), 16, 16));
        }
        gui.text(wordsOfAction(action), face, {Font::Body, 15, palette::cream});
    }

    void hear(Gui& gui, const InputEvent& event) {
        if (event.type != InputEvent::Type::Key || event.repeat) {
            return;
        }
        if (event.text == "Escape") {
            listening_ = nullptr;
            message_.clear();
            return;
        }
        if (event.control || !isBindable(event.text)) {
            message_ = tr("{} has a use of its own. Press another key, or Esc to keep the old one.",
                          (event.control ? "Ctrl+" : "") + keyLabel(event.text));
            gui.sound("refuse");
            return;
        }
        Keymap keys = gui.keys();
        const KeyAction* other = keys.bind(*std::exchange(listening_, nullptr), event.text);
        message_ = other == nullptr ? ""
                                    : tr("{0} was the key for “{1}”, which is now on {2}.", keyLabel(event.text),
                                         wordsOfAction(*other), keys.label(other->usual));
        keep(gui, std::move(keys));
        gui.sound("click");
    }

    void keep(Gui& gui, Keymap keys) {
        std::vector<io::KeyBinding>& stored = shell_.profile().settings().keys;
        // One that is not known here may be a later release's.
        std::erase_if(stored, [](const io::KeyBinding& binding) { return actionOf(binding) != nullptr; });
        for (const KeyAction& action : keyActions()) {
            if (const std::string_view key = keys.bound(action.usual); key != action.usual) {
                stored.push_back({std::string(action.name), std::string(key)});
            }
        }
        gui.setKeys(std::move(keys));
    }

    Shell& shell_;
    const KeyAction* listening_ = nullptr;
    std::string message_;
    std::size_t scrolled_ = 0;
};

} // namespace

void bindStoredKeys(Shell& shell) {
    Keymap keys;
    for (const io::KeyBinding& binding : shell.settings().keys) {
        const KeyAction* action = actionOf(binding);
        if (const std::string key = asKeyName(binding.key); action != nullptr && isBindable(key)) {
            keys.bind(*action, key);
        } else {
            shell.gui().toast(
                action == nullptr
                    ? tr("settings.json gives a key to “{}”, which is no action.", binding.action)
                    : tr("settings.json gives “{0}” the key “{1}”, which cannot be used.", binding.action, binding.key),
                true);
        }
    }
    shell.gui().setKeys(std::move(keys));
}

std::unique_ptr<Screen> keysDialog(Shell& shell) {
    return std::make_unique<KeysDialog>(shell);
}

} // namespace waymark::ui
