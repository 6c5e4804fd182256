// The options, the address and the views.
import assert from "node:assert/strict";
import { test } from "node:test";
import { errors, open, page, picture, runCommand, settled, textOf } from "./browser.js";

test("options change the map, and the address brings all of it back", async () => {
  await open("seed=7");
  const first = await picture();
  await page.selectOption("#option-algorithm", "kruskal");
  await page.getByLabel("size width").fill("31");
  await page.getByLabel("Solution").check();
  await page.getByLabel("Next seed").click();
  await page.getByLabel("Zoom in").click();
  await settled();
  const [changed, command] = [await picture(), await textOf("#command")];
  assert.notEqual(changed, first);
  assert.match(command, /^warren maze --algorithm kruskal --size 31x\d+ --seed 8 --solution$/);
  assert.equal(changed, runCommand(`${command} --format svg`).toString());

  const camera = await page.getAttribute("#canvas", "style");
  await page.reload();
  await settled();
  assert.equal(await picture(), changed);
  assert.equal(await page.getAttribute("#canvas", "style"), camera);
  assert.equal(await page.getByLabel("size width").inputValue(), "31");
  assert.ok(await page.getByLabel("Solution").isChecked());
});

test("every algorithm of every kind draws a map", async () => {
  await open("seed=3");
  const pictures = new Set();
  for (const kind of await page.locator("#kinds input").all()) {
    await kind.check();
    await settled();
    for (const algorithm of await page.locator("#option-algorithm option").allTextContents()) {
      await page.selectOption("#option-algorithm", algorithm);
      await settled();
      assert.deepEqual(await errors(), [], algorithm);
      assert.ok(!pictures.has(await picture()), algorithm);
      pictures.add(await picture());
    }
  }
});

test("an impossible option is explained beside its control, and the map stays", async () => {
  await open("kind=tiles&size=30x20&seed=1");
  const before = await picture();
  await page.fill("#option-rooms", "500");
  await settled();
  const message = await textOf("#option-rooms-error");
  assert.match(message, /500 rooms/);
  assert.throws(() => runCommand("warren tiles --size 30x20 --rooms 500 --seed 1"), ({ stderr }) => stderr.includes(message));
  await page.getByLabel("Next seed").click();
  await settled();
  assert.equal(await textOf("#option-rooms-error"), message);
  assert.equal(await picture(), before);
  await page.fill("#option-rooms", "3");
  await settled();
  assert.deepEqual(await errors(), []);
});

test("a wrong address is explained", async () => {
  for (const [query, message] of Object.entries({
    "kind=castle": /castle/,
    "size=wide": /--size must be/,
    "colour=red": /no option "colour"/,
    "size=99999x99999": /99999/,
  })) {
    await open(query);
    assert.match((await errors()).join(), message);
  }
});

test("markup in a seed stays text", async () => {
  const seed = `</script><img src=x onerror=alert(1)> "it's" é`;
  await open("kind=rooms");
  await page.fill("#seed", seed);
  await settled();
  await page.reload();
  await settled();
  assert.equal(await page.inputValue("#seed"), seed);
  assert.equal(JSON.parse(runCommand(`${await textOf("#command")} --format json`).toString()).seed, seed);
  await page.getByLabel("Sheet").check();
  await settled();
  assert.equal(await textOf("#sheet button span"), seed);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("the contact sheet shows twelve seeds, and opens the one picked", async () => {
  await open("kind=tiles&size=40x24&seed=10&view=sheet");
  assert.equal(await page.locator("#sheet .picture > *").count(), 12);
  await page.getByLabel("Seed 21").press("Enter");
  await settled();
  assert.equal(await textOf("#command"), "warren tiles --size 40x24 --seed 21");
  await page.keyboard.press("[");
  assert.equal(await page.inputValue("#seed"), "20");
});

test("watching plays, pauses, and ends on the finished map", async () => {
  for (const query of ["size=8x6&solution=true", "kind=rooms&algorithm=growth", "kind=tiles&size=40x24"]) {
    await open(`${query}&seed=2`);
    const finished = await picture();
    await page.getByLabel("Watch", { exact: true }).check();
    await settled();
    await page.getByText(/^step [1-9]/).waitFor();
    await page.fill("#timeline", "3");
    await page.getByText("step 3 of").waitFor();
    assert.notEqual(await picture(), finished);
    await page.fill("#speed", "-4");
    for (const label of ["Pause", "Play"]) {
      await page.click("#play");
      assert.equal(await textOf("#play"), label);
    }
    await page.fill("#speed", "4");
    await page.click("#play");
    await page.getByText(/^step (\S+) of \1$/).waitFor();
    assert.equal(await picture(), finished);
  }
});

test("a map that takes minutes leaves the controls alive", async () => {
  await open("seed=1");
  await page.selectOption("#option-algorithm", "aldous-broder");
  await page.getByLabel("size width").fill("9000");
  await page.getByLabel("size height").fill("9000");
  await page.waitForURL(/9000x9000/);
  assert.equal(await page.getAttribute("#stage", "aria-busy"), "true");
  await page.getByLabel("Rooms", { exact: true }).check();
  await settled();
  assert.equal(await textOf("#command"), "warren rooms --seed 1");
});

test("a large map is drawn in pixels, and a phone needs no sideways scrolling", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("kind=tiles&algorithm=caves&size=300x200&seed=1");
  assert.ok(await page.isVisible("#picture canvas"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
