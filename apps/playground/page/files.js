// Taking in files that are dropped or chosen.
import { make } from "./dom.js";
import { Engine } from "./engine.js";
import { pretty } from "./json.js";

/** More than this would not fit in an address. */
const mostBytes = 250_000;

/** The files of prefabs that have come for a flow, by name. @type {Record<string, string>} */
const prefabFiles = {};

/**
 * Calls `take` with each file that is dropped on the element, or chosen with the button that it returns.
 * @param {HTMLElement} target
 * @param {(file: File) => Promise<void>} take
 */
export function acceptFiles(target, take) {
  /** One at a time, and JSON first, since a flow may name the others. @param {File[]} files */
  async function takeAll(files) {
    const rank = (/** @type {File} */ file) => (file.name.endsWith(".json") ? 0 : 1);
    for (const file of files.sort((a, b) => rank(a) - rank(b))) await take(file);
  }

  const chooser = make("input", { type: "file", multiple: true, hidden: true });
  chooser.onchange = () => {
    takeAll([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  target.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
  target.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    takeAll(files);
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

/**
 * The flow with the prefabs that it names written into it. It throws until all their files have come.
 * @param {string} flow
 * @param {string} name Of one more file.
 * @param {string} text
 */
export async function withPrefabs(flow, name, text) {
  if (!flow.includes(JSON.stringify(name))) throw new Error(`The flow does not name ${name} as its "prefabs".`);
  prefabFiles[name] = text;
  const engine = new Engine();
  return pretty(await engine.ask("wholeFlow", { flow, files: prefabFiles }).finally(() => engine.stop()));
}
