import { live } from "lit/directives/live.js";
import { type TemplateResult, html, nothing } from "lit/html.js";

import type { Driver } from "./driver";
import { explain, explained, helpLine } from "./help";

const ICONS = {
  play: "M5 2.5v11l9-5.5z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  restart: "M8 2.5a5.5 5.5 0 1 1-5.4 6.5h1.75A3.8 3.8 0 1 0 8 4.2V6.3L4.2 3.4 8 .5z",
  back: "M3.5 3.5h1.7v9H3.5zM12.5 3.5v9L6 8z",
  forward: "M10.8 3.5h1.7v9h-1.7zM3.5 3.5v9L10 8z",
  epoch: "M13.3 3.5H15v9h-1.7zM1.5 3.5v9L7 8zM7.3 3.5v9L12.8 8z",
};
const HELP: Record<keyof typeof ICONS, string> = {
  play: "Plays the run, one update after another.",
  pause: "Stops the run at this step.",
  restart: "Goes back to step 0, with the same seed.",
  back: "Takes back one update.",
  forward: "Makes one update.",
  epoch: "Goes to the end of this pass through the data.",
};
const SPEEDS: [number, string][] = [
  [0.05, "1⁄20×"],
  [0.25, "¼×"],
  [1, "1×"],
  [4, "4×"],
];

/** As wide as a digit. It keeps the slider’s length the same while the count of epochs grows. */
const FIGURE_SPACE = "\u2007";

/** `Intl` would do this too, but takes a frame or more to start. */
const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** Play, step and scrub. Where `bare`, only the button that stops the motion. */
export function transport(driver: Driver, bare: boolean): TemplateResult {
  const { steps, stepsPerEpoch } = driver.frame;
  const step = driver.figure.step();
  const button = (icon: keyof typeof ICONS, label: string, action: () => void, enabled = true): TemplateResult =>
    html`<button class=${icon} aria-label=${label} title=${HELP[icon]} aria-disabled=${!enabled} @click=${action}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
    </button>`;
  const toggle = driver.playing ? button("pause", "Pause", () => driver.pause()) : button("play", "Play", () => driver.play());
  if (bare) return explained("transport", toggle);

  // Two presses may fall within one frame, so each asks where the figure is now.
  const go = (target: (now: number) => number) => () => driver.seek(target(driver.figure.step()));
  const nextEpoch = go((now) => (Math.floor(now / stepsPerEpoch) + 1) * stepsPerEpoch);
  const hasEpochs = stepsPerEpoch > 1;
  const position = `step ${grouped(step)} of ${grouped(steps)}`;
  const epoch = hasEpochs ? `, epoch ${grouped(Math.ceil(step / stepsPerEpoch))}` : "";
  return html`<div class="transport" role="group" aria-label="Playback" @pointerover=${explain} @focusin=${explain} @click=${explain}>
    ${toggle} ${button("restart", "Restart from the same start", go(() => 0), step > 0)}
    ${button("back", "Back one step", go((now) => now - 1), step > 0)}
    ${button("forward", "Forward one step", go((now) => now + 1), step < steps)}
    ${hasEpochs ? button("epoch", "Forward one epoch", nextEpoch, step < steps) : nothing}
    <input
      type="range"
      name="step"
      max=${steps}
      .value=${live(String(step))}
      .style=${`--filled: ${step / (steps || 1)}`}
      aria-label="Step"
      title="Goes to any step of the run."
      aria-valuetext=${position + epoch}
      @input=${(event: Event) => driver.seek((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="position">
      <label>
        step
        <input
          type="text"
          inputmode="numeric"
          autocomplete="off"
          aria-label="Go to step"
          title="Type a step, then press Enter."
          .value=${String(step)}
          @change=${(event: Event) => goToTyped(driver, event.target as HTMLInputElement)}
        />
      </label>
      of ${grouped(steps)}${hasEpochs ? epoch.padEnd(8 + grouped(Math.ceil(steps / stepsPerEpoch)).length, FIGURE_SPACE) : ""}
    </span>
    <select aria-label="Speed" title="How fast it plays. The result is the same." @change=${(event: Event) => (driver.speed = Number((event.target as HTMLSelectElement).value))}>
      ${SPEEDS.map(([speed, label]) => html`<option value=${speed} .selected=${speed === driver.speed}>${label}</option>`)}
    </select>
    ${helpLine("Play the run, step through it, or slide to any step.")}
  </div>`;
}

function goToTyped(driver: Driver, box: HTMLInputElement): void {
  driver.seek(Number.parseInt(box.value.replace(/[\s,]/g, "")) || 0);
  box.value = String(driver.figure.step());
}
