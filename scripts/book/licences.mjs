import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

const LICENCES = {
  Surprisal: "LICENSE-MIT",
  "Source Serif 4": "node_modules/@fontsource-variable/source-serif-4/LICENSE",
  "STIX Two Math": "node_modules/@fontsource/stix-two-math/LICENSE",
  "Temml, whose styles are in book.css": "node_modules/temml/LICENSE",
  "Lit, which is in surprisal.js": "node_modules/lit/LICENSE",
  "modeldata, the source of the Ames data": "src/data/builtin/LICENSE-modeldata",
};

/** The notices that travel with the site's fonts, styles and data. */
export function licences() {
  return Object.entries(LICENCES)
    .map(([name, file]) => `# ${name}\n\n${readFileSync(join(root, file), "utf8")}`)
    .join("\n\n");
}
