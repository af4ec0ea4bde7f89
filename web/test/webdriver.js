// Firefox and WebKit as the system has them, since Playwright drives only its own builds of those.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const PATIENCE_MS = 120_000;
const LAUNCH_MS = 60_000;

export const ENGINES = {
  Firefox: (prefs) => ({
    program: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        args: ["--width=1100", "--height=850"],
        // It turns WebGL off where there is no graphics card. With no DNS, it reaches no other host.
        prefs: { "webgl.force-enabled": true, "network.dns.disabled": true, ...prefs },
      },
    },
  }),
  WebKit: () => ({ program: "WebKitWebDriver", capabilities: {}, size: { width: 1100, height: 850 } }),
};

async function countColours(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const { width, height } = image;
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.drawImage(image, 0, 0);
  return new Set(new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer)).size;
}

export class Browser {
  /** All that the browser writes goes under `home`. */
  static async launch(engine, home, tries = 3) {
    const { program, capabilities, size } = engine;
    const path = execFileSync("which", [program], { encoding: "utf8" }).trim();
    const port = await findFreePort();
    const env = { PATH: process.env.PATH, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY, HOME: home, TMPDIR: home };
    const service = new DriverService(path, { port, args: [`--port=${port}`], env, loopback: true });
    const executor = new Executor(new HttpClient(await service.start(PATIENCE_MS)));
    const browser = new Browser();
    browser.driver = WebDriver.createSession(executor, capabilities, () => service.kill());
    browser.service = service;
    // Now and then WebKit ends as it starts, and its driver would wait for ever.
    if (!(await Promise.race([browser.driver.getSession(), sleep(LAUNCH_MS, false, { ref: false })]))) {
      await service.kill();
      assert.ok(tries > 1, `${program} did not start its browser`);
      return Browser.launch(engine, home, tries - 1);
    }
    await browser.driver.manage().setTimeouts({ script: PATIENCE_MS });
    if (size) await browser.driver.manage().window().setRect(size);
    return browser;
  }

  /** Even if the browser is gone. */
  async close() {
    await Promise.race([this.driver.quit(), sleep(LAUNCH_MS, false, { ref: false })]).finally(() => this.service.kill());
  }

  run(script, ...words) {
    return this.driver.executeScript(script, ...words);
  }

  async until(what, look) {
    const end = Date.now() + PATIENCE_MS;
    for (;;) {
      const found = await look();
      if (found) return found;
      if (Date.now() > end) assert.fail(`no ${what} in:\n${await this.run(() => document.body.innerText)}`);
      await sleep(100);
    }
  }

  /** Turns to the frame, if there is one. */
  async enter() {
    await this.driver.switchTo().defaultContent();
    if (await this.run(() => frames.length)) await this.driver.switchTo().frame(0);
  }

  /** Waits for Paso, and turns on what a screen reader would read. */
  async started() {
    await this.enter();
    await this.until("start", () => this.run(() => document.querySelector("#cover")?.hidden));
    await this.run(() => document.querySelector("#speak").click());
  }

  /** How many colours are on the screen, or 0 if no screenshot came, as happens now and then in WebKit. */
  async colours() {
    // Firefox takes screenshots only from the outermost page.
    await this.driver.switchTo().defaultContent();
    const png = await this.driver.takeScreenshot().catch((error) => console.warn(`No screenshot: ${error}`));
    const count = png ? await this.run(countColours, png) : 0;
    await this.enter();
    return count;
  }

  async text() {
    const lines = await this.run(() => [...document.querySelectorAll("#mirror > div, #spoken")].map((it) => it.textContent));
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  says(words) {
    return this.until(`"${words}"`, async () => (await this.text()).includes(words));
  }

  /** Lets the page draw what the last input did. */
  settle() {
    return this.run(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Clicks the first thing whose name begins so. */
  async press(name) {
    const find = (name) => [...document.querySelectorAll("#mirror > div")].find((it) => it.textContent.startsWith(name))?.dataset.place;
    // A dialog may still be moving into its place.
    const place = await this.until(`"${name}"`, async () => {
      const before = await this.run(find, name);
      await this.settle();
      return before === (await this.run(find, name)) && before;
    });
    const [x, y, width, height] = place.split(",").map(Number);
    await this.driver.actions({ async: true }).move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 }).perform();
    await this.settle();
    await this.driver.actions({ async: true }).press().release().perform();
    await this.settle();
  }

  async type(keys) {
    await this.driver.actions({ async: true }).sendKeys(keys).perform();
    await this.settle();
  }
}
