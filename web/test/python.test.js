// Students' code in the page, where it runs in workers.

import { readFile } from "node:fs/promises";
import { after, afterEach, test } from "node:test";
import { ASTAR, LAB, Tab, cell, desktop, launch } from "./tab.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

async function lab(text = LAB) {
  const tab = await Tab.open(browser, { viewport: { width: 1366, height: 650 } });
  await tab.drop({ "lab.md": text });
  await tab.says("Your code");
  await tab.settle();
  return tab;
}

test("a search is stepped and checked as on the desktop, and is still right after a reload", async () => {
  const tab = await lab();
  await tab.drop({ "own.py": ASTAR });
  await tab.press("Check");
  await tab.says(JSON.parse(desktop("test", "../../tests/programs/right/astar_heap.py", "--json", "--lang", "en")).message);
  await tab.says("Nothing is expanded yet");
  await tab.keys("ArrowRight", "ArrowRight");
  await tab.says("Expansion 2: (2,2)");
  await tab.reload();
  await tab.press("Continue as");
  await tab.press("Lab: 1 of 1 question done");
  await tab.says("Nothing is expanded yet");
  await tab.drop({ "own.py": ASTAR.replace("+ cost", "+ 1") });
  await tab.press("Check");
  await tab.says("counts 1 for every move");
  await tab.close();
});

test("no program takes the page down, and each is told why it was ended", async () => {
  const tab = await lab();
  for (const [line, words] of [
    ["while True: pass", "never end"],
    ["search(problem)", "400 deep"],
    ["kept = [bytes(10 ** 7) + b'x' for _ in range(999)]", "memory limit"],
    ["9 ** 9 ** 9", "limit"],
    ["open('a')", "is not available"],
  ]) {
    await tab.drop({ "own.py": `def search(problem):\n    ${line}` });
    await tab.says(line);
    await tab.says(words);
  }
  await tab.drop({ "own.py": "def search(problem):\n    sum(range(2 * 10 ** 9))" });
  await tab.press("Stop");
  await tab.says("The code was stopped");
  await tab.press("Run it again");
  await tab.says("time limit");
  await tab.close();
});

test("Rhai runs in a worker too, and what overflows its stack is told of", async () => {
  const tab = await lab(cell('ask = "code"', 'id = "own"', 'write = "chaser"', 'maze = "wall"'));
  await tab.drop({ "own.rhai": 'let a = [];\nfor i in 0..4000 { a = [a]; }\nprint(a);\n"up"' });
  await tab.says("Not yet");
  await tab.drop({ "own.rhai": '"north"' });
  await tab.says('It returned "north"');
  await tab.close();
});

test("a teacher's puzzle in Python opens as a graph", async () => {
  const tab = await Tab.open(browser);
  await tab.drop({ "jugs.py": await readFile(new URL("../../docs/examples/jugs.py", import.meta.url), "utf8") });
  await tab.says("(0, 0)");
  await tab.close();
});

test("a thief in Python plays the game that the built-in one does", async () => {
  const starter = await readFile(new URL("../../src/chase/next_step.py", import.meta.url), "utf8");
  const own = cell('ask = "code"', 'id = "own"', 'write = "chaser"', 'maze = "wall"', `starter = '''\n${starter}'''`);
  const tab = await Tab.open(browser);
  await tab.drop({ "game.md": `# My thief\n\n${cell('show = "city"', 'maze = "barrio"', 'code = "own"')}${own}` });
  await tab.says("My thief");
  await tab.press("More controls");
  await tab.keys("ArrowLeft");
  await tab.says("Paul at (1,11)");
  await tab.says("vigilance from");
  await tab.close();
});
