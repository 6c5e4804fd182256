// The functions that each of the package's entries offers, given its WebAssembly.
import { Library, loading, Source } from "./library.js";

/** @import { Recipe } from "./options.js" */
/** @import { Seed } from "./shapes.js" */

/** @param {string} packed A gzip file in base 64, which every bundler and server carries with no set-up. */
export async function unpack(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * @template L
 * @param {WebAssembly.Module} module
 * @param {new (source: Source) => L} Level
 */
export function open(module, Level) {
  const library = new Library(module);
  /** @param {string} name */
  const text = (name) => library.run((wasm) => wasm.textAt(wasm.c[name]()));
  return {
    library,
    text,
    version: text("warren_version"),

    /**
     * Makes a level, or throws the library's message.
     * @param {Recipe | string} recipe An object, or its JSON.
     * @param {Seed} [seed] Without one, the recipe's own.
     * @param {Record<string, string>} [files] The texts of the files that the recipe names, by those names.
     */
    make(recipe, seed, files) {
      const json = typeof recipe === "string" ? recipe : JSON.stringify(recipe);
      const name = seed?.toString();
      const given = Object.entries(files ?? {}).map(([file, content]) => ({
        file,
        bytes: new TextEncoder().encode(content),
      }));
      const create = (/** @type {import("./wasm.js").Wasm} */ wasm) => {
        const words = given.flatMap(({ file, bytes }) => [wasm.lendText(file), wasm.lendBytes(bytes), bytes.length]);
        const list = given.length > 0 ? wasm.lendWords(words) : 0;
        return wasm.c.warren_make_with(wasm.lendText(json), wasm.lendText(name), list, given.length);
      };
      return new Level(new Source(library, create));
    },

    /**
     * Opens what `JSON.stringify(level)`, `level.json()` or the command wrote.
     * @param {string | object} saved As text, or parsed.
     */
    load(saved) {
      const value = typeof saved === "string" && /^\s*\[/.test(saved) ? JSON.parse(saved) : saved;
      const lines = typeof value === "string" ? [value] : [value].flat().map((floor) => JSON.stringify(floor));
      return new Level(new Source(library, loading(lines.join("\n"))));
    },
  };
}
