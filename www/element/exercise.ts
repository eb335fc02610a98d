import { html, render } from "lit/html.js";

import { loadWasm } from "../load";
import { badSetting } from "./attributes";
import { Card } from "./exercise-card";
import { progressEvents } from "./exercise-progress";
import { styleSheet } from "./style";
import { pageIsDark, watch } from "./surroundings";

/** `<surprisal-exercise name="coin-map" seed="7">` */
export class SurprisalExercise extends HTMLElement {
  static observedAttributes = ["name", "seed", "theme"];

  #root = this.attachShadow({ mode: "open" });
  #probe = Object.assign(document.createElement("div"), { className: "probe" });
  #body = Object.assign(document.createElement("div"), { className: "body" });
  #card?: Card;
  #opening?: Promise<void>;
  #printing = false;
  #unwatch?: () => void;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#root.append(this.#probe, this.#body);
  }

  connectedCallback(): void {
    progressEvents.addEventListener("change", this.#draw);
    this.#unwatch = watch(this, this.#probe, {
      visibility: (visible) => visible && void this.ready,
      reflow: this.#draw,
      print: (printing) => {
        this.#printing = printing;
        void this.ready;
        this.#draw();
      },
    });
  }

  attributeChangedCallback(name: string): void {
    if (!this.#opening) return;
    if (name !== "theme") this.#open();
    this.#draw();
  }

  disconnectedCallback(): void {
    progressEvents.removeEventListener("change", this.#draw);
    this.#unwatch?.();
  }

  /** Resolves when the question is shown. Asking starts an exercise that is still off screen. */
  get ready(): Promise<void> {
    return this.#opening ?? this.#open();
  }

  #open(): Promise<void> {
    this.#opening = loadWasm().then(() => {
      const seed = this.getAttribute("seed") ?? "0";
      if (!/^\d{1,9}$/.test(seed)) {
        throw badSetting(`The attribute seed cannot be “${seed}”. It must be a whole number of up to nine digits.`);
      }
      this.#card = new Card(this.getAttribute("name") ?? "", Number(seed), this.#root, this.#draw);
      this.#draw();
    });
    this.#opening.catch((error: Error) => {
      this.#card = undefined;
      this.#draw();
      render(html`<p class="notice failure" role="alert">${error.message}</p>`, this.#body);
    });
    return this.#opening;
  }

  readonly #draw = (): void => {
    const theme = this.#printing ? "light" : this.getAttribute("theme");
    this.#body.dataset.theme = theme === "dark" || (theme !== "light" && pageIsDark(this.#probe)) ? "dark" : "light";
    if (this.#card) render(this.#card.template(), this.#body);
  };
}
