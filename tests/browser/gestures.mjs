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
