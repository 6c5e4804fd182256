// A level that can also be written in the command's formats.
import { Level } from "./level.js";
import { WarrenError } from "./wasm.js";

/** @import { Format, PictureOptions } from "./options.js" */
/** @import { Tileset } from "./shapes.js" */
/** @import { Wasm } from "./wasm.js" */

export class PicturedLevel extends Level {
  /**
   * The level in one of the command's formats: bytes for "png", and otherwise text.
   * @template {Format} F
   * @param {F} format
   * @param {PictureOptions} options
   * @returns {F extends "png" ? Uint8Array<ArrayBuffer> : string}
   */
  picture(format, options = {}) {
    const bytes = this.#bytesOf((wasm, level, size) =>
      wasm.c.warren_picture(level, wasm.lendText(format), wasm.lendJson(options), size),
    );
    return /** @type {any} */ (format === "png" ? bytes : new TextDecoder().decode(bytes));
  }

  /**
   * The files that the command writes in a format: the map, and the PNG that a Tiled or VTT map has beside it.
   * @param {Format} format
   * @param {string} stem The map's name without its ending.
   * @param {PictureOptions} options
   * @param {Tileset} [tileset] Your own art for a Tiled map.
   * @returns {{name: string, bytes: Uint8Array<ArrayBuffer>}[]}
   */
  files(format, stem = "level", options = {}, tileset = undefined) {
    const { bytes: art = new Uint8Array(), ...about } = tileset ?? {};
    if (tileset && !(tileset.name && tileset.bytes instanceof Uint8Array))
      throw new TypeError("a tileset needs a name, and bytes in a Uint8Array");
    if (art[0] === "<".charCodeAt(0)) throw new WarrenError("a .tsx cannot be read here; have Tiled save it as a .tsj");
    const { json, bytes } = this.ask((wasm, level, size) => {
      const asked = [wasm.lendText(format), wasm.lendText(stem), wasm.lendJson(options)];
      return wasm.c.warren_files(
        level,
        ...asked,
        tileset ? wasm.lendJson(about) : 0,
        wasm.lendBytes(art),
        art.length,
        size,
      );
    });
    let end = 0;
    return json.map((/** @type {{name: string, size: number}} */ { name, size }) => ({
      name,
      bytes: bytes.slice(end, (end += size)),
    }));
  }

  /**
   * For an answer that is JSON, a 0, and then any bytes.
   * @protected
   * @param {(wasm: Wasm, level: number, size: number) => number} ask
   */
  ask(ask) {
    const answer = this.#bytesOf(ask);
    const end = answer.indexOf(0);
    return { json: JSON.parse(new TextDecoder().decode(answer.subarray(0, end))), bytes: answer.subarray(end + 1) };
  }

  /** @param {(wasm: Wasm, level: number, size: number) => number} ask */
  #bytesOf(ask) {
    return this.use((wasm, level) => {
      const size = wasm.lendWords([0]);
      const first = ask(wasm, level, size);
      return wasm.bytes.slice(first, first + wasm.words[size >> 2]);
    });
  }
}
