// What Rust asks of JavaScript during a call. Crossings can cost a small fit more than its sums, so each does a whole job.

import { plain } from "./predict";
import type { Table } from "./types";

type Bag = Record<string, unknown>;

const KINDS = ["number", "date", "text", "ambiguous", "invalid"];

function put<Value>(bag: unknown, name: string, value: Value): Value {
  // Assigning to this one name would change the prototype.
  if (name === "__proto__") Object.defineProperty(bag, name, { enumerable: true, writable: true });
  return ((bag as Bag)[name] = value);
}

/** `Bridge` in src/wasm/bridge.rs. */
export const bridge = {
  names: (table?: Table) => table?.lines instanceof Uint32Array && table.cells && table.columns?.map?.((column) => column?.name),
  kind: ({ columns }: Table, place: number) => KINDS.indexOf(columns[place]?.kind),
  values: ({ cells }: Table, place: number) => cells[place]?.values ?? [],
  words: ({ cells }: Table, place: number) => cells[place]?.levels ?? [cells[place]?.message, cells[place]?.culprits],
  lines: ({ lines }: Table) => lines,
  hasComma: ({ decimal }: Table) => decimal === ",",

  about: (rowsUsed: number, rowsTested: number, classes: unknown, notes: string[], x: string[]) => ({ rowsUsed, rowsTested, classes, notes, x }),
  solution(result: Bag, parameters: Float64Array, errors: Float64Array, objective: number, likelihood?: number, test?: number) {
    result.parameters = plain(parameters);
    result.objective = objective;
    result.logLikelihood = likelihood ?? null;
    result.standardErrors = errors.length ? plain(errors) : null;
    result.coefficients = result.coefficientErrors = null;
    result.testObjective = test ?? null;
  },
  coefficient(result: Bag, group: string | undefined, name: string, value: number, error?: number) {
    put(within((result.coefficients ??= {}), group), name, value);
    if (error !== undefined) put(within((result.coefficientErrors ??= {}), group), name, error);
  },
};

/** Softmax has a set of coefficients for each class. */
function within(bag: unknown, group?: string): unknown {
  if (group === undefined) return bag;
  return Object.hasOwn(bag as Bag, group) ? (bag as Bag)[group] : put(bag, group, {});
}
