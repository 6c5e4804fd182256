// Plays the generator's steps. The library draws each frame.
import { byId } from "./dom.js";

const play = byId("play");
const timeline = byId("timeline", HTMLInputElement);
const speed = byId("speed", HTMLInputElement);

/** At the middle speed a map takes about this many seconds, unless that means fewer steps a second than `slowest`. */
const seconds = 10;
const slowest = 5;

/**
 * Shows the first frame, and goes on playing until the scene ends.
 * @param {import("./main.js").Scene} scene
 */
export async function startWatching({ engine, viewport, query, dark, signal, fail }) {
  let position = 0;
  let drawn = 0;
  let playing = true;

  async function draw() {
    drawn = Math.floor(position);
    const frame = await engine.ask("frame", { query, dark, step: drawn }, signal);
    await viewport.show(frame, signal);
    byId("progress").textContent = `step ${drawn.toLocaleString("en")} of ${frame.steps.toLocaleString("en")}`;
    return frame.steps;
  }

  /** @param {boolean} wanted */
  function setPlaying(wanted) {
    playing = wanted;
    play.textContent = playing ? "Pause" : position < steps ? "Play" : "Replay";
  }

  async function run() {
    for (let before = performance.now(); !signal.aborted; ) {
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      const now = performance.now();
      if (playing) {
        const rate = Math.max(slowest, steps / seconds) * 2 ** speed.valueAsNumber;
        position = Math.min(steps, position + (rate * Math.min(now - before, 500)) / 1000);
        timeline.valueAsNumber = Math.floor(position);
        setPlaying(position < steps);
      }
      before = now;
      if (Math.floor(position) !== drawn) await draw();
    }
  }

  const steps = await draw();
  timeline.max = String(steps);
  timeline.oninput = () => {
    position = timeline.valueAsNumber;
    setPlaying(false);
  };
  play.onclick = () => {
    if (position >= steps) position = 0;
    setPlaying(!playing);
  };
  setPlaying(true);
  run().catch(fail);
}
