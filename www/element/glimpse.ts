import type { Driver } from "./driver";

/** Pixels between the picture and the control, and from the screen's edge. */
const GAP = 8;
/** A picture with this share of it on screen needs no help. */
const ENOUGH = 0.6;
/** Rather than shrink below this, the picture leaves out its lower panels. */
const LEGIBLE = 0.75;

/** On a small screen, brings the picture to a control that is used far from it. */
export class Glimpse {
  private control?: Element;
  private watching?: AbortController;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly driver: Driver,
  ) {}

  /** For the figure's `input`, `change` and `click` events. */
  readonly onUse = ({ type, target }: Event): void => {
    const used = target as Element;
    if (used === this.canvas) return this.end();
    const isChange = type === "click" ? used.matches(".actions button") : type === "change" || !used.matches("[type=text]");
    if (!isChange || used.closest("dialog") || !matchMedia("(width < 700px), (height < 500px)").matches) return;
    this.control = used.closest(".control, .transport, .toolbar") ?? undefined;
    const options = { signal: (this.watching ??= new AbortController()).signal, passive: true };
    addEventListener("wheel", this.end, options);
    addEventListener("pointercancel", this.onLeave, options);
    addEventListener("scroll", this.place, options);
    this.place();
  };

  /** The focus has gone elsewhere, or a finger has begun to scroll from elsewhere. */
  readonly onLeave = (event: Event): void => {
    const next = event instanceof FocusEvent ? event.relatedTarget : event.composedPath()[0];
    if (!this.control?.contains(next as Node | null)) this.end();
  };

  readonly end = (): void => {
    this.watching?.abort();
    this.control = this.watching = undefined;
    this.place();
  };

  /** Call just before each render. A picture that grows, or a new notice, must not push the control from the finger. */
  holdStill(): void {
    const { control } = this;
    if (!control) return;
    const { top } = control.getBoundingClientRect();
    queueMicrotask(() => {
      if (control.isConnected) scrollBy({ top: control.getBoundingClientRect().top - top, behavior: "instant" });
      this.place();
    });
  }

  private readonly place = (): void => {
    const style = this.control ? this.beside(this.control.getBoundingClientRect()) : "";
    this.canvas.className = style && "glimpse";
    this.canvas.style.cssText = style;
  };

  private beside({ top, bottom }: DOMRect): string {
    const home = (this.canvas.parentElement as Element).getBoundingClientRect();
    const seen = Math.min(home.bottom, top > home.top ? top : innerHeight) - Math.max(home.top, 0);
    if (seen >= ENOUGH * Math.min(home.height, innerHeight) || bottom < 0 || top > innerHeight) return "";
    const [above, below] = [top - 2 * GAP, innerHeight - bottom - 2 * GAP];
    // The hand hides what is below it.
    const isAbove = above >= 0.75 * below;
    const room = isAbove ? above : below;
    const { feet, height } = this.driver.frame;
    const cuts = [...feet, height].map((foot) => (foot / height) * home.height);
    const kept = Math.max(Math.min(...cuts, room / LEGIBLE), ...cuts.filter((cut) => LEGIBLE * cut <= room));
    const scale = Math.min(room / kept, 1);
    const to = isAbove ? top - GAP - scale * kept : bottom + GAP;
    return `height: ${(100 * kept) / home.height}%; transform: translateY(${(100 * (to - home.top)) / kept}%) scale(${scale})`;
  }
}
