#include "lab/coach/review.hpp"

#include "lab/coach/naming.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// A part of some work, whose progress fills the stretch from `from` to `to` of the whole.
Allowance partOf(const Allowance& whole, Effort budget, double from, double to) {
    return {std::max<Effort>(budget, 1), whole.threads, whole.stop, [&whole, from, to](double share) {
                if (whole.onProgress) {
                    whole.onProgress(from + (to - from) * share);
                }
            }};
}

Review reviewWin(const Played& game, const Account& account, const Allowance& allowance) {
    const Allowance forTowers = partOf(allowance, allowance.budget / 3, 0, 0.25);
    Rehearsal rehearsal(game, forTowers);
    Review review{Conclusion::Won};
    review.idleGold = idleGoldOf(rehearsal, account);
    // The solver counts a busy tick as one, so it is given fewer.
    review.standing = standingOf(game, partOf(allowance, allowance.budget / 2, 0.25, 1));
    review.effort = rehearsal.effort();
    return review;
}

/// A mend wins from where it parts with the player's game, whatever else does.
Rescue rescueFrom(const Mend& mend, const Account& account) {
    const std::vector<sim::Tick>& starts = account.waveStarts;
    return {mend.from,
            std::ranges::upper_bound(starts, mend.from.tick) - starts.begin(),
            timeName(mend.from.tick + 1, starts),
            mend.orders,
            mend.lives,
            mend.fresh,
            mend.changes};
}

Review reviewDefeat(const Played& game, const Account& account, const Allowance& allowance) {
    constexpr double shareForMending = 0.9;
    constexpr double mostForRescue = 0.35;
    Rehearsal rehearsal(game, allowance);
    const Take own = ownTake(rehearsal);
    if (own.harm >= Take::unfinished) {
        return {.finding = Conclusion::TooLong, .effort = rehearsal.effort()};
    }
    Review review{.mend = findMend(rehearsal, own, shareForMending)};
    review.rescue = review.mend ? rescueFrom(*review.mend, account) : solveAfresh(rehearsal, own, shareForMending);
    const double until = review.mend ? std::min(rehearsal.share() + mostForRescue, 1.0) : 1;
    review.rescue = findRescue(rehearsal, own, review.rescue, std::max(until, rehearsal.share() + 0.05));
    review.finding = review.mend ? Conclusion::Mended : review.rescue ? Conclusion::Rescued : Conclusion::NothingFound;
    review.effort = rehearsal.effort();
    return review;
}

std::string mendWords(const Mend& mend) {
    const std::size_t count = mend.changes.size();
    const std::string luck = trn("On fresh luck it wins {0} game of {1}.", "On fresh luck it wins {0} games of {1}.",
                                 mend.fresh.wins, mend.fresh.games);
    if (mend.solverFrom == 0) {
        const std::string lives = trn("with {} life left", "with {} lives left", mend.lives);
        return trn("One change wins it, {1}.", "{0} changes win it, {1}.", count, lives) + " " + luck;
    }
    return trn("One change holds the waves that you saw.", "{} changes hold the waves that you saw.", count) + " " +
           trn("From wave {1} the solver plays on, and keeps {0} life.",
               "From wave {1} the solver plays on, and keeps {0} lives.", mend.lives, mend.solverFrom) +
           " " + luck;
}

} // namespace

Review reviewOf(const Played& game, const Account& account, const Allowance& allowance) {
    if (game.end.outcome == sim::Outcome::Running || game.end.setup.endless || game.end.setup.sandbox) {
        return {Conclusion::NothingToWin};
    }
    Review review = game.end.outcome == sim::Outcome::Won ? reviewWin(game, account, allowance)
                                                          : reviewDefeat(game, account, allowance);
    return allowance.stop != nullptr && *allowance.stop ? Review{Conclusion::Stopped} : review;
}

std::string headlineOf(const Account& account) {
    return account.breaches.empty() ? tr("Nothing got through.") : account.breaches.front().words;
}

std::string verdictOf(const Review& review) {
    switch (review.finding) {
    case Conclusion::Mended: return mendWords(*review.mend);
    case Conclusion::Rescued:
        return tr("The coach found no small change to your orders that wins. That does not mean there is none.");
    case Conclusion::NothingFound:
        return tr("The coach found no way to win this game in the time it had. That does not mean there is none.");
    case Conclusion::TooLong: return tr("This game is too long for the coach to search.");
    case Conclusion::Stopped: return tr("The coach was stopped before it had finished.");
    case Conclusion::Won: return review.standing->words;
    case Conclusion::NothingToWin: break;
    }
    return tr("The coach looks for a win only in a game that could be won, and is over.");
}

std::string rescueWords(const Rescue& rescue) {

    if (rescue.from.tick < 0) {
        return trn("The latest moment from which the solver won is the start. It kept {} life.",
                   "The latest moment from which the solver won is the start. It kept {} lives.", rescue.lives);
    }
    return trn("The solver can still win from {1}, {2}, and keep {0} life.",
               "The solver can still win from {1}, {2}, and keep {0} lives.", rescue.lives,
               clockName(rescue.from.tick + 1), rescue.when);
}

} // namespace waymark::lab
