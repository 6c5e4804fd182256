// The plain values that a level is made of.

/** x grows to the east and y to the south. */
export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** A rectangle of a room's inside. In a room map it is one cell, and `mask` has its sides with a door. */
export interface Part extends Rect {
  mask: number;
}

/** As a rectangle, it is the room's bounds. */
export interface Room extends Rect {
  /** The sides that have a door or an arch, as bits of `Side`. */
  mask: number;
  /** From the start, in a room map. */
  distance: number | null;
  parts: Part[];
  /** "normal", "start", "boss", "secret", or a role of the recipe's own. */
  role: string;
  name: string;
  /** The name of the prefab that it was made from, or "". */
  prefab: string;
}

/** As a rectangle, it is the door's tiles; in a room map, the cell of `from` that has it. */
export interface Door extends Rect {
  /** The `Side` that leads from `from` to `to`. */
  facing: number;
  /** Rooms. In a tile map, corridors are numbered on from `rooms.length`. */
  from: number | null;
  to: number | null;
  /** The number of its key. */
  lock: number | null;
  secret: boolean;
}

/** One side of a maze's cell or room, or a step onto a door tile, that needs a key. */
export interface Lock {
  from: Point;
  to: Point;
  /** The number of its key. */
  lock: number;
}

export interface Terrain {
  name: string;
  blocks: boolean;
  opaque: boolean;
}

export interface Thing extends Rect {
  name: string;
  solid: boolean;
  /** The room that it was placed for. */
  room: number | null;
  /** An integer that a number cannot hold is a bigint. */
  properties: Record<string, boolean | number | bigint | string>;
}

export interface Moves {
  /** For tile maps. */
  diagonals?: boolean;
  /** A diagonal needs only its two ends open. */
  cutCorners?: boolean;
}

/** A whole number or digits alone are a number, and any other is text. */
export type Seed = string | number | bigint;

/** Your own art for a Tiled map: a `.tsj` with a terrain set, or a PNG. */
export interface Tileset {
  /** What the map is to call the file: its path from the map's folder. */
  name: string;
  bytes: Uint8Array;
  /** The terrains that are wall and floor, unless their names say so. */
  wallTerrain?: string;
  floorTerrain?: string;
}
