import { html, render } from "lit/html.js";

import type { Value } from "../../pkg/surprisal.js";
import { loadWasm } from "../load";
import { PRESENTATION } from "../presentation";
import * as attributes from "./attributes";
import { Driver } from "./driver";
import { Face } from "./face";
import { remedy } from "./links";
import { styleSheet } from "./style";
import { density, pageIsDark, pageParsed, watch } from "./surroundings";

/** The width at which a figure is drawn while it is hidden and has none. */
const UNSEEN_WIDTH = 720;
const LEAST_WIDTH = 240;

const ignore = (): void => undefined;

export interface FigureState {
  settings: Record<string, Value>;
  step: number;
  steps: number;
  parameters: number[];
  /** Each number shown, by name. An undefined ratio is `null`. */
  readouts: Record<string, number | null>;
  /** The same numbers, as they are printed. */
  display: Record<string, string>;
}

/** `<surprisal-figure name="network" rate="0.03">` */
export class SurprisalFigure extends HTMLElement {
  #probe = Object.assign(document.createElement("div"), { className: "probe" });
  #body = Object.assign(document.createElement("div"), { className: "body" });
  #face?: Face;
  #opening?: Promise<Driver>;
  #link: string | null = null;
  #failure?: Error;
  #visible = false;
  #printing = false;
  #display = { width: UNSEEN_WIDTH, density: 1, dark: false };
  #announced = "";
  #unwatch?: () => void;
  /** From when the element is first used, on the page or off it. */
  #markup = new MutationObserver((records) => this.#attributesChanged(records));

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#probe, this.#body);
    // A page may have assigned the link before this class was defined.
    if (Object.hasOwn(this, "link")) {
      this.#link = this.link;
      Reflect.deleteProperty(this, "link");
    }
  }

  connectedCallback(): void {
    this.#followMarkup();
    this.#unwatch = watch(this, this.#probe, {
      visibility: (visible) => this.#setVisible(visible),
      reflow: () => this.#reflow(),
      print: (printing) => this.#print(printing),
    });
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
    this.shadowRoot?.querySelector("dialog")?.close();
    this.#setVisible(false);
  }

  /** Resolves when the first picture is drawn. Asking starts a figure that is still off screen. */
  get ready(): Promise<void> {
    return this.#open().then(ignore);
  }

  /** Recomputes and draws the whole run. If the settings are bad, it rejects and nothing changes. */
  async set(settings: Record<string, unknown>): Promise<void> {
    const driver = await this.#open();
    driver.figure.commit();
    driver.figure.set(settings);
    await driver.settled();
    if (driver !== this.#face?.driver) throw this.#failure ?? new Error("The figure was replaced meanwhile.");
    const failure = driver.figure.failure();
    if (!failure) return driver.figure.commit();
    driver.figure.revert();
    await driver.settled();
    throw failure;
  }

  async seek(step: number): Promise<void> {
    if (!(step >= 0)) throw attributes.badSetting(`The step cannot be “${step}”. It must be 0 or more.`);
    const driver = await this.#open();
    driver.playing = false;
    driver.figure.seek(step);
    await driver.settled();
  }

  play(): void {
    this.#whenOpen((driver) => driver.play());
  }

  pause(): void {
    this.#whenOpen((driver) => driver.pause());
  }

  get state(): FigureState {
    const driver = this.#face?.driver;
    const { step = 0, steps = 0, readouts = [] } = driver?.frame ?? {};
    const values = Array.from(driver?.figure.readouts() ?? [], (value) => (Number.isNaN(value) ? null : value));
    return {
      settings: driver?.settings ?? {},
      step,
      steps,
      parameters: Array.from(driver?.figure.parameters() ?? []),
      readouts: Object.fromEntries(readouts.map(({ name }, index) => [name, values[index] ?? null])),
      display: Object.fromEntries(readouts.map(({ name, text }) => [name, text])),
    };
  }

  /** A fragment that restores this exact state. Assigning one opens it here. */
  get link(): string {
    return this.#face?.driver.figure.link(false) ?? this.#link ?? "";
  }

  set link(fragment: string) {
    this.#attributesChanged(this.#markup.takeRecords());
    this.#link = fragment;
    this.#reopen();
  }

  /** The current picture, as a standalone SVG document. */
  toSVG(): string {
    if (!this.#face) throw this.#failure ?? new Error("The figure is not drawn yet. Await its ready promise first.");
    const { width, dark } = this.#display;
    return this.#face.driver.figure.picture(width, dark, attributes.listed(this, "panels") ?? [], undefined, 1);
  }

  /** A script that has just changed an attribute means its next call for the figure as changed. */
  #followMarkup(): void {
    this.#markup.observe(this, { attributes: true });
    this.#attributesChanged(this.#markup.takeRecords());
  }

  #open(): Promise<Driver> {
    this.#followMarkup();
    if (this.#opening) return this.#opening;
    const opening: Promise<Driver> = this.#start(() => this.#opening === opening).catch((error: unknown) => {
      if (this.#opening === opening) this.#fail(error);
      return this.#open();
    });
    opening.catch(ignore);
    return (this.#opening = opening);
  }

  async #start(isCurrent: () => boolean): Promise<Driver> {
    await Promise.all([loadWasm(), pageParsed()]);
    const figure = await attributes.openFromMarkup(this, this.#link ?? this.getAttribute("link"));
    if (!isCurrent()) return this.#open();
    const driver: Driver = new Driver(figure, {
      paint: () => face.paint(this.#display),
      update: () => this.#update(face),
      fail: (error) => this.#fail(error),
    });
    const face = new Face(driver, this);
    attributes.checkPresentation(this, driver.info);
    const autoplay = ![null, "false"].includes(this.getAttribute("autoplay"));
    const moves = autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (moves && !this.hasAttribute("step")) figure.seek(0);
    this.#face = face;
    this.#reflow();
    // Long work fills in as it goes, and can be cancelled.
    driver.setVisible(this.#visible);
    await driver.settled();
    if (!isCurrent()) return this.#open();
    const failure = figure.failure();
    if (failure) throw failure;
    attributes.checkListed(this, "panels", face.partNames());
    if (moves) driver.play();
    return driver;
  }

  #whenOpen(action: (driver: Driver) => void): void {
    this.#followMarkup();
    if (this.#face?.driver.frame.width) action(this.#face.driver);
    else this.#open().then(action, ignore);
  }

  #close(): void {
    this.shadowRoot?.querySelector("dialog")?.close();
    this.#face?.driver.close();
    this.#face = this.#opening = this.#failure = undefined;
    this.#announced = "";
  }

  #reopen(): void {
    this.#close();
    if (this.#visible) void this.#open();
  }

  #fail(error: unknown): void {
    const isBug = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    if (isBug) console.error(error);
    const failure = isBug ? new Error("This figure met a fault of its own. Reload the page to try again.") : error;
    this.#close();
    [this.#opening, this.#failure] = [Promise.reject(failure), failure];
    // The figure shows its own failure, so nobody has to be listening.
    this.#opening.catch(ignore);
    this.#body.dataset.theme = pageIsDark(this.#probe) ? "dark" : "light";
    const way = remedy(failure, this, this.#link ?? this.getAttribute("link"));
    render(html`<p class="notice failure" role="alert">${failure.message} ${way}</p>`, this.#body);
    this.#emit("surprisal-error", failure);
  }

  #update(face: Face): void {
    this.#body.dataset.theme = this.#display.dark ? "dark" : "light";
    render(face.template(), this.#body);
    const { figure, frame } = face.driver;
    // Pointing, resizing and scrolling redraw too, but change no state.
    const state = `${figure.revision()} ${frame.step} ${frame.steps}`;
    if (figure.progress() !== undefined || state === this.#announced) return;
    this.#announced = state;
    this.#emit("surprisal-change", this.state);
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    if (visible && (this.hasAttribute("name") || this.hasAttribute("link") || this.#link)) void this.#open();
    if (visible) this.#reflow();
    this.#face?.driver.setVisible(visible);
  }

  #reflow(): void {
    const theme = this.#printing ? "light" : this.getAttribute("theme");
    this.#display = {
      width: Math.max(this.#probe.clientWidth || this.#display.width, LEAST_WIDTH),
      density: this.#printing ? 3 : density(this.#probe),
      dark: theme === "dark" || (theme !== "light" && pageIsDark(this.#probe)),
    };
    this.#face?.driver.wake();
  }

  #print(printing: boolean): void {
    this.#printing = printing;
    this.#reflow();
    if (this.#face) this.#face.driver.finishNow();
    else void this.#open();
  }

  #attributesChanged(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "");
    const settings = names.filter(attributes.isSetting);
    const isPresentation = names.some((name) => PRESENTATION.includes(name));
    const face = this.#face;
    if (names.some((name) => attributes.IDENTITY.includes(name))) {
      this.#link = null;
      return this.#reopen();
    }
    if (!settings.length && !isPresentation) return;
    if (!face) return this.#reopen();
    face.driver.change((figure) => {
      attributes.checkPresentation(this, face.driver.info);
      attributes.checkListed(this, "panels", face.partNames());
      settings.forEach((name) => attributes.applyAttribute(this, figure, name));
      figure.commit();
    });
    this.#reflow();
  }
}
