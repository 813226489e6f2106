// A friend's pack, from the download to the stars.
#include "io/media/recolour.hpp"
#include "io/pack/bundle.hpp"
#include "io/profile.hpp"
#include "ui/player.hpp"

#include <gmock/gmock.h>

namespace waymark::ui {
namespace {

io::Image filled(int width, int height, std::array<std::uint8_t, 4> colour) {
    io::Image image = io::Image::blank(width, height);
    for (std::size_t index = 0; index < image.rgba.size(); ++index) {
        image.rgba[index] = colour.at(index % 4);
    }
    return image;
}

class SentPack : public testing::Test {
protected:
    SentPack() {
        home.write("made/pack.json", R"({"name": "Barrow", "levels": ["one", "crypt"],
                                         "monsters": {"imp": {"health": 1, "speed": 1, "sprite": "imp.png", "frames": 2}}})");
        home.write("made/imp.png", io::pngOf(filled(16, 8, {1, 2, 3, 255})));
        home.write("made/one.json", smallLevel("Gate", R"("epilogue": "The gate held.",)"));
        home.write("made/crypt.json", smallLevel("Crypt"));
        const io::Pack pack = io::loadPack(home.path("made")).value.value();
        prefix = "packs/" + pack.id + "/";
        EXPECT_EQ(toText(io::writePack(pack, home.path("Downloads/b.waypack"))), "");
        std::filesystem::remove_all(home.path("made"));
    }

    std::string installed() const {
        return "pack/" + platform::fileNameOf(platform::entriesOf(home.path("waymark/packs")).at(0));
    }
    void startFirstLevel(Player& player) const {
        player.click("stage/" + prefix + "one");
        player.click("play");
        player.build({3, 1});
        player.click("start");
    }

    const Home home;
    std::string prefix;
};

TEST_F(SentPack, IsInstalledAndWonWithStarsOfItsOwnThatOutliveIt) {
    {
        Player player(home.options());
        player.click("packs");
        player.click("offered/b.waypack");
        player.settle();
        player.click(installed());
        EXPECT_FALSE(player.widget("stage/" + prefix + "crypt").enabled);
        startFirstLevel(player);
        player.waitFor("Victory");
        EXPECT_TRUE(player.sees("The gate held."));
        player.click("next-level");
        EXPECT_TRUE(player.sees("Crypt"));
    }
    Player player(home.options());
    player.click("packs");
    EXPECT_TRUE(player.sees("3 / 6"));
    player.click(installed() + "/export");
    EXPECT_EQ(platform::entriesOf(home.path("Downloads")).size(), 2U);
    player.click(installed() + "/remove");
    player.click("confirm-remove");
    EXPECT_THAT(platform::entriesOf(home.path("waymark/packs")), testing::IsEmpty());
    const io::Profile profile(home.path("waymark"));
    EXPECT_EQ(profile.recordOf(prefix + "one").stars(), 3);
    EXPECT_EQ(profile.recordOf("one").stars(), 0) << "the built-in level of that name";
}

TEST_F(SentPack, WearsItsOwnPictureAndItsSaveGoesOnWithoutIt) {
    {
        Player player(home.options(home.path("Downloads/b.waypack")));
        startFirstLevel(player);
        player.wait(0.2);
        const std::shared_ptr<const GuestSheet> guests = player.app().frame({player.size, 0, {}}).guests;
        ASSERT_NE(guests, nullptr);
        EXPECT_FALSE(std::ranges::search(guests->rgba, std::array<std::uint8_t, 4>{1, 2, 3, 255}).empty());
        player.quit();
    }
    std::filesystem::remove(home.path("Downloads/b.waypack"));
    Player player(home.options());
    player.click("continue");
    player.press("Space");
    player.waitFor("Victory");
    EXPECT_EQ(player.app().frame({player.size, 0, {}}).guests, nullptr);
}

TEST(Recolour, MakesRedWhiteAndKeepsShadingOutlinesAndOtherColours) {
    io::Image image = filled(12, 1, {200, 40, 40, 255});
    std::ranges::copy(std::array{130, 26, 26, 255, /**/ 10, 10, 10, 255, /**/ 40, 60, 200, 255}, image.at(9, 0));
    const io::Image white = io::recoloured(image, image, 0xf0f0f0);
    for (int channel = 0; channel < 3; ++channel) {
        EXPECT_NEAR(white.at(0, 0)[channel], 240, 16);
        EXPECT_NEAR(white.at(9, 0)[channel], white.at(9, 0)[0], 2);
        EXPECT_LT(white.at(9, 0)[channel], white.at(0, 0)[channel] - 20);
        EXPECT_EQ(white.at(10, 0)[channel], 10);
        EXPECT_EQ(white.at(11, 0)[channel], image.at(11, 0)[channel]);
    }
}

} // namespace
} // namespace waymark::ui
