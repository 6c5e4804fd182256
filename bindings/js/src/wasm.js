// One instance of the C interface, and the passing of values to and from its memory.

/** What the library refuses, with its message. */
export class WarrenError extends Error {
  name = "WarrenError";
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {number} value */
export function whole(value) {
  if (value !== (value | 0)) throw new TypeError(`${value} is not a whole number of 32 bits`);
  return value;
}

export class Wasm {
  /** The C functions, in which a pointer is a number. @type {Record<string, (...values: any[]) => any>} */
  c;
  #memory;
  #bytes = new Uint8Array();
  #words = new Int32Array();
  /** @type {number[]} */
  #lent = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    /** @type {Record<string, Function>} */
    const needed = {
      emscripten_notify_memory_growth: () => {},
      environ_get: () => 0,
      environ_sizes_get: (/** @type {number} */ count, /** @type {number} */ size) =>
        (this.words[count >> 2] = this.words[size >> 2] = 0),
    };
    // The library has no files and no clock, so it calls the others only on its way to abort.
    const abort = () => {
      throw new WebAssembly.RuntimeError("aborted");
    };
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = needed[name] ?? abort;
    }
    const { memory, ...functions } = new WebAssembly.Instance(module, imports).exports;
    this.#memory = /** @type {WebAssembly.Memory} */ (memory);
    this.c = /** @type {Wasm["c"]} */ (functions);
    this.c._initialize();
  }

  // A view becomes empty when the memory grows.

  get bytes() {
    return this.#bytes.length > 0 ? this.#bytes : (this.#bytes = new Uint8Array(this.#memory.buffer));
  }

  get words() {
    return this.#words.length > 0 ? this.#words : (this.#words = new Int32Array(this.#memory.buffer));
  }

  /**
   * A C string that lasts until `takeBack`, or NULL for none.
   * @param {string | undefined} text
   */
  lendText(text) {
    if (text === undefined) return 0;
    if (text.includes("\0")) throw new WarrenError("a text may not hold the character U+0000");
    // One unit of UTF-16 takes at most three bytes.
    const room = 3 * text.length;
    const address = this.#lend(room + 1);
    this.bytes[address + encoder.encodeInto(text, this.bytes.subarray(address, address + room)).written] = 0;
    return address;
  }

  /** @param {object} value */
  lendJson(value) {
    return this.lendText(JSON.stringify(value));
  }

  /** @param {Uint8Array} bytes A 0 follows them. */
  lendBytes(bytes) {
    const address = this.#lend(bytes.length + 1);
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return address;
  }

  /** @param {number[]} words A struct or an array, which a C function also takes by value in this way. */
  lendWords(words) {
    const address = this.#lend(4 * words.length);
    this.words.set(words.map(whole), address >> 2);
    return address;
  }

  takeBack() {
    while (this.#lent.length > 0) this.c.free(this.#lent.pop());
  }

  /** @param {number} address */
  textAt(address) {
    return this.bytes[address] === 0
      ? ""
      : decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /**
   * Throws the level's error, if it has one.
   * @param {number} level
   */
  check(level) {
    const message = this.c.warren_error(level);
    if (message) throw new WarrenError(this.textAt(message));
  }

  /** @param {number} size */
  #lend(size) {
    const address = this.c.malloc(size);
    if (!address) throw new WarrenError("there is not enough memory");
    this.#lent.push(address);
    return address;
  }
}
