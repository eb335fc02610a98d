import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { type TemplateResult, html, noChange, nothing } from "lit/html.js";

import type { ControlInfo, Value } from "../../pkg/surprisal.js";
import type { Driver } from "./driver";
import { nearestStop, stops } from "./slider";

/** A choice whose labels have at most this many letters in all is shown as a row of buttons. */
const SHORT = 26;

type Option = [value: string, label: string];

export const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A labelled native widget for each control that a figure declares. */
export class Controls {
  /** What was typed and refused, and why. It stays in its box to be corrected. */
  private refused?: { name: string; message: string };
  private typing?: string;
  /** On a phone, the control in use stays on screen while the picture is scrolled to. */
  private active?: string;

  constructor(private readonly driver: Driver) {}

  template(controls: ControlInfo[], settings: Record<string, Value>): TemplateResult {
    const ordered = [...controls].sort((a, b) => Number(a.kind === "switch") - Number(b.kind === "switch"));
    const control = (info: ControlInfo): TemplateResult => this.control(info, settings[info.name] ?? null);
    return html`<div class="controls">${repeat(ordered, ({ name }) => name, control)}</div>`;
  }

  /** The box for a slider that is drawn in the picture. */
  entry(): TemplateResult | typeof nothing {
    const { entry } = this.driver.frame;
    return entry ? html`<div class="controls">${this.control(...entry)}</div>` : nothing;
  }

  private control(control: ControlInfo, value: Value): TemplateResult {
    const { name, kind, help } = control;
    const refusal = this.refused?.name === name ? this.refused.message : undefined;
    return html`<div class="control ${kind} ${this.active === name ? "active" : ""}">
      ${this.widget(control, value)}
      <p id="${name}-help" class="help ${refusal ? "refused" : ""}" role=${refusal ? "alert" : nothing}>
        ${refusal ?? help}
      </p>
    </div>`;
  }

  private widget(control: ControlInfo, value: Value): TemplateResult {
    const { kind, name, label, logarithmic, min = 0, max = 0 } = control;
    const options = this.options(control);
    if (kind === "switch") return this.tick(control, label, value === true, (on) => on);
    if (kind === "names" && options) return this.ticks(control, options, (value ?? []) as string[]);
    if (options) return this.choice(control, options, String(value ?? ""));
    const slides = kind === "number" && (logarithmic || max - min <= 1e5);
    return html`<label for=${name}>${label}</label>
      ${this.box(control, value)} ${slides ? this.slider(control, Number(value ?? min)) : nothing}`;
  }

  private options({ name, options, optionLabels }: ControlInfo): Option[] | undefined {
    const offered = this.driver.frame.offers.find(([control]) => control === name)?.[1];
    const label = (value: string): string => optionLabels[options?.indexOf(value) ?? -1] ?? value;
    return (offered ?? options)?.map((value) => [value, label(value)]);
  }

  private slider(control: ControlInfo, value: number): TemplateResult {
    const { name, label } = control;
    const values = stops(control);
    const position = nearestStop(values, value);
    return html`<input
      type="range"
      name=${name}
      max=${values.length - 1}
      .value=${live(String(position))}
      .style=${`--filled: ${position / (values.length - 1)}`}
      aria-label=${label}
      aria-valuetext=${value}
      aria-describedby="${name}-help"
      @input=${(event: Event) => this.set(control, values[field(event).valueAsNumber], false)}
      @change=${() => this.driver.change((figure) => figure.commit())}
    />`;
  }

  private box(control: ControlInfo, value: Value): TemplateResult {
    const { name, kind, min = -1 } = control;
    const isRefused = this.refused?.name === name;
    const submit = (event: Event): void => {
      const text = field(event).value;
      this.typing = undefined;
      this.set(control, kind === "number" && text.trim() ? (this.driver.figure.typedNumber(text) ?? text) : text || null);
    };
    return html`<input
      type="text"
      id=${name}
      inputmode=${kind === "number" && min >= 0 ? "decimal" : "text"}
      autocomplete="off"
      spellcheck="false"
      .value=${this.typing === name || isRefused ? noChange : live(printed(value))}
      aria-invalid=${isRefused}
      aria-describedby="${name}-help"
      @input=${() => (this.typing = name)}
      @change=${submit}
      @blur=${() => (this.typing = undefined)}
    />`;
  }

  private choice(control: ControlInfo, options: Option[], value: string): TemplateResult {
    const { name, label, kind } = control;
    const pick = (event: Event): void => this.set(control, field(event).value);
    if (kind === "choice" && options.length <= 3 && options.map(([, text]) => text).join("").length <= SHORT) {
      const radio = ([option, text]: Option): TemplateResult =>
        html`<label><input type="radio" name=${name} value=${option} .checked=${live(option === value)} />${text}</label>`;
      return html`<fieldset class="segments" aria-describedby="${name}-help" @change=${pick}>
        <legend>${label}</legend>
        <div>${options.map(radio)}</div>
      </fieldset>`;
    }
    const listed: Option[] = options.some(([option]) => option === value) ? options : [[value, value || "—"], ...options];
    return html`<label for=${name}>${label}</label>
      <select id=${name} name=${name} aria-describedby="${name}-help" @change=${pick}>
        ${listed.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
      </select>`;
  }

  private ticks(control: ControlInfo, options: Option[], chosen: string[]): TemplateResult {
    const toggled = (option: string) => (on: boolean) => {
      // Another box may have been ticked since this frame was drawn.
      const latest = (this.driver.settings[control.name] ?? []) as string[];
      return options.map(([value]) => value).filter((value) => (value === option ? on : latest.includes(value)));
    };
    return html`<fieldset class="ticks">
      <legend>${control.label}</legend>
      <div>${options.map(([option, text]) => this.tick(control, text, chosen.includes(option), toggled(option)))}</div>
    </fieldset>`;
  }

  private tick(control: ControlInfo, label: string, on: boolean, value: (on: boolean) => unknown): TemplateResult {
    return html`<label>
      <input
        type="checkbox"
        name=${control.name}
        .checked=${live(on)}
        aria-describedby="${control.name}-help"
        @change=${(event: Event) => this.set(control, value(field(event).checked))}
      />${label}
    </label>`;
  }

  private set({ name, allowed }: ControlInfo, value: unknown, isFinal = true): void {
    [this.active, this.refused] = [name, undefined];
    this.driver.change((figure) => {
      try {
        if (name === this.driver.frame.entry?.[0].name) figure.enter(value);
        else figure.set({ [name]: value });
      } catch {
        this.refused = { name, message: `This must be ${allowed}.` };
      }
      if (isFinal) figure.commit();
    });
  }
}

function printed(value: Value): string {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (!Array.isArray(value)) return String(value ?? "");
  return value.some((item) => /\s/.test(String(item))) ? JSON.stringify(value) : value.join(" ");
}
