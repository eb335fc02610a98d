// Going to a figure, and staying there while the figures around it take their size.
import { type Figure, linkedFigure, openLinked } from "./fragment";

/** The page on which each figure is explained. The build fills this in. */
declare const FIGURE_PAGES: Record<string, string>;

function pageOf(name: string): string | undefined {
  return Object.hasOwn(FIGURE_PAGES, name) ? FIGURE_PAGES[name] : undefined;
}

function figureHere(name: string): Figure | null {
  const isFront = document.body.classList.contains("front");
  return isFront ? null : document.querySelector(`surprisal-figure[name="${CSS.escape(name)}"]`);
}

/** Keeps `target` at the top of the window as the page changes size, until the reader does anything. */
function holdInView(target: Element): void {
  const observer = new ResizeObserver(() => target.scrollIntoView());
  observer.observe(document.body);
  const release = new AbortController();
  release.signal.onabort = () => observer.disconnect();
  for (const type of ["wheel", "pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => release.abort(), { capture: true, passive: true, signal: release.signal });
  }
  void allDrawn().then(() => requestAnimationFrame(() => requestAnimationFrame(() => release.abort())));
}

/** Shows what the address points at: a part of this page, or a figure's state, on whichever page has that figure. */
export function followAddress(mayScroll: boolean): void {
  const name = linkedFigure();
  const figure = name ? figureHere(name) : null;
  const page = name && pageOf(name);
  if (page && !figure) return location.replace(page + location.hash);
  if (figure) openLinked(figure);
  else if (name) showUnknownLink();
  // By id, because a browser may not have set :target yet.
  const target = figure?.closest("figure") ?? document.getElementById(location.hash.slice(1));
  if (target && mayScroll) holdInView(target);
}

/** The element knows best what is wrong with a link. */
function showUnknownLink(): void {
  const figure = document.createElement("surprisal-figure") as Figure;
  figure.link = location.hash;
  document.querySelector(".opening")?.before(figure);
  addEventListener("hashchange", () => figure.remove(), { once: true });
}

/** Answers a figure's `surprisal-open`. */
export function openFigure(event: Event): void {
  const name = (event as CustomEvent<string>).detail;
  const page = figureHere(name) ? "" : pageOf(name);
  if (page === undefined) return;
  event.preventDefault();
  location.assign(`${page}#${name}`);
}

let drawing: Promise<void> | undefined;

/**
 * Draws each figure once, in order, when the browser is idle. Each then has its true height before the reader reaches
 * it, the live formulas have their numbers, and the page can be printed whole.
 */
export function allDrawn(): Promise<void> {
  // Safari has no idle callback.
  const idle = (): Promise<unknown> =>
    new Promise((resolve) =>
      typeof requestIdleCallback === "function"
        ? requestIdleCallback(resolve, { timeout: 300 })
        : setTimeout(resolve, 30),
    );
  return (drawing ??= (async () => {
    await customElements.whenDefined("surprisal-figure");
    for (const element of document.querySelectorAll<Figure>("surprisal-figure, surprisal-exercise")) {
      await Promise.allSettled([element.ready]);
      await idle();
    }
  })());
}
