// Where things are, and how the scripts run other programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url)).replace(/[\\/]$/, "");
export const dist = join(root, "dist");
export const cache = process.env.SURPRISAL_CACHE || join(homedir(), ".cache", "surprisal");
export const isRoot = process.getuid?.() === 0;

/** A failure whose message says all that the user needs, so that no stack is printed. */
export class Failure extends Error {}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** The full path of the first of these programs that is installed. @param {string[]} programs */
export function which(...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** Runs a program in the checkout, in the user's sight. @param {string[]} command @param {Options} [options] */
export function succeeds([program, ...args], options) {
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"], ...options }).status === 0;
}

/** @param {string[]} command @param {Options} [options] */
export function run(command, options) {
  if (!succeeds(command, options)) throw new Failure(`\`${command.slice(0, 6).join(" ")}\` failed.`);
}

/** What a program prints, or "" if it is missing or fails. @param {string[]} command */
export function output([program, ...args]) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** Runs the body of a command-line script. @param {() => unknown} body */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exit(1);
  }
}
