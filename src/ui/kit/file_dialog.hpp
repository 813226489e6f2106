// A dialog in which to find a file, or a folder.
#pragma once

#include "ui/kit/text_fields.hpp"

#include <functional>
#include <string>
#include <vector>

namespace waymark::ui {

struct FileQuestion {
    std::string heading;
    std::string folder; ///< Where it starts.
    /// Of the files to choose from, such as ".png". With none, a folder is chosen.
    std::string ending{};
    std::function<void(const std::string& path)> accept{};
};

/// Its widgets are `file/NAME`, `folder-path`, `folder-up`, `folder-home`, `this-folder` and `cancel-file`.
class FileDialog {
public:
    explicit FileDialog(FileQuestion question);

    /// Says whether the dialog is to close.
    bool layOut(Gui& gui);

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void open(std::string folder);
    void placeBar(Gui& gui, Rect area);

    FileQuestion question_;
    std::vector<Entry> entries_;
    std::string failure_;
    TextFields fields_;
    std::size_t scrolled_ = 0;
};

} // namespace waymark::ui
