// Keeps the address, the controls and the picture in step.
import { randomSeed, readAddress, seedAfter, writeAddress } from "./address.js";
import { byId, segments } from "./dom.js";
import { Engine } from "./engine.js";
import { OptionForm } from "./form.js";
import { showSheet } from "./sheet.js";
import { offer } from "./takeaway.js";
import { Viewport } from "./viewport.js";
import { startWalking } from "./walk.js";
import { startWatching } from "./watch.js";

/**
 * One map in one view. It lasts until anything changes, which aborts its signal.
 * @typedef {object} Scene
 * @property {Engine} engine
 * @property {Viewport} viewport
 * @property {import("./types").Query} query
 * @property {boolean} dark
 * @property {AbortSignal} signal
 * @property {(cause: Error) => void} fail
 */

const views = [
  { name: "map", help: "The finished map" },
  { name: "sheet", help: "A contact sheet of twelve seeds" },
  { name: "watch", help: "Watch the generator work" },
  { name: "walk", help: "Walk from the start to the goal" },
];

const state = readAddress();
if (!views.some(({ name }) => name === state.view)) state.view = "map";

// The form has a worker to itself, so it answers however long a map takes.
const formEngine = new Engine();
const mapEngine = new Engine();
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const seedBox = byId("seed", HTMLInputElement);
const form = new OptionForm(byId("options"), change);
const selectView = segments(byId("views"), "view", views, setView);
const viewport = new Viewport(state.camera, (camera) => {
  state.camera = camera;
  writeAddress(state);
});

/** @type {((kind: string) => void) | undefined} */
let selectKind;
/** @type {import("./types").Field[]} */
let fields = [];
let complaint = { name: "", message: "" };
let current = new AbortController();

/**
 * @param {string} name
 * @param {string} value Empty for the default.
 */
function change(name, value) {
  if (name === "kind") {
    state.query = { seed: state.query.seed };
    viewport.fit();
  }
  if (value === "") delete state.query[name];
  else state.query[name] = value;
  refresh(name);
}

/** @param {string} seed */
function setSeed(seed) {
  seedBox.value = seed;
  change("seed", seed);
}

/** @param {string} view */
function setView(view) {
  state.view = view;
  refresh("");
  if (view === "walk") viewport.element.focus();
}

/**
 * Shows the message beside the control that it names or that brought it about, or else over the map.
 * @param {string} changed
 * @param {string} message An empty one clears them all.
 */
function complain(changed, message) {
  if (message !== complaint.message) complaint = { name: /^--([a-z-]+)/.exec(message)?.[1] ?? changed, message };
  const { name } = complaint;
  const onForm = form.complain(name, message);
  byId("seed-error").textContent = name === "seed" ? message : "";
  byId("notice").textContent = onForm || name === "seed" ? "" : message;
}

/**
 * Asks which options apply. A change drops those that it leaves with no control, or gives another meaning.
 * @param {string} changed
 * @param {AbortSignal} signal
 */
async function refreshForm(changed, signal) {
  const answer = await formEngine.ask("form", { query: state.query }, signal);
  const stale = Object.keys(state.query).filter((option) => {
    const [before, now] = [fields, answer.fields].map((list) => list.find(({ name }) => name === option));
    return changed && !["kind", "seed"].includes(option) && (!now || (before && before.help !== now.help));
  });
  fields = answer.fields;
  for (const option of stale) delete state.query[option];
  if (stale.length > 0) return refreshForm(changed, signal);

  if (changed) state.query.kind = answer.kind;
  selectKind ??= segments(byId("kinds"), "kind", answer.kinds, (kind) => change("kind", kind));
  selectKind(state.query.kind);
  form.show(fields, { algorithm: answer.algorithm, ...state.query });
  writeAddress(state);
}

/** @param {Scene} scene */
async function show(scene) {
  const { engine, query, dark, signal } = scene;
  await engine.makeWay(signal);
  const summary = await engine.ask("summary", { query }, signal);
  // An overlay can fail too, so nothing changes until there is a picture.
  const isStill = state.view === "map" || state.view === "walk";
  if (isStill) await viewport.show(await engine.ask("picture", { query, dark }, signal), signal);
  complain("", "");
  offer(query, summary, (cause) => complain("", cause.message));
  viewport.mark(undefined);
  if (state.view === "sheet") {
    return showSheet(scene, (seed) => {
      state.view = "map";
      setSeed(seed);
      viewport.element.focus();
    });
  }
  if (state.view === "watch") return startWatching(scene);
  if (state.view === "walk") await startWalking(scene);
}

/** @param {string} changed The option that was changed; empty if none was. */
async function refresh(changed) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const fail = (/** @type {Error} */ cause) => {
    if (!signal.aborted) complain(changed, cause.message);
  };

  selectView(state.view);
  for (const panel of ["sheet", "watch", "walk"]) byId(panel).hidden = state.view !== panel;
  for (const panel of ["viewport", "zoom"]) byId(panel).hidden = state.view === "sheet";
  byId("facts").hidden = state.view === "watch" || state.view === "walk";
  byId("stage").ariaBusy = "true";
  await refreshForm(changed, signal)
    .then(() => show({ engine: mapEngine, viewport, query: { ...state.query }, dark: darkScheme.matches, signal, fail }))
    .catch(fail);
  if (!signal.aborted) byId("stage").ariaBusy = "false";
}

byId("previous-seed").onclick = () => setSeed(seedAfter(state.query.seed, state.view === "sheet" ? -12 : -1));
byId("next-seed").onclick = () => setSeed(seedAfter(state.query.seed, state.view === "sheet" ? 12 : 1));
byId("random-seed").onclick = () => setSeed(randomSeed());
seedBox.value = state.query.seed;
seedBox.oninput = () => seedBox.value && change("seed", seedBox.value);
seedBox.onblur = () => (seedBox.value = state.query.seed);
darkScheme.onchange = () => refresh("");

/** @type {Record<string, string>} */
const shortcuts = { "[": "previous-seed", "]": "next-seed", r: "random-seed", " ": "play" };
document.onkeydown = (event) => {
  const { key, target, ctrlKey, metaKey } = event;
  const typing = target instanceof Element && target.matches("input:not([type=radio]), select, textarea");
  const pauses = state.view === "watch" && (target === viewport.element || target === document.body);
  if (!(key in shortcuts) || typing || ctrlKey || metaKey || (key === " " && !pauses)) return;
  event.preventDefault();
  byId(shortcuts[key]).click();
};

refresh("");
if (state.view === "walk") viewport.element.focus();
