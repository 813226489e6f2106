#include "ui/editor/export_dialog.hpp"

#include "io/edit/level_folder.hpp"
#include "io/language/translate.hpp"

namespace waymark::ui {

void askToExport(Popups& popups, Gui& gui, const std::string& levelPath) {
    popups.askFile(
        {tr("Export to"), "", "", [&gui, levelPath](const std::string& folder) {
             const platform::Loaded<std::string> written = io::exportLevel(levelPath, folder);
             if (written) {
                 gui.toast(tr("Wrote {}", *written));
             } else {
                 const Diagnostic& error = written.diagnostics.front();
                 gui.toast(tr("Nothing was exported. {0}: {1}", platform::fileNameOf(error.file), error.message), true);
             }
         }});
}

} // namespace waymark::ui
