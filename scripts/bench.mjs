// npm run bench [-- SUITE...] [--firefox] [--scale 2] [--only TEXT] [--profile] [--no-build]
import { parseArgs } from "node:util";
import { build } from "./build/index.mjs";
import { main } from "./shell.mjs";

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      firefox: { type: "boolean" },
      scale: { type: "string" },
      only: { type: "string" },
      profile: { type: "boolean" },
      "no-build": { type: "boolean" },
    },
  });
  if (!values["no-build"]) await build({ named: values.profile });
  const { runSuites } = await import("../bench/run.mjs");
  await runSuites(positionals, values);
});
