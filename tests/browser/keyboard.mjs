// A reader who tabs through a figure and works everything that takes the focus.
import { frames } from "./gestures.mjs";

/** Runs in the page: what has the focus, and how it looks. */
function focused(figure) {
  const stop = figure.shadowRoot.activeElement;
  if (!stop) return null;
  const { outlineStyle, outlineWidth } = getComputedStyle(stop);
  const kinds = [".handle:is(.any, .across, .up)", ".surface", ".transport select", ".transport .play", ".disclosure", "summary"];
  const help = figure.shadowRoot.getElementById(stop.closest("[aria-describedby]")?.getAttribute("aria-describedby"));
  return {
    kind: kinds.find((selector) => stop.matches(selector)) ?? stop.type ?? "other",
    name: stop.ariaLabel ?? (stop.name || stop.id || stop.textContent.trim()),
    value: stop.value,
    control: stop.closest(".control")?.querySelector(".help").id,
    isOutlined: outlineStyle !== "none" && parseFloat(outlineWidth) >= 2,
    needsHelp: Boolean(stop.closest(".control, .transport, .stage")),
    help: (stop.closest(".transport")?.querySelector(".help") ?? help)?.textContent.trim(),
    // Sharing and bringing a file have tests of their own, and what is chosen already has nothing to change.
    isIdle:
      stop.matches('[aria-disabled=true], [aria-pressed=true], [aria-label$="(chosen)"], .choose, textarea') ||
      stop.textContent.trim() === "Share",
  };
}

/** Ways to work each kind of stop, to be tried until one counts: a slider may be at its end. */
function attempts({ kind, value = "", help }) {
  const arrows = [["ArrowRight"], ["ArrowLeft"], ["ArrowUp"], ["ArrowDown"]];
  const retyped = (change) => (value.match(/[\d.]+/) ? value.replace(/[\d.]+/, change) : String(change(1)));
  const typed = [(n) => n / 2, (n) => +n + 1, (n) => n - 1, (n) => +n + 0.01, () => "1 1"].map(retyped);
  const enter = /let go/.test(help) ? ["Enter", "Shift+ArrowRight", "Enter"] : ["Enter"];
  return {
    ".handle:is(.any, .across, .up)": arrows,
    ".surface": /Enter/.test(help) ? [enter, ...arrows.map(([key]) => [`Shift+${key}`, ...enter])] : arrows,
    ".transport select": arrows.slice(2),
    "select-one": arrows.slice(2),
    range: arrows,
    radio: arrows,
    checkbox: [["Space"]],
    text: typed.map((text) => ["ControlOrMeta+a", { text }, "Enter"]),
  }[kind] ?? [["Enter"]];
}

/** Runs in the page: whatever a stop of this kind should change. */
function outcome(figure, { kind, help }) {
  const stop = figure.shadowRoot.activeElement;
  if (kind === ".surface" && !/Enter/.test(help)) return figure.shadowRoot.querySelector(".cursor")?.style.cssText;
  if (kind === ".transport select") return stop.value;
  if (kind === ".disclosure") return stop.ariaExpanded;
  if (kind === "summary") return stop.parentElement.open;
  return JSON.stringify([figure.state.settings, figure.state.step, figure.opened]);
}

async function works(page, figure, stop) {
  const before = await figure.evaluate(outcome, stop);
  for (const keys of attempts(stop)) {
    for (const key of keys) await (key.text ? page.keyboard.insertText(key.text) : page.keyboard.press(key));
    // Slow playback takes some frames to make a step.
    for (let wait = stop.kind === ".transport .play" ? 60 : 2; wait > 0; wait--) {
      await frames(page, 1);
      if ((await figure.evaluate(outcome, stop)) !== before) return true;
    }
  }
  return false;
}

/** Tabs from the top of the figure to its end. Gives what went wrong. */
export async function tour(page, figure) {
  const [faults, reached, worked] = [[], new Set(), new Set()];
  const opening = await figure.evaluate(async (figure) => {
    figure.addEventListener("surprisal-open", (event) => (event.preventDefault(), (figure.opened = Math.random())));
    await figure.seek(1);
    return figure.state.settings;
  });
  await page.locator("#before").focus();
  for (let stop; await page.keyboard.press("Tab"), (stop = await figure.evaluate(focused)); ) {
    reached.add(stop.control);
    if (!stop.isOutlined) faults.push(`${stop.name} shows no focus`);
    if (stop.needsHelp && !stop.help) faults.push(`${stop.name} has no help`);
    if (stop.isIdle || stop.kind === "other" || stop.name.startsWith("Panel:")) continue;
    // A button that goes away when used sends the focus back, and is then met again.
    if (worked.has(stop.kind + stop.name)) continue;
    worked.add(stop.kind + stop.name);
    if (!(await works(page, figure, stop))) faults.push(`${stop.name} (${stop.kind}) changes nothing`);
    await figure.evaluate(async (figure, opening) => {
      const changed = Object.entries(opening).filter(([name, value]) => `${value}` !== `${figure.state.settings[name]}`);
      await figure.set(Object.fromEntries(changed));
      await figure.seek(1);
    }, opening);
  }
  const controls = await figure.locator(".control .help").evaluateAll((lines) => lines.map(({ id }) => id));
  if (!(await figure.locator(".more > details > p").count())) faults.push("the numbers were not reached");
  return [...faults, ...controls.filter((id) => !reached.has(id)).map((id) => `${id} was not reached`)];
}
