// npm start [-- --quick] [--port N]
import { parseArgs } from "node:util";
import { build } from "./build/index.mjs";
import { main } from "./shell.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" }, port: { type: "string" } } });
  await build(values);
  const { serve } = await import("./browser/server.mjs");
  const port = Number(values.port ?? process.env.PORT ?? 8080);
  const { origin } = await serve({ port }).catch(() => {
    console.log(`Port ${port} is not free, so another is used.`);
    return serve();
  });
  console.log(`\nThe book is at ${origin}/ (Ctrl+C stops the server)`);
});
