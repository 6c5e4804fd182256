// The level that is being designed. A value that stops applying is kept, and comes back when it applies again.
import { catalog, named, resolve, starterFor, textOf } from "./catalog.js";

/** @import { Entry, Kind, Option } from "warren/tools" */
/** @import { Recipe, Step, Values } from "./types.js" */

/** @typedef {{algorithm: Entry, values: Map<string, unknown>, steps: Step[]}} Draft */

/**
 * Options of one name may differ in meaning, as the size of square cells and of polar ones do.
 * @param {Option} option
 */
const meaningOf = ({ name, type, help }) => `${name} ${type} ${help}`;

/** Every step takes it. @type {Option} */
const floorsOption = {
  name: "floors",
  type: "range",
  help: "The floors that get this step",
  placeholder: "all, or 2..5",
};

export class Design {
  kind = catalog.kinds[0];
  /** The overlays and the options of saved files, of any kind of map. @type {Values} */
  style = {};
  /** @type {Map<Kind, Draft>} */
  #drafts = new Map();

  /**
   * Takes all that it can of a recipe, and returns the names of what it cannot.
   * @param {Recipe} recipe
   */
  adopt({ kind, algorithm, options = {}, steps = [] }) {
    const { algorithm: wanted = algorithm, ...given } = options;
    const owner = catalog.kinds.find(({ algorithms }) => named(algorithms, wanted));
    this.kind = owner ?? named(catalog.kinds, kind) ?? catalog.kinds[0];
    const { algorithms } = this.kind;
    // With none named, an option that the default lacks implies its algorithm.
    const takes = (/** @type {Entry} */ each) => Object.keys(given).filter((name) => named(each.options, name)).length;
    const draft = this.#draft;
    this.#choose(
      named(algorithms, wanted) ?? algorithms.reduce((best, each) => (takes(each) > takes(best) ? each : best)),
    );
    draft.steps = structuredClone([steps].flat().filter((step) => typeof step?.step === "string"));
    const { fields, values } = this.#resolve(({ name }) => given[name]);
    for (const field of fields) draft.values.set(meaningOf(field), values[field.name]);
    return [
      ...(kind && !named(catalog.kinds, kind) ? [`kind ${kind}`] : []),
      ...(wanted && !owner ? [`algorithm ${textOf(wanted)}`] : []),
      ...Object.keys(given).filter((name) => !named(fields, name)),
      ...this.pipeline.stages.flatMap(({ step: { step, about: _about, ...rest }, fields: known }) =>
        Object.keys(rest).flatMap((name) => (named(known, name) ? [] : [`${name} of ${step}`])),
      ),
    ];
  }

  /** The generator's options that apply, the choice of algorithm first, and their values. */
  get generator() {
    const { algorithm, values: kept } = this.#draft;
    const { fields, values } = this.#resolve((option) => kept.get(meaningOf(option)) ?? starterFor(option));
    const choices = this.kind.algorithms.map(({ name, help }) => ({ name, help }));
    /** @type {Option} */
    const choice = { name: "algorithm", type: "choice", help: "", placeholder: "", group: "Generator", choices };
    return { fields: [choice, ...fields], values: /** @type {Values} */ ({ algorithm: algorithm.name, ...values }) };
  }

  /** Each step with its options that apply, and the kind of map that comes out in the end. */
  get pipeline() {
    const { fields, values } = this.generator;
    let { kind } = this;
    /** @param {unknown} name */
    const take = (name) => {
      const entry = named(
        [kind, ...catalog.kinds].flatMap(({ steps }) => steps),
        name,
      );
      kind = named(catalog.kinds, entry?.gives) ?? kind;
      return entry;
    };
    for (const field of fields) if (field.step && field.name in values) take(field.step);
    const stages = this.steps.map((step) => {
      const entry = take(step.step);
      const options = [...(entry?.options ?? []), ...(values.floors || step.floors ? [floorsOption] : [])];
      return { step, help: entry?.help ?? "", ...resolve(options, (option) => step[option.name]) };
    });
    return { stages, kind };
  }

  /** The list itself, to change. */
  get steps() {
    return this.#draft.steps;
  }

  /** @returns {Recipe & {kind: string, algorithm: string}} */
  get recipe() {
    const { algorithm, ...options } = this.generator.values;
    const steps = this.pipeline.stages.map(({ step, values }) => ({ step: step.step, ...values }));
    return {
      kind: this.kind.name,
      algorithm: textOf(algorithm),
      ...(Object.keys(options).length > 0 && { options }),
      ...(steps.length > 0 && { steps }),
    };
  }

  /** The overlays that this map has, and their values. */
  get overlays() {
    return this.styleFor("svg", ({ group }) => group === "Overlays");
  }

  /** The options that only saved files have, and their values. */
  get saving() {
    const each = catalog.formats.map(({ name }) => this.styleFor(name, ({ group }) => group !== "Overlays"));
    const fields = this.pipeline.kind.style.filter((option) => each.some((style) => style.fields.includes(option)));
    return { fields, values: /** @type {Values} */ (Object.assign({}, ...each.map(({ values }) => values))) };
  }

  /**
   * The options that a format has for this map, and their values.
   * @param {string} format
   * @param {(option: Option) => boolean} isWanted
   */
  styleFor(format, isWanted = () => true) {
    return resolve(this.pipeline.kind.style.filter(isWanted), ({ name }) => this.style[name], { format });
  }

  /**
   * @param {Option} field One of the generator's.
   * @param {unknown} value Undefined for the default.
   */
  set(field, value) {
    if (field.name === "algorithm") this.#choose(named(this.kind.algorithms, value) ?? this.#draft.algorithm);
    else this.#draft.values.set(meaningOf(field), value);
    // Solid rock is no map until a step digs it.
    if (field.name === "algorithm" && value === "blank" && this.steps.length === 0) this.steps.push({ step: "carve" });
  }

  /** @param {Entry} entry */
  addStep({ name, options }) {
    const started = options.filter(starterFor).map((option) => [option.name, starterFor(option)]);
    this.steps.push({ step: name, ...Object.fromEntries(started) });
  }

  /** @param {Entry} algorithm */
  #choose(algorithm) {
    this.#draft.algorithm = algorithm;
    // A flow's rooms have the names that the designer gave them.
    this.style["room-names"] = algorithm.name === "flow";
  }

  /** @returns {Draft} */
  get #draft() {
    const draft = this.#drafts.get(this.kind) ?? { algorithm: this.kind.algorithms[0], values: new Map(), steps: [] };
    this.#drafts.set(this.kind, draft);
    return draft;
  }

  /** @param {(option: Option) => unknown} given */
  #resolve(given) {
    const { name, options } = this.#draft.algorithm;
    return resolve(options, given, { algorithm: name });
  }
}
