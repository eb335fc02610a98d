import { type TemplateResult, html, nothing } from "lit/html.js";

import type { Frame, Sheet } from "../../pkg/surprisal.js";
import type { Driver } from "./driver";
import { numeral, plain, typeset } from "./maths";

export function readouts({ readouts: all }: Frame): TemplateResult {
  return html`<dl class="readouts">
    ${all.map(({ minor, label, text, unit, ink }) =>
      minor ? nothing : html`<div><dt>${typeset(label, true)}</dt><dd class=${ink}>${numeral(text)} <small>${unit}</small></dd></div>`,
    )}
  </dl>`;
}

export function failure(text: string): TemplateResult | typeof nothing {
  return text ? html`<p class="notice failure">${text}</p>` : nothing;
}

/** What went wrong or is worth noticing, each with its cures. */
export function notices(driver: Driver, refusal = driver.frame.refusal): TemplateResult {
  const { frame, figure } = driver;
  const progress = figure.longProgress();
  let action = frame.actions.length;
  const cure = (label: string): TemplateResult => {
    const index = action++;
    return html`<button @click=${() => driver.change((it) => it.act(index))}>${label}</button>`;
  };
  const notice = ([text, cures]: [string, string[]]): TemplateResult => html`<p class="notice">${typeset(text, true)} ${cures.map(cure)}</p>`;
  // Notices change as a run plays, so they wait for the figure's own announcement.
  return html`<div aria-live="polite">${failure(refusal)} ${failure(frame.failure)}</div>
    ${frame.failure ? nothing : frame.notices.map(notice)}
    ${progress === undefined
      ? nothing
      : html`<p class="progress">
          <progress value=${progress} aria-label="Work done"></progress>
          <button @click=${() => driver.change((it) => it.cancel())}>Cancel</button>
          <span class="help">Stops the work here.</span>
        </p>`}`;
}

export function sheet({ title, lines, head, rows, folded }: Omit<Sheet, "beside">): TemplateResult {
  const row = ([name, ...cells]: string[]): TemplateResult =>
    html`<tr><th scope="row">${typeset(name, true)}</th>${cells.map((cell) => html`<td>${numeral(cell)}</td>`)}</tr>`;
  const table = html`<div class="scroller" tabindex="0" role="group" aria-label=${plain(title)}>
    <table>
      <thead><tr>${head.map((name) => (name ? html`<th scope="col">${typeset(name, true)}</th>` : html`<td></td>`))}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  </div>`;
  return html`<details class="sheet" ?open=${!folded}>
    <summary>${typeset(title)}</summary>
    ${lines.map((line) => html`<p>${typeset(line)}</p>`)} ${rows.length ? table : nothing}
  </details>`;
}
