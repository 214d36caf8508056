// The tests need `chromium`, the page from `web/build` and the program from `cargo build`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const TJ = process.env.TJ ?? join(PROJECT, "target/debug/tj");
export const PAGE = process.env.TJ_PAGE ?? join(PROJECT, "tj.html");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const THREE_ROUNDS = "fill tom 7 6 12 2 15; fill jerry 4 1 12 3 7 15";

export const folder = mkdtempSync(join(tmpdir(), "tj-web-"));
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function tj(...words) {
  return execFileSync(TJ, ["--lang=en", ...words], { cwd: folder, encoding: "utf8" });
}

/** Opens a file. The test fails if the page throws, or asks for anything from outside. */
export async function visit(t, path, options = PROJECTOR, hash = "") {
  const context = await browser.newContext({ locale: "en-GB", offline: true, reducedMotion: "reduce", ...options });
  const page = await context.newPage(), faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(path) + hash);
  return page;
}

/** Runs in the page: what keeps a player from being seen or read, or a node from being tapped. */
export function faultsOfView() {
  const faults = [];
  for (const player of ["tom", "jerry"]) {
    const view = document.getElementById(`${player}-view`), here = view.querySelector(".here");
    if (!here) {
      faults.push(`${player} is missing`);
      continue;
    }
    const [box, pane] = [here.querySelector(".pill"), view].map((element) => element.getBoundingClientRect());
    const text = here.querySelector("text"), size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    const isInside = (room) => box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;
    if (!isInside(pane) || !isInside(new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${player} is out of view`);
    if (!here.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) faults.push(`${player} is covered`);
    if (size < 14) faults.push(`${player}'s key has ${size} px`);
    const ring = here.querySelector(".ring").getBoundingClientRect();
    if (Math.min(ring.width, ring.height) < 40) faults.push(`${player}'s target is too small`);
  }
  return faults;
}
