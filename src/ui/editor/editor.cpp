// The editor's screen: it joins the draft, the map and the panels.
#include "platform/files.hpp"
#include "ui/editor/assist/drafting_dialog.hpp"
#include "ui/editor/assist/solve_dialog.hpp"
#include "ui/editor/assist/tuning_dialog.hpp"
#include "ui/editor/canvas.hpp"
#include "ui/editor/keeper.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

class EditorScreen final : public Screen {
public:
    EditorScreen(Shell& shell, Draft draft, bool named, SpareCopy spare)
        : shell_(shell), draft_(std::move(draft)), keeper_(shell, draft_, named, std::move(spare)) {}

    std::string name() const override {
        return trial_ ? trial_->name() : tr("Editing {}", keeper_.title()) + (draft_.edited() ? " *" : "");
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
        keeper_.keepSpare();
    }

    bool mayQuit() override {
        if (!keeper_.mustAsk()) {
            return true;
        }
        for (std::size_t above = 1; above < shell_.screens().size(); ++above) {
            shell_.pop();
        }
        returning_ = true;
        verdict_.reset();
        drafting_.reset();
        tuning_.reset();
        choices_.picker = Picker::None;
        choices_.details.reset();
        popups_.close();
        form_.blur();
        keeper_.go(AfterSaving::Quit);
        return false;
    }

    void update(double seconds) override {
        keeper_.keepSpareWhenDue(seconds);
        if (trial_) {
            trial_->update(seconds);
        } else {
            keeper_.followDisk(seconds, busy());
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
        assist(gui);
        keeper_.ask(gui);
    }

private:
    bool busy() const {
        return form_.typing() || canvas_.dragging() || verdict_ || popups_.isOpen() || choices_.details ||
               choices_.barDrag || choices_.picker != Picker::None || drafting_ || tuning_;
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
            keeper_.save(AfterSaving::Stay);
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
        const std::string blocked = playable ? "" : tr("Mend the errors first.");
        if (button(gui, "leave-editor", cutLeft(area, 46, 12), {.icon = "back", .tip = {tr("Leave the editor")}})) {
            keeper_.go(AfterSaving::Leave);
        }
        if (button(gui, "play", cutRight(area, 126, 6),
                   {.label = tr("Play"),
                    .icon = "play",
                    .tone = Tone::Primary,
                    .tip = {tr("Play (F5)"), tr("The level as it stands, saved or not."), {}, blocked},
                    .enabled = playable})) {
            play();
        }
        if (button(gui, "solve", cutRight(area, 186, 18),
                   {.label = tr("Can it be won?"),
                    .icon = "hint",
                    .tip = {tr("Can it be won?"), tr("Searches for a plan that wins."), {}, blocked},
                    .enabled = playable})) {
            if (lastPlan_.empty()) {
                lastPlan_ = platform::readFile(platform::siblingOf(draft_.path(), "plan")).value.value_or("");
            }
            verdict_.emplace(draft_.parsed()->file.level, shell_.options().seed.value_or(1), lastPlan_);
        }
        if (button(gui, "save", cutRight(area, 108, 18),
                   {.label = tr("Save"), .icon = "save", .tip = {tr("Save (Ctrl+S)")}})) {
            keeper_.save(AfterSaving::Stay);
        }
        const Pressed redo =
            button(gui, "redo", cutRight(area, 46, 4), {.tip = {tr("Redo (Ctrl+Y)")}, .enabled = draft_.canRedo()});
        const Pressed undo =
            button(gui, "undo", cutRight(area, 46, 12), {.tip = {tr("Undo (Ctrl+Z)")}, .enabled = draft_.canUndo()});
        arrow(gui, undo.face, false, draft_.canUndo());
        arrow(gui, redo.face, true, draft_.canRedo());
        if (undo) {
            draft_.undo();
        } else if (redo) {
            draft_.redo();
        }
        const std::string heading = keeper_.title();
        const bool saved = draft_.hasFile() && !draft_.edited();
        gui.text(heading, cutLeft(area, std::min(gui.width(heading, style::heading), area.width - 120), 12),
                 style::heading);
        const std::string state = saved ? tr("Saved") : tr("Not saved");
        pill(gui, {area.x + gui.width(state, style::strong) / 2 + 14, area.centre().y}, saved ? "check" : "edit", state,
             saved ? style::muted : palette::gold.light);
    }

    static void arrow(Gui& gui, Rect face, bool mirrored, bool enabled) {
        Painter& painter = gui.painter();
        painter.sprite(painter.atlas()["icon/undo"], gui.toPixels(face).centre(), 46 * gui.scale(),
                       {.tint = enabled ? palette::white : style::unlit.faded(0.7F), .mirrored = mirrored});
    }

    void viewTabs(Gui& gui, Rect area) {
        const std::array names{tr("Map"), tr("Timeline"), tr("Kinds"), tr("Rules"), tr("Pack")};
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
                     {shell_.ownLevelFolder(), [this](const std::string& name) { keeper_.makePack(name); },
                      [this](const std::string& path) { keeper_.open(path); }});
        }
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

    void assist(Gui& gui) {
        const Assist asked = std::exchange(choices_.assist, Assist::None);
        if (asked == Assist::Draft) {
            drafting_.emplace(draft_, choices_.assisting);
        } else if (asked == Assist::Tune) {
            tuning_.emplace(draft_, choices_.assisting, lastPlan_);
        }
        if (drafting_ && drafting_->layOut(gui)) {
            drafting_.reset();
        }
        if (tuning_ && tuning_->layOut(gui)) {
            tuning_.reset();
        }
    }

    void sidePanel(Gui& gui, Rect area) {
        const std::array names{tr("Terrain"), tr("Paths"), tr("Waves"), tr("Level"), trc("verb", "Place")};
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
        case Tab::Level: keeper_.fileNote(gui, levelPanel(context(), area)); break;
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

    Shell& shell_;
    Draft draft_;
    DraftKeeper keeper_;
    Form form_{draft_};
    Choices choices_;
    Popups popups_{shell_.options().inBrowser ? shell_.options().exchangeFolder : ""};
    Canvas canvas_;
    std::string lastPlan_; ///< As text, which outlives the ids of one version of the level.
    std::optional<SolveDialog> verdict_;
    std::optional<DraftingDialog> drafting_;
    std::optional<TuningDialog> tuning_;

    std::unique_ptr<Screen> trial_; ///< The game being played, in place of the editor.
    bool returning_ = false;        ///< The trial cannot be destroyed from inside its own call.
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
    // A copy is no longer the level that its code stands for, and must not set that one's records.
    text = io::withSetting(text, "code", false);
    return std::make_unique<EditorScreen>(shell,
                                          Draft(shell.ownLevelFolder() + "/level.json", std::move(text), std::nullopt),
                                          false, SpareCopy(shell.options().userFolder));
}

} // namespace waymark::ui
