import { live } from "lit/directives/live.js";
import { type TemplateResult, html, noChange, nothing } from "lit/html.js";

import type { Value } from "../../pkg/surprisal.js";
import { type Controls, field } from "./controls";
import type { Driver } from "./driver";
import { explained } from "./help";
import { failure, notices, sheet } from "./report";

type Settings = Record<string, Value>;

/** The controls of the second step. */
const CHOICES = ["y", "model", "classes", "trials", "x"];

/** What the lab has beyond any other figure: ways in for a table, and boxes for values to predict from. */
export class Intake {
  private isDropping = false;
  /** The file that is being opened. A later one, or a paste, takes its place. */
  private opening?: File;
  private unreadable = "";
  private typing?: number;

  constructor(
    private readonly driver: Driver,
    private readonly controls: Controls,
  ) {}

  /** Lets the whole figure take a dropped file or pasted cells. */
  around(figure: TemplateResult): TemplateResult {
    return html`<div
      class="lab ${this.isDropping ? "dropping" : ""}"
      @dragover=${this.onDrag}
      @dragleave=${this.onDrag}
      @drop=${this.onDrag}
      @paste=${this.onPaste}
      @change=${this.beforeChange}
    >
      ${figure}
    </div>`;
  }

  steps(settings: Settings): TemplateResult {
    const { driver } = this;
    const { frame, info } = driver;
    const choices = CHOICES.flatMap((choice) => info.controls.filter(({ name }) => name === choice));
    const { options = [], optionLabels = [] } = info.controls.find(({ name }) => name === "data") ?? {};
    const table = (name: string): TemplateResult =>
      html`<button aria-pressed=${settings.data === name} title=${name === "own" ? "Goes back to your own table." : "Loads this built-in table."} @click=${() => settings.data === name || this.choose(name)}>
        ${optionLabels[options.indexOf(name)]}
      </button>`;
    return html`<p class="step"><b>1</b> The table</p>
      ${explained("intake", html`<input type="file" hidden @change=${this.onChoose} />
        <button class="choose" title="Opens a table from this device: one row a line, under the columns’ names." @click=${(event: Event) => (field(event).previousElementSibling as HTMLElement).click()}>
          Choose a CSV file
        </button>
        <textarea rows="1" aria-label="Paste cells here" placeholder="or paste cells here" title="Copy cells in a spreadsheet, with their headings, and paste them." @change=${this.onTyped}></textarea>
        <div role="group" aria-label="Tables to try">${this.offered("data").map(table)}</div>
        <p class="help">You can also drop a file anywhere here. Nothing is uploaded: it stays in your browser.</p>`)}
      <div aria-live="polite">${failure(this.unreadable || frame.refusal)}</div>
      ${this.beside("data")}
      <p class="step"><b>2</b> The model</p>
      ${this.controls.template(choices.filter(({ name }) => !frame.idle.includes(name)), settings)} ${notices(driver, "")}
      <p class="step"><b>3</b> The fit</p>`;
  }

  /** A box for each feature, and the answer. */
  prediction(settings: Settings): TemplateResult | typeof nothing {
    const values = (settings.query ?? []) as string[];
    const names = this.offered("query");
    const box = (name: string, index: number): TemplateResult => {
      const type = (event: Event): void => {
        this.typing = index;
        // Another box may have changed since this frame was drawn.
        const latest = (this.driver.settings.query ?? []) as string[];
        const query = names.map((_, place) => (place === index ? field(event).value : (latest[place] ?? "")));
        this.driver.change((figure) => figure.set({ query }));
      };
      return html`<label>${name}<input
          type="text"
          autocomplete="off"
          aria-describedby="query-help"
          .value=${this.typing === index ? noChange : live(values[index] ?? "")}
          @input=${type}
          @change=${() => this.driver.change((figure) => figure.commit())}
          @blur=${() => (this.typing = undefined)}
      /></label>`;
    };
    const answer = this.driver.frame.sheets.find(({ beside }) => beside === "query");
    if (!answer) return nothing;
    return html`<fieldset class="query">
      <legend>${answer.title}</legend>
      <div>${names.map(box)}</div>
      <p id="query-help" class="help">Type a value of each feature, in the table’s own units.</p>
      <output aria-live=${this.driver.playing ? "off" : "polite"}>${answer.lines}</output>
    </fieldset>`;
  }

  private offered(control: string): string[] {
    return this.driver.frame.offers.find(([name]) => name === control)?.[1] ?? [];
  }

  private beside(control: string): TemplateResult[] {
    return this.driver.frame.sheets.filter(({ beside }) => beside === control).map(sheet);
  }

  private choose(data: string): void {
    this.unreadable = "";
    this.driver.change((figure) => {
      figure.forget("data");
      figure.set({ data });
      figure.commit();
    });
  }

  private take(text: string): void {
    [this.opening, this.unreadable] = [undefined, ""];
    this.driver.change((figure) => figure.bring(new TextEncoder().encode(text)));
  }

  private async open(file: File): Promise<void> {
    [this.opening, this.unreadable] = [file, ""];
    this.driver.wake();
    if (!this.driver.figure.admits(file.size)) return;
    const text = await file.text().catch(() => undefined);
    if (this.opening !== file) return;
    if (text !== undefined) return this.take(text);
    this.unreadable = `“${file.name}” could not be opened. If it is a folder, choose one CSV file from inside it.`;
    this.driver.wake();
  }

  private readonly onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) void this.open(file);
    if (this.isDropping !== (event.type === "dragover")) this.driver.wake();
    this.isDropping = event.type === "dragover";
  };

  private readonly onPaste = (event: ClipboardEvent): void => {
    if (field(event).matches("input[type=text], dialog, dialog *") || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells too, so the text comes first.
    const [text, [file]] = [event.clipboardData.getData("text/plain"), event.clipboardData.files];
    if (file && !text.includes("\n")) void this.open(file);
    else this.take(text);
  };

  private readonly onChoose = (event: Event): void => {
    const [file] = field(event).files ?? [];
    if (file) void this.open(file);
    // The same file may be chosen again, once it has been corrected.
    field(event).value = "";
  };

  /** Some phones insert the clipboard as if it were typed. */
  private readonly onTyped = (event: Event): void => {
    if (field(event).value.trim()) this.take(field(event).value);
  };

  /** Runs before the control's own listener, so that one undo takes back a choice and all that it unset. */
  private readonly beforeChange = {
    capture: true,
    handleEvent: (event: Event): void => {
      const { name } = field(event);
      if (!name) return;
      this.unreadable = "";
      this.driver.change((figure) => figure.forget(name));
    },
  };
}
