// Neighbouring controls share one line of help, which shows the title of whichever is pointed at, touched or focused.
import { type TemplateResult, html } from "lit/html.js";

/** The last child of a group of controls. A screen reader has the titles themselves. */
export function helpLine(usual = ""): TemplateResult {
  return html`<p class="help shared ${usual ? "" : "passing"}" aria-hidden="true" .textContent=${usual}></p>`;
}

/** For the group's `pointerover` and `focusin` events. */
export function explain({ target, currentTarget }: Event): void {
  const help = (target as Element).closest<HTMLElement>("[title]")?.title;
  if (help) ((currentTarget as Element).lastElementChild as Element).textContent = help;
}

export function explained(kind: string, controls: unknown, usual?: string): TemplateResult {
  return html`<div class=${kind} @pointerover=${explain} @focusin=${explain}>${controls}${helpLine(usual)}</div>`;
}
