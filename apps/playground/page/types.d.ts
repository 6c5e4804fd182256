// What the page's parts, and the page and its worker, say to each other.
import type { Tileset } from "warren/studio";
import type { Catalog, Ground, Order, Point, Rect, Screen, Stand, Summary, Way } from "warren/tools";

/** By option name. Those at their default are left out. */
export type Values = Record<string, unknown>;

export type Step = Values & { step: string };

export interface Recipe {
  kind?: string;
  algorithm?: string;
  options?: Values;
  steps?: Step[];
  seed?: string | number;
  about?: string;
}

/** What the build puts in the page. */
export interface Shipped {
  catalog: Catalog;
  presets: Record<string, Recipe>;
  /** By option name: what one that has no default starts with. */
  starters: Values;
}

export interface Picture {
  /** SVG, or the pixels of a large map. */
  content: Blob | ImageBitmap;
  /** The part of the plane that it shows, where a cell or tile is 1 wide. */
  view: Rect;
  width: number;
  height: number;
  /** The number of a replay's last frame. */
  steps: number;
}

export interface Report extends Summary {
  fingerprint: string;
}

/** What a walker finds at one place. */
export interface Outlook {
  ways: Way[];
  seen: Point[];
}

/** Each task's question and answer. */
export interface Tasks {
  report: [{ order: Order; overlays: Values }, Report];
  picture: [{ order: Order; overlays: Values; screen: Screen; step?: number }, Picture];
  wholeFlow: [{ flow: string; files: Record<string, string> }, object];
  spellOut: [{ members: string[]; text: string }, Values];
  ground: [{ order: Order }, Ground];
  look: [{ order: Order; from: Stand }, Outlook];
  files: [{ order: Order; style: Values; format: string; stem: string; tileset?: Tileset }, File[]];
}

export type Answers = {
  [Task in keyof Tasks]: (question: Tasks[Task][0]) => Promise<Tasks[Task][1]> | Tasks[Task][1];
};

/** One map in one view. It lasts until anything changes, which aborts its signal. */
export interface Scene {
  engine: import("./engine.js").Engine;
  viewport: import("./viewport.js").Viewport;
  order: Order;
  overlays: Values;
  dark: boolean;
  signal: AbortSignal;
  fail(cause: Error): void;
}
