import { type TemplateResult, html, nothing } from "lit/html.js";

import type { Sheet } from "../../pkg/surprisal.js";
import type { Driver } from "./driver";
import { sheet } from "./report";

/** The picture in words, every readout at full precision, and what each panel plots. */
export class Numbers {
  /** Made only while it is open, and left alone while the figure plays. */
  private content: unknown = nothing;
  private isOpen = false;

  constructor(private readonly driver: Driver) {}

  template(): TemplateResult {
    if (this.isOpen && (!this.driver.playing || this.content === nothing)) this.content = this.tables();
    const onToggle = ({ target }: Event): void => this.driver.change(() => (this.isOpen = (target as HTMLDetailsElement).open));
    return html`<details class="sheet" ?open=${this.isOpen} @toggle=${onToggle}>
      <summary>This figure in words and numbers</summary>
      ${this.isOpen ? this.content : (this.content = nothing)}
    </details>`;
  }

  private tables(): TemplateResult {
    const { frame, figure } = this.driver;
    const rows = frame.readouts.map(({ label, value, text, unit }) => [
      unit ? `${label} (${unit})` : label,
      value === null ? text : String(Number(value.toPrecision(12))).replace("-", "−"),
    ]);
    const readouts = { title: "Readouts", lines: [], head: ["", "value"], rows, folded: false };
    return html`<p>${frame.description}</p>
      ${rows.length ? sheet(readouts) : nothing} ${(JSON.parse(figure.plotted()) as Sheet[]).map(sheet)}`;
  }
}
