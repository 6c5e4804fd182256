// The map on show as a recipe, a command, and lines in each language.
import { pretty } from "./json.js";

/** @import { Recipe, Report, Values } from "./types.js" */

/**
 * @typedef {object} Offer
 * @property {Recipe & {kind: string, algorithm: string}} recipe
 * @property {string} seed
 * @property {Values} overlays
 * @property {Report} report
 */

/** As JSON, C# and GDScript all write a text. @param {string} text */
const quoted = (text) =>
  JSON.stringify(text).replace(
    /[\u0085\u2028\u2029]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {Offer} offer */
function cpp({ report: { cpp: lines, cppName, hasRoles, fingerprint } }) {
  return `${lines}// warren::fingerprint(${cppName}${hasRoles ? ", roles" : ""}) == 0x${fingerprint}`;
}

/** @param {Values} overlays */
function pictureNote(overlays) {
  const flags = Object.entries(overlays).map(([name, value]) => ` --${value ? "" : "no-"}${name}`);
  return `Add --format json for the document, or --format svg${flags.join("")} for this picture.`;
}

/** @type {{name: string, help: string, code(offer: Offer): string, note(offer: Offer): string}[]} */
export const snippets = [
  {
    name: "recipe",
    help: "For warren make, and for every language",
    code: ({ recipe, seed }) => pretty({ ...recipe, seed }),
    note: () => "Save it and run warren make FILE, or drop it on this page.",
  },
  {
    name: "command",
    help: "A line for a shell",
    code: ({ report }) => report.command,
    note: ({ overlays }) => pictureNote(overlays),
  },
  {
    name: "C++",
    help: "The library's own calls",
    code: cpp,
    note: () => "Put it in a function, and include <warren/warren.hpp> and whatever its first line names.",
  },
  {
    name: "C#",
    help: "For Unity and .NET",
    code: ({ recipe, seed }) =>
      `using var level = Warren.Level.Make(@"${pretty(recipe).replaceAll('"', '""')}", ${quoted(seed)});`,
    note: () => "It needs warren's Unity or NuGet package.",
  },
  {
    name: "GDScript",
    help: "For Godot 4",
    code: ({ recipe, seed }) => `var level := WarrenLevel.make(${pretty(recipe)}, ${quoted(seed)})`,
    note: () => "It needs warren's addon.",
  },
  {
    name: "JavaScript",
    help: "For browsers and Node.js",
    code: ({ recipe, seed }) =>
      `import { make } from "warren";\n\nconst level = make(${pretty(recipe)}, ${quoted(seed)});`,
    note: () => "It needs warren's npm package.",
  },
];
