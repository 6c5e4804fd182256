// Runs the library away from the page's thread. The build puts Emscripten's loadBridge before this.

const loading = /** @type {{loadBridge(): Promise<import("./types").Bridge>}} */ (
  /** @type {unknown} */ (self)
).loadBridge();

/** @param {Uint8Array} file A PPM file with a header of one line, which no browser reads. */
function toBitmap(file) {
  const first = file.indexOf(10) + 1;
  const [, width, height] = String.fromCharCode(...file.subarray(0, first)).split(" ").map(Number);
  const bytes = file.subarray(first);
  const image = new ImageData(width, height);
  const { data } = image;
  for (let from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
    data[to] = bytes[from];
    data[to + 1] = bytes[from + 1];
    data[to + 2] = bytes[from + 2];
    data[to + 3] = 255;
  }
  return createImageBitmap(image);
}

/** @param {{task: string, question: object}} message */
async function reply({ task, question }) {
  try {
    const bridge = await loading;
    const answer = JSON.parse(bridge.ccall("ask", "string", ["string", "string"], [task, JSON.stringify(question)]));
    const first = bridge._payload_data();
    const bytes = bridge.HEAPU8.subarray(first, first + bridge._payload_size());
    if (answer.mime === "image/x-portable-pixmap") {
      const content = await toBitmap(bytes);
      self.postMessage({ ...answer, content }, { transfer: [content] });
    } else {
      self.postMessage({ ...answer, content: answer.mime && new Blob([bytes], { type: answer.mime }) });
    }
  } catch (cause) {
    self.postMessage({ error: `the browser ran out of memory, or could not run the library (${cause})`, dead: true });
  }
}

// One at a time, since the page takes the answers in the order that it asked.
let lastReply = Promise.resolve();
self.onmessage = ({ data }) => (lastReply = lastReply.then(() => reply(data)));
