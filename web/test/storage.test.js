// Saved work in the page: what the browser keeps, and what other tabs and older pages do to it.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { QUIZ, Tab, cell, desktop, launch } from "./tab.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "paso-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const fixture = (name) => new URL(`../../tests/fixtures/${name}`, import.meta.url);
const choice = (id) => cell('ask = "choice"', `id = "${id}"`, 'prompt = "?"', `choices = ["${id} yes", "${id} no"]`, "answer = 1");

async function type(tab, words) {
  await tab.press("Your answer");
  await tab.page.keyboard.type(words);
  await tab.says(words);
}

async function comeBack(tab) {
  await tab.reload();
  await tab.press("Continue as");
}

test("work outlives the clearing of localStorage, even when the page closes at once", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "quiz.md": QUIZ });
  await type(tab, "because");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.keyboard.type("!");
  await tab.settle();
  await comeBack(tab);
  await tab.says("because!");
  await tab.close();
});

test("work in format 1 comes over whole and once, and never covers another student's", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "quiz.md": QUIZ });
  await type(tab, "already here");
  const old = JSON.parse(await readFile(fixture("release-1/local-storage.json"), "utf8"));
  await tab.page.evaluate((old) => Object.assign(localStorage, old), old);
  await tab.reload();
  await tab.reload();
  await tab.says("Continue as student 1");
  assert.equal((await tab.text()).match(/Continue as/g).length, 2);

  await tab.press("Continue as Ana");
  await tab.says("Porque sí, second tab");
  for (const name of ["File", "Kept versions", "Bring back"]) await tab.press(name);
  await tab.says("Porque sí, first tab");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await tab.press("Continue as student 1");
  await tab.says("already here");
  await tab.close();
});

test("two tabs put their answers together, even when neither hears of the other", async () => {
  const deafen = () => (BroadcastChannel.prototype.postMessage = () => {});
  for (const before of [undefined, deafen]) {
    const first = await Tab.open(browser, { before, viewport: { width: 1024, height: 1100 } });
    await first.drop({ "quiz.md": `# Quiz\n\n${["one", "two", "three"].map(choice).join("\n")}` });
    await first.says("0 of 3");
    await first.page.evaluate("paso.save()");
    const second = await first.another();
    await second.press("Continue as");
    await first.page.bringToFront();
    for (const name of ["one yes", "two no", "two yes"]) await first.press(name);
    await first.page.evaluate("paso.save()");
    await second.page.bringToFront();
    for (const name of ["two yes", "three yes"]) await second.press(name);
    await second.says("3 of 3");
    await comeBack(second);
    await second.says("3 of 3");
    await second.close();
  }
});

test("hand-ins under one file name are each their own student's", async () => {
  const handIn = (name, answers) => `${QUIZ}\n${cell("[work]", `student = "${name}"`, "[work.answers]", answers)}`;
  const tab = await Tab.open(browser);
  await tab.drop({ "quiz.md": handIn("Ana", 'why = { answer = { text = "from Ana" } }') });
  await tab.says("from Ana");
  await tab.drop({ "quiz.md": handIn("Eva", "") });
  await tab.says("Eva's work");
  assert.doesNotMatch(await tab.text(), /from Ana/);
  await tab.close();
});

test("a wrong student number can be corrected after a reload", async () => {
  const set = JSON.parse(desktop("assign", fixture("homework-original.md").pathname, "--out", folder, "--json"));
  const tab = await Tab.open(browser);
  await tab.drop({ "all.md": await readFile(join(folder, set.students[0].file), "utf8") });
  await tab.press("Student number");
  await tab.keys("8", "Enter");
  await tab.says("student number 8");
  await comeBack(tab);
  for (const name of ["File", "Reset this lesson", "Student number"]) await tab.press(name);
  await tab.keys("9", "Enter");
  await tab.says("student number 9");
  await tab.close();
});

test("storage that is blocked or full gets a warning, and the work can still be saved", async () => {
  const block = () => Object.defineProperty(window, "indexedDB", { get: () => { throw new DOMException("", "SecurityError"); } });
  const fill = () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...words) {
      if (window.hasRoom) return put.apply(this, words);
      throw new DOMException("", "QuotaExceededError");
    };
  };
  for (const [before, cause] of [[block, "lets the page store nothing"], [fill, "storage is full"]]) {
    const tab = await Tab.open(browser, { before });
    await tab.drop({ "quiz.md": QUIZ });
    await type(tab, "because");
    await tab.says(cause);
    await tab.keys("Control+s");
    assert.match(String((await tab.save()).bytes), /because/);
    if (before === fill) {
      await tab.page.evaluate(() => (window.hasRoom = true));
      await tab.page.getByText(cause).first().waitFor({ state: "detached" });
      await comeBack(tab);
      await tab.says("because");
    }
    await tab.close();
  }
});
