// What Rust asks of JavaScript during a call. Crossings can cost a small fit more than its sums, so each does a whole job.

import { plain } from "./predict";
import type { About, Table } from "./types";

type Bag = Record<string, unknown>;

const KINDS = ["number", "date", "text", "ambiguous", "invalid"];

function put<Value>(bag: unknown, name: string, value: Value): Value {
  // Assigning to this one name would change the prototype.
  if (name === "__proto__") Object.defineProperty(bag, name, { enumerable: true, writable: true });
  return ((bag as Bag)[name] = value);
}

/** Softmax has a set of coefficients for each class. */
function within(bag: unknown, group?: string): unknown {
  if (group === undefined) return bag;
  return Object.hasOwn(bag as Bag, group) ? (bag as Bag)[group] : put(bag, group, {});
}

/** `Bridge` in src/wasm/bridge.rs: the table of one call, and its result. */
export class Bridge {
  declare readonly table: Table;
  declare readonly result: About & Bag;
  declare refusal?: Error;

  constructor(table: Table) {
    this.table = table;
    this.result = { rowsUsed: 0, rowsTested: 0, classes: null, notes: [], x: [] };
  }

  refuse(error: Error): void {
    this.refusal = error;
  }

  names(): string | undefined {
    const { table } = this;
    if (!(table?.lines instanceof Uint32Array && table.cells && Array.isArray(table.columns))) return undefined;
    return table.columns.map((column) => column?.name).join("\n");
  }

  rows(): number {
    return this.table.rows;
  }

  kind(place: number): number {
    return KINDS.indexOf(this.table.columns[place]?.kind);
  }

  values(place: number): ArrayLike<number> {
    const values = this.table.cells[place]?.values;
    return values?.length === this.table.rows ? values : [];
  }

  words(place: number): unknown[] {
    const cells = this.table.cells[place];
    return cells?.levels ?? [cells?.message, cells?.culprits];
  }

  line(row: number): number {
    return this.table.lines[row] ?? row + 1;
  }

  hasComma(): boolean {
    return this.table.decimal === ",";
  }

  used(training: number, test: number): void {
    this.result.rowsUsed = training;
    this.result.rowsTested = test;
  }

  note(text: string): void {
    this.result.notes.push(text);
  }

  input(place: number): void {
    this.result.x.push(this.table.columns[place].name);
  }

  solution(parameters: Float64Array, errors: Float64Array, objective: number, likelihood?: number, test?: number): void {
    const { result } = this;
    result.parameters = plain(parameters);
    result.objective = objective;
    result.logLikelihood = likelihood ?? null;
    result.standardErrors = errors.length ? plain(errors) : null;
    result.coefficients = result.coefficientErrors = null;
    result.testObjective = test ?? null;
  }

  coefficient(group: string | undefined, spelt: string | undefined, place: number, value: number, error?: number): void {
    const { result } = this;
    const name = spelt ?? this.table.columns[place].name;
    put(within((result.coefficients ??= {}), group), name, value);
    if (error !== undefined) put(within((result.coefficientErrors ??= {}), group), name, error);
  }
}
