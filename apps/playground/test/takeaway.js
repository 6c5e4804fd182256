// The files, the command and the C++ lines all give the map on show.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { download, errors, open, runCommand, textOf, top } from "./browser.js";

const queries = [
  "kind=maze&algorithm=kruskal&size=40x25&locks=2&seed=7",
  "kind=maze&algorithm=wilson&cells=polar&size=5&braid=30&entrances=true&hardest=3&seed=7",
  "kind=maze&cells=hex&layers=2&wrap=true&mask-rows=..../.%23%23./..../....&seed=7",
  "kind=rooms&rooms=20&distance=guided-dfs&bounds=7x5&seed=h%C3%B6hle+%22%3F%3F%2F",
  "kind=rooms&algorithm=growth&rooms=14&secret-rooms=1&locks=1&tiles=true&room-size=5x3&seed=18446744073709551615",
  "kind=tiles&algorithm=caves&size=51x33&rule=B678/S345678&locks=1&seed=5",
];

test("the downloaded JSON is the command's", async () => {
  for (const query of queries) {
    await open(query);
    assert.deepEqual(await errors(), [], query);
    const expected = runCommand(`${await textOf("#command")} --format json`).toString();
    assert.equal((await download("json")).toString(), expected, query);
  }
});

test("the downloaded pictures are the command's", async () => {
  await open("kind=rooms&rooms=9&heat-map=true&solution=true&seed=4");
  for (const format of ["svg", "png"]) {
    const expected = runCommand(`warren rooms --rooms 9 --heat-map --solution --seed 4 --format ${format}`);
    assert.ok(expected.equals(await download(format)), format);
  }
});

test("the C++ lines compile, and make the map on show", async () => {
  const blocks = [];
  for (const [at, query] of queries.entries()) {
    await open(query);
    const lines = await textOf("#cpp");
    assert.match(lines, /\n\/\/ warren::fingerprint.*$/);
    blocks.push(`{\n${lines.replace(/\/\/ (.*)$/, `if (!($1)) return ${at + 1};`)}\n}`);
  }
  const headers = new Set(["<warren/warren.hpp>", ...(blocks.join().match(/<warren\/.*?>/g) ?? [])]);
  const flags = ["-std=c++20", "-Wall", "-Werror", "-Iinclude"];
  const program = join(top, "build/web/lines");
  execFileSync(process.env.CXX ?? "g++", [...flags, "-xc++", "-", "-o", program, "-lfmt"], {
    cwd: top,
    input: `${[...headers].map((header) => `#include ${header}\n`).join("")}int main() {\n${blocks.join("\n")}\n}\n`,
  });
  execFileSync(program);
});
