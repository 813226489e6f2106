// The images that the renderer keeps must show what drawing afresh would.
#include "client/display.hpp"
#include "client/renderer.hpp"
#include "client/typesetter.hpp"
#include "ui/atlas.hpp"

namespace waymark::client {
namespace {

using Rendering = ui::OnADisplay;

struct Frame {
    std::vector<std::uint8_t> channels;
    int calls = 0;
};

Frame frameOf(Renderer& renderer, const ui::DrawList& list, ui::Point size) {
    const auto canvas = canvasOver({0, 0, size.x, size.y});
    const int calls = renderer.draw(*canvas, list);
    canvas->display();
    const sf::Image image = canvas->getTexture().copyToImage();
    const std::span channels(image.getPixelsPtr(), std::size_t{4} * image.getSize().x * image.getSize().y);
    return {{channels.begin(), channels.end()}, calls};
}

int largestDifference(const Frame& a, const Frame& b) {
    int largest = 0;
    for (std::size_t place = 0; place < a.channels.size(); ++place) {
        largest = std::max(largest, std::abs(a.channels[place] - b.channels[place]));
    }
    return largest;
}

TEST_F(Rendering, ALetterThatAFontLacksComesFromAnotherOrFromAPack) {
    const auto scratch = canvasOver({0, 0, 64, 64});
    const Typesetter type(builtData() / "fonts");
    const auto width = [&](std::string_view text, ui::Font font = ui::Font::Body) {
        return type.width(text, font, 40);
    };
    EXPECT_EQ(width("Щ", ui::Font::Heading), width("Щ", ui::Font::Strong));
    EXPECT_NE(width("W", ui::Font::Heading), width("W", ui::Font::Strong));
    // Two Hebrew letters, a narrow and a wide. Without a font each is the same box.
    EXPECT_EQ(width("ו"), width("ש"));
    const float latin = width("Wave");
    const auto dejaVu = platform::readFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    type.useGuestFonts(
        {std::make_shared<const std::string>("no font"), std::make_shared<const std::string>(dejaVu.value.value())});
    EXPECT_LT(2 * width("ו"), width("ש"));
    EXPECT_EQ(width("Wave"), latin);
    type.useGuestFonts({});
    EXPECT_EQ(width("ו"), width("ש"));
}

TEST_F(Rendering, KeptImagesLookAsFreshDrawingDoesThroughClicksAndResizes) {
    // Each layer of an image rounds to a byte once more.
    constexpr int rounding = 6;
    ui::Options options = realOptions(home);
    options.file = options.levelFolder + "/first-bend.json";
    const std::string fonts = builtData() / "fonts";
    const AtlasImage image(options.assetFolder + "/atlas.png");
    const ui::Atlas atlas = ui::Atlas::load(options.assetFolder + "/atlas.json");
    const auto scratch = canvasOver({0, 0, 64, 64});
    Renderer keeping(*scratch, fonts, image);
    ui::App app(options, atlas, keeping.measure());

    const auto expectAlike = [&](ui::Point size, const std::vector<ui::InputEvent>& events) {
        app.frame({size, 0, events});
        const ui::DrawList& list = app.frame({size, 0, {}});
        Renderer fresh(*scratch, fonts, image);
        const Frame direct = frameOf(fresh, list, size);
        for (int frame = 0; frame < 2; ++frame) {
            EXPECT_LE(largestDifference(frameOf(keeping, list, size), direct), rounding) << frame;
        }
        const Frame kept = frameOf(keeping, list, size);
        EXPECT_LT(kept.calls, direct.calls / 2);
        return kept;
    };
    const Frame before = expectAlike({1024, 600}, {});
    const ui::Point card = app.gui().find("card/archer")->pixels.centre();
    const Frame after =
        expectAlike({1024, 600}, {{ui::InputEvent::Type::Press, card}, {ui::InputEvent::Type::Release, card}});
    EXPECT_GT(largestDifference(before, after), rounding);
    expectAlike({1101, 653}, {});

    // A panel that goes on changing is drawn on the textures that it has had.
    const auto changeSpeeds = [&] {
        for (std::size_t step = 0; step < 5; ++step) {
            expectAlike({1101, 653}, {{.type = ui::InputEvent::Type::Key, .at = card, .text = "F"}});
        }
        return keeping.canvasesMade();
    };
    const int made = changeSpeeds();
    EXPECT_EQ(changeSpeeds(), made);
}

} // namespace
} // namespace waymark::client
