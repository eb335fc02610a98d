// npm runs this before it packs the package, or installs it from a git URL: both need dist/.
// It also runs it after installing the checkout's own packages, which needs no build.
import { realpathSync } from "node:fs";
import { build } from "./build/index.mjs";
import { main, root } from "./shell.mjs";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;
const installingHere = ["ci", "install"].includes(command) && realpathSync(project) === root;
if (!installingHere) await main(build);
