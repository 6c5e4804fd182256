// The library's generators, steps and options, and the rules for which options apply.
import { byId } from "./dom.js";

/** @import { Condition, Option } from "warren/tools" */
/** @import { Shipped, Values } from "./types.js" */

const shipped = /** @type {Shipped} */ (JSON.parse(byId("shipped").textContent ?? ""));
export const { catalog, presets } = shipped;

/**
 * @template {{name: string}} T
 * @param {T[]} all
 * @param {unknown} name
 */
export const named = (all, name) => all.find((each) => each.name === String(name).replaceAll("_", "-"));

/** @param {unknown} value */
export const isPlain = (value) => typeof value !== "object";

/** @param {unknown} value */
export const textOf = (value) => (isPlain(value) ? String(value ?? "") : JSON.stringify(value));

/**
 * A value in a few words: "name goblin, count 12".
 * @param {unknown} value
 * @returns {string}
 */
export function gistOf(value) {
  if (isPlain(value)) return textOf(value);
  if (Array.isArray(value)) return value.map(gistOf).join("; ");
  const parts = Object.entries(value ?? {}).filter(([, part]) => part !== false);
  return parts
    .map(([name, part]) => (part === true || fileOptions.has(name) ? name : `${name} ${gistOf(part)}`))
    .join(", ");
}

/** The names of the options that are files. */
export const fileOptions = new Set(
  catalog.kinds
    .flatMap(({ algorithms, steps }) => [...algorithms, ...steps].flatMap(({ options }) => options))
    .flatMap(({ type, name }) => (type === "file" ? [name] : [])),
);

/** What an option starts with that has no default. @param {Option} option */
export const starterFor = ({ name, required, choices }) =>
  required ? (shipped.starters[name] ?? choices?.[0].name) : undefined;

/** What stands between the parts of a value, which JSON may also give as a list. @type {Record<string, string>} */
const separators = { range: "..", size: "x", point: ",", rect: ",", rows: "/" };

/**
 * The value as a recipe should have it, or undefined for the default. One that is wrong is left for the library.
 * @param {Option} option
 * @param {unknown} given
 */
export function tidied({ type, default: fallback }, given) {
  let value = given ?? undefined;
  if (type in separators && Array.isArray(value)) value = value.join(separators[type]);
  if (type === "flag" && /^(|true|1|false|0)$/.test(textOf(value ?? "none"))) value = !/^[f0]/.test(textOf(value));
  if (/^(number|side|range)$/.test(type) && /^-?\d{1,9}$/.test(textOf(value))) value = Number(value);
  if (type === "choice" && typeof value === "string") value = value.replaceAll("_", "-");
  return textOf(value) === textOf(fallback) || (value === "" && type !== "text") ? undefined : value;
}

/**
 * The options that apply, and the values of those that are not at their default.
 * @param {Option[]} options
 * @param {(option: Option) => unknown} given
 * @param {Values} chosen What is settled already, such as the algorithm.
 */
export function resolve(options, given, chosen = {}) {
  /** @type {Option[]} */
  const fields = [];
  /** @type {Values} */
  const values = {};

  /** @param {Condition} condition */
  function holds({ option, test, choices }) {
    if (!choices) return option in values === (test === "changed");
    return (
      choices.includes(textOf(chosen[option] ?? values[option] ?? named(fields, option)?.default)) === (test === "is")
    );
  }

  for (const option of options) {
    if (option.name in chosen || !(option.when ?? []).every(holds)) continue;
    fields.push(option);
    const value = tidied(option, given(option));
    if (value !== undefined) values[option.name] = value;
  }
  return { fields, values };
}
