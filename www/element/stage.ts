import { type TemplateResult, html, nothing } from "lit/html.js";

import type { Rect, Surface, Target } from "../../pkg/surprisal.js";
import type { Driver } from "./driver";

type Pixel = [number, number];

const ARROWS: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Pixels that a press may wander and still be a tap. */
const SLOP = 4;
/** A panel with more handles than this is one stop for the Tab key. */
const FEW = 8;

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
  private press?: Press;
  /** A handle that was tapped, and goes to the next place that is pressed: the way that needs no dragging. */
  private chosen?: number;
  /** Where the arrow keys point, in a focused panel. */
  private cursor?: Pixel;
  private lastFocused = new Map<number, number>();

  constructor(
    private readonly driver: Driver,
    private readonly host: HTMLElement,
  ) {}

  template(): TemplateResult {
    const { frame } = this.driver;
    this.canvas.ariaLabel = frame.description;
    const cursor = this.cursor && { left: this.cursor[0], top: this.cursor[1], width: 0, height: 0 };
    return html`<div
        class="stage ${frame.failure ? "stale" : ""}"
        .style=${`aspect-ratio: ${frame.width} / ${frame.height}`}
        @pointermove=${this.onMove}
        @pointerup=${this.onUp}
        @pointercancel=${this.onCancel}
        @pointerleave=${this.onLeave}
      >
        ${this.canvas} ${frame.surfaces.map((surface) => this.surface(surface))}
        ${frame.handles.map((handle, index) => this.handle(handle, index))}
        ${cursor ? html`<div class="cursor" .style=${this.placed(cursor)}></div>` : nothing}
      </div>
      ${this.hint()}
      <p hidden id="keys">Arrow keys move it, further with Shift. Page Up and Page Down go to its neighbours.</p>`;
  }

  private hint(): TemplateResult | typeof nothing {
    const { hint, handles } = this.driver.frame;
    const index = this.chosen ?? -1;
    if (!handles[index]) return hint ? html`<p class="hint general">${hint}</p>` : nothing;
    const remove = html`, or <button @click=${() => this.remove(index)}>delete it</button>`;
    return html`<p class="hint">Now press where it should go${handles[index].removes ? remove : nothing}.</p>`;
  }

  private placed({ left, top, width, height }: Rect): string {
    const [across, down] = [100 / this.driver.frame.width, 100 / this.driver.frame.height];
    return `left:${left * across}%;top:${top * down}%;width:${width * across}%;height:${height * down}%`;
  }

  private surface(surface: Surface): TemplateResult {
    // Seeking has the scrubber for a keyboard, and a lone handle has its own button.
    const takesKeys = surface.followsPointer || surface.invitation !== "";
    const invitation = surface.invitation && ` Press Enter to ${surface.invitation}.`;
    return html`<div
      class="surface ${surface.press}"
      data-panel=${surface.name}
      .style=${this.placed(surface.rect)}
      role=${takesKeys ? "application" : nothing}
      tabindex=${takesKeys ? 0 : nothing}
      aria-label=${takesKeys ? `The ${surface.name} panel. Arrow keys move a pointer.${invitation}` : nothing}
      @pointerdown=${(event: PointerEvent) => this.onDown(event, { surface })}
      @keydown=${(event: KeyboardEvent) => this.onSurfaceKey(event, surface)}
      @blur=${() => this.cursor && this.point((this.cursor = undefined))}
    ></div>`;
  }

  private handle(handle: Target, index: number): TemplateResult {
    const [first, count] = this.neighbours(handle.panel);
    const tabStop = Math.min(Math.max(this.lastFocused.get(handle.panel) ?? first, first), first + count - 1);
    return html`<button
      class="handle ${handle.drags ?? ""} ${index === this.chosen ? "chosen" : ""}"
      .style=${this.placed(handle.rect)}
      tabindex=${count <= FEW || index === tabStop ? 0 : -1}
      aria-label=${handle.label}
      aria-describedby=${handle.drags ? "keys" : nothing}
      @focus=${() => this.lastFocused.set(handle.panel, index)}
      @pointerdown=${(event: PointerEvent) => handle.drags && this.onDown(event, { handle: index })}
      @click=${(event: MouseEvent) => (!handle.drags || event.detail === 0) && this.activate(index)}
      @keydown=${(event: KeyboardEvent) => this.onHandleKey(event, handle, index)}
    ></button>`;
  }

  /** The index of a panel's first handle, and how many it has. */
  private neighbours(panel: number): [number, number] {
    const { handles } = this.driver.frame;
    const first = handles.findIndex((handle) => handle.panel === panel);
    return [first, handles.findLastIndex((handle) => handle.panel === panel) - first + 1];
  }

  /** Through the bounding box, because slide decks scale the page. */
  private pixel({ clientX, clientY }: PointerEvent): Pixel {
    const { left, top, width } = this.canvas.getBoundingClientRect();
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
    const offset: Pixel = rect ? [rect.left + rect.width / 2 - start[0], rect.top + rect.height / 2 - start[1]] : [0, 0];
    this.press = { ...on, start, offset, begun: false };
    this.cursor = undefined;
    this.canvas.parentElement?.setPointerCapture(event.pointerId);
    // A finger on a panel may be about to scroll the page, so it waits.
    if (on.surface && event.pointerType !== "touch") this.begin(this.press);
  }

  private begin(press: Press): void {
    const { surface, start } = press;
    const fetched = this.driver.frame.handles[this.chosen ?? -1]?.panel === surface?.panel ? this.chosen : undefined;
    const handle = press.handle ?? fetched;
    [press.begun, this.chosen] = [true, undefined];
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
    if (!press.begun && (press.surface ? across > Math.max(SLOP, down) : across + down > SLOP)) this.begin(press);
    if (!press.begun) return;
    const { surface, offset } = press;
    this.driver.change((figure) =>
      surface?.press === "seek" ? figure.touch(surface.panel, x, y) : figure.drag(x + offset[0], y + offset[1]),
    );
  };

  private readonly onUp = (): void => {
    const { press } = this;
    if (press && !press.begun) {
      if (press.handle === undefined) this.begin(press);
      else if (this.driver.frame.handles[press.handle]?.presses) this.activate(press.handle);
      else this.chosen = this.chosen === press.handle ? undefined : press.handle;
    }
    this.onCancel();
  };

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
      const [first, count] = this.neighbours(handle.panel);
      const buttons = this.canvas.parentElement?.querySelectorAll<HTMLElement>(".handle");
      buttons?.[first + ((index - first + turn + count) % count)]?.focus();
    } else if (arrow) {
      const reach = event.shiftKey ? 5 : 1;
      this.driver.change((figure) => figure.nudge(index, reach * arrow[0], reach * arrow[1]));
    } else if (event.key === "Delete" || event.key === "Backspace") this.remove(index);
    else if (event.key === "Escape") this.driver.change(() => (this.chosen = undefined));
    else return;
    event.preventDefault();
  }

  private onSurfaceKey(event: KeyboardEvent, { rect, panel, press }: Surface): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const from = this.cursor ?? [rect.left + rect.width / 2, rect.top + rect.height / 2];
    const stride = event.shiftKey ? 40 : 8;
    const to: Pixel = [
      Math.min(Math.max(from[0] + stride * (arrow?.[0] ?? 0), rect.left), rect.left + rect.width),
      Math.min(Math.max(from[1] + stride * (arrow?.[1] ?? 0), rect.top), rect.top + rect.height),
    ];
    this.point((this.cursor = to));
    if (arrow && !(press === "stroke" && event.altKey)) return;
    this.driver.change((figure) => {
      figure.touch(panel, ...from);
      if (arrow) figure.drag(...to);
      figure.commit();
    });
  }
}
