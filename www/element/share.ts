// The Share dialog. The figure's state is fixed while it is open; what is chosen here is how others see it.
import { type TemplateResult, html, nothing, render } from "lit/html.js";

import { PRESENTATION } from "../presentation";
import { kebabCase, listed } from "./attributes";
import type { Driver } from "./driver";
import { explain, helpLine } from "./help";
import { type Download, downloads, save, SCRIPT } from "./share-files";
import { address, HOSTS, type Look } from "./share-text";

/** Mail programs and course pages cut longer addresses short. */
const LONGEST_LINK = 16_000;
const PREVIEW = "data-preview";

type Typed = { target: HTMLInputElement };

export function shareButton(driver: Driver, host: HTMLElement, parts: () => string[]): unknown {
  if (host.hasAttribute(PREVIEW)) return nothing;
  return html`<button aria-haspopup="dialog" title="Makes a link, a snippet to embed, or a file." @click=${() => share(driver, host, parts())}>Share</button>`;
}

function share(driver: Driver, host: HTMLElement, parts: string[]): void {
  driver.pause();
  const { figure, info, frame } = driver;
  const root = host.shadowRoot as ShadowRoot;
  const shell = root.querySelector(".body")?.cloneNode() as HTMLElement;
  const dialog = Object.assign(shell.appendChild(document.createElement("dialog")), { className: "share" });
  const preview = document.createElement("surprisal-figure");
  const file = figure.file();
  const fits = file !== undefined && file.length < LONGEST_LINK && figure.link(true).length < LONGEST_LINK;
  const [bareLink, fullLink] = [figure.link(false), figure.link(fits)];
  const usable = info.controls.filter(({ name, place }) => place !== "picture" && !frame.idle.includes(name));
  const controls = new Map(usable.map(({ name, label }) => [name, label]));
  if (frame.actions.length) controls.set("actions", "Buttons");
  const usual = [...usable.filter(({ place }) => place === "main").map(({ name }) => name), "actions"];
  const absent = { transport: !frame.stepsPerEpoch, tables: !frame.sheets.length } as Record<string, boolean>;
  const panels = new Map(parts.filter((name) => !absent[name]).map((name) => [name, kebabCase(name)]));
  let [withFile, kind, status] = [false, 0, ""];

  preview.setAttribute(PREVIEW, "");
  for (const name of PRESENTATION) choose(name, host.getAttribute(name));
  if (file !== undefined) {
    preview.append(Object.assign(document.createElement("script"), { type: "text/csv", textContent: file }));
  }
  preview.link = bareLink;

  /** The preview's attributes are the one record of what has been chosen. */
  function choose(name: string, value: string | null): void {
    if (value === null || value === "auto" || (name === "autoplay" && value === "false")) preview.removeAttribute(name);
    else preview.setAttribute(name, value);
  }

  function tick(label: string, help: string, checked: boolean, change: (on: boolean) => unknown, disabled = false): TemplateResult {
    const onChange = ({ target }: Typed): unknown => change(target.checked);
    return html`<label title=${help}
      ><input type="checkbox" title=${help} .checked=${checked} ?disabled=${disabled} @change=${onChange} />${label}</label
    >`;
  }

  function ticks(legend: string, attribute: string, labels: Map<string, string>, otherwise: string[]): TemplateResult {
    const names = [...labels.keys()];
    const chosen = names.filter((name) => (listed(preview, attribute) ?? otherwise).includes(name));
    const pictures = chosen.filter((name) => attribute === "panels" && frame.panelNames.includes(name));
    const boxes = [...labels].map(([name, label]) => {
      const change = (on: boolean): void => {
        const next = names.filter((other) => (other === name ? on : chosen.includes(other)));
        const isUsual = names.every((other) => next.includes(other) === otherwise.includes(other));
        choose(attribute, isUsual ? null : next.map(kebabCase).join(" ") || "none");
      };
      return tick(label, `Shows this ${attribute === "panels" ? "part" : "control"} to readers, or hides it.`, chosen.includes(name), change, String(pictures) === name);
    });
    return html`<fieldset>
      <legend>${legend}</legend>
      <div class="row">${boxes}</div>
    </fieldset>`;
  }

  /** Copying selects the text too, for where the browser keeps the clipboard from us. */
  function copyable(label: string, text: string, rows: number): TemplateResult {
    async function copy({ target }: Typed): Promise<void> {
      (target.previousElementSibling as HTMLTextAreaElement).select();
      try {
        await navigator.clipboard.writeText(text);
        draw(`The ${label} is copied.`);
      } catch {
        draw(`The ${label} is selected. Copy it with the keyboard or the menu.`);
      }
    }
    return html`<div class="copy">
      <textarea readonly rows=${rows} aria-label="The ${label}" title="It follows the choices made here." .value=${text}></textarea>
      <button title="Puts the ${label} on the clipboard." @click=${copy}>Copy ${label}</button>
    </div>`;
  }

  function saver(download: Download): TemplateResult {
    return html`<button title=${download[3]} @click=${() => save(download).then(() => draw(`Saving ${download[1]}.`))}>
      ${download[0]}
    </button>`;
  }

  function draw(news = status): void {
    status = news;
    const look: Look = {};
    for (const { name, value } of preview.attributes) if (PRESENTATION.includes(name)) look[name] = value;
    const link = withFile ? fullLink : bareLink;
    const target = address(link, look);
    const [, needs, snippet] = HOSTS[kind] as (typeof HOSTS)[0];
    const isPublic = /^https?:\/\/(?!localhost\b|127\.|\[::1)/.test(target);
    const options = (names: string[], value = ""): unknown =>
      names.map((name) => html`<option ?selected=${name === value}>${name}</option>`);
    const fileNote = fits
      ? tick("Put my file in the link and the snippet", "Whoever gets them can then read your data.", withFile, (on) => (withFile = on))
      : "Your file is too large for a link or a snippet, so they will ask for it. The single-file page holds it.";
    const height = Math.max(preview.offsetHeight, frame.height);
    render(
      html`<div class="top">
          <h2 id="share">Share this figure</h2>
          <p role="status">${status}</p>
          <button title="Goes back to the figure." @click=${() => dialog.close()}>Close</button>
        </div>
        <div class="columns">
          <div>
            <h3>Link</h3>
            ${copyable("link", target, 1)}
            ${isPublic ? nothing : html`<p class="help">This address is not on the web. To reach others, put the book on a static host or send the single-file page.</p>`}
            ${file === undefined ? nothing : html`<p class="notice">${fileNote}</p>`}
            <h3>What readers see</h3>
            ${ticks("Controls", "controls", controls, usual)} ${ticks("Panels", "panels", panels, parts)}
            <label class="field"
              >Caption
              <input
                type="text"
                title="A line of your own, under the figure."
                .value=${look.caption ?? ""}
                @input=${({ target }: Typed) => choose("caption", target.value || null)}
            /></label>
            <div class="row">
              <label class="field"
                >Theme
                <select title="Auto follows the page around the figure." @change=${({ target }: Typed) => choose("theme", target.value)}>
                  ${options(["auto", "light", "dark"], look.theme)}
                </select></label
              >
              ${frame.stepsPerEpoch ? tick("Play when seen", "Starts the run when a reader scrolls to it.", "autoplay" in look, (on) => choose("autoplay", on ? "" : null)) : nothing}
            </div>
            <h3>Embed</h3>
            <label class="field"
              >Host
              <select title="Where you will paste the snippet." @change=${({ target }: { target: HTMLSelectElement }) => (kind = target.selectedIndex)}>
                ${options(HOSTS.map(([name]) => name))}
              </select></label
            >
            ${copyable("snippet", snippet({ title: info.title, link, look, height }), 4)}
            <p class="help">${needs} ${kind === 1 ? nothing : saver(SCRIPT)}</p>
            <h3>Save</h3>
            <div class="row files">${downloads(driver, look, listed(preview, "panels") ?? []).map(saver)}</div>
            ${file === undefined ? nothing : html`<p class="help">The single-file page holds your whole file.</p>`}
          </div>
          <div>
            <h3>Preview</h3>
            <div inert>${preview}</div>
          </div>
        </div>
        ${helpLine("Point at a control, or go to it, to read what it does.")}`,
      dialog,
    );
  }

  dialog.setAttribute("aria-labelledby", "share");
  dialog.onchange = dialog.oninput = ({ type, target }) => {
    if (type === "change" || (target as HTMLInputElement).type === "text") draw("");
  };
  dialog.onpointerover = explain;
  dialog.addEventListener("focusin", explain);
  dialog.onclose = () => {
    shell.remove();
    // An empty link closes the preview's session, which gives its memory back.
    preview.link = "";
  };
  // The page should hear neither the preview nor the dialog's keys.
  for (const type of ["keydown", "keypress", "surprisal-change", "surprisal-error"]) {
    dialog.addEventListener(type, (event) => event.stopPropagation());
  }
  root.append(shell);
  draw();
  dialog.showModal();
  // The iframe's height is the preview's.
  const observer = new ResizeObserver(() =>
    dialog.open ? requestAnimationFrame(() => draw()) : observer.disconnect(),
  );
  observer.observe(preview);
}
