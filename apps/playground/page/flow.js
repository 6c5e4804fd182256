// A flow as its graph: rooms in rows by their distance from the start, and the links between them.
import { makeSvg } from "./dom.js";

/**
 * @typedef {{name: string, role?: unknown, key?: unknown, chain?: unknown, chance?: unknown}} Room
 * @typedef {{from: string, to: string, lock?: unknown, secret?: unknown}} Link
 * @typedef {{room: Room, next: Place[], x: number, y: number}} Place
 */

const box = { width: 84, height: 30 };
const pitch = { x: 100, y: 58 };
const longestName = 12;

/**
 * Rooms that the start does not lead to come below the others.
 * @param {Place[]} places
 */
function rowsOf(places) {
  const left = new Set(places);
  /** @type {Place[][]} */
  const rows = [];
  for (const first of [...places.filter(({ room }) => room.role === "start"), ...places]) {
    let row = left.delete(first) ? [first] : [];
    for (; row.length > 0; row = row.flatMap(({ next }) => next).filter((place) => left.delete(place))) rows.push(row);
  }
  return rows;
}

/** @type {(from: Place, to: Place, link: Link) => SVGElement} */
function drawLink(from, to, { lock, secret }) {
  // Within a row it sags, to pass under the rooms between.
  const sag = from.y === to.y && Math.abs(from.x - to.x) > pitch.x ? pitch.y : 0;
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return makeSvg(
    "g",
    { class: `link ${secret ? "secret" : ""} ${lock ? "locked" : ""}` },
    makeSvg("path", { d: `M${from.x} ${from.y}Q${x} ${y + sag} ${to.x} ${to.y}` }),
    lock ? makeSvg("text", { x, y: y + sag / 2 }, `${lock} lock`) : "",
  );
}

/** @param {Place} place */
function drawRoom({ room: { name, role, key, chain, chance }, x, y }) {
  const notes = [role, key && `${key} key`, chain && `×${[chain].flat().join("–")}`, chance && `${chance}%`];
  const note = notes.filter(Boolean).join(", ");
  return makeSvg(
    "g",
    { class: `room ${role === "start" || role === "boss" ? role : ""}`, transform: `translate(${x} ${y})` },
    makeSvg("title", {}, name),
    makeSvg("rect", { x: -box.width / 2, y: -box.height / 2, ...box, rx: 7 }),
    makeSvg("text", { y: note ? -5 : 0 }, name.length > longestName ? `${name.slice(0, longestName - 1)}…` : name),
    makeSvg("text", { y: 8, class: "note" }, note),
  );
}

/**
 * Nothing, unless it is a flow. What is wrong in it is left out, for the library to explain.
 * @param {{format?: unknown, rooms?: Room[], links?: Link[]} | undefined} flow
 */
export function drawFlow(flow) {
  if (flow?.format !== "warren-flow") return [];
  const rooms = [flow.rooms ?? []].flat().filter((room) => typeof room?.name === "string");
  /** @type {Map<string, Place>} */
  const places = new Map(rooms.map((room) => [room.name, { room, next: [], x: 0, y: 0 }]));
  const links = [flow.links ?? []].flat().flatMap((link) => {
    const [from, to] = [places.get(link?.from), places.get(link?.to)];
    return from && to ? [{ from, to, link }] : [];
  });
  for (const { from, to } of links) {
    from.next.push(to);
    to.next.push(from);
  }
  const rows = rowsOf([...places.values()]);
  const across = Math.max(4, ...rows.map((row) => row.length));
  rows.forEach((row, down) => {
    row.forEach((place, at) => {
      place.x = (at + (across - row.length + 1) / 2) * pitch.x;
      place.y = (down + 0.5) * pitch.y;
    });
  });
  const frame = { viewBox: `0 0 ${across * pitch.x} ${rows.length * pitch.y}`, role: "img", "aria-label": "The flow" };
  return [
    makeSvg("svg", frame, ...links.map(({ from, to, link }) => drawLink(from, to, link)), ...rows.flat().map(drawRoom)),
  ];
}
