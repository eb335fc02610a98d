import type { Driver } from "./driver";
import { plain } from "./maths";

/** Milliseconds of quiet before a screen reader hears the result. */
const CALM = 700;

/** Looks after a reader who cannot see or point: keeps their focus, and tells them what has changed. */
export class Guide {
  readonly status = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
  private timer = 0;
  private known?: string[];

  constructor(
    private readonly driver: Driver,
    private readonly root: ShadowRoot,
  ) {}

  /** Call just before each render. */
  attend(pointsByKeys: boolean): void {
    clearTimeout(this.timer);
    const focused = this.root.activeElement;
    if (!focused || !this.known) this.known = this.driver.frame.width ? this.sentences(false) : undefined;
    if (!focused) return;
    this.keepFocus(focused);
    const isAtRest = !this.driver.playing && this.driver.figure.progress() === undefined;
    if (isAtRest) this.timer = window.setTimeout(() => this.announce(pointsByKeys), CALM);
  }

  /** A deleted point or a used cure takes its button away. The focus then goes to the one before. */
  private keepFocus(focused: Element): void {
    const stops = [...this.root.querySelectorAll<HTMLElement>("button, input, select, summary, [tabindex]")];
    queueMicrotask(() => {
      if (focused.isConnected) return;
      const earlier = stops.slice(0, stops.indexOf(focused as HTMLElement)).reverse();
      [...earlier, ...stops].find((stop) => stop.checkVisibility?.() ?? stop.isConnected)?.focus({ preventScroll: true });
    });
  }

  private sentences(withPlace: boolean): string[] {
    const { place, tip, description, notices } = this.driver.frame;
    const prose = [description, ...notices.map(([text]) => plain(text))].flatMap((text) => text.split(/(?<=\.) /));
    return [tip || (withPlace && place ? `At ${place}.` : ""), ...prose];
  }

  /** Only the sentences that are new. */
  private announce(withPlace: boolean): void {
    const sentences = this.sentences(withPlace);
    const news = sentences.filter((sentence) => sentence && !this.known?.includes(sentence));
    this.known = sentences;
    if (news.length) this.status.textContent = news.join(" ");
  }
}
