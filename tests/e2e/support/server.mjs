// A plain static server that puts a site under a sub-path, as many hosts do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const SUB_PATH = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const SITE = path.resolve(process.env.CUBEMATE_SITE ?? "dist");

/** Serves `root` on a free local port. Set `root` on the result to publish another release. */
export async function serve(root = SITE) {
  const host = { root, url: "", close: () => {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(path.join(host.root, file)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
