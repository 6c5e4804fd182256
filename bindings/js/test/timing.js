// npm run bench: the CPU time of a level and its tiles, beside rot.js's, and of the golden requests beside C++'s.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as ROT from "rot-js";

/** @type {typeof import("warren")} */
const { make } = await import(new URL("../../../build/bindings/js/warren/index.js", import.meta.url).href);

/** The least of several rounds, in microseconds. @param {(seed: number) => unknown} work */
function timeOf(work) {
  const now = () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part);
  const rounds = Array.from({ length: 3 }, () => {
    let runs = 0;
    const began = now();
    do work(++runs);
    while (now() - began < 100_000);
    return (now() - began) / runs;
  });
  return Math.min(...rounds);
}

/**
 * @param {(width: number, height: number) => {create(set: (...tile: number[]) => void): unknown}} begin
 * @returns {(width: number, height: number) => (seed: number) => unknown}
 */
const rot = (begin) => (width, height) => (seed) => {
  const tiles = new Uint8Array(width * height);
  ROT.RNG.setSeed(seed);
  begin(width, height).create((x, y, wall) => void (tiles[y * width + x] = wall));
  return tiles;
};

const peers = {
  Digger: rot((width, height) => new ROT.Map.Digger(width, height, { timeLimit: Infinity })),
  // As caves are: four rounds of smoothing, and joined into one.
  Cellular: rot((width, height) => {
    const cave = new ROT.Map.Cellular(width, height).randomize(0.5);
    for (let round = 0; round < 4; ++round) cave.create();
    return { create: (set) => cave.connect(set, 1) };
  }),
  IceyMaze: rot((width, height) => new ROT.Map.IceyMaze(width, height)),
  EllerMaze: rot((width, height) => new ROT.Map.EllerMaze(width, height)),
};

/** @type {[string, keyof peers][]} */
const pairs = [
  ["bsp", "Digger"],
  ["scattered-rooms", "Digger"],
  ["dungeon", "Digger"],
  ["caves", "Cellular"],
  ["backtracker", "IceyMaze"],
  ["eller", "EllerMaze"],
];

const rows = pairs.flatMap(([algorithm, peer]) =>
  [
    [81, 51],
    [257, 161],
  ].map(([width, height]) => {
    const options = peer.endsWith("Maze")
      ? { size: [width >> 1, height >> 1], tiles: true }
      : { size: [width, height] };
    const recipe = JSON.stringify({ algorithm, options });
    const [ours, theirs] = [timeOf((seed) => make(recipe, seed).tiles), timeOf(peers[peer](width, height))];
    return {
      algorithm,
      tiles: `${width}x${height}`,
      µs: Math.round(ours),
      peer,
      "peer µs": Math.round(theirs),
      times: Number((theirs / ours).toFixed(1)),
    };
  }),
);
console.table(rows);

// The argument is the program of bindings/c/tests/reference.cpp.
if (process.argv[2]) {
  const native = execFileSync(process.argv[2], ["time"], { encoding: "utf8" }).split("\n");
  const requests = readFileSync(new URL("../../golden.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const compared = requests.map((line, at) => {
    const [, seed, recipe] = line.split("\t");
    return {
      recipe: recipe.slice(13, 80),
      µs: Math.round(timeOf(() => make(recipe, seed).width)),
      "C++ µs": Number(native[at]),
    };
  });
  console.table(compared);
}
