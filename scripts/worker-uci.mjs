// Runs the built site's chess worker under Node, and speaks as much UCI for it as a match needs.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

import { startWorker } from "./lib/site-worker.mjs";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const site = process.argv[2];
const post = await startWorker(site, "chess-worker.js", ({ findings: [{ depth, moves }] }) => {
  console.log(`info depth ${depth}\nbestmove ${moves.split(" ")[0]}`);
});

// As the page does before the engine's first request.
const network = readdirSync(path.join(site, "data")).find((name) => name.startsWith("network-")) ?? "";
post([0, "data", "network", readFileSync(path.join(site, "data", network))]);

let [position, requests] = [{ fen: START, moves: "" }, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(" ");
  if (command === "quit") break;
  if (command === "uci") console.log("id name Cubemate wasm\nuciok");
  if (command === "isready") console.log("readyok");
  if (command === "position") {
    const [start, moves = ""] = words.join(" ").split(" moves ");
    position = { fen: start === "startpos" ? START : start.replace("fen ", ""), moves };
  }
  if (command === "go") {
    const task = { Think: { milliseconds: Number(words[words.indexOf("movetime") + 1]) } };
    post([++requests, "engine", JSON.stringify({ ...position, task })]);
  }
}
// The worker's message channel would keep Node running.
process.exit();
