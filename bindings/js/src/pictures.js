// A level that can also be written in the command's formats.
import { Level } from "./level.js";

/** @import { Format, PictureOptions } from "./options.js" */

export class PicturedLevel extends Level {
  /**
   * The level in one of the command's formats: bytes for "png", and otherwise text.
   * @template {Format} F
   * @param {F} format
   * @param {PictureOptions} options
   * @returns {F extends "png" ? Uint8Array<ArrayBuffer> : string}
   */
  picture(format, options = {}) {
    const bytes = this.answer((wasm, level, size) =>
      wasm.c.warren_picture(level, wasm.lendText(format), wasm.lendText(JSON.stringify(options)), size),
    );
    return /** @type {any} */ (format === "png" ? bytes : new TextDecoder().decode(bytes));
  }

  /**
   * @protected
   * @param {(wasm: import("./wasm.js").Wasm, level: number, size: number) => number} ask
   */
  answer(ask) {
    return this.use((wasm, level) => {
      const size = wasm.lendWords([0]);
      const first = ask(wasm, level, size);
      return wasm.bytes.slice(first, first + wasm.words[size >> 2]);
    });
  }
}
