// A file that is typed, opened or dropped: prefabs, a flow or a sample. An error is marked at its line.
import { make } from "./dom.js";
import { acceptFiles, isFlow, readText, withPrefabs } from "./files.js";
import { drawFlow } from "./flow.js";
import { linesByPath, parsed, pretty } from "./json.js";

/**
 * The line that a message speaks of: by its number, by the path of a JSON field, or by the names in it. 0 if none.
 * @param {string} text
 * @param {string} message
 */
function lineOf(text, message) {
  const numbered = /\bline (\d+)/.exec(message);
  if (numbered) return Number(numbered[1]);
  const lines = linesByPath(text);
  const path = message.match(/[\w.[\]-]+/g)?.find((word) => /[.[]/.test(word) && lines.has(word));
  if (path) return lines.get(path) ?? 0;
  // The first line that has the most of the names, in quotes if the file has them so.
  const names = (message.match(/"[^"]+"/g) ?? []).map((name) => (text.includes(name) ? name : name.slice(1, -1)));
  const counts = text.split("\n").map((line) => names.filter((name) => line.includes(name)).length);
  return 1 + counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 1));
}

/** @type {import("./controls.js").Builder} */
export function editor(field, change, complain) {
  const box = make("textarea", { wrap: "off", spellcheck: false });
  box.setAttribute("autocapitalize", "off");
  const numbers = make("pre", { className: "numbers" });
  const graph = make("div", { className: "graph" });
  const frame = make("div", { className: "editor" }, numbers, box);

  function redraw() {
    const count = box.value.split("\n").length;
    box.rows = Math.min(Math.max(count + 1, 3), 16);
    frame.classList.toggle("filled", box.value !== "");
    numbers.textContent = Array.from({ length: count + 1 }, (_, at) => (at < count ? at + 1 : " ")).join("\n");
    const flow = parsed(box.value);
    graph.classList.toggle("stale", flow === undefined);
    if (flow !== undefined || !box.value.includes("{")) graph.replaceChildren(...drawFlow(flow));
  }

  function edited() {
    redraw();
    change(box.value || field.required ? box.value.split("\n") : undefined);
  }

  /** A flow with the files that it names, or else all the texts in a row. @param {File[]} dropped */
  async function take(dropped) {
    const files = await Promise.all(dropped.map(async (file) => ({ name: file.name, text: await readText(file) })));
    const flow = files.find(({ text }) => isFlow(text))?.text ?? (isFlow(box.value) ? box.value : "");
    const others = files.filter(({ text }) => text !== flow);
    const text =
      flow && others.length > 0 ? await withPrefabs(flow, others) : flow || files.map((file) => file.text).join("\n");
    box.value = text.replace(/\n$/, "");
    edited();
  }

  box.oninput = edited;
  box.onscroll = () => (numbers.scrollTop = box.scrollTop);
  return {
    input: box,
    parts: [acceptFiles(frame, (files) => take(files).catch(({ message }) => complain(message)))],
    below: [frame, graph],
    show(value) {
      const isName = typeof value === "string" && !value.includes("\n");
      box.placeholder = isName ? `Drop ${value} here` : "Type here, or drop a file";
      box.value = Array.isArray(value)
        ? value.join("\n")
        : typeof value === "object"
          ? pretty(value)
          : isName
            ? ""
            : String(value ?? "");
      redraw();
    },
    explain(message) {
      const line = lineOf(box.value, message);
      frame.style.setProperty("--line-at-fault", String(line));
      return line === 0 || message.includes(`line ${line}`) ? message : `line ${line}: ${message}`;
    },
  };
}
