// Shows the recorded frames, plays them and asks about them. Every move, reason and answer is in the data.
import { byId, setLabel } from "./dom.js";
import { Pane } from "./pane.js";
import { Score } from "./score.js";

/** @type {import("./dom.js").Player[]} */
const PLAYERS = ["tom", "jerry"];
// At the least scale a key has over 14 px, and neighbouring nodes are 40 px apart. A larger tree scrolls.
const LEAST_SCALE = 1.12, MOST_SCALE = 2.6;
// In milliseconds: how long a frame is shown, and how soon a tap is only the second of a double one.
const PAUSE = 1500, DOUBLE_TAP = 350;

export class Board {
  /** @param {() => void} onChange Called when the frame changes, or playing starts or stops. */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {import("./dom.js").Words} */
    this.words = {};
    /** @type {import("./dom.js").Frame[]} */
    this.frames = [];
    /** @type {Pane[]} */
    this.panes = [];
    this.current = 0;
    /** The frame at which playing stops, while it goes on. @type {number | null} */
    this.goal = null;
    /** Null unless this is practice. @type {Score | null} */
    this.score = null;
    /** The run of practice was followed to its end, so going back starts another. */
    this.isRunOver = false;
    this.timer = 0;
    this.pause = PAUSE;
    this.answeredAt = -DOUBLE_TAP;
    for (const side of [0, 1]) byId(`choice-${side}`).addEventListener("click", () => this.answer(side, byId(`choice-${side}`)));
    byId("again").addEventListener("click", () => this.isDoubleTap() || this.practise(true));
    byId("stage").addEventListener("click", () => this.hurry(), { capture: true });
    new ResizeObserver(() => this.fit()).observe(byId("stage"));
  }

  get last() {
    return this.frames.length - 1;
  }

  /** What practice is asking now, if anything. */
  get question() {
    return this.score ? this.frames[this.current + 1]?.question : undefined;
  }

  /** @param {import("./dom.js").Game} game @param {number} index */
  load(game, index) {
    this.frames = game.frames;
    this.score = this.goal = null;
    this.panes = PLAYERS.map((player) => new Pane(byId(`${player}-view`), player, game, this.words.empty, (spot) => this.tap(player, spot)));
    // What is hidden at the start is hidden before the first layout, or it would be seen fading out.
    for (const pane of this.panes) pane.show(index, false);
    this.show(index);
    this.fit();
  }

  /** Side by side or one above the other, whichever shows the trees larger. */
  fit() {
    const { clientWidth: width, clientHeight: height } = byId("stage");
    /** @type {(across: number, down: number) => number} */
    const scaleIn = (across, down) => Math.min(...this.panes.flatMap((pane) => [(across - 8) / pane.width, (down - 8) / pane.height]));
    const beside = scaleIn(width / 2, height), stacked = scaleIn(width, height / 2);
    const isStacked = height > 200 && (width < 480 || (stacked > 1.15 * beside && height > 400));
    byId("stage").classList.toggle("stacked", isStacked);
    for (const pane of this.panes) {
      pane.resize(Math.min(Math.max(isStacked ? stacked : beside, LEAST_SCALE), MOST_SCALE));
      pane.follow(false);
    }
  }

  /** @param {number} index @param {string} praise */
  show(index, praise = "") {
    this.current = Math.min(Math.max(index, 0), this.last);
    if (this.score && this.isRunOver && this.current < this.last) this.startRun();
    this.score?.reach(this.current);
    const frame = this.frames[this.current];
    byId("story").className = frame.kind;
    byId("title").textContent = frame.title;
    byId("caption").textContent = praise + frame.caption;
    byId("telling").scrollTop = 0;
    this.showQuestion();
    for (const pane of this.panes) {
      pane.show(this.current, this.question?.player === pane.player);
      pane.follow(true);
    }
    if (this.current === this.goal || this.current === this.last) this.goal = null;
    this.schedule();
  }

  showQuestion() {
    const { question, words, score } = this, isOver = this.current === this.last;
    byId("score").textContent = score?.results.size ? `${words.score} ${score}` : "";
    byId("asking").hidden = !score;
    byId("asking").className = question?.player ?? "";
    byId("question").textContent = question?.text ?? (isOver ? `${words.score} ${score}` : "");
    byId("choices").hidden = !question;
    byId("again").hidden = !isOver;
    question?.choices.forEach((key, side) => {
      const button = byId(`choice-${side}`);
      button.className = "";
      button.textContent = side ? `${key ?? "–"} ↘\ufe0e` : `↙\ufe0e ${key ?? "–"}`;
      button.setAttribute("aria-disabled", String(key === null));
      setLabel(button, `${side ? words.goRight : words.goLeft} ${key ?? ""}`);
    });
  }

  /** Practice goes on by itself to its next question. */
  schedule() {
    clearTimeout(this.timer);
    const goesOn = this.score ? !this.question && this.current < this.last : this.goal !== null;
    if (goesOn) this.timer = setTimeout(() => this.advance(), this.score ? PAUSE : this.pause);
    this.onChange();
  }

  advance(praise = "") {
    this.show(this.current + 1, praise);
    this.isRunOver = this.current === this.last;
  }

  /** Stops everything that moves by itself, until the next frame is shown. */
  hold() {
    this.goal = null;
    clearTimeout(this.timer);
    this.onChange();
  }

  /** @param {number} index */
  goTo(index) {
    this.goal = null;
    this.show(index);
  }

  /** In practice, goes back to a question, since from any other frame it would come forward again. */
  goBack() {
    let index = this.current - 1;
    while (this.score && index > 0 && !this.frames[index + 1].question) index -= 1;
    this.goTo(index);
  }

  /** @param {number} goal @param {number} pause */
  playTo(goal, pause = PAUSE) {
    this.goal = goal;
    this.pause = pause;
    this.show(this.current + 1);
  }

  /** @param {boolean} isOn */
  practise(isOn) {
    this.current = isOn && this.current === this.last ? 0 : this.current;
    if (isOn) this.startRun();
    else this.score = null;
    this.goTo(this.current);
  }

  startRun() {
    this.score = new Score(this.frames, this.current);
    this.isRunOver = false;
  }

  isDoubleTap() {
    return performance.now() - this.answeredAt < DOUBLE_TAP;
  }

  /** A tap between two questions cuts the wait short, and answers nothing. */
  hurry() {
    if (!this.score || this.question || this.current === this.last || this.isDoubleTap()) return;
    this.answeredAt = performance.now();
    this.advance();
  }

  /** @param {import("./dom.js").Player} player @param {number} spot */
  tap(player, spot) {
    const { question } = this;
    // A tap on a player is no answer.
    if (!question || spot === this.frames[this.current][player]?.spot) return;
    const isRight = player === question.player && spot === this.frames[this.current + 1][player]?.spot;
    this.judge(question, isRight, this.panes[PLAYERS.indexOf(player)].nodes[spot]);
  }

  /** @param {number} side @param {Element} button */
  answer(side, button) {
    const { question } = this;
    if (question?.choices[side]) this.judge(question, side === question.answer, button);
  }

  /** @param {import("./dom.js").Question} question @param {boolean} isRight @param {Element} chosen */
  judge(question, isRight, chosen) {
    if (this.isDoubleTap()) return;
    this.score?.note(this.current + 1, isRight);
    if (isRight) {
      this.answeredAt = performance.now();
      this.advance(`${this.words.right} `);
    } else {
      this.showQuestion();
      chosen.classList.add("wrong");
      byId("caption").textContent = `${this.words.wrong} ${question.rule}`;
    }
  }
}
