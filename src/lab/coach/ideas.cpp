#include "lab/coach/ideas.hpp"

#include "lab/search/whims.hpp"
#include "lab/solver/casting.hpp"
#include "sim/combat/towers.hpp"
#include "sim/field/field.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace waymark::lab {
namespace {

constexpr std::size_t longestLine = 6; ///< Upgrades may go round in a circle.
constexpr std::size_t mostSuspects = 200;

/// Its gold shows in the damage of others.
bool helpsOthers(const sim::TowerKind& kind) {
    return sim::supports(kind) || keepsSoldiers(kind) || sim::findEffect<sim::Slow>(kind.effects) != nullptr;
}

double squared(double value) {
    return value * value;
}

} // namespace

Ideas::Ideas(const Rehearsal& rehearsal, std::span<const OwnTower> holdings, const Script& script, const Take& take,
             Random& random)
    : game_(rehearsal.game()), level_(game_.level()), coverage_(rehearsal.problem().coverage), holdings_(holdings),
      take_(take), random_(random), taken_(level_.map.tiles.size()) {
    for (const sim::Placed& placed : level_.placed) {
        taken_[level_.map.indexOf(placed.at)] = true;
    }
    for (const sim::Order& order : script.orders) {
        const auto* build = std::get_if<sim::Build>(&order.command);
        if (build != nullptr && !level_.rules[build->tower].wall) {
            taken_[level_.map.indexOf(build->at)] = true;
        }
        if (build != nullptr || std::holds_alternative<sim::Upgrade>(order.command)) {
            lastPurchase_ = order.tick;
        }
    }
    findTrouble();
    weighStreams();
    findPlugs();
}

void Ideas::findTrouble() {
    const std::int64_t telling = std::min<std::int64_t>(take_.end.livesLost, level_.lives) / 4;
    std::int64_t lost = 0;
    trouble_ = game_.end.tick;
    for (const Escape& escape : take_.end.escapes) {
        if (lost += escape.lives; lost > telling) {
            trouble_ = std::min(trouble_, escape.tick);
            break;
        }
    }
    then_ = &momentAt(trouble_).match.state();
    chances_.push_back(0);
    for (const sim::Tick start : take_.end.waveStarts) {
        if (start <= trouble_ && start > take_.end.waveStarts.front()) {
            chances_.push_back(start - 1);
        }
    }
}

void Ideas::weighStreams() {
    const std::span<const Stream> streams = coverage_.streams();
    const std::span<const double> urgency = coverage_.urgency(then_->schedule.started);
    const double allUrgency = std::accumulate(urgency.begin(), urgency.end(), 1e-9);
    for (std::size_t place = 0; place < streams.size(); ++place) {
        double lives = 0;
        for (const Escape& escape : take_.end.escapes) {
            // The young are no stream of their own, so those that go their way stand for them.
            const bool akin = level_.rules[escape.monster].flying == level_.rules[streams[place].monster].flying;
            const double kinship = escape.monster == streams[place].monster ? 1 : akin ? 0.1 : 0;
            lives += escape.path == streams[place].path ? kinship * static_cast<double>(escape.lives) : 0;
        }
        weight_.push_back(lives / static_cast<double>(take_.end.livesLost + 1) + 0.4 * urgency[place] / allUrgency);
    }
    met_.resize(streams.size());
    for (const sim::Tower& tower : then_->towers) {
        if (!level_.rules[tower.kind].wall) {
            std::ranges::transform(met_, coverage_.bite(tower.kind, tower.at), met_.begin(), std::plus{});
        }
    }
}

void Ideas::findPlugs() {
    constexpr std::size_t kept = 3;
    constexpr std::size_t mostTileVisits = 400'000;
    if (!sim::isOpenField(*then_)) {
        return;
    }
    const auto lengthOf = [](std::span<const sim::Path> routes) {
        return std::accumulate(routes.begin(), routes.end(), 0.0,
                               [](double sum, const sim::Path& route) { return sum + route.length(); });
    };
    const double present = lengthOf(sim::routesOf(*then_));
    std::vector<std::pair<double, Tile>> gains;
    std::vector<bool> tried(taken_.size());
    std::size_t visits = 0;
    for (const sim::Path& route : sim::routesOf(*then_)) {
        for (int step = 0; step < route.length() && visits < mostTileVisits; ++step) {
            const Tile tile = tileOf(route.poseAt(step).position);
            if (!isFree(tile) || tried[level_.map.indexOf(tile)]) {
                continue;
            }
            tried[level_.map.indexOf(tile)] = true;
            visits += tried.size();
            if (const auto routes = sim::routesWith(*then_, std::span(&tile, 1));
                routes && lengthOf(*routes) > present) {
                gains.emplace_back(lengthOf(*routes), tile);
            }
        }
    }
    std::ranges::stable_sort(gains, std::greater{}, [](const auto& gain) { return gain.first; });
    for (const auto& [length, tile] : std::span(gains).first(std::min(gains.size(), kept))) {
        plugs_.push_back(tile);
    }
}

const Moment& Ideas::momentAt(sim::Tick tick) const {
    const auto later = std::ranges::upper_bound(take_.moments, tick, {}, &Moment::tick);
    return **(later == take_.moments.begin() ? later : later - 1);
}

double Ideas::worthOf(std::span<const float> bite) const {
    double worth = 0;
    for (std::size_t stream = 0; stream < bite.size(); ++stream) {
        worth += weight_[stream] * bite[stream] / (0.3 + met_[stream] + bite[stream] / 2);
    }
    return worth;
}

double Ideas::worthAt(sim::TowerKindId kind, Tile at) const {
    return worthOf(coverage_.bite(kind, at));
}

const std::vector<double>& Ideas::worthBySite(sim::TowerKindId kind) {
    const auto [entry, isNew] = worthBySite_.try_emplace(kind, coverage_.sites().size());
    for (std::size_t site = 0; isNew && site < entry->second.size(); ++site) {
        entry->second[site] = isFree(coverage_.sites()[site]) ? worthOf(coverage_.biteAtSite(kind, site)) : 0;
    }
    return entry->second;
}

bool Ideas::isFree(Tile tile) const {
    return sim::isBuildable(level_.map.at(tile)) && !taken_[level_.map.indexOf(tile)];
}

std::optional<std::size_t> Ideas::drawAmong(std::span<const double> weights) {
    double roll = random_.share() * std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t place = 0; place < weights.size(); ++place) {
        if (roll -= weights[place]; roll < 0) {
            return place;
        }
    }
    return std::nullopt;
}

/// For a purchase. Once the player has stopped buying, it holds nothing up.
sim::Tick Ideas::drawTime() {
    if (lastPurchase_ < trouble_ && random_.chance(0.7)) {
        const auto next = std::ranges::lower_bound(chances_, lastPurchase_);
        return next != chances_.end() && next + 1 != chances_.end() ? *next : lastPurchase_;
    }
    const std::size_t back = random_.chance(0.8) ? random_.below(3) : random_.below(chances_.size());
    return chances_[chances_.size() - 1 - std::min(back, chances_.size() - 1)];
}

std::optional<Tile> Ideas::drawSite(sim::TowerKindId kind) {
    const std::span<const Tile> sites = coverage_.sites();
    TowerPreference preference{.caution = random_.among(std::array{0.0, 0.4, 1.5})};
    // Among the towers that do most, it shares their slows, soldiers and support.
    if (random_.chance(0.5)) {
        std::vector<double> damage(then_->towers.size());
        std::ranges::transform(then_->towers, damage.begin(),
                               [](const sim::Tower& tower) { return tower.tally.damage; });
        if (const std::optional<std::size_t> chief = drawAmong(damage)) {
            preference.spot = centreOf(then_->towers[*chief].at);
            preference.reach = 2.3;
        }
    }
    if (helpsOthers(level_.rules[kind]) && random_.chance(0.7)) {
        std::vector<Tile> reserved;
        std::ranges::copy_if(sites, std::back_inserter(reserved), [&](Tile site) { return !isFree(site); });
        return adviseSite(coverage_, *then_, preference, kind, reserved, static_cast<int>(random_.below(4)));
    }
    const std::vector<double>& worth = worthBySite(kind);
    std::optional<Tile> best;
    double most = 0;
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const double liking =
            worth[site] * random_.between(0.85, 1) / (1 + preference.caution * coverage_.danger(site));
        if (liking > most && sim::within(centreOf(sites[site]), preference.spot, preference.reach)) {
            best = sites[site];
            most = liking;
        }
    }
    return best;
}

std::optional<Tile> Ideas::drawNeighbour(Tile tile) {
    std::vector<Tile> free;
    sim::forEachTileNear(level_.map, centreOf(tile), 1, [&](Tile near) {
        if (isFree(near)) {
            free.push_back(near);
        }
    });
    return free.empty() ? std::nullopt : std::optional(random_.among(free));
}

/// Lengthens a line of upgrades to so many kinds, if it can. At a fork the better is the likelier.
Ideas::Kinds Ideas::upgraded(Kinds kinds, std::size_t steps, std::optional<Tile> at) {
    while (kinds.size() < std::min(steps, longestLine) && level_.rules[kinds.back()].tier < level_.maxTier) {
        const Kinds& choices = level_.rules[kinds.back()].upgrades;
        std::vector<double> weights(choices.size());
        std::ranges::transform(choices, weights.begin(), [&](sim::TowerKindId kind) {
            return !level_.rules[kind].cost ? 0 : at ? 1e-3 + worthAt(kind, *at) : 1;
        });
        const std::optional<std::size_t> choice = drawAmong(weights);
        if (!choice) {
            break;
        }
        kinds.push_back(choices[*choice]);
    }
    return kinds;
}

/// A family by what it would do at a site, or at its best. The estimate misses much, so any has some chance.
std::optional<Ideas::Kinds> Ideas::drawKinds(std::size_t steps, std::optional<Tile> at) {
    constexpr std::size_t mostWeighed = 12;
    const Kinds& offer = coverage_.level().allow;
    std::vector<Kinds> lines;
    std::vector<double> weights;
    double most = 1e-9;
    for (std::size_t place = 0; place < std::min(offer.size(), mostWeighed) && !coverage_.sites().empty(); ++place) {
        const sim::TowerKindId family = offer.size() > mostWeighed ? random_.among(offer) : offer[place];
        const sim::TowerKindId last = lines.emplace_back(upgraded({family}, steps, at)).back();
        most = std::max(most, weights.emplace_back(at ? worthAt(last, *at) : std::ranges::max(worthBySite(last))));
    }
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const double least = helpsOthers(level_.rules[lines[place].back()]) ? 0.25 : weights[place] > 0 ? 0.1 : 0;
        weights[place] = least + squared(weights[place] / most);
    }
    const std::optional<std::size_t> choice = drawAmong(weights);
    return choice ? std::optional(lines[*choice]) : std::nullopt;
}

/// One of the player's towers, by the gold that it seems to have wasted.
std::optional<std::size_t> Ideas::drawSuspect(bool misplaced) {
    const sim::State& late = take_.moments.back()->match.state();
    const auto yieldOf = [](const sim::Tower& tower) {
        return tower.tally.damage / static_cast<double>(tower.paid + 1);
    };
    double bestYield = 1e-9;
    for (const sim::Tower& tower : late.towers) {
        bestYield = std::max(bestYield, tower.paid > 0 ? yieldOf(tower) : 0);
    }
    std::vector<double> weights(std::min(holdings_.size(), mostSuspects));
    for (std::size_t place = 0; place < weights.size(); ++place) {
        const OwnTower& holding = holdings_[place];
        const sim::Tower* tower = sim::towerAt(late, holding.at);
        const sim::TowerKind& kind = level_.rules[holding.kinds.back()];
        if (holding.placed || kind.wall) {
            continue;
        }
        // One that came late has had no time to do damage, or to do harm by its absence.
        const sim::Tick built = game_.orders[holding.purchases.front()].tick;
        const double service = std::max(1 - static_cast<double>(built) / static_cast<double>(trouble_ + 1), 0.03);
        double idleness = tower != nullptr ? 1 - std::min(yieldOf(*tower) / bestYield, 1.0) : 0.5;
        if (misplaced && !coverage_.sites().empty()) {
            const double best = std::ranges::max(worthBySite(holding.kinds.back()));
            idleness *= best > 0 ? 1 - 0.8 * std::min(worthAt(holding.kinds.back(), holding.at) / best, 1.0) : 0.5;
        }
        weights[place] = service * static_cast<double>(holding.kinds.size()) * (0.08 + squared(idleness));
    }
    return drawAmong(weights);
}

std::optional<Change> Ideas::addition() {
    const sim::Tick when = drawTime();
    const std::size_t steps = random_.chance(lastPurchase_ < when ? 0.85 : 0.5) ? longestLine : 1 + random_.below(2);
    const std::optional<Kinds> kinds = drawKinds(steps, std::nullopt);
    const std::optional<Tile> at = kinds ? drawSite(kinds->back()) : std::nullopt;
    return at ? std::optional<Change>(Refit{std::nullopt, *kinds, *at, when}) : std::nullopt;
}

std::optional<Change> Ideas::plug() {
    if (plugs_.empty() || level_.allow.empty()) {
        return std::nullopt;
    }
    const Tile at = random_.chance(0.5) ? plugs_.front() : random_.among(plugs_);
    const sim::TowerKindId cheapest =
        std::ranges::min(level_.allow, {}, [&](sim::TowerKindId kind) { return level_.rules[kind].cost; });
    const std::optional<Kinds> kinds = random_.chance(0.5) ? Kinds{cheapest} : drawKinds(longestLine, at);
    const sim::Tick when = random_.chance(0.4) ? 0 : drawTime();
    return kinds ? std::optional<Change>(Refit{std::nullopt, *kinds, at, when}) : std::nullopt;
}

std::optional<Change> Ideas::upgrade() {
    std::vector<double> weights(std::min(holdings_.size(), mostSuspects));
    for (std::size_t place = 0; place < weights.size(); ++place) {
        const OwnTower& holding = holdings_[place];
        if (!holding.gone && !level_.rules[holding.kinds.back()].upgrades.empty()) {
            weights[place] = 0.02 + worthAt(holding.kinds.back(), holding.at);
        }
    }
    const std::optional<std::size_t> place = drawAmong(weights);
    if (!place) {
        return std::nullopt;
    }
    const OwnTower& holding = holdings_[*place];
    return Refit{place,
                 upgraded(holding.kinds, random_.chance(0.8) ? longestLine : holding.kinds.size() + 1, holding.at),
                 holding.at, drawTime()};
}

std::optional<Change> Ideas::move() {
    const std::optional<std::size_t> place = drawSuspect(true);
    if (!place) {
        return std::nullopt;
    }
    const OwnTower& holding = holdings_[*place];
    const Kinds kinds = random_.chance(0.25) ? upgraded(holding.kinds, longestLine, std::nullopt) : holding.kinds;
    const std::optional<Tile> at = !plugs_.empty() && random_.chance(0.3) ? plugs_.front() : drawSite(kinds.back());
    return at ? std::optional<Change>(Refit{place, kinds, *at, drawTime()}) : std::nullopt;
}

std::optional<Change> Ideas::exchange() {
    const std::optional<std::size_t> place = drawSuspect(false);
    if (!place) {
        return std::nullopt;
    }
    const OwnTower& holding = holdings_[*place];
    const bool stays = random_.chance(0.75);
    const std::optional<Kinds> kinds = drawKinds(random_.chance(0.25) ? longestLine : holding.kinds.size(),
                                                 stays ? std::optional(holding.at) : std::nullopt);
    const std::optional<Tile> at = stays || !kinds ? holding.at : drawSite(kinds->back());
    return kinds && at ? std::optional<Change>(Refit{place, *kinds, *at, drawTime()}) : std::nullopt;
}

/// Less for a tower that did little, or sooner for one that came late.
std::optional<Change> Ideas::economy() {
    if (holdings_.empty()) {
        return std::nullopt;
    }
    const bool sooner = random_.chance(0.5);
    const std::optional<std::size_t> place = sooner ? random_.below(holdings_.size()) : drawSuspect(false);
    if (!place) {
        return std::nullopt;
    }
    Refit refit{place, holdings_[*place].kinds, holdings_[*place].at, random_.among(chances_), sooner};
    if (!sooner) {
        refit.kinds.resize(random_.below(refit.kinds.size()));
    }
    return refit;
}

std::optional<Change> Ideas::retraining() {
    std::vector<double> paid(then_->towers.size());
    std::ranges::transform(then_->towers, paid.begin(), [&](const sim::Tower& tower) {
        return level_.rules[tower.kind].hurts != sim::Hurts::Nothing ? static_cast<double>(tower.paid) : 0;
    });
    const std::optional<std::size_t> place = drawAmong(paid);
    if (!place) {
        return std::nullopt;
    }
    const sim::Tower& tower = then_->towers[*place];
    const sim::TowerKindId family = level_.rules[tower.kind].family;
    if (random_.chance(0.5)) {
        return Retraining{family, tower.fire == sim::FireMode::Rapid ? sim::FireMode::Aimed : sim::FireMode::Rapid};
    }
    const auto mode = sim::idAt<sim::ModeId>(random_.below(level_.rules.modes.size()));
    return tower.mode != mode ? std::optional<Change>(Retraining{family, mode}) : std::nullopt;
}

std::optional<Change> Ideas::order() {
    if (level_.hero && !then_->towers.empty() && random_.chance(0.6)) {
        const sim::Tower& one = then_->towers[random_.below(then_->towers.size())];
        const sim::Tower& other = then_->towers[random_.below(then_->towers.size())];
        const Tile near = one.tally.damage > other.tally.damage ? one.at : other.at;
        return sim::Order{random_.among(chances_), sim::Send{roadNear(coverage_, centreOf(near), random_)}};
    }
    const sim::State& state = momentAt(trouble_ - sim::toTicks(random_.between(5, 25))).match.state();
    return sim::priceOf(state, sim::Repair{}) > 0 ? std::optional<Change>(sim::Order{state.tick + 1, sim::Repair{}})
                                                  : std::nullopt;
}

std::optional<Change> Ideas::spell() {
    if (level_.rules.spells.empty()) {
        return std::nullopt;
    }
    const sim::State& state =
        momentAt(std::min(trouble_ + sim::toTicks(random_.between(-20, 10)), game_.end.tick - 1)).match.state();
    const auto id = sim::idAt<sim::SpellId>(random_.below(level_.rules.spells.size()));
    const std::optional<sim::Cast> cast = castOf(state, id, usualCasting(level_.rules[id]));
    return cast ? std::optional<Change>(sim::Order{state.tick + 1, *cast}) : std::nullopt;
}

std::optional<Change> Ideas::patience() {
    return Patience{chances_[chances_.size() - 1 - random_.below(std::min<std::size_t>(chances_.size(), 3))]};
}

std::optional<Change> Ideas::draw() {
    static constexpr std::array sorts{&Ideas::addition, &Ideas::upgrade, &Ideas::plug,       &Ideas::move,
                                      &Ideas::exchange, &Ideas::economy, &Ideas::retraining, &Ideas::order,
                                      &Ideas::spell,    &Ideas::patience};
    static constexpr std::array withGoldToSpare{10.0, 3.5, 2.0, 1.5, 2.0, 0.1, 0.7, 0.7, 0.5, 0.2};
    static constexpr std::array withNone{3.0, 1.5, 2.0, 6.0, 8.0, 1.2, 1.0, 1.0, 0.7, 0.4};
    const bool spare = !level_.allow.empty() &&
                       then_->gold >= 2 * level_.rules[random_.among(level_.allow)].cost.value_or(0) &&
                       lastPurchase_ < chances_.back();
    return (this->*sorts[drawAmong(spare ? withGoldToSpare : withNone).value_or(0)])();
}

std::optional<Change> Ideas::vary(const Change& change) {
    const auto* known = std::get_if<Refit>(&change);
    if (known == nullptr || known->kinds.empty()) {
        return std::nullopt;
    }
    Refit refit = *known;
    const double which = random_.share();
    if (which < 0.15) {
        refit.when = drawTime();
    } else if (which < 0.4) {
        refit.kinds.resize(1 + random_.below(refit.kinds.size()));
        refit.kinds = upgraded(refit.kinds, random_.chance(0.7) ? longestLine : refit.kinds.size(), std::nullopt);
    } else if (refit.holding && holdings_[*refit.holding].placed) {
        return std::nullopt;
    } else if (which < 0.6) {
        refit.kinds = drawKinds(refit.kinds.size(), refit.at).value_or(refit.kinds);
    } else {
        refit.at = (which < 0.8 ? drawNeighbour(refit.at) : drawSite(refit.kinds.back())).value_or(refit.at);
    }
    return refit;
}

} // namespace waymark::lab
