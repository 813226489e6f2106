#include "sim/combat/aiming.hpp"
#include "sim/combat/shots.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/model/mix.hpp"
#include "sim/model/state_fields.hpp"

#include <bit>
#include <string>
#include <type_traits>

namespace waymark::sim {
namespace {

class Hasher {
public:
    explicit Hasher(const State& state) : state_(state) { add(state); }
    std::uint64_t result() const { return hash_; }

private:
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add(Whole value) {
        hash_ = mix(hash_, static_cast<std::uint64_t>(value));
    }

    // Adding 0 turns -0 into 0, which no rule tells apart.
    void add(double value) { add(std::bit_cast<std::uint64_t>(value + 0.0)); }

    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }

    void add(Tile tile) { add(centreOf(tile)); }

    void add(const Afflictions& afflictions) { add(afflictions.all()); }

    // A setup's terms act through the level, which is not hashed either.
    static void add(const std::string& /*name*/) {}
    static void add(const Perk& /*perk*/) {}
    static void add(const BroughtSpell& /*spell*/) {}

    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <class Value>
    void add(const std::vector<Value>& values) {
        add(values.size());
        for (const Value& value : values) {
            add(value);
        }
    }

    /// A later field may be left out, so it says which it is.
    void addKey(std::string_view key, About about) {
        for (const char letter : about.format > 1 ? key : "") {
            add(letter);
        }
    }

    // What may be behind is hashed as `tidy` would leave it.

    const auto& entryOf(auto column, Slot slot) const { return (state_.monsters.*column)[slot]; }
    Vec2 entryOf(std::vector<Vec2> Monsters::* column, Slot slot) const {
        return column == &Monsters::position   ? motionOf(state_, slot).position
               : column == &Monsters::velocity ? motionOf(state_, slot).velocity
                                               : (state_.monsters.*column)[slot];
    }

    void add(const Tower& tower) {
        Tower tidied = tower;
        tidied.aim = aimOf(state_, tower);
        add<Tower>(tidied);
    }

    void add(const Shot& shot) {
        Shot tidied = shot;
        tidied.goal = goalOf(state_, shot);
        add<Shot>(tidied);
    }

    void add(const Monsters& monsters) {
        add(monsterCount(state_));
        Fields<Monsters>::list([&](std::string_view key, auto column, auto /*bounds*/, About about) {
            if (!isUnusedColumn(state_, monsters.*column, about)) {
                this->addKey(key, about);
                forEachMonster(state_, [&](Slot slot) { this->add(this->entryOf(column, slot)); });
            }
        });
    }

    template <HasFields Record>
    void add(const Record& record) {
        Fields<Record>::list([&](std::string_view key, auto member, auto /*bounds*/, About about) {
            if (!isUnused(record, member, about)) {
                this->addKey(key, about);
                this->add(record.*member);
            }
        });
    }

    const State& state_;
    std::uint64_t hash_ = 0;
};

} // namespace

std::uint64_t hashOf(const State& state) {
    return Hasher(state).result();
}

} // namespace waymark::sim
