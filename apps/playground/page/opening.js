// What files mean that are dropped on the page, and not on one editor.
import { fileOptions, named } from "./catalog.js";
import { Design } from "./design.js";
import { isFlow, linesOf, namesFile, readText, withPrefabs } from "./files.js";
import { parsed } from "./json.js";

/** @import { TextFile } from "./files.js" */
/** @import { Recipe } from "./types.js" */

/** A document holds its map too, of which only the recipe is kept. */
const mostDocumentBytes = 16 << 20;
/** A line that only a file of prefabs has: a name, or a place for a door. */
const prefabLine = /^\s*name\s*:|#\?|\?#/im;

/**
 * The recipe that shows a recipe, a document, a flow, prefabs or a sample.
 * @param {TextFile} file
 * @param {Recipe} before What loose prefabs go into.
 * @returns {Recipe}
 */
function recipeFor({ name, text }, before) {
  const lines = linesOf(text);
  if (isFlow(text) && !parsed(text)?.algorithm && !parsed(lines[0])?.algorithm) {
    return { algorithm: "flow", options: { flow: lines } };
  }
  if (/^\s*\{/.test(text)) {
    // Several floors have a document a line.
    const recipe = parsed(text) ?? parsed(lines[0]);
    if (!recipe) throw new Error(`${name} is not complete JSON.`);
    if (!recipe.algorithm && (recipe.format || !recipe.kind))
      throw new Error(`${name} does not say how to make a map.`);
    return recipe;
  }
  if (!prefabLine.test(text)) return { algorithm: "wfc", options: { sample: lines } };
  const step = before.steps?.find((each) => "prefabs" in each);
  if (step)
    return { ...before, steps: before.steps?.map((each) => (each === step ? { ...step, prefabs: lines } : each)) };
  const design = new Design();
  design.adopt(before);
  const option = named(design.generator.fields, "vaults") ?? named(design.generator.fields, "prefabs");
  if (!option) return { algorithm: "dungeon", options: { vaults: lines } };
  return { ...before, options: { ...before.options, [option.name]: lines } };
}

/**
 * A part of a recipe, with those of the files that it names written into it, however deep.
 * @param {any} value
 * @param {TextFile[]} files
 * @param {string} [key] What the value is called.
 * @returns {Promise<any>}
 */
async function withFiles(value, files, key = "") {
  if (value === null || typeof value !== "object") {
    const file = fileOptions.has(key) && files.find(({ name }) => namesFile(JSON.stringify(value), name));
    return file ? withFiles(linesOf(file.text), files, key) : value;
  }
  if (fileOptions.has(key) && !value["by-floor"]) {
    const text = Array.isArray(value) ? value.join("\n") : JSON.stringify(value);
    const isWanting = isFlow(text) && files.some(({ name }) => namesFile(text, name));
    return isWanting ? linesOf(await withPrefabs(text, files)) : value;
  }
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [name, part] of Object.entries(value)) {
    copy[name] = await (fileOptions.has(key) && Array.isArray(part)
      ? Promise.all(part.map((each) => withFiles(each, files, key)))
      : withFiles(part, files, name));
  }
  return copy;
}

/**
 * Files that the recipe on show names, or that one of the others does, are written into it.
 * @param {File[]} dropped
 * @param {Recipe} before
 * @returns {Promise<Recipe>}
 */
export async function recipeIn(dropped, before) {
  const read = async (/** @type {File} */ file) => ({
    name: file.name,
    text: await readText(file, /\.jsonl?$/i.test(file.name) ? mostDocumentBytes : undefined),
  });
  const files = await Promise.all(dropped.map(read));
  const isJson = (/** @type {TextFile} */ { text }) => /^\s*\{/.test(text);
  const namers = [JSON.stringify(before), ...files.filter(isJson).map(({ text }) => text)];
  const loose = files.filter(({ name }) => !namers.some((text) => namesFile(text, name)));
  // Beside a recipe or a flow, the rest of a folder is left alone.
  const chosen =
    loose.find(isJson) ?? (loose.length > 0 && { ...loose[0], text: loose.map(({ text }) => text).join("\n\n") });
  return withFiles(chosen ? recipeFor(chosen, before) : before, files);
}
