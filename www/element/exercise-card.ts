import { live } from "lit/directives/live.js";
import { type TemplateResult, html, nothing } from "lit/html.js";

import { type Posed, type Verdict, markExercise, poseExercise } from "../../pkg/surprisal.js";
import { type ExerciseInfo, exercises } from "../exercises";
import * as progress from "./exercise-progress";
import { explained } from "./help";
import { plain, typeset } from "./maths";

const KINDS = { predict: "Predict, then see", compute: "Compute", goal: "Reach a goal" };

/** Pixels of a figure that should be on screen, and pixels to leave for a page's own header. */
const [SEEN, HEADER] = [320, 64];

let catalogue: ExerciseInfo[] | undefined;

/** The detail of the event `surprisal-result`. */
export interface ExerciseResult extends progress.Result {
  name: string;
  kind: Posed["kind"];
  seed: number;
  /** The choice, the typed text, or a link to the figure as the reader left it. */
  answer: string;
  correct: boolean;
}

/** One exercise as the reader sees it, and how far they have come with it. */
export class Card {
  private posed: Posed;
  private answer = "";
  private verdict?: Verdict;
  /** Why the answer could not be marked. */
  private refusal = "";
  private tries = 0;
  /** Which of the exercise's links the figure shows, once it is needed. */
  private shown?: number;
  private showsWorking = false;
  private isClearing = false;

  constructor(
    private readonly name: string,
    private seed: number,
    private readonly root: ShadowRoot,
    private readonly redraw: () => void,
  ) {
    this.posed = this.pose();
  }

  template(): TemplateResult {
    const { kind, title, question } = this.posed;
    const isSolved = progress.results().get(this.name)?.solved;
    const parts = {
      predict: () => [this.choices(), this.feedback(), this.figure()],
      compute: () => [this.box(), this.feedback()],
      goal: () => [this.figure(), this.goalButton(), this.feedback()],
    };
    return html`<div class="figure exercise" role="group" aria-label="Exercise: ${title}" @keydown=${this.onKey}>
      <p class="heading"><b>${KINDS[kind]}</b> <span>${title}</span> ${isSolved ? html`<i>✓ Solved</i>` : nothing}</p>
      <p id="question">${typeset(question)}</p>
      ${parts[kind]()} ${this.tally()}
    </div>`;
  }

  private choices(): TemplateResult {
    const choice = (text: string): TemplateResult =>
      html`<label>
        <input type="radio" name="choice" value=${text} .checked=${live(text === this.answer)} /><span>${typeset(text)}</span>
      </label>`;
    const moment = (label: string, link: number): TemplateResult =>
      html`<button aria-pressed=${this.shown === link} title="Shows the figure ${label.toLowerCase()} the change." @click=${this.listener(() => (this.shown = link))}>
        ${label}
      </button>`;
    const buttons = [
      this.button("Commit and run", "Marks your choice, and makes the change.", this.check, "first"),
      this.shown === undefined ? nothing : html`<div class="quiet">${["Before", "After"].map(moment)}</div>`,
    ];
    return html`<fieldset class="choices" aria-labelledby="question" @input=${this.onInput}>
        ${this.posed.choices.map(choice)}
      </fieldset>
      ${explained("toolbar", buttons)}`;
  }

  private box(): TemplateResult {
    // With the working in view, these numbers can no longer be answered.
    const isOver = this.showsWorking;
    const help = "A fraction, or three significant digits.";
    const controls = html`<input
          type="text"
          aria-label="Your answer"
          title=${help}
          aria-describedby="question help"
          aria-invalid=${Boolean(this.refusal)}
          autocomplete="off"
          spellcheck="false"
          ?readonly=${isOver}
          .value=${live(this.answer)}
          @input=${this.onInput}
        />
        ${this.button("Check", "Marks your answer.", this.check, "first", isOver)}
        ${this.verdict ? this.button("Show the working", "Gives the answer, and ends this try.", () => (this.showsWorking = true), "", isOver) : nothing}
        ${this.button("Another", "Asks again, with new numbers.", this.another)}
      <p id="help" hidden>${help}</p>`;
    return explained("toolbar", controls, help);
  }

  private goalButton(): TemplateResult {
    const isOpen = this.shown !== undefined;
    const open = (): void => {
      this.shown = 0;
      this.redraw();
      this.root.querySelector<HTMLElement>(".window")?.focus();
    };
    const button = isOpen
      ? this.button("Check", "Marks the figure as it stands.", this.check, "first")
      : this.button("Start", "Opens the figure to work on.", open, "first");
    return explained("toolbar", button);
  }

  private figure(): unknown {
    if (this.shown === undefined) return nothing;
    const { links, controls, panels } = this.posed;
    // A page that listens for changes expects them to come from a figure.
    return html`<div class="window" tabindex="-1" @surprisal-change=${(event: Event) => event.stopPropagation()}>
      <surprisal-figure
        class="inset"
        link=${links[this.shown]}
        controls=${controls}
        panels=${panels}
        ?autoplay=${panels.includes("transport")}
      ></surprisal-figure>
    </div>`;
  }

  private feedback(): TemplateResult {
    const { verdict, refusal, tries } = this;
    // The count makes a repeated verdict new to the eye, and to a screen reader.
    const said = ({ correct, message, working }: Verdict): TemplateResult =>
      html`<div class="notice ${correct ? "right" : ""}">
        <p><b>${correct ? "✓ Right." : tries > 1 ? `✗ Not yet, on try ${tries}.` : "✗ Not quite."}</b> ${typeset(message)}</p>
        ${this.showsWorking ? html`<ol>${working.map((step) => html`<li>${typeset(step)}</li>`)}</ol>` : nothing}
      </div>`;
    return html`<div role="status">
      ${refusal ? html`<p class="notice failure">${refusal}</p>` : verdict && said(verdict)}
    </div>`;
  }

  private tally(): TemplateResult {
    const { chapter } = this.posed;
    const results = progress.results();
    const fellows = (catalogue ??= exercises()).filter((other) => other.chapter === chapter);
    const solved = fellows.filter(({ name }) => results.get(name)?.solved).length;
    const toggle = (): boolean => (this.isClearing = !this.isClearing);
    const clear = (): void => {
      this.root.querySelector<HTMLElement>(".tally button")?.focus();
      toggle();
      progress.clear();
    };
    return explained("tally quiet", [
      html`<p>${solved} of ${fellows.length} solved in chapter ${chapter}${progress.isSaving() ? "" : ", but not saved"}</p>`,
      this.button(this.isClearing ? "Keep it" : "Clear progress", "Your results are kept until you confirm.", toggle),
      this.isClearing ? this.button("Clear every chapter", "Forgets all your results, for good.", clear) : nothing,
    ]);
  }

  private button(label: string, help: string, action: () => unknown, style = "", isOff = false): TemplateResult {
    const onClick = this.listener(() => isOff || action());
    return html`<button class=${style} title=${help} aria-disabled=${isOff} @click=${onClick}>${label}</button>`;
  }

  private listener(action: () => unknown): () => void {
    return () => {
      action();
      this.redraw();
    };
  }

  private pose(): Posed {
    return JSON.parse(poseExercise(this.name, this.seed)) as Posed;
  }

  private readonly another = (): void => {
    const { question } = this.posed;
    while (this.posed.question === question) {
      this.seed++;
      this.posed = this.pose();
    }
    [this.answer, this.refusal, this.verdict, this.showsWorking, this.tries] = ["", "", undefined, false, 0];
    this.redraw();
    this.root.querySelector("input")?.focus();
  };

  private readonly check = (): void => {
    const { name, seed, root } = this;
    const { kind, links } = this.posed;
    if (kind === "goal") this.answer = root.querySelector("surprisal-figure")?.link || (links[0] ?? "");
    try {
      [this.verdict, this.refusal] = [JSON.parse(markExercise(name, seed, this.answer)) as Verdict, ""];
    } catch (error) {
      this.refusal = (error as Error).message;
      return;
    }
    const { correct } = this.verdict;
    this.tries++;
    this.showsWorking = correct && kind === "compute";
    if (kind === "predict") {
      this.shown = 1;
      requestAnimationFrame(this.makeRoom);
    }
    const soFar = progress.record(name, correct);
    const detail: ExerciseResult = { name, kind, seed, answer: plain(this.answer), correct, ...soFar };
    root.host.dispatchEvent(new CustomEvent("surprisal-result", { detail, bubbles: true, composed: true }));
  };

  /** On a small screen the run would play out of sight, so the button, the verdict and the figure move up. */
  private readonly makeRoom = (): void => {
    const [buttons = 0, figure = 0] = [".toolbar", ".window"].map((part) => this.root.querySelector(part)?.getBoundingClientRect().top);
    const hidden = figure + SEEN - innerHeight;
    if (hidden > 0) scrollBy(0, Math.max(0, Math.min(hidden, buttons - HEADER)));
  };

  private readonly onInput = (event: Event): void => {
    this.answer = (event.target as HTMLInputElement).value;
    // An explanation belongs to its choice, while a hint is still wanted as the number is corrected.
    if (this.posed.kind === "predict") this.verdict = undefined;
    this.refusal = "";
    this.redraw();
  };

  /** A form would do this, but a sandboxed frame may forbid forms. Slide decks must not hear the keys. */
  private readonly onKey = (event: KeyboardEvent): void => {
    const isField = event.target instanceof HTMLInputElement;
    if (isField && event.key === "Enter" && !this.showsWorking) this.listener(this.check)();
    if (isField || event.key === "Enter" || event.key === " ") event.stopPropagation();
  };
}
