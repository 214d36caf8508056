// Has the worker run one thing at a time. To take an answer, to stop, or to get over a lack of memory,
// it runs the same thing again from the memory as it was before.

/** @typedef {import("./engine.js").Run} RunRequest */

export class Runner {
  /**
   * @param {string} source The worker's script.
   * @param {Uint8Array} wasm
   * @param {() => object} settings What goes with every request.
   * @param {(report: import("./engine.js").Report) => void} onReport
   */
  constructor(source, wasm, settings, onReport) {
    this.address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.wasm = wasm;
    this.settings = settings;
    this.onReport = onReport;
    /** @type {Worker | null} */
    this.worker = null;
    /** The module's memory after the last run that came to its end. @type {ArrayBuffer | null} */
    this.memory = null;
    /** The worker's memory has moved on from that. */
    this.isAhead = true;
    /** Files that are not in that memory yet. @type {[string, Uint8Array][]} */
    this.files = [];
    /** What is running or waits for an answer, with the settings that it began with. @type {RunRequest | null} */
    this.open = null;
    this.isBusy = false;
    this.began = 0;
  }

  get isAsking() {
    return this.open !== null && !this.isBusy;
  }

  /** @param {RunRequest} run */
  start(run) {
    this.send({ ...this.settings(), ...run });
  }

  /** @param {string[]} lines The answers, or none to end the input. */
  answer(lines) {
    if (!this.open) return;
    const earlier = this.open.lines;
    this.send({ ...this.open, lines: [...earlier, ...lines], shown: earlier.length, isQuiet: true, isClosed: !lines.length });
  }

  /** The commands before the one that is running keep their effect. */
  stop(isFull = false) {
    if (!this.open) return;
    this.worker?.terminate();
    this.worker = null;
    // What fails even when it is stopped is given up, so that the page always comes back.
    const isHopeless = this.open.stopAt !== undefined || this.began === 0;
    if (isHopeless) this.files = [];
    this.send(isHopeless ? { ...this.settings(), lines: [], stopAt: 0 } : { ...this.open, isQuiet: true, stopAt: this.began, isFull });
  }

  /** @param {RunRequest} request */
  send(request) {
    const isNew = this.worker === null, restart = isNew || this.isAhead;
    const worker = (this.worker ??= new Worker(this.address)), { files } = this, count = files.length;
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data, count);
    Object.assign(this, { open: request, isBusy: true, isAhead: true, began: 0 });
    worker.postMessage({ wasm: isNew ? this.wasm : undefined, restart, memory: restart ? this.memory : null, request, files });
  }

  /** @param {import("./engine.js").Report} report @param {number} filesSent */
  receive(report, filesSent) {
    if (report.kind === "began") {
      this.began = report.count;
    } else if (report.kind === "full") {
      const isLast = this.open?.stopAt === 0, isUntold = this.began === 0 || this.open?.stopAt !== undefined;
      if (isLast) Object.assign(this, { open: null, isBusy: false });
      else this.stop(true);
      if (isUntold) this.onReport(report);
    } else {
      if (report.kind === "done") this.finish(report, filesSent);
      this.onReport(report);
    }
  }

  /** @param {import("./engine.js").Done} done @param {number} filesSent */
  finish({ memory }, filesSent) {
    this.isBusy = false;
    if (memory) Object.assign(this, { memory, open: null, isAhead: false, files: this.files.slice(filesSent) });
    // A menu goes on after one of its commands is stopped, and later answers must not run that command.
    else if (this.open?.stopAt !== undefined) this.answer([]);
  }
}
