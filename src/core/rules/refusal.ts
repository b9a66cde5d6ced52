// Why the rules do not allow something, with the details that the wording needs. Tiles in them are spelled out.
import type { Direction, Square } from './board.js';
import type { Level } from './choices.js';

export type PlacementRefusal =
  /** `direction` is as the player sees it. */
  | { refused: 'off-board'; square: Square; direction: Direction }
  | { refused: 'occupied'; square: Square; held: string }
  | { refused: 'gap'; square: Square }
  | { refused: 'nothing-new' }
  | { refused: 'off-centre' }
  | { refused: 'one-letter' }
  | { refused: 'detached' }
  | { refused: 'no-such-letter'; letter: string }
  | { refused: 'missing-tiles'; tiles: string[] }
  | { refused: 'split-tile'; tile: string }
  | { refused: 'not-words'; words: string[]; list?: string };

export type TurnRefusal =
  | { refused: 'not-your-turn'; name: string; level?: Level; mayPlan?: boolean }
  | { refused: 'not-playing' }
  | { refused: 'resigned' }
  | { refused: 'game-over' }
  | { refused: 'stale' }
  | { refused: 'bad-tiles'; text: string }
  /** With `limitsExchange`, up to `count` tiles may still be exchanged. */
  | { refused: 'small-bag'; count: number; limitsExchange?: true }
  | { refused: 'no-challenges' }
  | { refused: 'nothing-to-challenge' }
  | { refused: 'verdict-due' };

export type AbsenceRefusal =
  | { refused: 'nobody-to-nudge' }
  | { refused: 'own-turn' }
  | { refused: 'too-soon'; until: number }
  | { refused: 'timer-running'; until: number }
  | { refused: 'not-away' }
  | { refused: 'away' }
  | { refused: 'seat-not-open' }
  | { refused: 'had-a-seat' }
  | { refused: 'others-still-in' };

export type LobbyRefusal =
  | { refused: 'lobby-full' }
  | { refused: 'already-joined' }
  | { refused: 'not-joined' }
  | { refused: 'not-host'; name: string }
  | { refused: 'too-few-seats'; needed: number }
  | { refused: 'needs-two' }
  | { refused: 'nobody-accepted' }
  | { refused: 'not-invited' };

export type Refusal = PlacementRefusal | TurnRefusal | AbsenceRefusal | LobbyRefusal;

/** Whether a result is a refusal of any kind. Each module that refuses things lists its own. */
export const isRefusal = (value: unknown): value is { refused: string } =>
  typeof value === 'object' && value !== null && 'refused' in value;
