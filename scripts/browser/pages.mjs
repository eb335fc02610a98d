/** A host page with the classic script and nothing else. @param {string} body */
export function plainPage(body = "") {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A plain page</title>
<style>
  :root { color-scheme: light dark; font-family: Helvetica, Arial, sans-serif; }
  body { max-width: 1000px; margin: 0 auto; padding: 12px; background: #fff; color: #1d2027; }
  @media (prefers-color-scheme: dark) { body { background: #16181d; color: #e8eaf0; } }
</style>
<script src="/surprisal.js"></script>
<main>${body}</main>
</html>`;
}

/**
 * Brings each figure on screen, where alone it works, and waits for its first picture.
 * @param {import("playwright-core").Page} page
 */
export function showFigures(page) {
  return page.evaluate(async () => {
    const { scrollX, scrollY } = window;
    for (const figure of document.querySelectorAll("surprisal-figure")) {
      if (!figure.checkVisibility()) continue;
      figure.scrollIntoView({ block: "nearest", behavior: "instant" });
      const late = new Promise((_, reject) => {
        setTimeout(reject, 60_000, new Error(`${figure.getAttribute("name")} drew nothing in a minute`));
      });
      // A figure that refuses its attributes shows a message, which is worth looking at too.
      await Promise.race([Promise.allSettled([Reflect.get(figure, "ready")]), late]);
    }
    window.scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    await document.fonts.ready;
  });
}
