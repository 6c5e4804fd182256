// Walking from the start to the goal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { errors, open, page, runCommand, textOf } from "./browser.js";

/** Presses the arrow keys along the route that the command finds, and returns its length. */
async function followRoute() {
  const solved = runCommand(`${await textOf("#command")} --format json | "$0" solve - --format json`);
  /** @type {number[][]} */
  const path = JSON.parse(solved.toString()).path;
  for (const [at, [x, y]] of path.slice(1).entries()) {
    const [across, down] = [x - path[at][0], y - path[at][1]];
    await page.keyboard.press(["ArrowUp", "ArrowLeft", "", "ArrowRight", "ArrowDown"][2 + across + 2 * down]);
  }
  return path.length - 1;
}

/**
 * Runs in the page. At each spot it tries the keys in turn, which in time takes every way that any of them can take.
 * @param {number} spots How many it must stand on, besides reaching the goal.
 */
async function roam(spots) {
  const codes = ["KeyW", "KeyE", "KeyD", "KeyC", "KeyS", "KeyZ", "KeyA", "KeyQ", "PageUp", "PageDown"];
  const [viewport, marker, journey] = ["viewport", "marker", "journey"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  const turns = new Map();
  let arrival = "";
  let onMove = () => {};
  new MutationObserver(() => onMove()).observe(journey, { childList: true });
  for (let move = 0; move < 30_000 && (!arrival || turns.size < spots); ++move) {
    const turn = turns.get(marker.style.cssText) ?? 0;
    turns.set(marker.style.cssText, turn + 1);
    viewport.dispatchEvent(new KeyboardEvent("keydown", { code: codes[turn % codes.length] }));
    await new Promise((resolve) => (onMove = () => resolve(move)));
    if (journey.textContent?.startsWith("Arrived")) arrival ||= journey.textContent;
  }
  return { arrival, stoodOn: turns.size };
}

test("the arrow keys walk a maze to its goal, and not through a wall", async () => {
  await open("size=9x7&seed=7&view=walk");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  const steps = await followRoute();
  await page.getByText(`Arrived in ${steps} steps`).waitFor();
  await page.click("#restart");
  await page.getByText("0 steps", { exact: true }).waitFor();
});

test("a lock stops a walker who has no key", async () => {
  await open("algorithm=kruskal&size=9x7&locks=1&seed=7&view=walk");
  await page.$eval("#journey", (journey) => {
    const note = () => (document.title += journey.textContent);
    new MutationObserver(note).observe(journey, { childList: true });
  });
  await followRoute();
  await page.waitForFunction(() => document.title.includes("Lock A needs key a"));
  assert.doesNotMatch(await page.title(), /Arrived/);
});

test("every kind of map can be walked, keys and all", async () => {
  for (const query of [
    "algorithm=kruskal&cells=hex&size=4x4",
    "algorithm=kruskal&cells=triangle&size=7x3",
    "algorithm=kruskal&cells=polar&size=3",
    "algorithm=kruskal&size=3x3&layers=2&wrap=true",
    "algorithm=kruskal&mask-rows=..../.%23%23./..../....",
    "size=6x5&weave=100",
    "kind=rooms&algorithm=growth&rooms=9&large-percent=40",
    "kind=tiles&size=15x9&rooms=2&smallest-room=3x3&largest-room=3x3",
  ]) {
    await open(`${query}&locks=1&seed=1&view=walk`);
    assert.deepEqual(await errors(), [], query);
    const cells = Number(/^cells(\d+)/.exec(await textOf("#facts"))?.[1] ?? 0);
    const { arrival, stoodOn } = await page.evaluate(roam, cells);
    assert.match(arrival, /with key a$/, query);
    assert.ok(stoodOn >= cells, query);
  }
});
