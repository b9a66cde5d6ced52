import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { RACK_SIZE } from '../rules/tiles.js';
import type { Alphabet, Tile } from './alphabet.js';
import type { EncodedCandidate } from './candidate.js';
import type { RackPair } from './endgame.js';
import { type Evaluator, outBonusFor } from './evaluator.js';
import type { LikelyLeaves } from './inference.js';
import { type Position, rivalsOf, stalemateOf } from './position.js';
import { type Random, shuffle } from './random.js';

/** A guess at every hidden tile. The first rack is the mover's, and the rest follow in turn. */
export interface Deal {
  racks: readonly (readonly Tile[])[];
  bag: readonly Tile[];
  /** How many scoreless turns in a row would end the game, if some have been taken already. */
  scorelessLeft?: number;
}

/** The rival who moved last holds one of `leaves`, if there are any. */
export function randomDeal(
  position: Position,
  alphabet: Alphabet,
  random: Random,
  leaves: LikelyLeaves = [],
): Deal {
  const leave = leaves[Math.floor(random() * leaves.length)] ?? [];
  const tiles = alphabet.encode(position.unseen);
  for (const tile of leave) tiles.splice(tiles.indexOf(tile), 1);
  shuffle(tiles, random).push(...leave);
  const bag = tiles.splice(0, position.bagCount);
  const rivals = rivalsOf(position).map((seat) => tiles.splice(0, position.rackSizes[seat]));
  const { run, length } = stalemateOf(position);
  return {
    racks: [alphabet.encode(position.rack), ...rivals],
    bag,
    scorelessLeft: Math.max(1, length - run),
  };
}

/** Where a rollout stopped. */
export interface Outcome {
  /** By rack: the points scored, plus the value of the last leave or what the final racks add. */
  gains: number[];
  /** The turns played, or `Infinity` if the game ended. */
  turns: number;
  bagCount: number;
}

/**
 * Plays `first`, if given, and static moves up to `turns` in all, on the grid as it stands, and leaves it so. Once the
 * bag is empty it plays to the end, unless, for two, `finish` says what the one to move gains from there.
 */
export function rollOut(
  evaluator: Evaluator,
  deal: Deal,
  turns: number,
  first?: EncodedCandidate,
  finish?: (racks: RackPair, seat: number) => number | undefined,
): Outcome {
  const { grid, alphabet } = evaluator;
  const racks = [...deal.racks];
  const bag = [...deal.bag];
  const seats = racks.length;
  const points = racks.map(() => 0);
  const leaves = racks.map(() => 0);
  const valueOfAll = (): number => racks.reduce((sum, rack) => sum + alphabet.valueOf(rack), 0);
  let made = 0;
  const stop = (extras: number[], played: number): Outcome => {
    grid.unmake(made);
    return { gains: points.map((own, seat) => own + extras[seat]!), turns: played, bagCount: bag.length };
  };

  const stalemate = (): number => seats * (bag.length > 0 ? STALEMATE_ROUNDS : 1);
  for (let turn = 0, scorelessLeft = deal.scorelessLeft ?? stalemate(); scorelessLeft > 0; turn++) {
    const seat = turn % seats;
    const gain = bag.length === 0 ? finish?.([racks[seat]!, racks[1 - seat]!], seat) : undefined;
    if (gain !== undefined) return stop(seat === 0 ? [gain, 0] : [0, gain], Infinity);
    const outBonus =
      bag.length > 0 ? 0 : outBonusFor(valueOfAll() - alphabet.valueOf(racks[seat]!), seats - 1);
    const { placement, exchanged, score, kept, equity } =
      turn === 0 && first ? first : evaluator.bestOnGrid(racks[seat]!, { bagCount: bag.length, outBonus });
    // The mover draws from one end and rivals from the other, so that all candidates get the same draws.
    const count = Math.min(RACK_SIZE - kept.length, bag.length);
    racks[seat] = kept.concat(bag.splice(seat === 0 ? 0 : bag.length - count, count));
    if (exchanged.length > 0) bag.splice(bag.length >> 1, 0, ...exchanged);
    points[seat]! += score;
    leaves[seat] = equity - score;
    scorelessLeft = placement ? stalemate() : scorelessLeft - 1;
    if (racks[seat].length === 0)
      return stop(
        racks.map((rack, other) => (other === seat ? valueOfAll() : -alphabet.valueOf(rack))),
        Infinity,
      );
    if (turn + 1 >= turns && bag.length > 0 && scorelessLeft > 0) return stop(leaves, turn + 1);
    if (!placement) continue;
    grid.make(placement);
    made++;
  }
  return stop(
    racks.map((rack) => -alphabet.valueOf(rack)),
    Infinity,
  );
}
