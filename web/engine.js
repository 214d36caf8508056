// The interpreter's WebAssembly module, behind one function. `src/web/` is the other side.

/**
 * What is run: typed `lines`, or a link's `script` with `lines` as the answers to its questions.
 * @typedef {object} Run
 * @property {string[]} lines
 * @property {string} [script]
 * @property {number} [shown] How many of the lines have had their output shown already.
 * @property {boolean} [isQuiet] Nothing is shown until a new line is read, or the run stops.
 * @property {boolean} [isClosed] The next question gets the end of the input.
 * @property {number} [stopAt] The command at which to stop, as `began` counts them.
 * @property {boolean} [isFull] It stops for lack of memory.
 * @property {boolean} [wantsPractice]
 */
/**
 * How a run has left things. With a `question`, it must be run again with the answer.
 * @typedef {object} Done
 * @property {"done"} kind
 * @property {string | null} question
 * @property {import("../src/output/page/dom.js").Game} [game]
 * @property {import("../src/output/page/dom.js").Game} [practice]
 * @property {number} frame
 * @property {string} language
 * @property {string} prompt
 * @property {boolean} canPlay
 * @property {boolean} isInGame
 * @property {boolean} isOver
 * @property {string | null} script Commands that bring all this back.
 * @property {ArrayBuffer} [memory]
 */
/**
 * @typedef {Done | {kind: "text" | "error", text: string} | {kind: "cut"} | {kind: "full"} | {kind: "began", count: number}
 *   | {kind: "progress", percent: number} | {kind: "missing", name: string}
 *   | {kind: "download", name: string, contents: Uint8Array<ArrayBuffer>}} Report
 */

const PAGE_BYTES = 65536;

export class Engine {
  /**
   * Starts afresh, or from a copy of an earlier engine's memory.
   * @param {WebAssembly.Module} module @param {ArrayBuffer | null} memory
   */
  static async start(module, memory = null) {
    const engine = new Engine();
    const page = { fill: engine.fill.bind(engine), emit: engine.emit.bind(engine) };
    const { exports } = await WebAssembly.instantiate(module, { page });
    engine.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    engine.serve = /** @type {(request: number, contents: number) => void} */ (exports.serve);
    if (memory) {
      engine.memory.grow((memory.byteLength - engine.memory.buffer.byteLength) / PAGE_BYTES);
      new Uint8Array(engine.memory.buffer).set(new Uint8Array(memory));
    }
    return engine;
  }

  memory = new WebAssembly.Memory({ initial: 0 });
  /** @type {(request: number, contents: number) => void} */
  serve = () => {};
  /** @type {(event: any) => void} */
  listener = () => {};
  /** What the module has still to take of a request. @type {Uint8Array[]} */
  parts = [];

  /** @param {object} request @param {(event: any) => void} listener @param {Uint8Array} contents */
  ask(request, listener, contents = new Uint8Array()) {
    // Half of a surrogate pair, which a paste can leave, has no UTF-8.
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value);
    this.parts = [new TextEncoder().encode(JSON.stringify(request, whole)), contents];
    this.listener = listener;
    this.serve(this.parts[0].length, contents.length);
  }

  /** Addresses come as signed numbers. @param {number} start @param {number} length */
  bytesAt(start, length) {
    return new Uint8Array(this.memory.buffer, start >>> 0, length >>> 0);
  }

  /** @param {number} start @param {number} length */
  fill(start, length) {
    this.bytesAt(start, length).set(this.parts.shift() ?? []);
  }

  /** @param {number} event @param {number} length @param {number} contents @param {number} size */
  emit(event, length, contents, size) {
    const fields = JSON.parse(new TextDecoder().decode(this.bytesAt(event, length)));
    this.listener(fields.kind === "download" ? { ...fields, contents: this.bytesAt(contents, size).slice() } : fields);
  }
}
