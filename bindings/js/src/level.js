// A level, and what can be asked of it and done to it.
import { readPart, readPoints } from "./view.js";
import { WarrenError, whole } from "./wasm.js";

/** @import { Source } from "./library.js" */
/** @import { Moves, Point, Rect } from "./shapes.js" */
/** @import { Parts } from "./view.js" */
/** @import { Wasm } from "./wasm.js" */

export const Tile = Object.freeze({ wall: 0, floor: 1, door: 2 });
/** The bits of a door mask, on square cells and in rooms. */
export const Side = Object.freeze({ north: 1, east: 2, south: 4, west: 8 });
/** The distance of a place that no source leads to. */
export const unreached = 0x7fff_ffff;
/** The picture of a tile that is not of the kind asked for. */
export const noAutotile = 255;

const autotileKinds = ["edges", "blob", "corners"];

/** @param {Moves & {fetchKeys?: boolean, flee?: boolean}} moves */
const flagsOf = ({ diagonals, cutCorners, fetchKeys, flee }) =>
  (diagonals ? 1 : 0) | (cutCorners ? 2 : 0) | (fetchKeys ? 4 : 0) | (flee ? 8 : 0);
/** @param {number} radius */
const reachOf = (radius) => whole(Math.min(radius, unreached));
/** @type {(wasm: Wasm, point: Point) => number} */
const lendPoint = (wasm, { x, y }) => wasm.lendWords([x, y]);
/** @param {Point | Rect} area */
const wordsOf = (area) => [area.x, area.y, ...("width" in area ? [area.width, area.height] : [1, 1])];

/**
 * A map, or several floors, of which its properties and methods speak of the first. A grid is a flat array with
 * `width * height` entries, row by row. Arrays are copies, which an edit replaces; what a map lacks is empty.
 */
export class Level {
  #source;
  #floor;
  /** @type {Partial<Parts>} */
  #copies = {};
  #copiedVersion = 0;
  /** @type {any[]} */
  #floors = [this];

  /**
   * Levels come from `make` and `load`.
   * @param {Source} source
   * @param {number} [floor]
   */
  constructor(source, floor) {
    this.#source = source;
    this.#floor = floor;
    const count = floor === undefined ? this.use((wasm, level) => wasm.c.warren_floor_count(level)) : 1;
    if (count > 1) this.#floors = Array.from({ length: count }, (_, at) => new new.target(source, at));
  }

  /**
   * Every floor, from the top. They share their edits with this level.
   * @returns {this[]}
   */
  get floors() {
    return this.#floors;
  }
  get kind() {
    return this.#part("plain").kind;
  }
  get width() {
    return this.#part("plain").bounds.width;
  }
  get height() {
    return this.#part("plain").bounds.height;
  }
  /** It starts at 0,0, except in a room map. */
  get bounds() {
    return this.#part("plain").bounds;
  }
  /** A maze's layers share the rows equally, the first at the top. */
  get layers() {
    return this.#part("plain").layers;
  }
  get start() {
    return this.#part("plain").start;
  }
  get goal() {
    return this.#part("plain").goal;
  }
  /** A grid of `Tile`. */
  get tiles() {
    return this.#part("tiles");
  }
  /** A grid of indices into `terrainKinds`, whose first is "none". */
  get terrain() {
    return this.#part("terrain");
  }
  get terrainKinds() {
    return this.#part("terrainKinds");
  }
  /** A maze's grid of door masks, with 0 where there is no cell. */
  get masks() {
    return this.#part("masks");
  }
  get rooms() {
    return this.#part("rooms");
  }
  get doors() {
    return this.#part("doors");
  }
  get keys() {
    return this.#part("keys");
  }
  get locks() {
    return this.#part("locks");
  }
  get things() {
    return this.#part("things");
  }

  /** The same for the same map, on every platform and in every language. */
  get fingerprint() {
    return this.use((wasm, level) => BigInt.asUintN(64, wasm.c.warren_fingerprint(level)));
  }

  /**
   * A grid as an array of rows, as Phaser's tile maps take it.
   * @param {Uint8Array | Int32Array} grid
   */
  rows(grid = this.kind === "maze" ? this.masks : this.tiles) {
    const width = this.width + (grid.length > this.width * this.height ? 1 : 0);
    return Array.from({ length: grid.length / width }, (_, y) => Array.from(grid.subarray(y * width, (y + 1) * width)));
  }

  /** The level's document, exactly as the command writes it. Several floors have a line each. */
  json() {
    return this.use((wasm, level) => wasm.textAt(wasm.c.warren_json(level)));
  }

  /**
   * The document, or for several floors an array of them.
   * @returns {object}
   */
  toJSON() {
    const lines = this.json().trimEnd().split("\n");
    return lines.length === 1 ? JSON.parse(lines[0]) : lines.map((line) => JSON.parse(line));
  }

  /**
   * A shortest route, with both its ends. It is empty where there is none.
   * @param {Point} from
   * @param {Point} to
   * @param {Moves & {fetchKeys?: boolean}} moves With `fetchKeys` it gets each key before it passes the lock.
   */
  route(from = this.start, to = this.goal, moves = {}) {
    return this.#points((wasm, level, count) =>
      wasm.c.warren_route(level, lendPoint(wasm, from), lendPoint(wasm, to), flagsOf(moves), count),
    );
  }

  /**
   * A grid of the steps to the nearest source, or `unreached`. A room map has one entry for each room instead.
   * @param {Point | Point[]} sources
   * @param {Moves & {flee?: boolean}} moves With `flee` they fall away from the sources, toward ways of escape.
   */
  distances(sources = this.start, moves = {}) {
    const words = [sources].flat().flatMap(({ x, y }) => [x, y]);
    const size = this.kind === "rooms" ? this.rooms.length : this.width * this.height;
    return this.use((wasm, level) => {
      const first = wasm.c.warren_distances(level, wasm.lendWords(words), words.length / 2, flagsOf(moves)) >> 2;
      return wasm.words.slice(first, first && first + size);
    });
  }

  /**
   * False on a wall, blocking terrain or a solid thing, and off the map.
   * @param {Point} tile
   */
  isOpen(tile) {
    return this.use((wasm, level) => wasm.c.warren_is_open(level, lendPoint(wasm, tile)) !== 0);
  }

  /**
   * The tiles that are seen from `eye`, with the walls and doors that end the view.
   * @param {Point} eye
   */
  fieldOfView(eye, radius = Infinity) {
    return this.#points((wasm, level, count) =>
      wasm.c.warren_field_of_view(level, lendPoint(wasm, eye), reachOf(radius), count),
    );
  }

  /**
   * @param {Point} eye
   * @param {Point} target
   */
  lineOfSight(eye, target, radius = Infinity) {
    return this.use(
      (wasm, level) =>
        wasm.c.warren_line_of_sight(level, lendPoint(wasm, eye), lendPoint(wasm, target), reachOf(radius)) !== 0,
    );
  }

  /**
   * A grid of the picture that each wall needs, or each tile of the terrain named; `noAutotile` elsewhere.
   * @param {"edges" | "blob" | "corners"} kind Of 16, 47 or 16 pictures. The corners' grid is one wider and higher.
   * @param {string} [terrain]
   */
  autotile(kind, terrain) {
    const more = kind === "corners" ? 1 : 0;
    const size = (this.width + more) * (this.height + more);
    if (!autotileKinds.includes(kind))
      throw new WarrenError(`the kind of autotile must be edges, blob or corners, not ${kind}`);
    return this.use((wasm, level) => {
      const first = wasm.c.warren_autotile(level, autotileKinds.indexOf(kind), wasm.lendText(terrain));
      return wasm.bytes.slice(first, first && first + size);
    });
  }

  /**
   * Rooms, doors and keys follow the tiles.
   * @param {Point | Rect} area
   * @param {number} tile
   */
  setTiles(area, tile) {
    const words = wordsOf(area);
    this.#source.edit(this.#floor, (wasm, level) => wasm.c.warren_set_tiles(level, wasm.lendWords(words), whole(tile)));
  }

  /**
   * @param {Point | Rect} area
   * @param {{name: string, blocks?: boolean, opaque?: boolean} | null} kind A new name adds a kind, and null clears.
   */
  setTerrain(area, kind) {
    const words = wordsOf(area);
    const { name, blocks, opaque } = kind ?? {};
    this.#source.edit(this.#floor, (wasm, level) => {
      const terrain = kind ? wasm.lendWords([wasm.lendText(name), blocks ? 1 : 0, opaque ? 1 : 0]) : 0;
      wasm.c.warren_set_terrain(level, wasm.lendWords(words), terrain);
    });
  }

  /**
   * It becomes the last of `things`.
   * @param {string} name
   * @param {Point | Rect} area
   */
  addThing(name, area, { solid = false } = {}) {
    const words = wordsOf(area);
    this.#source.edit(this.#floor, (wasm, level) =>
      wasm.c.warren_add_thing(level, wasm.lendText(name), wasm.lendWords(words), solid ? 1 : 0),
    );
  }

  /**
   * @param {number} thing Its place in `things`.
   * @param {Point} to
   */
  moveThing(thing, { x, y }) {
    this.#source.edit(this.#floor, (wasm, level) =>
      wasm.c.warren_move_thing(level, whole(thing), wasm.lendWords([x, y])),
    );
  }

  /** @param {number} thing Its place in `things`. Those after it move up. */
  removeThing(thing) {
    this.#source.edit(this.#floor, (wasm, level) => wasm.c.warren_remove_thing(level, whole(thing)));
  }

  /**
   * @protected
   * @template T
   * @param {(wasm: Wasm, level: number, source: Source) => T} work
   */
  use(work) {
    return this.#source.use(this.#floor, (wasm, level) => work(wasm, level, this.#source));
  }

  /**
   * @template {keyof Parts} Name
   * @param {Name} name
   * @returns {Parts[Name]}
   */
  #part(name) {
    if (this.#copiedVersion !== this.#source.version) this.#copies = {};
    this.#copiedVersion = this.#source.version;
    return (this.#copies[name] ??= this.use((wasm, level) => {
      const view = wasm.c.warren_view(level);
      wasm.check(level);
      return readPart(wasm, view, name);
    }));
  }

  /** @param {(wasm: Wasm, level: number, count: number) => number} ask */
  #points(ask) {
    return this.use((wasm, level) => {
      const count = wasm.lendWords([0]);
      const first = ask(wasm, level, count);
      return readPoints(wasm, first, wasm.words[count >> 2]);
    });
  }
}
