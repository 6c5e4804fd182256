// Starts Chromium or Firefox as people have them, with their limits on how often a page may change its address.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Browser} Browser */
/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("puppeteer-core").KeyInput} Key */

/**
 * @param {string[]} names
 * @param {string[]} folders
 */
export function findProgram(names, folders = (process.env.PATH ?? "").split(delimiter)) {
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`there is no ${names.join(" or ")} in ${folders.join(" or ")}`);
  return found;
}

/** @param {string} name "chromium" or "firefox" */
export function launch(name) {
  if (name === "firefox") {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]),
      extraPrefsFirefox: { "dom.navigation.navigationRateLimit.count": 200 },
      timeout: 120_000,
    });
  }
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? findProgram(["chromium"]),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...asRoot],
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
    timeout: 120_000,
  });
}
