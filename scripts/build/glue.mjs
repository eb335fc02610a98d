// Two changes to what wasm-bindgen writes.
import { readFileSync, writeFileSync } from "node:fs";
import { Failure } from "../shell.mjs";

const IMPORT_NAME = /__wbg_\w{1,60}?_[0-9a-f]{16}/g;

/**
 * The names by which the wasm and its script find each other hold words and hashes, which pack badly.
 * A count of as many characters will do, and leaves the wasm's offsets as they are.
 * @param {string[]} files
 */
export function numberImports(files) {
  /** @type {string[]} */
  const names = [];
  for (const file of files) {
    const text = readFileSync(file, "latin1").replace(IMPORT_NAME, (name) => {
      if (!names.includes(name)) names.push(name);
      return String(names.indexOf(name)).padStart(name.length, "_");
    });
    writeFileSync(file, text, "latin1");
  }
}

/**
 * Each string or column that enters the wasm asks twice whether its memory has grown, through getters that no browser
 * inlines. The view of its bytes has a quick test of the same thing, so this one follows that.
 * @param {string} script
 */
export function quickenDataView(script) {
  const [text, slow] = [readFileSync(script, "utf8"), /^function getDataViewMemory0\(\) \{[^]*?^\}/m];
  if (!slow.test(text)) throw new Failure(`${script} has no getDataViewMemory0. Update scripts/build/glue.mjs.`);
  const quick = `let viewedBytes;
function getDataViewMemory0() {
    const bytes = getUint8ArrayMemory0();
    if (bytes !== viewedBytes) cachedDataViewMemory0 = new DataView((viewedBytes = bytes).buffer);
    return cachedDataViewMemory0;
}`;
  writeFileSync(script, text.replace(slow, quick));
}
