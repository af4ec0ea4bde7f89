// Homework in the page, from the school's class list back to its gradebook.

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Tab, cell, desktop, launch } from "./tab.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "paso-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const WORK = [
  "# Queues\n",
  cell('ask = "choice"', 'id = "which"', 'prompt = "Which is the list of breadth-first search?"', 'choices = ["A stack", "A queue"]', "answer = 2"),
  cell('ask = "text"', 'id = "why"', 'prompt = "Why?"'),
].join("\n");

const answered = (copy, choice) =>
  `${copy}\n${cell("[work]", "[work.answers]", `which = { answer = { choice = ${choice} } }`, `why = { answer = { text = "Reason ${choice}" } }`)}`;

for (const [list, expected] of [
  ["moodle-worksheet-es.csv", /Pérez,jose@x.test,Enviado para calificar,"2,5","10,00"/],
  ["canvas.csv", /jperez,Prog 1,2.25\n/],
  ["plain.xlsx", /^PK/],
]) {
  test(`${list} comes back with marks and feedback, as the desktop writes them`, async () => {
    const path = (name) => join(folder, `${list}-${name}`);
    const [original, roster, ending] = [join(folder, "work.md"), join(import.meta.dirname, "../../tests/fixtures/class-lists", list), list.split(".")[1]];
    await writeFile(original, WORK);
    desktop("assign", original, "--roster", roster, "--out", path("set"));
    const [ana, jose] = await Promise.all((await readdir(path("set"))).sort().map((name) => readFile(join(path("set"), name), "utf8")));
    const back = { "a.md": answered(ana, 2), "b.md": answered(jose, 1) };

    const tab = await Tab.open(browser, { viewport: { width: 1366, height: 650 } });
    await tab.drop({ "work.md": WORK });
    await tab.says("Queues");
    for (const name of ["File", "Set as homework…"]) await tab.press(name);
    await tab.says("Class list");
    await tab.drop({ [list]: await readFile(roster) });
    await tab.says(" students, from ");
    const isMoodles = list.startsWith("moodle");
    await tab.press(isMoodles ? "A zip for Moodle" : "A notebook each");
    desktop("assign", original, "--roster", roster, "--out", path("set.zip"), ...(isMoodles ? ["--moodle"] : []));
    assert.deepEqual((await tab.save()).bytes, await readFile(path("set.zip")));

    for (const name of ["Close", "File", "Mark homework…"]) await tab.press(name);
    await tab.says("No hand-ins yet");
    await tab.drop(back);
    await tab.says("The mean is 0.5 out of 1.");
    for (const name of ["By question", "Score question 2"]) await tab.press(name);
    await tab.says("Reason 2");
    await tab.keys("1", "Enter", ",", "5", "Tab", "<", "Enter");
    await tab.says("Every answer to question 2 has its score.");
    await tab.reload();
    await tab.press("Continue as");
    await tab.says("The mean is 1.2 out of 2.");

    await tab.press("Give back");
    const saved = async (name) => {
      await tab.press(name);
      return (await tab.save()).bytes;
    };
    const [gradebook, feedback] = [await saved("Save the gradebook"), await saved("Save the feedback")];
    await writeFile(path("scores.json"), await saved("Save a backup"));
    await tab.close();

    await Promise.all(Object.entries(back).map(([name, text]) => writeFile(path(name), text)));
    const outputs = ["--gradebook", path(`out.${ending}`), "--feedback", path("out.zip")];
    desktop("mark", path("a.md"), path("b.md"), "--original", original, "--roster", roster, "--scores", path("scores.json"), ...outputs);
    assert.match(String(gradebook), expected);
    assert.deepEqual([gradebook, feedback], [await readFile(path(`out.${ending}`)), await readFile(path("out.zip"))]);
  });
}

test("a page saved with homework in it opens on it, keeps the work, and can be saved again", async () => {
  const opened = async (name, bytes) => {
    await writeFile(join(folder, name), bytes);
    return Tab.open(browser, { address: pathToFileURL(join(folder, name)).href });
  };
  const teacher = await Tab.open(browser);
  await teacher.drop({ "work.md": WORK.replace("Why?", "Why `</script>`?") });
  await teacher.says("Queues");
  for (const name of ["File", "Set as homework…", "A web page, with Paso inside"]) await teacher.press(name);
  const page = await teacher.save();
  await teacher.close();
  assert.equal(page.name, "work - homework.html");

  const student = await opened("homework.html", page.bytes);
  await student.press("Student number");
  await student.keys("7", "Enter");
  await student.press("Your answer");
  await student.page.keyboard.type("In order");
  await student.says("In order");
  await student.reload();
  await student.press("Continue as");
  await student.says("In order");
  await student.drop({ "lab.md": `# Lab\n\n${cell('ask = "code"', 'id = "own"', 'write = "search"', 'maze = "wall"', 'starter = "def search(problem):\\n    return oops"')}` });
  await student.says("oops");
  for (const name of ["File", "Save as a page"]) await student.press(name);
  const again = await student.save();
  await student.close();

  const other = await opened("lab.html", again.bytes);
  await other.says("Line 2");
  assert.ok(!(await other.text()).includes("Queues") && Math.abs(again.bytes.length - page.bytes.length) < 2000);
  await other.close();
});
