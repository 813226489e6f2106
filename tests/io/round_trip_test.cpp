// Whatever is written must open, at every limit.
#include "io/rules/rule_fields.hpp"
#include "io/rules/rulebook.hpp"
#include "io/support.hpp"

#include <random>

namespace waymark::io::test {
namespace {

void expectReopens(const GameFile& game) {
    const std::string text = gameText(game);
    const auto again = parseGame(text, "save.json");
    ASSERT_TRUE(again) << toText(again.diagnostics);
    EXPECT_TRUE(gameText(*again) == text);
}

TEST(RoundTrip, ALevelWithTheMostKindsThoughTheRulesetsCountToo) {
    const LevelFile file = parsed(levelWith(R"("targeting": {)" + repeated(R"("m$": {})", kindLimit) + "}"));
    const auto again = parseGame(gameText(saveOf(file, startPlan(file.level, {}))), "save.json");
    ASSERT_TRUE(again) << toText(again.diagnostics);
    EXPECT_EQ(again->level.level->rules.modes.size(), kindLimit + builtInRules().rules.modes.size());
}

TEST(RoundTrip, MoreGoldThanADoubleCanCount) {
    const LevelFile file = parsed(levelWith(""));
    sim::State state = sim::newGame(file.level, {});
    state.gold = (std::int64_t{1} << 55) + 1;
    expectReopens(saveOf(file, sim::Match(state)));
}

TEST(RoundTrip, AnyTextThatLoads) {
    const LevelFile file = parseLevel(
        "\xef\xbb\xbf// \x7f \xc2\x85 \xe2\x80\xa8 \\u0000\r\n" +
            levelWith(R"("name": "\u0000\"\ud83d\ude00", "towers": {"\\ я": {"base": "archer", "title": "\t\n."}})"),
        "folder/\xff\x1b.json");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    expectReopens(saveOf(file, startPlan(file.level, {})));
}

TEST(RoundTrip, AGameThatWouldNotOpenIsNotWritten) {
    const std::string path = testing::TempDir() + "waymark-round-trip.save.json";
    const LevelFile file = parsed(levelWith(""));
    GameFile game = saveOf(file, startPlan(file.level, {}));
    ASSERT_FALSE(writeGame(path, game));
    const std::string sound = *readFile(path);
    game.snapshot->lives = -1;
    EXPECT_THAT(writeGame(path, game).value().message, testing::HasSubstr("would not open"));
    EXPECT_EQ(*readFile(path), sound);
    std::remove(path.c_str());
}

/// Writes records in which some numbers are at one end of their range.
class Extremes {
public:
    explicit Extremes(unsigned seed) : dice_(seed) {}

    template <class Record>
    std::string of(std::vector<std::string> members = {}) {
        sim::Fields<Record>::list([&]<class Type, class Owner>(std::string_view key, Type Owner::*, auto bounds, auto) {
            if constexpr (std::is_arithmetic_v<Type> && std::same_as<decltype(bounds), sim::Range>) {
                if (bounds.most > 0 && key != "hunts" && dice_() % 3 == 0) {
                    members.push_back(memberText(key, numberText(dice_() % 2 == 0 ? bounds.least : bounds.most)));
                }
            }
        });
        return inlineText("{}", members);
    }

    /// One effect of a family, as the member `effects`.
    std::string effectAmong(std::span<const std::string_view> types) {
        const std::string_view type = types[dice_() % types.size()];
        const auto& all = sim::AllAbilities::types;
        const auto text = [&]<class Type>(const Type& /*effect*/) {
            std::vector members{memberText("type", jsonString(type))};
            for (const std::string_view key : requiredKeys<Type>()) {
                members.push_back(memberText(key, key == "unit" ? R"("militia")"
                                                  : key == "to" ? R"("slow")"
                                                                : R"("plain")"));
            }
            return of<Type>(members);
        };
        return R"("effects": [)" +
               std::visit(text, alternativeAt<sim::Effect>(std::ranges::find(all, type) - all.begin())) + "]";
    }

private:
    std::mt19937 dice_;
};

std::string extremeLevel(unsigned seed) {
    Extremes extremes(seed);
    const std::string monster =
        extremes.of<sim::MonsterKind>({R"("base": "armed")", extremes.effectAmong(sim::MonsterAbilities::types),
                                       memberText("weapon", extremes.of<sim::Weapon>())});
    const std::string tower =
        extremes.of<sim::TowerKind>({R"("base": "archer")", extremes.effectAmong(sim::TowerEffects::types)});
    const std::string hit = extremes.of<sim::HitTable>();
    const std::string hero = extremes.of<sim::HeroPost>({R"("at": [2, 0])"});
    return fmt::format(
        R"({{"ruleset": "frontier", "map": ["S#%####E", "........"], "lives": 1e9, "hit": {}, "hero": {},
             "monsters": {{"plain": {{"health": 9, "speed": 1}}, "odd": {},
                           "armed": {{"base": "plain", "weapon": {{"range": 3, "damage": 9, "reload": 1}}}}}},
             "towers": {{"odd": {}}}, "placed": [{{"tower": "odd", "at": [1, 1]}}, {{"tower": "odd", "at": [2, 1]}}],
             "waves": [{{"monster": "odd", "count": 3, "interval": 0.5, "health_scale": {}}}]}})",
        hit, hero, monster, tower, std::array{1e-6, 1.0, 1e6}.at(seed % 3));
}

TEST(RoundTrip, GamesWhoseNumbersAreAtTheEndsOfTheirRanges) {
    constexpr unsigned seeds = 60;
    unsigned played = 0;
    for (unsigned seed = 0; seed < seeds && !HasFailure(); ++seed) {
        // Some ends contradict each other, and the loader refuses those levels.
        const LevelFile file = parseLevel(extremeLevel(seed), "extreme.json");
        if (!file) {
            continue;
        }
        SCOPED_TRACE(file.text);
        ++played;
        sim::Match match = startPlan(file.level, {});
        for (const sim::Tick tick : {61, 200}) {
            match.runTo(tick);
            expectReopens(saveOf(file, match));
        }
    }
    EXPECT_GT(played, seeds / 2);
}

} // namespace
} // namespace waymark::io::test
