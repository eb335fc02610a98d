/** What a figure needs to know of the page around it. */
export interface Watcher {
  visibility(visible: boolean): void;
  /** Its width, the screen's density or the page's theme may have changed. */
  reflow(): void;
  print(printing: boolean): void;
}

/** Watches until the returned function is called. `probe` inherits the page's text colour. */
export function watch(element: HTMLElement, probe: HTMLElement, watcher: Watcher): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const sight = new IntersectionObserver((entries) => watcher.visibility(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "200px",
  });
  const size = new ResizeObserver(() => watcher.reflow());
  sight.observe(element);
  size.observe(probe);
  // The probe has a transition on its colour, which reports a change of theme however the page makes it.
  probe.addEventListener("transitionend", () => watcher.reflow(), { signal });
  // JupyterLab hides the page while it changes theme, which stops any transition, but then marks the body.
  const page = new MutationObserver(() => watcher.reflow());
  if (document.body) page.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });
  addEventListener("resize", () => watcher.reflow(), { signal });
  addEventListener("beforeprint", () => watcher.print(true), { signal });
  addEventListener("afterprint", () => watcher.print(false), { signal });
  return () => {
    stop.abort();
    [sight, size, page].forEach((observer) => observer.disconnect());
  };
}

let swatch: CanvasRenderingContext2D | undefined;

/** A page with light text is a dark page. Painting the colour reads it in any notation. */
export function pageIsDark(probe: HTMLElement): boolean {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  swatch.reset();
  swatch.fillStyle = getComputedStyle(probe).color;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/** Device pixels to a CSS pixel, counting the enlargement that slide decks apply. */
export function density(probe: HTMLElement): number {
  const enlargement = probe.offsetWidth ? probe.getBoundingClientRect().width / probe.offsetWidth : 1;
  return Math.min(devicePixelRatio * (enlargement > 1.05 ? enlargement : 1), 4);
}

/** An inline table is complete only once the parser has passed it. */
export function pageParsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
