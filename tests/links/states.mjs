// Functions that are handed to a page, which must hold surprisal.js.

/** Moves every figure off its defaults and off its last step, and gives its link and what it then shows. */
export async function makeLinks(names) {
  const made = [];
  for (const { name, controls } of (await Surprisal.load()).figures().filter(({ name }) => names.includes(name))) {
    const figure = document.body.appendChild(document.createElement("surprisal-figure"));
    figure.setAttribute("name", name);
    await figure.ready;
    const changes = controls
      .filter(({ kind, whole, place }) => kind === "number" && !whole && place === "main")
      .map((control) => [control.name, Math.max(control.min, figure.state.settings[control.name] / 1.1)]);
    await figure.set({ ...Object.fromEntries(changes), ...("seed" in figure.state.settings && { seed: 7 }) });
    await figure.seek(Math.floor(figure.state.steps / 3));
    made.push({ name, link: figure.link, step: figure.state.step, readouts: figure.state.readouts });
    figure.remove();
  }
  return made;
}

/** What each link shows. */
export async function openLinks(links) {
  const shown = [];
  for (const { name, link } of links) {
    const figure = document.body.appendChild(document.createElement("surprisal-figure"));
    figure.link = link;
    await figure.ready;
    shown.push({ name, link: figure.link, step: figure.state.step, readouts: figure.state.readouts });
    figure.remove();
  }
  return shown;
}
