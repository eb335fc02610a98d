import { SurprisalFigure } from "./figure";

export type { FigureState, SurprisalFigure } from "./figure";

/** A page may load the script twice; the first definition stands. */
export function defineElements(): void {
  if (!customElements.get("surprisal-figure")) customElements.define("surprisal-figure", SurprisalFigure);
}
