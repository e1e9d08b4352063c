// Names that are the same in every language.

export const NAMES = [
  /Cubemate/g,
  /Twizzle/g,
  // The browser joins a list of translated items, and does so in English here.
  /(?<=\P{ASCII},? )and(?= )/gu,
];
