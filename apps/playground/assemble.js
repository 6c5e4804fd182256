// Puts the style and the scripts inside the page: node assemble.js TEMPLATE FOLDER OUTPUT
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [template, folder, output] = process.argv.slice(2);

/** @type {Record<string, string[]>} */
const parts = { STYLE: ["style.css"], WORKER: ["bridge.js", "worker.js"], SCRIPT: ["main.js"] };

const page = readFileSync(template, "utf8").replace(/@([A-Z]+)@/g, (_mark, name) => {
  const text = parts[name].map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`${parts[name]} would end its element early`);
  return text;
});
writeFileSync(output, page);
