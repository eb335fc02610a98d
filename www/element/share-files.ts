// The files that the Share dialog saves.
import type { Driver } from "./driver";
import { type Look, library, singlePage } from "./share-text";

/** Pictures are laid out at one width, whatever the screen's, and a PNG has so many pixels to each of those. */
const WIDTH = 960;
const DENSITY = 3;
const MARGIN = 8 * DENSITY;

/** A button's label, the file's name, what makes its contents, and the button's help. */
export type Download = [string, string, () => BlobPart | Promise<BlobPart>, string];

export async function save([, name, make]: Download): Promise<void> {
  const href = URL.createObjectURL(new Blob([await make()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const SCRIPT: Download = ["Save surprisal.js", "surprisal.js", library, "The script that draws the figures, to put beside your page."];

export function downloads({ figure, info }: Driver, look: Look, panels: string[]): Download[] {
  const { name, title } = info;
  const isDark = look.theme === "dark";
  const picture = (canvas?: HTMLCanvasElement): string => figure.picture(WIDTH, isDark, panels, canvas, DENSITY);
  function png(): Promise<Blob> {
    const [drawn, framed] = [document.createElement("canvas"), document.createElement("canvas")];
    picture(drawn);
    [framed.width, framed.height] = [drawn.width + 2 * MARGIN, drawn.height + 2 * MARGIN];
    const context = framed.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = isDark ? "#16181d" : "#fff";
    context.fillRect(0, 0, framed.width, framed.height);
    context.drawImage(drawn, MARGIN, MARGIN);
    return new Promise((resolve) => framed.toBlob((blob) => resolve(blob as Blob)));
  }
  // The byte-order mark makes spreadsheets read the CSV as UTF-8.
  const text = (kind: string, label: string, ending: string, help: string, mark = "\ufeff"): Download[] =>
    figure.exports().includes(kind) ? [[label, name + ending, () => mark + figure.exportText(kind), help]] : [];
  return [
    ["SVG", `${name}.svg`, () => picture(), "The picture, sharp at any size."],
    ["PNG", `${name}.png`, png, "The picture, for slides and documents."],
    ["Single-file page", `${name}.html`, () => singlePage(title, figure.link(true), look), "The working figure, in one file that needs no network."],
    ...text("data", "Data (CSV)", "-data.csv", "The rows behind the picture."),
    ...text("trace", "Trace (CSV)", "-trace.csv", "The run, step by step."),
    ...text("python", "Python script", "-refit.py", "Fits the same model to the saved data.", ""),
  ];
}
