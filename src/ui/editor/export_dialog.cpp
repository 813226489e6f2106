#include "ui/editor/export_dialog.hpp"

#include "io/edit/level_folder.hpp"
#include "json/translate.hpp"

namespace waymark::ui {

void askToExport(Popups& popups, Gui& gui, const std::string& levelPath) {
    const bool asks = popups.downloads().empty();
    const auto exportTo = [&gui, levelPath, asks](const std::string& folder) {
        const platform::Loaded<std::string> written = io::exportLevel(levelPath, folder);
        if (written) {
            gui.toast(asks ? tr("Wrote {}", *written)
                           : tr("Sent {} to your downloads.", platform::fileNameOf(*written)));
        } else {
            const Diagnostic& error = written.diagnostics.front();
            gui.toast(tr("Nothing was exported. {0}: {1}", platform::fileNameOf(error.file), error.message), true);
        }
    };
    if (asks) {
        popups.askFile({tr("Export to"), "", "", exportTo});
    } else {
        exportTo(popups.downloads());
    }
}

} // namespace waymark::ui
