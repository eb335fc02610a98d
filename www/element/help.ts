// Neighbouring controls share one line of help, which shows the title of whichever is pointed at, touched or focused.
import { type TemplateResult, html } from "lit/html.js";

/** The last child of a group of controls. A screen reader has the titles themselves. */
export function helpLine(usual = ""): TemplateResult {
  return html`<p class="help shared ${usual ? "" : "passing"}" aria-hidden="true" .textContent=${usual}></p>`;
}

/** For the group's `pointerover` and `focusin` events, and its `click`, after which a button may have another job. */
export function explain({ type, target, currentTarget }: Event): void {
  const control = (target as Element).closest<HTMLElement>("[title]");
  const show = (): unknown => control && (((currentTarget as Element).lastElementChild as Element).textContent = control.title);
  if (type === "click") setTimeout(show, 150);
  else show();
}

export function explained(kind: string, controls: unknown, usual?: string): TemplateResult {
  return html`<div class=${kind} @pointerover=${explain} @focusin=${explain} @click=${explain}>${controls}${helpLine(usual)}</div>`;
}
