import type { Vocabulary } from '../lexicon/graph.js';
import type { Level } from '../rules/choices.js';

/** How likely a player is to see a play. */
export interface NoticeRate {
  /** The chance for a single tile that makes a single word. */
  chance: number;
  /** Multiplies it for each further tile. */
  perTile: number;
  /** Multiplies it for each further word. */
  perCrossWord: number;
}

export interface LevelSettings {
  vocabulary: Vocabulary;
  ranksBy: 'score' | 'equity';
  /** Without it, nothing is missed. */
  noticeRate?: NoticeRate;
  looksAhead?: boolean;
}

/** How long a level that looks ahead may think in a game. */
export const THINKING_MS = 2400;

export const LEVEL_SETTINGS: Readonly<Record<Level, LevelSettings>> = {
  beginner: {
    vocabulary: 'common',
    ranksBy: 'score',
    noticeRate: { chance: 0.6, perTile: 0.78, perCrossWord: 0.6 },
  },
  casual: {
    vocabulary: 'familiar',
    ranksBy: 'equity',
    noticeRate: { chance: 1, perTile: 0.93, perCrossWord: 0.9 },
  },
  strong: {
    vocabulary: 'inoffensive',
    ranksBy: 'equity',
    noticeRate: { chance: 0.8, perTile: 0.8, perCrossWord: 0.8 },
  },
  expert: { vocabulary: 'inoffensive', ranksBy: 'equity' },
  champion: { vocabulary: 'inoffensive', ranksBy: 'equity', looksAhead: true },
};
