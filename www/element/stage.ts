import { type TemplateResult, html, nothing } from "lit/html.js";

import type { Rect, Surface, Target } from "../../pkg/surprisal.js";
import type { Driver } from "./driver";

type Pixel = [number, number];

const ARROWS: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Pixels that a press may wander and still be a tap. */
const SLOP = 4;
/** Where a panel has more handles than this, its points or buttons are together one stop for the Tab key. */
const FEW = 8;

const middle = ({ left, top, width, height }: Rect): Pixel => [left + width / 2, top + height / 2];

/** A press in progress. `offset` keeps a handle from jumping to the pointer. */
interface Press {
  start: Pixel;
  offset: Pixel;
  handle?: number;
  surface?: Surface;
  begun: boolean;
}

/** The canvas, and over it a real button for each handle and a focusable region for each panel. */
export class Stage {
  readonly canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  /** Where the arrow keys point, in a focused panel. */
  cursor?: Pixel;
  /** The keys of whatever has the focus. It is shown to keyboard users, and read out as its description. */
  private readonly keys = Object.assign(document.createElement("p"), { id: "keys" });
  private press?: Press;
  /** A handle that was tapped, and goes to the next place that is pressed: the way that needs no dragging. */
  private chosen?: number;
  /** The same for a panel that carries things: where it was taken hold of. */
  private held?: { panel: number; at: Pixel };
  private lastFocused = new Map<number, number>();

  constructor(
    private readonly driver: Driver,
    private readonly host: HTMLElement,
  ) {}

  template(): TemplateResult {
    const { frame } = this.driver;
    this.canvas.ariaLabel = frame.description;
    const crowds: number[][] = [];
    const ring = (at?: Pixel): unknown =>
      at && html`<div class="cursor" .style=${this.placed({ left: at[0], top: at[1], width: 0, height: 0 })}></div>`;
    return html`<div
        class="stage ${frame.failure ? "stale" : ""}"
        .style=${`aspect-ratio: ${frame.width} / ${frame.height}`}
        @pointermove=${this.onMove}
        @pointerup=${this.onUp}
        @pointercancel=${this.onCancel}
        @pointerleave=${this.onLeave}
      >
        ${this.canvas} ${frame.surfaces.map((surface) => this.surface(surface))}
        ${frame.handles.map((handle, index) => this.handle(handle, index, (crowds[handle.panel] ??= this.crowd(handle.panel))))}
        ${ring(this.cursor)} ${ring(this.held?.at)} ${this.keys}
      </div>
      ${this.hint()}`;
  }

  private hint(): TemplateResult | typeof nothing {
    const { hint, handles } = this.driver.frame;
    const index = this.chosen ?? -1;
    if (!handles[index] && !this.held) return hint ? html`<p class="hint general">${hint}</p>` : nothing;
    const remove = html`, or <button @click=${() => this.remove(index)}>delete it</button>`;
    return html`<p class="hint">Now press where it should go${handles[index]?.removes ? remove : nothing}.</p>`;
  }

  private placed({ left, top, width, height }: Rect): string {
    const [across, down] = [100 / this.driver.frame.width, 100 / this.driver.frame.height];
    return `left:${left * across}%;top:${top * down}%;width:${width * across}%;height:${height * down}%`;
  }

  private surface(surface: Surface): TemplateResult {
    // Seeking has the scrubber for a keyboard, and a lone handle has its own button.
    const takesKeys = surface.followsPointer || surface.invitation !== "";
    const enter = surface.invitation && ` Press Enter to ${surface.invitation}`;
    const keys = `Arrow keys move the pointer.${enter}${surface.press === "carry" ? ", and again to let go." : enter && "."}`;
    return html`<div
      class="surface ${surface.press}"
      data-panel=${surface.name}
      .style=${this.placed(surface.rect)}
      role=${takesKeys ? "application" : nothing}
      tabindex=${takesKeys ? 0 : nothing}
      aria-label=${takesKeys ? `The ${surface.name} panel` : nothing}
      aria-describedby=${takesKeys ? "keys" : nothing}
      @focus=${() => (this.keys.textContent = keys)}
      @pointerdown=${(event: PointerEvent) => this.onDown(event, { surface })}
      @keydown=${(event: KeyboardEvent) => this.onSurfaceKey(event, surface)}
      @blur=${() => this.cursor && this.letGo()}
    ></div>`;
  }

  private handle(handle: Target, index: number, crowd: number[]): TemplateResult {
    const isCrowded = crowd.includes(index);
    const last = this.lastFocused.get(handle.panel) ?? -1;
    const onFocus = (): void => {
      if (isCrowded) this.lastFocused.set(handle.panel, index);
      this.keys.textContent = [
        handle.drags && "Arrow keys move it, further with Shift.",
        (handle.presses || handle.opens) && "Enter presses it.",
        handle.removes && "Delete removes it.",
        isCrowded && `${handle.drags ? "Page Up and Page Down" : "Arrow keys"} go to the others.`,
      ].filter(Boolean).join(" ");
      this.driver.wake();
    };
    return html`<button
      class="handle ${handle.drags ?? ""} ${index === this.chosen ? "chosen" : isCrowded ? "crowded" : ""}"
      .style=${this.placed(handle.rect)}
      tabindex=${!isCrowded || index === (crowd.includes(last) ? last : crowd[0]) ? 0 : -1}
      aria-label=${handle.label}
      aria-describedby="keys"
      @focus=${onFocus}
      @pointerdown=${(event: PointerEvent) => handle.drags && this.onDown(event, { handle: this.nearest(event, index) })}
      @click=${(event: MouseEvent) => (!handle.drags || event.detail === 0) && this.activate(index)}
      @keydown=${(event: KeyboardEvent) => this.onHandleKey(event, handle, index)}
    ></button>`;
  }

  /** The indices of a panel's handles that pass a test. */
  private among(panel: number, test: (handle: Target) => unknown = () => true): number[] {
    return this.driver.frame.handles.flatMap((handle, index) => (handle.panel === panel && test(handle) ? index : []));
  }

  private crowd(panel: number): number[] {
    const crowd = this.among(panel, ({ drags, removes }) => removes || !drags);
    return crowd.length > FEW ? crowd : [];
  }

  /** Targets overlap where points are close, and the one on top may not be the one that was meant. */
  private nearest(event: PointerEvent, hit: number): number {
    const { handles } = this.driver.frame;
    const [x, y] = this.pixel(event);
    const gap = (index: number): number => {
      const [across, down] = middle((handles[index] as Target).rect);
      return Math.hypot(across - x, down - y);
    };
    const rivals = this.among(handles[hit]?.panel ?? -1, ({ drags }) => drags);
    return rivals.reduce((best, index) => (gap(index) < gap(best) ? index : best), hit);
  }

  private focus(index = -1, preventScroll = false): void {
    this.canvas.parentElement?.querySelectorAll<HTMLElement>(".handle")[index]?.focus({ preventScroll });
  }

  /** Through the bounding box, because slide decks scale the page. */
  private pixel({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top, width } = (this.canvas.parentElement as Element).getBoundingClientRect();
    const scale = this.driver.frame.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  private point(at: Pixel | undefined): void {
    if (this.driver.figure.point(at?.[0], at?.[1]) || this.cursor) this.driver.wake();
  }

  private onDown(event: PointerEvent, on: Pick<Press, "handle" | "surface">): void {
    if (event.button !== 0) return;
    const start = this.pixel(event);
    const rect = this.driver.frame.handles[on.handle ?? -1]?.rect;
    const [x, y] = rect ? middle(rect) : start;
    this.press = { ...on, start, offset: [x - start[0], y - start[1]], begun: false };
    this.cursor = undefined;
    this.canvas.parentElement?.setPointerCapture(event.pointerId);
    // A finger on a panel may be about to scroll the page, so it waits.
    if (on.surface && on.surface.press !== "carry" && event.pointerType !== "touch") this.begin(this.press);
  }

  private begin(press: Press): void {
    const { surface, start } = press;
    const fetched = this.driver.frame.handles[this.chosen ?? -1]?.panel === surface?.panel ? this.chosen : undefined;
    const handle = press.handle ?? fetched;
    [press.begun, this.chosen, this.held] = [true, undefined, undefined];
    if (surface?.press === "seek") this.driver.playing = false;
    this.point(surface?.press === "none" && handle === undefined ? start : undefined);
    this.driver.change((figure) => {
      if (handle !== undefined) figure.grab(handle);
      else if (surface) figure.touch(surface.panel, ...start);
      if (surface && handle !== undefined) figure.drag(...start);
    });
  }

  private readonly onMove = (event: PointerEvent): void => {
    const { press } = this;
    const [x, y] = this.pixel(event);
    if (!press) return this.point([x, y]);
    const [across, down] = [Math.abs(x - press.start[0]), Math.abs(y - press.start[1])];
    const mayScroll = event.pointerType === "touch" && this.scrollsFrom(press) && down >= across;
    if (!press.begun && across + down > SLOP && !mayScroll) this.begin(press);
    if (!press.begun) return;
    const { surface, offset } = press;
    this.driver.change((figure) =>
      surface?.press === "seek" ? figure.touch(surface.panel, x, y) : figure.drag(x + offset[0], y + offset[1]),
    );
  };

  /** A finger that goes up or down scrolls the page, unless it is on a knob that goes that way. */
  private scrollsFrom({ handle = -1 }: Press): boolean {
    const target = this.driver.frame.handles[handle];
    return !target || target.drags === "across" || (handle !== this.chosen && this.crowd(target.panel).includes(handle));
  }

  private readonly onUp = (event: PointerEvent): void => {
    const { press } = this;
    if (press && !press.begun) {
      if (press.surface?.press === "carry" && this.chosen === undefined) this.carry(press.surface.panel, press.start);
      else if (press.handle === undefined) this.begin(press);
      else if (this.driver.frame.handles[press.handle]?.presses) this.activate(press.handle);
      else this.chosen = this.chosen === press.handle ? undefined : press.handle;
    }
    if (event.pointerType === "mouse") this.focus(press?.handle, true);
    this.onCancel();
  };

  /** The first press takes hold, and the second says where to. */
  private carry(panel: number, at: Pixel): void {
    const { held } = this;
    this.held = held?.panel === panel ? undefined : { panel, at };
    if (held && !this.held) this.stroke(panel, held.at, at);
    else this.driver.wake();
  }

  private stroke(panel: number, from: Pixel, to: Pixel): void {
    this.driver.change((figure) => {
      figure.touch(panel, ...from);
      figure.drag(...to);
      figure.commit();
    });
  }

  private letGo(): void {
    if (this.cursor) this.point(undefined);
    this.cursor = this.chosen = this.held = undefined;
  }

  private readonly onCancel = (): void => {
    if (this.press) this.driver.change((figure) => figure.commit());
    this.press = undefined;
  };

  /** A finger's note stays after it lifts. */
  private readonly onLeave = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") this.point(undefined);
  };

  private activate(index: number): void {
    const name = this.driver.frame.handles[index]?.opens;
    if (!name) return this.driver.change((figure) => figure.press(index));
    const request = new CustomEvent("surprisal-open", { detail: name, bubbles: true, composed: true, cancelable: true });
    if (this.host.dispatchEvent(request)) this.host.setAttribute("name", name);
  }

  private remove(index: number): void {
    this.chosen = undefined;
    this.driver.change((figure) => figure.remove(index));
  }

  private onHandleKey(event: KeyboardEvent, handle: Target, index: number): void {
    const arrow = ARROWS[event.key];
    const turn = { PageDown: 1, PageUp: -1 }[event.key] ?? (arrow && !handle.drags ? arrow[0] + arrow[1] : 0);
    if (turn) {
      const row = this.among(handle.panel);
      this.focus(row.at((row.indexOf(index) + turn) % row.length));
    } else if (arrow) {
      const reach = event.shiftKey ? 5 : 1;
      this.driver.change((figure) => figure.nudge(index, reach * arrow[0], reach * arrow[1]));
    } else if (event.key === "Delete" || event.key === "Backspace") this.remove(index);
    else if (event.key === "Escape") this.driver.change(() => this.letGo());
    else return;
    event.preventDefault();
  }

  private onSurfaceKey(event: KeyboardEvent, { rect, panel, press }: Surface): void {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") this.driver.change(() => this.letGo());
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const from = this.cursor ?? middle(rect);
    const stride = event.shiftKey ? 40 : 8;
    const to: Pixel = [
      Math.min(Math.max(from[0] + stride * (arrow?.[0] ?? 0), rect.left), rect.left + rect.width),
      Math.min(Math.max(from[1] + stride * (arrow?.[1] ?? 0), rect.top), rect.top + rect.height),
    ];
    this.point((this.cursor = to));
    if (arrow && this.held?.panel === panel) this.stroke(panel, this.held.at, (this.held.at = to));
    else if (!arrow && press === "carry") this.carry(panel, to);
    else if (!arrow) this.stroke(panel, to, to);
  }
}
