import { type TemplateResult, html, noChange, nothing } from "lit/html.js";

import type { ControlInfo } from "../../pkg/surprisal.js";
import { listed } from "./attributes";
import { Controls } from "./controls";
import type { Driver } from "./driver";
import { Glimpse } from "./glimpse";
import { Guide } from "./guide";
import { explained } from "./help";
import { Intake } from "./intake";
import { Numbers } from "./numbers";
import { notices, readouts, sheet } from "./report";
import { shareButton } from "./share";
import { Stage } from "./stage";
import { transport } from "./transport";

/** Parts of a figure that the `panels` attribute can name, beside the picture's own panels. */
const PAGE_PARTS = ["transport", "readouts", "tables"];
/** Milliseconds between updates of the tables, while a run plays or is being recomputed. */
const SHEET_INTERVAL = 250;

/** Everything that a reader sees of one figure, laid out from top to bottom. */
export class Face {
  private readonly stage: Stage;
  private readonly controls: Controls;
  private readonly intake?: Intake;
  private readonly guide: Guide;
  private readonly glimpse: Glimpse;
  private readonly numbers: Numbers;
  private readonly finger = matchMedia("(pointer: coarse)");
  private showsMore = false;
  private sheetsDue = 0;

  constructor(
    readonly driver: Driver,
    private readonly host: HTMLElement,
  ) {
    this.stage = new Stage(driver, host);
    this.guide = new Guide(driver, host.shadowRoot as ShadowRoot);
    this.glimpse = new Glimpse(this.stage.canvas, driver);
    this.numbers = new Numbers(driver);
    this.controls = new Controls(driver);
    if (driver.info.name === "lab") this.intake = new Intake(driver, this.controls);
  }

  partNames(): string[] {
    return [...this.driver.frame.panelNames, ...PAGE_PARTS];
  }

  paint({ width, density, dark }: { width: number; density: number; dark: boolean }): void {
    this.driver.figure.paint(this.stage.canvas, width, density, dark, listed(this.host, "panels") ?? [], this.finger.matches);
  }

  template(): TemplateResult {
    const { driver, host } = this;
    const { frame, info, settings } = driver;
    const chosen = listed(host, "controls");
    const shows = (part: string): boolean => listed(host, "panels")?.includes(part) ?? true;
    const usable = info.controls.filter(({ name }) => !frame.idle.includes(name));
    const main = usable.filter(({ name, place }) => (chosen ? chosen.includes(name) : place === "main"));
    const more = chosen ? [] : usable.filter(({ place }) => place === "more");
    const isBare = chosen?.includes("none") ?? false;
    const widgets = (controls: ControlInfo[]): TemplateResult => this.controls.template(controls, settings);
    const hasTransport = frame.stepsPerEpoch > 0 && shows("transport") && (!isBare || host.hasAttribute("autoplay"));
    const caption = host.getAttribute("caption");
    const intake = chosen ? undefined : this.intake;
    const { onUse, onLeave } = this.glimpse;
    this.guide.attend(Boolean(this.stage.cursor));
    this.glimpse.holdStill();
    const face = html`<div class="figure" role="group" aria-label=${info.title} @keydown=${this.onKey}
      @input=${onUse} @change=${onUse} @click=${onUse} @focusout=${onLeave}>
      ${intake?.steps(settings)} ${this.stage.template()} ${this.controls.entry()}
      ${shows("readouts") ? readouts(frame) : nothing}
      ${hasTransport ? transport(driver, isBare) : nothing} ${intake ? nothing : notices(driver)} ${widgets(main)}
      ${isBare ? html`<div class="aside">${this.numbers.template()}</div>` : this.toolbar(chosen, more.length > 0)}
      ${this.showsMore ? html`<div class="more">${widgets(more)} ${this.numbers.template()}</div>` : nothing}
      ${shows("tables") ? this.sheets() : nothing}
      ${intake?.prediction(settings)}
      ${caption ? html`<p class="caption">${caption}</p>` : nothing} ${this.guide.status}
    </div>`;
    return intake?.around(face) ?? face;
  }

  /** Numbers that change every frame cannot be read, and a long table is slow to lay out. */
  private sheets(): TemplateResult[] | typeof noChange {
    const isMoving = this.driver.playing || this.driver.figure.progress() !== undefined;
    if (isMoving && performance.now() < this.sheetsDue) return noChange;
    this.sheetsDue = performance.now() + SHEET_INTERVAL;
    return this.driver.frame.sheets.filter(({ beside }) => !beside).map(sheet);
  }

  private toolbar(chosen: string[] | undefined, hasMore: boolean): TemplateResult {
    const { driver } = this;
    const { frame } = driver;
    const allows = (name: string): boolean => chosen?.includes(name) ?? true;
    const hasSeed = driver.info.controls.some(({ name }) => name === "seed") && !frame.idle.includes("seed");
    const button = (label: string, help: string, action: Parameters<Driver["change"]>[0], enabled = true): TemplateResult =>
      html`<button aria-disabled=${!enabled} title=${help} @click=${() => enabled && driver.change(action)}>${label}</button>`;
    const toggleMore = (): void => {
      this.showsMore = !this.showsMore;
      driver.wake();
    };
    const more = `Shows ${hasMore ? "further settings, and " : ""}the figure as words and numbers.`;
    const buttons = html`<div class="actions">
        ${allows("actions") ? frame.actions.map(([label, help], index) => button(label, help, (it) => it.act(index))) : nothing}
        ${hasSeed && allows("seed") ? button("New seed", "Draws the random numbers afresh.", (it) => it.newSeed()) : nothing}
      </div>
      <div class="quiet">
        ${button("Undo", "Takes back the last change.", (it) => it.undo(), frame.canUndo)}
        ${button("Reset", "Returns to how the figure opened.", (it) => it.reset(), frame.canReset)}
        ${shareButton(driver, this.host, () => this.partNames())}
        <button class="disclosure" title=${more} aria-expanded=${this.showsMore} @click=${toggleMore}>
          ${hasMore ? "More" : "Numbers"}
        </button>
      </div>`;
    return explained("toolbar", buttons);
  }

  /** Slide decks turn the page on these keys, so a focused figure keeps them. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const isTyping = (event.target as HTMLElement).matches("input[type=text], textarea");
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) this.driver.change((it) => it.undo());
    if (event.key === "Escape") this.glimpse.end();
    if (isTyping || /^(Arrow.*|Page.*|Home|End|Enter| )$/.test(event.key)) event.stopPropagation();
  };
}
