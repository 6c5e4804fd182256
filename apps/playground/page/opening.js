// What a file means that is dropped on the page, and not on one editor.
import { named } from "./catalog.js";
import { isFlow, readText, withPrefabs } from "./files.js";
import { parsed } from "./json.js";

/** A document holds its map too, of which only the recipe is kept. */
const mostDocumentBytes = 16 << 20;
/** A line that only a file of prefabs has: a name, or a place for a door. */
const prefabLine = /^\s*name\s*:|#\?|\?#/im;

/**
 * A recipe, a document, a flow, prefabs or a sample, as the recipe that shows it.
 * @param {File} file
 * @param {import("./design.js").Design} design
 * @returns {Promise<import("./types.js").Recipe>}
 */
export async function recipeIn(file, design) {
  const text = await readText(file, /\.jsonl?$/i.test(file.name) ? mostDocumentBytes : undefined);
  const lines = text.replace(/\n$/, "").split("\n");
  if (isFlow(text) && !parsed(text)?.algorithm && !parsed(lines[0])?.algorithm) {
    return { algorithm: "flow", options: { flow: lines } };
  }
  if (/^\s*\{/.test(text)) {
    // Several floors have a document a line.
    const recipe = parsed(text) ?? parsed(lines[0]);
    if (!recipe) throw new Error("That file is not complete JSON.");
    if (!recipe.algorithm && (recipe.format || !recipe.kind))
      throw new Error("That file does not say how to make a map.");
    return recipe;
  }

  const { recipe, generator } = design;
  const flow = [recipe.options?.flow ?? []].flat().join("\n");
  if (flow.includes(JSON.stringify(file.name))) {
    return { ...recipe, options: { ...recipe.options, flow: (await withPrefabs(flow, file.name, text)).split("\n") } };
  }
  if (!prefabLine.test(text)) return { algorithm: "wfc", options: { sample: lines } };
  const step = recipe.steps?.find((each) => "prefabs" in each);
  if (step)
    return { ...recipe, steps: recipe.steps?.map((each) => (each === step ? { ...step, prefabs: lines } : each)) };
  const option = named(generator.fields, "vaults") ?? named(generator.fields, "prefabs");
  if (!option) return { algorithm: "dungeon", options: { vaults: lines } };
  return { ...recipe, options: { ...recipe.options, [option.name]: lines } };
}
