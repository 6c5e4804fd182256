// Puts the style, the scripts, the library and the shipped recipes inside the page: node assemble.js PACKAGE FOLDER
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { openStudio } from "../../bindings/js/src/studio.js";
import { pretty } from "./page/json.js";

const [library, folder] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));
const examples = join(here, "../../examples");

const textIn = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");
const linesIn = (/** @type {string[]} */ ...path) =>
  textIn(...path)
    .trimEnd()
    .split("\n");

/** The recipes of a folder by their names, with the files that they name written out. @param {string} from */
function recipesIn(from) {
  /** @type {(name: string, value: unknown) => unknown} */
  const withFiles = (_name, value) =>
    /^[\w./-]+\.(txt|json)$/.test(String(value)) ? linesIn(from, String(value)) : value;
  const files = readdirSync(from).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(files.map((file) => [basename(file, ".json"), JSON.parse(textIn(from, file), withFiles)]));
}

const starters = {
  name: "chest",
  rules: "shop",
  role: "shop",
  terrain: "water",
  letter: "~",
  recipe: { algorithm: "bsp", options: { size: "20x12" } },
  flow: pretty(JSON.parse(textIn(examples, "flows/first.json"))).split("\n"),
  sample: linesIn(examples, "samples/keep.txt"),
  prefabs: [
    "name: hall",
    "turns: quarter",
    "####?####",
    "#.......#",
    "#.#...#.#",
    "#.......#",
    "?.......?",
    "#.......#",
    "#.#...#.#",
    "#.......#",
    "####?####",
  ],
};
const studio = openStudio(new WebAssembly.Module(readFileSync(join(library, "full.wasm"))));
const keep = studio.wholeFlow(textIn(examples, "flows/keep.json"), { "keep.txt": textIn(examples, "flows/keep.txt") });
const presets = {
  ...recipesIn(join(examples, "recipes")),
  "keep-from-a-flow": {
    about: "A graph of rooms, each a prefab",
    algorithm: "flow",
    options: { flow: pretty(keep).split("\n") },
  },
  "marsh-from-a-sample": {
    about: "More of a small map",
    algorithm: "wfc",
    options: { sample: linesIn(examples, "samples/marsh.txt") },
  },
};
const catalog = studio.describe();

/** @type {Record<string, string>} */
const parts = {
  STYLE: textIn(folder, "style.css"),
  SHIPPED: JSON.stringify({ catalog, presets, starters }).replaceAll("<", "\\u003c"),
  WASM: readFileSync(join(library, "full.wasm"), "base64"),
  WORKER: textIn(folder, "worker.js"),
  SCRIPT: textIn(folder, "main.js"),
};
const page = textIn(here, "page/index.html").replace(/@([A-Z]+)@/g, (_mark, name) => {
  if (/<\/(script|style)|<!--/i.test(parts[name])) throw new Error(`${name} would end its element early`);
  return parts[name];
});
writeFileSync(join(folder, "index.html"), page);
