// "warren/studio": what a level designer's tool needs, such as the playground. It may change in any release.
import { open } from "./open.js";
import { PicturedLevel } from "./pictures.js";
import { WarrenError } from "./wasm.js";

/** @import { Catalog, Ground, Order, Screen, Shot, Stand, Summary, Way } from "./tools.js" */
/** @import { Wasm } from "./wasm.js" */

export * from "./common.js";

/** @type {(wasm: Wasm, value: object) => number} */
const lendJson = (wasm, value) => wasm.lendText(JSON.stringify(value));

export class StudioLevel extends PicturedLevel {
  /**
   * It throws if the overlays would show what is not true.
   * @param {Order} order
   * @param {object} overlays
   * @returns {Summary}
   */
  summary({ recipe, seed }, overlays) {
    return this.#ask((wasm, level, size) =>
      wasm.c.warren_summary(level, lendJson(wasm, recipe), wasm.lendText(seed), lendJson(wasm, overlays), size),
    ).json;
  }

  /**
   * The level for a screen or, with a replay, the level after that many steps of its making.
   * @param {Screen} screen
   * @param {Record<string, unknown>} overlays
   * @param {Order & {step: number}} [replay]
   * @returns {Shot}
   */
  draw(screen, overlays, replay) {
    const recording = replay ? this.#record(replay, overlays.solution === true) : 0;
    const { json, bytes } = this.#ask((wasm, level, size) =>
      wasm.c.warren_draw(level, recording, replay?.step ?? 0, lendJson(wasm, overlays), lendJson(wasm, screen), size),
    );
    return { ...json, bytes };
  }

  /**
   * A map for Tiled, and the image of its tiles.
   * @param {string} format
   * @param {string} imageName
   * @returns {{map: string, image: Uint8Array<ArrayBuffer>}}
   */
  tiled(format, imageName) {
    const { json, bytes } = this.#ask((wasm, level, size) =>
      wasm.c.warren_tiled(level, wasm.lendText(format), wasm.lendText(imageName), size),
    );
    return { map: json, image: bytes };
  }

  /** @returns {Ground} */
  ground() {
    return this.#ask((wasm, level, size) => wasm.c.warren_ground(level, size)).json;
  }

  /**
   * @param {Stand} from The ground's start, or the end of an earlier way.
   * @returns {Way[]}
   */
  ways({ node, x, y }) {
    return this.#ask((wasm, level, size) => wasm.c.warren_ways(level, node, x, y, size)).json;
  }

  /**
   * @param {Order} order
   * @param {boolean} solving
   */
  #record({ recipe, seed }, solving) {
    return this.use((wasm, level, source) => {
      const record = () => wasm.c.warren_record(level, lendJson(wasm, recipe), wasm.lendText(seed), solving);
      return source.hold(solving ? "making and solving" : "making", record, wasm.c.warren_forget);
    });
  }

  /** @param {(wasm: Wasm, level: number, size: number) => number} ask */
  #ask(ask) {
    const answer = this.answer(ask);
    const end = answer.indexOf(0);
    return { json: JSON.parse(new TextDecoder().decode(answer.subarray(0, end))), bytes: answer.subarray(end + 1) };
  }
}

/** @param {WebAssembly.Module} module Compiled from "warren/full.wasm". */
export function openStudio(module) {
  const { make, load, library, text } = open(module, StudioLevel);
  return {
    make,
    load,
    /**
     * Every generator, step and option, with its type, range, default and help.
     * @returns {Catalog}
     */
    describe: () => JSON.parse(text("warren_describe")),
    /**
     * A flow that names files of prefabs, as one that holds them.
     * @param {string} flow
     * @param {Record<string, string>} files Their texts, by name.
     * @returns {object}
     */
    wholeFlow(flow, files) {
      return library.run((wasm) => {
        const address = wasm.c.warren_whole_flow(wasm.lendText(flow), lendJson(wasm, files));
        const reply = JSON.parse(wasm.textAt(address));
        wasm.c.free(address);
        if (reply.error) throw new WarrenError(reply.error);
        return JSON.parse(reply.flow);
      });
    },
  };
}
