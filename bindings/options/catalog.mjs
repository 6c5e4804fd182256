// The catalog's description, as catalog/describe.hpp gives it, and what every language makes of it.

/**
 * @typedef {{ name: string, help: string }} Named
 * @typedef {Named & { type: string, default?: unknown, required?: boolean, least?: number, most?: number,
 *   open_ended?: boolean, choices?: Named[], item?: Option, members?: Option[], has_notation?: boolean }} Option
 * @typedef {Named & { options: Option[], gives?: string }} Entry An algorithm or a step.
 * @typedef {Named & { algorithms: Entry[], steps: Entry[], style: Option[] }} Kind
 * @typedef {{ kinds: Kind[], formats: Named[] }} Catalog
 */

/** @type {Option} */
const floors = { name: "floors", type: "range", help: "The floors on which the step is taken, counted from 1" };

/** "hunt-and-kill" as HuntAndKill. A word that starts with a digit gets an underscore. @param {string} name */
export const pascal = (name) =>
  name
    .split("-")
    .map((word) => word.replace(/^\d/, "_$&").replace(/^./, (first) => first.toUpperCase()))
    .join("");

/** @param {string[]} lines @param {string} by */
export const indented = (lines, by) => lines.map((line) => line && by + line);

/**
 * Namesakes together, in the order of the first of each. Of options, only one such applies at a time.
 * @template {Named} T
 * @param {T[]} all
 * @returns {[T, ...T[]][]}
 */
export function byName(all) {
  const groups = new Map();
  for (const each of all) groups.set(each.name, [...(groups.get(each.name) ?? []), each]);
  return [...groups.values()];
}

/** The help of namesakes, with their ranges and defaults. @param {Option[]} options */
export const helpOf = (options) => [...new Set(options.map(sentences))].join(" Or: ");

/** @param {Option} option */
function sentences({ help, least, most, open_ended, required, default: fallback }) {
  const range = open_ended ? `At least ${least}` : `From ${least} to ${most}`;
  const parts = [
    help,
    least !== undefined && range,
    required && "Required",
    fallback !== undefined && `Default: ${JSON.stringify(fallback)}`,
  ];
  return parts.filter(Boolean).join(". ") + ".";
}

/** @param {Entry} step */
export const stepOptions = (step) => [...step.options, floors];

/** The format is given apart from these. @param {Catalog} catalog */
export const pictureOptions = (catalog) =>
  catalog.kinds.flatMap((kind) => kind.style).filter((option) => option.name !== "format");
