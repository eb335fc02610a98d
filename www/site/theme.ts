// The pages follow the system's theme, until the reader chooses the other one.

const KEY = "surprisal-theme";
const page = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  return page.dataset.theme ? page.dataset.theme === "dark" : systemIsDark.matches;
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Where storage is refused, a choice lasts only for this page.
  }
}

/** Called before the first paint, so that the page does not flash. */
export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(KEY);
    if (theme === "light" || theme === "dark") page.dataset.theme = theme;
  });
}

export function connectThemeSwitch(button: Element): void {
  const show = (): void => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    const theme = (page.dataset.theme = isDark() ? "light" : "dark");
    withStorage((storage) =>
      isDark() === systemIsDark.matches ? storage.removeItem(KEY) : storage.setItem(KEY, theme),
    );
    show();
  });
  systemIsDark.addEventListener("change", show);
  show();
}
