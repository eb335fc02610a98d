// Runs the files of suites/ in one browser, against dist/surprisal.js. Each exports a default async function.
//
//   NAME.mjs       is bundled with its npm peers and runs in the page. It is given `{ report, only }`.
//   NAME.node.mjs  runs in Node and drives Chromium. It is also given `open(address, options)` and `server`.
//
// `report(row)` takes a row of table.mjs. `only` is the text of --only, by which a suite may narrow its work.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { launchChromium, openTab } from "../scripts/browser/chromium.mjs";
import { plainPage } from "../scripts/browser/pages.mjs";
import { serve } from "../scripts/browser/server.mjs";
import { launchStock } from "../scripts/browser/webdriver.mjs";
import { dist, Failure, root } from "../scripts/shell.mjs";
import { profiled } from "./profile.mjs";
import { missed, table } from "./table.mjs";

/** @typedef {import("./table.mjs").Row} Row */
/** @typedef {import("playwright-core").Browser} Chromium */
/** @typedef {Awaited<ReturnType<typeof serve>>} Server */
/** @typedef {Pick<Awaited<ReturnType<typeof launchStock>>, "goto" | "evaluate">} Tab */

const suites = join(root, "bench", "suites");

// An isolated page has a finer clock.
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** A browser stays busy for a while after it opens a page, which would slow whichever side is timed first. */
async function machineAtRest() {
  const busy = () => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  for (let tries = 0; tries < 30; tries++) {
    const before = busy();
    await sleep(500);
    if (busy() - before <= 50) return;
  }
  console.log("The machine is not at rest, so these times may be slow.");
}

/** @param {Tab} tab @param {Server} server @param {string} file @param {string} only @returns {Promise<Row[]>} */
async function runInPage(tab, server, file, only) {
  const { outputFiles } = await build({
    entryPoints: [join(suites, file)],
    bundle: true,
    write: false,
    globalName: "suite",
    external: ["node:*", "fs", "path", "os", "worker_threads", "perf_hooks"],
  });
  const script = server.add(outputFiles[0].contents, `/${file}`, "text/javascript");
  await tab.goto(server.add(plainPage(`<script src="${script}"></script>`)));
  await machineAtRest();
  await tab.evaluate((only) => {
    /** @type {Row[]} */
    const rows = [];
    Reflect.get(window, "suite")
      .default({ only, report: (/** @type {Row} */ row) => rows.push(row) })
      .then(() => Reflect.set(window, "outcome", { rows }))
      .catch((/** @type {Error} */ error) => Reflect.set(window, "outcome", { failure: `${error}\n${error.stack}` }));
  }, only);
  // A suite can outlast the time that one request to the browser is allowed.
  for (;;) {
    const outcome = await tab.evaluate(() => Reflect.get(window, "outcome"));
    if (outcome?.failure) throw new Failure(`${file}: ${outcome.failure}`);
    if (outcome) return outcome.rows;
    await sleep(1000);
  }
}

/** @param {Chromium} browser @param {Server} server @param {string} file @param {string} only */
async function runFromNode(browser, server, file, only) {
  /** @type {Row[]} */
  const rows = [];
  /**
   * Opens a file of dist/, or a full address, with the CPU `slowdown` times slower. `before(page)` runs first.
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions & { slowdown?: number, before?: Function }} [options]
   */
  async function open(address, { slowdown = 1, before, ...options } = {}) {
    const { page, errors } = await openTab(browser, options);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await before?.(page);
    await page.goto(new URL(address, server.origin).href);
    return { page, devtools, errors };
  }
  const suite = await import(join(suites, file));
  await suite.default({ open, server, only, report: (/** @type {Row} */ row) => rows.push(row) });
  return rows;
}

/** @typedef {{ firefox?: boolean, only?: string, scale?: string, profile?: boolean }} Options */

/** @param {Chromium | Tab} browser @param {Server} server @param {string} file @param {Options} options */
async function runSuite(browser, server, file, { only = "", scale = "1", profile }) {
  const fromNode = file.endsWith(".node.mjs");
  if ("goto" in browser) return fromNode ? undefined : runInPage(browser, server, file, only);
  try {
    if (fromNode) return await runFromNode(browser, server, file, only);
    const { page } = await openTab(browser, { deviceScaleFactor: Number(scale) });
    page.on("console", (message) => console.log(message.text()));
    const run = () => runInPage(/** @type {Tab} */ (page), server, file, only);
    return await (profile ? profiled(page, server, run) : run());
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
}

/** @param {string[]} names the suites to run: all, if none @param {Options} options */
export async function runSuites(names, options) {
  const { firefox } = options;
  const all = readdirSync(suites).filter((file) => file.endsWith(".mjs"));
  const unknown = names.find((name) => !all.some((file) => file.startsWith(`${name}.`)));
  if (unknown) throw new Failure(`There is no suite "${unknown}". bench/suites/ holds ${all.join(", ")}.`);
  const files = all.filter((file) => names.length === 0 || names.includes(file.split(".")[0]));

  const server = await serve({
    folders: { "/": dist, "/node_modules/": join(root, "node_modules") },
    headers: ISOLATED,
  });
  const browser = await (firefox ? launchStock("firefox") : launchChromium());
  console.log(
    `\n${firefox ? "Firefox" : "Chromium"} ${browser.version()}, on ${cpus().length} cores of ${cpus()[0].model}`,
  );
  let misses = 0;
  for (const file of files) {
    console.log(`\n## ${file}\n`);
    try {
      const rows = await runSuite(browser, server, file, options);
      console.log(rows ? table(rows) : "Runs only in Chromium.");
      misses += rows?.filter(missed).length ?? 0;
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      process.exitCode = 1;
    }
  }
  await browser.close();
  server.close();
  console.log(`\nTargets missed: ${misses}${process.exitCode ? ", and a suite failed to run" : ""}`);
}
