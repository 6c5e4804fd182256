// Writes the package's files that come from its WebAssembly: node complete.js WASM_FOLDER PACKAGE_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openStudio } from "./src/studio.js";

const [from, to] = process.argv.slice(2);

for (const name of ["core", "full"]) {
  const packed = gzipSync(readFileSync(join(from, `${name}.wasm`)), { level: 9 }).toString("base64");
  writeFileSync(join(to, `${name}.packed.js`), `export default /** @type {string} */ ("${packed}");\n`);
}

const catalog = openStudio(new WebAssembly.Module(readFileSync(join(from, "full.wasm")))).describe();
writeFileSync(join(to, "catalog.json"), JSON.stringify(catalog));

const manifest = {
  name: "warren",
  version: catalog.version,
  description: "Dungeons and mazes from a recipe and a seed",
  license: "MIT",
  type: "module",
  types: "./index.d.ts",
  exports: {
    ".": "./index.js",
    "./full": "./full.js",
    "./studio": "./studio.js",
    "./tools": { types: "./tools.d.ts" },
    "./full.wasm": "./full.wasm",
    "./catalog.json": "./catalog.json",
  },
  engines: { node: ">=18" },
};
writeFileSync(join(to, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
