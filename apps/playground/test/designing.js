// Presets, steps, and files that are typed or dropped.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  boxOf,
  click,
  countOf,
  drop,
  fill,
  open,
  page,
  picture,
  refusal,
  reload,
  runCommand,
  snippet,
  textOf,
  textsOf,
  top,
  valueOf,
} from "./browser.js";

const stepsNow = async () => JSON.parse(await snippet("recipe")).steps;
const faultyLine = () =>
  page.$eval(".editor:has([aria-invalid=true])", (editor) =>
    getComputedStyle(editor).getPropertyValue("--line-at-fault"),
  );

test("an empty address opens on a dungeon, and each shipped recipe is a preset", async () => {
  await open("");
  assert.equal(await valueOf("#option-algorithm"), "dungeon");
  const files = readdirSync(join(top, "examples/recipes")).filter((file) => file.endsWith(".json"));
  assert.ok(files.length > 0);
  for (const file of files) {
    await fill("#presets", file.replace(".json", ""));
    const floor = (await countOf("#option-floor")) > 0 ? "--floor 1" : "";
    const expected = runCommand(`warren make "${join(top, "examples/recipes", file)}" --seed 7 ${floor} --format svg`);
    assert.equal(await picture(), expected.toString(), file);
    assert.equal(await textOf("#remark"), "", file);
  }
  const last = await picture();
  await reload();
  assert.deepEqual([await picture(), `${await valueOf("#presets")}.json`], [last, files.at(-1)]);
});

test("steps are added, changed, moved and removed", async () => {
  await open("size=9x7&seed=1");
  for (const step of ["braid", "tiles", "things"]) await fill("#add-step", step);
  await fill("#steps > li:last-child [id$=-name]", "<img src=x>");
  await fill("#steps > li:first-child [id$=-percent]", "40");
  const steps = [{ step: "braid", percent: 40 }, { step: "tiles" }, { step: "things", name: "<img src=x>" }];
  assert.deepEqual(await stepsNow(), steps);
  assert.match(await picture(), /&#60;img src=x/);
  assert.equal(await countOf("img[src=x]"), 0);

  await click("[aria-label='Move things up']");
  assert.match(await textOf("#steps > li:nth-child(2) > .error"), /^step 2: .*put the step "tiles" before it/);
  await click("[aria-label='Move things down']");
  await click("[aria-label='Remove braid']");
  await reload();
  assert.deepEqual([await stepsNow(), await refusal()], [steps.slice(1), ""]);
});

test("a flow is redrawn as it is typed, with its graph, and errors at their line", async () => {
  await open("algorithm=flow&seed=1");
  const [flow, first] = [await valueOf("#option-flow"), await picture()];
  const { rooms, links } = JSON.parse(flow);
  assert.deepEqual([await countOf(".graph .room"), await countOf(".graph .link")], [rooms.length, links.length]);
  const lineWith = (/** @type {string} */ words) =>
    String(1 + flow.split("\n").findIndex((line) => line.includes(words)));
  for (const [right, wrong] of [
    ['"secret": true', '"secret": 7'],
    ['"by": "door"', '"by" "door"'],
    ['"to": "lair"', '"to": "liar"'],
  ]) {
    await fill("#option-flow", flow.replace(right, wrong));
    assert.equal(await faultyLine(), lineWith(right), await refusal());
  }
  await fill("#option-flow", flow.replaceAll("chapel", "<b>nave</b>").replace('"secret": true', '"secret": false'));
  assert.notEqual(await picture(), first);
  assert.ok((await textsOf(".graph text")).includes("<b>nave</b>"));
});

test("prefabs, a sample and a recipe can be dropped, however their lines end", async () => {
  const prefab = "name: den\n###?###\n?.....?\n#.....#\n###?###\n";
  await open("algorithm=dungeon&seed=1");
  await drop(".editor", { "den.txt": `\uFEFF${prefab.replaceAll("\n", "\r\n")}` });
  assert.equal(
    await picture(),
    runCommand("warren tiles --algorithm dungeon --vaults - --seed 1 --format svg", prefab).toString(),
  );
  await fill("#option-vaults", prefab.replace("\n", "\nturns: often\n"));
  assert.equal(await faultyLine(), "2", await refusal());

  await drop("#stage", { "sample.txt": "######\n#....#\n#....#\n#.....\n#....#\n##.###\n" });
  assert.deepEqual([await valueOf("#option-algorithm"), await refusal()], ["wfc", ""]);
  await drop("#stage", { "saved.json": runCommand("warren rooms --rooms 9 --seed kept --format json").toString() });
  assert.equal(await snippet("command"), "warren rooms --rooms 9 --seed kept");
});

test("a flow takes in the file of prefabs that it names", async () => {
  const folder = join(top, "examples/flows");
  await open("seed=1");
  await drop("#stage", { "keep.json": readFileSync(join(folder, "keep.json"), "utf8") });
  assert.match(await refusal(), /keep\.txt/);
  await drop(".editor", { "keep.txt": readFileSync(join(folder, "keep.txt"), "utf8") });
  assert.equal(await picture(), runCommand(`warren flow "${folder}/keep.json" --seed 1 --format svg`).toString());
});

test("a recipe asks for the file that it names, and takes it alone or in the same drop", async () => {
  const folder = join(top, "examples/recipes");
  const filesCalled = (/** @type {string[]} */ ...names) =>
    Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  await open("seed=1");
  await drop("#stage", filesCalled("crypt.json"));
  assert.match(await refusal(), /needs the file "tombs\.txt"/);
  assert.equal(await countOf("#add-file:not([hidden])"), 1);
  await drop("#stage", filesCalled("tombs.txt"));
  assert.equal(await valueOf("#presets"), "crypt");
  await drop("#stage", filesCalled("tombs.txt", "isaac-rooms.txt", "isaac-floor.json"));
  assert.deepEqual([await valueOf("#presets"), await refusal()], ["isaac-floor", ""]);

  const [flow, prefabs] = ["keep.json", "keep.txt"].map((name) => readFileSync(join(top, "examples/flows", name)));
  const recipe = '{"algorithm": "flow", "options": {"flow": "flows/keep.json"}}';
  await drop("#stage", { "keep.txt": prefabs, "keep.json": flow, "level.json": recipe });
  assert.equal(await valueOf("#presets"), "keep-from-a-flow");
});

test("every step that is added starts with a map", async () => {
  for (const kind of ["maze", "rooms", "tiles"]) {
    await open(`kind=${kind}&seed=2`);
    for (const step of await page.$$eval("#add-step option + option", (all) => all.map(({ value }) => value))) {
      await fill("#add-step", step);
      assert.equal(await refusal(), "", step);
      await page.$eval("#steps > li > .tools button:last-child", (remove) => remove.click());
    }
  }
});

test("a step's complaint about a prefab is marked at that prefab", async () => {
  await open("kind=rooms&seed=2");
  await fill("#add-step", "prefabs");
  await fill(
    "#steps textarea",
    "// Not square.\nname: den\nturns: quarter\n###?###\n#.....#\n?.....?\n#.....#\n###?###",
  );
  assert.equal(await faultyLine(), "2", await refusal());
});

test("an error in a sample is marked at its line", async () => {
  await open("algorithm=wfc&seed=1");
  await fill("#option-sample", "#####\n#...#\n#..#\n#...#\n#####");
  assert.equal(await faultyLine(), "3", await refusal());
});

test("the steps are a click away", async () => {
  await open("");
  await click("[data-jump='.steps']");
  const [steps, overlays] = [await boxOf("#steps"), await boxOf("[aria-label=Overlays]")];
  assert.ok(steps.top > 0 && steps.top < overlays.top);
});
