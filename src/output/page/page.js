"use strict";
// Shows the recorded frames. Every move, reason and answer is in the data.
const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game").textContent);
const PLAYERS = ["tom", "jerry"];
const LAST = game.frames.length - 1;
// The room above a tree for its name and ears, below it for the arrow, and beside it.
const ABOVE = 48, BELOW = 28, BESIDE = 18;
// A smaller picture could not be read or touched, so it scrolls instead.
const LEAST_SCALE = 0.62, MOST_SCALE = 2.8;
const PAUSE = 1500;

let current = 0, timer = null, isStacked = false, scale = 1;
// For each question, whether its first answer was right.
const answers = new Map();

function add(parent, tag, attributes, text) {
  const element = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text ?? "";
  return parent.appendChild(element);
}

const yOf = (spot) => ABOVE + spot.level * game.level + game.node / 2;
const heightOf = (tree) => ABOVE + (Math.max(tree.levels, 1) - 1) * game.level + game.node + BELOW;

// Tom has pointed ears and Jerry round ones, so that colour is not all that tells them apart.
function addEars(group, player) {
  const ears = add(group, "g", { class: "ears" });
  for (const side of [-1, 1]) {
    const ear = add(ears, "g", { transform: `scale(${side},1)` });
    if (player === "tom") {
      add(ear, "path", { d: "M2,-13 L16,-25 L14,-4 z" });
      add(ear, "path", { class: "inner", d: "M7,-14 L13.5,-20 L12.5,-10 z" });
    } else {
      add(ear, "circle", { cx: 12, cy: -15, r: 8.5 });
      add(ear, "circle", { class: "inner", cx: 12.5, cy: -15.5, r: 5 });
    }
  }
  return ears;
}

function addNode(group, player, spot) {
  const node = add(group, "g", { class: "node", transform: `translate(${spot.x},${yOf(spot)})` });
  Object.assign(node.dataset, { player, key: spot.label });
  for (const [name, grow] of [["ring", 5], ["pill", 0]]) {
    const width = spot.width + 2 * grow, height = game.node + 2 * grow;
    add(node, "rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
  }
  add(node, "text", { y: 5 }, spot.label);
  node.classList.toggle("folded", spot.folded);
  node.addEventListener("click", () => answer(player, spot));
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    answer(player, spot);
    (document.querySelector(".choice:not(.wrong)") ?? byId("forward")).focus();
  });
  return node;
}

function addTree(player) {
  const tree = game.trees[player], middle = tree.spots[0].x;
  tree.group = add(byId("board"), "g", { class: player, role: "group", "aria-label": tree.name });
  add(tree.group, "text", { class: "name", x: middle, y: 24, "aria-hidden": true }, tree.name);
  tree.empty = add(tree.group, "text", { class: "empty", x: middle, y: ABOVE + 20 }, game.words.empty);
  for (const spot of tree.spots.filter((spot) => spot.parent !== null)) {
    const parent = tree.spots[spot.parent];
    spot.edge = add(tree.group, "line", { class: spot.skips ? "edge skips" : "edge", x1: parent.x, y1: yOf(parent), x2: spot.x, y2: yOf(spot) });
  }
  tree.ears = addEars(tree.group, player);
  for (const spot of tree.spots) spot.node = addNode(tree.group, player, spot);
}

// Side by side or one above the other, whichever shows the trees larger.
function fit() {
  const { tom, jerry } = game.trees, room = byId("stage").getBoundingClientRect();
  const beside = [tom.width + jerry.width + 4 * BESIDE, Math.max(heightOf(tom), heightOf(jerry))];
  const stacked = [Math.max(tom.width, jerry.width) + 2 * BESIDE, heightOf(tom) + heightOf(jerry) - 8];
  const scaleOf = ([width, height]) => Math.min((room.width - 4) / width, (room.height - 4) / height);
  isStacked = scaleOf(stacked) > 1.15 * scaleOf(beside);
  const [width, height] = isStacked ? stacked : beside;
  scale = Math.min(Math.max(scaleOf([width, height]), LEAST_SCALE), MOST_SCALE);
  tom.corner = isStacked ? [(width - tom.width) / 2, 0] : [BESIDE, 0];
  jerry.corner = isStacked ? [(width - jerry.width) / 2, heightOf(tom) - 8] : [tom.width + 3 * BESIDE, 0];
  for (const tree of [tom, jerry]) tree.group.setAttribute("transform", `translate(${tree.corner})`);
  byId("board").setAttribute("viewBox", `0 0 ${width} ${height}`);
  Object.assign(byId("board").style, { width: `${width * scale}px`, height: `${height * scale}px` });
  showArrow();
}

// The arrow keeps clear of every node: below the trees, and beside Jerry's if that is the lower one.
function showArrow() {
  const frame = game.frames[current], { tom, jerry } = game.trees;
  arrow.replaceChildren();
  if ((frame.arrival ?? null) === null) return;
  const under = (tree, spot) => [tree.corner[0] + spot.x, tree.corner[1] + yOf(spot) + game.node / 2 + 3];
  const [x1, y1] = under(jerry, jerry.spots[frame.jerry.spot]), [x2, y2] = under(tom, tom.spots[frame.arrival]);
  const floor = Math.max(heightOf(tom), jerry.corner[1] + heightOf(jerry)) - 8;
  const isOnRight = x1 + x2 > 2 * jerry.corner[0] + jerry.width;
  const side = jerry.corner[0] + (isOnRight ? jerry.width + BESIDE / 2 : -BESIDE / 2);
  const around = isStacked ? `H${side} V${jerry.corner[1] + 2}` : "";
  add(arrow, "path", { class: "arrow", d: `M${x1},${y1} V${floor} ${around} H${x2} V${y2 + 3}` });
  add(arrow, "path", { class: "head", d: `M${x2},${y2 - 2} l-5,9 h10 z` });
}

// The next frame, if practice is on and it is a move that can be clicked.
function question() {
  const next = game.frames[current + 1];
  if (!byId("practice").checked || !next?.question) return null;
  return next[next.kind].spot === game.frames[current][next.kind].spot ? null : next;
}

function showTree(player) {
  const tree = game.trees[player], frame = game.frames[current], here = frame[player]?.spot ?? null;
  const path = new Set();
  for (let spot = here; spot !== null; spot = tree.spots[spot].parent) path.add(spot);
  const isThere = (spot) => spot.first <= current && current < spot.end;
  tree.spots.forEach((spot, index) => {
    const isChoice = question()?.kind === player && spot.parent === here && isThere(spot);
    const classes = {
      gone: !isThere(spot), path: path.has(index), here: index === here, choice: isChoice, wrong: false,
      caught: index === here && frame.kind === "capture", arrived: player === "tom" && index === frame.arrival,
    };
    for (const [name, isOn] of Object.entries(classes)) spot.node.classList.toggle(name, isOn);
    for (const name of ["gone", "path"]) spot.edge?.classList.toggle(name, classes[name]);
    spot.node.lastChild.textContent = index === here ? frame[player].key : spot.label;
    for (const [name, value] of [["role", "button"], ["tabindex", 0]]) {
      if (isChoice) spot.node.setAttribute(name, value);
      else spot.node.removeAttribute(name);
    }
  });
  tree.empty.classList.toggle("gone", tree.spots.some(isThere));
  tree.ears.classList.toggle("gone", here === null);
  if (here !== null) tree.ears.style.transform = `translate(${tree.spots[here].x}px,${yOf(tree.spots[here])}px)`;
}

// Brings the player who moves into view, if the picture is larger than its box.
function follow() {
  const frame = game.frames[current], player = question()?.kind ?? (frame.kind === "tom" ? "tom" : "jerry");
  const tree = game.trees[player], spot = tree.spots[frame[player]?.spot ?? 0], stage = byId("stage");
  stage.scrollTo({
    left: (tree.corner[0] + spot.x) * scale - stage.clientWidth / 2,
    top: (tree.corner[1] + yOf(spot)) * scale - stage.clientHeight / 2,
    behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
  });
}

function showScore() {
  const right = [...answers.values()].filter(Boolean).length;
  byId("score").textContent = answers.size ? `${game.words.score} ${right}/${answers.size}` : "";
}

function show(index, praise = "") {
  current = Math.min(Math.max(index, 0), LAST);
  const frame = game.frames[current];
  PLAYERS.forEach(showTree);
  showArrow();
  follow();
  byId("story").className = frame.kind;
  byId("title").textContent = frame.title;
  byId("caption").textContent = praise + frame.caption;
  byId("question").textContent = question()?.question ?? "";
  byId("count").textContent = `${current + 1} / ${LAST + 1}`;
  byId("slider").value = current;
  byId("slider").setAttribute("aria-valuetext", `${frame.title}, ${current + 1} / ${LAST + 1}`);
  byId("back").setAttribute("aria-disabled", current === 0);
  byId("forward").setAttribute("aria-disabled", current === LAST);
  if (current === LAST || question()) setPlaying(false);
}

function answer(player, spot) {
  const next = question();
  if (!next) return;
  const isRight = player === next.kind && spot === game.trees[player].spots[next[player].spot];
  if (!answers.has(current)) answers.set(current, isRight);
  showScore();
  if (isRight) return show(current + 1, `${game.words.right} `);
  spot.node.classList.add("wrong");
  byId("caption").textContent = `${game.words.wrong} ${next.rule}`;
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(() => show(current + 1), PAUSE) : null;
  byId("play").classList.toggle("playing", isPlaying);
  for (const name of ["aria-label", "title"]) byId("play").setAttribute(name, game.words[isPlaying ? "pause" : "play"]);
}

function togglePlaying() {
  setPlaying(timer === null);
  if (timer !== null) show(current === LAST ? 0 : current + 1);
}

function goTo(index) {
  setPlaying(false);
  show(index);
}

function onKey(event) {
  const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, PageUp: current - 1, PageDown: current + 1, Home: 0, End: LAST };
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  if (event.key in targets) goTo(targets[event.key]);
  else if (event.key === " " && !event.target.matches?.("button, #practice")) togglePlaying();
  else return;
  event.preventDefault();
}

PLAYERS.forEach(addTree);
const arrow = add(byId("board"), "g", {});
game.frames.forEach((frame, index) => {
  if (frame.kind === "start") byId("ticks").appendChild(document.createElement("i")).style.left = `${(100 * index) / LAST}%`;
});
byId("slider").max = LAST;
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("back").addEventListener("click", () => goTo(current - 1));
byId("forward").addEventListener("click", () => goTo(current + 1));
byId("play").addEventListener("click", togglePlaying);
byId("practice").addEventListener("change", () => {
  answers.clear();
  showScore();
  goTo(current === LAST && byId("practice").checked ? 0 : current);
});
const darkness = matchMedia("(prefers-color-scheme: dark)"), looks = document.documentElement.classList;
looks.toggle("dark", darkness.matches);
darkness.addEventListener("change", () => looks.toggle("dark", darkness.matches));
byId("theme").addEventListener("click", () => looks.toggle("dark"));
document.addEventListener("keydown", onKey);
addEventListener("resize", fit);
// What is hidden at the start is hidden before the first layout, or it would be seen fading out.
PLAYERS.forEach(showTree);
fit();
goTo(0);
