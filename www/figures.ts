import { type FigureInfo, LiveFigure, figureList } from "../pkg/surprisal.js";

export type { ControlInfo, FigureInfo } from "../pkg/surprisal.js";

/** Every figure, in the book's order, with its controls. */
export function figures(): FigureInfo[] {
  return JSON.parse(figureList()) as FigureInfo[];
}

/** A small SVG of a figure's first panel, as it opens. */
export function thumbnail(name: string, theme: "light" | "dark"): string {
  const figure = new LiveFigure(name);
  try {
    return figure.thumbnail(theme === "dark");
  } finally {
    figure.free();
  }
}
