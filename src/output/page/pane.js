// One tree, in a box of its own that scrolls to keep its player in view.

/** @typedef {import("./dom.js").Game} PaneGame */
/** @typedef {import("./dom.js").Spot} PaneSpot */

// The room above a tree for the ears, below it, and beside it.
const ABOVE = 26, BELOW = 12, BESIDE = 12;
// How far a node's ring, which takes the taps, reaches beyond the node.
const RING = 5;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
function draw(parent, tag, attributes, text = "") {
  const element = /** @type {SVGElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Tom has pointed ears and Jerry round ones, so that colour is not all that tells them apart.
 * @param {Element} picture @param {import("./dom.js").Player} player
 */
function drawEars(picture, player) {
  const ears = draw(picture, "g", { class: "ears gone" });
  for (const side of [-1, 1]) {
    const ear = draw(ears, "g", { transform: `scale(${side},1)` });
    if (player === "tom") {
      draw(ear, "path", { d: "M2,-13 L16,-25 L14,-4 z" });
      draw(ear, "path", { class: "inner", d: "M7,-14 L13.5,-20 L12.5,-10 z" });
    } else {
      draw(ear, "circle", { cx: 12, cy: -15, r: 8.5 });
      draw(ear, "circle", { class: "inner", cx: 12.5, cy: -15.5, r: 5 });
    }
  }
  return ears;
}

export class Pane {
  /**
   * @param {HTMLElement} view
   * @param {import("./dom.js").Player} player
   * @param {PaneGame} game
   * @param {string} emptyWord
   * @param {(spot: number) => void} onTap
   */
  constructor(view, player, game, emptyWord, onTap) {
    const { spots, width, levels } = game.trees[player];
    this.view = view;
    this.player = player;
    this.game = game;
    this.spots = spots;
    this.width = width + 2 * BESIDE;
    this.height = ABOVE + (Math.max(levels, 1) - 1) * game.level + game.node + BELOW;
    this.scale = 1;
    /** The spot to keep in view, and then one to show too if there is room. @type {number[]} */
    this.wanted = [];
    view.replaceChildren();
    this.picture = draw(view, "svg", { viewBox: `0 0 ${this.width} ${this.height}` });
    this.empty = draw(this.picture, "text", { class: "empty gone", x: this.width / 2, y: ABOVE + 20 }, emptyWord);
    this.edges = spots.map((spot) => this.drawEdge(spot));
    this.ears = drawEars(this.picture, player);
    this.nodes = spots.map((spot) => this.drawNode(spot));
    this.nodes.forEach((node, index) => node.addEventListener("click", () => onTap(index)));
  }

  /** @param {PaneSpot} spot @returns {[number, number]} */
  centreOf(spot) {
    return [BESIDE + spot.x, ABOVE + spot.level * this.game.level + this.game.node / 2];
  }

  /** @param {PaneSpot} spot */
  drawEdge(spot) {
    if (spot.parent === null) return null;
    const [x1, y1] = this.centreOf(this.spots[spot.parent]), [x2, y2] = this.centreOf(spot);
    return draw(this.picture, "line", { class: spot.skips ? "edge skips" : "edge", x1, y1, x2, y2 });
  }

  /** @param {PaneSpot} spot */
  drawNode(spot) {
    const place = `translate(${this.centreOf(spot)})`;
    const node = draw(this.picture, "g", { class: spot.folded ? "node folded" : "node", transform: place });
    for (const [name, grow] of Object.entries({ ring: RING, pill: 0 })) {
      const width = spot.width + 2 * grow, height = this.game.node + 2 * grow;
      draw(node, "rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
    }
    draw(node, "text", { y: 5 }, spot.label);
    return node;
  }

  /** @param {number} index @param {boolean} isAsked Whether this player's next move is the question. */
  show(index, isAsked) {
    const frame = this.game.frames[index], position = frame[this.player], here = position?.spot ?? null;
    const arrival = this.player === "tom" ? frame.arrival ?? null : null;
    const path = new Set();
    for (let spot = here; spot !== null; spot = this.spots[spot].parent) path.add(spot);
    /** @param {PaneSpot} spot */
    const isThere = (spot) => spot.first <= index && index < spot.end;
    // Inside a fold, the next key has no node to tap.
    const canTap = isAsked && this.game.frames[index + 1][this.player]?.spot !== here;
    this.spots.forEach((spot, at) => {
      const looks = {
        gone: !isThere(spot), path: path.has(at), here: at === here, wrong: false, arrived: at === arrival,
        choice: canTap && spot.parent === here && isThere(spot), caught: at === here && frame.kind === "capture",
        transferred: at === arrival || (at === here && this.player === "jerry" && frame.kind === "transfer"),
      };
      for (const [name, isOn] of Object.entries(looks)) this.nodes[at].classList.toggle(name, isOn);
      this.edges[at]?.classList.toggle("gone", looks.gone);
      this.edges[at]?.classList.toggle("path", looks.path);
      this.nodes[at].children[2].textContent = at === here && position ? position.key : spot.label;
    });
    this.empty.classList.toggle("gone", this.spots.some(isThere));
    this.ears.classList.toggle("gone", here === null);
    const [x, y] = this.spots.length ? this.centreOf(this.spots[here ?? 0]) : [0, 0];
    this.ears.style.transform = `translate(${x}px,${y}px)`;
    this.wanted = this.spots.length ? [here ?? 0, arrival ?? here ?? 0] : [];
  }

  /** @param {number} scale */
  resize(scale) {
    this.scale = scale;
    Object.assign(this.picture.style, { width: `${this.width * scale}px`, height: `${this.height * scale}px` });
  }

  /** Puts the player a little above the middle, since the next move goes down. @param {boolean} mayGlide */
  follow(mayGlide) {
    if (!this.wanted.length) return;
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.view;
    const [[x, y], [otherX, otherY]] = this.wanted.map((at) => this.centreOf(this.spots[at]).map((part) => part * this.scale));
    const margin = this.game.node * this.scale, side = (this.spots[this.wanted[0]].width / 2 + RING) * this.scale;
    /** The start of a window round `other`, moved just enough to hold `own`. @type {(...numbers: number[]) => number} */
    const start = (own, other, size, gap) => Math.min(Math.max((own + other - size) / 2, own + gap - size), own - gap);
    const isInView = x > scrollLeft + side && x < scrollLeft + clientWidth - side && y > scrollTop + margin && y < scrollTop + clientHeight - margin;
    this.view.scrollTo({
      left: start(x, otherX, clientWidth, side),
      top: start(y, otherY + this.game.level * this.scale, clientHeight, margin),
      // A glide would leave a player who starts out of view unseen for a moment.
      behavior: mayGlide && isInView && !matchMedia("(prefers-reduced-motion)").matches ? "smooth" : "instant",
    });
  }
}
