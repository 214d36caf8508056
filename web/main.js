// Ties the prompt, the buttons and the board to the interpreter.
import { Board } from "../src/output/page/board.js";
import { byId, followTheme, inputById, putWords } from "../src/output/page/dom.js";
import { Buttons } from "./buttons.js";
import { Engine } from "./engine.js";
import { addButton, addDownload, addToLog, columns, painted } from "./log.js";
import { Prompt } from "./prompt.js";
import { Runner } from "./runner.js";
import { keep, recall } from "./store.js";

const LINK = "#run=";
// In milliseconds: how long a frame of `play` is shown, and how long work may take before Stop appears.
const PLAY_PAUSE = 900, QUICK = 150;

const binary = atob(byId("wasm").textContent ?? ""), wasm = new Uint8Array(binary.length);
for (let at = 0; at < wasm.length; at += 1) wasm[at] = binary.charCodeAt(at);
// This copy of the interpreter runs no command. It gives words, colours and completions at once.
const helper = await Engine.start(await WebAssembly.compile(wasm));
const seed = crypto.getRandomValues(new Uint32Array(1))[0];
let language = recall("language") ?? navigator.languages.join(",");
/** @type {import("../src/output/page/dom.js").Words} */
let words = {};
/** The recorded game that the board holds, as text, to tell whether the next one is the same. */
let shownGame = "", shownFrame = 0;
/** An error of the present run. The board repeats it, since on a phone the console is out of sight. */
let complaint = "";
/** Until the user does something, a link must not replace the game that other tabs start from. */
let hasActed = false;
let wasKept = true, busyTimer = 0;
/** @type {Set<string>} */
const fileNames = new Set();
/** What to do with the next file that is chosen. @type {(file: File) => void} */
let onChosen = () => {};

/** @param {object} request */
function askHelper(request) {
  /** @type {any} */
  let reply;
  helper.ask({ language, ...request }, (event) => (reply = event));
  return reply;
}

const runner = new Runner(byId("worker").textContent ?? "", wasm, () => ({ language, seed, columns: columns() }), onReport);
const board = new Board(() => {});
const buttons = new Buttons(press);
const prompt = new Prompt((line, before) => askHelper({ kind: "assist", line, before, files: [...fileNames] }), submit);

function speak() {
  const reply = askHelper({ kind: "words" });
  words = board.words = reply.words;
  buttons.keywords = reply.keywords;
  language = document.documentElement.lang = reply.language;
  document.title = `Tom & Jerry: ${words.subtitle}`;
  putWords(words);
  for (const id of ["tom-keys", "jerry-keys"]) inputById(id).title = words.keysWanted;
}

function showActivity() {
  const stop = byId("stop");
  clearTimeout(busyTimer);
  document.body.dataset.state = runner.isBusy ? "busy" : runner.isAsking ? "asking" : "ready";
  stop.textContent = runner.isBusy ? words.stop : words.cancel;
  const show = () => {
    stop.hidden = runner.open === null;
    buttons.show(runner.open === null);
  };
  if (runner.isBusy) busyTimer = setTimeout(show, QUICK);
  else show();
}

/** Returns false if something is still running. @param {string[]} lines */
function submit(lines) {
  if (runner.isBusy) return false;
  hasActed = true;
  if (runner.isAsking) runner.answer(lines);
  else runner.start({ lines });
  showActivity();
  return true;
}

/** @param {string} line @param {string} button */
function press(line, button) {
  if (runner.open) return;
  if (button === "practise") {
    // The board asks the questions of `quiz`, so that they can be answered with a finger.
    runner.start({ lines: [], wantsPractice: !board.score });
    showActivity();
  } else if (submit([line])) {
    prompt.remember(line);
  }
}

/** @param {import("./engine.js").Report} report */
function onReport(report) {
  if (report.kind === "text") addToLog("", ...painted(report.text));
  else if (report.kind === "error") complaint = report.text;
  else if (report.kind === "cut" || report.kind === "full") addToLog("note", words[report.kind]);
  else if (report.kind === "progress") byId("stop").textContent = `${words.stop} (${report.percent}%)`;
  else if (report.kind === "missing") offerToChoose(report.name);
  else if (report.kind === "done") finish(report);
  else if (report.kind === "download") {
    fileNames.add(report.name);
    addDownload(words.download, report.name, report.contents);
  }
  if (report.kind === "done" || report.kind === "full") showActivity();
}

/** @param {import("./engine.js").Done} done */
function finish(done) {
  if (done.language && done.language !== language) {
    language = done.language;
    keep("language", language, hasActed);
    speak();
  }
  buttons.state = done;
  prompt.ask(done.question ?? done.prompt ?? "tj> ", done.question === null);
  showBoard(done);
  if (complaint) byId("caption").replaceChildren(Object.assign(document.createElement("strong"), { className: "error", textContent: complaint }));
  complaint = "";
  const isKept = typeof done.script === "string" && keep("game", done.script, hasActed);
  if (!isKept && wasKept && hasActed) addToLog("note", words.notKept);
  wasKept = isKept || !hasActed;
}

/** Moves that are new are played through, and anything else is shown at once. @param {import("./engine.js").Done} done */
function showBoard({ game, frame, practice, canPlay, isInGame, isOver }) {
  byId("practise").setAttribute("aria-pressed", String(Boolean(practice)));
  if (practice) {
    shownGame = "";
    board.load(practice, isOver ? 0 : frame);
    board.practise(true);
  } else if (game) {
    const text = JSON.stringify(game), isNew = text !== shownGame;
    // Practice has moved the board on its own, so it comes back to where the commands left it.
    if (isNew) board.load(game, board.score ? Math.min(shownFrame, frame) : hasActed ? 0 : frame);
    [shownGame, shownFrame] = [text, frame];
    if (board.goal !== null && board.goal < frame) board.goTo(board.goal);
    if (frame > board.current && board.goal !== frame) board.playTo(frame, PLAY_PAUSE);
    else board.goTo(frame);
    if (!isInGame && !canPlay) byId("caption").textContent = words.start;
  }
}

/** @param {File} file @param {string} name */
async function take(file, name = file.name) {
  runner.files.push([name, new Uint8Array(await file.arrayBuffer())]);
  fileNames.add(name);
}

/** A script is loaded. For a list of keys, the prompt is left with a command that says whose. @param {File} file */
async function open(file) {
  await take(file);
  const name = askHelper({ kind: "assist", line: file.name }).quoted;
  if (/\.tj$/i.test(file.name) && !runner.open) return press(`${buttons.say(["load"])} ${name}`, "open");
  prompt.set(`${buttons.say(["fill", "tom", "from"])} ${name}`);
  prompt.input.focus();
}

/** @param {(file: File) => void} use */
function choose(use) {
  onChosen = use;
  inputById("file").value = "";
  inputById("file").click();
}

/** The file that is chosen takes the name that a command asked for, and the line runs again. @param {string} name */
function offerToChoose(name) {
  const line = runner.open?.script === undefined ? runner.open?.lines.at(-1) : undefined;
  addButton(`${words.choose} ${name}`, () => choose((file) => take(file, name).then(() => line && press(line, "open"))));
}

async function copyLink() {
  const script = buttons.state?.script;
  if (typeof script !== "string") return addToLog("note", words.notKept);
  const link = location.href.split("#")[0] + LINK + encodeURIComponent(script.trim());
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  addToLog("note link", `${isCopied ? words.linkCopied : words.linkToCopy} `, Object.assign(document.createElement("code"), { textContent: link }));
  byId("scroller").scrollIntoView({ block: "nearest" });
}

/** Runs the link's script, or else brings back the game from before. */
function begin() {
  let script = null;
  try {
    if (location.hash.startsWith(LINK)) script = decodeURIComponent(location.hash.slice(LINK.length));
  } catch {
    addToLog("note", words.badLink);
  }
  // With the link gone from the address, a reload keeps what was done since.
  if (script !== null) history.replaceState(null, "", location.href.split("#")[0]);
  runner.start({ lines: [], script: script ?? recall("game") ?? "", isQuiet: script === null });
  showActivity();
}

followTheme();
speak();
addToLog("note", words.welcome);
byId("stop").addEventListener("click", () => {
  if (runner.isBusy) runner.stop();
  else runner.answer([]);
  showActivity();
});
prompt.input.addEventListener("keydown", (event) => {
  const isCopying = prompt.input.selectionStart !== prompt.input.selectionEnd;
  if (event.key === "Escape" || (event.ctrlKey && event.key === "c" && !isCopying)) byId("stop").click();
});
byId("scroller").addEventListener("click", (event) => {
  if (getSelection()?.isCollapsed && !(event.target instanceof Element && event.target.closest("a, button"))) prompt.input.focus();
});
byId("link").addEventListener("click", copyLink);
byId("open").addEventListener("click", () => choose(open));
inputById("file").addEventListener("change", () => [...(inputById("file").files ?? [])].forEach((file) => onChosen(file)));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  const [first, ...others] = event.dataTransfer?.files ?? [];
  if (!first) return;
  event.preventDefault();
  await Promise.all(others.map((file) => take(file)));
  open(first);
});
addEventListener("hashchange", () => location.hash.startsWith(LINK) && location.reload());
// On a phone, focus would cover the board with a keyboard.
if (matchMedia("(pointer: fine)").matches) prompt.input.focus({ preventScroll: true });
begin();
