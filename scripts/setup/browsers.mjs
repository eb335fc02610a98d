// Browsers and their drivers: named by an environment variable, found on PATH, or installed from Debian's packages.
import { existsSync } from "node:fs";
import { Failure, isRoot, run, which } from "../shell.mjs";
import { setUpCrate } from "./rust.mjs";

const PROGRAMS = {
  chromium: {
    names: ["chromium", "chromium-browser", "google-chrome"],
    mac: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    debian: ["chromium", "fonts-liberation", "fonts-dejavu-core"],
  },
  chromedriver: { names: ["chromedriver"], mac: "", debian: ["chromium-driver"] },
  firefox: {
    names: ["firefox-esr", "firefox"],
    mac: "/Applications/Firefox.app/Contents/MacOS/firefox",
    debian: ["firefox-esr"],
  },
  webkitdriver: { names: ["WebKitWebDriver"], mac: "", debian: ["webkit2gtk-driver"] },
  xvfb: { names: ["xvfb-run"], mac: "", debian: ["xvfb", "xauth"] },
};

/** @typedef {keyof typeof PROGRAMS} Program */

export const canInstall = isRoot && Boolean(which("apt-get"));

/** @param {Program} program */
export function find(program) {
  const { names, mac } = PROGRAMS[program];
  return process.env[program.toUpperCase()] || which(...names) || (existsSync(mac) ? mac : undefined);
}

/** @param {Program[]} programs */
export function setUpBrowsers(...programs) {
  if (programs.includes("firefox")) setUpCrate("geckodriver");
  const missing = programs.filter((program) => !find(program));
  if (missing.length === 0) return;
  const packages = missing.flatMap((program) => PROGRAMS[program].debian);
  if (!canInstall) {
    throw new Failure(
      `This needs ${missing.join(" and ")}. Install what is missing (on Debian: sudo apt-get install ` +
        `${packages.join(" ")}), or give its path in ${missing.map((name) => name.toUpperCase()).join(" and ")}.`,
    );
  }
  console.log(`Installing Debian's ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run(["apt-get", "update", "-qq"]);
  run(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages], { env });
}
