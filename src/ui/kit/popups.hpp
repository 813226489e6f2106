// The small dialogs that a screen opens over itself: for a name, a file, or one of several options.
#pragma once

#include "ui/kit/file_dialog.hpp"
#include "ui/kit/name_prompt.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {

struct PickOption {
    std::string id; ///< Its widget is `option/ID`.
    std::string label;
    std::function<void()> choose;
    std::function<void(Rect)> picture{};
};

/// One is open at a time. What they call must hold nothing that lasts only for a pass.
class Popups {
public:
    /// In a web page, `downloads` is the one folder that exports go to.
    explicit Popups(std::string downloads = {}) : downloads_(std::move(downloads)) {}

    const std::string& downloads() const { return downloads_; }
    void askName(NameQuestion question);
    /// It starts where the last file was found, unless the question has a folder.
    void askFile(FileQuestion question);
    void askOption(std::string heading, std::vector<PickOption> options);

    bool isOpen() const { return open_ || opening_; }
    void close();
    void layOut(Gui& gui);

private:
    /// Says whether it is to close.
    using Popup = std::function<bool(Gui&)>;

    Popup open_;
    Popup opening_; ///< One may open the next, and cannot be destroyed from inside its own call.
    std::string lastFolder_;
    std::string downloads_;
};

} // namespace waymark::ui
