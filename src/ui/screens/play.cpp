// A battle: it joins the session, the field and the HUD, and keeps what should outlast them.
#include "io/media/named_files.hpp"
#include "lab/language/level_words.hpp"
#include "sim/combat/towers.hpp"
#include "ui/looks/figures.hpp"
#include "ui/play/dialogs.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/play/framing.hpp"
#include "ui/play/hint_button.hpp"
#include "ui/play/sandbox_panel.hpp"
#include "ui/review/debrief.hpp"
#include "ui/screens/autosave.hpp"
#include "ui/screens/level_watch.hpp"
#include "ui/screens/rewards.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {
namespace {

/// Between the end of a game and its results, so that the last shot is seen, or the fall of a boss.
double endingSecondsOf(const sim::State& state) {
    const bool boss = std::ranges::any_of(state.level->waves.back().groups,
                                          [&](const sim::Group& group) { return state.rules()[group.monster].boss; });
    return boss && state.outcome == sim::Outcome::Won ? 2.2 : 0.9;
}

/// A recording holds no pictures or sounds. They come from its pack if that is at hand, and are otherwise stood in for.
io::GameFile withItsArt(Shell& shell, io::GameFile game) {
    if (const std::optional<Stage> stage = shell.campaigns().stageOf(game.level);
        stage && stage->file() && !stage->file().files.empty()) {
        const auto dressed = std::make_shared<sim::Level>(*game.level.level);
        io::setFolder(*dressed, stage->file().level->folder);
        game.level.level = dressed;
    }
    return game;
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Shell& shell, Session session, std::optional<LevelWatch> watch, std::string savePath, bool resumed)
        : shell_(shell), session_(std::move(session)), watch_(std::move(watch)), savePath_(std::move(savePath)),
          resumed_(resumed), stage_(session_.watching() ? std::nullopt : shell.campaigns().stageOf(session_.file())) {}

    PlayScreen(Shell& shell, Session session, std::function<void()> backToEditor)
        : shell_(shell), session_(std::move(session)), back_(std::move(backToEditor)) {}

    /// The coach's game, to watch from shortly before it parts with the player's.
    PlayScreen(Shell& shell, const Lesson& lesson, std::function<void()> back)
        : shell_(shell), session_(*lesson.replay), back_(std::move(back)), note_(lesson.note),
          shownFrom_(lesson.from.tick - sim::toTicks(2)), ofCoach_(true) {}

    std::string name() const override {
        const bool won = session_.state().outcome == sim::Outcome::Won;
        const std::string level = lab::nameOf(session_.level());
        return !showsResults() ? level : won ? tr("{}: victory", level) : tr("{}: defeat", level);
    }

    std::string music() const override {
        static constexpr std::array loops{"music_meadow", "music_autumn", "music_snow", "music_desert", "music_ash"};
        const sim::Level& level = session_.level();
        const std::string own = fileOf({.folder = level.folder}, level.music);
        return session_.over() && !demonstration_ ? "" : own.empty() ? loops.at(sim::indexOf(level.region)) : own;
    }

    bool idle() const override {
        return demonstration_ ? demonstration_->idle()
                              : still() && !hintButton_.active() && !session_.catchingUp() && !debrief_.busy();
    }

    void loseFocus() override {
        if (shell_.settings().pauseUnfocused) {
            session_.setPaused(true);
        }
    }

    void enter() override {
        if (const std::optional<Stage> stage = stage_ ? stage_ : shell_.campaigns().stageOf(session_.file())) {
            shell_.bringForward(stage->campaign->pack);
        }
        if (session_.state().setup.sandbox) {
            savePath_.clear(); // Toying with a level must not cost the player their game of it.
        }
        autosave_ = {shell_, savePath_, resumed_};
    }

    void leave() override {
        if (!session_.over()) {
            autosave_.write(session_);
            record();
        }
    }

    void update(double seconds) override {
        if (std::exchange(demonstrationOver_, false)) {
            demonstration_.reset();
        }
        if (demonstration_) {
            demonstration_->update(seconds);
            return;
        }
        if (std::optional<io::LevelFile> level = watch_ ? watch_->update(seconds) : std::nullopt) {
            reload(std::move(*level));
        }
        session_.setPauseBetweenWaves(shell_.settings().pauseBetweenWaves);
        session_.run(memory_.menuOpen ? 0 : seconds);
        if (session_.catchingUp()) {
            return;
        }
        if (shownFrom_) {
            session_.seek(*std::exchange(shownFrom_, std::nullopt));
        }
        tellOfRefusedOrders();
        const Point pointer = shell_.gui().pointer();
        pointerRest_ = pointer == std::exchange(pointer_, pointer) ? pointerRest_ + seconds : 0;
        announcer_.update(seconds);
        hintButton_.update(shell_.gui(), session_, seconds);
        if (hintButton_.active()) {
            session_.noteAid();
        }
        hearNews();
        autosave_.update(session_, seconds);
        followEnding(seconds);
        if (!ofCoach_ || !session_.watching()) {
            debrief_.update(session_);
        }
        if (!still() || hintButton_.active()) {
            view_.seconds += seconds;
        }
    }

    void layOut(Gui& gui) override {
        if (demonstration_) {
            demonstration_->layOut(gui);
            return;
        }
        Rect stage = gui.window().inset(6);
        const Rect top = cutTop(stage, topBarHeight, 2);
        const Rect bottom = cutBottom(stage, bottomBarHeight, 4);
        const sim::Map& map = session_.level().map;
        const Rect window = gui.toPixels(gui.window());
        camera_.fit(map.width, map.height, gui.toPixels(mapFrameOf(session_.level(), stage)),
                    {window.width, window.height});
        // The field lies under the HUD, so it shows what the HUD's last pass asked for.
        if (gui.painting()) {
            session_.field().draw(gui.painter(), camera_, session_.state(), session_.lag(), view_);
        }
        view_ = {
            .overlay = memory_.overlay, .reducedMotion = shell_.settings().reducedMotion, .seconds = view_.seconds};
        if (session_.catchingUp()) {
            if (const Choice choice = catchingUpPanel(gui, session_); choice == Choice::Dismiss) {
                session_.cutShort();
            } else {
                act(choice);
            }
            return;
        }
        std::vector<sim::Command> orders;
        layOutHud({gui, session_, camera_, memory_, view_, stage, orders}, top, bottom);
        session_.orderTogether(orders);
        if (const std::optional<lab::Rewind> moment = std::exchange(memory_.retreat, std::nullopt)) {
            session_.goBack(*moment);
        }
        if (watch_) {
            watch_->layOutErrors(gui, stage);
        }
        if (back_ && !ofCoach_ &&
            button(gui, "back-to-editor", {stage.x + 4, stage.y + 8, 120, 40},
                   {.label = tr("Edit"), .icon = "edit", .key = "F5", .tip = {tr("Back to the editor")}})) {
            back_();
        }
        offerOtherGame(gui, stage);
        layOutDialogs(gui);
    }

private:
    void layOutDialogs(Gui& gui) {
        const std::string place = ofCoach_ ? tr("Back") : back_ ? tr("Editor") : stage_ ? tr("Map") : tr("Title");
        if (showsResults() && debrief_.isOpen()) {
            if (const std::optional<Lesson> lesson = debrief_.layOut(gui, session_)) {
                takeLesson(*lesson);
            }
        } else if (showsResults()) {
            act(resultsDialog(gui, session_, ending(), place, debrief_));
        } else if (confirmingRestart_) {
            const Choice choice = restartQuestion(gui, session_);
            confirmingRestart_ = choice == Choice::None;
            if (choice == Choice::Restart) {
                restart();
            }
        } else if (memory_.menuOpen) {
            act(pauseMenu(gui, session_,
                          ofCoach_ ? tr("Back to the coach")
                          : back_  ? tr("Back to the editor")
                          : stage_ ? tr("Map of the campaign")
                                   : tr("Title screen"),
                          !savePath_.empty(), !shell_.options().inBrowser));
        }
    }

    void takeLesson(const Lesson& lesson) {
        if (lesson.replay) {
            demonstration_ = std::make_unique<PlayScreen>(shell_, lesson, [this] { demonstrationOver_ = true; });
            return;
        }
        session_.goBack(lesson.from);
        announcer_ = {};
        if (!ofCoach_) {
            note_ = lesson.note.changes.empty() ? std::nullopt : std::optional(lesson.note);
        }
    }

    void offerOtherGame(Gui& gui, Rect stage) {
        const std::optional<SavedGame>& other = autosave_.other();
        if (!other || session_.touched() || session_.watching() || !memory_.hand.empty()) {
            return;
        }
        Rect area = centred(cutTop(stage, 62), 620, 58);
        gui.raise();
        panel(gui, area);
        area = padded(area, 12, 9);
        if (button(gui, "resume-saved", cutRight(area, 140, 8), {.label = tr("Resume it"), .icon = "play"})) {
            shell_.show(playScreen(shell_, *other));
        }
        gui.icon("save", centred(cutLeft(area, 32, 8), 32, 32));
        gui.text(tr("Playing replaces your saved game of this level."), cutTop(area, 21), style::strong);
        gui.text(standingText(*other->game.snapshot), area, style::note);
    }

    void layOutHud(const Hud& hud, Rect top, Rect bottom) {
        const Hand before = memory_.hand;
        pointAtField(hud);
        announcer_.draw(hud);
        topBar(hud, top);
        const Rect hintPlace = bottomBar(hud, bottom);
        hintButton_.layOut(hud, hintPlace);
        if (note_ && adviceNote(hud, *note_, ofCoach_)) {
            if (ofCoach_) {
                back_();
            } else {
                note_.reset();
            }
        }
        selectionPanel(hud);
        if (session_.state().setup.sandbox) {
            sandbox_.layOut(hud);
        }
        if (const sim::Tower* tower = sim::findTower(session_.state(), memory_.hand.selected.tower);
            tower != nullptr && !session_.watching()) {
            towerRing(hud, *tower);
        }
        if (stage_ && stage_->index == 0 && stage_->campaign->isBuiltIn() && shell_.recordOf(*stage_).stars() == 0 &&
            !hintButton_.active() && !note_ && !memory_.menuOpen && !session_.state().setup.sandbox) {
            coach(hud);
        }
        view_.selected = memory_.hand.selected;
        if (hud.gui.focus().shown() && memory_.hand.wantsPlace() && memory_.hand != before) {
            hud.gui.showFocus("field");
        }
    }

    bool still() const {
        const bool running = !session_.paused() && !memory_.menuOpen;
        // Routes and hints come to rest soon after the pointer does, so that a waiting game costs nothing.
        const bool marching = (view_.hint || !view_.routes.empty()) && !view_.reducedMotion && pointerRest_ < 3;
        return !running && announcer_.quiet() && !session_.field().animating() && !marching &&
               (!session_.over() || secondsOver_ >= endingSeconds_ + 1.5);
    }

    bool showsResults() const {
        return session_.over() && secondsOver_ >= endingSeconds_ && !reviewing_ && (!ofCoach_ || !session_.watching());
    }

    Ending ending() const {
        const bool last = stage_ && stage_->isLast();
        const std::optional<sim::Difficulty> reached = difficultyReached(session_.state().setup);
        return {.hasNextLevel = stage_ && !last && shell_.isOpen(stage_->next()),
                .endsCampaign = last,
                .bestWave = reached ? shell_.profile().recordOf(recordKey()).waveOn(*reached) : 0,
                .result = earned_.best.lives > 0 ? std::optional(earned_.best) : std::nullopt,
                .secondsShown = shell_.settings().reducedMotion ? 10 : secondsOver_ - endingSeconds_};
    }

    void tellOfRefusedOrders() {
        const std::size_t lost = session_.shelvedOrders();
        if (std::exchange(reloading_, false)) {
            shell_.gui().toast(lost == 0 ? tr("Level reloaded.")
                                         : tr("Level reloaded. Orders that no longer fit it: {}.", lost),
                               lost > 0);
        }
        if (std::exchange(opening_, false) && session_.watching() && lost > 0) {
            shell_.gui().toast(tr("Orders that were refused: {}. waymark-cli run says why.", lost), true);
        }
    }

    void hearNews() {
        bool newWave = false;
        for (const sim::Event& event : session_.takeNews()) {
            announcer_.hear(session_, event);
            newWave = newWave || event.type == sim::EventType::Wave;
        }
        if (newWave && !session_.over()) {
            autosave_.write(session_);
        }
        if (newWave && session_.state().setup.endless) {
            keepProgress();
        }
    }

    void followEnding(double seconds) {
        if (!session_.over()) {
            secondsOver_ = -1;
            reviewing_ = false;
            return;
        }
        if (secondsOver_ >= 0) {
            secondsOver_ += seconds;
            return;
        }
        secondsOver_ = 0;
        endingSeconds_ = endingSecondsOf(session_.state());
        memory_.hand = {};
        const bool won = session_.state().outcome == sim::Outcome::Won;
        shell_.gui().sound(won ? "victory" : "defeat");
        keepProgress();
        record();
        if (won && !session_.watching()) {
            autosave_.remove();
        }
    }

    /// Empty if the game counts for nothing.
    std::string recordKey() const { return back_ || session_.watching() ? "" : recordKeyOf(stage_, session_.level()); }

    void keepProgress() {
        earned_ = session_.watching() ? io::LevelRecord{} : earningsOf(session_);
        if (const std::string key = recordKey(); !key.empty() && earned_ != io::LevelRecord{}) {
            earned_.level = key;
            shell_.report(tr("Your progress was not saved"), shell_.profile().improve(earned_));
        }
    }

    void record() {
        if (!session_.watching() && !session_.catchingUp() && session_.begun() && !shell_.options().record.empty()) {
            shell_.report(tr("The replay was not written"), io::writeGame(shell_.options().record, session_.replay()));
        }
    }

    void reload(io::LevelFile level) {
        if (level.text != session_.file().text) {
            stage_ = shell_.campaigns().stageOf(level);
            if (std::string path = shell_.saves().pathFor(level); path != savePath_ && !savePath_.empty()) {
                savePath_ = std::move(path);
                autosave_ = {shell_, savePath_, false};
            }
            session_.reload(std::move(level));
            reloading_ = true;
            confirmingRestart_ = false;
            secondsOver_ = -1;
            memory_ = {.overlay = memory_.overlay};
            note_.reset();
            view_ = {};
        }
    }

    void restart() {
        record();
        if (!session_.over()) {
            autosave_.write(session_);
        }
        session_ = Session(session_.file(), session_.state().setup);
        memory_ = {.overlay = memory_.overlay};
        announcer_ = {};
        view_ = {};
    }

    void showLevels() { shell_.show(stage_ ? campaignScreen(shell_, stage_->campaign) : titleScreen(shell_)); }

    void act(Choice choice) {
        switch (choice) {
        case Choice::None: break;
        case Choice::Dismiss:
            reviewing_ = session_.over();
            memory_.menuOpen = false;
            break;
        case Choice::Restart:
            confirmingRestart_ =
                !session_.over() && !session_.watching() && (session_.begun() || session_.redoTarget());
            if (!confirmingRestart_) {
                restart();
            }
            break;
        case Choice::BackToWave:
            session_.backToWaveStart();
            session_.setPaused(!session_.watching());
            memory_.menuOpen = false;
            break;
        case Choice::Encyclopedia: shell_.push(encyclopediaDialog(shell_, session_.state().level)); break;
        case Choice::Settings: shell_.push(settingsDialog(shell_)); break;
        case Choice::Leave:
            if (back_) {
                back_();
            } else {
                showLevels();
            }
            break;
        case Choice::NextLevel:
            showLevels();
            openBriefing(shell_, stage_->next().file());
            break;
        case Choice::KeepGoing:
            session_.keepGoing(endlessSetup(shell_, stage_, *session_.file().level, session_.state().setup));
            secondsOver_ = -1;
            memory_ = {.overlay = memory_.overlay};
            break;
        case Choice::Quit: shell_.quit(); break;
        }
    }

    Shell& shell_;
    Session session_;
    std::optional<LevelWatch> watch_;
    std::string savePath_; ///< Empty for the editor's trial, and for a sandbox.
    bool resumed_ = false;
    std::optional<Stage> stage_; ///< Its place in a campaign, if a win is to count there.
    std::function<void()> back_; ///< To the editor, or the coach.
    std::optional<AdviceNote> note_;
    std::optional<sim::Tick> shownFrom_; ///< Where to start, once it has caught up.
    bool ofCoach_ = false;

    Autosave autosave_{shell_, "", false};
    bool opening_ = true;
    bool reloading_ = false;
    bool confirmingRestart_ = false;
    Camera camera_;
    HudMemory memory_;
    FieldView view_;
    Announcer announcer_;
    HintButton hintButton_;
    SandboxPanel sandbox_;
    Debrief debrief_;
    std::unique_ptr<Screen> demonstration_; ///< Takes this one's place while the coach's game is watched.
    bool demonstrationOver_ = false;
    io::LevelRecord earned_;  ///< As of the last wave to start, or the end.
    double secondsOver_ = -1; ///< Negative until the end has been noticed.
    double endingSeconds_ = 0;
    bool reviewing_ = false;
    Point pointer_;
    double pointerRest_ = 0; ///< Seconds since it moved.
};

} // namespace

std::unique_ptr<Screen> playScreen(Shell& shell, io::LevelFile level, const sim::Setup& setup) {
    LevelWatch watch(level);
    std::string path = shell.saves().pathFor(level);
    return std::make_unique<PlayScreen>(shell, Session(std::move(level), setup), std::move(watch), std::move(path),
                                        false);
}

std::unique_ptr<Screen> trialScreen(Shell& shell, io::LevelFile level, std::function<void()> back) {
    const sim::Setup setup{.seed = shell.options().seed.value_or(1)};
    return std::make_unique<PlayScreen>(shell, Session(std::move(level), setup), std::move(back));
}

std::unique_ptr<Screen> playScreen(Shell& shell, const io::GameFile& game) {
    // A replay that is taken over is not the player's own game of that level.
    std::string path =
        game.snapshot ? shell.saves().pathForEmbedded(game.level) : shell.saves().pathForText(game.level);
    const bool resumed = platform::truePath(path) == platform::truePath(shell.options().file);
    return std::make_unique<PlayScreen>(shell, Session(withItsArt(shell, game)), std::nullopt, std::move(path),
                                        resumed);
}

std::unique_ptr<Screen> playScreen(Shell& shell, const SavedGame& saved) {
    return std::make_unique<PlayScreen>(shell, Session(withItsArt(shell, saved.game)), std::nullopt, saved.path, true);
}

std::unique_ptr<Screen> trialScreen(Shell& shell, const io::GameFile& replay, std::function<void()> back) {
    return std::make_unique<PlayScreen>(shell, Session(replay), std::move(back));
}

} // namespace waymark::ui
