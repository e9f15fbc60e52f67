// Firefox and WebKit, each behind the same few functions. Both draw on a display of their own, as
// neither has WebGL without one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import puppeteer from "puppeteer-core";

import { eventually, folder } from "./site.js";

async function environment(test) {
  const args = ["-displayfd", "1", "-screen", "0", "900x700x24"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  test.signal.addEventListener("abort", () => server.kill());
  const home = folder();
  return {
    ...process.env,
    DISPLAY: `:${String(number).trim()}`,
    HOME: home,
    XDG_RUNTIME_DIR: home,
  };
}

export async function firefox(test) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    env: await environment(test),
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, value) => page.evaluate(script, value),
    press: (key) => page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1")),
    upload: async (file) => (await page.$("[type=file]")).uploadFile(file),
  };
}

/** WebDriver's numbers for keys. */
const KEYS = {
  Enter: "\ue006",
  Escape: "\ue00c",
  Left: "\ue012",
  Up: "\ue013",
  Right: "\ue014",
  Down: "\ue015",
};

export async function webkit(test) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: await environment(test),
    stdio: "ignore",
  });
  const ask = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  test.after(async () => {
    if (session) await ask(session, undefined, "DELETE");
    driver.kill();
  });
  await eventually(() => ask("status", undefined, "GET").catch(() => false));
  session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    reload: () => ask(`${session}/refresh`, {}),
    evaluate: (script, value) =>
      ask(`${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [value ?? null],
      }),
    press: (key) => {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return ask(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
    upload: async (text) => {
      const found = await ask(`${session}/element`, {
        using: "css selector",
        value: "[type=file]",
      });
      await ask(`${session}/element/${Object.values(found)[0]}/value`, { text });
    },
  };
}
