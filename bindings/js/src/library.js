// Why nothing has to be freed. A level can always be made again from its recipe and its edits, so only those that
// were used last are kept in the library's memory. Finalizers would not do: they never run during a long loop.
import { readPart } from "./view.js";
import { WarrenError, Wasm } from "./wasm.js";

/** @typedef {(wasm: Wasm, level: number) => unknown} Work */

/** Levels are dropped once they take roughly this many bytes, but for the last few. */
const budget = 32 << 20;
const slack = budget / 32;
const fewestKept = 4;
/** A longer list of edits gives way to the level's document. */
const mostEdits = 4096;

export class Library {
  #module;
  #wasm;
  /** With their sizes, the one used longest ago first. @type {Map<Source, number>} */
  #kept = new Map();
  #size = 0;
  /** @type {Source | undefined} */
  #newest;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#wasm = new Wasm(module);
  }

  /**
   * @template T
   * @param {(wasm: Wasm) => T} work
   */
  run(work) {
    try {
      return work(this.#wasm);
    } catch (cause) {
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      // C++ stopped half way, so nothing in that memory can be trusted.
      for (const source of this.#kept.keys()) this.#drop(source);
      this.#wasm = new Wasm(this.#module);
      throw new WarrenError("the library stopped, most likely for lack of memory", { cause });
    } finally {
      this.#wasm.takeBack();
    }
  }

  /**
   * @param {Source} source
   * @param {number} size
   */
  keep(source, size) {
    if (source === this.#newest && this.#kept.has(source)) return;
    this.#newest = source;
    this.#size += size - (this.#kept.get(source) ?? 0);
    this.#kept.delete(source);
    this.#kept.set(source, size);
    if (this.#size <= budget) return;
    // Several go at once, since finding the first of a Map means passing all that were deleted before it.
    for (const oldest of this.#kept.keys()) {
      if (this.#size <= budget - slack || this.#kept.size <= fewestKept) break;
      for (const free of this.#drop(oldest)) free();
    }
  }

  /** @param {Source} source */
  #drop(source) {
    this.#size -= this.#kept.get(source) ?? 0;
    this.#kept.delete(source);
    return source.abandon();
  }
}

/** What a level shares with its floors: the way to make it, and its handles while the library keeps it. */
export class Source {
  /** It goes up with each edit. */
  version = 0;
  #library;
  #create;
  /** @type {[number | undefined, Work][]} */
  #edits = [];
  /** By what they stand for. @type {Map<unknown, {handle: number, free(): void}>} */
  #held = new Map();
  #size = 0;

  /**
   * @param {Library} library
   * @param {(wasm: Wasm) => number} create
   */
  constructor(library, create) {
    this.#library = library;
    this.#create = create;
  }

  /**
   * Throws the library's message if the work leaves one.
   * @template T
   * @param {number | undefined} floor Without one, the whole level.
   * @param {(wasm: Wasm, level: number) => T} work
   */
  use(floor, work) {
    return this.#library.run((wasm) => {
      if (this.#held.size === 0) this.#restore(wasm);
      this.#library.keep(this, this.#size);
      const level = this.#handle(wasm, floor);
      const result = work(wasm, level);
      wasm.check(level);
      return result;
    });
  }

  /**
   * @param {number | undefined} floor
   * @param {Work} work It may be done again, so it must hold none of the caller's objects.
   */
  edit(floor, work) {
    this.use(floor, work);
    ++this.version;
    if (this.#edits.push([floor, work]) % mostEdits !== 0) return;
    this.#library.run((wasm) => {
      const json = wasm.c.warren_json(this.#handle(wasm, undefined));
      if (!json) return;
      this.#create = loading(wasm.textAt(json));
      this.#edits = [];
    });
  }

  /**
   * A handle that is made when first asked for, and freed with the level.
   * @param {unknown} key
   * @param {() => number} create
   * @param {(handle: number) => void} free
   */
  hold(key, create, free) {
    const held = this.#held.get(key);
    if (held) return held.handle;
    const handle = create();
    if (handle) this.#held.set(key, { handle, free: () => free(handle) });
    return handle;
  }

  /** Forgets the handles, and returns the functions that free them. */
  abandon() {
    const frees = [...this.#held.values()].map(({ free }) => free);
    this.#held.clear();
    return frees;
  }

  /**
   * @param {Wasm} wasm
   * @param {number | undefined} floor
   * @returns {number}
   */
  #handle(wasm, floor) {
    const create = () =>
      floor === undefined ? this.#create(wasm) : wasm.c.warren_floor(this.#handle(wasm, undefined), floor);
    return this.hold(floor, create, wasm.c.warren_free);
  }

  /** @param {Wasm} wasm */
  #restore(wasm) {
    try {
      const level = this.#handle(wasm, undefined);
      wasm.check(level);
      for (const [floor, work] of this.#edits) work(wasm, this.#handle(wasm, floor));
      const { width, height } = readPart(wasm, wasm.c.warren_view(level), "plain").bounds;
      // A guess, with room for the answers that a handle keeps.
      this.#size = wasm.c.warren_floor_count(level) * (16_384 + 8 * width * height);
    } catch (cause) {
      const frees = this.abandon();
      if (cause instanceof WarrenError) for (const free of frees) free();
      throw cause;
    }
  }
}

/** @param {string} documents */
export function loading(documents) {
  const bytes = new TextEncoder().encode(documents);
  return (/** @type {Wasm} */ wasm) => wasm.c.warren_load(wasm.lendBytes(bytes), bytes.length);
}
