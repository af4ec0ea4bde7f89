// The page in Firefox and WebKit, opened in each way that a school might. They need a display.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { ASTAR, PAGE, QUIZ, cell, desktop } from "./tab.js";
import { Browser, ENGINES } from "./webdriver.js";

const folder = await mkdtemp(join(tmpdir(), "paso-"));
const [notebook, file] = ["quiz.md", "quiz.html"].map((name) => join(folder, name));
const LAB = cell('ask = "code"', 'id = "own"', 'write = "search"', 'maze = "wall"', `starter = '''\n${ASTAR}'''`);

// Plain WebDriver cannot read the console, and in Firefox cannot see the page's own variables.
function listen() {
  /* global paso */
  window.save = () => paso.save();
  const faults = (window.faults = []);
  console.error = (...words) => faults.push(words.join(" "));
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(`${event.violatedDirective} ${event.blockedURI}`));
}

await writeFile(notebook, `${QUIZ}\n${cell('show = "astar"', 'maze = "wall"')}`);
desktop("page", notebook, "--paso", fileURLToPath(PAGE), "--out", file);
const html = (await readFile(file, "utf8")).replace("</head>", `<script>(${listen})()</script></head>`);
await writeFile(file, html);

const host = createServer(({ url }, response) => {
  const frame = (rules) => `<!doctype html><iframe ${rules} src="${served}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  const pages = { "/?lang=en": html, "/course": frame(""), "/sandbox": frame('sandbox="allow-scripts"') };
  response.setHeader("content-type", "text/html").end(pages[url]);
});
await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
after(() => {
  host.close();
  return rm(folder, { recursive: true, maxRetries: 10 });
});

// To a browser these are two sites, as a course and the host of its files often are.
const served = `http://127.0.0.1:${host.address().port}/?lang=en`;
const school = `http://localhost:${host.address().port}`;

const WAYS = [
  { way: "from a file", address: `${pathToFileURL(file)}?lang=en`, canStore: true },
  { way: "from a server", address: served, canStore: true },
  { way: "in another site's frame", address: `${school}/course`, canStore: true },
];
const BLOCKED = {
  Firefox: { way: "in a frame whose cookies are blocked", address: `${school}/course`, prefs: { "network.cookie.cookieBehavior": 1 } },
  WebKit: { way: "in a sandboxed frame", address: `${school}/sandbox` },
};

// A reading waits for the writing before it, so the reload does not race a slow disk.
function writingsDone() {
  return new Promise((done) => {
    indexedDB.open("paso").onsuccess = ({ target }) => {
      target.result.transaction("files").objectStore("files").count().onsuccess = () => done();
    };
  });
}

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const { way, address, canStore, prefs } of [...WAYS, BLOCKED[name]]) {
    test(`${name}, ${way}: it draws, ${canStore ? "keeps an answer" : "says that it cannot save"}, steps a search and runs Python`, { timeout: 300_000 }, async (t) => {
      const browser = await Browser.launch(engine(prefs), await mkdtemp(join(folder, "home-")));
      t.after(() => browser.close());
      t.diagnostic(`${name} ${(await browser.driver.getCapabilities()).getBrowserVersion()}`);
      await browser.driver.get(address);
      await browser.started();
      // The text copy of the screen would be there even if the canvas were blank.
      await browser.until("picture", async () => (await browser.colours()) > 100);

      await browser.press("Your answer");
      await browser.type("because");
      await browser.says("because");
      if (canStore) {
        assert.ok(await browser.run("return save()"));
        await browser.run(writingsDone);
        assert.deepEqual(await browser.run("return faults"), []);
        await browser.driver.navigate().refresh();
        await browser.started();
        await browser.press("Continue as");
        await browser.says("because");
      } else {
        await browser.says("lets the page store nothing");
        await browser.type(Key.ESCAPE);
      }

      await browser.type(Key.ARROW_RIGHT);
      await browser.says("Step 1 of");

      await browser.run('return openFiles([new File([arguments[0]], "lab.md")])', LAB);
      await browser.says("Nothing is expanded yet");
      // There is no step to take until the worker has answered.
      await browser.until("step of the Python", async () => {
        await browser.type(Key.ARROW_RIGHT);
        return /Expansion \d+: \(\d,\d\)/.test(await browser.text());
      });
      assert.deepEqual(await browser.run("return faults"), []);
    });
  }
}
