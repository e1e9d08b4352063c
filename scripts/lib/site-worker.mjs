// Runs one of the built site's workers under Node.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";

/**
 * The worker takes over this process's globals, so there can be only one.
 * @param {string} site
 * @param {string} script such as "chess-worker.js"
 * @param {(reply: any) => void} onReply
 * @returns {Promise<(message: unknown[]) => void>} posts to the worker
 */
export async function startWorker(site, script, onReply) {
  const folder = path.join(site, readdirSync(site).find((name) => name.startsWith("release-")) ?? "");
  await new Promise((becomeReady) => {
    // What the worker expects of a browser. Its wasm is the only thing that it fetches.
    Object.assign(globalThis, {
      location: { pathname: path.join(folder, script) },
      fetch: async (/** @type {string} */ file) => new Response(readFileSync(file), { headers: { "content-type": "application/wasm" } }),
      postMessage(/** @type {[number, string, string]} */ [, signal, text]) {
        if (signal === "ready") becomeReady(undefined);
        if (signal === "failed") throw new Error(text);
        if (signal === "reply") onReply(JSON.parse(text));
      },
    });
    runInThisContext(readFileSync(location.pathname, "utf8"));
  });
  return (data) => globalThis.onmessage({ data });
}
