// Copies a warren_map out of the library's memory. The fields are read in the order that <warren/warren.h> has them.

/** @import { Door, Lock, Room, Terrain, Thing } from "./shapes.js" */
/** @import { Wasm } from "./wasm.js" */

const kinds = /** @type {const} */ (["tiles", "maze", "rooms"]);

class Reader {
  #wasm;
  #words;
  #at;

  /**
   * @param {Wasm} wasm
   * @param {number} address
   */
  constructor(wasm, address) {
    this.#wasm = wasm;
    this.#words = wasm.words;
    this.#at = address >> 2;
  }

  number() {
    return this.#words[this.#at++];
  }

  index() {
    const index = this.number();
    return index < 0 ? null : index;
  }

  flag() {
    return this.number() !== 0;
  }

  text() {
    return this.#wasm.textAt(this.number());
  }

  point() {
    return { x: this.number(), y: this.number() };
  }

  rect() {
    return { x: this.number(), y: this.number(), width: this.number(), height: this.number() };
  }

  /** @param {number} size */
  grid(size) {
    const address = this.number();
    return this.#wasm.bytes.slice(address, address && address + size);
  }

  /**
   * @template T
   * @param {number} count
   * @param {(reader: Reader) => T} read
   */
  list(count, read) {
    const reader = new Reader(this.#wasm, this.number());
    const items = [];
    while (items.length < count) items.push(read(reader));
    return items;
  }
}

/** @type {(from: Reader) => Room} */
const room = (from) =>
  Object.assign(from.rect(), {
    mask: from.number(),
    distance: from.index(),
    parts: from.list(from.number(), (part) => Object.assign(part.rect(), { mask: part.number() })),
    role: from.text(),
    name: from.text(),
    prefab: from.text(),
  });

/** @type {(from: Reader) => Door} */
const door = (from) =>
  Object.assign(from.rect(), {
    facing: from.number(),
    from: from.index(),
    to: from.index(),
    lock: from.index(),
    secret: from.flag(),
  });

/** @type {(from: Reader) => Lock} */
const lock = (from) => ({ from: from.point(), to: from.point(), key: from.number() });

/** @type {(from: Reader) => Terrain} */
const terrain = (from) => ({ name: from.text(), blocks: from.flag(), opaque: from.flag() });

/** By warren_type. @type {((text: string) => Thing["properties"][string])[]} */
const values = [
  (text) => text === "true",
  (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text)),
  Number,
  String,
];

/** @param {Reader} from */
function property(from) {
  from.point(); // The double, which the text has exactly.
  const [name, text, type] = [from.text(), from.text(), from.number()];
  from.number(); // Padding.
  return [name, values[type](text)];
}

/** @type {(from: Reader) => Thing} */
const thing = (from) =>
  Object.assign(from.rect(), {
    solid: from.flag(),
    room: from.index(),
    properties: Object.fromEntries(from.list(from.number(), property)),
    name: from.text(),
  });

/**
 * @param {Wasm} wasm
 * @param {number} address
 */
export function readMap(wasm, address) {
  const from = new Reader(wasm, address);
  const [kind, bounds, layers] = [kinds[from.number()], from.rect(), from.number()];
  const [start, goal] = [from.point(), from.point()];
  const [terrainKinds, rooms, doors, keys, locks, things] = Array.from({ length: 6 }, () => from.number());
  const size = bounds.width * bounds.height;
  return {
    kind,
    bounds,
    layers,
    start,
    goal,
    tiles: from.grid(size),
    terrain: from.grid(size),
    masks: from.grid(size),
    terrainKinds: from.list(terrainKinds, terrain),
    rooms: from.list(rooms, room),
    doors: from.list(doors, door),
    keys: from.list(keys, (key) => key.point()),
    locks: from.list(locks, lock),
    things: from.list(things, thing),
  };
}

/**
 * @param {Wasm} wasm
 * @param {number} address
 * @param {number} count
 */
export function readPoints(wasm, address, count) {
  const from = new Reader(wasm, address);
  return Array.from({ length: count }, () => from.point());
}
