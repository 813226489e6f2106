#include "ui/editor/keeper.hpp"

#include "io/edit/level_folder.hpp"
#include "ui/editor/context.hpp"
#include "ui/screens/screens.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {

DraftKeeper::DraftKeeper(Shell& shell, Draft& draft, bool named, SpareCopy spare)
    : shell_(shell), draft_(draft), named_(named), watch_(draft.path(), draft.text()), packWatch_(draft.packPath(), ""),
      spare_(std::move(spare)) {}

void DraftKeeper::keepSpareWhenDue(double seconds) {
    spareWait_ -= seconds;
    if (spareWait_ <= 0) {
        keepSpare();
    }
}

void DraftKeeper::followDisk(double seconds, bool busy) {
    if (named_ && (watch_.changed(seconds) || packWatch_.changed(seconds)) && !busy && question_ == Question::None &&
        draft_.followDisk()) {
        shell_.gui().toast(tr("The file changed on disk, and is loaded again."));
    }
}

void DraftKeeper::open(const std::string& path) {
    nextPath_ = path;
    go(AfterSaving::OpenNext);
}

std::string DraftKeeper::title() const {
    const std::string_view name = json::trimmed(draft_.parsed()->sketch.name);
    return json::printable(name.empty() ? platform::stemOf(draft_.path()) : name);
}

void DraftKeeper::keepSpare() {
    spareWait_ = 1;
    if (settled_ || !draft_.edited()) {
        spare_.discard();
        return;
    }
    const std::optional<std::string> path = named_ ? std::optional(platform::truePath(draft_.path())) : std::nullopt;
    if (const platform::Failure failure =
            spare_.keep({draft_.text(), path, draft_.onDisk(),
                         draft_.packEdited() ? std::optional(draft_.text(DraftFile::Pack)) : std::nullopt})) {
        shell_.report(tr("No spare copy of your edits was kept"), failure);
        spareWait_ = 60;
    }
}

void DraftKeeper::makePack(const std::string& name) {
    // One of the author's own moves into the pack. A file from elsewhere, or one that has changed, is left alone.
    const std::string old = draft_.path();
    const bool moves = draft_.hasFile() && !draft_.changedOnDisk() &&
                       platform::truePath(old).starts_with(platform::truePath(shell_.ownLevelFolder()) + "/");
    if (const platform::Failure failure = draft_.saveAsPack(shell_.ownLevelFolder(), name, title())) {
        shell_.report(tr("The pack was not made"), failure);
        return;
    }
    shell_.report(tr("The level's old file stays"), moves ? io::deleteLevel(old) : std::nullopt);
    afterSaving_ = AfterSaving::Stay;
    conclude(std::nullopt);
}

void DraftKeeper::fileNote(Gui& gui, Rect area) {
    sectionHeading(gui, area, tr("File"));
    const std::string where = named_ ? draft_.path() : tr("Save puts it in Your levels, in a file named after it.");
    Rect note = cutTop(area, std::min(paragraphHeight(gui, where, area.width, style::note), area.height - 42), 6);
    paragraph(gui, where, note, style::note);
    if (!draft_.path().starts_with(shell_.ownLevelFolder() + "/") &&
        button(gui, "add-to-own", cutTop(area, 36),
               {.label = tr("Copy to Your levels"),
                .icon = "plus",
                .tip = {.text = tr("Saves a copy where the title screen finds it.")}})) {
        const auto path =
            io::copyLevelInto(shell_.ownLevelFolder(), title(), draft_.parsed()->file,
                              draft_.inPack() ? std::optional(draft_.text(DraftFile::Pack)) : std::nullopt);
        if (path) {
            gui.toast(tr("Wrote {}", *path));
        } else {
            shell_.report(tr("The copy was not written"), path.diagnostics.front());
        }
    }
}

void DraftKeeper::go(AfterSaving afterSaving) {
    afterSaving_ = afterSaving;
    if (draft_.edited()) {
        question_ = Question::Unsaved;
    } else {
        finish();
    }
}

void DraftKeeper::finish() {
    question_ = Question::None;
    settled_ = afterSaving_ != AfterSaving::Stay;
    if (afterSaving_ == AfterSaving::Quit) {
        shell_.quit();
    } else if (afterSaving_ == AfterSaving::Leave) {
        shell_.show(titleScreen(shell_));
        shell_.push(ownLevelsDialog(shell_));
    } else if (afterSaving_ == AfterSaving::OpenNext) {
        shell_.show(editorScreen(shell_, nextPath_));
    }
}

void DraftKeeper::save(AfterSaving afterSaving) {
    afterSaving_ = afterSaving;
    if (!named_) {
        saveAmongOwn();
    } else if (draft_.changedOnDisk()) {
        question_ = Question::ChangedOnDisk;
    } else {
        conclude(draft_.save());
    }
}

void DraftKeeper::saveAmongOwn() {
    conclude(draft_.saveCopyIn(shell_.ownLevelFolder(), title()));
}

void DraftKeeper::conclude(const platform::Failure& failure) {
    if (failure) {
        failure_ = failure->file + ": " + failure->message;
        question_ = Question::NotWritten;
        return;
    }
    named_ = true;
    spare_.discard();
    watch_ = {draft_.path(), draft_.text()};
    packWatch_ = {draft_.packPath(), ""};
    const bool playable = static_cast<bool>(draft_.parsed()->file);
    shell_.gui().toast(playable ? tr("Saved {}", draft_.path()) : tr("Saved {}, with its errors.", draft_.path()),
                       !playable);
    finish();
}

std::optional<std::size_t> DraftKeeper::choose(Gui& gui, std::string_view heading, const std::string& words,
                                               const std::array<Answer, 2>& answers) {
    const std::array<Answer, 3> all{{{"cancel", {.label = tr("Cancel"), .key = "Escape"}}, answers[0], answers[1]}};
    const std::string_view chosen = ui::question(gui, heading, words, all);
    if (chosen == "cancel") {
        question_ = Question::None;
    }
    return chosen == answers[0].id ? 0 : chosen == answers[1].id ? std::optional<std::size_t>(1) : std::nullopt;
}

void DraftKeeper::ask(Gui& gui) {
    const ButtonLook copy{.label = tr("Save a copy"),
                          .tone = Tone::Primary,
                          .tip = {.text = tr("In Your levels. You go on with the copy.")}};
    std::optional<std::size_t> answer;
    const Question question = question_;
    if (question == Question::Unsaved) {
        answer =
            choose(gui, tr("Save your work?"), tr("“{}” has changes that are not saved.", title()),
                   {{{"discard", {.label = tr("Drop them"), .tone = Tone::Danger}},
                     {"save-first", {.label = tr("Save"), .icon = "save", .tone = Tone::Primary, .key = "Enter"}}}});
    } else if (question == Question::ChangedOnDisk) {
        answer = choose(
            gui, tr("The file has changed"),
            draft_.packEdited()
                ? tr("Something else has written {} or its pack since you opened it. Overwriting loses what it wrote.",
                     draft_.path())
                : tr("Something else has written {} since you opened it. Overwriting loses what it wrote.",
                     draft_.path()),
            {{{"overwrite", {.label = tr("Overwrite"), .tone = Tone::Danger}}, {"save-copy", copy}}});
    } else if (question == Question::NotWritten) {
        answer = choose(gui, tr("Not saved"), tr("{}. Your work is still here in the editor.", failure_),
                        {{{"try-again", {.label = tr("Try again")}}, {"save-copy", copy}}});
    }
    if (!answer) {
        return;
    }
    if (question == Question::Unsaved && answer == 0) {
        finish();
    } else if (question == Question::ChangedOnDisk && answer == 0) {
        conclude(draft_.save());
    } else if (question == Question::Unsaved || answer == 0) {
        save(afterSaving_);
    } else {
        saveAmongOwn();
    }
}

} // namespace waymark::ui
