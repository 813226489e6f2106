// What the interface does otherwise for the web page's client.
#include "io/pack/pack.hpp"
#include "lab/generator/recipe.hpp"
#include "ui/player.hpp"

#include <gtest/gtest.h>

#include <string>

namespace waymark::ui {
namespace {

TEST(InBrowser, NothingQuitsAndAnExportAsksForNoFolder) {
    const Home home;
    home.write("waymark/levels/lane.json", smallLevel("Lane"));
    Options options = home.options();
    options.inBrowser = true;
    Player player(options);
    EXPECT_FALSE(player.has("quit"));
    player.click("own-levels");
    player.click("export/lane.json");
    EXPECT_FALSE(player.has("this-folder"));
    EXPECT_TRUE(io::loadPack(home.path("Downloads/lane.waypack"))) << player.screenText();

    options.file = home.path("waymark/levels/lane.json");
    Player inGame(options);
    inGame.click("menu");
    EXPECT_TRUE(inGame.has("leave"));
    EXPECT_FALSE(inGame.has("quit"));
}

TEST(InBrowser, ALinkOffersItsSkirmishUnlessTheCodeIsWrong) {
    const Home home;
    Options options = home.options();
    options.skirmish = lab::codeOf(lab::recipeOf(77));
    const Player linked(options);
    EXPECT_EQ(linked.textOn("code"), options.skirmish);
    EXPECT_TRUE(linked.widget("play-skirmish").enabled);

    options.skirmish = "no such code";
    EXPECT_FALSE(Player(options).widget("play-skirmish").enabled);
}

} // namespace
} // namespace waymark::ui
