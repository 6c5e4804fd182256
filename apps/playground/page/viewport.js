// The picture, under a camera that pans and zooms.
import { byId, loadPicture } from "./dom.js";

/** Pixels left free around a fitted map. */
const margin = 14;
/** A small map is fitted at no more than this many times its own size. */
const greatestFit = 2.5;
const deepestZoom = 400;

/** @type {Record<string, [number, number]>} */
export const arrows = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export class Viewport {
  element = byId("viewport");
  /** While set, the arrow keys and one-finger swipes are its own. @type {((x: number, y: number) => void) | undefined} */
  onSwipe;

  #canvas = byId("canvas");
  #image = byId("picture");
  #marker = byId("marker");
  #onMove;
  #picture = { width: 1, height: 1 };
  /** The point of the picture in the middle of the view, in fractions of its size, and the zoom; 1 fits. */
  #camera = { x: 0.5, y: 0.5, zoom: 1 };
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {string} camera "x,y,zoom", or empty to fit.
   * @param {(camera: string) => void} onMove
   */
  constructor(camera, onMove) {
    this.#onMove = onMove;
    const [x, y, zoom] = camera.split(",").map(Number);
    if (Number.isFinite(x + y + zoom)) this.#look(x, y, zoom);
    new ResizeObserver(() => this.#place()).observe(this.element);
    byId("zoom-in").onclick = () => this.#zoom(1.5);
    byId("zoom-out").onclick = () => this.#zoom(1 / 1.5);
    byId("zoom-fit").onclick = () => this.fit();
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.element.onkeydown = (event) => this.#press(event);
    this.element.onpointerdown = ({ pointerId, x, y }) => {
      this.element.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, { x, y });
    };
    this.element.onpointermove = (event) => this.#drag(event);
    this.element.onlostpointercapture = ({ pointerId }) => this.#pointers.delete(pointerId);
  }

  /**
   * @param {import("./types").Picture} picture
   * @param {AbortSignal} signal
   */
  async show(picture, signal) {
    this.#picture = await loadPicture(this.#image, picture, signal);
    this.#place();
  }

  /**
   * @param {import("./types").Spot | undefined} spot
   * @param {boolean} arrived
   */
  mark(spot, arrived = false) {
    this.#marker.hidden = !spot;
    this.#marker.classList.toggle("arrived", arrived);
    if (!spot) return;
    Object.assign(this.#marker.style, { left: `${spot.x * 100}%`, top: `${spot.y * 100}%`, width: `${spot.size * 50}%` });
  }

  /**
   * Pans just enough to keep the spot well in sight.
   * @param {import("./types").Spot} spot
   */
  follow(spot) {
    const { x, y, zoom } = this.#camera;
    if (zoom <= 1) return;
    const [width, height] = this.#extent();
    const across = (0.3 * this.element.clientWidth) / width;
    const down = (0.3 * this.element.clientHeight) / height;
    this.#look(clamp(x, spot.x - across, spot.x + across), clamp(y, spot.y - down, spot.y + down), zoom);
  }

  fit() {
    this.#look(0.5, 0.5, 1);
  }

  /** The picture's size on the screen. */
  #extent() {
    const { width, height } = this.#picture;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min((clientWidth - 2 * margin) / width, (clientHeight - 2 * margin) / height, greatestFit);
    return [width, height].map((side) => Math.max(1, side * scale * this.#camera.zoom));
  }

  #place() {
    const [width, height] = this.#extent();
    this.#image.classList.toggle("magnified", width > this.#picture.width);
    Object.assign(this.#canvas.style, {
      left: `${this.element.clientWidth / 2 - this.#camera.x * width}px`,
      top: `${this.element.clientHeight / 2 - this.#camera.y * height}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** @param {number} x @param {number} y @param {number} zoom */
  #look(x, y, zoom) {
    this.#camera = { x: clamp(x, 0, 1), y: clamp(y, 0, 1), zoom: clamp(zoom, 0.5, deepestZoom) };
    this.#place();
    const camera = Object.values(this.#camera).map((value) => Number(value.toFixed(4))).join();
    this.#onMove(camera === "0.5,0.5,1" ? "" : camera);
  }

  /** Moves the picture by that many pixels. @param {number} across @param {number} down */
  #pan(across, down) {
    const [width, height] = this.#extent();
    this.#look(this.#camera.x - across / width, this.#camera.y - down / height, this.#camera.zoom);
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [pivot] The point of the screen that stays still.
   */
  #zoom(factor, pivot) {
    const { x, y, zoom } = this.#camera;
    const box = this.element.getBoundingClientRect();
    const [across, down] = pivot ? [pivot.x - box.x - box.width / 2, pivot.y - box.y - box.height / 2] : [0, 0];
    const [width, height] = this.#extent();
    const next = clamp(zoom * factor, 0.5, deepestZoom);
    const gain = 1 - zoom / next;
    this.#look(x + (across / width) * gain, y + (down / height) * gain, next);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.#zoom(Math.exp(-event.deltaY * (event.ctrlKey || event.deltaMode ? 0.01 : 0.002)), event);
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, pointerType, x, y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    const [across, down] = [x - last.x, y - last.y];
    if (other) {
      const before = Math.hypot(last.x - other.x, last.y - other.y);
      if (before > 0) this.#zoom(Math.hypot(x - other.x, y - other.y) / before, other);
    } else if (this.onSwipe && pointerType === "touch") {
      if (Math.hypot(across, down) < 28) return;
      this.onSwipe(across, down);
    } else {
      this.#pan(across, down);
    }
    this.#pointers.set(pointerId, { x, y });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    if (arrow && !this.onSwipe) this.#pan(-60 * arrow[0], -60 * arrow[1]);
    else if (event.key === "+" || event.key === "=") this.#zoom(1.5);
    else if (event.key === "-") this.#zoom(1 / 1.5);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
