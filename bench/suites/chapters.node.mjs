// Each chapter with the CPU slowed 4×: how soon its first figure is drawn, and its longest task from top to bottom.
import { readdirSync } from "node:fs";
import { dist } from "../../scripts/shell.mjs";

function watchTasks() {
  window.longest = 0;
  const note = (list) => (window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
  window.first = new Promise((resolve) => {
    addEventListener("DOMContentLoaded", async () => {
      await customElements.whenDefined("surprisal-figure");
      await document.querySelector("surprisal-figure").ready;
      requestAnimationFrame(() => resolve(performance.now()));
    });
  });
}

async function scrollThrough() {
  for (const figure of document.querySelectorAll("main surprisal-figure")) {
    figure.scrollIntoView({ behavior: "instant" });
    await figure.ready;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return window.longest;
}

export default async function ({ open, report, only }) {
  for (const file of readdirSync(dist).filter((name) => /^(\d-.*|lab)\.html$/.test(name) && name.includes(only))) {
    const { page } = await open(file, { slowdown: 4, before: (tab) => tab.addInitScript(watchTasks) });
    report({ work: `${file}: first figure`, ours: await page.evaluate(() => window.first), limit: 1500 });
    report({ work: `${file}: longest task`, ours: await page.evaluate(scrollThrough), limit: 200 });
    await page.context().close();
  }
}
