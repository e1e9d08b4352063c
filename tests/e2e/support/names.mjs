// Names that are the same in every language.

export const NAMES = [
  /Cubemate/g,
  /Twizzle/g,
  /lichess|chess\.com/g,
  // A FEN, which describes a printed diagram.
  /([1-8pnbrqk]{1,8}\/){7}[1-8pnbrqk]{1,8} [wb] \S+/gi,
];
