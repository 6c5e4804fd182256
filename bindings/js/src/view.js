// Copies the parts of a warren_map out of the library's memory. Fields are read in the order of <warren/warren.h>.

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

  /** @param {number} words */
  skip(words) {
    this.#at += words;
    return this;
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
const lock = (from) => ({ from: from.point(), to: from.point(), lock: from.number() });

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

/** A warren_map has this many words of plain fields, and then the lists' counts, the grids and the lists. */
const [plainWords, listCount, gridCount] = [10, 6, 3];

/** @param {number} number */
const gridAt = (number) => (/** @type {Reader} */ from) => {
  const { width, height } = from.skip(1).rect();
  return from.skip(plainWords - 5 + listCount + number).grid(width * height);
};

/** @type {<T>(number: number, read: (from: Reader) => T) => (from: Reader) => T[]} */
const listAt = (number, read) => (from) => {
  const count = from.skip(plainWords + number).number();
  return from.skip(listCount + gridCount - 1).list(count, read);
};

/** Each is copied only when it is asked for, since most games want a few. */
const parts = {
  /** @param {Reader} from */
  plain: (from) => ({
    kind: kinds[from.number()],
    bounds: from.rect(),
    layers: from.number(),
    start: from.point(),
    goal: from.point(),
  }),
  tiles: gridAt(0),
  terrain: gridAt(1),
  masks: gridAt(2),
  terrainKinds: listAt(0, terrain),
  rooms: listAt(1, room),
  doors: listAt(2, door),
  keys: listAt(3, (key) => key.point()),
  locks: listAt(4, lock),
  things: listAt(5, thing),
};

/** @typedef {{[Name in keyof typeof parts]: ReturnType<(typeof parts)[Name]>}} Parts */

/** @type {<Name extends keyof Parts>(wasm: Wasm, address: number, name: Name) => Parts[Name]} */
export const readPart = (wasm, address, name) => /** @type {any} */ (parts[name](new Reader(wasm, address)));

/**
 * @param {Wasm} wasm
 * @param {number} address
 * @param {number} count
 */
export function readPoints(wasm, address, count) {
  const from = new Reader(wasm, address);
  return Array.from({ length: count }, () => from.point());
}
