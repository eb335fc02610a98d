// Every figure through its element: the first picture, a change of each control, seeking back, and export.
import { median, showFigure, time } from "../measure.mjs";

const FEW = { warmUps: 0, runs: 3, budget: 300 };

/** Another value for a control, near its default, if it is of a kind that has one. */
function neighbour({ kind, default: usual, min, max, whole, options }) {
  if (kind === "switch") return !usual;
  if (kind === "choice") return options.find((option) => option !== usual);
  if (kind !== "number") return undefined;
  const start = usual ?? min;
  const step = Math.max(0.1 * Math.abs(start) || 0.01 * (max - min), whole ? 1 : 0);
  const value = start + step <= max ? start + step : start - step;
  return whole ? Math.round(value) : value;
}

async function timeControls(figure, controls) {
  const times = [];
  for (const control of controls) {
    const value = neighbour(control);
    if (value === undefined) continue;
    const restore = () => figure.set({ [control.name]: null });
    // Some values are refused without another setting to go with them, and the refusal is what is timed.
    const change = () => figure.set({ [control.name]: value }).catch(() => {});
    times.push([await time(change, { ...FEW, prepare: restore }), control.name]);
    await restore();
  }
  return times.sort(([a], [b]) => b - a);
}

export default async function ({ report, only = "" }) {
  const { figures } = await globalThis.Surprisal.load();
  for (const { name, controls } of figures().filter(({ name }) => name.includes(only))) {
    report({ work: `${name}: first picture`, ours: await time(() => showFigure(name), FEW) });
    const figure = await showFigure(name);
    const times = await timeControls(figure, controls);
    report({ work: `${name}: a control, median of ${times.length}`, ours: median(times.map(([ms]) => ms)) });
    report({ work: `${name}: the slowest control, ${times[0][1]}`, ours: times[0][0] });
    const { steps } = figure.state;
    const back = (run) => figure.seek(Math.floor(steps * 0.9 ** (run + 1)));
    if (steps) report({ work: `${name}: seek back`, ours: await time(back) });
    report({ work: `${name}: toSVG`, ours: await time(() => figure.toSVG(), FEW) });
  }
}
