#include "ui/kit/keymap.hpp"

#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace waymark::ui {
namespace {

constexpr auto allKeyActions = std::to_array<KeyAction>({
    {"up", "Up", phrase("Move up")},
    {"down", "Down", phrase("Move down")},
    {"left", "Left", phrase("Move left")},
    {"right", "Right", phrase("Move right")},
    {"drag", "D", phrase("Start or end a drag")},
    {"next_tower", "B", phrase("Go to the next tower")},
    {"next_monster", "V", phrase("Go to the next monster")},
    {"zoom_in", "+", phrase("Zoom in")},
    {"zoom_out", "-", phrase("Show the whole map")},
    {"pause", "Space", phrase("Pause or play")},
    {"speed", "F", phrase("Change speed")},
    {"call", "N", phrase("Call the wave early")},
    {"hint", "H", phrase("Get a hint")},
    {"upgrade", "U", phrase("Upgrade")},
    {"upgrade_2", "I", phrase("Second upgrade")},
    {"upgrade_3", "P", phrase("Third upgrade")},
    {"sell", "S", phrase("Sell")},
    {"repair", "R", phrase("Repair")},
    {"repair_all", "A", phrase("Repair all")},
    {"rally", "G", phrase("Rally point")},
    {"mark", "M", phrase("Mark a monster")},
    {"hero", "E", phrase("Send the hero")},
    {"undo", "Z", phrase("Undo")},
    {"redo", "Y", phrase("Redo")},
    {"paths", "O", phrase("Show paths")},
    {"take_over", "T", phrase("Take over a replay")},
    {"tower_1", "1", phrase("Tower {}"), 1},
    {"tower_2", "2", phrase("Tower {}"), 2},
    {"tower_3", "3", phrase("Tower {}"), 3},
    {"tower_4", "4", phrase("Tower {}"), 4},
    {"tower_5", "5", phrase("Tower {}"), 5},
    {"tower_6", "6", phrase("Tower {}"), 6},
    {"tower_7", "7", phrase("Tower {}"), 7},
    {"tower_8", "8", phrase("Tower {}"), 8},
    {"tower_9", "9", phrase("Tower {}"), 9},
    {"spell_1", "Q", phrase("Spell {}"), 1},
    {"spell_2", "W", phrase("Spell {}"), 2},
    {"spell_3", "X", phrase("Spell {}"), 3},
    {"spell_4", "C", phrase("Spell {}, and the coach"), 4},
});

std::size_t placeOfUsual(std::string_view usual) {
    return static_cast<std::size_t>(std::ranges::find(allKeyActions, usual, &KeyAction::usual) - allKeyActions.begin());
}

} // namespace

std::span<const KeyAction> keyActions() {
    return allKeyActions;
}

bool isBindable(std::string_view key) {
    // F5 goes between the editor and its trial.
    static constexpr auto named = std::to_array<std::string_view>(
        {"Space", "Up", "Down", "Left", "Right", "F1", "F2", "F3", "F4", "F6", "F7", "F8", "F9", "F10", "F11", "F12"});
    constexpr std::string_view printed = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";
    return key.size() == 1 ? printed.find(key) != std::string_view::npos : std::ranges::count(named, key) > 0;
}

std::string keyLabel(std::string_view key) {
    static constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Escape", "Esc"}, {"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}});
    if (key == "Space" || key == "Enter") {
        // TRANSLATORS: A key's name, on a small badge.
        return key == "Space" ? trc("key", "Space") : trc("key", "Enter");
    }
    for (const auto& [name, sign] : signs) {
        if (name == key) {
            return std::string(sign);
        }
    }
    return std::string(key);
}

Keymap::Keymap() {
    for (const KeyAction& action : allKeyActions) {
        keys_.emplace_back(action.usual);
    }
}

std::string_view Keymap::bound(std::string_view usual) const {
    const std::size_t place = placeOfUsual(usual);
    return place < keys_.size() ? std::string_view(keys_[place]) : usual;
}

std::string Keymap::usualOf(std::string_view key) const {
    if (const auto found = std::ranges::find(keys_, key); found != keys_.end()) {
        return std::string(allKeyActions.at(static_cast<std::size_t>(found - keys_.begin())).usual);
    }
    return std::string(placeOfUsual(key) < keys_.size() ? "" : key);
}

const KeyAction* Keymap::bind(const KeyAction& action, std::string_view key) {
    std::string& own = keys_.at(placeOfUsual(action.usual));
    const auto holder = std::ranges::find(keys_, key);
    if (holder == keys_.end() || own == key) {
        own = key;
        return nullptr;
    }
    std::swap(own, *holder);
    return &allKeyActions.at(static_cast<std::size_t>(holder - keys_.begin()));
}

} // namespace waymark::ui
