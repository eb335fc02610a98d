// The library's functions. Rust does the statistics; this file gives its answers the shape of ordinary values.

import * as wasm from "../pkg/surprisal.js";
import { Bridge } from "./api/bridge";
import { failure } from "./api/failure";
import { lease } from "./api/lease";
import { isList, plain, predictor } from "./api/predict";
import type * as T from "./api/types";

export type * from "./api/types";

/** Reads the text of a CSV file, or of cells pasted from a spreadsheet. */
export function readTable(text: string, options?: T.ReadOptions): T.Table {
  return wasm.readTable(text, options);
}

/** A result holds on to its table, so those of one built-in set share a copy. */
const builtins = new Map<string, T.Table>();

function builtin(name: string): T.Table {
  if (!builtins.has(name)) builtins.set(name, wasm.builtinTable(name));
  return builtins.get(name) as T.Table;
}

/** Makes the call. `resume` brings back the state of a result that has to be made again. */
function open<Result>(call: wasm.Call, settings: T.DataSettings, resume?: (learner: wasm.Learner) => void) {
  if (typeof settings !== "object" || settings === null) {
    const name = wasm.Call[call].toLowerCase();
    throw failure("bad-setting", `${name} takes an object of settings, such as { model, data, x, y }.`);
  }
  // A copy, so that later changes to the caller's lists cannot reach this result.
  const { data, ...kept }: Record<string, unknown> = settings as never;
  for (const name in kept) if (isList(kept[name])) kept[name] = Array.prototype.slice.call(kept[name]);
  const table = typeof data === "string" ? builtin(data) : (data as T.Table);
  const bridge = new Bridge(table);
  const borrow = lease((learner) => {
    const bytes = learner.learn(bridge, call, kept);
    if (!bytes) throw bridge.refusal;
    resume?.(learner);
    return bytes;
  });
  borrow().about(bridge);
  return { about: bridge.result as Result, table, borrow };
}

function metrics(learner: wasm.Learner, rows: unknown = "training"): T.Metrics | null {
  if (rows !== "training" && rows !== "test") throw failure("bad-setting", 'metrics takes "training" or "test".');
  return learner.metrics(rows === "test");
}

/** Solves for the best parameters, to full precision. */
export function fit<M extends T.Model>(settings: T.Settings<M>): T.Fit<M> {
  const { about, borrow } = open<T.Fit<M>>(wasm.Call.Fit, settings);
  about.predict = predictor(about, borrow);
  about.metrics = (rows: unknown) => metrics(borrow(), rows);
  return about;
}

function stepCount(method: string, steps: unknown): number {
  if (typeof steps === "number" && steps >= 0 && Math.floor(steps) === steps) return steps;
  throw failure("bad-setting", `${method} takes a whole number of steps, 0 or more.`, method);
}

/** What every iterator inherits: `Symbol.iterator` and, in newer browsers, `map`, `take` and the like. */
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Starts a run of descent, at step 0. */
export function train<M extends T.Model>(settings: T.Settings<M>): T.Run<M> {
  let [step, furthestAsked] = [0, 0];
  // A run learns that it has diverged only by trying the next step, so that try is repeated too.
  const { about, table, borrow } = open<T.About>(wasm.Call.Train, settings, (learner) => {
    learner.seek(furthestAsked);
    learner.seek(step);
  });
  function go(target: number): number {
    const from = step;
    step = borrow().seek(target) ?? 0;
    furthestAsked = Math.max(furthestAsked, target);
    return step - from;
  }
  function series(name: string): number[] | null {
    const values = borrow().series(name);
    return values ? plain(values) : null;
  }
  const run = {
    get step() {
      return step;
    },
    get stop() {
      return borrow().stop() ?? null;
    },
    get parameters() {
      return series("parameters");
    },
    get coefficients() {
      const bridge = new Bridge(table);
      borrow().coefficients(bridge);
      return bridge.result.coefficients ?? null;
    },
    next: () => (go(step + 1) ? { done: false, value: { step, loss: borrow().loss() } } : { done: true, value: undefined }),
    advance: (steps = 1) => go(step + stepCount("advance", steps)),
    seek: (target: number) => void go(stepCount("seek", target)),
    objective: () => borrow().objective(false),
    testObjective: () => borrow().objective(true) ?? null,
    gradient: () => series("gradient"),
    hessian: () => borrow().curvature(false),
    eigenvalues: () => borrow().curvature(true),
    losses: () => series("losses"),
    epochLosses: () => series("epochLosses"),
    testLosses: () => series("testLosses"),
    metrics: (rows: unknown) => metrics(borrow(), rows),
    predict: predictor(about, borrow),
  };
  return Object.setPrototypeOf(Object.assign(run, about), ITERATOR);
}

/** What the rows and a conjugate prior together say about the parameters. */
export function posterior(settings: T.PosteriorSettings<T.Distribution>): T.ConjugatePosterior;
export function posterior(settings: T.PosteriorSettings<"linear">): T.LinearPosterior;
export function posterior(settings: T.PosteriorSettings<T.Model>): T.ConjugatePosterior | T.LinearPosterior {
  const { about, borrow } = open<T.ConjugatePosterior | T.LinearPosterior>(wasm.Call.Posterior, settings);
  if (!("family" in about)) return { ...about, predict: predictor(about, borrow) };
  return {
    ...about,
    density(value) {
      if (typeof value !== "number" || Number.isNaN(value)) throw failure("bad-setting", "density takes a number.");
      return borrow().density(value) ?? 0;
    },
    interval(level = 0.95) {
      if (typeof level !== "number" || !(level > 0 && level < 1)) {
        throw failure("bad-setting", "interval takes a level between 0 and 1, such as 0.95.");
      }
      return [(1 - level) / 2, (1 + level) / 2].map((tail) => borrow().quantile(tail)) as [number, number];
    },
  } satisfies T.ConjugatePosterior;
}

/** The surprisals and the entropy of `p` and, given `q`, the cross entropy and D(p ‖ q). */
export function information(settings: { p: T.Probabilities; q?: T.Probabilities; unit?: "nats" | "bits" }): T.Information {
  const widths = new Set([settings?.p, settings?.q ?? []].flat().map((row) => (Array.isArray(row) ? row.length : 0)));
  if (widths.size > 1) throw failure("bad-setting", "The rows of p and q must all be of one length.", "p", "q");
  return wasm.information(settings, [...widths][0]);
}
