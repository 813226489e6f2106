#include "lab/coach/corrections.hpp"

#include "lab/coach/naming.hpp"
#include "sim/combat/towers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace waymark::lab {
namespace {

struct TimedCorrection {
    sim::Tick tick = 0;
    Correction correction;
};

class Narrator {
public:
    Narrator(const Played& game, std::span<const OwnTower> holdings, const Take& take)
        : game_(game), rules_(game.level().rules), holdings_(holdings), take_(take) {}

    TimedCorrection operator()(const Refit& refit) const {
        if (!refit.holding) {
            const sim::Tick tick = boughtAt(refit, 0);
            return told(tick, refit,
                        fmt::format("Build {} {}, {}{}.", withArticle(titleOf(refit.kinds.front())),
                                    placeAt(tick, refit.at), timeAt(tick), upgrading(refit)));
        }
        const OwnTower& old = holdings_[*refit.holding];
        const std::string name = holdingName(rules_, holdings_, *refit.holding);
        const sim::Tick built = old.placed ? 0 : game_.orders[old.purchases.front()].tick;
        if (refit.kinds.empty()) {
            return {built, {fmt::format("Leave out {}, {}.", name, placeAt(built, old.at)), old.at}};
        }
        if (refit.kinds.front() == old.kinds.front() && refit.at == old.at) {
            return regraded(refit, old, fmt::format("{}, {},", name, placeAt(built, old.at)));
        }
        const sim::Tick tick = boughtAt(refit, 0);
        const std::string place = placeAt(tick, refit.at);
        std::string words;
        if (refit.kinds.front() != old.kinds.front()) {
            words = fmt::format("Build {} {}, in place of {}{}.", withArticle(titleOf(refit.kinds.front())),
                                tick > 0 ? place + " " + timeAt(tick) : place, name, upgrading(refit));
        } else {
            const std::string oldPlace = placeAt(built, old.at);
            words = fmt::format("Build {} {}{}.", name,
                                place == oldPlace ? fmt::format("{}, still {}", offsetName(old.at, refit.at), place)
                                                  : fmt::format("{}, not {}", place, oldPlace),
                                refit.kinds == old.kinds ? "" : upgrading(refit));
        }
        TimedCorrection result = told(tick, refit, std::move(words));
        result.correction.from = refit.at != old.at ? std::optional(old.at) : std::nullopt;
        return result;
    }

    TimedCorrection operator()(const Retraining& retraining) const {
        const auto* fire = std::get_if<sim::FireMode>(&retraining.mode);
        const std::string& title = titleOf(retraining.family);
        return {0,
                {.words = fire != nullptr ? fmt::format("Keep every {} in {} fire.", title,
                                                        *fire == sim::FireMode::Rapid ? "rapid" : "aimed")
                                          : fmt::format("Set every {}'s targeting to {}.", title,
                                                        rules_[std::get<sim::ModeId>(retraining.mode)].name),
                 .tower = retraining.family}};
    }

    TimedCorrection operator()(const Patience& patience) const {
        const auto call = std::ranges::find_if(game_.orders, [&](const sim::Order& order) {
            return order.tick >= patience.from && std::holds_alternative<sim::Call>(order.command);
        });
        const sim::Tick tick = call != game_.orders.end() ? call->tick : patience.from;
        const auto started = std::ranges::lower_bound(take_.end.waveStarts, tick) - take_.end.waveStarts.begin();
        return {tick, {fmt::format("From wave {} on, call no wave early.", started + 1)}};
    }

    TimedCorrection operator()(const sim::Order& order) const {
        if (const auto* send = std::get_if<sim::Send>(&order.command)) {
            return {
                order.tick,
                {fmt::format("Post the hero {}, {}.", placeAt(order.tick, send->at), timeAt(order.tick)), send->at}};
        }
        if (const auto* cast = std::get_if<sim::Cast>(&order.command)) {
            return {order.tick,
                    {fmt::format("Cast {} {}, {}.", rules_[cast->spell].title, placeAt(order.tick, tileOf(cast->at)),
                                 secondsAt(order.tick)),
                     tileOf(cast->at)}};
        }
        return {order.tick, {fmt::format("Repair all your towers {}.", secondsAt(order.tick))}};
    }

private:
    /// The same tower on the same tile, with other upgrades.
    TimedCorrection regraded(const Refit& refit, const OwnTower& old, const std::string& name) const {
        const auto step =
            static_cast<std::size_t>(std::ranges::mismatch(refit.kinds, old.kinds).in1 - refit.kinds.begin());
        const std::string& last = titleOf(refit.kinds.back());
        const sim::Tick tick = boughtAt(refit, std::min(step, refit.kinds.size() - 1));
        if (step == old.kinds.size() && step < refit.kinds.size()) {
            return told(tick, refit,
                        fmt::format("Upgrade {} to {}, {}{}.", name, last,
                                    step + 1 < refit.kinds.size() ? "starting " : "", timeAt(tick)));
        }
        if (step < refit.kinds.size()) {
            return told(tick, refit, fmt::format("Upgrade {} to {}, not {}.", name, last, titleOf(old.kinds.back())));
        }
        if (step < old.kinds.size()) {
            return told(tick, refit, fmt::format("Keep {} as {}, and save the gold.", name, withArticle(last)));
        }
        return told(tick, refit, fmt::format("Have {} ready as {} sooner: {}.", name, withArticle(last), timeAt(tick)));
    }

    static TimedCorrection told(sim::Tick tick, const Refit& refit, std::string words) {
        return {tick, {.words = std::move(words), .at = refit.at, .tower = refit.kinds.back()}};
    }

    const std::string& titleOf(sim::TowerKindId kind) const { return rules_[kind].title; }

    std::string upgrading(const Refit& refit) const {
        return refit.kinds.size() > 1 ? ", and upgrade it to " + titleOf(refit.kinds.back()) : "";
    }

    /// When its gold was there.
    sim::Tick boughtAt(const Refit& refit, std::size_t step) const {
        for (const sim::Order& order : take_.end.match.done()) {
            const auto* build = std::get_if<sim::Build>(&order.command);
            const auto* upgrade = std::get_if<sim::Upgrade>(&order.command);
            if ((build != nullptr && build->at == refit.at && build->tower == refit.kinds[step]) ||
                (upgrade != nullptr && upgrade->at == refit.at && upgrade->to == refit.kinds[step])) {
                return order.tick;
            }
        }
        return refit.when;
    }

    std::string placeAt(sim::Tick tick, Tile tile) const {
        const auto later = std::ranges::upper_bound(take_.moments, tick, {}, &Moment::tick);
        return placeName((*(later == take_.moments.begin() ? later : later - 1))->match.state(), tile);
    }

    std::string timeAt(sim::Tick tick) const { return timeName(tick, take_.end.waveStarts); }

    std::string secondsAt(sim::Tick tick) const {
        const std::vector<sim::Tick>& starts = take_.end.waveStarts;
        const auto next = std::ranges::upper_bound(starts, tick);
        return next == starts.begin()
                   ? timeAt(tick)
                   : fmt::format("{:.0f} s into wave {}", sim::toSeconds(tick - *(next - 1)), next - starts.begin());
    }

    const Played& game_;
    const sim::Rules& rules_;
    std::span<const OwnTower> holdings_;
    const Take& take_;
};

} // namespace

std::string holdingName(const sim::Rules& rules, std::span<const OwnTower> holdings, std::size_t holding) {
    const sim::TowerKindId kind = holdings[holding].kinds.front();
    const auto isAlike = [&](const OwnTower& other) { return !other.placed && other.kinds.front() == kind; };
    if (holdings[holding].placed) {
        return "the " + rules[kind].title;
    }
    if (std::ranges::count_if(holdings, isAlike) == 1) {
        return "your " + rules[kind].title;
    }
    const auto number = static_cast<std::size_t>(std::ranges::count_if(holdings.first(holding + 1), isAlike));
    return fmt::format("your {} {}", ordinalName(number), rules[kind].title);
}

std::vector<Correction> openingOf(const sim::State& state, std::span<const sim::Order> orders,
                                  std::span<const sim::Tick> waveStarts) {
    constexpr std::size_t most = 3;
    const sim::Rules& rules = state.rules();
    std::vector<Correction> moves;
    for (std::size_t place = 0; place < orders.size() && moves.size() < most; ++place) {
        const sim::Order& order = orders[place];
        const std::string when =
            order.tick <= state.tick + sim::ticksPerSecond ? "at once" : timeName(order.tick, waveStarts);
        const auto nameAt = [&](Tile at) {
            const sim::Tower* tower = sim::towerAt(state, at);
            return fmt::format("the {} {}", tower != nullptr ? rules[tower->kind].title : "tower",
                               placeName(state, at));
        };
        const auto* build = std::get_if<sim::Build>(&order.command);
        const auto* upgrade = std::get_if<sim::Upgrade>(&order.command);
        if (build != nullptr && !rules[build->tower].wall) {
            moves.push_back({fmt::format("Build {} {}, {}.", withArticle(rules[build->tower].title),
                                         placeName(state, build->at), when),
                             build->at,
                             {},
                             build->tower});
        } else if (upgrade != nullptr && upgrade->to &&
                   std::ranges::find(moves, std::optional(upgrade->at), &Correction::at) == moves.end()) {
            moves.push_back({fmt::format("Upgrade {} to {}, {}.", nameAt(upgrade->at), rules[*upgrade->to].title, when),
                             upgrade->at,
                             {},
                             upgrade->to});
        } else if (const auto* sell = std::get_if<sim::Sell>(&order.command)) {
            moves.push_back({fmt::format("Sell {}, {}.", nameAt(sell->at), when), sell->at});
        }
    }
    return moves;
}

std::vector<Correction> correctionsOf(const Played& game, std::span<const OwnTower> holdings,
                                      std::span<const Change> changes, const Take& take) {
    const Narrator narrator(game, holdings, take);
    std::vector<TimedCorrection> timed(changes.size());
    std::ranges::transform(changes, timed.begin(), [&](const Change& change) { return std::visit(narrator, change); });
    std::ranges::stable_sort(timed, {}, &TimedCorrection::tick);
    std::vector<Correction> corrections(timed.size());
    std::ranges::transform(timed, corrections.begin(), &TimedCorrection::correction);
    return corrections;
}

} // namespace waymark::lab
