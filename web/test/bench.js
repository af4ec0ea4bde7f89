// How long the page takes to start, and the longest that any work holds it. `npm run bench`
// It times the program's own work in each frame, and not the drawing, which is the graphics card's.

import { readFileSync, readdirSync } from "node:fs";
import { ASTAR, LAB, Tab, desktop, launch } from "./tab.js";

/** For a frame of a batch, and for a picture, which is made at one go. */
const [BATCH_MS, PICTURE_MS] = [500, 2000];
const CHECK_MS = 2000;

// The program also runs a frame as a click ends.
const timeFrames = () => {
  window.longest = 0;
  window.times = [];
  const timed = (work) => (argument) => {
    const began = performance.now();
    work(argument);
    window.times.push(performance.now() - began);
    window.longest = Math.max(window.longest, window.times.at(-1));
  };
  const [request, listen] = [window.requestAnimationFrame, document.addEventListener];
  window.requestAnimationFrame = (draw) => request(timed(draw));
  document.addEventListener = (type, work, options) => listen.call(document, type, type === "pointerup" ? timed(work) : work, options);
};

const browser = await launch();
const began = Date.now();
const tab = await Tab.open(browser, { before: timeFrames });
console.log(`start: ${Date.now() - began} ms`);

async function measure(name, work, most = BATCH_MS) {
  await tab.page.evaluate(() => (window.longest = 0));
  const began = Date.now();
  await work();
  await tab.settle();
  const longest = await tab.page.evaluate(() => window.longest);
  console.log(`${name}: longest frame ${longest.toFixed(0)} ms, in ${((Date.now() - began) / 1000).toFixed(1)} s`);
  if (longest > most) process.exitCode = 1;
  return Date.now() - began;
}

const open = async (...lines) => {
  await tab.drop({ "bench.md": ["```paso", ...lines, "```"].join("\n") });
  await tab.settle();
};

await measure("paging through every lesson", async () => {
  const folder = new URL("../../lessons/en/", import.meta.url);
  for (const name of readdirSync(folder).filter((name) => /^\d/.test(name))) {
    await tab.drop({ [name]: readFileSync(new URL(name, folder), "utf8") });
    await tab.keys(...Array(16).fill("PageDown"));
  }
});
for (const [name, ...more] of [["density"], ["size"], ["time", 'maze = "city"'], ["rules", 'maze = "city"'], ["tournament", 'maze = "plaza"']]) {
  await measure(`experiment ${name}`, async () => {
    await open('show = "experiment"', `measure = "${name}"`, ...more);
    await tab.press("Run");
    await tab.says("Run it again", 600_000);
  });
}
for (const pilot of ["none", "thesis", "lookahead"]) {
  await open('show = "ms-pacman"', 'maze = "orchard"', "rules = 2010", `pilot = "${pilot}"`);
  await tab.keys("Space");
  await tab.page.waitForTimeout(3000);
  await tab.page.evaluate(() => (window.times = []));
  await tab.page.waitForTimeout(30_000);
  // Waiting for the page to settle runs frames that do nothing.
  const times = (await tab.page.evaluate(() => window.times)).filter((time) => time > 0.5).sort((a, b) => a - b);
  const [median, most, longest] = [0.5, 0.99, 1].map((share) => times[Math.floor(share * (times.length - 1))]);
  await tab.keys("Space");
  console.log(`pilot ${pilot}: ${times.length} frames; median ${median.toFixed(1)} ms, 99% under ${most.toFixed(1)} ms, longest ${longest.toFixed(1)} ms`);
  if (pilot !== "none" && most > 1000 / 60) process.exitCode = 1;
}
await measure("the thesis's 40 games", async () => {
  await open('show = "scores"');
  await tab.press("Run");
  await tab.says("Run it again", 600_000);
});
await measure("hiding places of the largest city", async () => {
  await open('show = "map"', 'maze = "city"', 'colour = "targets"');
  await tab.says("The best place");
});
await measure("a GIF of the trap", async () => {
  await tab.press("Side by side");
  await tab.figure("The run as an animated GIF");
});
await measure("a PNG of it", () => tab.figure("This step as PNG"), PICTURE_MS);
await measure("a GIF of the game", async () => {
  await tab.press("The city game");
  await tab.keys("ArrowLeft");
  await tab.says("Paul at (1,11)");
  await tab.keys("Space");
  await tab.figure("The run as an animated GIF");
});
await tab.drop({ "lab.md": LAB });
await tab.says("Nothing is expanded yet");
await tab.drop({ "own.py": ASTAR });
const checking = await measure("a check of A* in Python", async () => {
  await tab.press("Check");
  await tab.says("It is right on all");
});
if (checking > CHECK_MS) process.exitCode = 1;
await tab.drop({ "large.maze": desktop("generate", "braided", "--size", "511x511") });
await measure("running all of a 511 × 511 maze", () => tab.press("Run it all"));
await measure("a PNG of that", () => tab.figure("This step as PNG"), PICTURE_MS);
await tab.close();
await browser.close();
