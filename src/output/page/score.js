// The score of one run of practice. Only the first answer to a question counts.

export class Score {
  /** @param {import("./dom.js").Frame[]} frames @param {number} start The frame where the run starts. */
  constructor(frames, start) {
    this.frames = frames;
    /** For each move's frame, whether it was answered rightly. @type {Map<number, boolean>} */
    this.results = new Map();
    this.furthest = start;
  }

  /** @param {number} frame @param {boolean} isRight */
  note(frame, isRight) {
    if (!this.results.has(frame)) this.results.set(frame, isRight);
  }

  /** A move that is seen before it is answered has been skipped. @param {number} frame */
  reach(frame) {
    while (this.furthest < frame) {
      this.furthest += 1;
      if (this.frames[this.furthest].question) this.note(this.furthest, false);
    }
  }

  toString() {
    return `${[...this.results.values()].filter(Boolean).length}/${this.results.size}`;
  }
}
