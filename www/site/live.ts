import type { Figure } from "./fragment";

/** Copies a figure's readouts into the formulas that `\live` has bound to it. */
export function fillLiveNumbers(event: Event): void {
  const figure = event.target as Figure;
  const id = figure.localName === "surprisal-figure" && figure.closest("figure")?.id;
  const numbers = id ? document.querySelectorAll<MathMLElement>(`[data-figure="${id}"]`) : [];
  if (numbers.length === 0) return;
  const { display } = figure.state;
  for (const number of numbers) {
    // Some readouts exist only under some settings.
    const text = display[number.dataset.readout ?? ""] ?? "?";
    if (number.textContent !== text) number.textContent = text;
  }
}
