// Runs commands away from the page, so that long work never freezes it.
import { Engine } from "./engine.js";

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Engine} */
let engine;

/**
 * `restart` goes back to `memory`. A run that ends with no question sends a new copy of the memory.
 * @param {MessageEvent<{wasm?: Uint8Array<ArrayBuffer>, restart: boolean, memory: ArrayBuffer | null, request: object,
 *   files: [string, Uint8Array][]}>} message
 */
onmessage = async ({ data: { wasm, restart, memory, request, files } }) => {
  try {
    if (wasm) compiled = await WebAssembly.compile(wasm);
    if (restart) engine = await Engine.start(compiled, memory);
    for (const [name, contents] of files) engine.ask({ ...request, kind: "file", name }, () => {}, contents);
    /** @type {import("./engine.js").Done[]} */
    const ends = [];
    engine.ask(request, (event) => (event.kind === "done" ? ends.push(event) : postMessage(event)));
    const copy = ends[0].question === null ? engine.memory.buffer.slice(0) : undefined;
    postMessage({ ...ends[0], memory: copy }, { transfer: copy ? [copy] : [] });
  } catch {
    // The module traps when an allocation fails, and so may the copy.
    postMessage({ kind: "full" });
  }
};
