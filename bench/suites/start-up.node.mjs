// What the script costs a host page before any figure is drawn.
import { plainPage } from "../../scripts/browser/pages.mjs";
import { median } from "../measure.mjs";

export default async function ({ open, server, report }) {
  const address = server.add(
    plainPage("<script>window.loaded = Surprisal.load().then(() => performance.now())</script>"),
  );
  for (const slowdown of [1, 4]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const { page } = await open(address, { slowdown });
      times.push(await page.evaluate(() => window.loaded));
      await page.context().close();
    }
    report({ work: `open a page and load the engine, CPU slowed ${slowdown}×`, ours: median(times) });
  }
}
