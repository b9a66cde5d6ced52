import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { type Seat, type Settings, usesChallengeRules } from '../rules/game.js';
import type { SeatView } from '../rules/view.js';
import type { Alphabet } from './alphabet.js';

/** The part of a seat's view that the computer reads. */
export type Position = Pick<
  SeatView,
  | 'tileSet'
  | 'board'
  | 'rack'
  | 'unseen'
  | 'scores'
  | 'seat'
  | 'active'
  | 'bagCount'
  | 'rackSizes'
  | 'scoreless'
  | 'passes'
  | 'challengeable'
> & { settings: Pick<Settings, 'rules'> };

/** The other seats still in, in the order that they will move. */
export function rivalsOf({ active, seat }: Position): Seat[] {
  return [...active.filter((other) => other > seat), ...active.filter((other) => other < seat)];
}

/** The mover's score and then the rivals', in the order that they will move. */
export const scoresOf = (position: Position): number[] =>
  [position.seat, ...rivalsOf(position)].map((seat) => position.scores[seat] ?? 0);

/** Whether there is one rival, whose rack is all that is unseen. */
export const isEndgame = ({ active, bagCount, unseen, rackSizes, seat }: Position): boolean =>
  active.length === 2 &&
  bagCount === 0 &&
  active.every((other) => other === seat || rackSizes[other] === unseen.length);

/** The scoreless turns in a row that count towards a stalemate, and how many make one. */
export function stalemateOf(position: Position): { run: number; length: number } {
  const { active, bagCount, scoreless, passes } = position;
  return bagCount === 0 && !usesChallengeRules(position)
    ? { run: passes.length, length: active.length }
    : { run: scoreless.length, length: active.length * STALEMATE_ROUNDS };
}

/** What each rival's rack is worth: exactly for one rival, and on average for several. */
export function rivalRackValues(position: Position, alphabet: Alphabet): number[] {
  const { unseen, rackSizes } = position;
  const value = alphabet.valueOf(alphabet.encode(unseen));
  return rivalsOf(position).map((seat) => (value * (rackSizes[seat] ?? 0)) / (unseen.length || 1));
}

/** Whether a last play of `score` points would finish ahead of everyone. */
export function winsByGoingOut(position: Position, alphabet: Alphabet, score: number): boolean {
  const { scores, seat } = position;
  const racks = rivalRackValues(position, alphabet);
  const total = racks.reduce((sum, value) => sum + value, (scores[seat] ?? 0) + score);
  return rivalsOf(position).every((rival, index) => total > (scores[rival] ?? 0) - (racks[index] ?? 0));
}

/** Whether a pass would end the game with the mover ahead of everyone, whatever they hold. */
export function winsByPassing(position: Position, alphabet: Alphabet): boolean {
  const { run, length } = stalemateOf(position);
  const [own = 0, ...rivals] = scoresOf(position);
  return run + 1 >= length && own - alphabet.valueOf(alphabet.encode(position.rack)) > Math.max(...rivals);
}
