// The package and the crate, as another project gets them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { setUpRust } from "../../scripts/setup/rust.mjs";
import { openPage, root } from "../browser/harness.mjs";
import { assertAlive, bySystem, drawn, library, openShare, publish, saved, scratch } from "../browser/hosting.mjs";
import { npmPackages } from "./tools.mjs";

// Builds outside the checkout share its compiled dependencies.
process.env.CARGO_TARGET_DIR ??= join(root, "target");
const say = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const SETTINGS = { model: "logistic", data: "penguins", x: ["body_mass_g"], y: "sex" };
const ours = library.train(SETTINGS);
ours.advance(ours.steps);

const TRAIN = `import { load } from "surprisal";
const run = (await load()).train(${JSON.stringify(SETTINGS)});
for (const { step, loss } of run) if (!(step > 0 && loss > 0)) throw new Error("a bad step");
console.log(run.objective());
`;
const TYPED = `// @ts-expect-error: there is no such model
(await load()).fit({ model: "logical", data: "ames", y: "price" });
document.querySelector("surprisal-figure")?.state.step.toFixed();
`;

async function useInstalled(t, source) {
  const folder = scratch(t);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  say(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const installed = readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["surprisal"], "it has no dependencies");

  writeFileSync(join(folder, "train.js"), TRAIN);
  assert.equal(Number(say(folder, process.execPath, "train.js")), ours.objective());

  const plain = readFileSync(join(root, "examples", "html", "index.html"), "utf8");
  writeFileSync(join(folder, "plain.html"), plain.replace("surprisal.js", "node_modules/surprisal/dist/surprisal.js"));
  const { page } = await openPage(t, pathToFileURL(join(folder, "plain.html")).href);
  await assertAlive(page.locator("surprisal-figure"), bySystem(page));

  cpSync(join(root, "examples", "vite"), folder, { recursive: true });
  say(folder, join(npmPackages(), ".bin", "vite"), "build", "--logLevel", "error");
  const app = (await openPage(t, await publish(t, join(folder, "dist")))).page;
  await app.getByText("Each square foot adds 0.11").waitFor();
  const figure = app.locator("surprisal-figure").first();
  await assertAlive(figure, bySystem(app));
  // Vite has rewritten the library, and the page that it saves must work all the same.
  const { url } = await saved(await openShare(figure), "Single-file page", scratch(t));
  assert.deepEqual(await drawn((await openPage(t, url)).page.locator("surprisal-figure")), await drawn(figure));

  writeFileSync(join(folder, "typed.ts"), TRAIN + TYPED);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--pretty", "false"];
  say(folder, join(root, "node_modules", ".bin", "tsc"), ...flags, "typed.ts", "main.ts");
}

test("the package, from a tarball", async (t) => {
  const folder = scratch(t);
  say(root, "npm", "pack", "--silent", "--pack-destination", folder);
  await useInstalled(t, join(folder, readdirSync(folder)[0]));
});

test("the package, from a git URL", (t) => useInstalled(t, `git+${pathToFileURL(root)}`));

test("the crate, in another Rust project", (t) => {
  setUpRust();
  const folder = scratch(t);
  cpSync(join(root, "examples", "rust"), folder, { recursive: true });
  const manifest = join(folder, "Cargo.toml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"../.."', JSON.stringify(root)));
  const [steps, objective] = say(folder, "cargo", "run", "--quiet").split(" ").map(Number);
  assert.equal(steps, ours.steps);
  assert.ok(Math.abs(objective - ours.objective()) < 1e-12);
});
