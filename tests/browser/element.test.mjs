// <surprisal-figure>, as a page's author and a student use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dragBy, frames, until } from "./gestures.mjs";
import { figureTag, inFirefox, openFigure, openHtml, server, showFigures } from "./harness.mjs";

const picture = (figure) => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("dragging the rate recomputes and redraws the whole run before the pointer is let go", async (t) => {
  const { page, figure, state } = await openFigure(t, "network");
  const [before, drawn] = [await state(), await picture(figure)];
  const slider = figure.getByRole("slider", { name: /Learning rate/ });
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + box.height / 2, { steps: 5 });
  await until(page, `state.settings.rate < 0.05 && state.step === 1920 && state.readouts.objective !== ${before.readouts.objective}`);
  assert.notEqual(await picture(figure), drawn);
});

test("the transport plays, pauses, steps, restarts and scrubs", async (t) => {
  const { page, figure, state } = await openFigure(t, "logistic-sgd");
  const press = (name) => figure.getByRole("button", { name, exact: true }).click();
  const end = await state();
  await press("Restart from the same start");
  await press("Forward one step");
  await until(page, "state.step === 1");
  await press("Forward one epoch");
  await press("Back one step");
  await until(page, "state.step === 7");
  await press("Play");
  await until(page, "state.step > 10");
  await press("Pause");
  await frames(page);
  const paused = (await state()).step;
  await frames(page, 10);
  assert.equal((await state()).step, paused);
  await figure.getByRole("slider", { name: "Step", exact: true }).press("End");
  await until(page, "state.step === 240");
  assert.deepEqual((await state()).parameters, end.parameters);
  await press("New seed");
  await until(page, `state.parameters[0] !== ${end.parameters[0]}`);
});

test("Chrome and Firefox give the same bits, however the run is sought", async (t) => {
  const tour = async () => {
    const figure = document.querySelector("surprisal-figure");
    await figure.ready;
    const visited = [figure.state.parameters];
    for (const step of [750, 3, 750, 1920]) await figure.seek(step).then(() => visited.push(figure.state.parameters));
    return visited;
  };
  const { page } = await openHtml(t, figureTag("network"));
  const chrome = await page.evaluate(tour);
  assert.deepEqual(chrome[1], chrome[3]);
  assert.deepEqual(chrome[0], chrome[4]);
  assert.deepEqual(await inFirefox(tour, null, figureTag("network")), chrome);
});

test("a handle follows the mouse, the arrow keys, and two presses without a drag", async (t) => {
  const { page, figure, state } = await openFigure(t, "linear-sgd");
  const handle = figure.getByRole("button", { name: /^The start/ });
  const { x, y } = await handle.boundingBox();
  await dragBy(handle, 106, 46);
  await until(page, "state.settings.init[0] > -8 && state.settings.init[1] < 2");
  const [dragged] = (await state()).settings.init;
  await handle.press("ArrowRight");
  await until(page, `state.settings.init[0] > ${dragged}`);
  await page.mouse.click(x + 320, y + 60);
  await until(page, "state.settings.init[0] > 3");
  await figure.getByRole("button", { name: "Reset" }).click();
  await until(page, "state.settings.init[0] === -10");
});

test("a typed value is taken with either decimal mark, and a bad one is explained", async (t) => {
  const { page, figure, state } = await openFigure(t, "bernoulli-sgd");
  const box = figure.getByRole("textbox", { name: /Learning rate/ });
  await box.fill("0,02");
  await box.press("Enter");
  await until(page, "state.settings.rate === 0.02");
  await box.fill("lots");
  await box.press("Enter");
  assert.match(await figure.getByRole("alert").textContent(), /a number from 0\.0001 to 1/);
  assert.equal((await state()).settings.rate, 0.02);
});

test("a bad attribute is named in the figure's place, and mending it brings the figure back", async (t) => {
  const { page } = await openHtml(t, figureTag("network", { "hidden-layers": "8 wide" }) + figureTag("linear-sgd"));
  const figure = page.locator("surprisal-figure").first();
  assert.match(await figure.getByRole("alert").textContent(), /attribute hidden-layers cannot be “8 wide”.*from 1 to 64/);
  await page.locator("surprisal-figure").last().evaluate((other) => other.ready);
  await figure.evaluate((element) => element.setAttribute("hidden-layers", "3"));
  await until(page, "state.parameters.length === 13");
});

test("set rejects bad settings and keeps the figure as it was", async (t) => {
  const csv = "dose,level,yield\n1,7,3\n2,7,5\n3,7,7.5\n";
  const { figure, state } = await openFigure(t, "linear-sgd", { src: server.add(csv, "/level.csv", "text/csv") });
  const before = await state();
  const refusal = (element, settings) => element.set(settings).catch((error) => error.code);
  assert.equal(await figure.evaluate(refusal, { rate: 1, batch: 0 }), "bad-setting");
  assert.deepEqual(await state(), before);
  // This one passes its control's check, and fails only once the work has begun.
  assert.equal(await figure.evaluate(refusal, { x: ["level"] }), "collinear");
  assert.deepEqual(await state(), before);
});

test("each change of state sends one event, and pointing sends none", async (t) => {
  const { page, figure } = await openFigure(t, "logistic-sgd");
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("surprisal-change", ({ target }) => window.heard.push(target.state.step));
  });
  await figure.evaluate((element) => element.seek(5).then(() => element.set({ rate: 1 })));
  await figure.locator(".surface").first().hover();
  await frames(page);
  assert.deepEqual(await page.evaluate(() => window.heard), [5, 5]);
});

test("controls and panels choose what students see", async (t) => {
  const { figure } = await openFigure(t, "network", { controls: "rate seed", panels: "loss" });
  assert.deepEqual(await figure.locator(".control label").allTextContents(), ["Learning rate α", "Seed"]);
  assert.doesNotMatch(await figure.evaluate((element) => element.toSVG()), /x₁/);
  await figure.evaluate((element) => element.setAttribute("controls", "none"));
  await figure.locator("input").first().waitFor({ state: "detached" });
});

test("a table comes from a child script or from src, and its text stays text", async (t) => {
  const csv = "<b>dose</b>,yield\n1,3\n2,5\n3,7.5\n";
  const settings = 'name="linear-sgd" standardize="false" rate="0.01"';
  const { page } = await openHtml(
    t,
    `<surprisal-figure ${settings}><script type="text/csv">${csv}</script></surprisal-figure>
     <surprisal-figure ${settings} src="${server.add(csv, "/own.csv", "text/csv")}"></surprisal-figure>`,
  );
  await showFigures(page);
  for (const figure of await page.locator("surprisal-figure").all()) {
    assert.equal((await figure.evaluate((element) => element.state.readouts.bestSlope)).toFixed(10), "2.2500000000");
    assert.match(await figure.evaluate((element) => element.toSVG()), /&lt;b&gt;dose/);
  }
});

test("a figure follows the page's theme and the screen's density", async (t) => {
  const { page, figure } = await openFigure(t, "bernoulli-sgd", {}, { deviceScaleFactor: 2 });
  const corner = () => figure.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(canvas.width - 1, 0, 1, 1).data[0]);
  assert.equal(await figure.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth), 2);
  assert.equal(await corner(), 255);
  await page.evaluate(() => (document.body.style.color = "#eee"));
  await figure.locator("[data-theme=dark]").waitFor();
  assert.ok((await corner()) < 40);
});

test("a figure off screen does no work, even on autoplay", async (t) => {
  const { page } = await openHtml(t, `<div style="height: 5000px"></div>${figureTag("network", { autoplay: "" })}`);
  const figure = page.locator("surprisal-figure");
  const step = () => figure.evaluate(({ state }) => [state.step, state.steps]);
  await page.evaluate(() => Surprisal.load());
  await frames(page, 10);
  assert.deepEqual(await step(), [0, 0]);
  await figure.scrollIntoViewIfNeeded();
  await until(page, "state.step > 0");
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 5);
  const left = await step();
  await frames(page, 10);
  assert.deepEqual(await step(), left);
});

test("an attribute counts at once, whether the figure is moved, off the page or given a link next", async (t) => {
  const { figure } = await openFigure(t, "logistic-sgd");
  const seen = await figure.evaluate(async (element) => {
    const [{ link, parentNode }, seen] = [element, []];
    const note = (name) => element.ready.then(() => seen.push(element.state.settings[name]));
    element.setAttribute("rate", 0.2);
    parentNode.append(element);
    await note("rate");
    element.remove();
    element.setAttribute("rate", 0.3);
    await note("rate");
    element.setAttribute("name", "linear-sgd");
    await note("batch");
    element.setAttribute("name", "entropy");
    element.link = link;
    await note("batch");
    return seen;
  });
  assert.deepEqual(seen, [0.2, 0.3, 256, 128]);
});

test("a figure that has failed keeps its message, whatever a script then asks", async (t) => {
  const { figure } = await openFigure(t, "logistic-sgd");
  const codes = await figure.evaluate((element) => {
    element.setAttribute("rate", "fast");
    const calls = [element.ready, element.set({ seed: 1 }), element.seek(1)];
    return Promise.all(calls.map((call) => call.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, Array(3).fill("bad-setting"));
  assert.match(await figure.getByRole("alert").textContent(), /attribute rate/);
});
