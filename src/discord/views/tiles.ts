import { valueOf } from '../../rules/tiles.js';
import { spaced } from './text.js';

export function rackLine(rack: string): string {
  if (!rack) return 'Your rack is empty.';
  return `Your rack: \`${spaced(rack)}\` (values ${Array.from(rack, valueOf).join(' ')})`;
}

export const BLANK_TIP =
  'The **?** is a blank, for any letter. Just type your word, or mark the letter: `[C]AT`.';

/** Sorted tiles in groups: `AAA B ??`. */
export const grouped = (tiles: string): string => (tiles.match(/(.)\1*/g) ?? []).join(' ');
