// Stand-ins for lichess and chess.com, as their documents describe them. The browser gets a proxy that
// answers for both hosts itself and forwards nothing, so its own TLS, CORS and streaming are at work.

import { execFileSync } from "node:child_process";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { setTimeout as pause } from "node:timers/promises";

import { test as base } from "./test.mjs";

const HOSTS = ["lichess.org", "api.chess.com"];
export const HOUR = 60 * 60 * 1000;

/** A key and its certificate, in one text. */
let credentials;
const certified = () =>
  (credentials ??= execFileSync("openssl", "req -x509 -nodes -newkey rsa:2048 -keyout - -subj /CN=stand-in".split(" "), { stdio: "pipe" }));

let games = 0;

/** A game for either site. `time` is when it began at lichess, and when it ended at chess.com. */
export function game(time, { white = "Bo", black = "Ann", moves = "e4 e5 Nf3 Nc6", result = "1-0", variant = "Standard", ...rest } = {}) {
  return { id: `Game${String((games += 1)).padStart(4, "0")}`, time, white, black, moves, result, variant, ...rest };
}

/** So many games, a day apart, of which the last is played at `time`. */
export const daily = (count, time) => Array.from({ length: count }, (_, day) => game(time - (count - 1 - day) * 24 * HOUR));

function pgn({ time, white, black, moves, result, variant }, ownTags, hasClocks) {
  const [date, clock] = new Date(time).toISOString().split(/[T.]/);
  const [day, Termination] = [date.replaceAll("-", "."), result === "*" ? "Unterminated" : "Normal"];
  const tags = { Event: "Blitz", ...ownTags, Date: day, White: white, Black: black, Result: result, UTCDate: day, UTCTime: clock };
  Object.assign(tags, { WhiteElo: 1500, BlackElo: 1500, Variant: variant, TimeControl: "180+0", Termination });
  const numbered = moves.split(" ").map((move, ply) => {
    const [number, left] = [Math.floor(ply / 2) + 1, `0:02:${String(Math.max(0, 59 - ply)).padStart(2, "0")}`];
    return hasClocks ? `${number}${ply % 2 ? "..." : "."} ${move} { [%clk ${left}] }` : ply % 2 ? move : `${number}. ${move}`;
  });
  return `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${numbered.join(" ")} ${result}\n`;
}

/** The parts of lichess's reply, or nothing for a 404. */
function lichess({ lichess: accounts, studies }, { pathname, searchParams: query }, { authorization }) {
  const write = (it) => `${pgn(it, { Site: `https://lichess.org/${it.id}`, GameId: it.id }, query.get("clocks") === "true")}\n\n`;
  const [, name] = /^\/api\/games\/user\/([^/]+)$/.exec(pathname) ?? [];
  if (name) {
    const [since, until, max] = [query.get("since") ?? 0, query.get("until") ?? Infinity, query.get("max") ?? Infinity].map(Number);
    return accounts[name.toLowerCase()]
      ?.filter(({ time, result }) => since <= time && time < until && (result !== "*" || query.get("ongoing") === "true"))
      .sort((a, b) => (query.get("sort") === "dateAsc" ? a.time - b.time : b.time - a.time))
      .slice(0, max)
      .map(write);
  }
  const [, id, chapter] = /^\/api\/study\/(\w{8})(?:\/(\w{8}))?\.pgn$/.exec(pathname) ?? [];
  if (id) {
    const study = studies[id];
    if (!study || (study.isPrivate && !authorization)) return undefined;
    const side = query.get("orientation") === "true" ? `[Orientation "${study.side}"]\n` : "";
    const chapters = Object.entries(study.chapters).filter(([key]) => key === (chapter ?? key));
    return chapters.map(([key, moves]) => `[Event "${study.name}: ${key}"]\n[StudyName "${study.name}"]\n${side}\n${moves} *\n\n\n`);
  }
  const found = Object.values(accounts).flat().find((it) => pathname === `/game/export/${it.id}`);
  return found && [write(found)];
}

function chessCom({ chessCom: accounts }, { pathname }) {
  const [, name, wanted] = /^\/pub\/player\/([^/A-Z]+)\/games\/(.+)$/.exec(pathname) ?? [];
  const played = accounts[name]?.toSorted((a, b) => a.time - b.time);
  if (!played) return undefined;
  const month = ({ time }) => new Date(time).toISOString().slice(0, 7).replace("-", "/");
  if (wanted === "archives") {
    return [JSON.stringify({ archives: [...new Set(played.map(month))].map((it) => `https://api.chess.com/pub/player/${name}/games/${it}`) })];
  }
  const entries = played.filter((it) => month(it) === wanted).map((it) => {
    const url = `https://www.chess.com/game/live/${it.time}`;
    const rules = it.variant === "Standard" ? "chess" : it.variant.toLowerCase();
    const text = it.hasNoPgn ? undefined : pgn(it, { Site: "Chess.com", Link: url }, true);
    return JSON.stringify({ url, pgn: text, end_time: Math.floor(it.time / 1000), rules, time_class: "blitz", white: { username: it.white } });
  });
  return ['{"games":[', ...entries.map((entry, index) => (index ? `,${entry}` : entry)), "]}"];
}

async function answer(sites, request, response) {
  const [url, { headers, method }] = [new URL(`https://${request.headers.host}${request.url}`), request];
  const isLichess = url.host === "lichess.org";
  const seen = { url: url.href, method, headers, isOpen: true };
  sites.requests.push(seen);
  response.on("close", () => (seen.isOpen = false));
  if (method === "OPTIONS") {
    if (!isLichess || !url.pathname.startsWith("/api/")) return response.writeHead(404).end();
    return response.writeHead(204, { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization" }).end();
  }
  response.setHeader("access-control-allow-origin", "*");
  const index = sites.faults.findIndex(({ at }) => url.href.includes(at));
  const [fault] = index < 0 ? [{}] : sites.faults.splice(index, 1);
  const isParallel = sites.requests.some((other) => other !== seen && other.isOpen && other.url.startsWith(url.origin));
  if (fault.status || isParallel) return response.writeHead(fault.status ?? 429).end();
  const parts = fault.body ? [fault.body] : (isLichess ? lichess : chessCom)(sites, url, headers);
  if (!parts) return response.writeHead(404).end();

  response.writeHead(200, { "content-type": isLichess ? "application/x-chess-pgn" : "application/json" });
  const whole = fault.cutAfter ?? fault.silentAfter ?? parts.length;
  for (const part of parts.slice(0, whole)) await new Promise((sent) => response.write(part, sent));
  if (whole === parts.length) return response.end();
  response.write(parts[whole].slice(0, -20));
  if (fault.cutAfter === undefined) return;
  // A browser drops what it has not yet handed to the page when the connection breaks.
  await (fault.until?.() ?? pause(500));
  request.socket.destroy();
}

/**
 * `lichess` and `chessCom` hold each account's games under its name in lower case, and `studies` each study
 * under its id. Each of `faults` spoils the next request whose address contains its `at`: with a `status`,
 * another `body`, or after so many parts with `cutAfter` (once `until` has resolved) or `silentAfter`.
 */
async function standIn() {
  const sites = { lichess: {}, chessCom: {}, studies: {}, faults: [], requests: [] };
  const server = createServer({ key: certified(), cert: certified() }, (request, response) => answer(sites, request, response));
  const sockets = new Set();
  const proxy = createProxy((_, response) => response.writeHead(502).end());
  proxy.on("connect", ({ url }, socket) => {
    sockets.add(socket.on("error", () => {}));
    if (!HOSTS.some((host) => url === `${host}:443`)) return socket.destroy();
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    server.emit("connection", socket);
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  sites.proxy = { server: `http://127.0.0.1:${proxy.address().port}`, bypass: "127.0.0.1" };
  sites.close = () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  };
  return sites;
}

/** The test function for tests that fetch. Requests to the two sites, and their failures, are no problems. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sites: async ({}, use) => {
    const sites = await standIn();
    await use(sites);
    sites.close();
  },
  proxy: ({ sites }, use) => use(sites.proxy),
  ignoreHTTPSErrors: true,
  expectedProblems: [
    async ({ problems }, use) => {
      await use();
      const isExpected = (it) => it.startsWith("Failed to load resource") || HOSTS.some((host) => it.startsWith(`https://${host}/`));
      problems.splice(0, Infinity, ...problems.filter((it) => !isExpected(it)));
    },
    { auto: true },
  ],
});
