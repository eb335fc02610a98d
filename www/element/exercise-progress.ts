// The reader's results, kept in the browser. docs/exercises.md gives the format.

const KEY = "surprisal-progress";
const VERSION = 1;

export interface Result {
  solved: boolean;
  tries: number;
}

/** Hears `change` whenever the results do, in this tab or another. */
export const progressEvents = new EventTarget();
const announce = (): boolean => progressEvents.dispatchEvent(new Event("change"));
addEventListener("storage", announce);

/** Stands in for storage that is refused or full, or that a later version has written. */
let unsaved: Map<string, Result> | undefined;

export const isSaving = (): boolean => !unsaved;

/** Read afresh each time, so that two tabs never undo each other's results. Whatever is damaged is left out. */
export function results(): Map<string, Result> {
  if (unsaved) return unsaved;
  const found = new Map<string, Result>();
  try {
    const { version, exercises } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version > VERSION) return (unsaved = found);
    for (const [name, result] of Object.entries<Result | null>(exercises)) {
      const { solved, tries = NaN } = result ?? {};
      if (Number.isInteger(tries)) found.set(name, { solved: solved === true, tries });
    }
  } catch {
    // Nothing readable is stored.
  }
  return found;
}

export function record(name: string, correct: boolean): Result {
  const all = results();
  const { solved = false, tries = 0 } = all.get(name) ?? {};
  const result = { solved: solved || correct, tries: tries + 1 };
  all.set(name, result);
  store(all);
  return result;
}

export function clear(): void {
  unsaved = undefined;
  store(new Map());
}

function store(all: Map<string, Result>): void {
  try {
    if (!unsaved) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, exercises: Object.fromEntries(all) }));
  } catch {
    unsaved = all;
  }
  announce();
}
