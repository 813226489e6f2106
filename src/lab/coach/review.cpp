#include "lab/coach/review.hpp"

#include "lab/coach/naming.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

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
    const bool one = mend.changes.size() == 1;
    const std::string changes = one ? "One change" : fmt::format("{} changes", mend.changes.size());
    const std::string lives = json::counted(mend.lives, "life", "lives");
    const std::string luck = fmt::format("On fresh luck it wins {} games of {}.", mend.fresh.wins, mend.fresh.games);
    if (mend.solverFrom == 0) {
        return fmt::format("{} {} it, with {} left. {}", changes, one ? "wins" : "win", lives, luck);
    }
    return fmt::format("{} {} the waves that you saw. From wave {} the solver plays on, and keeps {}. {}", changes,
                       one ? "holds" : "hold", mend.solverFrom, lives, luck);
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
    return account.breaches.empty() ? "Nothing got through." : account.breaches.front().words;
}

std::string verdictOf(const Review& review) {
    switch (review.finding) {
    case Conclusion::Mended: return mendWords(*review.mend);
    case Conclusion::Rescued:
        return "The coach found no small change to your orders that wins. That does not mean there is none.";
    case Conclusion::NothingFound:
        return "The coach found no way to win this game in the time it had. That does not mean there is none.";
    case Conclusion::TooLong: return "This game is too long for the coach to search.";
    case Conclusion::Stopped: return "The coach was stopped before it had finished.";
    case Conclusion::Won: return review.standing->words;
    case Conclusion::NothingToWin: break;
    }
    return "The coach looks for a win only in a game that could be won, and is over.";
}

std::string rescueWords(const Rescue& rescue) {
    const std::string kept = json::counted(rescue.lives, "life", "lives");
    if (rescue.from.tick < 0) {
        return fmt::format("The latest moment from which the solver won is the start. It kept {}.", kept);
    }
    return fmt::format("The solver can still win from {}, {}, and keep {}.", clockName(rescue.from.tick + 1),
                       rescue.when, kept);
}

} // namespace waymark::lab
