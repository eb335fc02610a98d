// The figure as an anywidget, for notebooks and MyST. It shows the trait `attributes`, and reports to the trait `state`.

export interface WidgetModel {
  get(trait: "attributes"): Record<string, unknown> | undefined;
  set(trait: "state", value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
}

/** Milliseconds of quiet before Python is told, so that a playing figure does not flood the kernel. */
const CALM = 100;

export const widget = {
  render({ model, el }: { model: WidgetModel; el: HTMLElement }): void {
    const figure = document.createElement("surprisal-figure");
    let timer = 0;
    function follow(): void {
      const attributes = model.get("attributes") ?? {};
      for (const name of figure.getAttributeNames()) if (!(name in attributes)) figure.removeAttribute(name);
      for (const [name, value] of Object.entries(attributes)) {
        const text = typeof value === "string" ? value : JSON.stringify(value);
        if (text !== figure.getAttribute(name)) figure.setAttribute(name, text);
      }
    }
    figure.addEventListener("surprisal-change", () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        model.set("state", { ...figure.state, link: figure.link });
        model.save_changes();
      }, CALM);
    });
    // Out of a cell's editor, a notebook takes letters and digits for its own commands.
    el.dataset.lmSuppressShortcuts = "true";
    model.on("change:attributes", follow);
    follow();
    el.append(figure);
    // Python may ask for the state of a figure that is off screen.
    figure.ready.catch(() => undefined);
  },
};
