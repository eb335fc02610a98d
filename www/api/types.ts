// The shapes of the functions' settings and results. docs/functions.md explains them.

export type ErrorCode = "bad-setting" | "bad-data" | "ambiguous" | "too-large" | "one-class" | "collinear" | "separable";

export interface SurprisalError extends Error {
  code: ErrorCode;
  /** The columns or settings at fault. */
  culprits: string[];
}

export interface ReadOptions {
  delimiter?: "auto" | "," | ";" | "\t" | "|" | " ";
  decimal?: "auto" | "." | ",";
  header?: "auto" | boolean;
  dateOrder?: "auto" | "dmy" | "mdy" | "ymd";
  labelCase?: "auto" | "keep" | "ignore";
}

export interface Table {
  readonly rows: number;
  readonly columns: readonly { name: string; kind: "number" | "date" | "text" | "ambiguous" | "invalid" }[];
  readonly notes: readonly string[];
  /** The file's decimal mark, with which `predict` reads a number that is given as text. */
  readonly decimal: "." | ",";
  /** For each column: its numbers, days since 1970 or indices into `levels`, with NaN where missing; or its fault. */
  readonly cells: readonly { values?: Float64Array; levels?: string[]; message?: string; culprits?: string[] }[];
  /** Each row's line in the file. */
  readonly lines: Uint32Array;
}

export type Distribution = "bernoulli" | "binomial" | "poisson" | "exponential" | "normal";
export type Classifier = "naive-bayes" | "logistic" | "softmax" | "ordinal" | "perceptron" | "svm";
export type Model = Distribution | Classifier | "linear" | "network";

export interface DataSettings {
  data: Table | "ames" | "penguins" | "logistic" | "network";
  x?: string | readonly string[];
  y: string;
  classes?: readonly (string | number | boolean)[];
  trials?: number;
  degree?: number;
  bumps?: number;
}

export interface Settings<M extends Model = Model> extends DataSettings {
  model: M;
  response?: "class" | "number";
  standardize?: boolean;
  testShare?: number;
  l1?: number;
  l2?: number;
  kernel?: "linear" | "quadratic" | "rbf";
  gamma?: number;
  cost?: number;
  hiddenLayers?: ArrayLike<number>;
  activation?: "relu" | "tanh" | "sigmoid" | "linear";
  optimizer?: "sgd" | "momentum" | "adam" | "line-search" | "newton" | "bfgs";
  rate?: number;
  decay?: number;
  momentum?: number;
  batch?: number;
  epochs?: number;
  seed?: number;
  shuffle?: boolean;
  init?: ArrayLike<number>;
  scheme?: "default" | "zero" | "uniform" | "glorot" | "he";
  scale?: number;
}

export type Cell = number | string | boolean | Date;
/** The `x` values in order, or by name. With a single feature, the value alone will do. */
export type Row = ArrayLike<Cell> | Readonly<Record<string, unknown>> | Cell;

export interface Predict<Answer> {
  (rows: readonly Row[]): Answer[];
  /** Rows laid end to end, and their answers likewise. */
  (rows: Float64Array | Float32Array): Float64Array;
}

/** What every result says of its rows. */
export interface About {
  rowsUsed: number;
  rowsTested: number;
  /** The columns that `predict` takes, as the file spells them. */
  x: string[];
  classes: (string | number)[] | null;
  notes: string[];
}

export interface Curve {
  points: [x: number, y: number][];
  thresholds: number[];
  area: number;
}

/** A ratio with no denominator is null. */
export interface Metrics {
  /** `confusion[actual][predicted]`. */
  confusion: number[][];
  accuracy: number | null;
  precision: (number | null)[];
  recall: (number | null)[];
  roc: Curve | null;
  precisionRecall: Curve | null;
}

export type Coefficients<M> = Record<string, M extends "softmax" ? Record<string, number> : number>;
type Answer<M> = M extends "softmax" | "ordinal" ? number[] : M extends "network" ? number | number[] : number;

export interface Learned<M extends Model> extends About {
  readonly parameters: number[];
  /** By name, in the file's own units. Null unless the model is linear. */
  readonly coefficients: Coefficients<M> | null;
  predict: Predict<Answer<M>>;
  /** Null unless the model classifies. */
  metrics(rows?: "training" | "test"): Metrics | null;
}

export interface Fit<M extends Model = Model> extends Learned<M> {
  objective: number;
  testObjective: number | null;
  logLikelihood: number | null;
  standardErrors: number[] | null;
  /** The standard error of each of the `coefficients`. */
  coefficientErrors: Coefficients<M> | null;
}

export type Stop = "finished" | "converged" | "diverged" | "separable" | "out-of-domain";

export interface Step {
  step: number;
  /** The loss of this step's batch, before the update. */
  loss: number;
}

export interface Run<M extends Model = Model> extends Learned<M>, IterableIterator<Step> {
  readonly step: number;
  readonly steps: number;
  readonly stop: Stop | null;
  /** Returns how many steps were taken. */
  advance(steps?: number): number;
  seek(step: number): void;
  objective(): number;
  testObjective(): number | null;
  gradient(): number[];
  hessian(): number[][];
  /** The Hessian's, from lowest to highest. */
  eigenvalues(): number[] | null;
  losses(): number[];
  epochLosses(): number[];
  /** At the start, and after each epoch. */
  testLosses(): number[] | null;
}

export interface PosteriorSettings<M> extends DataSettings {
  model: M;
  prior: number | readonly number[];
  sigma?: number;
}

export interface ConjugatePosterior extends About {
  family: "beta" | "gamma" | "normal";
  parameters: [number, number];
  map: number | null;
  mean: number;
  deviation: number;
  density(value: number): number;
  interval(level?: number): [low: number, high: number];
}

export interface LinearPosterior extends About {
  mean: number[];
  covariance: number[][];
  predict: Predict<[mean: number, deviation: number, lineDeviation: number]>;
}

/** Probabilities, or a joint distribution with a row for each x. */
export type Probabilities = readonly number[] | readonly (readonly number[])[];

export interface Information {
  surprisals: number[];
  entropy: number;
  crossEntropy: number | null;
  kl: number | null;
  conditionalEntropy: number | null;
  conditionalCrossEntropy: number | null;
  conditionalKl: number | null;
}
