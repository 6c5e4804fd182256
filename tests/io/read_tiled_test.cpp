#include "documents.hpp"

#include <warren/io/read_map.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/tmx.hpp>
#include <warren/io/to_prefab.hpp>
#include <warren/tiles/detail/read_drawing.hpp>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>

namespace read_tiled_test {
using namespace warren;
using namespace documents;
using nlohmann::json;

std::string tmj_of(const Document& document, const TiledOptions& options = {}) {
    std::ostringstream map;
    std::ostringstream image;
    REQUIRE(message_of(write_tiled(map, image, document, options)) == "no error");
    return map.str();
}

std::string tmx_of(const Document& document, const TiledOptions& options = {}) {
    std::ostringstream map;
    std::ostringstream image;
    REQUIRE(message_of(write_tmx(map, image, document, options)) == "no error");
    return map.str();
}

std::string rows_of(const Document& document) { return json::parse(json_of(document))["tiles"].dump(); }

json& layer(json& map, std::string_view name) {
    return *std::find_if(map["layers"].begin(), map["layers"].end(),
                         [&](const json& each) { return each["name"] == name; });
}

/// Tile n has the first colour at the places of bit n, out of those that `stride` and `first` pick, and else the
/// second.
std::string wang_tileset(std::string_view colours, unsigned first, unsigned stride) {
    std::string tiles;
    for (unsigned id = 0; id < 1U << 8 / stride; ++id) {
        std::string places;
        for (unsigned place = 0; place < 8; ++place) {
            places += place % stride == first ? fmt::format(",{}", 2 - (id >> place / stride & 1U)) : ",0";
        }
        tiles += fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", id, places.substr(1));
    }
    return fmt::format(R"(<tileset tilewidth="8" tileheight="8" tilecount="300"><wangsets><wangset name="all">{}{})"
                       "</wangset></wangsets></tileset>",
                       colours, tiles);
}

constexpr std::string_view wall_and_floor = R"(<wangcolor name="Stone wall"/><wangcolor name="Moss"/>)";

TEST_CASE("warren's own Tiled map comes back whole, in any art and in XML") {
    Document odd = sample("level");
    odd.metadata.seed = markup + controls;
    odd.metadata.own_fields["rooms[0]"]["room"] = {"3"};
    odd.metadata.own_fields["terrain.kinds[1]"]["heat"] = {"[1,2]"};
    REQUIRE(std::get<TileMap>(odd.map).add_thing(
        {.position = {0, 0},
         .properties = {{"solid", 1}, {"a.json", "[]"}, {"big", std::int64_t{1} << 40}, {"says", markup}}}));
    const Tileset corners = must(read_tsx(wang_tileset(wall_and_floor, 1, 2), {.file = "a.tsx"}));
    for (const Document& document : {sample("tiles"), sample("level"), odd}) {
        for (const TiledOptions& options : {TiledOptions{.scale = 1}, {.autotile = true}, {.art = corners}}) {
            CHECK(json_of(must(read_map(tmj_of(document, options)))) == json_of(document));
            CHECK(json_of(must(read_tmx(tmx_of(document, options))).document) == json_of(document));
        }
    }
}

TEST_CASE("a field of the user's comes back from Tiled, whichever object has it and whatever its name") {
    const auto come_back = [](const Document& document) {
        CHECK(must(read_map(tmj_of(document))) == document);
        CHECK(must(read_tmx(tmx_of(document))).document == document);
    };
    for (const char* name : {"tiles", "level"}) {
        json tree = json::parse(json_of(sample(name)));
        const json leaves = tree.flatten();
        for (const auto& leaf : leaves.items()) {
            const auto holder = json::json_pointer{leaf.key()}.parent_pointer();
            if (tree[holder].is_object()) tree[holder]["a:b"] = holder.to_string();
        }
        come_back(must(read_json(tree.dump())));
    }
    Document odd = sample("tiles");
    odd.metadata.own_fields[""] = {{"terrain", {R"("swamp")"}},
                                   {"things", {"3"}},
                                   {"steps", {"12"}},
                                   {"field:a:b", {"0.5"}},
                                   {"godot_node_type", {R"("area")"}},
                                   {"order", {R"({"z":1,"a":2})"}}};
    const Point door = std::get<TileMap>(odd.map).doors()[0].position;
    odd.metadata.own_fields[fmt::format("doors[{},{}]", door.x, door.y)]["width"] = {R"("narrow")"};
    come_back(odd);

    Document stale = odd;
    stale.metadata.own_fields["locks[0,1]"]["gone"] = {"true"};
    CHECK(must(read_map(tmj_of(stale))) == odd);

    json edited = json::parse(tmj_of(odd));
    layer(edited, "start")["objects"].push_back({{"name", "rat"}, {"x", 20}, {"y", 20}});
    CHECK(is_refused(read_map(edited.dump()), R"(the field "things" is yours)"));
}

TEST_CASE("a document's other goals are found again, through Tiled too") {
    Document document = sample("level");
    const auto goals_of = [&](const char* list) {
        document.metadata.own_fields[""]["other_goals"] = {list};
        std::vector<Point> goals = must(read_map_file(json_of(document))).other_goals;
        CHECK(must(read_map_file(tmj_of(document))).other_goals == goals);
        return goals;
    };
    CHECK(goals_of("[[2,1],[3,5]]") == std::vector<Point>{{2, 1}, {3, 5}});
    for (const char* other : {"[[2,1],[0,0]]", "[[2,1],[-1,99]]", "[[2,1,0]]", R"("win")"})
        CHECK(goals_of(other).empty());
}

TEST_CASE("warren's own Tiled map may be edited") {
    json map = json::parse(tmj_of(sample("level")));
    json& tiles = layer(map, "tiles")["data"];
    tiles[11 + 2] = 1;               // A pillar in a room.
    tiles[3 * 11 + 6] = 2;           // A door is painted out.
    tiles[4 * 11 + 2] = 0x80000003;  // A flipped door is painted in.
    layer(map, "rooms")["objects"].erase(0);
    const auto edited = std::get<TileMap>(must(read_map(map.dump())).map);
    CHECK(message_of(validate(edited, Soundness::consistent)) == "no error");
    CHECK((edited[{2, 1}] == Tile::wall && edited.rooms().size() == 2 && edited.things()[1].room == no_index));
    REQUIRE(edited.doors().size() == 2);
    CHECK((edited.doors()[0].lock == 0 && edited.doors()[1].position == Point{2, 4}));
    tiles[0] = 4;
    CHECK(is_refused(read_map(map.dump()), "wall_layer"));
}

std::string drawn_in_tiled(std::string_view data, std::string_view objects = "") {
    return fmt::format(
        R"(<?xml version="1.0"?><map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="4">
        <layer name="Ground"><data encoding="csv">1,1,1,1,1,1</data></layer>
        <group><layer name="Walls">{}</layer></group><objectgroup name="Loot" offsetx="8">{}</objectgroup></map>)",
        data, objects);
}

constexpr std::string_view csv = R"(<data encoding="csv">0,2147483953,0,
0,0,7</data>)";

TEST_CASE("anyone's Tiled map is read by its layer of walls") {
    const ReadOptions walls{.wall_layer = "walls"};
    for (const std::string_view data :
         {csv,
          std::string_view{R"(<data encoding="base64"> AAAAADEBAIAAAAAAAAAAAAAAAAAHAAAA </data>)"},
          {R"(<data encoding="base64" compression="zlib">eJxjYGBgMGRkaGBAAuxADAAMmwC6</data>)"},
          {R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgYGAwZGRoYEAC7EAMAEF5JcwYAAAA</data>)"},
          {R"(<data><tile/><tile gid="5"/><tile/><tile/><tile gid="0"/><tile gid="7"/></data>)"}}) {
        CHECK(rows_of(must(read_tmx(drawn_in_tiled(data), walls)).document) == R"([".#.","..#"])");
    }
    const std::string text = drawn_in_tiled(csv, R"(<object name="Start" x="-4" y="6"/><object type="goal" x="1" y="5"/>
        <object gid="9" x="8" y="4" width="8" height="4"><properties><property name="gold" type="int" value="5"/></properties></object>)");
    for (const std::string& bytes : saved_otherwise(text + '\n')) CHECK(must(read_tmx(bytes, walls)).has_goal);
    const auto map = std::get<TileMap>(must(read_tmx(text, walls)).document.map);
    CHECK((map.start() == Point{0, 1} && map.goal() == Point{1, 1}));
    CHECK(map.things()[0] == Thing{.name = "Loot", .position = {2, 0}, .properties = {{"gold", 5}}});
    CHECK(rows_of(must(read_tmx(drawn_in_tiled(csv, R"(<object width="15" height="4"/>)"), {.wall_layer = "Loot"}))
                      .document) == R"([".##","..."])");

    CHECK(
        is_refused(read_tmx(text), R"(give wall_layer, to say which layer has the walls: "Ground", "Walls", "Loot")"));
    CHECK(is_refused(read_tmx(text, {.wall_layer = "Ground"}), "leaves no floor"));
    CHECK(is_refused(read_tmx(text, {.wall_layer = "Rock"}), "but the layers are"));
    const auto edited = [&](std::string_view old, std::string_view with) {
        return read_tmx(replaced(text, old, with), walls);
    };
    CHECK(!must(edited(R"(type="goal")", R"(type="start")")).has_start);
    CHECK(!must(edited(R"(y="5")", R"(y="1")")).has_goal);
    CHECK(is_refused(edited("orthogonal", "isometric"), "must be orthogonal"));
    CHECK(is_refused(edited("<map", R"(<map infinite="1")"), "infinite"));
    CHECK(is_refused(edited("0,0,7", "0,0"), "has 5 tiles, but the map has 6"));
    CHECK(is_refused(edited("<group", R"(<group offsety="4")"), "offset"));
    CHECK(is_refused(edited(R"(y="6")", R"(y="6" <)"), "line 4: this is not XML"));
    CHECK(is_refused(edited(csv, R"(<data encoding="base64" compression="zstd">AAAA</data>)"), "zstd"));
    CHECK(fails_with(edited(R"(width="3")", R"(width="40000000")"), ErrorCode::too_large, "the limit is"));
}

TEST_CASE("each wall gets the tile of the artist's terrain set that suits its neighbours") {
    const auto level = sample_map<TileMap>("level");
    const auto is_wall = [&](Point at) { return !level.contains(at) || level[at] == Tile::wall; };
    const Grid<std::uint8_t> blobs = must(blob_tiles(level, [](Tile tile) { return tile == Tile::wall; }));
    const auto drawn_with = [&](unsigned first, unsigned stride) {
        return json::parse(
            tmj_of({level}, {.art = must(read_tsx(wang_tileset(wall_and_floor, first, stride), {.file = "a.tsx"}))}));
    };
    json mixed = drawn_with(0, 1);
    json edges = drawn_with(0, 2);
    json corners = drawn_with(1, 2);
    CHECK(mixed["tilesets"][0] == json{{"firstgid", 1}, {"source", "a.tsx"}});
    CHECK(
        (mixed["tilewidth"] == 8 && layer(mixed, "floor")["data"][0] == 1 && mixed["tilesets"][1]["firstgid"] == 301));
    for_each_point(Rect::at({}, level.size()).grown(-1), [&](Point at) {
        const Index tile = level.numbering().index_of(at);
        const auto bit = [&](int x, int y, int worth) { return is_wall(at + Point{x, y}) ? worth : 0; };
        const int round = bit(1, 0, 1) + bit(1, 1, 2) + bit(0, 1, 4) + bit(0, 0, 8);
        CHECK(layer(corners, "wall edges")["data"][tile] == (round % 15 == 0 ? 0 : round + 1));
        if (!is_wall(at) || blobs[at] == 0) return;
        CHECK(layer(mixed, "walls")["data"][tile] == blob_mask(blobs[at]) + 1);
        CHECK(layer(edges, "walls")["data"][tile] == bit(0, -1, 1) + bit(1, 0, 2) + bit(0, 1, 4) + bit(-1, 0, 8) + 1);
    });

    const std::string desert = wang_tileset(R"(<wangcolor name="Brick"/><wangcolor name="Lava"/>)", 1, 2);
    CHECK(is_refused(read_tsx(desert, {}), R"(wall_terrain must name one of its terrains: "Brick", "Lava")"));
    json hot =
        json::parse(tmj_of({level}, {.art = must(read_tsx(desert, {.file = "d.tsx", .wall_terrain = "brick"}))}));
    CHECK(layer(hot, "lava")["data"][11 + 6] == 1);
    CHECK(is_refused(read_tileset(R"({"tilewidth":8,"tileheight":8,"tilecount":4})", {}), "no terrain set"));
}

TEST_CASE("a sheet is known by its size, and warren's own is one") {
    const Tileset sheet = must(read_tileset(must(blob_sheet_png(12)), {.file = "s.png"}));
    CHECK((sheet.scale == 12 && sheet.count == 56 && sheet.floor == 47 && sheet.doors && sheet.walls.tiles[46] == 46));
    std::ostringstream map;
    std::ostringstream unwanted;
    REQUIRE(write_tiled(map, unwanted, sample("tiles"), {.art = sheet}));
    CHECK(unwanted.str().empty());
    const Tileset strip = must(read_tileset(must(encode_png(Image{{47 * 6, 6}})), {}));
    CHECK((strip.scale == 6 && !strip.floor));
    CHECK(is_refused(read_tileset(must(tileset_png(16)), {.scale = 16}), "not a sheet of 47"));
    CHECK(fails_with(write_tiled(map, unwanted, sample("tiles"), {.art = strip}), ErrorCode::invalid_argument,
                     "file name"));
}

TEST_CASE("a drawn map serves as a prefab or a sample") {
    const std::string key = "\n~ lava (terrain, blocks)\nx altar (thing, solid)\nd door (thing)\no doorway (thing)\n";
    const MapFile gaps = must(read_map_file("##.##\n#S~x#\n#...#\n#####\n" + key));
    const TextPrefab shrine = must(to_prefab(gaps, "shrine"));
    CHECK(shrine.rows == Vector<String>{"##?##", "#sla#", "#...#", "#####"});
    CHECK(shrine.legend[1] == LegendEntry{.letter = 'l', .terrain = {"lava", true}});
    CHECK(shrine.legend[2] == LegendEntry{.letter = 'a', .thing = "altar", .solid = true});
    CHECK(must(read_prefabs(must(prefab_text(shrine))))[0] == shrine);
    CHECK(must(to_sample(gaps)) == "##.##\n#.l.#\n#...#\n#####\n");
    const TextPrefab bent = must(to_prefab(must(read_map_file("#d#..\n#.###\n#...o\n#####\n" + key)), "bend"));
    CHECK(bent.rows == Vector<String>{"#+#  ", "#.###", "#...?", "#####"});
    CHECK(must(detail::read_drawing(bent)).doors.size() == 2);
}

}  // namespace read_tiled_test
