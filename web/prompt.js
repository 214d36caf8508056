// The line that is being typed: its colours, its hint, completion and history.
import { byId, inputById } from "../src/output/page/dom.js";
import { addToLog, painted } from "./log.js";
import { keep, recall } from "./store.js";

/** @typedef {{painted: string, hint: string | null, kept: string, choices: string[], quoted: string}} Assistance */

const MOST_HISTORY = 500, LONGEST_PAINTED = 2000;

export class Prompt {
  /** @param {(line: string, before: string) => Assistance} assist @param {(lines: string[]) => boolean} submit */
  constructor(assist, submit) {
    this.assist = assist;
    this.submit = submit;
    this.input = inputById("line");
    /** False while a question is being answered. */
    this.isCommand = true;
    this.history = (recall("history") ?? "").split("\n").filter(Boolean);
    this.place = this.history.length;
    /** What was being typed before the arrows went into the history. */
    this.draft = "";
    this.input.addEventListener("input", () => this.paint());
    for (const name of ["scroll", "keyup", "click"]) this.input.addEventListener(name, () => this.align());
    this.input.addEventListener("keydown", (event) => this.onKey(event));
    this.input.addEventListener("paste", (event) => this.onPaste(event));
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.enter([this.input.value]);
    });
  }

  /** @param {string} text @param {boolean} isCommand */
  ask(text, isCommand) {
    byId("sign").replaceChildren(...painted(text));
    this.isCommand = isCommand;
    this.paint();
  }

  /** @param {string} line @param {number} cursor */
  set(line, cursor = line.length) {
    this.input.value = line;
    this.input.setSelectionRange(cursor, cursor);
    this.paint();
  }

  /** The input's own text is clear, and lies over a copy in colour. */
  paint() {
    const line = this.input.value, hint = document.createElement("span");
    const help = this.isCommand && line.length < LONGEST_PAINTED ? this.assist(line, line) : null;
    hint.className = "faint";
    hint.textContent = help?.hint ?? "";
    byId("painted").replaceChildren(...(help ? painted(help.painted) : [line]), hint);
    this.align();
  }

  align() {
    byId("painted").style.marginLeft = `${-this.input.scrollLeft}px`;
  }

  /** @param {string} line */
  remember(line) {
    if (line.trim() && line !== this.history.at(-1)) this.history = [...this.history, line].slice(-MOST_HISTORY);
    this.place = this.history.length;
    keep("history", this.history.filter((own) => own.length < LONGEST_PAINTED).join("\n"));
  }

  /** While something is running, the line stays where it is. @param {string[]} lines */
  enter(lines) {
    const { isCommand } = this;
    if (!this.submit(lines)) return;
    if (isCommand) lines.forEach((line) => this.remember(line));
    this.set("");
  }

  /** Several lines run as if each had been typed. @param {ClipboardEvent} event */
  onPaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.input;
    this.enter((value.slice(0, selectionStart ?? 0) + text.trimEnd() + value.slice(selectionEnd ?? 0)).split(/\r\n?|\n/));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      if (this.place === this.history.length) this.draft = this.input.value;
      this.place = Math.min(Math.max(this.place + (event.key === "ArrowUp" ? -1 : 1), 0), this.history.length);
      this.set(this.history[this.place] ?? this.draft);
    } else if (event.key === "Tab" && !event.shiftKey && this.isCommand && this.input.value) {
      // On an empty line, Tab still leads on to the buttons.
      this.complete();
    } else {
      return;
    }
    event.preventDefault();
  }

  complete() {
    const line = this.input.value, cursor = this.input.selectionStart ?? line.length;
    const { kept, choices } = this.assist(line, line.slice(0, cursor));
    if (!choices.length) return;
    let shared = choices.length === 1 ? `${choices[0]} ` : choices[0];
    while (choices.length > 1 && !choices.every((choice) => choice.startsWith(shared))) shared = shared.slice(0, -1);
    if (kept.length + shared.length > cursor) this.set(kept + shared + line.slice(cursor), kept.length + shared.length);
    else addToLog("note", choices.join("  "));
  }
}
