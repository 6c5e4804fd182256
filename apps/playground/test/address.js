// Links, reloading and Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  back,
  boxOf,
  choose,
  click,
  countOf,
  fill,
  open,
  page,
  picture,
  press,
  refusal,
  reload,
  runCommand,
  snippet,
  textOf,
  valueOf,
} from "./browser.js";

/** Links of 1.0.0, each with the fingerprint of the map that it gave. */
const keptLinks = {
  "seed=7": "4d9914a85c09799b",
  "kind=maze&algorithm=wilson&cells=polar&size=5&braid=30&entrances=true&hardest=3&seed=7": "bcab263e7cf8180b",
  "kind=maze&cells=hex&layers=2&wrap=true&mask-rows=..../.%23%23./..../....&seed=7": "2797cfddc5500825",
  "kind=maze&window=1,2&seed=3": "01333de837d4b0c4",
  "kind=rooms&rooms=20&distance=guided-dfs&bounds=7x5&seed=h%C3%B6hle": "6f5e6580fd87c510",
  "kind=rooms&algorithm=growth&secret-rooms=1&locks=1&tiles=true&seed=18446744073709551615": "3e5d12c3a8695c79",
  "kind=tiles&floors=3&floor=2&seed=5": "739e1528b0edb462",
  "kind=tiles&algorithm=caves&size=51x33&rule=B678/S345678&locks=1&seed=5": "b245214f3ccd6041",
};

test("links that were kept give the same maps", async () => {
  for (const [query, fingerprint] of Object.entries(keptLinks)) {
    await open(query);
    assert.equal((await snippet("C++")).slice(-16), fingerprint, query);
    assert.equal(await textOf("#remark"), "", query);
  }
});

test("options change the map, and the address brings all of it back", async () => {
  await open("seed=7&utm_source=x");
  assert.equal(await textOf("#remark"), "");
  await fill("#option-algorithm", "kruskal");
  await fill("#option-size", "31");
  for (const control of ["#option-solution", "#next-seed", "#zoom-in"]) await click(control);
  await page.waitForFunction(() => location.search.includes("camera"));
  const [shown, place] = [await picture(), await boxOf("#canvas")];
  assert.equal(
    shown,
    runCommand("warren maze --algorithm kruskal --size 31x12 --seed 8 --solution --format svg").toString(),
  );
  await reload();
  assert.deepEqual([await picture(), await boxOf("#canvas"), await valueOf("#option-size")], [shown, place, "31"]);
});

test("a long drag, and a flood of changes, leave the last one in the address", async () => {
  await open("size=5x5&seed=1");
  await page.mouse.move(800, 300);
  await page.mouse.down();
  await page.mouse.move(860, 340, { steps: 220 });
  await page.mouse.up();
  await click("#next-seed");
  await reload();
  assert.equal(await valueOf("#seed"), "2");

  await page.$eval("#next-seed", (button) => {
    for (let clicks = 0; clicks < 300; ++clicks) /** @type {HTMLElement} */ (button).click();
  });
  await page.waitForFunction(() => location.search.includes("seed=302"));
});

test("Back gives the map before, and a run of typing is one step", async () => {
  await open("kind=rooms&seed=4");
  const first = await picture();
  await press("r");
  await back();
  assert.deepEqual([await picture(), await valueOf("#seed")], [first, "4"]);
  for (const rooms of ["2", "25"]) await fill("#option-rooms", rooms);
  await back();
  assert.deepEqual([await picture(), await valueOf("#option-rooms")], [first, "12"]);
  await choose("view", "sheet");
  await click("#sheet button:nth-child(3)");
  await back();
  assert.equal(await countOf("[data-view=sheet]"), 1);
});

test("what is wrong in an address is explained", async () => {
  await open("kind=castle&colour=red&solution=0&heat-map=1");
  assert.match(await textOf("#remark"), /castle, colour/);
  assert.deepEqual([await countOf("#option-solution:checked"), await countOf("#option-heat-map:checked")], [0, 1]);
  await open("size=wide#recipe=%7B%22steps");
  assert.match(await refusal(), /^size must be/);
  assert.match(await textOf("#remark"), /cut short/);
});

test("markup in a seed stays text", async () => {
  const seed = `</script><img src=x onerror=alert(1)> "it's" é`;
  await open("kind=rooms&view=sheet");
  await fill("#seed", seed);
  await reload();
  assert.equal(await valueOf("#seed"), seed);
  assert.equal(JSON.parse(runCommand(`${await snippet("command")} --format json`).toString()).seed, seed);
  assert.equal(await textOf("#sheet button:first-child span"), seed);
  assert.equal(await countOf("img[src=x]"), 0);
});
