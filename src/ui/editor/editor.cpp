// The editor's screen: it joins the draft, the map and the panels, and guards the author's work.
#include "io/edit/level_folder.hpp"
#include "ui/editor/canvas.hpp"
#include "ui/editor/solve_dialog.hpp"
#include "ui/editor/spare_copy.hpp"
#include "ui/kit/question.hpp"
#include "ui/play/file_watch.hpp"
#include "ui/screens/screens.hpp"
#include "json/text.hpp"

namespace waymark::ui {
namespace {

/// What a save, or dropping the edits, leads on to.
enum class AfterSaving : std::uint8_t { Stay, Leave, Quit, OpenNext };
enum class Question : std::uint8_t { None, Unsaved, ChangedOnDisk, NotWritten };

class EditorScreen final : public Screen {
public:
    /// A draft that is not `named` takes its file's name from the level's when first saved.
    EditorScreen(Shell& shell, Draft draft, bool named, SpareCopy spare)
        : shell_(shell), draft_(std::move(draft)), named_(named), watch_(draft_.path(), draft_.text()),
          packWatch_(draft_.packPath(), ""), spare_(std::move(spare)) {}

    std::string name() const override {
        return trial_ ? trial_->name() : "Editing " + title() + (draft_.edited() ? " *" : "");
    }
    std::string music() const override { return trial_ ? trial_->music() : ""; }
    bool idle() const override { return !trial_ || trial_->idle(); }

    void loseFocus() override {
        if (trial_) {
            trial_->loseFocus();
        }
    }

    void leave() override {
        endTrial();
        keepSpare();
    }

    bool mayQuit() override {
        if (settled_ || !draft_.edited()) {
            return true;
        }
        for (std::size_t above = 1; above < shell_.screens().size(); ++above) {
            shell_.pop();
        }
        returning_ = true;
        verdict_.reset();
        choices_.picker = Picker::None;
        choices_.details.reset();
        popups_.close();
        go(AfterSaving::Quit);
        return false;
    }

    void update(double seconds) override {
        spareWait_ -= seconds;
        if (spareWait_ <= 0) {
            keepSpare();
        }
        if (trial_) {
            trial_->update(seconds);
        } else if (named_ && (watch_.changed(seconds) || packWatch_.changed(seconds)) && !busy() &&
                   draft_.followDisk()) {
            shell_.gui().toast("The file changed on disk, and is loaded again.");
        }
    }

    void layOut(Gui& gui) override {
        if (std::exchange(returning_, false)) {
            endTrial();
        }
        if (trial_) {
            trial_->layOut(gui);
            return;
        }
        Rect stage = gui.window().inset(6);
        const Rect top = cutTop(stage, 58, 4);
        const Rect views{stage.x, stage.y, std::min(620.0F, stage.width - 336), 32};
        const EditorView view = choices_.view;
        const Rect side = view <= EditorView::Timeline ? cutRight(stage, 332, 4) : Rect{};
        const Rect status = cutBottom(stage, 64, 2);
        cutTop(stage, views.height, 4);
        if (const std::optional<InputEvent> event = gui.typed()) {
            hear(*event);
        }
        if (choices_.barDrag && (gui.pressing() || view != EditorView::Timeline)) {
            choices_.barDrag.reset();
        }
        form_.begin(gui);
        if (view == EditorView::Map) {
            canvas_.point(context(), stage);
            if (gui.painting()) {
                canvas_.draw(context());
            }
        } else {
            page(gui, stage);
        }
        gui.raise();
        statusBar(context(), status, view == EditorView::Map ? canvas_.hovered() : std::nullopt);
        if (view <= EditorView::Timeline) {
            sidePanel(gui, side);
        }
        viewTabs(gui, views);
        topBar(gui, top);
        pickerDialog(context());
        detailsDialog(context());
        popups_.layOut(gui);
        showVerdict(gui);
        ask(gui);
    }

private:
    std::string title() const {
        const std::string_view name = json::trimmed(draft_.parsed()->sketch.name);
        return json::printable(name.empty() ? platform::stemOf(draft_.path()) : name);
    }

    void keepSpare() {
        spareWait_ = 1;
        if (settled_ || !draft_.edited()) {
            spare_.discard();
            return;
        }
        const std::optional<std::string> path =
            named_ ? std::optional(platform::truePath(draft_.path())) : std::nullopt;
        if (const platform::Failure failure =
                spare_.keep({draft_.text(), path, draft_.onDisk(),
                             draft_.packEdited() ? std::optional(draft_.text(DraftFile::Pack)) : std::nullopt})) {
            shell_.report("No spare copy of your edits was kept", failure);
            spareWait_ = 60;
        }
    }

    bool busy() const {
        return form_.typing() || canvas_.dragging() || verdict_ || popups_.isOpen() || choices_.details ||
               choices_.barDrag || choices_.picker != Picker::None || question_ != Question::None;
    }

    /// Any change, and undo most of all, may take away what was chosen.
    EditorContext context() {
        const io::LevelSketch& sketch = draft_.parsed()->sketch;
        const auto confine = [](std::size_t& index, std::size_t count) {
            index = std::min(index, std::max<std::size_t>(count, 1) - 1);
        };
        if (choices_.path >= sketch.paths.size()) {
            choices_.path.reset();
        }
        if (!choices_.path || choices_.token >= sketch.paths[*choices_.path].tokens.size()) {
            choices_.token.reset();
        }
        confine(choices_.wave, sketch.waves.size());
        confine(choices_.group, sketch.waves.empty() ? 0 : sketch.waves[choices_.wave].groups.size());
        confine(choices_.problem, draft_.parsed()->problems.size());
        return {shell_.gui(), draft_, form_, choices_, popups_, draft_.parsed()};
    }

    void hear(const InputEvent& event) {
        const std::string key = event.type != InputEvent::Type::Key ? "" : (event.control ? "Ctrl+" : "") + event.text;
        const bool shortcut = key == "Ctrl+Z" || key == "Ctrl+Y" || key == "Ctrl+S" || key == "F5";
        if (form_.typing() && !shortcut) {
            form_.type(event);
            return;
        }
        if (canvas_.dragging() || choices_.barDrag || event.repeat) {
            return;
        }
        form_.blur();
        if (key == "Ctrl+Y" || (key == "Ctrl+Z" && event.shift)) {
            draft_.redo();
        } else if (key == "Ctrl+Z") {
            draft_.undo();
        } else if (key == "Ctrl+S") {
            save(AfterSaving::Stay);
        } else if (key == "F5") {
            play();
        } else if (key == "Escape") {
            choices_.path.reset();
        } else if ((key == "Delete" || key == "Backspace") && choices_.view == EditorView::Map &&
                   choices_.tab == Tab::Paths && context().choices.token) {
            draft_.change(io::withoutToken(draft_.text(), *choices_.path, *choices_.token));
            choices_.token.reset();
        }
    }

    void topBar(Gui& gui, Rect area) {
        panel(gui, area);
        area = padded(area, 10, 9);
        const bool playable = static_cast<bool>(draft_.parsed()->file);
        const std::string blocked = playable ? "" : "Mend the errors first.";
        if (button(gui, "leave-editor", cutLeft(area, 46, 12), {.icon = "back", .tip = {"Leave the editor"}})) {
            go(AfterSaving::Leave);
        }
        if (button(gui, "play", cutRight(area, 126, 6),
                   {.label = "Play",
                    .icon = "play",
                    .tone = Tone::Primary,
                    .tip = {"Play (F5)", "The level as it stands, saved or not.", {}, blocked},
                    .enabled = playable})) {
            play();
        }
        if (button(gui, "solve", cutRight(area, 186, 18),
                   {.label = "Can it be won?",
                    .icon = "hint",
                    .tip = {"Can it be won?", "Searches for a plan that wins.", {}, blocked},
                    .enabled = playable})) {
            verdict_.emplace(draft_.parsed()->file.level, shell_.options().seed.value_or(1), lastPlan_);
        }
        if (button(gui, "save", cutRight(area, 108, 18), {.label = "Save", .icon = "save", .tip = {"Save (Ctrl+S)"}})) {
            save(AfterSaving::Stay);
        }
        const Pressed redo =
            button(gui, "redo", cutRight(area, 46, 4), {.tip = {"Redo (Ctrl+Y)"}, .enabled = draft_.canRedo()});
        const Pressed undo =
            button(gui, "undo", cutRight(area, 46, 12), {.tip = {"Undo (Ctrl+Z)"}, .enabled = draft_.canUndo()});
        arrow(gui, undo.face, false, draft_.canUndo());
        arrow(gui, redo.face, true, draft_.canRedo());
        if (undo) {
            draft_.undo();
        } else if (redo) {
            draft_.redo();
        }
        const std::string heading = title();
        const bool saved = draft_.hasFile() && !draft_.edited();
        gui.text(heading, cutLeft(area, std::min(gui.width(heading, style::heading), area.width - 120), 12),
                 style::heading);
        const std::string_view state = saved ? "Saved" : "Not saved";
        pill(gui, {area.x + (saved ? 35.0F : 48.0F), area.centre().y}, saved ? "check" : "edit", state,
             saved ? style::muted : palette::gold.light);
    }

    static void arrow(Gui& gui, Rect face, bool mirrored, bool enabled) {
        Painter& painter = gui.painter();
        painter.sprite(painter.atlas()["icon/undo"], gui.toPixels(face).centre(), 46 * gui.scale(),
                       {.tint = enabled ? palette::white : style::unlit.faded(0.7F), .mirrored = mirrored});
    }

    void viewTabs(Gui& gui, Rect area) {
        static constexpr std::array<std::string_view, 5> names{"Map", "Timeline", "Kinds", "Rules", "Pack"};
        if (auto view = static_cast<std::size_t>(choices_.view); tabs(gui, "view", area, names, view)) {
            choices_.view = static_cast<EditorView>(view);
            choices_.fieldsScrolled = choices_.kindsScrolled = 0;
            choices_.tab = choices_.view == EditorView::Timeline ? Tab::Waves : choices_.tab;
        }
    }

    void page(Gui& gui, Rect area) {
        gui.box(gui.window(), 0, palette::ink);
        panel(gui, area);
        area = padded(area, 14, 12);
        if (choices_.view == EditorView::Timeline) {
            timelinePage(context(), area);
        } else if (choices_.view == EditorView::Kinds) {
            kindsPage(context(), area);
        } else if (choices_.view == EditorView::Rules) {
            rulesPage(context(), area);
        } else {
            packPage(context(), area,
                     {shell_.ownLevelFolder(), [this](const std::string& name) { makePack(name); },
                      [this](const std::string& path) {
                          nextPath_ = path;
                          go(AfterSaving::OpenNext);
                      }});
        }
    }

    void makePack(const std::string& name) {
        // One of the author's own moves into the pack. A file from elsewhere, or one that has changed, is left alone.
        const std::string old = draft_.path();
        const bool moves = draft_.hasFile() && !draft_.changedOnDisk() &&
                           platform::truePath(old).starts_with(platform::truePath(shell_.ownLevelFolder()) + "/");
        if (const platform::Failure failure = draft_.saveAsPack(shell_.ownLevelFolder(), name, title())) {
            shell_.report("The pack was not made", failure);
            return;
        }
        shell_.report("The level's old file stays", moves ? io::deleteLevel(old) : std::nullopt);
        afterSaving_ = AfterSaving::Stay;
        conclude(std::nullopt);
    }

    void showVerdict(Gui& gui) {
        const SolveDialog::Wish wish = verdict_ ? verdict_->layOut(gui) : SolveDialog::Wish::None;
        if (wish == SolveDialog::Wish::Close) {
            verdict_.reset();
        } else if (wish == SolveDialog::Wish::Watch) {
            trial_ = trialScreen(shell_, verdict_->replay(draft_.parsed()->file), [this] { returning_ = true; });
            trial_->enter();
        }
    }

    void sidePanel(Gui& gui, Rect area) {
        static constexpr std::array<std::string_view, 5> names{"Terrain", "Paths", "Waves", "Level", "Place"};
        panel(gui, area);
        area = padded(area, 14, 12);
        auto tab = static_cast<std::size_t>(choices_.tab);
        if (tabs(gui, "tab", padded(cutTop(area, 36, 10), -5, 0), names, tab)) {
            choices_.view = EditorView::Map;
        }
        choices_.tab = static_cast<Tab>(tab);
        switch (choices_.tab) {
        case Tab::Terrain: terrainPanel(context(), area); break;
        case Tab::Paths: pathPanel(context(), area); break;
        case Tab::Waves: wavePanel(context(), area); break;
        case Tab::Place: placePanel(context(), area); break;
        case Tab::Level: fileNote(gui, levelPanel(context(), area)); break;
        }
    }

    void fileNote(Gui& gui, Rect area) {
        sectionHeading(gui, area, "File");
        const std::string where = named_ ? draft_.path() : "Save puts it in Your levels, in a file named after it.";
        Rect note = cutTop(area, std::min(paragraphHeight(gui, where, area.width, style::note), area.height - 42), 6);
        paragraph(gui, where, note, style::note);
        if (!draft_.path().starts_with(shell_.ownLevelFolder() + "/") &&
            button(gui, "add-to-own", cutTop(area, 36),
                   {.label = "Copy to Your levels",
                    .icon = "plus",
                    .tip = {.text = "Saves a copy where the title screen finds it."}})) {
            const auto path =
                io::copyLevelInto(shell_.ownLevelFolder(), title(), draft_.parsed()->file,
                                  draft_.inPack() ? std::optional(draft_.text(DraftFile::Pack)) : std::nullopt);
            if (path) {
                gui.toast("Wrote " + *path);
            } else {
                shell_.report("The copy was not written", path.diagnostics.front());
            }
        }
    }

    void play() {
        if (draft_.parsed()->file) {
            trial_ = trialScreen(shell_, draft_.parsed()->file, [this] { returning_ = true; });
            trial_->enter();
        }
    }

    void endTrial() {
        if (trial_) {
            trial_->leave();
            trial_.reset();
        }
    }

    void go(AfterSaving afterSaving) {
        form_.blur();
        afterSaving_ = afterSaving;
        if (draft_.edited()) {
            question_ = Question::Unsaved;
        } else {
            finish();
        }
    }

    void finish() {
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

    void save(AfterSaving afterSaving) {
        afterSaving_ = afterSaving;
        if (!named_) {
            saveAmongOwn();
        } else if (draft_.changedOnDisk()) {
            question_ = Question::ChangedOnDisk;
        } else {
            conclude(draft_.save());
        }
    }

    void saveAmongOwn() { conclude(draft_.saveCopyIn(shell_.ownLevelFolder(), title())); }

    void conclude(const platform::Failure& failure) {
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
        shell_.gui().toast("Saved " + draft_.path() + (playable ? "" : ", with its errors."), !playable);
        finish();
    }

    /// A question with two answers and Cancel. Gives 0 or 1 when one of those is chosen.
    std::optional<std::size_t> choose(Gui& gui, std::string_view heading, const std::string& words,
                                      const std::array<Answer, 2>& answers) {
        const std::array<Answer, 3> all{{{"cancel", {.label = "Cancel", .key = "Escape"}}, answers[0], answers[1]}};
        const std::string_view chosen = ui::question(gui, heading, words, all);
        if (chosen == "cancel") {
            question_ = Question::None;
        }
        return chosen == answers[0].id ? 0 : chosen == answers[1].id ? std::optional<std::size_t>(1) : std::nullopt;
    }

    void ask(Gui& gui) {
        const ButtonLook copy{
            .label = "Save a copy", .tone = Tone::Primary, .tip = {.text = "In Your levels. You go on with the copy."}};
        std::optional<std::size_t> answer;
        const Question question = question_;
        if (question == Question::Unsaved) {
            answer =
                choose(gui, "Save your work?", "“" + title() + "” has changes that are not saved.",
                       {{{"discard", {.label = "Drop them", .tone = Tone::Danger}},
                         {"save-first", {.label = "Save", .icon = "save", .tone = Tone::Primary, .key = "Enter"}}}});
        } else if (question == Question::ChangedOnDisk) {
            answer =
                choose(gui, "The file has changed",
                       "Something else has written " + draft_.path() + (draft_.packEdited() ? " or its pack" : "") +
                           " since you opened it. Overwriting loses what it wrote.",
                       {{{"overwrite", {.label = "Overwrite", .tone = Tone::Danger}}, {"save-copy", copy}}});
        } else if (question == Question::NotWritten) {
            answer = choose(gui, "Not saved", failure_ + ". Your work is still here in the editor.",
                            {{{"try-again", {.label = "Try again"}}, {"save-copy", copy}}});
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

    Shell& shell_;
    Draft draft_;
    bool named_;
    FileWatch watch_;
    FileWatch packWatch_;
    SpareCopy spare_;
    double spareWait_ = 0;
    Form form_{draft_};
    Choices choices_;
    Popups popups_;
    Canvas canvas_;
    std::string lastPlan_; ///< As text, which outlives the ids of one version of the level.
    std::optional<SolveDialog> verdict_;

    std::unique_ptr<Screen> trial_; ///< The game being played, in place of the editor.
    bool returning_ = false;        ///< The trial cannot be destroyed from inside its own call.

    Question question_ = Question::None;
    AfterSaving afterSaving_ = AfterSaving::Stay;
    std::string failure_;
    std::string nextPath_; ///< For AfterSaving::OpenNext.
    bool settled_ = false; ///< The author has said what becomes of the edits.
};

} // namespace

std::unique_ptr<Screen> editorScreen(Shell& shell, const std::string& path) {
    if (!platform::fileExists(path)) {
        return std::make_unique<EditorScreen>(shell, Draft(path, io::starterLevel(), std::nullopt), true,
                                              SpareCopy(shell.options().userFolder));
    }
    platform::Loaded<std::string> text = platform::readFile(path);
    if (!text) {
        return errorScreen(shell, path, std::move(text.diagnostics), editorScreen);
    }
    if (!text->empty() && !io::isEditable(*text)) {
        return errorScreen(shell, path, io::parseLevel(*text, path).diagnostics, editorScreen);
    }
    return std::make_unique<EditorScreen>(shell, Draft(path, text->empty() ? io::starterLevel() : *text, *text), true,
                                          SpareCopy(shell.options().userFolder));
}

std::unique_ptr<Screen> recoveredEditorScreen(Shell& shell, SpareCopy copy) {
    const UnsavedWork work = *copy.work();
    // The edits go on top of the file as it was, so that Undo shows that, and a later change to it is noticed.
    const bool hadText = work.onDisk && !work.onDisk->empty() && io::isEditable(*work.onDisk);
    Draft draft(work.path.value_or(shell.ownLevelFolder() + "/level.json"), hadText ? *work.onDisk : io::starterLevel(),
                work.onDisk);
    draft.adjust(work.text);
    if (work.pack) {
        draft.adjust(*work.pack, DraftFile::Pack);
    }
    draft.endGesture();
    return std::make_unique<EditorScreen>(shell, std::move(draft), work.path.has_value(), std::move(copy));
}

std::unique_ptr<Screen> newLevelScreen(Shell& shell, std::string text) {
    return std::make_unique<EditorScreen>(shell,
                                          Draft(shell.ownLevelFolder() + "/level.json", std::move(text), std::nullopt),
                                          false, SpareCopy(shell.options().userFolder));
}

} // namespace waymark::ui
