// What the page and the C++ in ../bridge say to each other.

/** The command's option names, with `kind` and `seed`, and their values as text. */
export type Query = Record<string, string>;

export interface Choice {
  name: string;
  help: string;
}

export interface Field {
  name: string;
  type: "flag" | "number" | "size" | "choice" | "text" | "rows";
  group: string;
  help: string;
  /** The default; empty where the option is off, or is chosen by the library. */
  fallback: string;
  placeholder: string;
  /** The ends of a slider. */
  least: number;
  most: number;
  choices: Choice[];
}

/** A spot on the picture, in fractions of its width and height. */
export interface Spot {
  x: number;
  y: number;
  /** The width of a cell. */
  size: number;
}

export interface Picture {
  /** SVG, or the pixels of a large map. */
  content: Blob | ImageBitmap;
}

export interface Form {
  kinds: Choice[];
  kind: string;
  /** The one named, or the one that the other options imply. */
  algorithm: string;
  fields: Field[];
}

export interface Summary {
  command: string;
  cpp: string;
  facts: [string, number][];
}

export interface Move {
  x: number;
  y: number;
  /** 1 for up the stairs, -1 for down. */
  climb: number;
}

export interface Journey {
  spot: Spot;
  status: string;
  arrived: boolean;
  /** Whether the last move came out elsewhere in the picture. */
  jumped: boolean;
  /** Whether there are stairs here. */
  up: boolean;
  down: boolean;
}

/** Each task's question and answer. */
export interface Tasks {
  form: [{ query: Query }, Form];
  summary: [{ query: Query }, Summary];
  picture: [{ query: Query; dark: boolean }, Picture];
  thumbnail: [{ query: Query; dark: boolean }, Picture];
  frame: [{ query: Query; dark: boolean; step: number }, Picture & { steps: number }];
  walk: [{ query: Query; move?: Move }, Journey];
  file: [{ query: Query; format: string }, { content: Blob }];
}

/** Emscripten's module, with the functions of ../bridge/exports.cpp. */
export interface Bridge {
  ccall(name: "ask", returns: "string", takes: ["string", "string"], taskAndQuestion: [string, string]): string;
  _payload_data(): number;
  _payload_size(): number;
  HEAPU8: Uint8Array<ArrayBuffer>;
}
