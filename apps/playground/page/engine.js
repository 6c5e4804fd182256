// The library, in a worker that can be stopped at any time.
import { byId } from "./dom.js";

/** @import { Tasks } from "./types.js" */

/** @typedef {{answer?: unknown, error?: string}} Reply */

/** How long work that nobody wants any more may go on, in milliseconds: about what a new worker costs. */
const patience = 200;

const source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));
const letters = atob(byId("wasm").textContent ?? "");
/** Compiled once, for every worker. */
const compiling = WebAssembly.compile(new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at)));

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reply: Reply) => void)[]} */
  #waiting = [];
  /** @type {Promise<unknown>} */
  #lastAnswer = Promise.resolve();

  /**
   * Rejects with the library's message, or with the signal's reason.
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {Tasks[Task][0]} question
   * @param {AbortSignal} [signal]
   * @returns {Promise<Tasks[Task][1]>}
   */
  async ask(task, question, signal) {
    const module = await compiling;
    signal?.throwIfAborted();
    this.#worker ??= this.#start(module);
    this.#worker.postMessage({ task, question });
    /** @type {Promise<Reply>} */
    const answering = new Promise((resolve) => this.#waiting.push(resolve));
    this.#lastAnswer = answering;
    const { answer, error } = await answering;
    signal?.throwIfAborted();
    if (error) throw new Error(error);
    return /** @type {Tasks[Task][1]} */ (answer);
  }

  /**
   * Waits a moment for the work in hand, and then drops it.
   * @param {AbortSignal} signal
   */
  async makeWay(signal) {
    await Promise.race([this.#lastAnswer, new Promise((resolve) => setTimeout(resolve, patience))]);
    signal.throwIfAborted();
    if (this.#waiting.length > 0) this.stop();
  }

  stop(error = "stopped") {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve({ error });
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = new Worker(source);
    worker.postMessage(module);
    worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    worker.onerror = () => this.stop("the browser could not start the library");
    return worker;
  }
}

/** For short questions about a recipe, which must not wait for a map or be dropped with it. */
export const helper = new Engine();
