// JSON as people write it: short lines, and places that are found by their path.

const width = 100;

/**
 * Whatever fits goes on one line, but for the rows of a drawing.
 * @param {unknown} value
 * @returns {string}
 */
export function pretty(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(
    ([name, part]) => `${isList ? "" : `${JSON.stringify(name)}: `}${pretty(part, inner)}`,
  );
  const [open, close] = isList ? "[]" : "{}";
  const line = open + parts.join(", ") + close;
  const isDrawing = isList && value.some((row) => typeof row === "string" && row.includes("#"));
  if (!isDrawing && indent.length + line.length <= width && !line.includes("\n")) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/**
 * Undefined if it is not JSON.
 * @param {string} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

/**
 * The line, from 1, of each value, by its path: "rooms[2].name".
 * @param {string} text
 */
export function linesByPath(text) {
  /** @type {Map<string, number>} */
  const lines = new Map();
  /**
   * The index in each open list, and the name in each open object, which is empty until it has been read.
   * @type {(string | number)[]}
   */
  const steps = [];
  let line = 1;
  for (const [token] of text.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}[\],\n]|[^\s{}[\],:"]+/g)) {
    const step = steps.at(-1);
    if (token === "\n") ++line;
    else if (token === "}" || token === "]") steps.pop();
    else if (token === ",") steps.splice(-1, 1, typeof step === "number" ? step + 1 : "");
    else if (step === "") steps.splice(-1, 1, `.${token.slice(1, -1)}`);
    else {
      lines.set(
        steps
          .map((each) => (typeof each === "number" ? `[${each}]` : each))
          .join("")
          .slice(1),
        line,
      );
      if (token === "{" || token === "[") steps.push(token === "[" ? 0 : "");
    }
  }
  return lines;
}
