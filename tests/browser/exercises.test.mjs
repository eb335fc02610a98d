// <surprisal-exercise>, worked by keyboard. Whether each answer is right is tested in tests/figures/exercises/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { untypeset } from "./gestures.mjs";
import { accessibilityViolations, inFirefox, openHtml, root } from "./harness.mjs";

const KEY = "surprisal-progress";
const FORMAT_1 = readFileSync(join(root, "tests", "fixtures", "progress-1.json"), "utf8");

const tag = (name, attributes = "") => `<surprisal-exercise name="${name}" ${attributes}></surprisal-exercise>`;
const allReady = (page) => page.$$eval("surprisal-exercise", (all) => Promise.allSettled(all.map((it) => it.ready)));
const drawn = (page) => page.locator("surprisal-figure").evaluate((figure) => figure.ready.then(() => figure.state));
const feedback = (page) => page.locator(".exercise > [role=status]").first().textContent();
const tally = (page) => page.locator(".tally p").first().innerText();
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const heard = (page) => page.evaluate(() => window.heard);

async function open(t, body, options) {
  const { page } = await openHtml(t, `<h1>Notes</h1>${body}`, { reducedMotion: "reduce", ...options });
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("surprisal-result", ({ detail }) => window.heard.push(detail));
  });
  await allReady(page);
  return page;
}

async function reloadWith(page, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
  await allReady(page);
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target}`);
}

async function press(page, name) {
  await tabTo(page, page.getByRole("button", { name, exact: true }).first());
  await page.keyboard.press("Enter");
}

async function enter(page, name, text) {
  await tabTo(page, page.getByRole("textbox", { name }).first());
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** The right answer to coin-map and its commonest slip, from the numbers on the page. */
async function coinAnswers(page) {
  const [a, b, heads, tails] = (await page.locator("#question").first().innerText()).match(/\d+/g).map(Number);
  return { map: `${a + heads - 1}/${a + b + heads + tails - 2}`, mle: (heads / (heads + tails)).toFixed(3) };
}

const solveCoin = async (page) => enter(page, "Your answer", (await coinAnswers(page)).map);

for (const [look, options] of [
  ["wide and light", {}],
  ["narrow and dark", { viewport: { width: 320, height: 640 }, colorScheme: "dark" }],
]) {
  async function assertAccessible(page) {
    assert.deepEqual(await accessibilityViolations(page), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
    const themes = await page.locator(".body").evaluateAll((bodies) => bodies.map((body) => body.dataset.theme));
    assert.deepEqual([...new Set(themes)], [options.colorScheme ?? "light"]);
  }

  test(`a prediction is run only after the reader commits, ${look}`, async (t) => {
    const page = await open(t, tag("flat-prior"), options);
    await press(page, "Commit and run");
    assert.match(await feedback(page), /Choose an outcome/);
    assert.equal(await page.locator("surprisal-figure").count(), 0);

    await tabTo(page, page.getByRole("radio").first());
    await page.keyboard.press("Space");
    await press(page, "Commit and run");
    assert.match(await feedback(page), /Not quite.*lopsided/s);
    assert.equal((await drawn(page)).display.mean, "0.75");
    await assertAccessible(page);
    await press(page, "Before");
    assert.equal((await drawn(page)).display.map, "0.55");

    await tabTo(page, page.getByRole("radio").first());
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    assert.match(await feedback(page), /Right/);
    assert.equal((await drawn(page)).display.map, "0.8");
    const results = (await heard(page)).map(({ correct, tries }) => [correct, tries]);
    assert.deepEqual(results, [[false, 1], [true, 2]]);
  });

  test(`a computation names a slip, shows the working and gives another, ${look}`, async (t) => {
    const page = await open(t, tag("coin-map", 'seed="3"'), options);
    const first = await coinAnswers(page);
    await enter(page, "Your answer", "a half");
    assert.match(await feedback(page), /Type a number/);
    await enter(page, "Your answer", first.mle.replace(".", ","));
    assert.match(await feedback(page), /That is the MLE/);
    await assertAccessible(page);
    await solveCoin(page);
    assert.match(await feedback(page), /Right.*The posterior is Beta/s);
    await assertAccessible(page);
    const result = { name: "coin-map", kind: "compute", seed: 3, answer: first.map, correct: true };
    assert.deepEqual((await heard(page))[1], { ...result, solved: true, tries: 2 });

    await press(page, "Another");
    assert.notDeepEqual(await coinAnswers(page), first);
    await enter(page, "Your answer", "7");
    await press(page, "Show the working");
    assert.match(await feedback(page), /Its peak is at/);
    await solveCoin(page);
    assert.equal((await heard(page)).length, 3, "an answer copied from the working counts");
  });

  test(`a goal is judged from the figure, ${look}`, async (t) => {
    const page = await open(t, tag("largest-rate"), options);
    await press(page, "Start");
    await drawn(page);
    assert.equal(await page.getByText("try a preset").isVisible(), false, "the hint speaks of hidden buttons");
    await press(page, "Check");
    assert.match(await feedback(page), /so would a larger rate/);
    await enter(page, /rate/i, "0,28");
    await press(page, "Check");
    assert.match(await feedback(page), /Right.*0\.2857/);
    await assertAccessible(page);

    await page.locator("surprisal-figure").evaluate((figure) => figure.set({ curvature: 7.1 }));
    await press(page, "Check");
    assert.match(await feedback(page), /Curvature c” must stay/);
    assert.equal((await heard(page)).length, 2);
  });
}

test("every exercise opens, and so does its figure", async (t) => {
  const page = await open(t, "");
  const all = await page.evaluate(async () => (await Surprisal.load()).exercises());
  assert.ok(all.length >= 28);
  for (const { name, kind } of all) {
    await page.locator("main").evaluate((main, html) => (main.innerHTML = html), tag(name));
    await allReady(page);
    assert.match(await page.locator("#question").innerText(), /^[^{}]+$/);
    if (kind === "compute") continue;
    await page.$eval("surprisal-exercise", ({ shadowRoot }) => {
      shadowRoot.querySelector("[type=radio]")?.click();
      shadowRoot.querySelector(".first").click();
    });
    assert.ok(Object.keys((await drawn(page)).readouts).length > 0, name);
  }
});

test("on a phone, every exercise sets its formulas as MathML, within the screen", async (t) => {
  const page = await open(t, "", { viewport: { width: 320, height: 640 }, hasTouch: true });
  for (const { name, kind } of await page.evaluate(async () => (await Surprisal.load()).exercises())) {
    await page.locator("main").evaluate((main, html) => (main.innerHTML = html), tag(name));
    await allReady(page);
    const card = page.locator(".exercise");
    const check = async () => {
      assert.deepEqual(await card.evaluate(untypeset), [], name);
      const beyond = await card.evaluate((it) =>
        [...it.querySelectorAll("math")].filter((math) => math.getBoundingClientRect().right > it.getBoundingClientRect().right - 8).length,
      );
      assert.equal(beyond, 0, name);
      assert.equal(await card.evaluate((it) => it.querySelectorAll("button:not([title]), [title='']").length), 0, name);
    };
    if (kind === "compute") {
      await card.getByRole("textbox").fill("999");
      await card.getByRole("button", { name: "Check" }).tap();
      await card.getByRole("button", { name: "Show the working" }).tap();
    }
    await check();
    for (const choice of await card.locator("[name=choice]").all()) {
      await choice.tap();
      await card.getByRole("button", { name: "Commit and run" }).tap();
      await check();
      assert.doesNotMatch((await heard(page)).at(-1).answer, /⟦/);
    }
  }
});

test("on a phone, committing to a prediction brings its figure on to the screen", async (t) => {
  const page = await open(t, `<div style="height: 200px"></div>${tag("double-the-rate")}`, { viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.getByRole("radio").first().tap();
  await page.getByRole("button", { name: "Commit and run" }).tap();
  await drawn(page);
  const [verdict, figure] = await Promise.all([".notice", ".window"].map((part) => page.locator(part).first().boundingBox()));
  assert.ok(verdict.y > 0 && figure.y < 640 - 250, `the figure begins at ${figure.y}`);
});

test("a formula has its structure", async (t) => {
  const page = await open(t, tag("prior-to-penalty"));
  await enter(page, "Your answer", "999");
  await press(page, "Show the working");
  const structure = await page.locator("li").first().evaluate((step) => {
    const written = (node) => {
      const parts = [...node.children].map(written);
      if (/^m(frac|su|sqrt)/.test(node.localName)) return `${node.localName}[${parts.join(";")}]`;
      return parts.length ? parts.join("") : node.textContent;
    };
    return [...step.querySelectorAll("math")].map(written).join("");
  });
  assert.equal(structure, "mfrac[SSE;2msup[σ;2]]+mfrac[msubsup[β;1;2];2msup[τ;2]]");
});

test("progress of format 1 is shown, added to, and cleared only when confirmed", async (t) => {
  const page = await open(t, tag("coin-map") + tag("sceptic"));
  await reloadWith(page, FORMAT_1);
  assert.equal(await tally(page), "2 of 4 solved in chapter 4");
  await solveCoin(page);
  const expected = JSON.parse(FORMAT_1);
  expected.exercises["coin-map"].tries++;
  assert.deepEqual(JSON.parse(await stored(page)), expected);

  await press(page, "Clear progress");
  await press(page, "Keep it");
  assert.equal(await page.getByText("✓ Solved").count(), 2);
  await press(page, "Clear progress");
  await press(page, "Clear every chapter");
  assert.equal(await page.getByText("✓ Solved").count(), 0);
  assert.deepEqual(JSON.parse(await stored(page)).exercises, {});
});

test("damaged progress loses only what is damaged, and a later format is left alone", async (t) => {
  const page = await open(t, tag("coin-map"));
  const partly = '{"version":1,"exercises":{"coin-map":null,"echo":7,"sceptic":{"solved":true,"tries":1}}}';
  for (const [text, solved] of [[FORMAT_1.slice(0, 50), 1], ["null", 1], ['{"version":1}', 1], [partly, 2]]) {
    await reloadWith(page, text);
    await solveCoin(page);
    await reloadWith(page, await stored(page));
    assert.equal(await tally(page), `${solved} of 4 solved in chapter 4`, text);
  }
  await reloadWith(page, '{"version":2}');
  await solveCoin(page);
  assert.equal(await tally(page), "1 of 4 solved in chapter 4, but not saved");
  assert.equal(await stored(page), '{"version":2}');
});

for (const [trouble, script] of [
  ["refused", `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied"); } })`],
  ["full", `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`],
]) {
  test(`everything else works where storage is ${trouble}`, async (t) => {
    const page = await open(t, tag("coin-map"), { before: (page) => page.addInitScript(script) });
    await solveCoin(page);
    assert.equal(await tally(page), "1 of 4 solved in chapter 4, but not saved");
    assert.equal((await heard(page))[0].correct, true);
    await press(page, "Clear progress");
    await press(page, "Clear every chapter");
    assert.match(await tally(page), /^0 of 4/);
  });
}

test("a bad attribute is explained in the exercise's place, until it is mended", async (t) => {
  const page = await open(t, tag("coin") + tag("coin-map", 'seed="soon"'));
  const [name, seed] = await page.getByRole("alert").allInnerTexts();
  assert.match(name, /no exercise “coin”.*coin-map/);
  assert.match(seed, /seed cannot be “soon”/);
  await page.$eval("surprisal-exercise", (exercise) => exercise.setAttribute("name", "echo"));
  assert.match(await page.locator("#question").innerText(), /exact copy/);
});

test("an exercise starts only when it nears the screen", async (t) => {
  const { page } = await openHtml(t, `${tag("echo")}<div style="height: 3000px"></div>${tag("coin-map")}`);
  await page.getByText("exact copy").waitFor();
  assert.equal(await page.locator("#question").count(), 1);
  await page.locator("surprisal-exercise").last().scrollIntoViewIfNeeded();
  await page.getByText("What is the MAP?").waitFor();
});

test("a seed asks the same question in Firefox", async (t) => {
  const body = tag("spam-chance", 'seed="12"');
  const question = async () => {
    const exercise = document.querySelector("surprisal-exercise");
    await exercise.ready;
    return exercise.shadowRoot.querySelector("#question").textContent;
  };
  assert.equal(await inFirefox(question, null, body), await (await open(t, body)).evaluate(question));
});
