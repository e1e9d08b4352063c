// A plain static server that puts a site under a sub-path, as many hosts do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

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

/**
 * Serves `root` on a free local port. The result's fields can be changed while it runs: `root`
 * publishes another release, `directoryIndex` is whether a folder's address gives its index.html,
 * and `types` has the media type for each ending.
 */
export async function serve(root = SITE, { gzip = false } = {}) {
  const host = { root, directoryIndex: true, types: { ...TYPES }, url: "", close: () => {} };
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = path.join(host.root, pathname.slice(SUB_PATH.length) || (host.directoryIndex ? "index.html" : ""));
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.setHeader("content-type", host.types[path.extname(file)] ?? "text/plain");
    if (!gzip) return response.end(body);
    if (!compressed.has(file)) compressed.set(file, gzipSync(body));
    response.setHeader("content-encoding", "gzip").end(compressed.get(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
