// Rows cross into wasm, and answers cross back, as one flat array each.

import type { Learner } from "../../pkg/surprisal.js";
import { failure } from "./failure";
import type { About, Predict } from "./types";

interface Inputs {
  x: string[];
  kinds: ("number" | "date" | "text")[];
}

const DAY = 86_400_000;

export const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);

function wrongShape({ x }: Inputs): Error {
  const example = `[[${x.join(", ")}], …]`;
  return failure("bad-data", `predict takes a list of rows, each with a value for every column of x: ${example}.`);
}

/** A name matches exactly or, failing that, in any letter case. */
function cellNamed(row: object, name: string): unknown {
  if (name in row) return Reflect.get(row, name);
  const folded = (key: string) => key.trim().normalize().toLowerCase();
  const alike = Object.keys(row).filter((key) => folded(key) === folded(name));
  return alike.length === 1 ? Reflect.get(row, alike[0]) : undefined;
}

function cellsOf(row: unknown, { x }: Inputs): ArrayLike<unknown> {
  if (isList(row)) return row;
  return row && typeof row === "object" && !(row instanceof Date) ? x.map((name) => cellNamed(row, name)) : [row];
}

function flatten(rows: ArrayLike<unknown>, inputs: Inputs, borrow: () => Learner): Float64Array {
  const width = inputs.x.length;
  const values = new Float64Array(rows.length * width);
  const isText = inputs.kinds.map((kind) => kind === "text");
  const known = inputs.x.map(() => new Map<unknown, number>());
  /** What is missing, or of a strange type, becomes NaN, which Rust then reports with its row and column. */
  function read(cell: unknown, input: number): number {
    if (cell instanceof Date && inputs.kinds[input] === "date") return cell.getTime() / DAY;
    if (typeof cell === "boolean" && !isText[input]) return Number(cell);
    if (!["string", "number", "boolean"].includes(typeof cell)) return NaN;
    const value = known[input].get(cell) ?? borrow().read(input, String(cell));
    known[input].set(cell, value);
    return value;
  }
  for (let row = 0; row < rows.length; row++) {
    const cells = cellsOf(rows[row], inputs);
    if (cells.length !== width) throw wrongShape(inputs);
    for (let input = 0; input < width; input++) {
      const cell = cells[input];
      values[row * width + input] = typeof cell === "number" && !isText[input] ? cell : read(cell, input);
    }
  }
  return values;
}

/** An ordinary array. This loop is several times quicker than `Array.from`. */
export function plain(values: Float64Array, start = 0, length = values.length): number[] {
  const copy = new Array<number>(length);
  for (let index = 0; index < length; index++) copy[index] = values[start + index];
  return copy;
}

export function predictor<Answer>(about: About, borrow: () => Learner): Predict<Answer> {
  const x = about.x.slice();
  let inputs: Inputs;
  return ((rows: unknown) => {
    inputs ??= { x, kinds: borrow().kinds() };
    if (!isList(rows)) throw wrongShape(inputs);
    if (ArrayBuffer.isView(rows)) {
      const count = rows.length / inputs.x.length;
      const isFloat = rows instanceof Float64Array || rows instanceof Float32Array;
      if (!isFloat || !Number.isInteger(count) || inputs.kinds.includes("text")) throw wrongShape(inputs);
      return borrow().predict(rows as Float64Array, count);
    }
    const values = flatten(rows, inputs, borrow);
    const answers = borrow().predict(values, rows.length);
    const width = answers.length / rows.length;
    return width > 1 ? Array.from(rows, (_, row) => plain(answers, row * width, width)) : plain(answers);
  }) as Predict<Answer>;
}
