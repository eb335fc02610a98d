// Driving a figure as a student does. `figure` is the locator that `openFigure` gives.

/** Waits until `condition`, an expression in `state`, holds for the page's first figure. */
export function until(page, condition) {
  return page.waitForFunction(`(({ state }) => ${condition})(document.querySelector("surprisal-figure"))`);
}

export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Drags from the middle of `target` by so many pixels, and waits for the picture. */
export async function dragBy(target, right, down) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 });
  await page.mouse.up();
  await frames(page);
}

/** A handle or a button, by a part of its label. */
export function button(figure, label) {
  return figure.getByRole("button", { name: label }).first();
}

/** A panel that answers the pointer, by its name. */
export function panel(figure, name) {
  return figure.locator(`.surface[data-panel="${name}"]`).first();
}

/** Opens More, and the numbers in it, in each figure on the page. A figure answers only while it is on screen. */
export function openMore(page) {
  return page.evaluate(async () => {
    for (const figure of document.querySelectorAll("surprisal-figure")) {
      const find = (selector) => figure.shadowRoot.querySelector(selector);
      if (!figure.checkVisibility() || !find(".disclosure")) continue;
      figure.scrollIntoView({ behavior: "instant" });
      find(".disclosure").click();
      while (!find(".more > details")) await new Promise(requestAnimationFrame);
      find(".more > details").open = true;
      while (!find(".more > details > p")) await new Promise(requestAnimationFrame);
    }
    scrollTo({ top: 0, behavior: "instant" });
  });
}

/** A finger, by way of the browser's own input, so that it scrolls the page where a real one would. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return async ({ x, y }, right, down) => {
    await send("touchStart", { x, y });
    for (const share of [0.25, 0.5, 0.75, 1, 1]) await send("touchMove", { x: x + share * right, y: y + share * down });
    // A finger that rests before it lifts does not fling the page.
    await page.waitForTimeout(120);
    await send("touchEnd");
    await frames(page);
  };
}

/** Runs in the page: text outside MathML that looks like a formula. What a picture says is only transcribed,
 * and the lab's prediction is made of the reader's own words. */
export function untypeset(part) {
  const copy = part.cloneNode(true);
  for (const node of copy.querySelectorAll("math, output, option, .heading, .ticks, .unseen, .more > .sheet > p, .sheet .sheet:not([open])")) node.remove();
  return copy.textContent.match(/.{0,20}([⟦⟧√Σ‖²ᵀ⁻]| [=×−+] (?!penalty)|\w\/\w).{0,20}/g) ?? [];
}
