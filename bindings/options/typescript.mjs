// Types for recipes as JSON has them: Recipe, Step, Format and PictureOptions.
import { byName, helpOf, indented, pascal, pictureOptions, stepOptions } from "./catalog.mjs";

/** @typedef {import("./catalog.mjs").Option} Option */
/** @typedef {import("./catalog.mjs").Kind} Kind */

/** @type {Record<string, string>} */
const plainTypes = {
  flag: "boolean",
  number: "number",
  side: "number | `${number}x${number}`",
  range: "number | `${number}..${number}` | readonly [number, number]",
  size: "number | `${number}x${number}` | readonly [number, number]",
  point: "`${number},${number}` | readonly [number, number]",
  rect: "string | readonly [number, number, number, number]",
  text: "string",
  rows: "string | readonly string[]",
  table: "Readonly<Record<string, string | number | boolean>>",
  file: "string | readonly string[] | Readonly<Record<string, unknown>>",
  recipe: "Recipe",
};

/** @param {string} text */
const comment = (text) => `/** ${text.replaceAll("*/", "* /")} */`;
/** @param {string[]} types */
const union = (types) => [...new Set(types)].join(" | ") || "never";
/** @param {{ name: string }[]} all */
const namesOf = (all) => union(all.map(({ name }) => JSON.stringify(name)));

/** @param {Option} option @returns {string} */
function typeOf({ type, choices, item, members, has_notation }) {
  if (choices) return namesOf(choices);
  if (item) return `string | readonly (${typeOf(item)})[]`;
  if (members) return `${has_notation ? "string | " : ""}{ ${fields(members).join(" ")} }`;
  return plainTypes[type] ?? "unknown";
}

/** @param {Option[]} options @param {(type: string) => string} wrapped */
function fields(options, wrapped = (type) => type) {
  return byName(options).flatMap((same) => {
    const mark = same.every((option) => option.required) ? "" : "?";
    return [comment(helpOf(same)), `${JSON.stringify(same[0].name)}${mark}: ${wrapped(union(same.map(typeOf)))};`];
  });
}

/** @param {string} name @param {string} help @param {string[]} lines */
const record = (name, help, lines) => ["", comment(help), `export interface ${name} {`, ...indented(lines, "  "), "}"];

/** @param {Kind} kind */
function kindTypes({ name, help, algorithms, steps }) {
  const Kind = pascal(name);
  /** @param {string} type */
  const changing = (type) => (name === "tiles" ? `ByFloor<${type}>` : type);
  const optionsOf = (/** @type {{ name: string }} */ algorithm) => `${pascal(algorithm.name)}Options`;
  const stepOf = (/** @type {{ name: string }} */ step) => `${Kind}${pascal(step.name)}Step`;
  const given = steps.flatMap((step) => (step.gives ? [pascal(step.gives)] : []));
  return [
    ...algorithms.flatMap((each) => record(optionsOf(each), each.help, fields(each.options, changing))),
    ...steps.flatMap((step) =>
      record(stepOf(step), step.help, [
        `step: "${step.name}";`,
        "about?: string;",
        ...fields(stepOptions(step), changing),
      ]),
    ),
    "",
    `export type ${Kind}Step = ${union(steps.map(stepOf))};`,
    comment(help),
    `export type ${Kind}Recipe = {`,
    `  steps?: readonly (${union([Kind, ...given].map((each) => `${each}Step`))})[];`,
    "  seed?: string | number;",
    "  about?: string;",
    "} & (",
    ...algorithms.map((each) => `  | { kind?: "${name}"; algorithm: "${each.name}"; options?: ${optionsOf(each)} }`),
    `  | { kind: "${name}"; algorithm?: undefined; options?: ${union(algorithms.map(optionsOf))} }`,
    ");",
  ];
}

/** @param {import("./catalog.mjs").Catalog} catalog */
export const typescript = (catalog) => [
  comment("One value for all floors, or one that changes from floor to floor."),
  'export type ByFloor<T> = T | { first: T; last: T } | { "by-floor": readonly T[] };',
  ...catalog.kinds.flatMap(kindTypes),
  "",
  comment("A generator with its options, and then any steps."),
  `export type Recipe = ${union(catalog.kinds.map((kind) => `${pascal(kind.name)}Recipe`))};`,
  `export type Step = ${union(catalog.kinds.map((kind) => `${pascal(kind.name)}Step`))};`,
  `export type Format = ${namesOf(catalog.formats)};`,
  ...record("PictureOptions", "What a picture shows.", fields(pictureOptions(catalog))),
];
