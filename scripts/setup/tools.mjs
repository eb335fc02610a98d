// Programs that only some tests need. Each set goes into a folder of its own in the tool cache.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, Failure, run, which } from "../shell.mjs";

/**
 * Gives the set's folder, having filled it unless it already holds these packages.
 * @param {string} name @param {string[]} packages @param {(folder: string) => void} install
 */
function cached(name, packages, install) {
  const folder = join(cache, name);
  const stamp = join(folder, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === packages.join("\n")) return folder;
  console.log(`Installing ${packages.join(", ")} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  install(folder);
  writeFileSync(stamp, packages.join("\n"));
  return folder;
}

/** A Python environment. Gives its folder of programs. @param {string} name @param {string[]} packages */
export function setUpPython(name, ...packages) {
  const folder = cached(`python-${name}`, packages, (folder) => {
    if (!which("python3")) throw new Failure("This test needs Python 3.10 or newer, as python3 on PATH.");
    run(["python3", "-m", "venv", folder]);
    run([join(folder, "bin", "pip"), "install", "--quiet", "--no-compile", "--disable-pip-version-check", ...packages]);
  });
  return join(folder, "bin");
}

/** Gives the node_modules that holds the packages. @param {string} name @param {string[]} packages */
export function setUpNpm(name, ...packages) {
  const folder = cached(`npm-${name}`, packages, (folder) => {
    run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, ...packages]);
  });
  return join(folder, "node_modules");
}

/** The words that run a program: the one on PATH, or else conda-forge's. @param {string} program */
export function setUpProgram(program) {
  if (which(program)) return [program];
  const folder = cached(program, [program], (folder) => {
    if (!which("micromamba")) throw new Failure(`This test needs ${program}, or micromamba to install it, on PATH.`);
    run(["micromamba", "create", "--yes", "--quiet", "-p", folder, "-c", "conda-forge", program]);
  });
  return ["micromamba", "run", "-p", folder, program];
}
