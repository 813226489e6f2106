// The player's keys. A screen names an action by its usual key, as in `.key = "U"`, and the kit looks up the bound one.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::ui {

struct KeyAction {
    std::string_view name; ///< As it is stored.
    std::string_view usual;
    std::string_view words; ///< In English. `{}` stands for `number`.
    int number = 0;
};

/// Every action that can be rebound, in the order of the list in Settings.
std::span<const KeyAction> keyActions();
/// Whether a key can be given to an action. Enter, Escape, Tab and a few more always do the same.
bool isBindable(std::string_view key);
/// As it is printed on the key.
std::string keyLabel(std::string_view key);

/// Each action always has one key, and no two have the same.
class Keymap {
public:
    Keymap();

    /// What stands for a usual key. One that is no action's stands for itself.
    std::string_view bound(std::string_view usual) const;
    /// The other way round. Empty for an action's usual key that now does nothing.
    std::string usualOf(std::string_view key) const;
    std::string label(std::string_view usual) const { return keyLabel(bound(usual)); }

    /// `key` must be bindable. An action that had it gets this one's old key, and is returned; else null.
    const KeyAction* bind(const KeyAction& action, std::string_view key);

private:
    std::vector<std::string> keys_; ///< By place in keyActions.
};

} // namespace waymark::ui
