// Playwright drives only its own builds of Firefox and WebKit, so the stock ones are driven by WebDriver.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { find, setUpBrowsers } from "../setup/browsers.mjs";
import { serve } from "./server.mjs";

const SCRIPT_LIMIT_MS = 30 * 60_000;

const ENGINES = {
  firefox() {
    setUpBrowsers("firefox");
    const binary = process.env.FIREFOX;
    return { driver: ["geckodriver"], capabilities: { "moz:firefoxOptions": { binary, args: ["-headless"] } } };
  },
  webkit() {
    setUpBrowsers("webkitdriver", "xvfb");
    return { driver: [String(find("xvfb")), "--auto-servernum", String(find("webkitdriver"))], capabilities: {} };
  },
};

/** Starts a driver on a free port. @param {string[]} command */
async function startDriver([program, ...args]) {
  const placeholder = await serve();
  const { origin } = placeholder;
  placeholder.close();
  // In a process group of its own, so that the browser and the display end with it.
  const driver = spawn(program, [...args, `--port=${new URL(origin).port}`], { stdio: "ignore", detached: true });
  const stop = () => {
    process.off("exit", stop);
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  };
  process.on("exit", stop).once("SIGINT", () => process.exit(130));

  for (let tries = 0; tries < 600 && driver.exitCode === null; tries++) {
    if (await fetch(`${origin}/status`).catch(() => false)) return { origin, stop };
    await sleep(100);
  }
  stop();
  throw new Error(`${program} did not start.`);
}

/** @param {string} url @param {object} [body] */
async function send(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: body ? "POST" : "DELETE", headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/**
 * Starts a stock browser. What it gives has the `goto` and `evaluate` of a Playwright page.
 * @param {keyof typeof ENGINES} engine
 */
export async function launchStock(engine) {
  const { driver, capabilities } = ENGINES[engine]();
  const { origin, stop } = await startDriver(driver);
  const alwaysMatch = { ...capabilities, timeouts: { script: SCRIPT_LIMIT_MS } };
  const opened = await send(`${origin}/session`, { capabilities: { alwaysMatch } }).catch((error) => {
    stop();
    throw error;
  });
  const session = `${origin}/session/${opened.sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 1000 });

  return {
    version: () => String(opened.capabilities.browserVersion),
    /** @param {string} url */
    goto: (url) => send(`${session}/url`, { url }),
    /**
     * Values cross as JSON text, which keeps every bit of a number.
     * @template Argument, Result
     * @param {(argument: Argument) => Result} script @param {Argument} [argument] @returns {Promise<Awaited<Result>>}
     */
    async evaluate(script, argument) {
      const source = `const [json, done] = arguments;
        (async () => (${script})(JSON.parse(json).argument))()
          .then((value) => done(JSON.stringify({ value })))
          .catch((error) => done(JSON.stringify({ failure: error + "\\n" + error?.stack })));`;
      const reply = await send(`${session}/execute/async`, { script: source, args: [JSON.stringify({ argument })] });
      const { value, failure } = JSON.parse(reply);
      if (failure) throw new Error(`In ${engine}: ${failure}`);
      return value;
    },
    close: () => send(session).finally(stop),
  };
}
