// Names that are the same in every language.

export const NAMES = [
  /Cubemate/g,
  /Twizzle/g,
  // The openings that a first move makes. Our own labels have no second capital.
  /^([A-Z][\w'-]+ )+(Game|Opening|Attack)$/g,
  // A FEN, which describes a printed diagram.
  /([1-8pnbrqk]{1,8}\/){7}[1-8pnbrqk]{1,8} [wb] \S+/gi,
  // The browser joins a list of translated items, and does so in English here.
  /(?<=\P{ASCII},? )and(?= )/gu,
];
