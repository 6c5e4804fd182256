// What can be taken away from the page: the command, the C++ lines, and the files.
import { byId, make } from "./dom.js";
import { Engine } from "./engine.js";

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} code
 */
async function copy(button, code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

/**
 * In a worker of its own, so that changing an option meanwhile loses no file.
 * @param {import("./types").Query} query
 * @param {string} format
 */
async function download(query, format) {
  const engine = new Engine();
  const { content } = await engine.ask("file", { query, format }).finally(() => engine.stop());
  const href = URL.createObjectURL(content);
  const seed = query.seed.replace(/[^\w-]+/g, "_").slice(0, 40);
  make("a", { href, download: `${query.kind}-${seed}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import("./types").Query} query That of the map on show.
 * @param {import("./types").Summary} summary
 * @param {(cause: Error) => void} fail
 */
export function offer(query, summary, fail) {
  // In pieces, so that the command wraps between options, and a long line of C++ wraps with an indent.
  byId("command").replaceChildren(...summary.command.split(/(?<= )(?=--)/).map((part) => make("span", {}, part)));
  byId("cpp").replaceChildren(...summary.cpp.split(/^/m).map((line) => make("span", {}, line)));
  byId("facts").replaceChildren(
    ...summary.facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value.toLocaleString("en")))),
  );
  for (const button of document.querySelectorAll("button")) {
    const { copy: code, format } = button.dataset;
    if (code) button.onclick = () => copy(button, byId(code));
    if (format) button.onclick = () => download(query, format).catch(fail);
  }
}
