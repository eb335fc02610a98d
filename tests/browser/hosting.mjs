// What the tests of sharing and of hosts have in common.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, openFigure, root, serve } from "./harness.mjs";

/** Text that HTML, Markdown, TeX or a template would act on. */
export const AWKWARD = 'R&D "x" </script><img src=x onerror=alert(1)> *a* $b$ `c` {{#include d}} {{< e >}} \\n é';

export const library = await (await import(pathToFileURL(join(dist, "surprisal.mjs")).href)).load();

/** An empty folder outside the checkout. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "surprisal-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of one of examples/, with surprisal.js in its subfolder `place`. */
export function copyExample(t, name, place = ".") {
  const folder = scratch(t);
  cpSync(join(root, "examples", name), folder, { recursive: true });
  mkdirSync(join(folder, place), { recursive: true });
  cpSync(join(dist, "surprisal.js"), join(folder, place, "surprisal.js"));
  return folder;
}

/** Serves a folder at an origin of its own, and gives the address of its index.html. */
export async function publish(t, folder) {
  const site = await serve({ folders: { "/": folder } });
  t.after(site.close);
  return `${site.origin}/index.html`;
}

/** The state of the figure at a locator, once it is drawn. */
export function drawn(figure) {
  return figure.evaluate(async (element) => {
    await customElements.whenDefined("surprisal-figure");
    element.scrollIntoView();
    await element.ready;
    return element.state;
  });
}

export async function openShare(figure) {
  await figure.getByRole("button", { name: "Share" }).click();
  return figure.getByRole("dialog");
}

/** Presses one of the dialog's buttons, and gives the path and the contents of the file that it saves. */
export async function saved(dialog, label, folder) {
  const press = dialog.getByRole("button", { name: label }).click();
  const [download] = await Promise.all([dialog.page().waitForEvent("download"), press]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return { path, url: pathToFileURL(path).href, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}

/** What the dialog offers to a kind of host, for a figure with an awkward caption, and that figure's state. */
export async function snippetFor(t, host) {
  const { figure, state } = await openFigure(t, "bernoulli-sgd", { rate: 0.02, step: 40 });
  const dialog = await openShare(figure);
  await dialog.getByLabel("Caption").fill(AWKWARD);
  await dialog.getByLabel("Host").selectOption(host);
  return { snippet: await dialog.getByRole("textbox", { name: "The snippet" }).inputValue(), state: await state() };
}

export async function assertPasted(figure, { state }) {
  assert.deepEqual(await drawn(figure), state);
  assert.equal(await figure.locator(".caption").textContent(), AWKWARD);
}

/** The examples' figure is drawn and answers the keyboard, and goes dark after `darken`. */
export async function assertAlive(figure, darken) {
  const { settings, readouts } = await drawn(figure);
  assert.equal(settings.rate, 0.3);
  assert.ok(readouts.accuracy > 0.8);
  await figure.getByRole("slider", { name: /epochs/i }).press("Home");
  await figure.evaluate((element) => element.set({}));
  assert.notEqual((await drawn(figure)).readouts.objective, readouts.objective);

  const corner = (isDark) =>
    figure.locator("canvas").evaluate(async (canvas, isDark) => {
      for (let tries = 0; tries < 600; tries++) {
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        if (copy.getImageData(0, 0, 1, 1).data[0] < 128 === isDark) return true;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      return false;
    }, isDark);
  assert.ok(await corner(false), "the picture starts light");
  await darken();
  await drawn(figure);
  assert.ok(await corner(true), "the picture follows the host into the dark");
}

export const bySystem = (page) => () => page.emulateMedia({ colorScheme: "dark" });
