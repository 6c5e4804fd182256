// Taking in files that are dropped or chosen.
import { make } from "./dom.js";
import { helper } from "./engine.js";
import { pretty } from "./json.js";

/** @typedef {{name: string, text: string}} TextFile */

/** More than this would not fit in an address. */
const mostBytes = 250_000;

/** The texts of the prefabs that have come for a flow, by the names that it gives them. @type {Record<string, string>} */
const prefabFiles = {};

/**
 * Calls `take` with the files that are dropped on the element, or chosen with the button that it returns.
 * @param {HTMLElement} target
 * @param {(files: File[]) => unknown} take
 */
export function acceptFiles(target, take) {
  const chooser = make("input", { type: "file", multiple: true, hidden: true });
  chooser.onchange = () => {
    if (chooser.files?.length) take([...chooser.files]);
    chooser.value = "";
  };
  target.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
  target.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
  target.append(chooser);
  return make("button", { type: "button", onclick: () => chooser.click() }, "Open…");
}

/**
 * Throws if the file is too large, or is no text.
 * @param {File} file
 */
export async function readText(file, most = mostBytes) {
  if (file.size > most) throw new Error(`${file.name} has ${file.size} bytes; the page takes ${most}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file`);
  return text.replace(/\r\n?/g, "\n");
}

/** @param {string} text */
export const isFlow = (text) => /^\s*\{/.test(text) && text.includes('"warren-flow"');

/** @param {string} text */
export const linesOf = (text) => text.replace(/\n$/, "").split("\n");

/**
 * What the JSON calls a file of that name, which may have a folder before it.
 * @param {string} json It may hold more JSON in its texts.
 * @param {string} name
 */
const pathsTo = (json, name) => json.split(/\\?"/).filter((path) => path === name || path.endsWith(`/${name}`));

/** @type {(json: string, name: string) => boolean} */
export const namesFile = (json, name) => pathsTo(json, name).length > 0;

/**
 * The flow with the prefabs that it names written into it. It throws until all their files have come.
 * @param {string} flow
 * @param {TextFile[]} files
 */
export async function withPrefabs(flow, files) {
  if (!files.some(({ name }) => namesFile(flow, name)))
    throw new Error(`The flow does not name ${files[0].name} as its "prefabs".`);
  for (const { name, text } of files) for (const path of pathsTo(flow, name)) prefabFiles[path] = text;
  return pretty(await helper.ask("wholeFlow", { flow, files: prefabFiles }));
}
