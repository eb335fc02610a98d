/** What the pages use of `<surprisal-figure>`. */
export interface Figure extends HTMLElement {
  link: string;
  readonly ready: Promise<void>;
  readonly state: { display: Record<string, string> };
}

/** The figure whose state the address holds, as in `#v=1&figure=network&rate=0.03`. */
export function linkedFigure(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("figure");
}
