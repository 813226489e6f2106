// The hash, and that no cache, copy or pause changes a game.
#include "sim/firefight.hpp"
#include "sim/model/state_fields.hpp"
#include "sim/property.hpp"

#include <cstdlib>
#include <functional>
#include <set>
#include <string>

namespace waymark::sim {
namespace {

State played(const melee::Game& game, Tick last, const std::function<void(State&)>& meddle) {
    Events events;
    return melee::played(game, last, events, meddle);
}

std::uint64_t hashAt(const melee::Game& game, Tick last) {
    Match match(game.start, game.orders);
    match.runTo(last);
    return hashOf(match.state());
}

TEST(Hash, IsPinned) {
    // A change of rules that moves this must raise simulationVersion, since old replays no longer match.
    EXPECT_EQ(simulationVersion, 1);
    EXPECT_EQ(hashAt(melee::game(1), melee::length), 5821779943036575684U);
}

TEST(Hash, IsTheSameAtAnyGameSpeed) {
    const melee::Game game = melee::game(2);
    Match match(game.start, game.orders);
    for (Tick tick = 0; tick <= 1600; tick += 16) {
        match.runTo(tick);
        match.runTo(tick); // A paused frame.
    }
    EXPECT_EQ(hashOf(match.state()), hashOf(played(game, 1600, [](State&) {})));
}

TEST(Hash, IsTheSameWhenTheOrdersDoneAreReplayed) {
    const melee::Game game = melee::game(4);
    Match match(game.start, game.orders);
    match.runTo(900);
    ASSERT_FALSE(match.refused().empty());
    EXPECT_EQ(hashOf(match.state()), hashAt({game.start, {match.done().begin(), match.done().end()}}, 900));
}

TEST(Caches, RebuiltAfterFiveOfAHundredSpawnsChangeNothing) {
    Scene scene;
    scene.level.lives = 1000;
    scene.send(scene.monster(30, 2), scene.path({{0, 0}, {9, 0}, {9, 9}}), 0, 100, 0.2);
    scene.place(scene.tower(), {5, 2});
    scene.runTo(50);
    ASSERT_EQ(scene.state.monstersSpawned, 5U);
    Scene loaded = scene;
    compact(loaded.state);
    reindex(loaded.state);
    scene.runTo(1500);
    loaded.runTo(1500);
    EXPECT_EQ(loaded.state.monstersSpawned, 100U);
    EXPECT_EQ(hashOf(loaded.state), hashOf(scene.state));
}

RC_GTEST_PROP(Caches, ChangeNoHashHoweverTheyAreKept, ()) {
    const int seed = anySeed();
    const melee::Game game = seed % 2 == 0 ? melee::game(seed) : firefight::game(seed);
    const Tick last = anyWhole(1, 4) == 1 ? anyWhole(1, 1500) : anyWhole(1, 300);
    Dice dice(seed);
    const auto meddle = [&](State& state) {
        const int choice = dice.below(60);
        if (choice < 2) {
            compact(state);
        }
        if (choice == 1) {
            reindex(state);
        } else if (choice == 2) {
            tidy(state);
        }
    };
    RC_ASSERT(hashOf(played(game, last, meddle)) == hashAt(game, last));
}

// With a fresh index nothing sleeps, no turret is locked on, and no sum is carried over.
TEST(Caches, GiveTheSameGameAsOneWhoseIndexIsMadeAfreshOnEveryTick) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const melee::Game game = melee::game(seed);
        const auto forget = [](State& state) {
            compact(state);
            reindex(state);
        };
        EXPECT_EQ(hashOf(played(game, melee::length, forget)), hashAt(game, melee::length)) << seed;
    }
}

/// Changes each value of a state in turn, and expects a hash not seen before.
class Nudger {
public:
    explicit Nudger(State& state) : state_(state), hashes_{hashOf(state)} { nudge(state, "state"); }
    std::size_t count() const { return hashes_.size() - 1; }

private:
    template <class Value>
    void tryOut(Value& value, Value other, const std::string& name) {
        std::swap(value, other);
        EXPECT_TRUE(hashes_.insert(hashOf(state_)).second) << name;
        std::swap(value, other);
    }

    template <class Value>
    void nudge(Value& value, const std::string& name) {
        if constexpr (std::is_floating_point_v<Value>) {
            tryOut(value, std::nextafter(value, 1e300), name);
        } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Tile>) {
            nudge(value.x, name + ".x");
            nudge(value.y, name + ".y");
        } else if constexpr (std::is_class_v<Value>) {
            Fields<Value>::list([&](std::string_view field, auto member, auto...) {
                this->nudge(value.*member, name + "." + std::string(field));
            });
        } else {
            tryOut(value, static_cast<Value>(static_cast<std::uint64_t>(value) ^ 1U), name);
        }
    }

    template <class Value>
    void nudge(std::vector<Value>& values, const std::string& name) {
        ASSERT_FALSE(values.empty()) << name;
        nudge(values.back(), name);
    }

    void nudge(Afflictions& afflictions, const std::string& name) {
        Fields<Affliction>::list([&](std::string_view field, auto member, auto...) {
            Affliction other;
            other.*member = static_cast<std::remove_reference_t<decltype(other.*member)>>(1);
            this->tryOut(afflictions, Afflictions({other}), name + "." + std::string(field));
        });
    }

    // A setup's terms act through the level, which is not hashed either.
    static void nudge(std::string& /*challenge*/, const std::string& /*name*/) {}
    static void nudge(std::vector<std::string>& /*unlocked*/, const std::string& /*name*/) {}
    static void nudge(std::vector<Perk>& /*perks*/, const std::string& /*name*/) {}
    static void nudge(std::vector<BroughtSpell>& /*spells*/, const std::string& /*name*/) {}

    template <class Value>
    void nudge(std::optional<Value>& value, const std::string& name) {
        ASSERT_TRUE(value) << name;
        tryOut(value, {}, name);
        nudge(*value, name);
    }

    State& state_;
    std::set<std::uint64_t> hashes_;
};

TEST(Hash, CoversEveryField) {
    State state = played(melee::game(1), 100, [](State&) {});
    compact(state);
    state.afflictions = Afflictions({Affliction{}});
    state.inFlight.emplace_back();
    state.fires.emplace_back();
    state.clouds.emplace_back();
    state.rubble.emplace_back();
    heroOf(state)->post.emplace();
    heroOf(state)->skillReadyAt.push_back(2);
    heroOf(state)->route.emplace_back();
    state.schedule.nextAt = 1;
    state.towers.back().mode = ModeId{};
    EXPECT_GT(Nudger(state).count(), 100U);
}

/// Converts to anything, to count the members of an aggregate by how many initialisers it takes.
struct Anything {
    template <class Value>
    operator Value() const {
        std::abort(); // Never called.
    }
};

template <class Record>
constexpr int membersOf(auto... given) {
    if constexpr (requires { Record{given..., Anything{}}; }) {
        return membersOf<Record>(given..., Anything{});
    } else {
        return sizeof...(given);
    }
}

template <class Record>
int unlistedMembersOf() {
    int unlisted = membersOf<Record>();
    Fields<Record>::list([&](auto...) { --unlisted; });
    return unlisted;
}

TEST(Hash, LeavesOutNoMemberButTheLevelAndTheIndex) {
    EXPECT_EQ(unlistedMembersOf<State>(), 2);
    EXPECT_EQ((std::vector{unlistedMembersOf<sim::Setup>(), unlistedMembersOf<Nerve>(), unlistedMembersOf<Monsters>(),
                           unlistedMembersOf<Affliction>(), unlistedMembersOf<Tally>(), unlistedMembersOf<Tower>(),
                           unlistedMembersOf<Unit>(), unlistedMembersOf<Shot>(), unlistedMembersOf<Schedule>(),
                           unlistedMembersOf<Threat>(), unlistedMembersOf<MonsterStatus>(),
                           unlistedMembersOf<BrushFire>(), unlistedMembersOf<Cloud>()}),
              std::vector<int>(13));
}

} // namespace
} // namespace waymark::sim
