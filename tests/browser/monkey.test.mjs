// A seeded monkey at every figure's element. As with tests/figures/monkey.rs, `MONKEY=5000` makes that many moves at
// each, `MONKEY_SEED` picks other moves, and `FIGURES=entropy,mle` tries only those.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openHtml, server } from "./harness.mjs";
import { library } from "./hosting.mjs";

const { MONKEY = 12, MONKEY_SEED = 0, FIGURES } = process.env;
/** Moves at one element, before a fresh one takes its place. */
const ROUND = 24;
/** Milliseconds after which a round has hung. A sound one takes about a second. */
const HUNG = 120_000;

for (const file of ["chance.mjs", "moves.mjs", "checks.mjs"]) {
  server.add(readFileSync(new URL(`monkey/${file}`, import.meta.url), "utf8"), `/monkey/${file}`, "text/javascript");
}
const PAGE = `<script type="module">
  import { Monkey } from "/monkey/moves.mjs";
  import { check } from "/monkey/checks.mjs";
  Object.assign(window, { Monkey, check });
</script>`;

/** The pointer and the keys are the browser's own, so that capture, focus and default actions are real. */
async function perform({ mouse, keyboard }, { path = [], holds, keys = [] }) {
  for (const [index, point] of path.entries()) {
    await mouse.move(...point);
    if (index === 0) await mouse.down();
  }
  if (path.length && !holds) await mouse.up();
  for (const key of keys) await keyboard.press(key);
}

async function playRound({ page, errors }, figure, seed, moves, diary) {
  await page.evaluate(([figure, seed]) => void (window.monkey = new window.Monkey(figure, seed)), [figure, seed]);
  for (let turn = 1; turn <= moves; turn++) {
    const move = await page.evaluate(() => window.monkey.move());
    diary.push(JSON.stringify(move));
    await perform(page, move);
    // The moves between checks do not wait for one another, as a reader's do not.
    if (turn % 4 === 0 || turn === moves) await page.evaluate(() => window.check(window.monkey));
    assert.deepEqual(errors, [], "the console shows errors");
  }
  await page.mouse.up();
}

test("no figure errs, hangs, shows NaN or differs from its link", async (t) => {
  let tab;
  async function play(figure) {
    for (let done = 0; done < MONKEY; done += ROUND) {
      tab ??= await openHtml(t, PAGE, { viewport: { width: 1280, height: 1400 }, acceptDownloads: false });
      const [seed, diary] = [`${figure.name} ${MONKEY_SEED} ${done}`, []];
      const hang = new Promise((_, reject) => setTimeout(reject, HUNG, new Error("it hung")).unref());
      try {
        await Promise.race([playRound(tab, figure, seed, Math.min(ROUND, MONKEY - done), diary), hang]);
      } catch (error) {
        await tab.page.close();
        tab.errors.length = 0;
        tab = undefined;
        assert.fail(`${error.message}\nafter these moves, from move ${done}:\n${diary.join("\n")}`);
      }
    }
  }
  for (const figure of library.figures().filter(({ name }) => FIGURES?.split(",").includes(name) ?? true)) {
    await t.test(figure.name, () => play(figure));
  }
});
