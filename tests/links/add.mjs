// node tests/links/add.mjs: adds a link to format-1.jsonl for each figure of dist/ that has none. It changes no line.
import { appendFileSync, readFileSync } from "node:fs";
import { launchChromium } from "../../scripts/browser/chromium.mjs";
import { plainPage } from "../../scripts/browser/pages.mjs";
import { serve } from "../../scripts/browser/server.mjs";
import { makeLinks } from "./states.mjs";

const file = new URL("format-1.jsonl", import.meta.url);
const [server, browser] = [await serve(), await launchChromium()];
try {
  const page = await browser.newPage();
  await page.goto(server.add(plainPage()));
  const names = await page.evaluate(async () => (await Surprisal.load()).figures().map(({ name }) => name));
  const kept = readFileSync(file, "utf8");
  const missing = names.filter((name) => !kept.includes(`{"name":"${name}"`));
  for (const entry of await page.evaluate(makeLinks, missing)) appendFileSync(file, `${JSON.stringify(entry)}\n`);
  console.log(`Added ${missing.join(", ") || "nothing"}.`);
} finally {
  await browser.close();
  server.close();
}
