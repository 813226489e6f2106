#include "ui/kit/popups.hpp"

#include "platform/files.hpp"
#include "ui/kit/rows.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace waymark::ui {
namespace {

bool layOutOptions(Gui& gui, const std::string& heading, const std::vector<PickOption>& options,
                   std::size_t& scrolled) {
    const bool pictured =
        std::ranges::any_of(options, [](const PickOption& option) { return option.picture != nullptr; });
    const std::size_t columns = pictured ? 6 : 4;
    const float height = pictured ? 92 : 38;
    Rect area =
        dialog(gui, heading, 760, std::min(540.0F, 130 + times((options.size() + columns - 1) / columns, height + 4)));
    const bool cancelled =
        button(gui, "cancel-option", centred(cutBottom(area, 40, 8), 160, 40), {.label = tr("Cancel"), .key = "Escape"})
            .clicked;
    const PickOption* chosen = nullptr;
    Rows rows;
    rows.addGrid(options.size(), columns, height, [&](Rect place, std::size_t index) {
        const PickOption& option = options[index];
        const Pressed pressed =
            button(gui, "option/" + option.id, place,
                   option.picture ? ButtonLook{.tone = Tone::Card} : ButtonLook{.label = option.label});
        if (option.picture) {
            Rect face = pressed.face.inset(5);
            gui.text(option.label, cutBottom(face, 18), {Font::Strong, 14, palette::ink}, Align::Centre);
            option.picture(face);
        }
        chosen = pressed ? &option : chosen;
    });
    rows.show(gui, "options", area, scrolled);
    if (chosen != nullptr) {
        chosen->choose();
    }
    return cancelled || chosen != nullptr;
}

} // namespace

void Popups::askName(NameQuestion question) {
    opening_ = [prompt = std::make_shared<NamePrompt>(std::move(question))](Gui& gui) { return prompt->layOut(gui); };
}

void Popups::askFile(FileQuestion question) {
    if (question.folder.empty()) {
        question.folder = lastFolder_;
    }
    question.accept = [this, accept = question.accept](const std::string& path) {
        lastFolder_ = platform::isFolder(path) ? path : platform::folderOf(path);
        accept(path);
    };
    opening_ = [files = std::make_shared<FileDialog>(std::move(question))](Gui& gui) { return files->layOut(gui); };
}

void Popups::askOption(std::string heading, std::vector<PickOption> options) {
    opening_ = [heading = std::move(heading), options = std::move(options),
                scrolled = std::size_t{0}](Gui& gui) mutable { return layOutOptions(gui, heading, options, scrolled); };
}

void Popups::close() {
    open_ = nullptr;
    opening_ = nullptr;
}

void Popups::layOut(Gui& gui) {
    if (opening_) {
        open_ = std::exchange(opening_, nullptr);
    }
    if (open_ && open_(gui)) {
        open_ = nullptr;
    }
}

} // namespace waymark::ui
