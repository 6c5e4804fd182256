// "warren/studio": what a level designer's tool needs, such as the playground. It may change in any release.
import { open } from "./open.js";
import { PicturedLevel } from "./pictures.js";
import { WarrenError } from "./wasm.js";

/** @import { Catalog, Ground, Order, Screen, Shot, Stand, Summary, Way } from "./tools.js" */
/** @import { Wasm } from "./wasm.js" */

export * from "./common.js";

export class StudioLevel extends PicturedLevel {
  /**
   * It throws if the overlays would show what is not true.
   * @param {Order} order
   * @param {object} overlays
   * @returns {Summary}
   */
  summary({ recipe, seed }, overlays) {
    return this.ask((wasm, level, size) =>
      wasm.c.warren_summary(level, wasm.lendJson(recipe), wasm.lendText(seed), wasm.lendJson(overlays), size),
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
    const { json, bytes } = this.ask((wasm, level, size) =>
      wasm.c.warren_draw(level, recording, replay?.step ?? 0, wasm.lendJson(overlays), wasm.lendJson(screen), size),
    );
    return { ...json, bytes };
  }

  /** @returns {Ground} */
  ground() {
    return this.ask((wasm, level, size) => wasm.c.warren_ground(level, size)).json;
  }

  /**
   * @param {Stand} from The ground's start, or the end of an earlier way.
   * @returns {Way[]}
   */
  ways({ node, x, y }) {
    return this.ask((wasm, level, size) => wasm.c.warren_ways(level, node, x, y, size)).json;
  }

  /**
   * @param {Order} order
   * @param {boolean} solving
   */
  #record({ recipe, seed }, solving) {
    return this.use((wasm, level, source) => {
      const record = () => wasm.c.warren_record(level, wasm.lendJson(recipe), wasm.lendText(seed), solving);
      return source.hold(solving ? "making and solving" : "making", record, wasm.c.warren_forget);
    });
  }
}

/** @param {WebAssembly.Module} module Compiled from "warren/full.wasm". */
export function openStudio(module) {
  const { make, load, library, text } = open(module, StudioLevel);
  /** @param {(wasm: Wasm) => number} ask */
  const reply = (ask) =>
    library.run((wasm) => {
      const address = ask(wasm);
      const { json, error } = JSON.parse(wasm.textAt(address));
      wasm.c.free(address);
      if (error) throw new WarrenError(error);
      return JSON.parse(json);
    });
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
    wholeFlow: (flow, files) => reply((wasm) => wasm.c.warren_whole_flow(wasm.lendText(flow), wasm.lendJson(files))),
    /**
     * The record that a short text such as "shop:dead-end" stands for.
     * @param {string[]} members The names that it may have, as `describe` lists them.
     * @param {string} text
     * @returns {Record<string, unknown>}
     */
    spellOut: (members, text) =>
      reply((wasm) => wasm.c.warren_spell_out(wasm.lendText(members.join()), wasm.lendText(text))),
  };
}
