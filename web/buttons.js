// The buttons for those who will not type. Each shows the command that it stands for, and runs it.
import { byId, inputById } from "../src/output/page/dom.js";

/** The words of each button's command. @type {Record<string, string[]>} */
const COMMANDS = {
  fill: ["fill"], random: ["fill", "all", "random"], back: ["step", "back"], step: ["step"], play: ["play"], practise: ["quiz"],
};

export class Buttons {
  /** @param {(line: string, button: string) => void} run */
  constructor(run) {
    /** The commands' words in the page's language. @type {import("../src/output/page/dom.js").Words} */
    this.keywords = {};
    /** @type {import("./engine.js").Done | null} */
    this.state = null;
    for (const id of Object.keys(COMMANDS).filter((id) => id !== "fill")) {
      byId(id).addEventListener("click", () => run(this.lineOf(id), id));
    }
    byId("keys").addEventListener("submit", (event) => {
      event.preventDefault();
      const filled = ["tom", "jerry"].filter((player) => inputById(`${player}-keys`).value.trim());
      const fills = filled.map((player) => `${this.say(["fill", player])} ${inputById(`${player}-keys`).value.trim()}`);
      if (fills.length) run([...this.leaving(), ...fills].join("; "), "fill");
      else inputById("tom-keys").focus();
    });
  }

  /** @param {string[]} words */
  say(words) {
    return words.map((word) => this.keywords[word]).join(" ");
  }

  /** Trees cannot be filled in the middle of a game, and a game that is over is better played again. */
  leaving() {
    return this.state?.isInGame ? [this.say(["rewind"])] : [];
  }

  /** @param {string} id */
  lineOf(id) {
    const startsAfresh = id === "random" ? !this.state?.isOver : id !== "back" && id !== "practise" && this.state?.isOver;
    return [...(startsAfresh ? this.leaving() : []), this.say(COMMANDS[id])].join("; ");
  }

  /** @param {boolean} isFree Nothing is running or waiting for an answer. */
  show(isFree) {
    const { canPlay = false, isInGame = false, frame = 0 } = this.state ?? {};
    /** @type {Record<string, boolean>} */
    const allowed = { fill: true, random: true, back: isInGame && frame > 0, step: canPlay || isInGame };
    for (const [id, words] of Object.entries(COMMANDS)) {
      byId(id).toggleAttribute("disabled", !isFree || !(allowed[id] ?? allowed.step));
      byId(id).children[1].textContent = this.say(words);
    }
  }
}
