// Where the wasm spends its time, by Chromium's sampling profiler.
import { plainPage } from "../scripts/browser/pages.mjs";

const LISTED = 40;

/**
 * Runs `work`, and prints each function's own share of the time in wasm.
 * @template T
 * @param {import("playwright-core").Page} page @param {import("./run.mjs").Server} server @param {() => Promise<T>} work
 */
export async function profiled(page, server, work) {
  // The profiler stays with one process, so the tab must already be on the suite's origin.
  await page.goto(server.add(plainPage("")));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.start");
  const result = await work();
  const { profile } = await devtools.send("Profiler.stop");

  /** @type {Map<string, number>} */
  const samples = new Map();
  let total = 0;
  for (const { callFrame, hitCount = 0 } of profile.nodes) {
    // The functions without names are the unpacker's.
    if (!callFrame.url.startsWith("wasm:") || callFrame.functionName.startsWith("wasm-function")) continue;
    const name = callFrame.functionName.replace(/\[[0-9a-f]+\]|\b[a-z_0-9\]]+::(?=[A-Z])/g, "");
    samples.set(name, (samples.get(name) ?? 0) + hitCount);
    total += hitCount;
  }
  for (const [name, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, LISTED)) {
    console.log(`${((100 * count) / total).toFixed(1).padStart(5)}%  ${name.slice(0, 200)}`);
  }
  return result;
}
