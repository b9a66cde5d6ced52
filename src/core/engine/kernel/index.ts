// The inner loops of move finding, in AssemblyScript, which `npm run build` compiles to WebAssembly.
// `../kernel.ts` writes the inputs, calls these functions and reads the moves.

export { useVocabulary } from './look-ups';
export { moves } from './plays';
export { best, list } from './search';
export { grid, leaveValues, letterMultipliers, letterValues, rack, wordMultipliers } from './tables';
export { allocate, buildWordMap } from './word-map';
