// npm run build [-- --quick]
import { parseArgs } from "node:util";
import { build } from "./build/index.mjs";
import { main } from "./shell.mjs";

await main(() => build(parseArgs({ options: { quick: { type: "boolean" } } }).values));
