import { type FigureInfo, type Frame, LiveFigure, figureList } from "../pkg/surprisal.js";

export type { ControlInfo, FigureInfo } from "../pkg/surprisal.js";

/** Every figure, in the book's order, with its controls. */
export function figures(): FigureInfo[] {
  return JSON.parse(figureList()) as FigureInfo[];
}

function opened<T>(name: string, ask: (figure: LiveFigure) => T): T {
  const figure = new LiveFigure(name);
  try {
    return ask(figure);
  } finally {
    figure.free();
  }
}

/** A small SVG of a figure's first panel, as it opens. */
export function thumbnail(name: string, theme: "light" | "dark"): string {
  return opened(name, (figure) => figure.thumbnail(theme === "dark"));
}

/** The names of a figure's panels, as it opens. */
export function panels(name: string): string[] {
  return opened(name, (figure) => {
    // A figure names its panels as it lays them out.
    figure.thumbnail(false);
    return [...new Set((JSON.parse(figure.frame()) as Frame).panelNames)];
  });
}
