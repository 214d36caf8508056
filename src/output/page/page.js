// The exported page: the board, with buttons, a slider and keys that move through its game.
import { Board } from "./board.js";
import { byId, followTheme, inputById, putWords, setLabel } from "./dom.js";

/** @type {{game: import("./dom.js").Game, words: import("./dom.js").Words}} */
const { game, words } = JSON.parse(byId("data").textContent ?? "");
const slider = inputById("slider"), practice = inputById("practice");
const board = new Board(showControls);
let isSliderHeld = false;

function showControls() {
  const { current, last } = board, place = `${current + 1} / ${last + 1}`, isPlaying = board.goal !== null;
  byId("count").textContent = place;
  slider.value = String(current);
  slider.setAttribute("aria-valuetext", `${game.frames[current].title}, ${place}`);
  byId("back").setAttribute("aria-disabled", String(current === 0));
  byId("forward").setAttribute("aria-disabled", String(current === last));
  byId("play").classList.toggle("playing", isPlaying);
  setLabel(byId("play"), isPlaying ? words.pause : words.play);
}

function togglePlaying() {
  if (board.score) {
    if (board.current === board.last) board.practise(true);
    else board.hurry();
  } else if (board.goal !== null) {
    board.hold();
  } else {
    board.current = board.current === board.last ? -1 : board.current;
    board.playTo(board.last);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const back = () => board.goBack(), forward = () => board.goTo(board.current + 1);
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: back, PageUp: back, ArrowRight: forward, PageDown: forward,
    Home: () => board.goTo(0), End: () => board.goTo(board.last), " ": togglePlaying,
  };
  const worksAControl = event.key === " " && event.target instanceof Element && event.target.matches("button, #practice");
  if (event.altKey || event.ctrlKey || event.metaKey || worksAControl || !(event.key in actions)) return;
  event.preventDefault();
  actions[event.key]();
}

function releaseSlider() {
  if (isSliderHeld) board.schedule();
  isSliderHeld = false;
}

followTheme();
putWords(words);
board.words = words;
slider.max = String(game.frames.length - 1);
board.load(game, 0);
game.frames.forEach((frame, index) => {
  if (frame.kind === "start") byId("ticks").appendChild(document.createElement("i")).style.left = `${(100 * index) / board.last}%`;
});

slider.addEventListener("pointerdown", () => {
  isSliderHeld = true;
  board.hold();
});
slider.addEventListener("input", () => {
  board.goTo(Number(slider.value));
  if (isSliderHeld) board.hold();
});
addEventListener("pointerup", releaseSlider);
addEventListener("pointercancel", releaseSlider);
byId("back").addEventListener("click", () => board.goBack());
byId("forward").addEventListener("click", () => board.goTo(board.current + 1));
byId("play").addEventListener("click", togglePlaying);
practice.addEventListener("change", () => board.practise(practice.checked));
document.addEventListener("keydown", onKey);
// A control that was clicked gives up the keyboard, or Space would work it again. One that was reached
// with Tab keeps it.
addEventListener("pointerup", () => setTimeout(() => document.activeElement instanceof HTMLElement && document.activeElement.blur()));
