// Opening a link, and what a reader can do about one that would not open.
import { html, nothing } from "lit/html.js";

import { LiveFigure } from "../../pkg/surprisal.js";

const OMITTED = "&file=omitted";
/** The link whose long work the reader has agreed to. */
let trusted = "";

/** `hasData` says that the page itself supplies the file that a link may lack. */
export function openLink(link: string, hasData: boolean): LiveFigure {
  return LiveFigure.fromLink(hasData ? link.replace(OMITTED, "") : link, link === trusted);
}

/** The way past a link's failure, where there is one. */
export function remedy(failure: Error & { culprits?: string[] }, host: { link: string }, link: string | null): unknown {
  if (!link) return nothing;
  if (failure.culprits?.[0] === "link") {
    return html`<button @click=${() => (host.link = trusted = link)}>Run it anyway</button>`;
  }
  if (failure.culprits?.[0] !== "file" || !link.includes(OMITTED)) return nothing;
  const supply = async ({ target }: { target: HTMLInputElement }): Promise<void> => {
    const csv = await target.files?.[0]?.text();
    if (csv) host.link = link.replace(OMITTED, `&${new URLSearchParams({ csv })}`);
  };
  return html`<input type="file" aria-label="The link’s data file" @change=${supply} />`;
}
