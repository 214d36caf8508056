// The console's output. Whatever the interpreter or a link says is added as text, never as markup.
import { byId } from "../src/output/page/dom.js";

/** The class for each of the terminal's colour codes that `tj` uses. @type {Record<string, string>} */
const INKS = { 1: "strong", 2: "faint", 31: "error", 94: "tom", 33: "jerry" };
const MOST_PIECES = 6000;

/** Text with colour codes, as nodes. @param {string} text */
export function painted(text) {
  const [plain, ...coded] = text.split("\u001b[");
  const spans = coded.map((piece) => {
    const end = piece.indexOf("m"), span = document.createElement("span");
    span.className = piece.slice(0, end).split(";").map((code) => INKS[code] ?? "").join(" ");
    span.textContent = piece.slice(end + 1);
    return span;
  });
  return [plain, ...spans];
}

let isScrollDue = false;

/** @param {string} className @param {(Node | string)[]} nodes */
export function addToLog(className, ...nodes) {
  const log = byId("log"), piece = log.appendChild(document.createElement("span"));
  piece.className = className;
  piece.append(...nodes);
  if (isScrollDue) return;
  isScrollDue = true;
  requestAnimationFrame(() => {
    isScrollDue = false;
    for (let count = log.childElementCount; count > MOST_PIECES; count -= 1) log.firstElementChild?.remove();
    byId("scroller").scrollTop = byId("scroller").scrollHeight;
  });
}

/** A download starts only when its link is clicked. @param {string} label @param {string} name @param {BlobPart} contents */
export function addDownload(label, name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.textContent = `${label} ${name}`;
  addToLog("offer", link);
}

/** @param {string} label @param {() => void} action */
export function addButton(label, action) {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", action);
  addToLog("offer", button);
}

/** How many characters fit across the console. */
export function columns() {
  const ruler = byId("ruler");
  return Math.floor(byId("log").clientWidth / (ruler.getBoundingClientRect().width / (ruler.textContent ?? " ").length));
}
