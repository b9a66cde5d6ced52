// Model-written changes to an-array-of-english-words (MIT), which comes from the Letterpress list (CC0).

const split = (words: string): readonly string[] => words.trim().split(/\s+/);

/** Abbreviations and fragments that no word game allows. */
export const DROPPED_WORDS = split('AO SJ UA UK');

/** Words that players expect, most of them newer than the list. */
export const ADDED_WORDS = split(`
  OK EW ZEN ZENS EMOJI EMOJIS SELFIE SELFIES
`);
