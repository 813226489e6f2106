#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"
#include "io/level/map_reader.hpp"
#include "io/media/image.hpp"
#include "io/tiled/import.hpp"
#include "platform/folders.hpp"
#include "json/text.hpp"

#include <cstdlib>
#include <filesystem>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <map>

namespace waymark::io::tiled {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

Loaded<Import> imported(const std::string& text, const ImportOptions& options = {}, const Files& files = {}) {
    return importMap(text, "maps/m.tmx", options, [&](const std::string& path, std::size_t) {
        return files.contains(path) ? Loaded<std::string>{files.at(path), {}} : Loaded<std::string>{};
    });
}

/// The paths of the level as the loader reads them, as `name: x,y x,y; ...`; or else the errors.
std::string pathsOf(const std::string& text, const ImportOptions& options = {}, const Files& files = {}) {
    const Loaded<Import> result = imported(text, options, files);
    const LevelFile file =
        result ? parseLevel(result->level, "level.json") : LevelFile{.diagnostics = result.diagnostics};
    if (!file) {
        return toText(file.diagnostics);
    }
    std::vector<std::string> paths;
    for (const sim::Path& path : file.level->paths) {
        std::string& line = paths.emplace_back(path.name() + ":");
        for (const Vec2 token : path.tokens()) {
            line += fmt::format(" {},{}", token.x, token.y);
        }
    }
    return joined(paths, "; ");
}

// Tiles are 10 pixels, so the middle of column 2 is at 25.
std::string tmx(const std::string& inside, const std::string& size = R"(width="4" height="3")") {
    return fmt::format("<?xml version='1.0'?>\n<map {} tilewidth='10' tileheight='10'>\n{}</map>", size, inside);
}

std::string tmj(const std::string& layers, const std::string& more = R"("version": "1.10")") {
    return fmt::format(R"({{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, {}, "layers": [{}]}})", more,
                       layers);
}

std::string objects(const std::string& name, const std::string& inside) {
    return fmt::format("<objectgroup name='{}'>{}</objectgroup>", name, inside);
}

/// An object in the middle of a tile.
std::string point(int x, int y, const std::string& attributes = "", const std::string& inside = "") {
    return fmt::format("<object x='{}' y='{}' {}>{}</object>", 10 * x + 5, 10 * y + 5, attributes, inside);
}

std::string linked(int id, int x, int y, int next, int next2 = 0) {
    return point(x, y, fmt::format("id='{}'", id),
                 fmt::format("<properties><property name='next2' value='{}'/><property name='next' type='object' "
                             "value='{}'/></properties>",
                             next2, next));
}

std::string line(const std::string& points, const std::string& attributes = "") {
    return point(0, 0, attributes, fmt::format("<polyline points='{}'/>", points));
}

using Rows = std::vector<std::string>;

/// Each digit is a tile's id.
std::string tileLayer(const std::string& name, const Rows& rows, const std::string& attributes = "") {
    std::vector<std::string> ids;
    for (const char tile : joined(rows, "")) {
        ids.emplace_back(1, tile == '.' ? '0' : tile);
    }
    return fmt::format("<layer name='{}' {}><data encoding='csv'>{}</data></layer>", name, attributes,
                       joined(ids, ","));
}

std::string painted(const std::string& name, const Rows& rows, const std::string& more = "") {
    return tmx(tileLayer(name, rows) + more, fmt::format("width='{}' height='{}'", rows[0].size(), rows.size()));
}

/// The level's rows as the loader reads them, with a space between; or else the errors.
std::string terrainIn(const std::string& text, const ImportOptions& options = {}, const Files& files = {}) {
    const Loaded<Import> result = imported(text, options, files);
    if (!result) {
        return toText(result.diagnostics);
    }
    const LevelFile file = parseLevel(result->level, "level.json");
    const sim::Map& map = file.level->map;
    std::string rows;
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        rows += index > 0 && map.tileAt(index).x == 0 ? " " : "";
        rows += terrainSymbols[static_cast<std::size_t>(map.tiles[index])];
    }
    return rows;
}

std::string notesOn(const std::string& text) {
    const Loaded<Import> result = imported(text);
    return result ? joined(result->notes, "\n") : toText(result.diagnostics);
}

std::string tileWith(int index, const std::string& property, const std::string& value) {
    return fmt::format("<tile id='{}'><properties><property name='{}' value='{}'/></properties></tile>", index,
                       property, value);
}

TEST(Tiled, TheLevelIsCleanAndPlaysToItsEnd) {
    const auto result = imported(tmx(objects("a", line("-20,0 110,0 110,70")), "width='12' height='8'"));
    EXPECT_THAT(result->notes, testing::ElementsAre(R"(path "a" is a polyline in layer "a": 3 tokens, )"
                                                    "from the spawn at [-2, 0] to the exit at [11, 7]"));
    const LevelFile file = parseLevel(result->level, "level.json");
    EXPECT_EQ(toText(diagnosticsOf(file)), "");
    sim::Match match = startPlan(file.level, {});
    match.runTo(defaultTickLimit);
    EXPECT_EQ(match.state().outcome, sim::Outcome::Lost);
}

TEST(Tiled, EveryPolylineIsAPathAndShutsOutTheRest) {
    const std::string map =
        tmx(objects("waypoints", point(0, 0) + point(1, 1)) + "<objectgroup name='x' visible='0'>" + line("0,0 30,0") +
            line("0,10 15,12") + line("0,20 30,20", "name='Low &amp; &quot;'") + "</objectgroup>");
    EXPECT_EQ(pathsOf(map), "Low & \": 0,2 3,2; x-1: 0,0 3,0; x-2: 0,1 1.5,1.2");
    EXPECT_EQ(pathsOf(map, {.layer = " WayPoints", .reverse = true}), "waypoints: 1,1 0,0");
    EXPECT_THAT(pathsOf(map, {.layer = "y"}), AllOf(HasSubstr(R"(no layer "y")"), HasSubstr(R"("x": polylines (x3))")));
    EXPECT_THAT(pathsOf(tmx(objects("a", line("0,0 0,0")))), HasSubstr("no length"));
}

TEST(Tiled, PolylinesTurnWithTheirObjectAndOffsetsAddUp) {
    EXPECT_EQ(pathsOf(tmx("<group offsetx='10'><group offsety='5'><objectgroup name='a' offsetx='10' offsety='5'>" +
                          line("0,0 10,0 10,20", "rotation='90'") + "</objectgroup></group></group>")),
              "a: 2,1 2,2 0,2");
    EXPECT_EQ(
        pathsOf(tmj(R"({"type": "group", "offsetx": 20, "layers": [{"type": "objectgroup", "name": "a", "objects": [
                  {"x": 5, "y": 25, "rotation": -30, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]}]}]})")),
        "a: 2,2 3.7321,1");
}

TEST(Tiled, TilesNeedNotBeSquareAndTheMapGrowsToHoldItsPaths) {
    EXPECT_EQ(pathsOf("<map width='4' height='3' tilewidth='10' tileheight='5'>" +
                      objects("a", line("0,0 10,0", "rotation='90'")) + "</map>"),
              "a: 0,0.5 0,2.5");
    EXPECT_EQ(pathsOf(tmx(objects("a", line("-70,0 200,0")))), "a: -5,0 22,0");
    EXPECT_THAT(pathsOf(tmx(objects("a", line("0,0 9000,0")))), HasSubstr("limit is 512 x 512"));
}

TEST(Tiled, LinksForkAndJoin) {
    EXPECT_EQ(pathsOf(tmx(objects("a", linked(9, 3, 2, 0) + linked(1, 0, 0, 5, 4) + linked(4, 1, 2, 9) +
                                           linked(5, 3, 0, 9) + linked(7, 0, 2, 4) + point(2, 2)))),
              "a-1: 0,0 3,0 3,2; a-2: 0,0 1,2 3,2; a-3: 0,2 1,2 3,2");
    const std::string loop = linked(1, 0, 0, 2) + linked(2, 1, 0, 1);
    EXPECT_THAT(pathsOf(tmx(objects("a", loop))), HasSubstr("no start"));
    EXPECT_THAT(pathsOf(tmx(objects("a", loop + linked(3, 2, 0, 1)))), HasSubstr("never ends"));
    EXPECT_THAT(pathsOf(tmx(objects("a", linked(1, 0, 0, 8) + point(1, 1)))),
                HasSubstr("maps/m.tmx:3:23: error: this object links to id 8"));
}

TEST(Tiled, ForksPastTheLimitAreRefusedAtOnce) {
    std::string ladder;
    for (int id = 1; id < 80; ++id) {
        ladder += linked(id, id % 4, 0, id + 1, id + 1);
    }
    EXPECT_THAT(pathsOf(tmx(objects("a", ladder + linked(80, 0, 1, 0)))), HasSubstr("limit of 256 paths"));
}

TEST(Tiled, OldJsonHasANumberForItsVersionAndAnObjectOfProperties) {
    EXPECT_EQ(pathsOf(tmj(R"({"type": "objectgroup", "name": "a", "objects": [
                  {"id": 1, "x": 35, "y": 5, "properties": {}}, {"id": 2, "x": 5, "y": 5, "properties": {"next": "1"}}]})",
                          R"("version": 1)")),
              "a: 0,0 3,0");
}

TEST(Tiled, NumberedObjectsGoByNumberWithSpawnFirstAndGoalLast) {
    const std::string row = point(3, 2, "name='Goal'") + point(2, 0, "id='1' name='wp10'") +
                            point(9, 9, "name='bend'") + point(1, 0, "id='2' name='wp 02'") +
                            point(0, 0, "name='door7' class='Spawn'");
    EXPECT_EQ(pathsOf(tmx(objects("a", row) + objects("towers", point(0, 1) + point(1, 1)))), "a: 0,0 1,0 2,0 3,2");
    EXPECT_THAT(pathsOf(tmx(objects("a", row + point(1, 1, "name='wp2'")))), HasSubstr("claim the same place"));
}

TEST(Tiled, OtherObjectsGoAsInTheFileAndNamedLayersShutOutDecoys) {
    const std::string row = point(3, 0, "id='9'") + point(1, 0, "id='2'") + point(1, 2, "id='5'");
    const std::string decoy = objects("spawnpoints", point(0, 0) + point(1, 1));
    EXPECT_EQ(pathsOf(tmx(decoy + objects("TurningPoints", row))), "TurningPoints: 3,0 1,0 1,2");
    EXPECT_EQ(pathsOf(tmx(decoy + objects("a", row))), "a: 3,0 1,0 1,2");
    const std::string trees = objects("trees", point(0, 0, "gid='1'") + point(2, 2, "gid='1'"));
    EXPECT_EQ(pathsOf(painted("road", {"111"}, trees)), "road: 0,0 2,0");
    EXPECT_THAT(pathsOf(tmx(trees + trees)), HasSubstr("tile objects (x2)"));
}

TEST(Tiled, SizedObjectsCountAtTheirCentres) {
    const std::string box = "width='10' height='10' x='10' y='10'";
    const std::string map = tmx(
        "<tileset firstgid='1'/><tileset firstgid='5' objectalignment='bottom'/><tileset firstgid='9' source='c.tsj'/>"
        "<tileset firstgid='20' source='lost.tsx'/>" +
        objects("path",
                fmt::format("<object {0}/><object {0} gid='2147483649'/><object {0} gid='5'/><object {0} gid='9'/>"
                            "<object {0} rotation='90'/><object x='20' y='30' gid='20'/>",
                            box)));
    EXPECT_EQ(pathsOf(map, {}, {{"maps/c.tsj", R"({"objectalignment": "center"})"}}),
              "path: 1,1 1,0 0.5,0 0.5,0.5 0,1 2,2");
}

TEST(Tiled, TemplatesFillInWhatObjectsLeaveOut) {
    const Files files{
        {"t/line.tx", "<template><object name='bent'><polyline points='0,0 10,0 10,10'/></object></template>"},
        {"maps/flag.tj", R"({"tileset": {"firstgid": 1, "source": "../t/s.tsx"},
                                          "object": {"name": "2", "gid": 1, "width": 20, "height": 20}})"},
        {"t/s.tsx", "<tileset objectalignment='topright'/>"}};
    const std::string bent = objects("a", point(1, 1, "template='../t/line.tx'"));
    EXPECT_EQ(pathsOf(tmx(bent), {}, files), "bent: 1,1 2,1 2,2");
    EXPECT_EQ(pathsOf(tmx(objects("a", point(3, 0, "template='flag.tj'") + point(1, 0, "template='flag.tj' name='1'"))),
                      {}, files),
              "a: 0,1 2,1");
    EXPECT_THAT(pathsOf(tmx(bent)), HasSubstr(R"(template "../t/line.tx" cannot be used: it is missing)"));
    EXPECT_THAT(imported(tmx(bent + objects("b", line("0,0 10,0"))))->notes[0], HasSubstr("line.tx"));
}

// Each holds the rows 1 1 0 0, 0 F 0 0 and 0 1 1 1, where F is tile 1 with all four flags set.
TEST(Tiled, EveryFormOfDataReadsAlike) {
    const std::string expected = "Road: 0,0 1,0 1,2 3,2";
    const ImportOptions options{.roadTiles = {1}};
    const auto layer = [](const std::string& data) {
        return tmx("<layer name='Road' width='4' height='3'>" + data + "</layer>");
    };
    const std::string ids = "1,1,0,0,\r\n0,4026531841,0,0,\r\n0,1,1,1";
    EXPECT_EQ(pathsOf(layer("<data encoding='csv'>" + ids + "</data>"), options), expected);
    EXPECT_EQ(pathsOf(tmj(R"({"type": "tilelayer", "name": "Road", "data": [)" + ids + "]}"), options), expected);
    EXPECT_EQ(
        pathsOf(layer("<data><tile gid='1'/><tile gid='1'/><tile/><tile/><tile/><tile gid='4026531841'/><tile/><tile/>"
                      "<tile gid='0'/><tile gid='1'/><tile gid='1'/><tile gid='1'/></data>"),
                options),
        expected);
    const Files packed{{"", "AQAAAAEAAAAAAAAAAAAAAAAAAAABAADwAAAAAAAAAAAAAAAAAQAAAAEAAAABAAAA"},
                       {"zlib", "eJxjZGBgYGRABUD+BzQ+HAMAGDAA9w=="},
                       {"gzip", "H4sIAAAAAAACA2NkYGBgZEAFQP4HND4cAwBacin1MAAAAA=="},
                       {"zstd", "KLUv/QRotQAAYAEAAAABAAEAAPAAAQMArhHA0DIoArLpAZs="}};
    for (const auto& [compression, data] : packed) {
        const auto xml = [&](const std::string& text) {
            return layer(fmt::format("<data encoding='base64' compression='{}'>\n  {}\n</data>", compression, text));
        };
        EXPECT_EQ(pathsOf(xml(data), options), expected) << compression;
        EXPECT_EQ(pathsOf(tmj(fmt::format(R"({{"type": "tilelayer", "name": "Road", "encoding": "base64", )"
                                          R"("compression": "{}", "data": "{}"}})",
                                          compression, data)),
                          options),
                  expected);
        EXPECT_THAT(pathsOf(xml(data.substr(0, 20))), HasSubstr("damaged")) << compression;
        EXPECT_THAT(
            pathsOf(tmx(fmt::format("<layer width='2'><data encoding='base64' compression='{}'>{}</data></layer>",
                                    compression, data))),
            HasSubstr("size of its 6 tiles"));
    }
    EXPECT_THAT(pathsOf(layer("<data encoding='csv'>1,1</data>")), HasSubstr("holds 2 tiles"));
    EXPECT_THAT(pathsOf(layer("<data encoding='csv'>1,x</data>")), HasSubstr(R"(not "x")"));
    EXPECT_THAT(pathsOf(layer("<data encoding='base64' compression='lzma'/>")), HasSubstr(R"("lzma" is not known)"));
}

TEST(Tiled, LayersCountAgainstTheLimitOnceUnpacked) {
    std::string layers;
    for (int megabytes = 0; megabytes < 17; ++megabytes) {
        layers +=
            "<layer><data encoding='base64' "
            "compression='zstd'>KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAPE+FuE=</data></layer>";
    }
    EXPECT_THAT(pathsOf(tmx(layers, "width='512' height='512'")), HasSubstr("limit of 16 MB"));
}

TEST(Tiled, InfiniteMapsAreShiftedOutOfNegativeChunks) {
    const std::string xml =
        tmx("<layer name='way'><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,1,1</chunk>"
            "<chunk x='0' y='-2' width='2' height='2'>1,0,1,0</chunk></data></layer>",
            "infinite='1'");
    EXPECT_EQ(pathsOf(xml), "way: 0,1 2,1 2,0");
    EXPECT_THAT(imported(xml)->notes[0], HasSubstr("its [0, 0] is Tiled's [-2, -2]"));
    EXPECT_EQ(pathsOf(tmj(R"({"type": "tilelayer", "name": "way", "offsety": 5, "chunks": [
                  {"x": -16, "y": 1, "width": 2, "height": 1, "data": [1, 1]}]})",
                          R"("infinite": true)")),
              "way: 0,1.5 1,1.5");
}

TEST(Tiled, APaintedRoadStartsAtItsLeftEndUnlessTold) {
    const std::vector<std::string> rows{".11", "11."};
    EXPECT_EQ(pathsOf(painted("path", rows)), "path: 0,1 1,1 1,0 2,0");
    EXPECT_EQ(pathsOf(painted("path", rows), {.spawn = Tile{2, 0}}), "path: 2,0 1,0 1,1 0,1");
    EXPECT_EQ(pathsOf(painted("road", rows, objects("a", point(2, 0, "name='start'") + point(0, 1, "name='end'")))),
              "road: 2,0 1,0 1,1 0,1");
    EXPECT_THAT(pathsOf(painted("path", rows), {.spawn = Tile{1, 1}}), HasSubstr("no end at [1, 1]"));
}

TEST(Tiled, PaintedRoadsMayCrossForkAndLieApart) {
    EXPECT_EQ(pathsOf(painted("path", {".111", ".1.1", "1111", ".1.."})), "path: 0,2 3,2 3,0 1,0 1,3");
    EXPECT_EQ(pathsOf(painted("path", {"11.1", "....", "111."})), "path-1: 0,0 1,0; path-2: 0,2 2,2");
    const std::string fork = painted("path", {"111", ".1."});
    EXPECT_THAT(pathsOf(fork), AllOf(HasSubstr("3 ends, among them [0, 0], [1, 1], [2, 0]"), HasSubstr("--spawn")));
    EXPECT_EQ(pathsOf(fork, {.spawn = Tile{1, 1}, .reverse = true}), "path-1: 0,0 1,0 1,1; path-2: 2,0 1,0 1,1");
}

TEST(Tiled, WhereNoRouteCanBeReadItListsWhatThereIs) {
    const std::string map = painted("Tile Layer 1", {"2231", "1121", "1122"});
    EXPECT_THAT(pathsOf(map), AllOf(HasSubstr(R"(tile layer "Tile Layer 1": ids 1 (x6), 2 (x5), 3 (x1))"),
                                    HasSubstr("--layer"), HasSubstr("--road-tiles"), HasSubstr("--reverse")));
    EXPECT_THAT(pathsOf(map, {.layer = "tile layer 1"}), HasSubstr("nothing here marks a route"));
    EXPECT_EQ(pathsOf(map, {.roadTiles = {2, 3}}), "Tile Layer 1: 0,0 2,0 2,2 3,2");
    EXPECT_THAT(pathsOf(map, {.roadTiles = {7}}), HasSubstr("none of the tiles"));
    EXPECT_THAT(pathsOf(painted("path", {"111", "1.1", "111"})), HasSubstr("ring"));
    EXPECT_THAT(pathsOf(painted("path", {"11"}, "<layer name='road'><data encoding='csv'>1,1</data></layer>")),
                HasSubstr("choose with --layer"));
}

TEST(Tiled, ReadsFilesThatTiledWrote) {
    const std::string road = "road: 0,0 2,0 2,2 3,2";
    const std::string line = "o: 1,0 1,2 4,2";
    const std::string objects = "path north: 0,0 5,0; path south: 0,2 5,3";
    const std::string folder = WAYMARK_SOURCE_DIR "/tests/fixtures/tiled/";
    const Files patterns{{"maps/flag.tx", *readFile(folder + "flag.tx")}};
    for (const auto& [name, paths] : Files{{"csv.tmx", road},
                                           {"zstd.tmx", road},
                                           {"gzip.tmj", road},
                                           {"line.tmx", line},
                                           {"line.tmj", line},
                                           {"objects.tmx", objects},
                                           {"objects.tmj", objects}}) {
        EXPECT_EQ(pathsOf(*readFile(folder + name), {}, patterns), paths) << name;
    }
}

TEST(Tiled, WhatIsNoOrthogonalMapIsRefusedAtItsPlace) {
    EXPECT_THAT(pathsOf(tmx("", "orientation='isometric'")),
                HasSubstr(R"(m.tmx:2:1: error: this map's orientation is "isometric")"));
    EXPECT_THAT(pathsOf(tmx("", "width='513' height='1'")), HasSubstr("limit is 512 x 512"));
    EXPECT_THAT(pathsOf(tmx(objects("a", "<object x='nan'/>"))), HasSubstr(R"("x" must be a number)"));
    EXPECT_THAT(pathsOf(tmx("<layer>")), HasSubstr("not well-formed XML"));
    EXPECT_THAT(pathsOf("<tileset tilewidth='8'/>"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(pathsOf(starterLevel()), HasSubstr("not a Tiled map"));
    EXPECT_THAT(pathsOf(""), HasSubstr("m.tmx:1:1: error"));
    std::string nest;
    for (int depth = 0; depth < 70; ++depth) {
        nest.insert(0, "<group>").append("</group>");
    }
    EXPECT_THAT(pathsOf(tmx(nest)), HasSubstr("limit of 64"));
}

TEST(Tiled, ObjectsTakeClassesAndOffsetsAsTiledGivesThem) {
    EXPECT_EQ(pathsOf(painted("road", {"....", "1111"},
                              "<tileset firstgid='1'><tile id='1' class='spawn'/></tileset>" +
                                  objects("a", "<object gid='2' x='30' y='20'/>"))),
              "road: 3,1 0,1");
    // The second is drawn at twice its size, and so is its offset.
    EXPECT_EQ(pathsOf(tmx("<tileset firstgid='1'><tileoffset x='-5' y='5'/></tileset>" +
                          objects("path", point(0, 0, "gid='1'") + point(3, 1, "gid='1' width='20' height='20'")))),
              "path: 0,0 3,1");
    EXPECT_EQ(
        pathsOf(tmx(objects("path", point(0, 0, "template='p.tx'") + point(2, 1, "template='p.tx' class='spawn'"))), {},
                {{"maps/p.tx", "<template><object type='waypoint'/></template>"}}),
        "path: 2,1 0,0");
}

TEST(Tiled, AListOfLinksForks) {
    const std::string expected = "a-1: 0,0 3,2; a-2: 0,0 3,0";
    EXPECT_EQ(pathsOf(tmx(objects("a", point(0, 0, "id='1'",
                                             "<properties><property name='next' type='list'><item value='3'/>"
                                             "<item value='2'/></property></properties>") +
                                           point(3, 0, "id='2'") + point(3, 2, "id='3'")))),
              expected);
    EXPECT_EQ(pathsOf(tmj(R"({"type": "objectgroup", "name": "a", "objects": [{"id": 1, "x": 5, "y": 5, "properties": [
                  {"name": "next", "type": "list", "value": [{"type": "object", "value": 3}, {"type": "object", "value": 2}]}]},
                  {"id": 2, "x": 35, "y": 5}, {"id": 3, "x": 35, "y": 25}]})")),
              expected);
}

TEST(Tiled, WhatMarksNoRouteIsRefused) {
    for (const std::string& inside :
         {objects("Actors", point(0, 0, "name='King'") + point(3, 0, "name='Orc'") + point(3, 2, "name='Orc'")),
          objects("Walls", line("0,0 30,0")), objects("a", line("0,0 30,0 30,20 0,0")),
          objects("Tower spots", point(0, 0, "name='1'") + point(3, 0, "name='2'") + point(3, 2, "name='3'")),
          objects("a", point(0, 0) + point(3, 2) + point(1, 0) + point(2, 2)),
          objects("a", point(0, 0) + point(3, 2))}) {
        EXPECT_THAT(pathsOf(tmx(inside)), HasSubstr("nothing here marks a route")) << inside;
    }
}

TEST(Tiled, AWideRoadIsWalkedInLanes) {
    EXPECT_EQ(pathsOf(painted("road", {"11111...", "11111...", "...11...", "...11111", "...11111"})),
              "road.1: 0,0 4,0 4,3 7,3; road.2: 0,1 3,1 3,4 7,4");
    EXPECT_EQ(
        pathsOf(painted("road", {"........", "111111..", "111111..", "111111..", "...111..", "...111..", "...111.."})),
        "road.1: 0,1 5,1 5,6; road.2: 0,2 4,2 4,6; road.3: 0,3 3,3 3,6");
    // The outside of the hairpin touches the edge, and is no end.
    EXPECT_EQ(pathsOf(painted("road", {"111111", "111111", "....11", "111111", "111111"})),
              "road.1: 0,0 5,0 5,4 0,4; road.2: 0,1 4,1 4,3 0,3");
    EXPECT_EQ(
        pathsOf(painted("road", {"........", "...1....", "11111111", "11111111", "........"}), {.spawn = Tile{7, 2}}),
        "road.1: 7,3 0,3; road.2: 7,2 0,2");
}

TEST(Tiled, StrayTilesAreNotedAndGapsRefused) {
    const std::string stray = painted("road", {"......", "111111", "..1...", "....1."});
    EXPECT_EQ(pathsOf(stray), "road: 0,1 5,1");
    EXPECT_EQ(terrainIn(stray), "...... ###### ...... ......");
    EXPECT_THAT(notesOn(stray), AllOf(HasSubstr("2 stray tiles"), HasSubstr("[2, 2]"), HasSubstr("[4, 3]")));
    const Rows parted{".......", "111.111", "......."};
    EXPECT_THAT(pathsOf(painted("road", parted)), HasSubstr("gap between [2, 1] and [4, 1]"));
    EXPECT_EQ(pathsOf(painted("road", parted, tileLayer("Bridges", {".......", "...2...", "......."}))),
              "road: 0,1 6,1");
}

TEST(Tiled, GrassInARoadsLayerIsNoRoad) {
    EXPECT_EQ(
        pathsOf(painted("Ground", Rows(4, "111111"), tileLayer("Road", {"..1...", "22222.", "...12.", "....22"}))),
        "Road: 0,1 4,1 4,3 5,3");
}

TEST(Tiled, AWideRoadMayNarrowOrEndRounded) {
    EXPECT_EQ(pathsOf(painted("road", {"1111..1111", "1111111111", "1111..1111"})), "road: 0,1 9,1");
    EXPECT_EQ(pathsOf(painted("road", {"...........", "111111111..", "1111111111.", "111111111..", "..........."})),
              "road: 0,2 9,2");
    EXPECT_THAT(pathsOf(painted("road", {"....111", "11111.1", "....111"})), HasSubstr("ring"));
    EXPECT_THAT(pathsOf(painted("road", {"......", ".1111.", ".1111.", ".1111.", "......"})),
                HasSubstr("fills an area"));
}

TEST(Tiled, AShoreIsNoRoad) {
    EXPECT_THAT(pathsOf(painted("a", {"11111", "11111", "22222", "33333", "33333"})), HasSubstr("nothing here marks"));
}

TEST(Tiled, APlotThatAnOffGridPathCoversMovesAside) {
    EXPECT_EQ(terrainIn(tmx(objects("a", line("0,3 30,3")) + objects("Plots", point(1, 1)))), "#### #### ,o,,");
}

TEST(Tiled, TheOneBandThatCrossesTheMapIsTheRoad) {
    // Tile 4 is a flower, and one of them touches the road.
    const std::string map = painted("Tile Layer 1", {"1111114", "2223111", "1412111", "1112222", "4111111"});
    EXPECT_EQ(pathsOf(map), "road: 0,1 3,1 3,3 6,3");
    EXPECT_THAT(notesOn(map), HasSubstr("tiles 2,3 were taken"));
    EXPECT_THAT(pathsOf(painted("a", {"11111", "22222", "11111", "33333", "11111"})),
                HasSubstr("choose with --road-tiles"));
    EXPECT_THAT(pathsOf(painted("a", {"11111", "11111", "11111", "22222"})), HasSubstr("nothing here marks a route"));
}

TEST(Tiled, LayerNamesGiveTerrain) {
    const std::string route = objects("a", line("0,10 30,10"));
    const std::string map =
        painted("tallTrees_2", {"11..", "....", "...."},
                tileLayer("Rocks", {"...1", "....", "...."}) + tileLayer("River", {"..1.", "..1.", "..1."}) +
                    tileLayer("Sparkle", {"1...", "....", "...."}) + route);
    EXPECT_EQ(terrainIn(map), "TT~^ #### ..~.");
    EXPECT_THAT(notesOn(map), AllOf(HasSubstr("1 tile of rock, water or trees that a path crosses"),
                                    HasSubstr(R"(layers "Sparkle")")));
    EXPECT_EQ(terrainIn(painted("Water", {"1111", "1111", "1111"}, tileLayer("b", {"11..", "1111", "...."}) + route)),
              "..~~ #### ~~~~");
    EXPECT_EQ(terrainIn(painted("Buildable", {".1..", "....", "...1"}, route)), ",o,, #### ,,,o");
    EXPECT_EQ(terrainIn(painted("No build", {".1..", "....", "...1"}, route)), ".,.. #### ...,");
    EXPECT_EQ(
        terrainIn(tmx(objects("b", "<object type='lake' y='20' width='30' height='10'/>" + point(1, 0, "name='tree'")) +
                      route)),
        ".T.. #### ~~~.");
}

TEST(Tiled, TilePropertiesGiveRoadAndTerrain) {
    const std::string tiles = tileWith(0, "walkable", "true") + tileWith(1, "buildable", "true") +
                              tileWith(2, "terrain", "Water") + tileWith(3, "collides", "true");
    const std::string map =
        painted("Map", {"22324", "11122", "22111", "52222"}, "<tileset firstgid='1' source='t.tsx'/>");
    const Files files{{"maps/t.tsx", "<tileset>" + tiles + "</tileset>"}};
    EXPECT_EQ(pathsOf(map, {}, files), "road: 0,1 2,1 2,2 4,2");
    EXPECT_EQ(terrainIn(map, {}, files), "..~.^ ###.. ..### ,....");
}

TEST(Tiled, ASpawnAndAnExitAloneMakeAnOpenField) {
    const std::string ends = objects("a", point(0, 0, "name='spawn'") + point(3, 0, "name='exit'"));
    const std::string field = painted("Collision", {".1..", "....", "...."}, ends);
    EXPECT_EQ(terrainIn(field), "S^.E .... ....");
    EXPECT_EQ(terrainIn(field, {.reverse = true}), "E^.S .... ....");
    EXPECT_THAT(
        imported(painted("Collision", {".1..", "....", "...."}, ends + objects("Checkpoints", point(2, 2))))->level,
        HasSubstr(R"("checkpoints": [[2, 2]])"));
    EXPECT_THAT(terrainIn(painted("Collision", {".1..", ".1..", ".1.."}, ends)),
                HasSubstr("spawn at [0, 0] has no route"));
    const std::string pictured = tmx("<imagelayer><image source='road.png'/></imagelayer>" + ends);
    EXPECT_THAT(terrainIn(pictured), HasSubstr("--open"));
    EXPECT_EQ(terrainIn(pictured, {.open = true}), "S..E .... ....");
}

class TiledArt : public testing::Test {
protected:
    void SetUp() override {
        // Two tiles of 2 x 2 pixels, with a margin of 1. Each pixel's red says where it is: 10 a column and 1 a row.
        Image sheet = Image::blank(6, 4);
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 6; ++x) {
                sheet.at(x, y)[0] = static_cast<std::uint8_t>(10 * x + y);
                sheet.at(x, y)[3] = 255;
            }
        }
        ASSERT_FALSE(writeFile(at("sheet.png"), pngOf(sheet)));
    }

    std::string at(const std::string& name) const { return pathIn(folder_.path(), name); }

    Loaded<Import> importOf(const std::string& image, const std::string& ids, const std::string& more = "") const {
        EXPECT_FALSE(writeFile(
            at("m.tmx"),
            fmt::format("<map width='3' height='1' tilewidth='2' tileheight='2'><tileset firstgid='1' "
                        "margin='1'><image source='{}'/></tileset><layer><data encoding='csv'>{}</data></layer>"
                        "{}<objectgroup><object x='1' y='1'><polyline points='0,0 4,0'/></object></objectgroup></map>",
                        image, ids, more)));
        return (fileExists(at("a.json")) ? updateFile : importFile)(at("m.tmx"), at("a.json"), {});
    }

    std::vector<int> redsOf(const std::string& name) const {
        const Loaded<Image> image = loadPng(at(name));
        std::vector<int> reds;
        for (std::size_t index = 0; image && index < image->rgba.size(); index += 4) {
            reds.push_back(image->rgba[index]);
        }
        return reds;
    }

private:
    ScratchFolder folder_;
};

TEST_F(TiledArt, TilesAreDrawnWithTheirFlipsAndHiddenLayersAreNot) {
    // The second is flipped across, and the third turned a quarter clockwise.
    ASSERT_TRUE(importOf("sheet.png", "2,2147483649,2684354561", tileLayer("b", {"111"}, "visible='0'")));
    EXPECT_THAT(redsOf("a.tiled.png"), testing::ElementsAre(31, 41, 21, 11, 12, 11, 32, 42, 22, 12, 22, 21));
    EXPECT_EQ(loadLevel(at("a.json")).level->background, "a.tiled.png");
}

TEST_F(TiledArt, OpacityAndTileObjectsCount) {
    ASSERT_TRUE(importOf("sheet.png", "1,1,1",
                         tileLayer("b", {"2.."}, "opacity='0.5'") + objects("c", "<object gid='2' x='3' y='2'/>")));
    EXPECT_THAT(redsOf("a.tiled.png"), testing::ElementsAre(21, 31, 11, 31, 41, 21, 22, 32, 12, 32, 42, 22));
}

TEST_F(TiledArt, ASheetMayBeWiderThanALevelsPictures) {
    Image strip = Image::blank(4100, 4);
    strip.at(4097, 1)[0] = 99;
    strip.at(4097, 1)[3] = 255;
    ASSERT_FALSE(writeFile(at("strip.png"), pngOf(strip)));
    ASSERT_TRUE(importOf("strip.png", "2049,1,1"));
    EXPECT_EQ(redsOf("a.tiled.png").at(0), 99);
}

TEST_F(TiledArt, NoPictureIsOverwritten) {
    ASSERT_TRUE(importOf("sheet.png", "1,1,1"));
    ASSERT_TRUE(importOf("sheet.png", "2,2,2"));
    EXPECT_EQ(redsOf("a.tiled.png").at(0), 11);
    EXPECT_EQ(redsOf("a.tiled-2.png").at(0), 31);
    EXPECT_THAT(importOf("sheet.png", "2,2,2")->notes, testing::Contains("the level matches the map already"));
}

TEST_F(TiledArt, WhatIsNoPlainFileIsNotRead) {
    std::filesystem::create_directory(at("folder.png"));
    const Loaded<Import> result = importOf("folder.png", "1,1,1");
    EXPECT_THAT(result->notes, testing::Contains(R"(left out the artwork: "folder.png" is missing)"));
    EXPECT_THAT(result->level, testing::Not(HasSubstr("background")));
}

} // namespace
} // namespace waymark::io::tiled
