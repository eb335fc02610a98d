// What every browser test starts from. Each `open…` takes the test's context `t`, closes its tab when the test ends,
// and fails the test on any console error. `options` are those of Playwright's `newContext` (viewport, colorScheme,
// hasTouch, …), and `before(page)`, which runs before the page is opened.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { launchChromium, openTab } from "../../scripts/browser/chromium.mjs";
import { plainPage, showFigures } from "../../scripts/browser/pages.mjs";
import { serve } from "../../scripts/browser/server.mjs";
import { launchStock } from "../../scripts/browser/webdriver.mjs";
import { figureTag } from "../../scripts/html.mjs";
import { canInstall, find } from "../../scripts/setup/browsers.mjs";

export { dist, root } from "../../scripts/shell.mjs";
export { figureTag, plainPage, serve, showFigures };

/** Serves dist/. `server.add(body, path?, type?)` adds a file, and gives its address. */
export const server = await serve();

const browsers = {};
after(async () => {
  for (const launch of await Promise.allSettled(Object.values(browsers))) await launch.value?.close();
  server.close();
});

/** Opens a file of dist/, or a full address, in Chromium. A test that expects errors empties `errors`. */
export async function openPage(t, address, { before, ...options } = {}) {
  const { page, errors } = await openTab(await (browsers.chromium ??= launchChromium()), options);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, [], "the console shows errors");
  });
  await before?.(page);
  await page.goto(new URL(address, server.origin).href);
  return { page, errors };
}

/** Opens a plain page that holds surprisal.js and `body`. */
export function openHtml(t, body, options) {
  return openPage(t, server.add(plainPage(body)), options);
}

/** Opens one figure and waits for its picture. `figure` is a locator; `state()` reads the element's state. */
export async function openFigure(t, name, attributes, options) {
  const { page, errors } = await openHtml(t, figureTag(name, attributes), options);
  await showFigures(page);
  const figure = page.locator("surprisal-figure").first();
  return { page, errors, figure, state: () => figure.evaluate((element) => element.state) };
}

/** What axe-core finds against WCAG 2.2 AA and its own best practices, a line for each element. */
export async function accessibilityViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, html }) => `${id}: ${target} ${html.slice(0, 100)}`),
  );
}

const RECORD_ERRORS = `<script>
  window.errors = [];
  console.error = (...words) => errors.push(words.map((word) => word + " " + (word?.stack ?? "")).join(" "));
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
</script>`;

async function inStock(engine, script, argument, body = "") {
  const browser = await (browsers[engine] ??= launchStock(engine));
  await browser.goto(server.add(plainPage(RECORD_ERRORS + body)));
  const errors = () => browser.evaluate(() => window.errors);
  // A figure tells only the console what its fault was.
  const result = await browser.evaluate(script, argument).catch(async (cause) => {
    throw new Error(`The script failed. ${engine}'s console shows: ${(await errors()).join("\n")}`, { cause });
  });
  assert.deepEqual(await errors(), [], `${engine}'s console shows errors`);
  return result;
}

/** `(script, argument?, body?)`: runs `script(argument)` on a plain page, and gives its result, by way of JSON. */
export const inFirefox = (...call) => inStock("firefox", ...call);
export const inWebKit = (...call) => inStock("webkit", ...call);

/** For a test's `skip` option: WebKitGTK's driver exists only on Linux. */
export const withoutWebKit =
  !canInstall && !(find("webkitdriver") && find("xvfb")) && "WebKitWebDriver is not installed";
