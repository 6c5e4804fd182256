// Plays the generator's steps. The library draws each frame.
import { byId } from "./dom.js";

const play = byId("play");
const timeline = byId("timeline", HTMLInputElement);
const speed = byId("speed", HTMLInputElement);

/** At the middle speed a map takes about this many seconds, unless that means fewer steps a second than `slowest`. */
const seconds = 10;
const slowest = 5;
const screen = { mostShapes: 5000, side: 1200 };

/** It outlasts a scene, so that a change of overlay or colours goes on from the same step. */
let show = { key: "", position: 0, playing: true };

export function rewind() {
  show.key = "";
}

/**
 * Shows a frame, and goes on playing until the scene ends.
 * @param {import("./types.js").Scene} scene
 */
export async function startWatching({ engine, viewport, order, overlays, dark, signal, fail }) {
  const key = JSON.stringify(order);
  if (show.key !== key) show = { key, position: 0, playing: true };
  let drawn = 0;

  async function draw() {
    const step = (drawn = Math.floor(show.position));
    const { steps } = await viewport.show(
      (closer) => engine.ask("picture", { order, overlays, screen: { ...screen, dark, ...closer }, step }, signal),
      signal,
    );
    byId("progress").textContent =
      `step ${Math.min(step, steps).toLocaleString("en")} of ${steps.toLocaleString("en")}`;
    return steps;
  }

  /** @param {boolean} wanted */
  function setPlaying(wanted) {
    show.playing = wanted;
    play.textContent = wanted ? "Pause" : show.position < steps ? "Play" : "Replay";
  }

  async function run() {
    for (let before = performance.now(); ;) {
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      const now = performance.now();
      if (show.playing) {
        const rate = Math.max(slowest, steps / seconds) * 2 ** speed.valueAsNumber;
        show.position = Math.min(steps, show.position + (rate * Math.min(now - before, 500)) / 1000);
        timeline.valueAsNumber = Math.floor(show.position);
        setPlaying(show.position < steps);
      }
      before = now;
      if (Math.floor(show.position) !== drawn) await draw();
    }
  }

  const steps = await draw();
  timeline.max = String(steps);
  timeline.valueAsNumber = drawn;
  timeline.oninput = () => {
    show.position = timeline.valueAsNumber;
    setPlaying(false);
  };
  play.onclick = () => {
    if (show.position >= steps) show.position = 0;
    setPlaying(!show.playing);
  };
  setPlaying(show.playing);
  run().catch(fail);
}
