// Timing, inside the page. Suites import what they need from here.

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @returns {Promise<number>} */
export const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * The median time of `work`, in milliseconds. `prepare` runs before each call, untimed, and its result is passed on.
 * Slow work gets fewer runs once `budget` milliseconds are spent, but always three.
 * @param {(prepared: any) => unknown} work
 * @param {{ prepare?: (run: number) => unknown, warmUps?: number, runs?: number, budget?: number }} [options]
 */
export async function time(work, { prepare = (run) => run, warmUps = 2, runs = 9, budget = 3000 } = {}) {
  const times = [];
  const deadline = performance.now() + budget;
  for (let run = 0; run < warmUps + runs && (times.length < 3 || performance.now() < deadline); run++) {
    const prepared = await prepare(run);
    // Let the browser finish what the last run left, such as painting and optimizing.
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    await work(prepared);
    if (run >= warmUps) times.push(performance.now() - start);
  }
  return median(times);
}

/** Frames a second, while `eachFrame` is called once a frame. @param {(frame: number) => unknown} [eachFrame] */
export async function frameRate(eachFrame = () => {}, duration = 1500) {
  const start = await nextFrame();
  let [now, frames] = [start, 0];
  while (now - start < duration) {
    eachFrame(frames++);
    now = await nextFrame();
  }
  return (1000 * frames) / (now - start);
}

/**
 * A row for `report`: the frame rate under load, beside the same page's at rest.
 * @param {{ start?: () => unknown, eachFrame?: (frame: number) => unknown, stop?: () => unknown, duration?: number }} load
 */
export async function frameRateVersusIdle({ start, eachFrame, stop, duration }) {
  const peer = await frameRate(undefined, 500);
  await start?.();
  const ours = await frameRate(eachFrame, duration);
  await stop?.();
  return { ours, peer, peerName: "idle page", unit: "fps", target: 0.9 };
}

/** Shows a figure, alone on the page. @param {string} name @param {Record<string, unknown>} [attributes] */
export async function showFigure(name, attributes = {}) {
  const figure = document.createElement("surprisal-figure");
  for (const [key, value] of Object.entries({ name, ...attributes })) figure.setAttribute(key, String(value));
  document.querySelector("main")?.replaceChildren(figure);
  await Reflect.get(figure, "ready");
  return figure;
}

/**
 * Starts a copy of the library that has not yet started. Its wasm memory only ever grows, and so shows the peak.
 * @param {() => Promise<object>} load
 */
export async function loadWithMemory(load) {
  const { instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  Reflect.set(WebAssembly, "instantiate", async (/** @type {BufferSource} */ bytes, /** @type {any} */ imports) => {
    const made = await instantiate(bytes, imports);
    memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
    return made;
  });
  const library = await load();
  WebAssembly.instantiate = instantiate;
  return { ...library, megabytes: () => memory.buffer.byteLength / 1e6 };
}
