// Walking from the start to the goal.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  back,
  boxOf,
  browserName,
  choose,
  click,
  countOf,
  open,
  page,
  phone,
  press,
  runCommand,
  settled,
  snippet,
  textOf,
  waitForText,
} from "./browser.js";

/** The arrow keys along the route that the command finds. */
async function routeKeys(options = "") {
  const solved = runCommand(`${await snippet("command")} --format json | warren solve - ${options} --format json`);
  /** @type {number[][]} */
  const path = JSON.parse(solved.toString()).path;
  const keys = ["ArrowUp", "ArrowLeft", "", "ArrowRight", "ArrowDown"];
  return path.slice(1).map(([x, y], at) => keys[2 + x - path[at][0] + 2 * (y - path[at][1])]);
}

/**
 * Runs in the page. At each spot it tries the keys in turn, which in time takes every way that any of them can take.
 * @param {number} spots How many it must stand on, besides reaching the goal.
 */
async function roam(spots) {
  const codes = ["KeyW", "KeyE", "KeyD", "KeyC", "KeyS", "KeyZ", "KeyA", "KeyQ", "PageUp", "PageDown"];
  const [marker, journey] = ["marker", "journey"].map((id) => /** @type {Element} */ (document.getElementById(id)));
  // Painting thousands of moves would take most of the time.
  document.body.style.display = "none";
  const turns = new Map();
  let arrival = "";
  let onMove = () => {};
  new MutationObserver(() => onMove()).observe(journey, { childList: true });
  for (let move = 0; move < 30_000 && (!arrival || turns.size < spots); ++move) {
    const spot = marker.getAttribute("transform");
    const turn = turns.get(spot) ?? 0;
    turns.set(spot, turn + 1);
    dispatchEvent(new KeyboardEvent("keydown", { code: codes[turn % codes.length] }));
    await new Promise((resolve) => (onMove = () => resolve(move)));
    if (journey.textContent?.startsWith("Arrived")) arrival ||= journey.textContent;
  }
  return { arrival, stoodOn: turns.size };
}

test("a walk goes on through clicks, overlays, the dark and a slip onto R", async () => {
  await open("size=9x7&seed=7");
  const keys = await routeKeys();
  await choose("view", "walk");
  await press("ArrowUp", "ArrowLeft", ...keys.slice(0, 6));
  await waitForText("#journey", /^6 steps$/);
  await click("#option-solution");
  await press(keys[6]);
  await choose("kind", "maze");
  await press(keys[7]);
  await waitForText("#journey", /^8 steps$/);
  // Only Chromium lets a test turn the system dark.
  if (browserName === "chromium") {
    const light = await page.$eval("#picture img", (image) => image.src);
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await page.waitForSelector(`#picture img:not([src="${light}"])`);
    await page.emulateMediaFeatures([]);
    await settled();
  }
  await press("r");
  await back();
  await press(...keys.slice(8));
  await waitForText("#journey", new RegExp(`^Arrived in ${keys.length} steps$`));
  await click("#restart");
  await waitForText("#journey", /^0 steps$/);
});

test("a lock stops a walker who has no key, and looks open once passed", async () => {
  await open("algorithm=kruskal&size=9x7&locks=1&seed=7&view=walk");
  await page.$eval("#journey", (journey) => {
    new MutationObserver(() => (document.title += journey.textContent)).observe(journey, { childList: true });
  });
  await press(...(await routeKeys("--ignore-locks")));
  await page.waitForFunction(() => document.title.includes("Lock A needs key a"));
  assert.deepEqual([await countOf("#badges g"), await countOf(".taken, .opened")], [2, 0]);
  await click("#restart");
  await press(...(await routeKeys()));
  await waitForText("#journey", /^Arrived/);
  assert.equal(await countOf(".taken, .opened"), 2);
});

test("the camera follows the walker, and fog hides what has not been seen", async () => {
  await open("kind=tiles&size=120x80&seed=2&view=walk&fog=true");
  const seen = () => page.$eval("#known", (path) => path.getAttribute("d")?.split("M").length ?? 0);
  const [first, seenFirst] = [await boxOf("#canvas"), await seen()];
  await press(...(await routeKeys()).slice(0, 60));
  await waitForText("#journey", /^60 steps/);
  const [view, marker, last] = [await boxOf("#viewport"), await boxOf("#marker"), await boxOf("#canvas")];
  assert.ok(last.width > 2 * view.width && (last.x !== first.x || last.y !== first.y));
  assert.ok(
    marker.left > view.left && marker.right < view.right && marker.top > view.top && marker.bottom < view.bottom,
  );
  assert.ok(seenFirst < (await seen()) && (await seen()) < 2000 && (await boxOf("#unseen")).width > view.width);
  await click("#fog");
  assert.equal((await boxOf("#unseen")).width, 0);
});

test("a swipe stops at a turning", async () => {
  // A corridor of seven cells, with a way south from the third.
  await open("mask-rows=......./%23%23.%23%23%23%23&seed=1&view=walk", phone);
  const { left, top } = await boxOf("#viewport");
  for (const steps of [2, 6]) {
    await page.touchscreen.touchStart(left + 10, top + 100);
    for (let x = 45; x < 330; x += 35) await page.touchscreen.touchMove(left + x, top + 100);
    await page.touchscreen.touchEnd();
    await waitForText("#journey", new RegExp(`\\b${steps} steps`));
  }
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
    const cells = Number(/^cells(\d+)/.exec(await textOf("#facts"))?.[1] ?? 0);
    const { arrival, stoodOn } = await page.evaluate(roam, cells);
    assert.match(arrival, /with key a$/, query);
    assert.ok(stoodOn >= cells, query);
  }
});
