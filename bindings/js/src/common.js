// The names that every entry of the package has.
export { noAutotile, Side, Tile, unreached } from "./level.js";
export { WarrenError } from "./wasm.js";

/**
 * @typedef {import("./options.js").Format} Format
 * @typedef {import("./options.js").Recipe} Recipe
 * @typedef {import("./options.js").Step} Step
 * @typedef {import("./shapes.js").Door} Door
 * @typedef {import("./shapes.js").Lock} Lock
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {import("./shapes.js").Rect} Rect
 * @typedef {import("./shapes.js").Room} Room
 * @typedef {import("./shapes.js").Seed} Seed
 * @typedef {import("./shapes.js").Terrain} Terrain
 * @typedef {import("./shapes.js").Thing} Thing
 * @typedef {import("./shapes.js").Tileset} Tileset
 */
