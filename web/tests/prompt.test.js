// The page that `web/build` writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { PAGE, PHONE, PROJECT, PROJECTOR, THREE_ROUNDS, TJ, faultsOfView, folder, tj, visit } from "./support.js";

const settled = (page) => page.waitForSelector("body[data-state=ready], body[data-state=asking]");
const logOf = (page) => page.textContent("#log");

async function start(t, options, hash) {
  const page = await visit(t, PAGE, options, hash);
  await settled(page);
  return page;
}

/** What an action adds to the console. */
async function after(page, action) {
  const before = (await logOf(page)).length;
  await action();
  await settled(page);
  return (await logOf(page)).slice(before);
}

async function enter(page, line) {
  await page.fill("#line", line);
  await page.keyboard.press("Enter");
}

const type = (page, line) => after(page, () => enter(page, line));
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function choose(page, button, chosen) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles(chosen);
}

test("the page is one file of at most 3 MB", () => assert.ok(statSync(PAGE).size <= 3e6));

for (const name of readdirSync(join(PROJECT, "tests/scripts")).filter((name) => name.endsWith(".tj"))) {
  test(`${name} gives what it gives in a terminal of the same width`, async (t) => {
    const page = await start(t), cwd = mkdtempSync(join(folder, "run-"));
    const columns = await page.evaluate(() => Math.floor((20 * document.getElementById("log").clientWidth) / document.getElementById("ruler").getBoundingClientRect().width));
    copyFileSync(join(PROJECT, "tests/scripts", name), join(cwd, name));
    const command = `stty cols ${columns} rows 50; "$TJ" --lang=en --color=never -c 'set SEED 1; load ${name}' 2> errors; cat errors`;
    const expected = execFileSync("script", ["-qec", command, "/dev/null"], { cwd, encoding: "utf8", env: { ...process.env, TJ, SHELL: "sh" } });
    const seeded = await type(page, "set SEED 1");
    await choose(page, "#open", join(cwd, name));
    await page.waitForFunction(() => document.getElementById("log").textContent.includes("tj> load"));
    await settled(page);
    const shown = (await page.locator("#log > :not(.note, .offer)").allTextContents()).join("");
    const withoutPrompts = (text) => text.replace(/^tj> (set SEED 1|load .*)\n/gm, "");
    assert.ok(shown.startsWith(seeded));
    // An error's sentences are broken only for a terminal, and there they went to a file.
    const evened = (all) => all.replaceAll("\r", "").replace(/^\S+ error: [^]*/m, (error) => error.replace(/\s+/g, " ").replace(/ loaded from.*/, "").trim());
    assert.equal(evened(withoutPrompts(shown)), evened(expected));
  });
}

test("the prompt has colours, hints, completion, history and carets, in the browser's language", async (t) => {
  const page = await start(t, { ...PROJECTOR, locale: "it-IT" });
  await page.keyboard.type("riem");
  await page.keyboard.press("Tab");
  assert.match(await page.textContent("#painted"), /^riempi CHI/);
  await page.keyboard.type("to");
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent("#painted .tom"), "tom");
  assert.match(await after(page, () => page.keyboard.type("3 x\n")), /errore: .*\n +riempi tom 3 x\n +\^/s);
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#line"), "riempi tom 3 x");
  assert.match(await type(page, "aiuto check"), /Linux/);
  await type(page, "lang en");
  assert.equal(await page.textContent("#random"), "Randomfill all random");
});

test("on a phone, buttons alone fill, step, go back, play and practise", async (t) => {
  const page = await start(t, PHONE);
  const tap = (id) => after(page, () => page.tap(id));
  await page.fill("#tom-keys", "7 six");
  await tap("#fill");
  assert.match(await page.textContent("#caption .error"), /six/);
  await page.fill("#tom-keys", "7 6 12 2 15");
  await page.fill("#jerry-keys", "4, 1, 12, 3, 7, 15");
  assert.match(await tap("#fill"), /^tj> fill tom 7 6 12 2 15; fill jerry 4, 1/);
  await tap("#step");
  await tap("#step");
  assert.match(await page.textContent("#caption"), /^Tom moves from 7 to 6/);
  assert.deepEqual(await page.evaluate(faultsOfView), []);
  await tap("#back");
  assert.match(await page.textContent("#caption"), /^Jerry moves from 4 to 1/);
  await tap("#practise");
  await page.tap("#choice-0");
  assert.equal(await page.textContent("#score"), "Score 1/1");
  assert.deepEqual(await page.evaluate(faultsOfView), []);
  assert.match(await tap("#play"), /Tom wins/);
  await page.waitForFunction(() => document.getElementById("title").textContent === "After the game");
  assert.match(await tap("#step"), /^tj> rewind; step/);
  assert.match(await tap("#random"), /Jerry has 10/);
});

test("the menu, a fill by hand, a quiz and a block ask for their lines, and show everything once", async (t) => {
  const page = await start(t);
  for (const line of ["set TOT 2; menu", "3", "5", "5", "8", "4", "6 8"]) await type(page, line);
  assert.deepEqual(await page.locator("#jerry-view .node text").allTextContents(), ["6", "8"]);
  assert.equal((await logOf(page)).match(/Tom has 2 keys/g).length, 1);
  assert.match(await type(page, "0"), /^Your choice: 0\n$/);
  await type(page, "quiz");
  assert.equal(await page.textContent("#sign"), "Jerry is on 6, and moves to: ");
  assert.match(await type(page, "right"), /Right: Jerry moves to 8/);
  assert.match(await after(page, () => page.click("#stop")), /Score: 1 of 1/);
  for (const line of ["for k in 1..2 {", "insert tom $k", "}"]) await type(page, line);
  assert.match(await type(page, "print tom"), /1 2 5 8/);
});

test("Stop and a lack of memory lose nothing, not even the start of their own line", async (t) => {
  const page = await start(t);
  await type(page, "fill tom 1 2 3");
  for (const work of ["simulate 1e9", "repeat 1e9 { repeat 1e9 { echo a } }"]) {
    await enter(page, `insert tom 9; ${work}; clear all`);
    await page.waitForTimeout(500);
    assert.match(await after(page, () => page.click("#stop")), /error: interrupted/);
    assert.match(await type(page, "print tom; undo"), /1 2 3 9\n.*insert tom 9/);
  }
  // This stands in for a browser that has no room for the copy of the memory.
  const worker = page.workers().at(-1);
  await worker.evaluate(() => (ArrayBuffer.prototype.slice = () => { throw new RangeError(); }));
  assert.match(await type(page, "insert tom 4; fill tom 1..100000"), /not enough memory/);
  assert.match(await type(page, "print tom"), /1 2 3 4\n/);
});

test("a reload keeps the trees, the settings, the game and the history", async (t) => {
  const page = await start(t);
  await type(page, `set NUM 4; set DELETE predecessor; ${THREE_ROUNDS}; step 5`);
  const look = async () => [await page.textContent("#caption"), await page.textContent("#sign"), await type(page, "print all pre; set")];
  await page.waitForFunction(() => /Round 2/.test(document.getElementById("title").textContent));
  await type(page, "step back");
  const [caption, sign, state] = await look();
  await page.reload();
  await settled(page);
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#line"), "print all pre; set");
  const again = await look();
  assert.deepEqual([again[0], again[1], again[2].replace(/SEED.*/, "")], [caption, sign, state.replace(/SEED.*/, "")]);
});

test("files are offered for download, and are taken when chosen or dropped", async (t) => {
  const page = await start(t);
  await type(page, `set SEED 1; ${THREE_ROUNDS}; save a.tj; export a.html; exam 2 b.tex`);
  tj("-c", `set SEED 1; ${THREE_ROUNDS}; save a.tj; export a.html; exam 2 b.tex`);
  for (const name of ["a.tj", "a.html", "b.tex", "b-solutions.tex"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(`a[download="${name}"]`)]);
    assert.equal(readFileSync(await download.path(), "utf8"), readFileSync(join(folder, name), "utf8"));
  }
  assert.match(await type(page, "fill tom from keys.txt"), /error: cannot read keys.txt/);
  await choose(page, "#log button", file("other name.txt", "\ufeff40\r\n50\r\n"));
  await page.waitForFunction(() => /Tom has 2 keys/.test(document.getElementById("log").textContent));
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["fill jerry 77"], "my game.tj"));
    return dropped;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.waitForFunction(() => /Loaded my game.tj/.test(document.getElementById("log").textContent));
});

test("a link runs its script, starts no download, and keeps its text as text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await start(t, PROJECTOR, `#run=${encodeURIComponent(`echo "${markup}"; ${THREE_ROUNDS}; step 3; save "<b>.tj"`)}`);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  assert.ok((await logOf(page)).includes(`\n${markup}\n`));
  assert.equal(await page.locator("#log img, #log b").count(), 0);
  await page.click("#link");
  const link = await page.textContent(".link code"), other = await start(t, PHONE, link.slice(link.indexOf("#")));
  assert.equal(await other.textContent("#caption"), await page.textContent("#caption"));
  assert.deepEqual(downloads, []);
  assert.match(await logOf(await start(t, PROJECTOR, "#run=%E0%A4%A")), /link is damaged/);
});
