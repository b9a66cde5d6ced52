import type { Direction, Square } from './board.js';
import type { Language } from './tile-set.js';

/** Why something was not done, with the details that its wording needs. Tiles in them are spelled out. */
export type Refusal =
  // Reading what was typed
  | { refused: 'no-word' }
  | { refused: 'bad-square'; text: string }
  | { refused: 'only-a-notice' }
  | { refused: 'two-squares' }
  | { refused: 'two-directions' }
  | { refused: 'several-words'; words: string[] }
  | { refused: 'unnamed-blank' }
  | { refused: 'bad-letters'; text: string }
  | { refused: 'no-such-letter'; letter: string }
  | { refused: 'not-one-word'; text: string }
  | { refused: 'bad-tiles'; text: string }
  | { refused: 'all-or-letters' }
  | { refused: 'too-long'; limit: number }
  | { refused: 'bad-bonus'; text: string }
  | { refused: 'short-bingo' }
  // Placing tiles
  | { refused: 'off-board'; square: Square; direction: Direction }
  | { refused: 'occupied'; square: Square; held: string }
  | { refused: 'gap'; square: Square }
  | { refused: 'nothing-new' }
  | { refused: 'off-centre' }
  | { refused: 'one-letter' }
  | { refused: 'detached' }
  | { refused: 'missing-tiles'; tiles: string[] }
  | { refused: 'split-tile'; tile: string }
  | { refused: 'not-words'; words: string[] }
  | { refused: 'fits-nowhere'; word: string; nearest?: Refusal }
  | { refused: 'no-longer-fits' }
  | { refused: 'offensive' }
  // Taking a turn
  | { refused: 'small-bag'; count: number }
  | { refused: 'not-your-turn'; name: string; mayPlan?: boolean }
  | { refused: 'not-playing' }
  | { refused: 'resigned' }
  | { refused: 'game-over' }
  | { refused: 'stale' }
  | { refused: 'no-hints' }
  // Tournament rules
  | { refused: 'no-challenges' }
  | { refused: 'nothing-to-challenge' }
  | { refused: 'verdict-due' }
  | { refused: 'no-peeking' }
  | { refused: 'needs-two' }
  | { refused: 'tournament-hints' }
  // Waiting for a turn
  | { refused: 'nobody-to-nudge' }
  | { refused: 'own-turn' }
  | { refused: 'too-soon'; until: number }
  | { refused: 'timer-running'; until: number }
  | { refused: 'not-away' }
  | { refused: 'away' }
  | { refused: 'seat-not-open' }
  | { refused: 'had-a-seat' }
  | { refused: 'seat-taken' }
  | { refused: 'others-still-in' }
  // Getting a game together
  | { refused: 'no-game' }
  | { refused: 'not-started' }
  | { refused: 'game-running' }
  | { refused: 'lobby-open' }
  | { refused: 'lobby-gone' }
  | { refused: 'lobby-full' }
  | { refused: 'already-joined' }
  | { refused: 'not-joined' }
  | { refused: 'not-host'; name: string }
  | { refused: 'too-few-seats'; needed: number }
  | { refused: 'invited-bot' }
  | { refused: 'alone-here' }
  | { refused: 'no-threads-here' }
  | { refused: 'too-many-threads' }
  | { refused: 'thread-refused' }
  | { refused: 'bot-absent'; invite: string }
  | { refused: 'no-word-list'; language: Language }
  | { refused: 'offer-gone' }
  | { refused: 'minutes-without-timer' }
  | { refused: 'missing-permissions'; names: string[] }
  | { refused: 'already-voted' }
  | { refused: 'not-yours-to-end' }
  // A server's settings
  | { refused: 'too-many-games'; limit: number }
  | { refused: 'not-a-manager' }
  | { refused: 'bad-daily-channel'; names: string[] }
  // The daily puzzle and duplicate games
  | { refused: 'no-puzzle' }
  | { refused: 'puzzle-over' }
  | { refused: 'no-tries-left' }
  | { refused: 'already-tried' }
  | { refused: 'nothing-to-share' }
  | { refused: 'already-shared' }
  | { refused: 'duplicate-running' }
  | { refused: 'no-round' }
  | { refused: 'round-over' }
  | { refused: 'no-preview' }
  | { refused: 'not-yours-to-stop' }
  // Looking back
  | { refused: 'nothing-finished' }
  | { refused: 'not-your-game' }
  | { refused: 'game-or-file' }
  | { refused: 'file-too-big'; megabytes: number }
  | { refused: 'file-unavailable' }
  | { refused: 'bad-record'; cause: string }
  | { refused: 'long-record'; limit: number }
  | { refused: 'file-gone' }
  // Finding words
  | { refused: 'bad-anagram'; letters: number; blanks: number }
  | { refused: 'no-word-finder' }
  | { refused: 'open-rack' }
  // The bot itself
  | { refused: 'flooding'; seconds: number }
  | { refused: 'unknown' }
  | { refused: 'unreadable' }
  | { refused: 'failure' };

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;
