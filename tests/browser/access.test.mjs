// Every figure without a mouse, without sight and on a phone. book.test.mjs runs axe-core on each page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, finger, frames, openMore, panel, until, untypeset } from "./gestures.mjs";
import { accessibilityViolations, figureTag, openFigure, openHtml, showFigures } from "./harness.mjs";
import { tour } from "./keyboard.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const ROOM = '<div style="height: 700px"></div>';

/** Shows each figure in turn on one page. `FIGURES=entropy,mle` tries only those. */
async function eachFigure(t, options, check) {
  const { page } = await openHtml(t, `<button id="before">Before</button><div id="place"></div><button>After</button>${ROOM}`, options);
  const names = await page.evaluate(async () => (await Surprisal.load()).figures().map(({ name }) => name));
  for (const name of process.env.FIGURES?.split(",") ?? names) {
    await t.test(name, { timeout: 120_000 }, async () => {
      await page.locator("#place").evaluate((place, tag) => (place.innerHTML = tag), figureTag(name));
      await showFigures(page);
      await check(page, page.locator("surprisal-figure"));
    });
  }
}

/** Scrolls a thing to the middle of the screen, and gives that place. */
function centred(target) {
  return target.evaluate(async (element) => {
    element.scrollIntoView({ block: "center" });
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

const scrolled = (page) => page.evaluate(() => scrollY);
const settings = (figure) => figure.evaluate(({ state }) => state.settings);
const focusedLabel = (figure) => figure.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.ariaLabel);

test("the keyboard alone works everything, with visible focus and help", (t) =>
  eachFigure(t, {}, async (page, figure) => assert.deepEqual(await tour(page, figure), [])));

test("on a phone, a swipe on the picture scrolls, and a slider is seen together with the picture", async (t) => {
  let swipe;
  await eachFigure(t, PHONE, async (page, figure) => {
    swipe ??= await finger(page);
    const [opening, middle] = [await settings(figure), await centred(figure.locator("canvas"))];
    // A knob that moves up and down is the one thing that holds a finger.
    const start = await figure.evaluate(({ shadowRoot }, { x, y }) => {
      while (shadowRoot.elementFromPoint(x, y).matches(".handle:is(.any, .up):not(.crowded)")) x += 10;
      return { x, y };
    }, middle);
    const top = await scrolled(page);
    await swipe(start, 0, -120);
    assert.ok((await scrolled(page)) > top + 60, "the page did not scroll");
    assert.deepEqual(await settings(figure), opening, "scrolling changed the figure");

    await openMore(page);
    const sliders = await figure.locator(".control [type=range]").all();
    for (const slider of new Set([sliders[0], sliders.at(-1)].filter(Boolean))) {
      const before = await settings(figure);
      const place = await centred(slider);
      await swipe(place, (await slider.evaluate(({ value, max }) => value / max)) > 0.5 ? -60 : 60, 0);
      assert.notDeepEqual(await settings(figure), before, "the slider did not move");
      const [picture, track] = [await figure.locator("canvas").boundingBox(), await slider.boundingBox()];
      const seen = Math.min(picture.y + picture.height, 640) - Math.max(picture.y, 0);
      assert.ok(seen >= 0.6 * Math.min(picture.height, 640) - 1, `only ${seen} px of the picture are on screen`);
      assert.ok(picture.width >= 210, `the picture has shrunk to ${picture.width} px`);
      assert.ok(track.y >= 0 && track.y + track.height <= 640 && track.height >= 44, "the slider is out of reach");
      assert.ok(picture.y + picture.height <= track.y || picture.y >= track.y + track.height, "the slider is covered");
      if (await figure.locator(".glimpse").count()) await figure.locator(".glimpse").tap();
      assert.equal(await figure.locator(".glimpse").count(), 0, "a tap did not send the picture back");
    }
  });
});

/** Runs in the page: points at and focuses each control within a part, and lists those that then show no help. */
function unhelped(part) {
  const root = part.getRootNode();
  const isShown = (line) => line?.checkVisibility({ visibilityProperty: true }) && line.textContent.trim();
  const hasHelp = (control, approach) => {
    let group = control;
    while (group && !group.querySelector(":scope > .help.shared")) group = group.parentElement;
    const shared = group?.querySelector(":scope > .help.shared");
    if (shared) shared.textContent = "";
    control.blur();
    approach();
    const own = root.getElementById(control.closest("[aria-describedby]")?.getAttribute("aria-describedby"));
    return control.title ? shared?.textContent === control.title && shared.checkVisibility() : isShown(own);
  };
  const hover = (control) => () => control.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
  // What is in the picture has the hint and the line of keys, which the keyboard's tour checks.
  return [...part.querySelectorAll("button, input, select, textarea")]
    .filter((control) => control.checkVisibility() && !control.disabled && !control.closest(".stage, .notice button"))
    .filter((control) => !hasHelp(control, hover(control)) || !hasHelp(control, () => control.focus({ preventScroll: true })))
    .map((control) => control.outerHTML);
}

test("every control of a figure and of its Share dialog shows a line of help", (t) =>
  eachFigure(t, {}, async (page, figure) => {
    await openMore(page);
    assert.deepEqual(await figure.locator(".figure").evaluate(unhelped), []);
    await button(figure, "Share").click();
    assert.deepEqual(await figure.locator("dialog").evaluate(unhelped), []);
    await page.keyboard.press("Escape");
  }));

test("a toolbar's help comes with the mouse and goes with it, and stays after a finger", async (t) => {
  const { page, figure } = await openFigure(t, "entropy");
  const help = figure.getByText("Takes back the last change.");
  await button(figure, "Undo").hover({ force: true });
  await help.waitFor();
  await page.mouse.move(0, 0);
  await help.waitFor({ state: "hidden" });
  const phone = await openFigure(t, "entropy", {}, PHONE);
  const before = await settings(phone.figure);
  await (await finger(phone.page))(await centred(button(phone.figure, "Match Q to P")), 0, -60);
  await phone.figure.getByText("Gives the model the true probabilities.").waitFor();
  assert.deepEqual(await settings(phone.figure), before, "sliding off the button used it");
});

test("on a phone every target is 44 px high, and no button in a picture lies over another", (t) =>
  eachFigure(t, PHONE, async (page, figure) => {
    await openMore(page);
    const faults = await figure.evaluate(({ shadowRoot }) => {
      const targets = [...shadowRoot.querySelectorAll("button, input, select, textarea, summary")].filter((it) => it.checkVisibility());
      const pressed = targets.filter((it) => it.matches(".handle:not(.any, .across, .up)"));
      return targets.flatMap((target) => {
        const box = (target.closest("label:has([type=checkbox])") ?? target).getBoundingClientRect();
        const margin = target.matches(".any, .across, .up") ? -2 * parseFloat(getComputedStyle(target, "::after").top) : 0;
        const covers = (other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return other !== target && Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top) > 1;
        };
        const isSmall = box.height + margin < 43.5 || box.width + margin < 38;
        const name = `${target.ariaLabel ?? target.outerHTML}, ${box.width} by ${box.height}`;
        return isSmall || (pressed.includes(target) && pressed.some(covers)) ? name : [];
      });
    });
    assert.deepEqual(faults, []);
  }));

test("a figure's formulas are MathML, and a reader's words are not", async (t) => {
  await eachFigure(t, {}, async (page, figure) => {
    await openMore(page);
    assert.deepEqual(await figure.locator(".figure").evaluate(untypeset), []);
  });
  const table = `<script type="text/csv">x,y,kind\n1,1,$a/b$\n2,3,<mi>c</mi>\n3,1,$a/b$\n2,2,<mi>c</mi></script>`;
  const { page } = await openHtml(t, `<surprisal-figure name="softmax">${table}</surprisal-figure>`);
  await showFigures(page);
  await openMore(page);
  for (const name of ["$a/b$", "<mi>c</mi>"]) await page.getByRole("rowheader", { name: `P(${name}) at the probe` }).waitFor();
  assert.equal(await page.locator("math").count(), 0);
});

test("a finger drags a knob up and down, and the page stays still", async (t) => {
  const { page } = await openHtml(t, ROOM + figureTag("linear-sgd") + ROOM, PHONE);
  await showFigures(page);
  const figure = page.locator("surprisal-figure");
  const start = await centred(button(figure, /^The start/));
  const [top, { init }] = [await scrolled(page), await settings(figure)];
  await (await finger(page))(start, 10, 50);
  await until(page, `state.settings.init[1] < ${init[1] - 1}`);
  assert.equal(await scrolled(page), top);
});

test("a swipe over a point scrolls; once tapped, the point follows the finger", async (t) => {
  const { page } = await openHtml(t, figureTag("least-squares") + ROOM, PHONE);
  await showFigures(page);
  const [figure, swipe] = [page.locator("surprisal-figure"), await finger(page)];
  await figure.evaluate((it) => it.set({ points: Array.from({ length: 12 }, (_, i) => [1 + i / 2, 2 + (i % 3)]).flat() }));
  const [point, { points }] = [button(figure, /^Point 5,/), await settings(figure)];
  const [start, top] = [await centred(point), await scrolled(page)];
  await swipe(start, 0, -80);
  assert.ok((await scrolled(page)) > top + 40);
  assert.deepEqual((await settings(figure)).points, points);
  const { x, y } = await centred(point);
  await page.touchscreen.tap(x, y);
  await frames(page);
  await swipe(await centred(point), 0, -40);
  await until(page, `state.settings.points[9] > ${points[9]}`);
});

test("two presses move one point of a thousand, and turn the surface", async (t) => {
  for (const [name, attributes, moved] of [
    ["logistic-sgd", { tool: "move" }, "state.settings.points?.length === 3072"],
    ["optimizers", { view: "3d", turn: 0 }, "state.settings.turn > 10"],
  ]) {
    const { page, figure } = await openFigure(t, name, attributes);
    const { x, y } = await centred(figure.locator(".surface.carry"));
    await page.mouse.click(x, y);
    await figure.getByText("Now press where it should go").waitFor();
    await page.mouse.click(x + 60, y);
    await until(page, moved);
  }
});

test("the focus survives deleting the last point, and using a button that then goes away", async (t) => {
  const { page, figure } = await openFigure(t, "least-squares", { points: "1 1 2 3 3 2 4 5" });
  await button(figure, /^Point 4,/).press("Delete");
  await until(page, "state.settings.points.length === 6");
  await frames(page);
  assert.ok(await focusedLabel(figure));
  await button(figure, "Restore the points").press("Enter");
  await button(figure, "Restore the points").waitFor({ state: "detached" });
  assert.notEqual(await focusedLabel(figure), undefined);
});

test("a screen reader hears nothing during play, and only what is new at a pause", async (t) => {
  const { page, figure } = await openFigure(t, "network");
  const status = figure.locator(".figure > [role=status]");
  await figure.getByRole("combobox", { name: "Speed" }).selectOption("0.05");
  await button(figure, /^Play$/).press("Enter");
  await page.waitForTimeout(1000);
  assert.equal(await status.textContent(), "");
  await page.keyboard.press("Enter");
  await status.filter({ hasText: /step \d/ }).waitFor();
  assert.ok((await status.textContent()).length < (await figure.locator("canvas").getAttribute("aria-label")).length);
  await panel(figure, "data").press("ArrowRight");
  await status.filter({ hasNotText: /step \d/ }).waitFor();
});

test("the numbers list what is plotted, follow the state, and pass axe-core, even with no controls", async (t) => {
  const { page, figure } = await openFigure(t, "least-squares", { controls: "none", points: "1 1 2 3 3 2" });
  assert.equal(await figure.getByText(/^Panel:/).count(), 0);
  await figure.getByText("This figure in words and numbers").press("Enter");
  await figure.getByText(/^Panel:/).first().press("Enter");
  await figure.getByRole("row", { name: /^data 2 3$/ }).waitFor();
  await figure.evaluate((element) => element.set({ points: [1, 1, 2, 3.5, 3, 2] }));
  await figure.getByRole("row", { name: /^data 2 3.5$/ }).waitFor();
  const ofTheFigure = (await accessibilityViolations(page)).filter((line) => line.includes("surprisal-figure"));
  assert.deepEqual(ofTheFigure, []);
});

test("reduced motion stops autoplay, and the picture follows forced colours", async (t) => {
  const options = { reducedMotion: "reduce", forcedColors: "active", colorScheme: "dark" };
  const { page, figure, state } = await openFigure(t, "logistic-sgd", { autoplay: "" }, options);
  await frames(page, 10);
  assert.equal((await state()).step, (await state()).steps);
  assert.equal(await figure.locator("[data-theme=dark]").count(), 1);
});
