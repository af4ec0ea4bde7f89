// The page in Chromium, used as a student would use it. It reads what a screen reader would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../..");
export const PAGE = pathToFileURL(process.env.PASO_HTML ?? resolve(root, "paso.html")).href;

export const cell = (...lines) => ["```paso", ...lines, "```", ""].join("\n");
export const QUIZ = `# Quiz\n\n${cell('ask = "text"', 'id = "why"', 'prompt = "Why?"')}`;

export const LAB = `# Lab\n\n${cell('ask = "code"', 'id = "own"', 'write = "search"', 'maze = "wall"')}`;
export const ASTAR = await readFile(resolve(root, "tests/programs/right/astar_heap.py"), "utf8");

/** Runs the desktop program. */
export function desktop(...words) {
  return execFileSync(process.env.PASO ?? resolve(root, "target/debug/paso"), words, { encoding: "utf8" });
}

export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const quiet = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: [...quiet, "--enable-unsafe-swiftshader", ...flags] });
}

export class Tab {
  /** Console errors, and requests for anything but the page itself. */
  faults = [];

  /** In a profile of its own. `before` runs in the page before Paso does. */
  static async open(browser, { address = PAGE, before, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, locale: "en-GB", ...options });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    if (before) await context.addInitScript(before);
    return Tab.within(context, address);
  }

  /** Another tab of the same profile. */
  another(address = this.page.url()) {
    return Tab.within(this.page.context(), address);
  }

  static async within(context, address) {
    const tab = new Tab();
    const page = (tab.page = await context.newPage());
    page.on("console", (line) => line.type() === "error" && tab.faults.push(line.text()));
    page.on("pageerror", (error) => tab.faults.push(String(error)));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(data|blob):/.test(request.url());
      if (!isOwn) tab.faults.push(request.url());
    });
    await page.goto(address);
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.page.locator("#speak").dispatchEvent("click");
    await this.page.locator("#mirror > div").first().waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** Lets the page draw what the last input did. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async text() {
    return (await this.page.locator("#mirror > div").allTextContents()).join("\n").replaceAll("\u00a0", " ");
  }

  async says(words, timeout = 60_000) {
    const until = Date.now() + timeout;
    while (!(await this.text()).includes(words) && Date.now() < until) await this.page.waitForTimeout(100);
    const text = await this.text();
    assert.ok(text.includes(words), `no "${words}" in:\n${text}`);
  }

  /** The first thing on the screen whose name begins so. */
  async place(name) {
    await this.says(name);
    await this.settle();
    const items = await this.page.locator("#mirror > div").evaluateAll((all) => all.map((it) => [it.textContent, it.dataset.place]));
    const places = items.filter(([words]) => words.startsWith(name)).map(([, place]) => place.split(",").map(Number));
    const place = places.find(([, y]) => y >= 0 && y < this.page.viewportSize().height);
    assert.ok(place, `"${name}" is not on the screen`);
    const [x, y, width, height] = place;
    return { x, y, width, height, middle: [x + width / 2, y + height / 2] };
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.settle();
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  /** A lesson's cell keeps some of its controls one click away. */
  async press(name) {
    await this.settle();
    const text = await this.text();
    if (name === "Link or figure" && !text.includes(name) && text.includes("More controls")) await this.press("More controls");
    await this.click(...(await this.place(name)).middle);
  }

  /** Clicks a cell of a board that shows all its columns. */
  async pick(board, columns, x, y) {
    const place = await this.place(board);
    const size = place.width / columns;
    await this.click(place.x + (x + 0.5) * size, place.y + (y + 0.5) * size);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async copyLink() {
    await this.press("Link or figure");
    await this.press("Copy link");
    await this.says("The link is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Save in the dialog on show. */
  async save() {
    await this.says("File name", 180_000);
    const arriving = this.page.waitForEvent("download");
    await this.settle();
    await this.keys("Enter");
    const download = await arriving;
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async figure(item) {
    await this.press("Link or figure");
    await this.press(item);
    return this.save();
  }

  /** `files` gives each one's text or bytes by its name. */
  async drop(files) {
    const packed = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
    await this.page.evaluate((packed) => {
      const dataTransfer = new DataTransfer();
      packed.forEach(([name, text]) => dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name)));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, packed);
  }
}
