// Offers the editor's work that was not saved when the game last ended.
#include "io/edit/level_edit.hpp"
#include "io/edit/level_sketch.hpp"
#include "ui/editor/spare_copy.hpp"
#include "ui/kit/question.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>

namespace waymark::ui {
namespace {

class RecoveryDialog final : public Screen {
public:
    RecoveryDialog(Shell& shell, SpareCopy copy) : shell_(shell), copy_(std::move(copy)) {
        const UnsavedWork& work = *copy_.work();
        const std::string name = io::sketchOf(work.text).name;
        words_ = name.empty() ? tr("Waymark closed before your edits to a level were saved. They have been kept.")
                              : tr("Waymark closed before your edits to “{}” were saved. They have been kept.", name);
        words_ += work.path ? " " + tr("The file is {}", *work.path) : "";
    }

    std::string name() const override { return tr("Unsaved work"); }

    void layOut(Gui& gui) override {
        const std::array<Answer, 3> answers{
            {{"later", {.label = tr("Later"), .key = "Escape", .tip = {.text = tr("Asks again at the next start.")}}},
             {"discard", {.label = tr("Drop them"), .tone = Tone::Danger}},
             {"recover", {.label = tr("Recover"), .icon = "edit", .tone = Tone::Primary, .key = "Enter"}}}};
        const std::string_view answer = question(gui, tr("Unsaved work"), words_, answers);
        if (answer == "recover") {
            shell_.show(recoveredEditorScreen(shell_, std::move(copy_)));
        } else if (!answer.empty()) {
            if (answer == "discard") {
                copy_.discard();
            }
            shell_.pop();
        }
    }

private:
    Shell& shell_;
    SpareCopy copy_;
    std::string words_;
};

} // namespace

void offerRecovery(Shell& shell, const std::string& file) {
    std::vector<SpareCopy> copies = SpareCopy::leftBehind(shell.options().userFolder);
    std::ranges::reverse(copies); // The newest goes on top.
    for (SpareCopy& copy : copies) {
        const UnsavedWork& work = *copy.work();
        if (work.path && !work.pack && platform::readFile(*work.path).value == work.text) {
            copy.discard();
        } else if (io::isEditable(work.text) && (file.empty() || work.path == platform::truePath(file))) {
            shell.push(std::make_unique<RecoveryDialog>(shell, std::move(copy)));
        }
    }
}

} // namespace waymark::ui
