// The picture, under a camera that pans and zooms. Where a map is in pixels, the part in view is drawn again, closer.
import { byId, elementFor, putPicture, release } from "./dom.js";
import { listenToPointers } from "./gestures.js";

/** @import { Point, Rect } from "warren/tools" */
/** @import { Picture } from "./types.js" */

/** @typedef {(closer?: {window: Rect, side: number}) => Promise<Picture>} Draw */

/** Pixels left free around a fitted map. */
const margin = 14;
/** A small map is fitted at no more than this many times its own size. */
const greatestFit = 2.5;
const deepestZoom = 400;
/** Milliseconds without a move, after which the camera is at rest. */
const rest = 150;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Viewport {
  element = byId("viewport");
  /** While set, one-finger swipes are its own. @type {((heading: Point, stroke: number) => void) | undefined} */
  onSwipe;

  #canvas = byId("canvas");
  #detail = byId("detail");
  #picture = { width: 1, height: 1, view: { x: 0, y: 0, width: 1, height: 1 } };
  /** The point of the picture in the middle of the view, in fractions of its size, and the zoom; 1 fits. */
  #camera = { x: 0.5, y: 0.5, zoom: 1 };
  /** Set while the picture is in pixels. @type {Draw | undefined} */
  #draw;
  #timer = 0;
  #onRest;

  /** @param {() => void} onRest The camera has moved, and stopped. */
  constructor(onRest) {
    this.#onRest = onRest;
    new ResizeObserver(() => this.#place()).observe(this.element);
    byId("zoom-in").onclick = () => this.zoom(1.5);
    byId("zoom-out").onclick = () => this.zoom(1 / 1.5);
    byId("zoom-fit").onclick = () => (this.camera = "");
    listenToPointers(this);
  }

  /** "x,y,zoom", or empty to fit. */
  get camera() {
    const camera = Object.values(this.#camera).map((value) => Number(value.toFixed(4)));
    return camera.join() === "0.5,0.5,1" ? "" : camera.join();
  }

  set camera(camera) {
    const [x, y, zoom] = camera.split(",").map(Number);
    if (Number.isFinite(x + y + zoom)) this.#look(x, y, zoom);
    else this.#look(0.5, 0.5, 1);
  }

  /**
   * @param {Draw} draw
   * @param {AbortSignal} signal
   */
  async show(draw, signal) {
    const picture = await draw();
    const isPixels = picture.content instanceof ImageBitmap;
    const detail = isPixels ? await this.#closer(draw, picture) : undefined;
    const element = await elementFor(picture);
    if (signal.aborted) release(element);
    signal.throwIfAborted();
    putPicture(byId("picture"), element);
    this.#picture = picture;
    this.#draw = isPixels ? draw : undefined;
    const { x, y, width, height } = picture.view;
    byId("marks", SVGElement).setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    for (const area of document.querySelectorAll("#marks .whole")) {
      for (const [name, value] of Object.entries(picture.view)) area.setAttribute(name, String(value));
    }
    this.#putDetail(detail);
    this.#place();
    return picture;
  }

  /**
   * Zooms in on the point, if the map is fitted and smaller than that.
   * @param {Point} point
   * @param {number} scale Pixels a cell.
   */
  approach(point, scale) {
    const zoom = (scale * this.#picture.view.width) / this.#extent()[0];
    const { x, y } = this.#fractionOf(point);
    if (this.camera === "" && zoom > 1.2) this.#look(x, y, zoom);
  }

  /** Pans just enough to keep the point well in sight, and no further than the picture's edge. @param {Point} point */
  follow(point) {
    const at = this.#fractionOf(point);
    const [width, height] = this.#extent();
    /** @type {(camera: number, wanted: number, shown: number) => number} */
    const along = (camera, wanted, shown) =>
      shown >= 1 ? 0.5 : clamp(clamp(camera, wanted - shown / 8, wanted + shown / 8), shown / 2, 1 - shown / 2);
    const { x, y, zoom } = this.#camera;
    this.#look(
      along(x, at.x, this.element.clientWidth / width),
      along(y, at.y, this.element.clientHeight / height),
      zoom,
    );
  }

  /**
   * Moves the picture by that many pixels.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const [width, height] = this.#extent();
    this.#look(this.#camera.x - across / width, this.#camera.y - down / height, this.#camera.zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] The point of the screen that stays still.
   */
  zoom(factor, pivot) {
    const { x, y, zoom } = this.#camera;
    const box = this.element.getBoundingClientRect();
    const [across, down] = pivot ? [pivot.x - box.x - box.width / 2, pivot.y - box.y - box.height / 2] : [0, 0];
    const [width, height] = this.#extent();
    const next = clamp(zoom * factor, 0.5, deepestZoom);
    const gain = 1 - zoom / next;
    this.#look(x + (across / width) * gain, y + (down / height) * gain, next);
  }

  /** @param {Point} point */
  #fractionOf({ x, y }) {
    const { view } = this.#picture;
    return { x: (x - view.x) / view.width, y: (y - view.y) / view.height };
  }

  /** The picture's size on the screen. */
  #extent({ width, height } = this.#picture) {
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min((clientWidth - 2 * margin) / width, (clientHeight - 2 * margin) / height, greatestFit);
    return [width, height].map((side) => Math.max(1, side * scale * this.#camera.zoom));
  }

  /**
   * The part in view at the screen's own scale, if the picture has fewer pixels than that.
   * @param {Draw} draw
   */
  async #closer(draw, picture = this.#picture) {
    const { view } = picture;
    const scale = this.#extent(picture)[0] / view.width;
    if (scale * devicePixelRatio < (1.5 * picture.width) / view.width) return undefined;
    const [width, height] = [this.element.clientWidth / scale, this.element.clientHeight / scale];
    const [x, y] = [
      view.x + this.#camera.x * view.width - width / 2,
      view.y + this.#camera.y * view.height - height / 2,
    ];
    const side = Math.max(width, height) * Math.ceil(scale * Math.min(devicePixelRatio, 2)) + 1;
    const detail = await draw({ window: { x, y, width, height }, side });
    return { view: detail.view, element: await elementFor(detail) };
  }

  /** @param {{view: Rect, element: HTMLElement}} [detail] */
  #putDetail(detail) {
    putPicture(this.#detail, detail?.element);
    if (!detail) return;
    const { x, y } = this.#fractionOf(detail.view);
    const [width, height] = [
      detail.view.width / this.#picture.view.width,
      detail.view.height / this.#picture.view.height,
    ];
    for (const [side, share] of Object.entries({ left: x, top: y, width, height })) {
      this.#detail.style.setProperty(side, `${share * 100}%`);
    }
  }

  #place() {
    const [width, height] = this.#extent();
    this.#canvas.classList.toggle("magnified", width > this.#picture.width);
    Object.assign(this.#canvas.style, {
      left: `${this.element.clientWidth / 2 - this.#camera.x * width}px`,
      top: `${this.element.clientHeight / 2 - this.#camera.y * height}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** @type {(x: number, y: number, zoom: number) => void} */
  #look = (x, y, zoom) => {
    const before = this.camera;
    this.#camera = { x: clamp(x, 0, 1), y: clamp(y, 0, 1), zoom: clamp(zoom, 0.5, deepestZoom) };
    if (this.camera === before) return;
    this.#place();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#settle(), rest);
  };

  async #settle() {
    this.#onRest();
    const draw = this.#draw;
    // A scene that has ended draws nothing more, and the next one brings its own detail.
    const detail = draw && (await this.#closer(draw).catch(() => undefined));
    if (draw === this.#draw) this.#putDetail(detail);
  }
}
