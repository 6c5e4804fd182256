// The package's functions. package.test.js copies this beside the installed tarball, with golden.txt.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, make, noAutotile, Side, Tile, unreached, WarrenError } from "warren";
import * as full from "warren/full";

/** @type {import("warren").Recipe} */
const locked = { algorithm: "bsp", options: { size: "41x27", locks: 2 } };
/** @type {(level: import("warren").Level, point: import("warren").Point) => number} */
const indexOf = ({ width }, { x, y }) => y * width + x;

/** Enough to push every other level out of the library's memory. */
function crowd() {
  for (let seed = 0; seed < 8; ++seed) make({ algorithm: "binary-tree", options: { size: 1000 } }, seed);
}

test("the golden requests have C++'s fingerprints", () => {
  const lines = readFileSync(new URL("golden.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.ok(lines.length > 10);
  for (const line of lines) {
    const [fingerprint, seed, recipe] = line.split("\t");
    for (const build of [make, full.make]) assert.equal(build(recipe, seed).fingerprint, BigInt(fingerprint), line);
  }
});

test("a level is its document, and opens again", () => {
  const level = make({ kind: "tiles", algorithm: "dungeon" }, "daily");
  const text = JSON.stringify(level);
  assert.deepEqual(JSON.parse(text), JSON.parse(level.json()));
  assert.equal(JSON.parse(text).seed, "daily");
  for (const saved of [text, JSON.parse(text), level.json()]) assert.equal(load(saved).fingerprint, level.fingerprint);
});

test("a seed is a number, a bigint, a text or the recipe's own", () => {
  const prints = [make(locked, 7), make(locked, 7n), make(locked, "7"), make({ ...locked, seed: 7 })];
  assert.equal(new Set(prints.map((level) => level.fingerprint)).size, 1);
  assert.notEqual(make(locked, "höhle").fingerprint, make(locked, "hohle").fingerprint);
  assert.throws(() => make(locked), /no seed/);
  assert.throws(() => make(locked, "a\0b"), /U\+0000/);
});

test("what is wrong throws the library's message", () => {
  assert.throws(
    () => make('{"algorithm": "caves", "options": {"size": "wide"}}', 1),
    /^WarrenError: options\.size must/,
  );
  assert.throws(() => make("{", 1), WarrenError);
  assert.throws(() => load("{}"), WarrenError);
  assert.throws(() => make({ kind: "maze" }, 1).fieldOfView({ x: 0, y: 0 }), /needs a tile map/);
  assert.throws(() => make(locked, 1).route({ x: 1.5, y: 1 }), TypeError);
  assert.throws(() => make(locked, 1).setTiles({ x: 99, y: 0 }, Tile.floor), WarrenError);
});

test("the arrays agree with each other", () => {
  const level = make(locked, 3);
  assert.deepEqual([level.kind, level.width, level.height, level.keys.length], ["tiles", 41, 27, 2]);
  assert.deepEqual(level.rows().flat(), [...level.tiles]);
  assert.equal(level.doors.length, level.tiles.filter((tile) => tile === Tile.door).length);
  for (const door of level.doors) assert.equal(level.tiles[indexOf(level, door)], Tile.door);
  for (const room of level.rooms) assert.ok(room.parts.every((part) => level.isOpen(part)) && room.mask > 0);
  for (const { to, lock } of level.locks) assert.ok(level.doors.some((door) => door.lock === lock && door.x === to.x));
  assert.ok(level.rooms.some(({ role }) => role === "boss"));

  const maze = make({ algorithm: "kruskal", options: { size: "7x3" } }, 1);
  assert.equal(
    maze.masks.filter((mask) => mask & Side.east).length + maze.masks.filter((mask) => mask & Side.south).length,
    20,
  );
  assert.equal(maze.tiles.length, 0);

  const floor = make({ algorithm: "growth", options: { rooms: 9 } }, 1);
  assert.deepEqual(
    [...floor.distances()],
    floor.rooms.map(({ distance }) => distance),
  );
});

test("terrain and things keep their names and properties", () => {
  const saved = JSON.parse(make(locked, 3).json());
  const level = load(saved);
  const { x, y } = level.rooms[1].parts[0];
  level.setTerrain({ x, y }, { name: "lava é", blocks: true });
  level.addThing("orc", { x: x + 1, y });
  assert.deepEqual(level.terrainKinds[level.terrain[indexOf(level, { x, y })]], {
    name: "lava é",
    blocks: true,
    opaque: false,
  });
  assert.equal(level.isOpen({ x, y }), false);
  const properties = '{"boss":true,"gold":9007199254740993,"hp":12,"name":"Grük","speed":1.5}';
  const [orc] = load(level.json().replace('"name":"orc"', `"name":"orc","properties":${properties}`)).things;
  assert.deepEqual(orc.properties, { boss: true, gold: 9007199254740993n, hp: 12, name: "Grük", speed: 1.5 });
  level.moveThing(0, { x: x + 2, y });
  assert.equal(level.things[0].x, x + 2);
  level.removeThing(0);
  assert.deepEqual(level.things, []);
});

test("routes, distances, sight and autotiles", () => {
  const level = make(locked, 3);
  const distances = level.distances();
  assert.deepEqual(
    level.route().map((point) => distances[indexOf(level, point)]),
    [...level.route().keys()],
  );
  assert.equal(distances[0], unreached);
  assert.ok(level.route(level.start, level.goal, { diagonals: true }).length < level.route().length);
  const fetching = level.route(level.start, level.goal, { fetchKeys: true }).map((point) => indexOf(level, point));
  for (const key of level.keys) assert.ok(fetching.includes(indexOf(level, key)));
  const seen = level.fieldOfView(level.start, 6).filter((tile) => level.isOpen(tile));
  assert.ok(seen.length > 4 && seen.every((tile) => level.lineOfSight(level.start, tile)));
  assert.ok(
    level.autotile("blob").every((picture, at) => (picture === noAutotile) === (level.tiles[at] !== Tile.wall)),
  );
  assert.equal(level.rows(level.autotile("corners"))[27].length, 42);
});

test("floors share their edits, which outlast the library's copy", () => {
  const level = make({ algorithm: "bsp", options: { floors: 3 } }, 5);
  const [first, second] = level.floors;
  assert.deepEqual(second.start, first.goal);
  first.addThing("sign", first.start);
  for (let turn = 0; turn < 5000; ++turn) first.moveThing(0, turn % 2 ? first.goal : first.start);
  second.setTiles({ x: 1, y: 1, width: 2, height: 1 }, Tile.floor);
  const [saved, things] = [level.json(), level.things];
  crowd();
  assert.equal(level.json(), saved);
  assert.deepEqual([things[0].x, second.tiles[second.width + 2]], [first.goal.x, Tile.floor]);
  assert.equal(load(JSON.stringify(level)).json(), saved);
});

test("memory stays level in a loop that never yields", () => {
  const used = (/** @type {number} */ levels) => {
    for (let seed = 0; seed < levels; ++seed) make({ algorithm: "binary-tree", options: { size: 500 } }, seed);
    return process.memoryUsage().rss;
  };
  const before = used(50);
  assert.ok(used(400) - before < 30e6, "400 of them take 100 MB");
});

test("running out of memory is an error, and loses no level", () => {
  const script = `
    import { make } from "warren";
    const level = make({ algorithm: "bsp" }, 3);
    level.addThing("orc", level.start);
    try {
      make({ algorithm: "binary-tree", options: { size: 9000 } }, 1);
    } catch (cause) {
      console.log(cause.message, level.things[0].name);
    }`;
  const flags = ["--wasm-max-mem-pages=512", "--input-type=module", "--eval", script];
  assert.match(execFileSync(process.execPath, flags, { cwd: new URL(".", import.meta.url) }).toString(), /memory orc/);
});

test("warren/full writes pictures", () => {
  const level = full.make({ kind: "maze", options: { size: "5x3" } }, 1);
  assert.match(level.picture("svg", { title: "<b>" }), /&#60;b&#62;/);
  assert.equal(new TextDecoder().decode(level.picture("png").subarray(1, 4)), "PNG");
  assert.notEqual(level.picture("text", { solution: true }), level.picture("text"));
});

test("warren/full gives a Tiled map with the image that it names", () => {
  const [map, image] = full.make(locked, 1).files("tiled", "cellar", { autotile: true, scale: 8 });
  const [sheet] = JSON.parse(new TextDecoder().decode(map.bytes)).tilesets;
  assert.deepEqual([map.name, image.name], ["cellar.tmj", sheet.image]);
  assert.equal(new DataView(image.bytes.buffer).getUint32(16), sheet.imagewidth);
  const painted = full.make(locked, 1).files("tmx", "cellar", {}, { name: "art/mine.png", bytes: image.bytes });
  assert.equal(painted.length, 1);
  const xml = new TextEncoder().encode("<tileset/>");
  assert.throws(() => full.make(locked, 1).files("tmx", "a", {}, { name: "a.tsx", bytes: xml }), /save it as a .tsj/);
  assert.throws(() => full.make(locked, 1).files("tmx", "a", {}, { name: "", bytes: xml }), TypeError);
  assert.match(new TextDecoder().decode(painted[0].bytes), /<image source="art\/mine.png" width="64"/);
});

test("a recipe's files are given by name", () => {
  const den = "name: dén\n###?###\n?.....?\n#.....#\n###?###\n";
  /** @type {import("warren").Recipe} */
  const recipe = { algorithm: "dungeon", options: { vaults: "den.txt" } };
  assert.throws(() => make(recipe, 1), /"den.txt"/);
  assert.ok(make(recipe, 1, { "other.txt": "", "den.txt": den }).rooms.some(({ prefab }) => prefab === "dén"));
});

test("roles count in the fingerprint, and still do after saving", () => {
  for (const tiles of [false, true]) {
    const levels = ["", "shop", "trap"].map((roles) => make({ algorithm: "growth", options: { roles, tiles } }, 1));
    assert.equal(new Set(levels.map((level) => level.fingerprint)).size, 3);
    for (const level of levels) assert.equal(load(level.json()).fingerprint, level.fingerprint);
  }
});
