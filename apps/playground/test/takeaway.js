// The files, the command and the lines in each language all give the map on show.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserName, download, fill, open, picture, runCommand, snippet, textOf, top } from "./browser.js";

const masked = "cells=hex&layers=2&wrap=true&mask-rows=..../.%23%23./..../....&seed=7";

test("the command and the recipe make the map on show, whatever the overlays", async () => {
  for (const query of [
    "",
    masked,
    "kind=tiles&floors=3&solution=true&seed=5",
    "kind=rooms&labels=false&heat-map=true&seed=h%C3%B6hle+%22%3F",
  ]) {
    await open(query);
    const [[json], [recipe], command] = [await download("json"), await download("recipe"), await snippet("command")];
    assert.equal(json.bytes.toString(), runCommand(`${command} --format json`).toString(), query);
    assert.ok(
      runCommand("warren make - --format json", recipe.bytes.toString()).toString().startsWith(json.bytes.toString()),
      query,
    );
    const [flags] = /--format svg.*(?= for)/.exec(await textOf("#code-note")) ?? [];
    assert.equal(await picture(), runCommand(`${command} ${flags}`).toString(), query);
  }
});

test("the fingerprint changes with a role", async () => {
  await open("kind=rooms&seed=1");
  const prints = new Set();
  for (const roles of ["", "shop:nearest", "trap:nearest", "shop:farthest"]) {
    await fill("#option-roles", roles);
    prints.add((await snippet("C++")).slice(-16));
  }
  assert.equal(prints.size, 4);
});

test("the lines in other languages hold the same recipe and seed", async () => {
  await open("kind=rooms&algorithm=growth&roles=shop&seed=say+%22%5Cx%22");
  const cpp = await snippet("C++");
  const library = pathToFileURL(join(top, "build/bindings/js/warren/index.js"));
  const script = `${(await snippet("JavaScript")).replace('"warren"', `"${library}"`)}\nexport default level;`;
  assert.equal(
    (await import(`data:text/javascript,${encodeURIComponent(script)}`)).default.fingerprint,
    BigInt(cpp.slice(-18)),
  );

  const { seed, ...recipe } = JSON.parse(await snippet("recipe"));
  const [, verbatim, rest] = /Make\(@"(.*\})", (.*)\);$/s.exec(await snippet("C#")) ?? [];
  assert.deepEqual([JSON.parse(verbatim.replaceAll('""', '"')), JSON.parse(rest)], [recipe, seed]);
  assert.deepEqual(JSON.parse(`[${/make\((.*)\)$/s.exec(await snippet("GDScript"))?.[1]}]`), [recipe, seed]);
});

test(
  "the C++ of a masked maze, and of rooms with roles, builds as the page says",
  { skip: browserName !== "chromium" && "once is enough" },
  async () => {
    let lines = "";
    for (const query of [masked, "kind=rooms&roles=shop&seed=1"]) {
      await open(query);
      lines += `{\n${(await snippet("C++")).replace(/\/\/ (.*)$/, "if (!($1)) return 1;")}\n}\n`;
    }
    const headers = `${await textOf("#code-note")} ${lines}`.match(/<warren\/.*?>/g) ?? [];
    const includes = headers.map((header) => `#include ${header}\n`).join("");
    const program = join(top, "build/web/lines");
    const libraries = /\bfmt\b/.test(lines) ? ["-lfmt"] : [];
    execFileSync(
      process.env.CXX ?? "g++",
      ["-std=c++20", "-Wall", "-Werror", "-Iinclude", "-xc++", "-", "-o", program, ...libraries],
      {
        cwd: top,
        input: `${includes}int main() {\n${lines}\n}\n`,
      },
    );
    execFileSync(program);
  },
);

test("the page has no syntax that needs Safari 16.4", () => {
  assert.doesNotMatch(
    readFileSync(join(top, "build/web/index.html"), "utf8"),
    /\(\?<[=!]|@media[^{]*\b(width|height) ?[<>]/,
  );
});
