// A dialog that asks for a name.
#pragma once

#include "ui/kit/text_fields.hpp"

#include <functional>
#include <string>

namespace waymark::ui {

struct NameQuestion {
    std::string heading;
    std::string words;
    std::string name{}; ///< What the field starts with.
    /// Why a name will not do; or empty. It is not asked about a blank one.
    std::function<std::string(const std::string&)> objection{};
    std::function<void(const std::string&)> accept{};
};

/// Its widgets are `new-name`, `accept-name` and `cancel-name`.
class NamePrompt {
public:
    explicit NamePrompt(NameQuestion question);

    /// Says whether the dialog is to close.
    bool layOut(Gui& gui);

private:
    NameQuestion question_;
    TextFields fields_;
};

} // namespace waymark::ui
