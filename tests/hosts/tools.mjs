import { setUpNpm, setUpPython } from "../../scripts/setup/tools.mjs";

export const pythonPrograms = () =>
  setUpPython("hosts", "jupyter-book>=1,<2", "mkdocs-material>=9,<10", "jupyterlab>=4,<5", "anywidget");

export const npmPackages = () => setUpNpm("hosts", "reveal.js@5", "vite@7");
