// The npm package `cubing` behind the same two calls as cubemate.mjs. It starts its own worker.

import { cube3x3x3 } from "cubing/puzzles";
import { randomScrambleForEvent } from "cubing/scramble";
import { experimentalSolve3x3x3IgnoringCenters, setSearchDebug } from "cubing/search";

// Prefetching would do part of the work outside the time that is measured.
setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
const solved = (await cube3x3x3.kpuzzle()).defaultPattern();

/** @param {{ moves: string }} cube a 3×3 */
export const solve = async ({ moves }) => String(await experimentalSolve3x3x3IgnoringCenters(solved.applyAlg(moves)));

/** @param {number} size */
export const scramble = async (size) => String(await randomScrambleForEvent(String(size).repeat(3)));
