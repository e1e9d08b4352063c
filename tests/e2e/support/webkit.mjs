// Drives WebKitGTK, which has Safari's engine, by WebDriver. Playwright can only drive a build of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";

import { test as base, expect as baseExpect } from "@playwright/test";

import { webKitDriverPath, xvfbPath } from "./browser.mjs";
import { serve } from "./server.mjs";

/** WebKit draws in software here, and shares the machine with other tests. */
const PATIENCE_MS = 30_000;
export const expect = baseExpect.configure({ timeout: PATIENCE_MS });

export const KEYS = { end: "\uE010", enter: "\uE007", right: "\uE014" };

export const byTestId = (id) => `[data-testid=${id}]`;

/** Runs in the page. */
function collectProblems() {
  window.problems = [];
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => window.problems.push(violatedDirective));
  console.error = (...parts) => window.problems.push(parts.join(" "));
}

/** Runs in the page: the first enabled element on show that fits, and that has `name` as its text or label. */
function findElement(selector, name) {
  const isNamed = (element) => !name || [element.getAttribute("aria-label"), element.textContent.trim()].includes(name);
  return [...document.querySelectorAll(selector)].find((element) => isNamed(element) && !element.disabled && element.getClientRects().length);
}

/** One window. Keys and clicks are real gestures, and what `run` does is not. */
class Page {
  #send;
  #site;

  constructor(send, site) {
    this.#send = send;
    this.#site = site;
  }

  run(script, ...args) {
    return this.#send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Loads the site afresh. */
  async open(route) {
    await this.expectNoProblems();
    await this.#send("url", { url: "about:blank" });
    await this.#send("url", { url: this.#site + route });
    await this.run(collectProblems);
    await this.find("main .button");
  }

  async expectNoProblems() {
    expect(await this.run(() => window.problems ?? [])).toEqual([]);
  }

  /** Goes to another page of the site, keeping whatever the test has put into the window. */
  follow(route) {
    return this.run((route) => void (location.hash = route), route);
  }

  /** Waits for an element, and gives what stands for it in `run` and in WebDriver's commands. */
  async find(selector, name = "") {
    let element;
    await expect.poll(async () => (element = await this.run(findElement, selector, name)), `${selector} ${name}`).toBeTruthy();
    return element;
  }

  /** Polls the attribute or the property `name` of the first element that fits. */
  poll(selector, name = "textContent") {
    const read = (selector, name) => {
      const element = document.querySelector(selector);
      return element?.[name] ?? element?.getAttribute(name);
    };
    return expect.poll(() => this.run(read, selector, name), `${name} of ${selector}`);
  }

  async click(selector, name) {
    const origin = await this.find(selector, name);
    await this.run((element) => element.scrollIntoView({ block: "nearest" }), origin);
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
    await this.#send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  press(name) {
    return this.click("button, a, label", name);
  }

  /** @param {["keyDown" | "keyUp", string][]} strokes */
  keys(...strokes) {
    return this.#send("actions", { actions: [{ type: "key", id: "keys", actions: strokes.map(([type, value]) => ({ type, value })) }] });
  }

  type(text) {
    return this.keys(...[...text].flatMap((key) => [["keyDown", key], ["keyUp", key]]));
  }

  /** Gives a file to a file input. */
  async choose(selector, name, bytes) {
    const give = (input, name, bytes) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(bytes)], name));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.run(give, await this.find(selector), name, [...bytes]);
  }

  async screenshot() {
    return Buffer.from(await this.#send("screenshot", undefined, "GET"), "base64");
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function command(url, body, method = "POST") {
  const response = await fetch(url, { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts a program in a process group of its own, so that all that it starts can be ended with it. */
function start(program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  const stop = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  return { child, stop };
}

export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // It chooses a free display, and writes its number once it is ready.
      const args = ["-displayfd", "3", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"];
      const { child, stop } = start(xvfbPath, args, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
      const [number] = await once(child.stdio[3], "data");
      await use(`:${String(number).trim()}`);
      stop();
    },
    { scope: "worker" },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  /** Fails the test on any error in the page. */
  webKit: async ({ display, host }, use, info) => {
    const [port, home] = [await freePort(), info.outputPath("home")];
    mkdirSync(home, { recursive: true });
    const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1", XDG_DATA_HOME: home };
    const { stop } = start(webKitDriverPath, [`--port=${port}`, "--host=127.0.0.1"], { env });
    try {
      const driver = `http://127.0.0.1:${port}`;
      await expect.poll(() => command(`${driver}/status`, undefined, "GET").catch(() => null), "the driver starts").toBeTruthy();
      const { sessionId } = await command(`${driver}/session`, { capabilities: {} });
      const send = (path, body, method) => command(`${driver}/session/${sessionId}/${path}`, body, method);
      await send("window/rect", { width: 1280, height: 860 });
      const page = new Page(send, host.url);
      await use(page);
      if (info.status === "failed") await info.attach("window", { body: await page.screenshot(), contentType: "image/png" });
      await page.expectNoProblems();
    } finally {
      stop();
    }
  },
});
