// Names that are the same in every language.

export const NAMES = [
  /Cubemate/g,
];
