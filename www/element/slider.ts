import type { ControlInfo } from "../../pkg/surprisal.js";

const MANTISSAS = [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.3, 3.6, 4, 4.5, 5, 5.5, 6, 6.5, 7, 8, 9];
/** A logarithmic slider that includes 0 has its next stop this far below its top. */
const DEPTH = 1e-6;

const known = new WeakMap<ControlInfo, number[]>();

/** The round values at which a control's slider stops. Any other value can be typed. */
export function stops(control: ControlInfo): number[] {
  let values = known.get(control);
  if (!values) {
    const { min = 0, max = 1, whole, logarithmic } = control;
    const round = logarithmic ? ratios(min || max * DEPTH, max, whole) : intervals(min, max, whole);
    const inside = round.map((value) => Number(value.toPrecision(10))).filter((value) => value > min && value < max);
    const all = [min, max, Number(control.default ?? min), ...inside];
    values = [...new Set(whole ? all.map(Math.round) : all)].sort((a, b) => a - b);
    known.set(control, values);
  }
  return values;
}

export function nearestStop(values: number[], value: number): number {
  const next = values.findIndex((stop) => stop >= value);
  const [below = -Infinity, above = Infinity] = [values[next - 1], values[next]];
  return value - below < above - value ? next - 1 : next;
}

function ratios(min: number, max: number, whole: boolean): number[] {
  const values = whole ? Array.from({ length: 20 }, (_, power) => 2 ** power) : [];
  for (let power = Math.floor(Math.log10(min)); power <= Math.log10(max); power++) {
    values.push(...MANTISSAS.map((mantissa) => mantissa * 10 ** power));
  }
  return values;
}

function intervals(min: number, max: number, whole: boolean): number[] {
  const unit = 10 ** Math.floor(Math.log10((max - min) / 60));
  const step = Math.max((max - min) / unit > 300 ? 5 * unit : unit, whole ? 1 : 0);
  const first = Math.ceil(min / step);
  return Array.from({ length: (max - min) / step + 1 }, (_, index) => (first + index) * step);
}
