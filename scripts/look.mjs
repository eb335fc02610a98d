// npm run look -- NAME... [attribute=value ...] [options]: screenshots of figures, or of pages of the book.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium, openTab } from "./browser/chromium.mjs";
import { plainPage, showFigures } from "./browser/pages.mjs";
import { serve } from "./browser/server.mjs";
import { figureTag } from "./html.mjs";
import { dist, Failure, main, root } from "./shell.mjs";

const USAGE = `npm run look -- NAME... [attribute=value ...] [options]

NAME is a figure (network) or a page (1-likelihood, lab.html), as last built.
  --all         one sheet of 1280 and 360 px, light and dark
  --dark        the dark theme
  --width N     the window's width (1280)
  --scale N     the device pixel ratio (1)
  --run SCRIPT  JavaScript to run first, in which \`figure\` is the first figure
  --from Y      where the picture starts: pixels down the page, or a selector
  --height N    how many pixels it takes from there`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    all: { type: "boolean" },
    dark: { type: "boolean" },
    width: { type: "string", default: "1280" },
    scale: { type: "string", default: "1" },
    run: { type: "string" },
    from: { type: "string", default: "0" },
    height: { type: "string", default: "Infinity" },
  },
});

/** @typedef {import("playwright-core").Browser} Browser */

/** @param {Browser} browser @param {string} url @param {number} width @param {"light" | "dark"} colorScheme */
async function shoot(browser, url, width, colorScheme) {
  const viewport = { width, height: 900 };
  const { page, errors } = await openTab(browser, { viewport, colorScheme, deviceScaleFactor: Number(options.scale) });
  try {
    await page.goto(url);
    await showFigures(page);
    await page.$$eval("img", (all) =>
      Promise.allSettled(all.map((it) => Object.assign(it, { loading: "eager" }).decode())),
    );
    await page.evaluate(`(async (figure) => { ${options.run ?? ""} })(document.querySelector("surprisal-figure"))`);
    const y = /^\d+$/.test(options.from)
      ? Number(options.from)
      : await page.$eval(options.from, (element) => element.getBoundingClientRect().top + scrollY);
    const bottom = await page.evaluate(() => document.documentElement.offsetHeight);
    const clip = { x: 0, y, width, height: Math.min(Number(options.height), bottom - y) || 1 };
    return await page.screenshot({ fullPage: true, clip });
  } finally {
    for (const error of errors) console.error(`Console error at ${width} px, ${colorScheme}: ${error}`);
    await page.context().close();
  }
}

/** The two wide pictures one above the other, and the two narrow ones beside them. @param {Browser} browser @param {string} url */
async function contactSheet(browser, url) {
  /** @param {number} width @param {"light" | "dark"} theme */
  const picture = async (width, theme) => {
    const png = await shoot(browser, url, width, theme);
    // A figure on a plain page leaves its margins empty.
    const crop = width > 1024 && url.includes("/page-") ? "margin: 0 -128px; clip-path: inset(0 128px)" : "";
    return `<img width="${width}" style="${crop}" src="data:image/png;base64,${png.toString("base64")}">`;
  };
  const wide = (await picture(1280, "light")) + (await picture(1280, "dark"));
  const narrow = (await picture(360, "light")) + (await picture(360, "dark"));
  const { page } = await openTab(browser);
  await page.setContent(`<!doctype html><body style="display: flex; align-items: start; gap: 8px; width: max-content; background: #888">
    <div style="display: grid; gap: 8px">${wide}</div>${narrow}`);
  return page.locator("body").screenshot();
}

await main(async () => {
  const names = positionals.filter((word) => !word.includes("="));
  const attributes = Object.fromEntries(
    positionals.filter((word) => word.includes("=")).map((word) => word.split(/=(.*)/s)),
  );
  if (names.length === 0) throw new Failure(USAGE);
  if (!existsSync(join(dist, "surprisal.js")))
    throw new Failure("There is nothing to look at. Run `npm run build` first.");

  const [server, browser] = await Promise.all([serve(), launchChromium()]);
  mkdirSync(join(root, "screenshots"), { recursive: true });
  for (const name of names) {
    // "lab" is both a page and a figure. Bare, it means the figure.
    const page = [name, `${name}.html`].find((file) => name !== "lab" && existsSync(join(dist, file)));
    const url = page ? `${server.origin}/${page}` : server.add(plainPage(figureTag(name, attributes)));
    const file = join(root, "screenshots", `${name}.png`);
    const theme = options.dark ? "dark" : "light";
    writeFileSync(
      file,
      await (options.all ? contactSheet(browser, url) : shoot(browser, url, Number(options.width), theme)),
    );
    console.log(file);
  }
  await browser.close();
  server.close();
});
