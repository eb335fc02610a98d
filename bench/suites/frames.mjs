// Every figure's frame rate beside an idle page's: playing, with its first slider dragged, and with a handle dragged.
import { frameRate, showFigure } from "../measure.mjs";

const DURATION = 1200;

/** There and back, a step each frame. */
const sway = (frame, reach) => Math.abs((frame % (4 * reach)) - 2 * reach) - reach;

function slide(slider) {
  const start = Math.min(Math.max(slider.valueAsNumber, 6), slider.max - 6);
  return (frame) => {
    slider.value = start + sway(frame, 6);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

function drag(handle) {
  const { x, y, width, height } = handle.getBoundingClientRect();
  const stage = handle.parentElement;
  // A made-up pointer cannot be captured.
  stage.setPointerCapture = () => {};
  const send = (target, type, shift) => {
    const place = { clientX: x + width / 2 + shift, clientY: y + height / 2 + shift };
    target.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true }));
  };
  send(handle, "pointerdown", 0);
  return (frame) => send(stage, "pointermove", 3 * sway(frame, 10));
}

const LOADS = {
  playing: (figure) => figure.shadowRoot.querySelector(".transport") && (figure.play(), () => {}),
  slider: (figure) => [...figure.shadowRoot.querySelectorAll(".control [type=range]")].slice(0, 1).map(slide)[0],
  handle: (figure) => [...figure.shadowRoot.querySelectorAll(".handle:is(.any, .across, .up)")].slice(0, 1).map(drag)[0],
};

/** Beside each opening state, the states that cost most to draw. */
const HEAVY = [
  ["network", { "hidden-layers": "64 64" }],
  ["network", { "hidden-layers": "64 64 64" }],
  ["network", { moments: true }],
  ["network", { surprisal: true, "light-batch": true, "show-step": true, regions: "soft" }],
  ["linear-sgd", { surprisal: true, "light-batch": true }],
  ["optimizers", { view: "3d" }],
  ["saddles", { network: "chapter" }],
];

export default async function ({ report, only = "" }) {
  const { figures } = await globalThis.Surprisal.load();
  const peer = await frameRate(undefined, DURATION);
  for (const [name, attributes = {}] of [...figures().map(({ name }) => [name]), ...HEAVY]) {
    const label = [name, ...Object.entries(attributes).map((pair) => pair.join("="))].join(" ");
    for (const [load, begin] of label.includes(only) ? Object.entries(LOADS) : []) {
      const figure = await showFigure(name, attributes);
      await frameRate(undefined, 100);
      const [link, eachFrame] = [figure.link, begin(figure)];
      if (!eachFrame) continue;
      let hasMoved = false;
      const ours = await frameRate((frame) => {
        hasMoved ||= figure.link !== link;
        eachFrame(frame);
      }, DURATION);
      if (!hasMoved) throw new Error(`${label}: ${load} changed nothing`);
      report({ work: `${label}: ${load}`, ours, peer, peerName: "idle", unit: "fps", target: 0.9 });
    }
  }
}
