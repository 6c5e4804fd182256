// Finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  /** @type {Element | null} */
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * Like replaceChildren, but leaves alone those that stay, so they keep the focus and a slider keeps its drag.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/**
 * "dead-ends" as "Dead ends".
 * @param {string} name
 */
export function title(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * Fills a group with a radio button for each choice, and returns the function that selects one.
 * @param {HTMLElement} group
 * @param {string} name
 * @param {import("./types").Choice[]} choices
 * @param {(choice: string) => void} onChoose
 */
export function segments(group, name, choices, onChoose) {
  const radios = choices.map((choice) => {
    const radio = make("input", { type: "radio", name, value: choice.name, onchange: () => onChoose(choice.name) });
    group.append(make("label", { title: choice.help }, radio, title(choice.name)));
    return radio;
  });
  return (/** @type {string} */ chosen) => {
    for (const radio of radios) radio.checked = radio.value === chosen;
  };
}

/**
 * Makes a picture the holder's only child once it is decoded, so that the old one stays until then. Returns its size.
 * @param {HTMLElement} holder
 * @param {import("./types").Picture} picture
 * @param {AbortSignal} signal
 */
export async function loadPicture(holder, { content }, signal) {
  let next;
  if (content instanceof Blob) {
    next = make("img", { src: URL.createObjectURL(content), alt: "", draggable: false });
    await next.decode();
  } else {
    next = make("canvas", { width: content.width, height: content.height });
    next.getContext("bitmaprenderer")?.transferFromImageBitmap(content);
  }
  const spent = signal.aborted ? next : holder.firstChild;
  if (spent instanceof HTMLImageElement) URL.revokeObjectURL(spent.src);
  signal.throwIfAborted();
  const size = { width: next.width, height: next.height };
  holder.replaceChildren(next);
  return size;
}
