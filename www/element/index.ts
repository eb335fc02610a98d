import { SurprisalExercise } from "./exercise";
import { SurprisalFigure } from "./figure";

export type { SurprisalExercise } from "./exercise";
export type { ExerciseResult } from "./exercise-card";
export type { FigureState, SurprisalFigure } from "./figure";

/** A page may load the script twice; the first definition stands. */
export function defineElements(): void {
  if (!customElements.get("surprisal-figure")) customElements.define("surprisal-figure", SurprisalFigure);
  if (!customElements.get("surprisal-exercise")) customElements.define("surprisal-exercise", SurprisalExercise);
}
