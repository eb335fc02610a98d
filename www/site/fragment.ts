import { PRESENTATION } from "../presentation";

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

/** Each figure's attributes as the page wrote them, before any link. */
const written = new WeakMap<Figure, (string | null)[]>();

/** Opens the address's link in a figure, presented as the link says. */
export function openLinked(figure: Figure): void {
  const keys = new URLSearchParams(location.hash.slice(1));
  const own = written.get(figure) ?? PRESENTATION.map((name) => figure.getAttribute(name));
  written.set(figure, own);
  PRESENTATION.forEach((name, index) => {
    const value = keys.get(name) ?? own[index] ?? null;
    if (value === null) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  });
  figure.link = location.hash;
}
