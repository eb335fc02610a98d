import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../shell.mjs";

const stamps = join(root, "pkg", "stamps");

/**
 * Makes `product`, unless it is there and was made from the same inputs.
 * @param {string} product @param {(string | Uint8Array)[]} inputs @param {() => unknown} make
 */
export async function unlessFresh(product, inputs, make) {
  const stamp = join(stamps, basename(product));
  const digest = inputs.reduce((hash, input) => hash.update(input), createHash("sha1")).digest("hex");
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, digest);
}
