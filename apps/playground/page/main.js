// Keeps the address, the controls and the picture in step.
import { History, readAddress, urlOf } from "./address.js";
import { catalog, named, presets, textOf } from "./catalog.js";
import { Design } from "./design.js";
import { byId, make, segments, title } from "./dom.js";
import { Engine } from "./engine.js";
import { acceptFiles } from "./files.js";
import { Form } from "./form.js";
import { listenToKeys } from "./keys.js";
import { recipeIn } from "./opening.js";
import { randomSeed, seedAfter } from "./seeds.js";
import { sheetSize } from "./sheet.js";
import { stage, views } from "./stage.js";
import { setOffer } from "./takeaway.js";
import { isTileset, takeTileset } from "./tileset.js";
import { Viewport } from "./viewport.js";
import { rewind } from "./watch.js";

/** @import { Recipe } from "./types.js" */

/** What an empty address opens on. */
const welcome = { preset: "crypt", seed: "7" };

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const seedBox = byId("seed", HTMLInputElement);
const fogBox = byId("fog", HTMLInputElement);
const presetList = byId("presets", HTMLSelectElement);
const design = new Design();
const engine = new Engine();
const form = new Form(design, changed);
const history = new History(openAddress);
const viewport = new Viewport(() => writeAddress(false));
const selectView = segments(byId("views"), "view", views, setView);
const selectKind = segments(byId("kinds"), "kind", catalog.kinds, (name) => {
  design.kind = named(catalog.kinds, name) ?? design.kind;
  viewport.camera = "";
  changed("kind");
});
/** Their names, by the recipe that the page makes of each. */
const presetNames = new Map(
  Object.entries(presets).map(([name, recipe]) => {
    const each = new Design();
    each.adopt(recipe);
    return [JSON.stringify(each.recipe), name];
  }),
);

let seed = "";
let view = "map";
/** The path of the last change. */
let lastChange = "";
let current = new AbortController();
/** @type {Parameters<typeof listenToKeys>[2] | void} */
let walk;

/** @param {boolean} isNewEntry */
function writeAddress(isNewEntry) {
  const { recipe, overlays, saving } = design;
  const style = { ...overlays.values, ...saving.values };
  history.write(urlOf({ recipe, style, seed, view, camera: viewport.camera, fog: fogBox.checked }), isNewEntry);
}

function openAddress() {
  const address = readAddress();
  seed = address.seed || (address.recipe ? randomSeed() : welcome.seed);
  view = named(views, address.view)?.name ?? "map";
  viewport.camera = address.camera;
  fogBox.checked = address.fog;
  const ignored = design.adopt(address.recipe ?? presets[welcome.preset]);
  design.style = address.style;
  lastChange = "";
  writeAddress(false);
  refresh();
  tell(address.damaged ? "This link is cut short, so its steps and files are missing." : wordsFor(ignored));
}

/** @param {string[]} ignored */
const wordsFor = (ignored) =>
  ignored.length > 0 ? `Left out, as unknown or not for this map: ${ignored.join(", ")}` : "";

/** @param {string} words */
function tell(words) {
  byId("remark").textContent = words;
}

/**
 * @param {string} path
 * @param {boolean} isTyped A run of typing or sliding in one control is one entry in the history.
 */
function changed(path, isTyped = false) {
  writeAddress(!isTyped || path !== lastChange);
  lastChange = path;
  refresh();
}

/** @param {string} next */
function setSeed(next, isTyped = false) {
  seed = next;
  changed("seed", isTyped);
}

/** @param {string} next */
function setView(next) {
  if (view === "walk" || view === "sheet") viewport.camera = "";
  view = next;
  rewind();
  changed("view");
}

/** @param {Recipe} recipe */
function setRecipe(recipe) {
  const ignored = design.adopt(recipe);
  seed = textOf(recipe.seed) || seed;
  viewport.camera = "";
  changed("recipe");
  tell(wordsFor(ignored));
}

/** @param {File[]} files */
function openFiles(files) {
  if (files.every(isTileset)) return takeTileset(files);
  return recipeIn(
    files.filter((file) => !isTileset(file)),
    design.recipe,
  )
    .then(setRecipe)
    .catch(({ message }) => tell(message));
}

/** @param {string} picked */
function pick(picked) {
  seed = picked;
  setView("map");
  viewport.element.focus();
}

/** @param {string} message The reason why there is no new map; empty if there is one. */
function complain(message) {
  const { words, element, lacksFile } = form.complain(message, lastChange);
  byId("notice").hidden = message === "";
  byId("reason").textContent = words;
  byId("find-cause").hidden = !element || lacksFile;
  byId("add-file").hidden = !lacksFile;
  byId("find-cause").onclick = () => element?.scrollIntoView({ block: "center" });
  byId("stage").classList.toggle("stale", message !== "");
  for (const strip of ["watch", "walk"]) byId(strip, HTMLFieldSetElement).disabled = message !== "";
  if (message) setOffer();
}

function showControls() {
  const preset = presetNames.get(JSON.stringify(design.recipe)) ?? "";
  presetList.value = preset;
  presetList.title = presets[preset]?.about ?? "";
  if (seedBox.value !== seed) seedBox.value = seed;
  selectView(view);
  selectKind(design.kind.name);
  form.show();
  tell("");
  document.body.dataset.view = view;
  byId("stage").classList.toggle("fogged", fogBox.checked);
  if (view !== "walk") byId("stage").classList.remove("walking");
}

async function refresh() {
  current.abort();
  current = new AbortController();
  walk = undefined;
  showControls();

  const { signal } = current;
  const fail = (/** @type {Error} */ cause) => void (signal.aborted || complain(cause.message));
  const { recipe } = design;
  // Of several floors, the page shows one.
  const order = {
    recipe: recipe.options?.floors ? { ...recipe, options: { floor: 1, ...recipe.options } } : recipe,
    seed,
  };
  const scene = { engine, viewport, order, overlays: design.overlays.values, dark: darkScheme.matches, signal, fail };
  byId("stage").setAttribute("aria-busy", "true");
  try {
    const move = await stage(view, scene, design, pick);
    signal.throwIfAborted();
    walk = move;
    complain("");
  } catch (cause) {
    fail(/** @type {Error} */ (cause));
  }
  if (!signal.aborted) byId("stage").setAttribute("aria-busy", "false");
}

byId("previous-seed").onclick = () => setSeed(seedAfter(seed, view === "sheet" ? -sheetSize : -1));
byId("next-seed").onclick = () => setSeed(seedAfter(seed, view === "sheet" ? sheetSize : 1));
byId("random-seed").onclick = () => setSeed(randomSeed());
seedBox.oninput = () => seedBox.value && setSeed(seedBox.value, true);
seedBox.onblur = () => (seedBox.value = seed);
fogBox.onchange = () => changed("fog");
darkScheme.onchange = refresh;
presetList.append(
  ...Object.entries(presets).map(([name, { about = "" }]) =>
    make("option", { value: name, title: about }, title(name)),
  ),
);
presetList.onchange = () => setRecipe(presets[presetList.value]);
const openButton = acceptFiles(document.body, openFiles);
presetList.after(openButton);
byId("add-file").onclick = () => openButton.click();
for (const button of document.querySelectorAll("[data-jump]")) {
  button.addEventListener("click", () =>
    document.querySelector(button.getAttribute("data-jump") ?? "")?.scrollIntoView(),
  );
}
listenToKeys(
  viewport,
  () => view,
  (heading, climb) => walk?.(heading, climb),
);
openAddress();
