/** Pixels between the picture and the control, and from the screen's edge. */
const GAP = 8;
/** A picture with this share of it on screen needs no help. */
const ENOUGH = 0.6;

/** On a small screen, brings the picture to a control that is used far from it. Nothing else moves. */
export class Glimpse {
  private control?: Element;
  private watching?: AbortController;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** For the figure's `input`, `change` and `click` events. */
  readonly onUse = ({ type, target }: Event): void => {
    const used = target as Element;
    if (used === this.canvas) return this.end();
    const isChange = type === "click" ? used.matches(".actions button") : type === "change" || !used.matches("[type=text]");
    if (!isChange || used.closest("dialog") || !matchMedia("(width < 700px), (height < 500px)").matches) return;
    this.control = used.closest(".control, .transport, .toolbar") ?? undefined;
    // The reader's scrolling ends it. The browser's own, which holds the control still as notices come, does not.
    const options = { signal: (this.watching ??= new AbortController()).signal, passive: true };
    for (const type of ["wheel", "pointercancel"]) addEventListener(type, this.end, options);
    addEventListener("scroll", this.place, options);
    this.place();
  };

  readonly end = (): void => {
    this.watching?.abort();
    this.control = this.watching = undefined;
    this.canvas.className = this.canvas.style.transform = "";
  };

  /** Call after each render too, since the picture's height may have changed. */
  readonly place = (): void => {
    if (!this.control) return;
    const home = (this.canvas.parentElement as Element).getBoundingClientRect();
    const { top, bottom } = this.control.getBoundingClientRect();
    const [above, below] = [top - 2 * GAP, innerHeight - bottom - 2 * GAP];
    // The hand hides what is below it.
    const isAbove = above >= 0.75 * below;
    const seen = Math.min(home.bottom, top > home.top ? top : innerHeight) - Math.max(home.top, 0);
    if (seen >= ENOUGH * Math.min(home.height, innerHeight) || bottom < 0) return this.end();
    const scale = Math.min((isAbove ? above : below) / home.height, 1);
    const to = isAbove ? top - GAP - scale * home.height : bottom + GAP;
    this.canvas.className = "glimpse";
    this.canvas.style.transform = `translateY(${(100 * (to - home.top)) / home.height}%) scale(${scale})`;
  };
}
