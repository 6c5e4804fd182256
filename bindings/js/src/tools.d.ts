// What "warren/studio" takes and gives. Places are in the plane of the picture, where a cell or tile is 1 wide.
import type { Point, Rect } from "./shapes.js";

export type { Point, Rect };

export interface Choice {
  name: string;
  help: string;
}

export interface Condition {
  option: string;
  test: "changed" | "unchanged" | "is" | "is-not";
  choices?: string[];
}

export interface Option extends Choice {
  /** Such as "flag", "number", "size", "choice", "list", "record" or "file". */
  type: string;
  placeholder: string;
  group?: string;
  default?: unknown;
  required?: boolean;
  least?: number;
  most?: number;
  choices?: Choice[];
  /** It applies if all of these hold, which speak only of earlier options. */
  when?: Condition[];
  /** The step that it is short for. */
  step?: string;
  item?: Option;
  members?: Option[];
  has_notation?: boolean;
}

/** An algorithm or a step. */
export interface Entry extends Choice {
  options: Option[];
  /** The kind of map that a step leaves, if that is another. */
  gives?: string;
}

export interface Kind extends Choice {
  algorithms: Entry[];
  steps: Entry[];
  style: Option[];
}

export interface Format extends Choice {
  mime: string;
  endings: string[];
}

export interface Catalog {
  version: string;
  kinds: Kind[];
  formats: Format[];
}

/** What a level is made from. */
export interface Order {
  recipe: object;
  seed: string;
}

export interface Summary {
  facts: [string, number][];
  /** A line for a POSIX shell. */
  command: string;
  /** Statements that leave the map in the variable `cppName`. */
  cpp: string;
  cppName: string;
  /** Whether they also leave `roles`, the names that lie beside the map and count in its fingerprint. */
  hasRoles: boolean;
}

export interface Screen {
  /** A map of more cells or tiles is drawn in pixels. */
  mostShapes: number;
  /** The longer side that a picture in pixels aims for. */
  side: number;
  dark: boolean;
  /** The part to draw, for a close look at a map in pixels. */
  window?: Rect;
}

export interface Shot {
  /** The part of the plane that it shows. */
  view: Rect;
  width: number;
  height: number;
  /** Whether the bytes are rows of red, green, blue and alpha, and not SVG. */
  isPixels: boolean;
  bytes: Uint8Array<ArrayBuffer>;
  /** The number of a replay's last frame. */
  steps: number;
}

/** A cell, a tile, or one cell of a room. */
export interface Stand extends Point {
  node: number;
}

export interface Way {
  to: Stand;
  /** Of length 1; nothing for stairs. */
  heading: Point;
  /** 1 for stairs up, -1 for stairs down. */
  climb: number;
  /** Whether it comes out elsewhere in the picture. */
  jumps: boolean;
  /** -1 for none. */
  lock: number;
}

export interface Ground {
  start: Stand;
  goal: number;
  locks: { letter: string; colour: number[]; key: Stand; gates: Point[] }[];
}
