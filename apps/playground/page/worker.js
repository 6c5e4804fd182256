// Runs the library away from the page's thread. The first message is its WebAssembly, and the others are questions.
import { openStudio } from "warren/studio";

/** @import { StudioLevel } from "warren/studio" */
/** @import { Order, Point, Stand } from "warren/tools" */
/** @import { Tasks } from "./types.js" */

/** In tiles or cells. */
const sight = 12;
/** The cosine of the widest bend that can be seen round. */
const straight = 0.9;

/** @type {ReturnType<typeof openStudio>} */
let studio;
/** @type {{key: string, level: StudioLevel} | undefined} */
let last;

/** @param {Order} order */
function levelOf(order) {
  const key = JSON.stringify(order);
  if (last?.key !== key) last = { key, level: studio.make(JSON.stringify(order.recipe), order.seed) };
  return last.level;
}

/**
 * The field of view on tiles, the whole room in a room map, and straight down each corridor of a maze.
 * @param {StudioLevel} level
 * @param {Stand} eye
 * @returns {Point[]}
 */
function seenFrom(level, eye) {
  const centre = (/** @type {Point} */ { x, y }) => ({ x: x + 0.5, y: y + 0.5 });
  if (level.kind === "tiles")
    return level.fieldOfView({ x: Math.floor(eye.x), y: Math.floor(eye.y) }, sight).map(centre);
  if (level.kind === "rooms") return level.rooms[eye.node].parts.map(centre);
  const waysOn = (/** @type {Stand} */ from) => level.ways(from).filter(({ jumps, lock }) => !jumps && lock < 0);
  const seen = [eye];
  for (const first of waysOn(eye)) {
    const { x, y } = first.heading;
    /** @type {Stand | undefined} */
    let at = first.to;
    for (let steps = 0; at && steps < sight; ++steps) {
      seen.push(at);
      at = waysOn(at).find(({ heading }) => heading.x * x + heading.y * y > straight)?.to;
    }
  }
  return seen;
}

/** @type {import("./types.js").Answers} */
const tasks = {
  report({ order, overlays }) {
    const level = levelOf(order);
    return {
      ...level.summary(order, overlays),
      fingerprint: level.fingerprint.toString(16).padStart(16, "0"),
    };
  },

  async picture({ order, overlays, screen, step }) {
    const replay = step === undefined ? undefined : { ...order, step };
    const { bytes, isPixels, ...shot } = levelOf(order).draw(screen, overlays, replay);
    if (!isPixels) return { ...shot, content: new Blob([bytes], { type: "image/svg+xml" }) };
    const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
    return { ...shot, content: await createImageBitmap(new ImageData(pixels, shot.width)) };
  },

  wholeFlow: ({ flow, files }) => studio.wholeFlow(flow, files),

  spellOut: ({ members, text }) => studio.spellOut(members, text),

  ground: ({ order }) => levelOf(order).ground(),

  look: ({ order, from }) => ({ ways: levelOf(order).ways(from), seen: seenFrom(levelOf(order), from) }),

  files: ({ order, style, format, stem, tileset }) =>
    levelOf(order)
      .files(/** @type {import("warren/studio").Format} */ (format), stem, style, tileset)
      .map(({ name, bytes }) => new File([bytes], name)),
};

/** @param {{task: keyof Tasks, question: any}} message */
async function reply({ task, question }) {
  try {
    const answer = await tasks[task](question);
    const transfer = "content" in answer && answer.content instanceof ImageBitmap ? [answer.content] : [];
    self.postMessage({ answer }, { transfer });
  } catch (cause) {
    self.postMessage({ error: /** @type {Error} */ (cause).message });
  }
}

// One at a time, since the page takes the answers in the order that it asked.
let lastReply = Promise.resolve();
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) studio = openStudio(data);
  else lastReply = lastReply.then(() => reply(data));
};
