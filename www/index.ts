import type * as elements from "./element/index";
import * as exercises from "./exercises";
import * as figures from "./figures";
import * as functions from "./functions";
import { loadWasm } from "./load";

export type * from "./element/index";
export type * from "./exercises";
export type * from "./figures";
export type * from "./functions";
export { widget, widget as default } from "./widget";

declare global {
  interface HTMLElementTagNameMap {
    "surprisal-figure": elements.SurprisalFigure;
    "surprisal-exercise": elements.SurprisalExercise;
  }
}

/** Starts the engine, and gives the library's functions. */
export async function load() {
  await loadWasm();
  return { ...functions, ...figures, ...exercises };
}

// Lit touches the DOM as it loads, which Node lacks. The bundler turns `require` into a call that runs it only here.
declare const require: (path: string) => typeof elements;
if (globalThis.document && !customElements.get("surprisal-figure")) require("./element/index").defineElements();
