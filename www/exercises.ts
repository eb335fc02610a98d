import { type Posed, exerciseNames, poseExercise } from "../pkg/surprisal.js";

export type ExerciseInfo = Pick<Posed, "name" | "title" | "chapter" | "kind">;

/** Every exercise, in the book's order. */
export function exercises(): ExerciseInfo[] {
  return exerciseNames().map((name) => {
    const { title, chapter, kind } = JSON.parse(poseExercise(name, 0)) as Posed;
    return { name, title, chapter, kind };
  });
}
