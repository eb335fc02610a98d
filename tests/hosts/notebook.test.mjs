import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage, serve } from "../browser/harness.mjs";
import { assertAlive, assertPasted, copyExample, drawn, snippetFor } from "../browser/hosting.mjs";
import { pythonPrograms } from "./tools.mjs";

/** Starts JupyterLab on loopback, with its settings in `folder`. */
async function startLab(folder) {
  const programs = pythonPrograms();
  const [{ origin, close }, token] = [await serve(), randomUUID()];
  close();
  const env = { ...process.env, HOME: folder, JUPYTER_TOKEN: token, PATH: `${programs}:${process.env.PATH}` };
  const flags = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    `--port=${new URL(origin).port}`,
    "--expose-app-in-browser",
  ];
  const offline = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const lab = spawn(join(programs, "jupyter-lab"), [...flags, ...offline], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  await new Promise((resolve, reject) => {
    lab.stderr.on("data", (chunk) => (log += chunk).includes("is running at") && resolve());
    lab.on("exit", () => reject(new Error(log)));
  });
  return { lab, address: `${origin}/lab/tree/figure.ipynb?token=${token}` };
}

test("JupyterLab, through anywidget", async (t) => {
  const [folder, shared] = [copyExample(t, "notebook"), await snippetFor(t, "Jupyter notebook")];
  const notebook = JSON.parse(readFileSync(join(folder, "figure.ipynb"), "utf8"));
  notebook.cells.push({ ...notebook.cells[0], id: "pasted", source: shared.snippet });
  writeFileSync(join(folder, "figure.ipynb"), JSON.stringify(notebook));

  const { lab, address } = await startLab(folder);
  let page;
  try {
    ({ page } = await openPage(t, address, { viewport: { width: 1280, height: 2400 } }));
    await page.getByText("Python 3 (ipykernel) | Idle").waitFor({ timeout: 180_000 });
    async function runCell(index) {
      await page.locator(".jp-Cell .cm-content").nth(index).click();
      await page.keyboard.press("Control+Enter");
    }
    await runCell(0);
    const figure = page.locator("surprisal-figure").first();
    await assertAlive(figure, () =>
      page.evaluate(() => window.jupyterapp.commands.execute("apputils:change-theme", { theme: "JupyterLab Dark" })),
    );

    const { settings, readouts } = await drawn(figure);
    await runCell(1);
    const printed = await page.locator(".jp-OutputArea-output pre").textContent();
    assert.deepEqual(printed.match(/[\d.]+/g).map(Number), [settings.epochs, readouts.objective]);

    await runCell(2);
    await page.waitForFunction(() => document.querySelector("surprisal-figure").state.settings.rate === 0.05);
    await runCell(3);
    await assertPasted(page.locator("surprisal-figure").nth(1), shared);
  } finally {
    // First the page, which would complain of losing its server.
    await page?.close();
    if (lab.kill()) await once(lab, "exit");
  }
});
