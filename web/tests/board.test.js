// The page that `export FILE.html` writes.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, PROJECTOR, THREE_ROUNDS, faultsOfView, folder, tj, visit } from "./support.js";

function exported(name, commands) {
  tj("-c", `${commands}; export ${name}.html force`);
  return join(folder, `${name}.html`);
}

const framesOf = (page) => page.evaluate(() => JSON.parse(document.getElementById("data").textContent).game.frames);
const placeOf = async (page) => Number(await page.inputValue("#slider"));
const keysOf = (page, player) => page.locator(`#${player}-view .node:not(.gone) text`).allTextContents();

/** Opens a game with a clock that moves only when it is told to. */
async function visitStill(t, commands, options) {
  const page = await visit(t, exported("still", commands), options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.reload();
  return page;
}

tj("-c", "for s in 1..60 { set SEED $s; fill all random; export default-$s.html }");
const games = [
  ...Array.from({ length: 60 }, (_, at) => join(folder, `default-${at + 1}.html`)),
  exported("chain", "set NUM 2; fill tom 1..25; fill jerry 60..40"),
  exported("hundred", "set SEED 2; set TOT 100; set RANGE 1000; fill all random"),
];

for (const size of [PHONE, PROJECTOR]) {
  test(`both players are in view and readable at every step, ${size.viewport.width} px wide`, async (t) => {
    const page = await visit(t, games[0], size);
    for (const game of games) {
      await page.goto(pathToFileURL(game).href);
      // Thousands of frames are too many to ask for one at a time.
      const walk = `JSON.parse(document.getElementById("data").textContent).game.frames.flatMap((frame, index) => {
        const faults = frame.tom ? (${faultsOfView})() : [];
        document.getElementById("forward").click();
        return faults.map((fault) => index + ": " + fault);
      })`;
      assert.deepEqual(await page.evaluate(walk), [], game);
      assert.equal(await page.textContent("#title"), "After the game");
    }
  });
}

test("buttons, keys and the slider go through the game, and each can stop it", async (t) => {
  const page = await visitStill(t, THREE_ROUNDS), last = (await framesOf(page)).length - 1;
  await page.keyboard.press("End");
  assert.deepEqual((await keysOf(page, "jerry")).sort(), ["15", "4", "7"]);
  await page.click("#back");
  assert.equal(await placeOf(page), last - 1);
  await page.keyboard.press("Home");
  await page.click("#play");
  await page.click("#theme");
  await page.clock.runFor(1600);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await placeOf(page), 2, "Space pauses after a click on another button");
  assert.equal(await page.getAttribute("html", "class"), "dark");
  await page.keyboard.press("Space");
  const track = await page.locator("#slider").boundingBox();
  await page.mouse.move(track.x + 8 + ((track.width - 16) * 3) / last, track.y + track.height / 2);
  await page.mouse.down();
  await page.clock.runFor(5000);
  assert.equal(await placeOf(page), 3, "holding the slider stops it");
});

test("turning the phone keeps both players in view", async (t) => {
  const page = await visit(t, games[60], PHONE);
  for (let step = 0; step < 30; step += 1) await page.tap("#forward");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForSelector("#stage:not(.stacked)");
  assert.deepEqual(await page.evaluate(faultsOfView), []);
});

/** Answers each question rightly with a double tap, and waits in between. Returns how many there were. */
async function practiseToTheEnd(page) {
  const frames = await framesOf(page);
  let asked = 0;
  for (let at = await placeOf(page); at < frames.length - 1; at = await placeOf(page)) {
    const { question } = frames[at + 1];
    if (question) {
      const box = await page.locator(`#choice-${question.answer}`).boundingBox();
      for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      asked += 1;
    }
    await page.clock.runFor(question ? 400 : 1500);
    assert.ok((await placeOf(page)) > at, `practice is stuck at frame ${at}`);
  }
  return asked;
}

test("practice asks every move, also in a fold, ends with the winner, and starts again from nothing", async (t) => {
  for (const commands of [THREE_ROUNDS, "set NUM 1; fill tom 1..30; fill jerry 60..40"]) {
    const page = await visitStill(t, commands, PHONE);
    const moves = (await framesOf(page)).filter((frame) => ["tom", "jerry"].includes(frame.kind)).length;
    await page.tap("#practice");
    assert.equal(await practiseToTheEnd(page), moves);
    assert.equal(await page.textContent("#question"), `Score ${moves}/${moves}`);
    assert.match(await page.textContent("#caption"), /(Tom|Jerry) wins/);
    await page.tap("#again");
    assert.deepEqual([await placeOf(page), await page.textContent("#score")], [0, ""]);
  }
});

test("a wrong node gets the rule, and looking ahead counts as a miss", async (t) => {
  const page = await visitStill(t, THREE_ROUNDS, PHONE);
  const node = (player, key) => page.locator(`#${player}-view .node`).filter({ hasText: new RegExp(`^${key}$`) });
  await page.tap("#practice");
  assert.equal(await page.textContent("#question"), "Where does Jerry go from 4?");
  await node("jerry", 12).tap();
  assert.match(await page.textContent("#caption"), /^Not there.*4 < 7, so he goes left/);
  await node("jerry", 1).tap();
  await page.clock.runFor(400);
  await page.tap("#forward");
  await page.tap("#back");
  await node("tom", 6).tap();
  assert.deepEqual([await placeOf(page), await page.textContent("#score")], [2, "Score 0/2"]);
});
