#include "lab/coach/corrections.hpp"

#include "lab/coach/naming.hpp"
#include "sim/combat/towers.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>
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
                        upgrading(tr("Build {0} {1}, {2}", withArticle(titleOf(refit.kinds.front())),
                                     placeAt(tick, refit.at), timeAt(tick)),
                                  refit));
        }
        const OwnTower& old = holdings_[*refit.holding];
        const std::string name = holdingName(rules_, holdings_, *refit.holding);
        const sim::Tick built = old.placed ? 0 : game_.orders[old.purchases.front()].tick;
        if (refit.kinds.empty()) {
            return {built, {tr("Leave out {0}, {1}.", name, placeAt(built, old.at)), old.at}};
        }
        if (refit.kinds.front() == old.kinds.front() && refit.at == old.at) {
            return regraded(refit, old, name, placeAt(built, old.at));
        }
        const sim::Tick tick = boughtAt(refit, 0);
        const std::string place = placeAt(tick, refit.at);
        std::string words;
        if (refit.kinds.front() != old.kinds.front()) {
            const std::string tower = withArticle(titleOf(refit.kinds.front()));
            words = upgrading(tick > 0 ? tr("Build {0} {1} {2}, in place of {3}", tower, place, timeAt(tick), name)
                                       : tr("Build {0} {1}, in place of {2}", tower, place, name),
                              refit);
        } else {
            const std::string oldPlace = placeAt(built, old.at);
            words = place == oldPlace ? tr("Build {0} {1}, still {2}", name, offsetName(old.at, refit.at), place)
                                      : tr("Build {0} {1}, not {2}", name, place, oldPlace);
            words = refit.kinds == old.kinds ? trc("full stop", "{}.", words) : upgrading(words, refit);
        }
        TimedCorrection result = told(tick, refit, std::move(words));
        result.correction.from = refit.at != old.at ? std::optional(old.at) : std::nullopt;
        return result;
    }

    TimedCorrection operator()(const Retraining& retraining) const {
        const auto* fire = std::get_if<sim::FireMode>(&retraining.mode);
        const std::string title = titleOf(retraining.family);
        return {0,
                {.words = fire == nullptr                 ? tr("Set every {0}'s targeting to {1}.", title,
                                                               trc("name", rules_[std::get<sim::ModeId>(retraining.mode)].name))
                          : *fire == sim::FireMode::Rapid ? tr("Keep every {} in rapid fire.", title)
                                                          : tr("Keep every {} in aimed fire.", title),
                 .tower = retraining.family}};
    }

    TimedCorrection operator()(const Patience& patience) const {
        const auto call = std::ranges::find_if(game_.orders, [&](const sim::Order& order) {
            return order.tick >= patience.from && std::holds_alternative<sim::Call>(order.command);
        });
        const sim::Tick tick = call != game_.orders.end() ? call->tick : patience.from;
        const auto started = std::ranges::lower_bound(take_.end.waveStarts, tick) - take_.end.waveStarts.begin();
        return {tick, {tr("From wave {} on, call no wave early.", started + 1)}};
    }

    TimedCorrection operator()(const sim::Order& order) const {
        if (const auto* send = std::get_if<sim::Send>(&order.command)) {
            return {order.tick,
                    {tr("Post the hero {0}, {1}.", placeAt(order.tick, send->at), timeAt(order.tick)), send->at}};
        }
        if (const auto* cast = std::get_if<sim::Cast>(&order.command)) {
            return {order.tick,
                    {tr("Cast {0} {1}, {2}.", tr(rules_[cast->spell].title), placeAt(order.tick, tileOf(cast->at)),
                        secondsAt(order.tick)),
                     tileOf(cast->at)}};
        }
        return {order.tick, {tr("Repair all your towers {}.", secondsAt(order.tick))}};
    }

private:
    /// The same tower on the same tile, with other upgrades.
    TimedCorrection regraded(const Refit& refit, const OwnTower& old, const std::string& name,
                             const std::string& place) const {
        const auto step =
            static_cast<std::size_t>(std::ranges::mismatch(refit.kinds, old.kinds).in1 - refit.kinds.begin());
        const std::string last = titleOf(refit.kinds.back());
        const sim::Tick tick = boughtAt(refit, std::min(step, refit.kinds.size() - 1));
        if (step == old.kinds.size() && step < refit.kinds.size()) {
            return told(tick, refit,
                        step + 1 < refit.kinds.size()
                            ? tr("Upgrade {0}, {1}, to {2}, starting {3}.", name, place, last, timeAt(tick))
                            : tr("Upgrade {0}, {1}, to {2}, {3}.", name, place, last, timeAt(tick)));
        }
        if (step < refit.kinds.size()) {
            return told(tick, refit,
                        tr("Upgrade {0}, {1}, to {2}, not {3}.", name, place, last, titleOf(old.kinds.back())));
        }
        if (step < old.kinds.size()) {
            return told(tick, refit, tr("Keep {0}, {1}, as {2}, and save the gold.", name, place, withArticle(last)));
        }
        return told(tick, refit,
                    tr("Have {0}, {1}, ready as {2} sooner: {3}.", name, place, withArticle(last), timeAt(tick)));
    }

    static TimedCorrection told(sim::Tick tick, const Refit& refit, std::string words) {
        return {tick, {.words = std::move(words), .at = refit.at, .tower = refit.kinds.back()}};
    }

    std::string titleOf(sim::TowerKindId kind) const { return tr(rules_[kind].title); }

    /// Ends the sentence that builds it.
    std::string upgrading(const std::string& building, const Refit& refit) const {
        return refit.kinds.size() > 1 ? tr("{0}, and upgrade it to {1}.", building, titleOf(refit.kinds.back()))
                                      : trc("full stop", "{}.", building);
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
                   : tr("{0} s into wave {1}", std::llrint(sim::toSeconds(tick - *(next - 1))), next - starts.begin());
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
        return trc("tower", "the {}", tr(rules[kind].title));
    }
    if (std::ranges::count_if(holdings, isAlike) == 1) {
        return trc("tower", "your {}", tr(rules[kind].title));
    }
    const auto number = static_cast<std::size_t>(std::ranges::count_if(holdings.first(holding + 1), isAlike));
    return trc("ordinal and tower", "your {0} {1}", ordinalName(number), tr(rules[kind].title));
}

std::vector<Correction> openingOf(const sim::State& state, std::span<const sim::Order> orders,
                                  std::span<const sim::Tick> waveStarts) {
    constexpr std::size_t most = 3;
    const sim::Rules& rules = state.rules();
    std::vector<Correction> moves;
    for (std::size_t place = 0; place < orders.size() && moves.size() < most; ++place) {
        const sim::Order& order = orders[place];
        const std::string when =
            order.tick <= state.tick + sim::ticksPerSecond ? tr("at once") : timeName(order.tick, waveStarts);
        const auto nameAt = [&](Tile at) {
            const sim::Tower* tower = sim::towerAt(state, at);
            return tower != nullptr
                       ? trc("tower and place", "the {0} {1}", tr(rules[tower->kind].title), placeName(state, at))
                       : tr("the tower {}", placeName(state, at));
        };
        const auto* build = std::get_if<sim::Build>(&order.command);
        const auto* upgrade = std::get_if<sim::Upgrade>(&order.command);
        if (build != nullptr && !rules[build->tower].wall) {
            moves.push_back({tr("Build {0} {1}, {2}.", withArticle(tr(rules[build->tower].title)),
                                placeName(state, build->at), when),
                             build->at,
                             {},
                             build->tower});
        } else if (upgrade != nullptr && upgrade->to &&
                   std::ranges::find(moves, std::optional(upgrade->at), &Correction::at) == moves.end()) {
            moves.push_back({tr("Upgrade {0} to {1}, {2}.", nameAt(upgrade->at), tr(rules[*upgrade->to].title), when),
                             upgrade->at,
                             {},
                             upgrade->to});
        } else if (const auto* sell = std::get_if<sim::Sell>(&order.command)) {
            moves.push_back({tr("Sell {0}, {1}.", nameAt(sell->at), when), sell->at});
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
