import { chromium } from "playwright-core";
import { find, setUpBrowsers } from "../setup/browsers.mjs";

/** Playwright itself turns Chromium's background networking off. @param {string[]} [args] */
export function launchChromium(args = []) {
  setUpBrowsers("chromium");
  return chromium.launch({ executablePath: find("chromium"), args: ["--disable-quic", ...args] });
}

/**
 * Opens a tab in a fresh profile. `errors` collects its console errors and uncaught exceptions.
 * @param {import("playwright-core").Browser} browser @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openTab(browser, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  /** @type {string[]} */
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
  context.setDefaultTimeout(60_000);
  return { page: await context.newPage(), errors };
}
