import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../shell.mjs";

/** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Makes node_modules match the lock file. Nothing that imports an npm package may be loaded before this. */
export function setUpPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, { optional }]) => path && !optional);
  if (wanted.every(([path, { version }]) => installed[path]?.version === version)) return;
  console.log("Installing the npm packages into node_modules/");
  run(["npm", "ci", "--include=dev", "--ignore-scripts"]);
}
