// paso.html, opened from file:// in Chromium. Closing a tab checks for console errors and requests.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE, QUIZ, Tab, cell, desktop, launch } from "./tab.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "paso-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

// A failed test must not leave a game running.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const SEARCH = "Board of the search";

/** What the desktop program draws for a link. */
async function onDesktop(link, ending) {
  const out = join(folder, `figure.${ending}`);
  desktop("render", link, "--out", out, "--lang", "en");
  return readFile(out);
}

test("a student steps A*, answers a question, and finds the answer kept after a reload", async () => {
  const tab = await Tab.open(browser);
  await tab.press("Contents");
  await tab.press("2. A*");
  await tab.says("A* begins with only the start");
  await tab.keys("ArrowRight", "ArrowRight");
  await tab.says("(2,2) has the lowest F");
  assert.match(await tab.page.locator("#spoken").textContent(), /^\(2,2\) has the lowest F/);
  await tab.keys("PageDown", "PageDown");
  for (const [name, number] of [["G", "3"], ["H", "5"], ["F", "8"]]) {
    const { x, y, width, height } = await tab.place(`${name} =`);
    await tab.click(x + width + 20, y + height / 2);
    await tab.keys(number);
  }
  await tab.press("Check");
  await tab.says("✓ Right");

  await tab.reload();
  await tab.press("Continue as");
  await tab.says("✓ Right");
  await tab.close();
});

test("a link lands a class on the same frame, here and on the desktop", async () => {
  const teacher = await Tab.open(browser);
  await teacher.press("Side by side");
  await teacher.pick(SEARCH, 9, 5, 3);
  await teacher.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown");
  const link = await teacher.copyLink();
  const figure = await teacher.figure("This step as SVG");
  await teacher.close();
  assert.ok(link.startsWith(`${PAGE}#paso1-`));
  assert.equal(figure.name, "The trap.svg");
  assert.equal(String(figure.bytes), String(await onDesktop(link, "svg")));

  const student = await Tab.open(browser, { address: link });
  await student.says("Line ");
  assert.equal(String((await student.figure("This step as SVG")).bytes), String(figure.bytes));
  assert.equal(student.page.url(), PAGE);
  await student.page.goto(link.slice(0, -9));
  await student.says("This link is damaged");
  await student.page.goto(link + "A".repeat(40_000));
  await student.says("too much for a link");
  assert.equal(await student.copyLink(), link);
  await student.close();
});

test("the game is played by keys until vigilance shows, and is the desktop's game", async () => {
  const tab = await Tab.open(browser);
  await tab.press("The city game");
  await tab.keys("ArrowLeft");
  await tab.says("Paul at (1,11)");
  await tab.says("vigilance from");
  await tab.keys("Space");
  const link = await tab.copyLink();
  const timeline = String((await tab.figure("The lists as CSV")).bytes);
  assert.match(timeline, /Vigilance/);
  assert.equal(timeline, String(await onDesktop(link, "csv")));
  await tab.close();
});

test("a game of Pac-Man is saved as a replay that the desktop plays alike", async () => {
  const tab = await Tab.open(browser);
  await tab.press("Pac-Man");
  await tab.press("Turn by turn");
  await tab.keys("ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp");
  await tab.says("the player at (15,21)");
  await tab.press("Save…");
  const replay = join(folder, "game.replay");
  await writeFile(replay, (await tab.save()).bytes);
  assert.equal(String((await tab.figure("This step as SVG")).bytes), String(await onDesktop(replay, "svg")));
  await tab.close();
});

test("the same seed gives the same games and mazes as on the desktop", async () => {
  const tab = await Tab.open(browser);
  const lines = [
    "play city --pilot random --seed 7 --runs 5 --json",
    "play city --pilot random --maze market --chaser astar --seed 18446744073709551615 --json",
    ...["pacman", "pacman --rules article", "ms-pacman", "ms-pacman --rules 2010"].map((game) => `play ${game} --pilot careful --seed 5 --seconds 200 --json`),
    ...["thesis", "lookahead"].map((pilot) => `play ms-pacman --pilot ${pilot} --seed 5 --seconds 20 --json`),
    "csp queens 8 --algo fc --variables random --seed 3 --json",
    "chase trap --on-tie random --seed 3 --json",
    ...["scattered", "rooms", "pacman", "braided"].map((kind) => `generate ${kind} --seed 7`),
  ];
  for (const line of lines) {
    const here = await tab.page.evaluate((line) => wasm_bindgen.Paso.command(`paso ${line}`), line);
    assert.equal(here, desktop(...line.split(" ")), line);
  }
  await tab.close();
});

test("on a tablet, a finger scrolls a lesson and steers the game", async () => {
  const tab = await Tab.open(browser, { viewport: { width: 768, height: 1024 }, hasTouch: true });
  const screen = await tab.page.context().newCDPSession(tab.page);
  const swipe = async (x, y, dx, dy) => {
    for (const [type, share] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1], ["touchEnd"]]) {
      const touchPoints = share === undefined ? [] : [{ x: x + share * dx, y: y + share * dy }];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await tab.settle();
    }
  };
  await tab.says("You are Paul");
  await swipe(...(await tab.place("Nobody steers")).middle, 0, -600);
  assert.doesNotMatch(await tab.text(), /You are Paul/);

  for (const name of ["The city game", "Turn by turn"]) await tab.page.touchscreen.tap(...(await tab.place(name)).middle);
  await tab.says("Swipe on the city");
  const [x, y] = (await tab.place("The city,")).middle;
  await swipe(x, y + 100, 60, 0);
  await tab.says("Paul at (10,11)");
  await tab.close();
});

test("a chosen lesson takes accents, outlives a reload, and is saved as a file", async () => {
  const tab = await Tab.open(browser);
  await tab.keys("Control+o");
  const choosing = tab.page.waitForEvent("filechooser");
  await tab.press("Choose files");
  await (await choosing).setFiles({ name: "quiz.md", mimeType: "text/plain", buffer: Buffer.from(QUIZ) });
  await tab.press("Your answer");
  await tab.page.keyboard.type("¿Año ");
  // A dead key: the accent waits for its letter.
  const keyboard = await tab.page.context().newCDPSession(tab.page);
  await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await tab.settle();
  await keyboard.send("Input.insertText", { text: "é" });
  await tab.page.keyboard.type("l?");
  await tab.says("¿Año él?");

  await tab.reload();
  await tab.press("Continue as");
  await tab.says("¿Año él?");
  await tab.keys("Control+s");
  const saved = await tab.save();
  assert.equal(saved.name, "quiz.md");
  assert.match(String(saved.bytes), /text = "¿Año él\?"/);
  await tab.close();
});

test("dropped files open, a lesson with the maze that it names", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "noise.maze": "no maze at all" });
  await tab.says("noise.maze: ");
  await tab.drop({ "mine.maze": "S...G" });
  await tab.says("Step 0 of 5");
  await tab.drop({ "own.md": cell('show = "astar"', 'maze = "mazes/long.maze"'), "long.maze": "S......G" });
  await tab.says("Step 0 of 8");
  await tab.reload();
  await tab.press("Continue as");
  await tab.says("Step 0 of 8");
  await tab.close();
});

test("two lessons in files of one name keep their own answers", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "quiz.md": QUIZ });
  await tab.press("Your answer");
  await tab.page.keyboard.type("my first reason");
  await tab.drop({ "quiz.md": QUIZ.replace("# Quiz", "# Next week") });
  await tab.says("Next week");
  assert.doesNotMatch(await tab.text(), /my first reason/);
  await tab.drop({ "quiz.md": QUIZ });
  await tab.says("my first reason");
  await tab.close();
});

test("runaway code is stopped, and homework set here is the desktop's and is marked here", async () => {
  const tab = await Tab.open(browser);
  for (const [code, cause] of [["loop {}", "never end"], ["fn f() { f() } f()", "deep"], ["let a = [1]; loop { a += a; }", "too much memory"]]) {
    await tab.drop({ "code.md": cell('ask = "code"', 'id = "own"', 'write = "chaser"', 'maze = "wall"', `starter = "${code}"`) });
    await tab.says(cause);
  }

  const fixture = (name) => readFile(new URL(`../../tests/fixtures/homework-${name}.md`, import.meta.url), "utf8");
  const [original, list, zip] = ["work.md", "class.csv", "work.zip"].map((name) => join(folder, name));
  await Promise.all([writeFile(original, await fixture("original")), writeFile(list, "Name\nÑu")]);
  desktop("assign", original, "--roster", list, "--out", zip);
  await tab.drop({ "work.md": await fixture("original") });
  await tab.says("Homework: A*");
  for (const name of ["File", "Set as homework…"]) await tab.press(name);
  await tab.says("Class list");
  await tab.drop({ "class.csv": "Name\nÑu" });
  await tab.says("One student: Ñu");
  await tab.press("A notebook each");
  assert.deepEqual((await tab.save()).bytes, await readFile(zip));

  for (const name of ["Close", "File", "Mark homework…"]) await tab.press(name);
  await tab.says("Choose files");
  await tab.drop({ "back.md": await fixture("hand-in") });
  await tab.says("One hand-in");
  await tab.drop({ "back.md": "another file of the same name" });
  await tab.says("2 hand-ins");
  await tab.says("The mean is 9.0 out of 9");
  await tab.close();
});

test("a run is saved as a picture and as an animation", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "short.maze": "S.G" });
  assert.equal(String((await tab.figure("This step as PNG")).bytes.subarray(1, 4)), "PNG");
  assert.equal(String((await tab.figure("The run as an animated GIF")).bytes.subarray(0, 6)), "GIF89a");
  await tab.close();
});

test("it starts from a static host, in the browser's language until another is chosen, and links keep its address", async () => {
  const html = await readFile(new URL(PAGE));
  const host = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    const tab = await Tab.open(browser, { address: `http://127.0.0.1:${host.address().port}/file.php?file=paso.html`, locale: "es-SV" });
    await tab.says("Lecciones");
    await tab.press("English");
    await tab.reload();
    await tab.press("Side by side");
    assert.match(await tab.copyLink(), /\/file\.php\?file=paso\.html#paso1-/);
    await tab.close();
  } finally {
    host.close();
  }
});

test("with no WebGL, or a file cut short, the page says so plainly", async () => {
  const cut = join(folder, "cut.html");
  await writeFile(cut, (await readFile(new URL(PAGE))).subarray(0, 2_000_000));
  const plain = await launch("--disable-3d-apis");
  try {
    for (const [by, address, words] of [[plain, PAGE, "Paso draws with WebGL"], [browser, pathToFileURL(cut).href, "damaged or cut short"]]) {
      const page = await by.newPage({ locale: "en" });
      await page.goto(address);
      await page.getByText(words).waitFor();
      await page.close();
    }
  } finally {
    await plain.close();
  }
});
