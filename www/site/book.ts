// The script of every page of the book. It runs in the head, before anything is painted.
import { fillLiveNumbers } from "./live";
import { allDrawn, followAddress, openFigure } from "./navigation";
import { layOutInStages } from "./staging";
import { connectThemeSwitch, restoreTheme } from "./theme";

/** A formula or table that is too wide scrolls inside itself, so the keyboard must be able to reach it. */
function watchOverflow(): void {
  const observer = new ResizeObserver((entries) => {
    for (const box of entries.map(({ target }) => target.closest(".scrolls") as HTMLElement)) {
      const attributes = { tabindex: "0", role: "group", "aria-label": "Scrolls sideways" };
      const overflows = box.scrollWidth > box.clientWidth;
      for (const [name, value] of Object.entries(attributes)) {
        if (overflows) box.setAttribute(name, value);
        else box.removeAttribute(name);
      }
    }
  });
  for (const element of document.querySelectorAll(".scrolls, .scrolls > *")) observer.observe(element);
}

function connectMenu(menu: HTMLDetailsElement): void {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => (menu.open &&= event.composedPath().includes(menu)));
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}

function unfoldForPrint(): void {
  const folds = [...document.querySelectorAll<HTMLDetailsElement>("main details:not([open])")];
  for (const fold of folds) fold.open = true;
  addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
}

/** The fonts have come inside their style sheet, but take a moment to decode. Text shown sooner would jump. */
async function hideUntilFontsDecode(): Promise<void> {
  const { style } = document.documentElement;
  style.opacity = "0";
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  style.opacity = "";
}

// After a reload, or on coming back, the browser returns to where the reader was, and needs the whole page to do so.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isNewVisit = arrival?.type === "navigate";

restoreTheme();
if (isNewVisit) layOutInStages();
void hideUntilFontsDecode();
addEventListener("surprisal-change", fillLiveNumbers);
addEventListener("surprisal-open", openFigure);
addEventListener("beforeprint", unfoldForPrint);
addEventListener("hashchange", () => followAddress(true));
addEventListener("DOMContentLoaded", () => {
  connectThemeSwitch(document.querySelector("button.theme") as Element);
  connectMenu(document.querySelector(".menu") as HTMLDetailsElement);
  watchOverflow();
  followAddress(isNewVisit);
  void allDrawn();
});
