// What must hold of an element, whatever has been done to it.

/** Milliseconds in which a figure must end its work, or offer to cancel it. */
const PATIENCE = 30_000;
const LEAK = /NaN|Infinity|\[object |\bnull\b/;

const frame = () => new Promise(requestAnimationFrame);
/** The message that has taken a figure's place. */
const failure = ({ shadowRoot }) => shadowRoot.querySelector(".body > .failure")?.textContent.trim();

function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/** Waits as an impatient reader does, and says whether they let the work finish. */
async function waitFor(element, isDone, what) {
  let isWhole = true;
  for (const start = performance.now(); !isDone(); await frame()) {
    const cancel = element.shadowRoot.querySelector(".progress button");
    cancel?.click();
    isWhole &&= !cancel;
    demand(performance.now() - start < PATIENCE, `it never ${what}`);
  }
  return isWhole;
}

function settle(element, promise) {
  let isSettled = false;
  void Promise.allSettled([promise]).then(() => (isSettled = true));
  return waitFor(element, () => isSettled, "settled");
}

export async function check(monkey) {
  const { element } = monkey;
  element.shadowRoot.querySelector("dialog")?.close();
  if (!element.isConnected) document.querySelector("main").append(element);
  element.scrollIntoView();
  await frame();
  await settle(element, element.ready);
  element.pause();
  // It must get there by itself, since a call from a script would drive it on.
  await waitFor(element, () => failure(element) || monkey.hasAnnounced(), "announced its settings");
  if (!failure(element)) await settle(element, element.set({}));
  checkWords(element);
  if (failure(element)) {
    demand(/\.( Run it anyway)?$/.test(failure(element)), `the message is not a sentence: ${failure(element)}`);
    return monkey.renew();
  }
  if (element.shadowRoot.querySelector(".failure")) return;
  checkPicture(element);
  // A run that was cancelled is shorter than its link's.
  if (monkey.hasCancelled) return monkey.renew();
  await checkLink(element, monkey.create());
}

function checkWords(element) {
  const { shadowRoot, state } = element;
  const typed = [...shadowRoot.querySelectorAll("input")].map(({ value }) => value);
  const shown = [shadowRoot.innerHTML, ...typed, failure(element) ? "" : element.toSVG()].join(" ");
  // The book prints a readout such as 0/0 as “undefined”.
  const isDeclared = Object.values(state.readouts).includes(null);
  const leak = LEAK.exec(shown) ?? (!isDeclared && /undefined/.exec(shown));
  demand(!leak, leak && `it shows “${shown.slice(Math.max(leak.index - 120, 0), leak.index + 60)}”`);
}

function checkPicture({ shadowRoot }) {
  const canvas = shadowRoot.querySelector("canvas");
  demand(canvas?.width && canvas.height, "it has no picture");
  const copy = new OffscreenCanvas(200, 200).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0, 200, 200);
  const pixels = new Uint32Array(copy.getImageData(0, 0, 200, 200).data.buffer);
  demand(
    pixels.some((pixel) => pixel !== pixels[0]),
    "its picture is empty",
  );
}

/** The twin is off the page, so it takes no pointer events from the monkey. */
async function checkLink({ link, state }, twin) {
  twin.link = link;
  if ((await settle(twin, twin.ready)) && !/half a minute/.test(failure(twin))) {
    demand(!failure(twin), `its link does not open: ${failure(twin)}\n${link}`);
    for (const [part, value] of Object.entries({ ...twin.state, link: twin.link })) {
      const [ours, theirs] = [{ ...state, link }[part], value].map((it) => JSON.stringify(it));
      demand(ours === theirs, `its link gives other ${part}: ${theirs.slice(0, 400)} for ${ours.slice(0, 400)}\n${link}`);
    }
  }
  twin.link = "";
}
