// A class for each algorithm and step, on the bases in bindings/csharp/Runtime, and an enum for each choice.
import { byName, helpOf, indented, pascal, pictureOptions, stepOptions } from "./catalog.mjs";

/** @typedef {import("./catalog.mjs").Named} Named */
/** @typedef {import("./catalog.mjs").Option} Option */

/** @type {Record<string, string>} */
const plainTypes = {
  flag: "bool",
  number: "int",
  side: "int",
  range: "Interval",
  size: "Size",
  point: "Point",
  rect: "Area",
  text: "string",
  rows: "string[]",
  table: "Dictionary<string, object>",
  file: "string",
  recipe: "Recipe",
};

/** @param {string} text */
const summary = (text) => `/// <summary>${text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</summary>`;
/** @param {string} heading @param {string[]} lines */
const block = (heading, lines) => [heading, "{", ...indented(lines, "    "), "}"];

/** @param {Option} option @param {string} name Its own, or that of the list whose item it is. @returns {string} */
function typeOf({ type, item }, name) {
  if (item) return `List<${typeOf(item, name)}>`;
  if (type === "choice") return `${pascal(name)}Choice`;
  return type === "record" ? `${pascal(name)}Options` : (plainTypes[type] ?? "object");
}

/** The default as an expression, where it is a plain value. @param {Option} option */
function defaultOf(option) {
  const text = String(option.default);
  const type = typeOf(option, option.name);
  if (option.default === undefined) return undefined;
  if (["flag", "number", "side"].includes(option.type)) return text;
  if (option.type === "text") return JSON.stringify(text);
  if (option.type === "choice") return `${type}.${pascal(text)}`;
  if (!["range", "size", "point", "rect"].includes(option.type)) return undefined;
  return `new ${type}(${text.split(/\.\.|x|,/).join(", ")})`;
}

/** @param {[Option, ...Option[]]} same @param {string} owner */
function property(same, owner) {
  const [option] = same;
  const type = typeOf(option, option.name);
  const key = JSON.stringify(option.name);
  // No member may have the name of its class.
  const name = pascal(option.name) + (pascal(option.name) === owner ? "Value" : "");
  const fallback = defaultOf(option);
  const declared = fallback === undefined ? `${type}?` : type;
  const members = (option.item ?? option).members;
  return [
    ...(members ? optionsClass(`${pascal(option.name)}Options`, option.help, "Options", members) : []),
    summary(helpOf(same)),
    option.item || option.type === "table"
      ? `public ${type} ${name} => Collection<${type}>(${key});`
      : `public ${declared} ${name} { get => Get<${declared}>(${key}, ${fallback ?? "null"}); set => Set(${key}, value); }`,
  ];
}

/**
 * @param {string} name @param {string} help @param {string} base @param {Option[]} options
 * @param {string} [known] What the catalog calls it, which the base's constructor takes.
 * @returns {string[]}
 */
function optionsClass(name, help, base, options, known) {
  const constructor = known
    ? [summary("With every option at its default."), `public ${name}() : base("${known}") { }`]
    : [];
  const properties = byName(options).flatMap((same) => property(same, name));
  return [summary(help), ...block(`public sealed class ${name} : ${base}`, [...constructor, ...properties])];
}

/** @param {string} name @param {string} help @param {Named[]} choices */
function enumeration(name, help, choices) {
  const values = byName(choices).flatMap(([each]) => [summary(each.help || each.name), `${pascal(each.name)},`]);
  return [summary(help), ...block(`public enum ${name}`, values)];
}

/** Those with choices, however deep. An item goes by its list's name. @param {Option} option @returns {Option[]} */
function choosing(option) {
  if (option.item) return choosing({ ...option.item, name: option.name, help: option.help });
  return option.choices ? [option] : (option.members ?? []).flatMap(choosing);
}

/** @param {import("./catalog.mjs").Catalog} catalog */
export function csharp(catalog) {
  const entries = catalog.kinds.flatMap((kind) => [...kind.algorithms, ...kind.steps]);
  const options = [...entries.flatMap((entry) => entry.options), ...pictureOptions(catalog)];
  const types = [
    ...catalog.kinds.flatMap(({ name, algorithms, steps }) => [
      ...algorithms.flatMap((each) =>
        optionsClass(`${pascal(each.name)}Recipe`, each.help, "Recipe", each.options, each.name),
      ),
      summary(`The steps that follow a map of the kind "${name}".`),
      ...block(
        `public static class ${pascal(name)}Steps`,
        steps.flatMap((step) => optionsClass(pascal(step.name), step.help, "Step", stepOptions(step), step.name)),
      ),
    ]),
    ...optionsClass("PictureOptions", "What a picture shows.", "Options", pictureOptions(catalog)),
    ...enumeration("PictureFormat", "How a map is written.", catalog.formats),
    ...byName(options.flatMap(choosing)).flatMap((same) => {
      const choices = same.flatMap((option) => option.choices ?? []);
      return enumeration(typeOf(same[0], same[0].name), same[0].help, choices);
    }),
  ];
  return ["#nullable enable", "using System.Collections.Generic;", "", ...block("namespace Warren", types)];
}
