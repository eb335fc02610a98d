import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET } from "../setup/rust.mjs";
import { Failure, output, root } from "../shell.mjs";

const LICENCES = {
  Surprisal: "LICENSE-MIT",
  "Source Serif 4": "node_modules/@fontsource-variable/source-serif-4/LICENSE",
  "STIX Two Math": "node_modules/@fontsource/stix-two-math/LICENSE",
  "Temml, whose styles are in book.css": "node_modules/temml/LICENSE",
  "modeldata, the source of the Ames data": "src/data/builtin/LICENSE-modeldata",
  "Lit, which is in surprisal.js, as is all that follows": "node_modules/lit/LICENSE",
  "Rust's standard library": "LICENSE-APACHE",
};

/** @typedef {{ name: string, version: string, source: string | null, license: string, manifest_path: string }} Crate */

/** The crates of others that the wasm and its unpacker are made from. @returns {Crate[]} */
function bundledCrates() {
  const tree = output(["cargo", "tree", "--workspace", "--target", TARGET, "--edges=normal,no-proc-macro"]);
  const metadata = output(["cargo", "metadata", "--format-version=1", "--filter-platform", TARGET]);
  if (!tree || !metadata) throw new Failure("Cargo could not list the crates. Run `cargo metadata` to see why.");
  /** @type {Crate[]} */
  const crates = JSON.parse(metadata).packages;
  return crates.filter(({ name, version, source }) => source && tree.includes(` ${name} v${version}`));
}

/** Where a crate offers a choice, it is taken under the MIT licence. @param {Crate} crate */
function noticeOf({ license, manifest_path }) {
  const folder = dirname(manifest_path);
  const all = readdirSync(folder).filter((file) => /^(LICEN[CS]E|NOTICE)/.test(file));
  const files = all.filter((file) => !all.some((other) => other.includes("MIT")) || !/APACHE|ZLIB/.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n") || `Licence: ${license}.\n`;
}

/** The notices that travel with the site's script, fonts, styles and data. */
export function licences() {
  const holders = new Map(Object.entries(LICENCES).map(([name, file]) => [readFileSync(join(root, file), "utf8"), [name]]));
  for (const crate of bundledCrates()) {
    const notice = noticeOf(crate);
    holders.set(notice, [...(holders.get(notice) ?? []), crate.name]);
  }
  return [...holders].map(([notice, names]) => `# ${names.join(", ")}\n\n${notice}`).join("\n\n");
}
