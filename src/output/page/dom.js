// The shape of a recorded game, as `mod.rs` writes it, and a few helpers that both pages use.

/** @typedef {"tom" | "jerry"} Player */
/** @typedef {Record<string, string>} Words */
/**
 * A node's place. It is there from frame `first` until just before frame `end`.
 * @typedef {{label: string, folded: boolean, skips: boolean, x: number, width: number, level: number,
 *   parent: number | null, first: number, end: number}} Spot
 */
/** @typedef {{width: number, levels: number, spots: Spot[]}} Tree */
/**
 * What is asked before a move. `answer` is 0 for the left choice and 1 for the right one.
 * @typedef {{player: Player, text: string, choices: (string | null)[], answer: number, rule: string}} Question
 */
/** @typedef {{spot: number | null, key: string}} Position */
/**
 * @typedef {{kind: string, title: string, caption: string, tom?: Position, jerry?: Position,
 *   question?: Question, arrival?: number | null}} Frame
 */
/** @typedef {{node: number, level: number, trees: Record<Player, Tree>, frames: Frame[]}} Game */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {HTMLElement} element @param {string} label */
export function setLabel(element, label) {
  element.title = label;
  element.setAttribute("aria-label", label);
}

/** Fills in the elements that name one of these words. @param {Words} words */
export function putWords(words) {
  for (const element of document.querySelectorAll("[data-words], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    if (element.dataset.words) element.textContent = words[element.dataset.words];
    if (element.dataset.label) setLabel(element, words[element.dataset.label]);
  }
}

/** Light or dark follows the system, until the button is pressed. */
export function followTheme() {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const looks = document.documentElement.classList;
  looks.toggle("dark", darkness.matches);
  darkness.addEventListener("change", () => looks.toggle("dark", darkness.matches));
  byId("theme").addEventListener("click", () => looks.toggle("dark"));
}
