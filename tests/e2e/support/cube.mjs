// Helpers for the cube pages.

export { button } from "./test.mjs";

export const net = (page) => page.getByTestId("cube-net");
export const facelets = (page) => net(page).getAttribute("data-facelets");
export const replayLink = (params) => `#/cube?${new URLSearchParams(params)}`;
export const solved = (size) => [..."URFDLB"].map((face) => face.repeat(size * size)).join("");

export function invert(sequence) {
  const undo = (move) => (move.endsWith("'") ? move.slice(0, -1) : move.endsWith("2") ? move : `${move}'`);
  return sequence.split(" ").reverse().map(undo).join(" ");
}

/**
 * Where a point of a cube 2 wide appears on the canvas, from its top left in CSS pixels, as the
 * default camera with hints sees it. x points right, y up and z to the front.
 */
export function project([x, y, z], { width, height }) {
  const [around, above, distance] = [0.56, 0.56, 9];
  [x, z] = [x * Math.cos(around) - z * Math.sin(around), x * Math.sin(around) + z * Math.cos(around)];
  [y, z] = [y * Math.cos(above) - z * Math.sin(above), y * Math.sin(above) + z * Math.cos(above)];
  const [half, scale] = [Math.min(width, height) / 2, (0.385 * distance) / (distance - z)];
  return { x: width / 2 + x * scale * half, y: height / 2 - (y * scale + 0.1) * half };
}

/** The centre of a sticker of U, R or F, by its place in the facelets. */
export function stickerPoint(size, place) {
  const [row, column] = [Math.floor(place / size) % size, place % size].map((index) => (2 * index + 1 - size) / size);
  return [[column, 1, row], [1, -row, -column], [column, -row, 1]][Math.floor(place / size ** 2)];
}
