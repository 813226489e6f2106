#include "lab/coach/mending.hpp"

#include "lab/coach/changes.hpp"
#include "lab/coach/corrections.hpp"
#include "lab/coach/ideas.hpp"
#include "lab/coach/sequels.hpp"
#include "sim/model/mix.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

namespace waymark::lab {
namespace {

constexpr std::size_t panelSize = 4; ///< Seeds that a trial is judged on. The first is the game's own.
constexpr std::size_t finalistCount = 4;
constexpr std::size_t screenedAtOnce = 8;

/// It spends this share of its budget on so few changes, before it allows more.
constexpr std::size_t fewChanges = 3;
constexpr double shareForFew = 0.85;
constexpr std::size_t mostChanges = 12;

constexpr int mostTestLosses = 1;
/// For the best that it has when the budget ends.
constexpr int lastTestGames = 20;
constexpr int mostLastTestLosses = 4;

struct Candidate {
    std::vector<Change> changes{};
    Script script{};
    std::vector<Take> takes{}; ///< One for each seed of the panel.

    double harm() const {
        return std::accumulate(takes.begin(), takes.end(), 0.0,
                               [](double sum, const Take& take) { return sum + take.harm; });
    }
    std::size_t wins() const { return static_cast<std::size_t>(std::ranges::count(takes, true, &Take::won)); }
};

class Mender {
public:
    Mender(Rehearsal& rehearsal, const Take& own, double until)
        : rehearsal_(rehearsal), game_(rehearsal.game()), holdings_(holdingsOf(game_)), own_(own),
          until_(until - lastTestGames * rehearsal.shareOf(own.effort) / 2), random_(game_.end.setup.seed) {
        std::iota(panel_.begin(), panel_.end(), 0);
        const double games = 1 / rehearsal.shareOf(own.effort + 1);
        testGames_ = games >= 300 ? 24 : 16;
        width_ = static_cast<std::size_t>(std::clamp(games / 11, 16.0, 120.0));
    }

    std::optional<Mend> find() {
        open();
        // A level may leave so little choice that the ideas run out before the budget does.
        constexpr int mostIdleRounds = 12;
        for (int idle = 0; !mend_ && rehearsal_.mayGoOn(until_) && idle < mostIdleRounds && !isHopeless();) {
            const double before = best_.harm();
            advance(idle);
            idle = best_.harm() < before ? 0 : idle + 1;
        }
        if (!mend_) {
            prove(best_, lastTestGames, mostLastTestLosses);
        }
        if (mend_) {
            simplify();
        }
        return rehearsal_.stopped() ? std::nullopt : mend_;
    }

private:
    void open() {
        best_.script = {changedOrders(game_, holdings_, {}), game_.end.tick, game_.end.schedule.started + 1};
        const std::vector<Strategy> sequels = firstSequels(rehearsal_, random_);
        best_.script.sequel = sequels.front();
        std::vector<Cue> cues(panelSize, {.script = &best_.script, .keepsMoments = true});
        for (std::size_t seat = 0; seat < panelSize; ++seat) {
            cues[seat].luck = panel_[seat];
        }
        cues.front().known = own_.moments;
        cues.front().sameUntil = game_.end.tick - 1;
        best_.takes = rehearsal_.play(cues);
        tried_.insert(printOf(best_.script));
    }

    /// The rest of the budget is then better spent on a game of the solver's own.
    bool isHopeless() const {
        constexpr int fewestLives = 15;
        const std::int64_t lost = std::ranges::min_element(best_.takes, {}, &Take::harm)->end.livesLost;
        return !rehearsal_.mayGoOn(0.45) && lost > 2 * std::int64_t{std::max(rehearsal_.lives(), fewestLives)};
    }

    /// One more change if it may; then, if that came close or there may be no more, other changes in their place.
    void advance(int idleRounds) {
        const bool few = rehearsal_.mayGoOn(shareForFew * until_) && idleRounds < 4;
        if (best_.changes.size() < (few ? fewChanges : mostChanges) && idleRounds % 2 == 0) {
            grow(few ? width_ : width_ / 3);
            improveSequel();
            if (mend_ || 2 * best_.wins() < panelSize) {
                return;
            }
        }
        if (best_.changes.empty()) {
            grow(width_);
            return;
        }
        revise(best_.changes.size());
        improveSequel();
    }

    void grow(std::size_t width) {
        contest(width, [&](Ideas& ideas) -> std::optional<std::vector<Change>> {
            const std::optional<Change> change = ideas.draw();
            return change ? std::optional(including(best_.changes, *change)) : std::nullopt;
        });
    }

    /// Tries another change in the place of one, and keeps no more than `most`.
    void revise(std::size_t most) {
        contest(
            width_ * 2 / 3,
            [&](Ideas& ideas) -> std::optional<std::vector<Change>> {
                std::vector<Change> changes = best_.changes;
                const auto takeOne = [&] {
                    const auto place = changes.begin() + static_cast<std::ptrdiff_t>(random_.below(changes.size()));
                    Change taken = *place;
                    changes.erase(place);
                    return taken;
                };
                while (changes.size() > most) {
                    takeOne();
                }
                const Change old = takeOne();
                const std::optional<Change> change = random_.chance(0.55) ? ideas.vary(old) : ideas.draw();
                return change ? std::optional(including(changes, *change)) : std::nullopt;
            },
            most < best_.changes.size());
    }

    void contest(std::size_t width, const std::function<std::optional<std::vector<Change>>(Ideas&)>& draw,
                 bool simpler = false) {
        const std::size_t seat = worstSeat();
        Ideas ideas(rehearsal_, holdings_, best_.script, best_.takes[seat], random_);
        std::vector<Candidate> field;
        for (std::size_t draws = 0; field.size() < width && draws < 6 * width; ++draws) {
            if (std::optional<std::vector<Change>> changes = draw(ideas)) {
                Candidate candidate = withChanges(std::move(*changes));
                if (tried_.insert(printOf(candidate.script)).second) {
                    field.push_back(std::move(candidate));
                }
            }
        }
        judge(std::move(field), seat, simpler);
    }

    /// The waves that the player never saw cost no change, so they are played as well as the budget allows.
    void improveSequel() {
        const std::size_t seat = worstSeat();
        const Take& take = best_.takes[seat];
        if (mend_ || !take.hasSequel || take.harm - take.moments.back()->harm < 0.25 * take.harm) {
            return;
        }
        std::vector<Strategy> sequels =
            std::exchange(sequelsTried_, true) ? std::vector<Strategy>{} : firstSequels(rehearsal_, random_);
        while (sequels.size() < width_ / 2) {
            sequels.push_back(otherSequel(rehearsal_, take.sequel, random_));
        }
        std::vector<Candidate> field(sequels.size(), {best_.changes, best_.script});
        for (std::size_t place = 0; place < field.size(); ++place) {
            field[place].script.sequel = std::move(sequels[place]);
        }
        judge(std::move(field), seat, false);
    }

    /// All play on one seed, and the best few on the rest. One that is `simpler` need not be better, if it wins.
    void judge(std::vector<Candidate> field, std::size_t seat, bool simpler) {
        const double slack = simpler ? rehearsal_.lives() : 0;
        std::optional<Candidate> winner;
        double least = best_.harm() + slack * panelSize;
        for (const std::size_t place : screen(field, seat, best_.takes[seat].harm + slack)) {
            if (!rehearsal_.mayGoOn(until_) && winner) {
                break;
            }
            if (Candidate& candidate = field[place]; playPanel(candidate, least) && candidate.harm() < least) {
                least = candidate.harm();
                winner = std::move(candidate);
            }
        }
        if (winner && simpler) {
            adoptIfProved(std::move(*winner));
        } else if (winner) {
            best_ = std::move(*winner);
            proveIfPromising();
        }
    }

    /// The places of the best few that do less harm than `most`.
    std::vector<std::size_t> screen(const std::vector<Candidate>& field, std::size_t seat, double most) {
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t first = 0; first < field.size() && rehearsal_.mayGoOn(until_); first += screenedAtOnce) {
            std::vector<Cue> cues;
            for (std::size_t place = first; place < std::min(first + screenedAtOnce, field.size()); ++place) {
                cues.push_back(cueFor(field[place], seat, ranked.size() < finalistCount ? most : ranked.back().first));
            }
            std::size_t place = first;
            for (const Take& take : rehearsal_.play(cues)) {
                if (take.harm < most) {
                    ranked.emplace_back(take.harm, place);
                }
                ++place;
            }
            std::ranges::sort(ranked);
            ranked.resize(std::min(ranked.size(), finalistCount));
        }
        std::vector<std::size_t> places(ranked.size());
        std::ranges::transform(ranked, places.begin(), [](const auto& entry) { return entry.second; });
        return places;
    }

    /// False if it is given up for doing more harm than `most` in all.
    bool playPanel(Candidate& candidate, double most) {
        for (std::size_t seat = 0; seat < panelSize; seat += 2) {
            const double left = most - candidate.harm();
            std::array cues{cueFor(candidate, seat, left), cueFor(candidate, seat + 1, left)};
            cues[0].keepsMoments = cues[1].keepsMoments = true;
            for (Take& take : rehearsal_.play(cues)) {
                candidate.takes.push_back(std::move(take));
            }
            // Half of the panel has done far more than half of the harm.
            if (candidate.harm() > most || (seat == 0 && candidate.harm() > 0.8 * most + 2)) {
                return false;
            }
        }
        return true;
    }

    Cue cueFor(const Candidate& candidate, std::size_t seat, double mostHarm) const {
        return {.script = &candidate.script,
                .luck = panel_[seat],
                .known = best_.takes[seat].moments,
                .sameUntil = partingOf(best_.script.orders, candidate.script.orders).tick,
                .mostHarm = mostHarm};
    }

    Candidate withChanges(std::vector<Change> changes) const {
        Candidate candidate{std::move(changes), best_.script};
        candidate.script.orders = changedOrders(game_, holdings_, candidate.changes);
        return candidate;
    }

    std::size_t worstSeat() const {
        const auto worst = std::ranges::max_element(best_.takes, {}, &Take::harm);
        return best_.takes.front().won ? static_cast<std::size_t>(worst - best_.takes.begin()) : 0;
    }

    /// A seed on which it then fails joins the panel, so that the search learns what it lacks.
    void proveIfPromising() {
        if (best_.wins() < panelSize || prove(best_, testGames_, mostTestLosses) || lostOn_ == 0) {
            return;
        }
        const auto easiest = std::ranges::min_element(best_.takes.begin() + 1, best_.takes.end(), {}, &Take::harm);
        panel_[easiest - best_.takes.begin()] = lostOn_;
        *easiest = rehearsal_.play({.script = &best_.script, .luck = lostOn_, .keepsMoments = true});
    }

    /// What is tested is the plan that would be written: the orders of the game on the player's own seed.
    bool prove(const Candidate& candidate, int games, int mostLosses) {
        const Take& take = candidate.takes.front();
        if (!take.won) {
            return false;
        }
        std::vector<sim::Order> orders = patiently(take.orders());
        const Trials fresh = rehearsal_.test(orders, games, mostLosses, &lostOn_);
        if (fresh.games - fresh.wins > mostLosses || fresh.games < games) {
            return false;
        }
        const bool sequel = take.hasSequel && orders.size() > take.moments.back()->match.done().size();
        const Rewind from = partingOf(changedOrders(game_, holdings_, {}), candidate.script.orders);
        mend_ = {correctionsOf(game_, holdings_, candidate.changes, take),
                 std::move(orders),
                 from,
                 rehearsal_.lives() - take.end.livesLost,
                 fresh,
                 sequel ? candidate.script.sequelWave : 0};
        return true;
    }

    bool adoptIfProved(Candidate candidate) {
        if (candidate.takes.empty() && !playPanel(candidate, 2.0 * rehearsal_.lives() * panelSize)) {
            return false;
        }
        if (candidate.wins() < panelSize || !prove(candidate, testGames_, mostTestLosses)) {
            return false;
        }
        best_ = std::move(candidate);
        return true;
    }

    /// Drops each change that the rest can do without, looks once for fewer, and then buys less where that will do.
    void simplify() {
        for (std::size_t place = 0;
             place < best_.changes.size() && best_.changes.size() > 1 && rehearsal_.mayGoOn(until_);) {
            std::vector<Change> fewer = best_.changes;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
            place += adoptIfProved(withChanges(std::move(fewer))) ? 0 : 1;
        }
        for (std::size_t before = 0;
             before != best_.changes.size() && best_.changes.size() > 1 && rehearsal_.mayGoOn(0.75 * until_);) {
            before = best_.changes.size();
            revise(before - 1);
        }
        for (std::size_t place = 0; place < best_.changes.size() && rehearsal_.mayGoOn(0.6 * until_);) {
            std::vector<Change> cheaper = best_.changes;
            auto* refit = std::get_if<Refit>(&cheaper[place]);
            const bool adds = refit != nullptr &&
                              refit->kinds.size() > (refit->holding ? holdings_[*refit->holding].kinds.size() : 1);
            if (adds) {
                refit->kinds.pop_back();
            }
            place += adds && adoptIfProved(withChanges(std::move(cheaper))) ? 0 : 1;
        }
    }

    static std::uint64_t printOf(const Script& script) {
        return std::accumulate(
            script.orders.begin(), script.orders.end(), std::uint64_t{0},
            [](std::uint64_t print, const sim::Order& order) { return sim::mix(print, fingerprintOf(order)); });
    }

    Rehearsal& rehearsal_;
    const Played& game_;
    std::vector<OwnTower> holdings_;
    const Take& own_;
    double until_;
    Random random_;
    std::size_t width_ = 0; ///< How many changes are tried in a round.
    int testGames_ = 0;
    std::array<std::uint64_t, panelSize> panel_{};
    std::set<std::uint64_t> tried_;
    bool sequelsTried_ = false;
    std::uint64_t lostOn_ = 0;
    Candidate best_;
    std::optional<Mend> mend_;
};

} // namespace

std::optional<Mend> findMend(Rehearsal& rehearsal, const Take& own, double until) {
    return Mender(rehearsal, own, until).find();
}

} // namespace waymark::lab
