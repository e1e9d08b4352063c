// Makes other builds of the site from the one under test, without compiling it again.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { SITE } from "./server.mjs";

/** The folder that holds a site's code. */
export const releaseOf = (site) => readdirSync(site).find((name) => name.startsWith("release-"));

/** Latin-1 keeps every byte as it is. */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "latin1")), "latin1");

/** Puts the site into `folder` as Trunk staged it, before tools/site finished it. */
function stage(folder) {
  const release = releaseOf(SITE);
  cpSync(SITE, folder, { recursive: true, filter: (file) => ![release, "data", "service-worker.js"].includes(path.basename(file)) });
  cpSync(path.join(SITE, release), folder, { recursive: true });
  const addedTags = /<meta (http-equiv="Content-Security-Policy"|name="cubemate-(service-worker|language|data-[\w-]+)").*?>/g;
  rewrite(path.join(folder, "index.html"), (page) => page.replaceAll(`${release}/`, "").replace(addedTags, ""));
  const start = readFileSync("static/scripts/worker-start.js", "latin1");
  for (const worker of ["cube-worker.js", "chess-worker.js"]) rewrite(path.join(folder, worker), (script) => script.replace(start, ""));
}

function finish(folder, source, profile) {
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: source, TRUNK_PROFILE: profile };
  execFileSync("cargo", ["run", "--quiet", "--package", "cubemate-site"], { env });
  return folder;
}

/** What `trunk serve` would offer. */
export function developmentBuild(folder) {
  stage(folder);
  return finish(folder, ".", "debug");
}

/**
 * A release with the same data, and another title, style and icon. Its wasm imports its bindings by
 * other names, as after any real change, so a script of one release cannot even start the wasm of the other.
 */
export function nextRelease(folder) {
  stage(folder);
  for (const file of readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name))) {
    rewrite(path.join(folder, file), (code) => code.replaceAll("__wbg_", "__new_"));
  }
  rewrite(path.join(folder, "app_bg.wasm"), (code) => code.replaceAll("Cubemate", "CubeNEXT"));
  appendFileSync(path.join(folder, "icons/icon.svg"), "<!-- next -->");
  const source = `${folder}-source`;
  for (const part of ["static", "src"]) cpSync(part, path.join(source, part), { recursive: true });
  writeFileSync(path.join(source, "static/styles/next.css"), ":root { --release: next; }");
  finish(folder, source, "release");
  rmSync(source, { recursive: true });
  return folder;
}
